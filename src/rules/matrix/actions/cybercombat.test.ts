import { describe, expect, test } from "vitest";
import { boxes, noteData } from "../../magic/testing";
import { RULE_VARIANT_CHOICES } from "../../settings/rule-variants";
import { declareCard as declare, fakeParticipant } from "../../testing";
import {
  allMatrixVariants,
  attributesOf,
  citizen,
  deck,
  decker,
  host,
  ic,
  icon,
  online,
  poolOn,
  program,
  storedValues,
  technomancer,
} from "../testing";
import { nextIc } from "./ic";

const damageTo = ({ icons }) => icons[0].counts.matrixDamage;
const harms = ({ report }) => report.figures.flatMap(({ field, total }) => (field.startsWith("harm.") ? [total] : []));
const inVR = (mode, given = {}) => decker({ matrix: { mode }, willpower: 4, ...given });

describe.each(RULE_VARIANT_CHOICES)("by the %s", (reading) => {
  const act = (who, what, options) =>
    declare(who, `matrix.${what}`, { readings: allMatrixVariants(reading), ...options });

  test("a Data Spike from Attack 7, at 5 hits against 2, is DV 7; Firewall 1 leaves 6 of 11 boxes, and −2 dice", async () => {
    const joey = citizen({ electronics: 3 });
    const card = await act(decker(), "dataSpike", { targets: [joey] }).rolls(5, 2, "5");
    expect([harms(card), damageTo(joey), poolOn(act(joey, "matrixPerception"))]).toEqual([[7], 6, 6 - 2]);
    card.undo();
    expect(damageTo(joey)).toBe(0);
  });

  test("a Tarpit at 3 hits against 1 is DV 3, and leaves Data Processing 0 and no actions until a round later", async () => {
    const joey = citizen();
    const card = await act(decker(), "tarpit", { targets: [joey] }).rolls(3, 1, 1);
    expect([harms(card), attributesOf(joey)[2], act(joey, "sendMessage").refusals]).toEqual([
      [3],
      0,
      ["Cannot.stalled"],
    ]);
    declare(online(), "table.matrixRound", { targets: [joey] });
    expect([attributesOf(joey)[2], act(joey, "sendMessage").refusals]).toEqual([1, []]);
  });

  test("dumpshock in hot-sim, with Willpower 4 showing 5 3 2 2, is 2 Physical and no Edge for 6 minutes", async () => {
    const rachel = inVR("hotSim");
    await act(rachel, "jackOut").rolls("5 3 2 2");
    expect([boxes(rachel), rachel.character.persona.mode]).toEqual([[2, 0], "physical"]);
    expect(rachel.conditions).toMatchObject([{ status: "dumpshocked", seconds: 360 }]);
  });

  test("Black IC of a rating 5 host has 10 dice and 10 boxes; 4 hits against 2 are DV 7 twice", async () => {
    const [black, rachel] = [ic(5, "blackIce", ["intuition", "firewall"]), inVR("hotSim")];
    const card = act(black, "runIc", { targets: [rachel] });
    const { monitors, initiative } = black.character;
    expect([poolOn(card), monitors.physical.max, initiative.base.total, initiative.dice.total]).toEqual([
      10, 10, 14, 3,
    ]);
    await card.rolls(4, 2, 1, 2);
    expect([harms(card), damageTo(rachel), boxes(rachel), black.counts.overwatch]).toEqual([[7, 7], 6, [5, 0], 0]);
  });

  test("Matrix damage to a living persona in hot-sim is Physical, or by the book Stun", async () => {
    const living = technomancer({ matrix: { mode: "hotSim" } });
    await act(decker(), "dataSpike", { targets: [living] }).rolls(3, 2, 1);
    expect(boxes(living)).toEqual({ summary: [4, 0], book: [0, 4] }[reading]);
  });
});

const act = (who, what, options) => declare(who, `matrix.${what}`, options);

test("a bricked deck throws its user out, with dumpshock, and is mended by as many hits as it has boxes", async () => {
  const rachel = inVR("coldSim", { engineering: 6, icons: [deck(7, 6, { damage: 8 })] });
  await act(decker(), "dataSpike", { targets: [rachel] }).rolls(2, 2, 2, 0);
  expect([damageTo(rachel), boxes(rachel), rachel.character.persona.kind]).toEqual([10, [0, 3], "none"]);
  await act(rachel, "repair").rolls(6, 4);
  expect([damageTo(rachel), rachel.character.persona.kind]).toEqual([0, "device"]);
});

test.each([
  ["biofeedback", "hotSim", [5, 0]],
  ["biofeedback", "coldSim", [0, 5]],
  ["blackout", "hotSim", [0, 5]],
  ["biofeedback", "ar", [0, 0]],
])("DV 5 with %s, on a decker in %s, deals %j", async (payload, mode, expected) => {
  const target = inVR(mode);
  await act(decker({ programs: [program(payload)] }), "dataSpike", { targets: [target] }).rolls(
    2,
    1,
    0,
    ...(mode === "ar" ? [] : [0]),
  );
  expect(boxes(target)).toEqual(expected);
});

test("Virtual Machine takes 1 more box, unresisted, but only with other damage", async () => {
  const taken = async (soak) => {
    const target = decker({ programs: [program("matrixDamageTaken")] });
    await act(decker(), "dataSpike", { targets: [target] }).rolls(1, 1, soak);
    return damageTo(target);
  };
  expect([await taken(3), await taken(4)]).toEqual([2, 0]);
});

test("Fork alone reaches two targets, with the whole pool", async () => {
  const targets = [citizen(), citizen()];
  expect(act(decker(), "dataSpike", { targets }).refusals).toEqual(["Cannot.fork"]);
  const card = act(decker({ programs: [program("fork")] }), "dataSpike", { targets });
  expect(poolOn(card)).toBe(12);
  await card.rolls(2, 1, 2, 0, 0);
  expect(targets.map(damageTo)).toEqual([5, 4]);
});

test("a link-lock holds until a Jack Out is won", async () => {
  const rachel = inVR("coldSim");
  await act(decker({ programs: [program("lockdown")] }), "dataSpike", { targets: [rachel] }).rolls(1, 1, 3);
  for (const id of ["switchInterfaceMode", "rebootDevice"])
    expect(act(rachel, id).refusals).toEqual(["Cannot.linkLocked"]);
  const lost = await act(rachel, "jackOut").rolls(1, 2);
  expect([lost.outcome.targets[0].pool, rachel.statuses]).toEqual([3 + 6, ["linkLocked"]]);
  await act(rachel, "jackOut").rolls(3, 2, 3);
  expect(rachel.statuses).toEqual(["dumpshocked"]);
});

test("a crashed program is off until a reboot", async () => {
  const target = decker({ programs: [program({ target: "matrixDefense", value: 2 })] });
  const rating = () => target.character.persona.defenseRating.total;
  expect(rating()).toBe(13);
  await act(decker({ links: [[target, { access: "admin" }]] }), "crashProgram", { targets: [target] }).rolls(3, 1);
  expect(rating()).toBe(11);
  act(target, "rebootDevice");
  expect(rating()).toBe(13);
});

test("Full Matrix Defense adds Firewall, and a formatted device is lost at its next reboot", async () => {
  const gun = icon({ kind: "gun" });
  const joey = citizen({ icons: [gun] });
  const rachel = decker({ links: [[joey, { access: "admin" }]] });
  act(joey, "fullMatrixDefense");
  const card = await act(rachel, "formatDevice", { targets: [joey], icon: gun.id }).rolls(3, 1);
  await act(rachel, "rebootDevice", { targets: [joey], icon: gun.id }).rolls(3, 1);
  expect([card.outcome.targets[0].pool, gun.icon.state]).toEqual([3 + 1 + 1, "wiped"]);
});

describe("the Matrix Edge actions", () => {
  test("Emergency Boost adds 1 to the attribute, and Technobabble rolls Charisma", () => {
    const targets = [citizen()];
    expect(poolOn(act(decker(), "probe", { targets, boost: "emergencyBoost" }))).toBe(12);
    expect(poolOn(act(technomancer({ charisma: 6 }), "dataSpike", { targets, boost: "technobabble" }))).toBe(11);
  });

  test("Hog costs 2, and takes 2 Data Processing and a program for as many rounds as the Attack", async () => {
    const [rachel, target] = [decker(), decker()];
    await act(rachel, "hide", { targets: [target], boost: "hog" }).rolls(1, 2);
    expect([rachel.counts.edge, attributesOf(target)[2], target.character.persona.programs.max]).toEqual([1, 4, 5]);
    expect(target.conditions).toMatchObject([{ status: "hogged", rounds: 7 }]);
  });
});

describe("IC of a rating 4 host, at 3 hits against 1", () => {
  const hit = async (effect, ...resisted) => {
    const armor = program("matrixDefense");
    const rachel = inVR("coldSim", { programs: [armor] });
    const card = await act(ic(4, effect, ["willpower", "firewall"]), "runIc", { targets: [rachel] }).rolls(
      3,
      1,
      ...resisted,
    );
    return { rachel, card, armor };
  };

  test.each([
    ["attackLoss", [5, 6, 6, 5]],
    ["sleazeLoss", [7, 4, 6, 5]],
    ["dataProcessingLoss", [7, 6, 4, 5]],
    ["firewallLoss", [7, 6, 6, 3]],
  ])("with %s leaves %j", async (effect, left) => {
    expect(attributesOf((await hit(effect)).rachel)).toEqual(left);
  });

  test.each([
    ["killer", [0], 6, 0, []],
    ["blaster", [0], 4, 0, ["linkLocked"]],
    ["sparky", [0], 0, 6, []],
    ["tarBaby", [], 0, 0, ["linkLocked"]],
    ["scramble", [], 0, 0, ["scrambled"]],
  ])(
    "as %s, resisted with %j, deals %i to the deck and %i Stun, and leaves %j",
    async (effect, resisted, damage, stun, statuses) => {
      const { rachel } = await hit(effect, ...resisted);
      expect([damageTo(rachel), rachel.counts.stun, rachel.statuses]).toEqual([damage, stun, statuses]);
    },
  );

  test("as Crash stops a program, as Track finds the body, and as Scramble leaves only a reboot", async () => {
    expect(storedValues((await hit("crash")).armor).crashed).toBe(true);
    expect(noteData((await hit("track")).card, "Matrix.located")).toEqual({ name: "Rachel" });
    const { rachel } = await hit("scramble");
    expect(["sendMessage", "rebootDevice"].map((id) => act(rachel, id).refusals)).toEqual([["Cannot.scrambled"], []]);
  });
});

test("Patrol that finds an intruder raises the alarm", async () => {
  const site = host(4);
  const rachel = decker({ matrix: { silent: true }, links: [[site, { access: "admin", origin: "backdoor" }]] });
  await act(ic(4, "patrol", ["willpower", "sleaze"], site), "runIc", { hiddenTargets: [rachel] }).rolls(3, 2);
  expect([site.linkTo(rachel).sight, site.network().host.alerted]).toEqual(["found", true]);
});

test("IC defends with its pool and resists with its host's Firewall", async () => {
  const site = host(4);
  const killer = ic(4, "killer", [], site);
  const card = await act(decker({ matrix: { inside: site.uuid } }), "dataSpike", { targets: [killer] }).rolls(
    4,
    2,
    "5 3 3 3 3 3 3",
  );
  expect([card.outcome.targets[0].pool, killer.counts.physical]).toEqual([8, 5]);
});

test("an alerted host launches one of each kind in its order, up to its rating", () => {
  const kinds = ["patrol", "killer", "track"].map((id) => ({ id, uuid: id, name: id }));
  const site = (running, alerted = true) =>
    host(2, {
      roster: ["patrol", "killer", "track"],
      running: running.map((key) => ic(2, key, [])),
      matrix: { alerted },
    });
  const next = (...given) => nextIc(fakeParticipant("host", site(...given)), kinds);
  expect([next([], false), next([]), next(["patrol"]), next(["patrol", "killer"])]).toEqual([
    undefined,
    "patrol",
    "killer",
    undefined,
  ]);
  const launch = (running, key) => act(site(running), "launch", { ic: key, compendiums: { ic: kinds } }).refusals;
  expect([launch(["patrol"], "patrol"), launch(["patrol", "killer"], "track")]).toEqual([
    ["Cannot.icRunning"],
    ["Cannot.icLimit"],
  ]);
});
