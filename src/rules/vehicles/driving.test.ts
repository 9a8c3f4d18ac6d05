import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { poolOn } from "../matrix/testing";
import { actUnderReserves, held } from "../reserves/testing";
import { actionsLeftFor, declareCard as declare, keys, runner, weapon } from "../testing";
import { AMERICAR, driveOf, harmsOn, motorist, rigger, SPIRIT_CAR, vehicle } from "./testing";
import { handlingOf, speedIntervalsOf } from "./vehicle";

const act = (who, what, options) => declare(who, `vehicle.${what}`, options);
const ratings = (card) => ["attackRating", "defenseRating"].map((field) => card.figure(`${field}.target0`).total);
const verdicts = ({ report }) => keys(report.verdicts.map(({ label }) => label));
const boxes = (...all) => all.map(({ counts }) => counts.physical);

function street(speed, more = {}) {
  const [chandler, phoebe] = [motorist({ name: "Chandler" }), motorist({ name: "Phoebe" })];
  const americar = vehicle(AMERICAR, { driver: chandler, speed });
  const spirit = vehicle(SPIRIT_CAR, { driver: phoebe, speed, ...more });
  return { chandler, phoebe, americar, spirit, targets: [spirit] };
}

describe("Chandler's chase of Phoebe", () => {
  test("at speed 15 is 5 against 6; he catches her at 2 hits each, and her 2 hits crash her for DV 2", async () => {
    const { chandler, phoebe, americar, spirit, targets } = street(15);
    const card = await act(americar, "push", { targets }).rolls("6 5 4 3 2 1", "5 5 4 3 2 2", "6 5 4 3 3 2");
    expect([ratings(card), chandler.counts.edge, phoebe.counts.edge]).toEqual([[5, 6], 3, 3]);
    expect([verdicts(card), harmsOn(card), driveOf(spirit).speed]).toEqual([["Vehicle.catches"], [4, 2, 2], 0]);
    card.undo();
    expect(driveOf(spirit).speed).toBe(15);
  });

  test("at speed 45 is 4 dice each, and DV 5 leaves her 4 Physical and the car 2 of 13 boxes", async () => {
    const { phoebe, americar, spirit, targets } = street(45);
    const card = await act(americar, "push", { targets }).rolls("6 5 4 3", "5 5 4 3", "6 5 4 3", 3, "5 2 3");
    expect([harmsOn(card), boxes(phoebe, spirit, americar), spirit.character.monitors.physical.max]).toEqual([
      [4, 5, 5],
      [4, 2, 0],
      13,
    ]);
  });

  test("at 1 hit against 2 lets her get away, with no crash test", async () => {
    const { americar, targets } = street(15);
    const card = await act(americar, "push", { targets }).rolls(1, 2);
    expect([verdicts(card), card.due]).toEqual([["Vehicle.escapes"], []]);
  });

  test("takes a die off her crash test for each of his net hits", async () => {
    const { americar, targets } = street(15);
    expect(poolOn(await act(americar, "push", { targets }).rolls(4, 2))).toBe(6 - 2);
  });

  test("moves the gap a band a round, or two at 3 net hits; pushing needs Close, and past Extreme she is gone", async () => {
    const { americar, targets } = street(15);
    const round = (hits, against, options) => act(americar, "chase", { targets, ...options }).rolls(hits, against);
    await round(2, 2, { range: "medium" });
    expect(["push", "ram"].map((id) => act(americar, id, { targets }).refusals)).toEqual([
      ["Cannot.gap"],
      ["Cannot.gap"],
    ]);
    await round(0, 3);
    await round(1, 2);
    const last = await round(1, 2);
    expect([driveOf(americar).gaps, verdicts(last)]).toEqual([
      ["medium", "near", "far", "extreme", "gone"],
      ["Vehicle.escapes"],
    ]);
  });

  test("gains nothing on one who is faster than his Top Speed", async () => {
    const slow = vehicle({ ...AMERICAR, topSpeed: 10 }, { driver: motorist(), speed: 10 });
    await act(slow, "chase", { targets: street(15).targets, range: "far" }).rolls(4, 0);
    expect(driveOf(slow).gaps).toEqual(["far", "far"]);
  });

  test("leaves the gap as it is when the winner stands still, and a parked car does not get away", async () => {
    const { americar, spirit, targets } = street(15, { speed: 0 });
    await act(americar, "chase", { targets, range: "near" }).rolls(0, 3);
    await act(spirit, "chase", { targets: [americar], range: "far" }).rolls(3, 0);
    expect([driveOf(americar).gaps, driveOf(spirit).gaps]).toEqual([
      ["near", "near"],
      ["far", "far"],
    ]);
    expect(verdicts(await act(americar, "outdrive", { targets }).rolls(0, 3))).toEqual(["Verdict.losesTo"]);
  });

  test.each(["americar", "spirit"])("is over when the %s crashes, and on again if that is undone", async (crasher) => {
    const cars = street(15);
    await act(cars.americar, "chase", { targets: cars.targets, range: "far" }).rolls(2, 1);
    const crash = await act(cars[crasher], "crashTest").rolls(0);
    expect(driveOf(cars.americar)).toMatchObject({ quarry: "", gaps: [] });
    crash.undo();
    expect(driveOf(cars.americar)).toMatchObject({ quarry: cars.spirit.uuid, gaps: ["far", "medium"] });
  });

  test("under Reserves is two sealed bids, paid from the drivers' own reserves", async () => {
    const { chandler, americar, targets } = street(15);
    const before = held(chandler, "technical");
    const card = await actUnderReserves(americar, "vehicle.outdrive", { targets }).roll("", { reserve: 1 });
    await card.roll();
    expect([verdicts(card), held(chandler, "technical")]).toEqual([["Vehicle.catches"], before - 1]);
  });
});

describe("speed", () => {
  test("from 30 at full Acceleration is 45, or 54 km/h, with 37.5 m covered and −2 dice", () => {
    const { spirit } = street(30);
    const { details } = act(spirit, "drive", { speed: 45 }).declaration;
    expect(details.map(({ data }) => data)).toEqual([{ speed: 45, kmh: 54 }, { metres: 37.5 }, { count: 2 }]);
    expect(poolOn(act(spirit, "handle"))).toBe(4);
  });

  test.each([
    [19, 0],
    [20, 1],
    [40, 2],
  ])("of %i is %i intervals of 20", (speed, intervals) => {
    expect(speedIntervalsOf(street(speed).spirit.character.vehicle)).toBe(intervals);
  });

  test("changes by at most Acceleration in a whole round, for the driver's Minor action, and never passes Top Speed", () => {
    const { phoebe, spirit } = street(30);
    const drive = (speed, round = 1) => act(spirit, "drive", { speed, inCombat: true, round }).refusals;
    expect([drive(46), drive(14), drive(40), drive(50), drive(50, 2)]).toEqual([
      ["Cannot.acceleration"],
      ["Cannot.acceleration"],
      [],
      ["Cannot.acceleration"],
      [],
    ]);
    expect([actionsLeftFor(phoebe).minor, spirit.filed.rounds.receipts]).toEqual([1, []]);
    expect(() => act(street(145).spirit, "drive", { speed: 151 })).toThrow("Cannot.topSpeed");
  });

  test("stays within its limits, whatever is asked for", () => {
    fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 150 }), { maxLength: 4 }), (speeds) => {
        const { spirit } = street(30);
        for (const speed of speeds) act(spirit, "drive", { speed, inCombat: true });
        expect(Math.abs(driveOf(spirit).speed - 30)).toBeLessThanOrEqual(15);
      }),
      { seed: 8, numRuns: 15 },
    );
  });
});

describe("a handling test", () => {
  test("of an Americar with 7 of 14 boxes is against 6, or 7 off road, with no wound modifier", () => {
    const americar = vehicle(AMERICAR, { driver: motorist(), damage: 7 });
    const { vehicle: own, monitors } = americar.character;
    expect([monitors.physical.max, handlingOf(own).total, poolOn(act(americar, "handle"))]).toEqual([14, 6, 6]);
    act(americar, "drive", { way: "offRoad" });
    expect(act(americar, "handle").declaration.threshold).toBe(7);
  });

  test("that fails offers the crash test, and a failed one hurts the vehicle and all in it on one card", async () => {
    const [driver, passenger] = [motorist(), runner({ body: 2 })];
    const van = vehicle(AMERICAR, { driver, aboard: [driver, passenger], speed: 45 });
    expect((await act(van, "handle").rolls(4)).report.sequels).toEqual([]);
    expect((await act(van, "handle").rolls(3)).report.sequels).toMatchObject([{ action: "vehicle.crashTest" }]);
    expect((await act(van, "crashTest").rolls(4)).due).toEqual([]);
    const card = await act(van, "crashTest").rolls(3, 2, 1, 0);
    expect([verdicts(card), boxes(van, driver, passenger), driveOf(van).speed]).toEqual([
      ["Verdict.failure"],
      [3, 4, 5],
      0,
    ]);
    card.undo();
    expect([boxes(van, driver, passenger), driveOf(van).speed]).toEqual([[0, 0, 0], 45]);
  });
});

describe("an Americar that rams at speed 45", () => {
  test("a Spirit, with 3 hits against 2, deals DV 9 and resists 7; both drivers then test Handling", async () => {
    const { americar, targets } = street(45);
    const card = await act(americar, "ram", { targets }).rolls(3, 2);
    expect(["harm.target0", "harm.rebound-actor"].map((field) => card.figure(field).total)).toEqual([9, 7]);
    expect((await card.rolls(0)).due).toContain("resist-handling-target0");
    // Her 9 boxes do not yet count toward the threshold of 4.
    expect((await card.rolls(4, 0)).due).toEqual(["resist-handling-actor"]);
  });

  test("a car that it wrecks leaves that one's crash test to its breakdown", async () => {
    const targets = [vehicle(AMERICAR, { driver: motorist(), speed: 45, damage: 10 })];
    const card = await act(street(45).americar, "ram", { targets }).rolls(3, 2, 0, 0);
    expect(card.due).toEqual(["resist-handling-actor"]);
  });

  test("a walker of Body 3, with 2 hits against 2, deals DV 8 and resists 1", async () => {
    const card = await act(street(45).americar, "ram", { targets: [runner()] }).rolls(2, 2);
    expect(["harm.target0", "harm.rebound-actor"].map((field) => card.figure(field).total)).toEqual([8, 1]);
  });

  test("a wall of Structure 8 resists 4 + 2, and a miss costs nothing", async () => {
    expect((await act(street(45).americar, "ram", { barrier: 8 }).rolls(1)).figure("harm.rebound-actor").total).toBe(6);
    expect((await act(street(45).americar, "ram", { targets: [runner()] }).rolls(1, 2)).due).toEqual([]);
  });
});

describe("an attack on an Americar", () => {
  const shoot = (target, given) => declare(runner({ firearms: 3 }), weapon(given), { targets: [target] });

  test.each([
    [8, undefined, [], 0],
    [12, undefined, [0], 12],
    [5, "electricity", [0], 5],
  ])("of DV %i Stun, by %s and resisted with %j, leaves %i Physical", async (damage, element, resisted, left) => {
    const americar = vehicle(AMERICAR);
    const card = await shoot(americar, { damage, element, track: "stun", ratings: [4, 4, 4] }).roll(1);
    await card.roll("", { modifier: -9 });
    await card.edit("harm.target0", damage);
    await card.rolls(...resisted);
    expect([card.due, americar.counts.physical, americar.counts.stun]).toEqual([[], left, 0]);
    expect(americar.statuses).not.toContain("prone");
  });

  test("is defended by its driver, less intervals, and not at all by a fixed turret", async () => {
    const defense = async (target) => (await shoot(target).rolls(1, 0)).outcome.targets[0].pool;
    expect([
      await defense(street(45).americar),
      await defense(vehicle({ ...AMERICAR, topSpeed: 0 }, { driver: motorist() })),
    ]).toEqual([4, 0]);
  });
});

test("a wreck that was moving makes a crash test with its rigger's dice, and then dumps them", async () => {
  const driver = rigger();
  const wreck = vehicle(AMERICAR, { driver, mode: "jumpedIn", speed: 20, damage: 14 });
  expect(act(wreck, "handle").refusals).toEqual(["Refusal.helpless"]);
  const card = act(wreck, "breakDown");
  expect([poolOn(card), harmsOn(card)]).toEqual([5 + 4 + 2 - 1, [4 + 4 - 2]]);
  await card.rolls(6, 1);
  expect([driveOf(wreck), driver.counts.physical, driver.statuses]).toMatchObject([
    { speed: 0, mode: "autopilot" },
    2,
    ["dumpshocked"],
  ]);
});

test("repair takes as many hits as there are boxes, and 1% of the price for each", async () => {
  const [mechanic, americar] = [runner({ engineering: 5, nuyen: 1000 }), vehicle(AMERICAR, { damage: 7 })];
  const card = await act(mechanic, "repair", { targets: [americar] }).rolls(4);
  expect([americar.counts.physical, mechanic.counts.nuyen]).toEqual([7, 300]);
  await card.rolls(3);
  expect(americar.counts.physical).toBe(0);
});
