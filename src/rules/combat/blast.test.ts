import { describe, expect, test } from "vitest";
import { gasPower } from "../damage/substance";
import { asVictim } from "../damage/victim";
import { DEFAULT_OPTIONAL_RULES } from "../settings/optional-rules";
import {
  actionsLeftFor,
  declareCard,
  fakeParticipant,
  grenade,
  keys,
  ownerOf,
  pointAt,
  runner,
  scene,
  substance,
  weapon,
} from "../testing";
import { cloudAffliction } from "./blast";
import { detonateAction, launchAction } from "./explosive";

const thrower = (given = {}) => runner({ athletics: 4, position: pointAt(0, 20), ...given });
const standing = (...metres) => metres.map((x) => runner({ position: pointAt(x), athletics: 7 }));
const threats = (card, count) =>
  Array.from({ length: count }, (_, index) => card.figure(`harm.bystander${index}`)?.total);
const lob = (thrown, bystanders, options = {}) =>
  declareCard(thrower(), thrown, { map: scene(pointAt(0), bystanders), ...options }).roll(0);
const scatterOf = (card) => card.report.verdicts[0].label.data?.scatter ?? 0;

describe("a grenade", () => {
  test.each([
    ["close", 8, 4],
    ["near", 7, 6],
    ["medium", 2, 8],
    ["far", 0, 10],
    ["extreme", 0, 12],
  ])("thrown at %s range has AR %i, and scatters %i m on a 9 with 1 hit", async (range, rating, scatter) => {
    const card = await declareCard(thrower({ strength: 5 }), grenade(), {
      targets: [runner()],
      range,
      drawn: [4, 5],
    }).roll(1);
    expect([card.figure("attackRating.target0").total, scatterOf(card)]).toEqual([rating, scatter]);
  });

  test.each([
    ["close", false, 10],
    ["near", false, 8],
    ["medium", false, 10],
    ["far", false, 12],
    ["extreme", false, 14],
    ["near", true, 4],
  ])("launched at %s range, with airburst %s, scatters %i m", async (range, airburst, scatter) => {
    const launcher = launchAction(weapon({ kind: "launcher", ratings: [5, 5, 5, 5, 5] }).stats, [grenade().stock], []);
    expect(scatterOf(await declareCard(thrower(), launcher, { range, airburst, drawn: [4, 5] }).roll(1))).toBe(scatter);
  });

  test("thrown 20 m with 3 hits, a 9 and a 4, lands 4 m to the left and does 8P; undo takes it all back", async () => {
    const [map, thrown] = [scene(pointAt(0), standing(0)), grenade()];
    const card = await declareCard(thrower(), thrown, { map, drawn: [4, 5, 1, 3] }).roll(3);
    expect(map.marks).toMatchObject([{ type: "area", x: expect.closeTo(-4), y: expect.closeTo(0), radius: 20 }]);
    expect([threats(card, 1), thrown.counts.quantity]).toEqual([[8], 2]);
    card.undo();
    expect([map.marks, thrown.counts.quantity]).toEqual([[], 3]);
  });

  test.each([
    [2, 180],
    [3, 225],
    [4, 270],
    [5, 300],
    [6, 330],
    [7, 0],
    [8, 30],
    [9, 60],
    [10, 90],
    [11, 135],
    [12, 180],
  ])("goes, on a %i, %i degrees clockwise from straight on", async (total, degrees) => {
    const map = scene(pointAt(0));
    await declareCard(thrower(), grenade(), { map, drawn: [6, 6, Math.floor(total / 2), Math.ceil(total / 2)] }).roll(
      0,
    );
    const angle = (degrees * Math.PI) / 180;
    expect(map.marks[0]).toMatchObject({
      x: expect.closeTo(10 * Math.sin(angle)),
      y: expect.closeTo(-10 * Math.cos(angle)),
    });
  });

  test("of high explosive does 16, 10, 4 and nothing at 0, 2, 10 and 16 m, whatever the hits", async () => {
    const map = scene(pointAt(0), standing(0, 2, 10, 16));
    const card = await declareCard(thrower(), grenade({ bands: [16, 10, 4], radius: 15 }), { map }).roll(5);
    expect([threats(card, 4), card.report.roster.length]).toEqual([[16, 10, 4, undefined], 3]);
  });

  test("at several targets is compared with the best defense, and by each for itself", async () => {
    const [actor, ...targets] = [thrower({ strength: 5 }), runner(), runner({ armor: 9 })];
    await declareCard(actor, grenade(), { targets }).roll(1);
    expect([actor, ...targets].map(({ counts }) => counts.edge)).toEqual([3, 3, 4]);
  });

  test("from cover costs a minor action, gains no Edge, and uses up the aim", async () => {
    const actor = thrower({ strength: 6, statuses: ["cover", "aiming"] });
    await declareCard(actor, grenade(), { targets: [runner()], inCombat: true }).roll(1);
    expect([actionsLeftFor(actor), actor.counts.edge, actor.statuses]).toEqual([{ major: 0, minor: 1 }, 3, ["cover"]]);
  });

  test.each([
    [0, ["dazed"]],
    [3, []],
  ])("that stuns for 3, with %i resisted, leaves %j", async (hits, statuses) => {
    const [target] = standing(10);
    await (
      await lob(grenade({ bands: [5, 4, 3], track: "stun", statuses: { near: [{ id: "dazed", level: 0 }] } }), [target])
    ).roll(hits);
    expect([target.counts.stun, target.statuses]).toEqual([3 - hits, statuses]);
  });

  test("that flashes blinds by band, with nothing to resist", async () => {
    const blinded = (level) => [{ id: "blinded", level }];
    const targets = standing(1, 3, 10);
    const card = await lob(
      grenade({ bands: [], radius: 10, statuses: { groundZero: blinded(3), close: blinded(2), near: blinded(1) } }),
      targets,
    );
    expect([card.due, targets.map(({ conditions }) => conditions[0].level)]).toEqual([[], [3, 2, 1]]);
  });

  test("is refused when there is none, no gas in it, or more than 100 around", () => {
    expect(declareCard(thrower(), grenade({ quantity: 0 })).refusals).toEqual(["Refusal.stock"]);
    expect(declareCard(thrower(), grenade({ cloud: "gas" })).refusals).toEqual(["Refusal.noToxin"]);
    expect(() =>
      declareCard(thrower(), grenade(), { map: scene(pointAt(0), standing(...Array(101).fill(1))) }),
    ).toThrow("Invalid.tooMany");
  });
});

test.each([
  [8, "Attack.breach"],
  [9, "Attack.noHole"],
])("a charge of rating 8 goes off where it lies, and against Structure %i gives %s", (barrier, detail) => {
  const card = declareCard(thrower(), grenade({ kind: "charge", bands: [8, 4, 2], radius: 8 }), {
    map: scene(pointAt(0), standing(2)),
    drawn: [6, 6],
    barrier,
  });
  expect([threats(card, 1), keys(card.declaration.details)]).toEqual([[4], [detail]]);
});

describe("someone in a blast", () => {
  const avoid = { prompt: "resist-avoid-bystander0" };

  test.each([
    [0, 2, 4, 12, []],
    [2, 3, 6, 8, ["prone"]],
    [19, 2, 8, undefined, []],
  ])("at %i m avoids it by %i hits on %i dice, and faces DV %s", async (metres, hits, dice, damage, statuses) => {
    const [target, other] = standing(metres, 0);
    const card = await (await lob(grenade(), [target, other], { inCombat: true })).roll(hits, avoid);
    expect([card.report.rows[1].rating.total, threats(card, 2), target.statuses, actionsLeftFor(target).minor]).toEqual(
      [dice, [damage, 16], statuses, 1],
    );
  });

  test("takes 2 less for hitting the dirt, and then can no longer avoid it", async () => {
    const [target] = standing(10);
    const card = await (await lob(grenade(), [target])).roll(3, { reaction: "hitTheDirt" });
    expect([target.counts.physical, target.statuses, card.exchange.prompts()]).toEqual([
      3,
      ["prone", "hitTheDirt"],
      [],
    ]);
  });

  test.each(["unconscious", "immobilized", "surprised", "grappled"])("who is %s can only resist", async (status) => {
    const card = await lob(grenade(), [runner({ position: pointAt(5), statuses: [status] })]);
    expect(card.exchange.prompts()).toMatchObject([{ id: "resist-bystander0", test: { reactions: [] } }]);
  });

  test("can be added and dropped by the GM alone, and once", async () => {
    const [[near, far], actor] = [standing(10, 90), thrower()];
    const card = await declareCard(actor, grenade(), { map: scene(pointAt(0), [near, far]) }).rolls(0, 0);
    const add = {
      type: "roster",
      party: "actor",
      add: [asVictim(fakeParticipant("added", far), DEFAULT_OPTIONAL_RULES, true)],
    };
    const drop = { type: "roster", party: "actor", drop: ["bystander0"] };
    expect(card.exchange.take(add, ownerOf(actor))).toBe(false);
    await card.add(add).roll(1);
    expect([near.counts.physical, far.counts.physical]).toEqual([8, 7]);
    card.add(drop);
    expect([near.counts.physical, near.statuses, card.report.roster.map(({ party }) => party)]).toEqual([
      0,
      [],
      ["added"],
    ]);
    for (const step of [add, drop]) expect(() => card.add(step)).toThrow("outOfTurn");
    expect(keys(card.report.notes)).toEqual(["Note.added", "Note.dropped"]);
  });
});

describe("gas", () => {
  const neuroStun = substance({ speed: 3, damage: "stun", statuses: [{ id: "dazed", level: 0 }] });

  test.each([
    [0, false, [12, 12, 12, 12, 12, 6, 6, 6, 3, 3, 0]],
    [1, false, [12, 12, 12, 12, 12, 6, 6, 6, 3, 3, 0]],
    [2, false, [6, 6, 6, 6, 6, 3, 3, 3, 0, 0, 0]],
    [3, false, [6, 6, 6, 6, 3, 3, 0, 0, 0, 0, 0]],
    [4, false, [3, 3, 3, 3, 3, 0, 0, 0, 0, 0, 0]],
    [4.1, false, [0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0]],
    [1, true, [12, 12, 12, 12, 12, 12, 12, 12, 12, 3, 0]],
    [3, true, [6, 6, 6, 6, 6, 6, 6, 6, 6, 0, 0]],
  ])("of Power 12, %s ranges out and sealed %s, thins by round", (ranges, sealed, powers) => {
    expect(powers.map((_, round) => gasPower(12, ranges, round + 1, sealed))).toEqual(powers);
  });

  test("of Neuro-Stun VIII is Power 4 at 8 m: 3 hits leave 1 Stun and Dazed", async () => {
    const [target] = standing(8);
    const map = scene(pointAt(0), [target]);
    await declareCard(thrower(), grenade({ bands: [], radius: 5, toxin: neuroStun }), { map }).rolls(0, 3);
    expect([target.counts.stun, target.statuses, cloudAffliction(map.marks[0].cloud, 8, 2).power]).toEqual([
      1,
      ["dazed"],
      4,
    ]);
  });

  test("in a fight waits for its onset", async () => {
    const [target] = standing(2);
    const card = await lob(grenade({ bands: [], radius: 5, toxin: neuroStun }), [target], { inCombat: true });
    expect([card.due, target.conditions]).toMatchObject([[], [{ status: "exposed", rounds: 2, sequel: { power: 9 } }]]);
  });

  test("that is smoke blinds those inside, for 10 rounds", async () => {
    const [inside, outside] = standing(5, 6);
    const map = scene(pointAt(0), [inside, outside]);
    await declareCard(thrower(), grenade({ bands: [], radius: 5, cloud: "smoke" }), { map }).roll(0);
    expect([inside.conditions, outside.conditions]).toMatchObject([[{ status: "blinded", level: 2 }], []]);
    expect([10, 11].map((round) => cloudAffliction(map.marks[0].cloud, 0, round)?.type)).toEqual(["status", undefined]);
  });
});

test.each([
  [0, 0, 16],
  [3, 0, 12],
  [4, 0, 8],
  [21, 0, undefined],
  [30, 30, 16],
])("someone %i m up, over a grenade that lands %i m up, faces DV %s", async (height, z, damage) => {
  const map = scene(pointAt(0, 0, z), [runner({ position: pointAt(0, 0, height) })]);
  expect(threats(await declareCard(thrower(), grenade(), { map }).roll(0), 1)).toEqual([damage]);
});

test("the range of a throw counts elevation", () => {
  const card = declareCard(thrower({ position: pointAt(0, 30, 40) }), grenade(), { map: scene(pointAt(0)) });
  expect(card.declaration.details[0].data.metres).toBe(50);
});

test("smoke reminds the table of those who look through it", async () => {
  const card = await lob(grenade({ cloud: "smoke", bands: [], radius: 5 }), []);
  expect(keys(card.report.notes)).toEqual(["Note.smoke"]);
});

describe("Avoid Incoming", () => {
  // Thrown from the south, it scatters 5 m straight on with a 7, and 5 m back with a 2.
  test.each([
    [[3, 4], 16],
    [[1, 1], 8],
  ])(
    "leads away from the aim, wherever it then lands: with %j, 2 m from 2 m behind faces DV %i",
    async (way, damage) => {
      const runs = runner({ position: pointAt(0, -2), athletics: 7 });
      const card = await lob(grenade(), [runs], { inCombat: true, drawn: [3, 4, ...way] });
      expect(scatterOf(card)).toBe(5);
      await card.roll(2, { prompt: "resist-avoid-bystander0" });
      expect(threats(card, 1)).toEqual([damage]);
    },
  );

  const avoid = async (runs) =>
    (await lob(grenade(), [runs], { inCombat: true })).roll(1, { prompt: "resist-avoid-bystander0" });

  test("warns the second time in a round, and still works", async () => {
    const [runs] = standing(3);
    const [first, second] = [await avoid(runs), await avoid(runs)];
    expect([keys(first.report.notes), keys(second.report.notes), threats(second, 1)]).toEqual([
      [],
      ["Note.hasMoved"],
      [8],
    ]);
  });

  test("warns after Move", async () => {
    const [runs] = standing(3);
    declareCard(runs, "combat.move", { inCombat: true });
    expect(keys((await avoid(runs)).report.notes)).toEqual(["Note.hasMoved"]);
  });

  test.each(["move", "sprint"])("makes %s warn", async (id) => {
    const [runs] = standing(3);
    await avoid(runs);
    expect(keys(declareCard(runs, `combat.${id}`, { inCombat: true }).declaration.details)).toContain(
      "Detail.excluded",
    );
  });
});

describe("a grenade that goes off on its carrier", () => {
  test("has them at Ground Zero with no way out, and others by their distance", () => {
    const [carrier, thrown] = [runner({ position: pointAt(0), athletics: 7 }), grenade()];
    const card = declareCard(carrier, detonateAction(thrown.stock, []), { map: scene(undefined, standing(3, 20, 21)) });
    expect([card.figure("harm.target0").total, ...threats(card, 3)]).toEqual([16, 12, 8, undefined]);
    const avoiding = card.report.prompts.filter(({ optional }) => optional).map(({ party }) => party);
    expect([avoiding, thrown.counts.quantity]).toEqual([["bystander0", "bystander1"], 2]);
  });

  test("catches nobody else where the carrier has no token", () => {
    const card = declareCard(runner(), detonateAction(grenade().stock, []), { map: scene(undefined, standing(0)) });
    expect(card.report.roster.map(({ party }) => party)).toEqual(["target0"]);
  });
});
