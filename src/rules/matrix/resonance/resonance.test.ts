import { describe, expect, test } from "vitest";
import { boxes } from "../../magic/testing";
import { RULE_VARIANT_CHOICES } from "../../settings/rule-variants";
import { declareCard as declare } from "../../testing";
import {
  allMatrixVariants,
  attributesOf,
  citizen,
  decker,
  form,
  icon,
  online,
  poolOn,
  sprite,
  technomancer,
} from "../testing";

const HOUR = 3600;
const compendiums = { sprites: [{ id: "fault", uuid: "faults", name: "Fault" }] };
const fadingOf = (card) => card.figure("harm.fading-actor")?.total;
const perHit = (target, value) => [{ target, value, perHit: true }];
const WALLED = { against: ["willpower", "firewall"] };

describe.each(RULE_VARIANT_CHOICES)("by the %s", (reading) => {
  const act = (who, what, options) =>
    declare(who, what, { readings: allMatrixVariants(reading), compendiums, ...options });
  const resisting = { summary: "3 3 3 3 3 3 3 3", book: "3 3 3 3 3 3 3" }[reading];

  test("Static Bomb at Resonance 5, with 2 hits to resist, fades for 4 Physical, or by the book 4 Stun", async () => {
    const [living, watcher] = [technomancer({ resonance: 5 }), citizen()];
    const bomb = form({ fade: 6, subject: "several", effect: "vanish", against: ["intuition", "dataProcessing"] });
    await act(living, bomb, { targets: [watcher] }).rolls(3, 1, 2);
    expect([boxes(living), watcher.linkTo(living).sight]).toEqual([{ summary: [4, 0], book: [0, 4] }[reading], "lost"]);
  });

  test("a Level 4 Fault sprite, at 5 hits against 3, owes 2 tasks for 3 Stun; undo takes both back", async () => {
    const living = technomancer();
    const card = await act(living, "matrix.compile", { sprite: "fault", spriteLevel: 4 }).rolls(5, 3, resisting);
    expect([card.outcome.targets[0].pool, boxes(living), living.marks]).toEqual([
      8,
      [0, 3],
      [{ type: "summon", model: "faults", options: [], data: { level: 4, services: 2, until: 8 * HOUR } }],
    ]);
    card.undo();
    expect([living.marks, boxes(living)]).toEqual([[], [0, 0]]);
  });

  test("that sprite is 7/4/5/6, with initiative 9 + 4D6 and 10 boxes", () => {
    const fault = sprite(4);
    const { initiative, monitors } = fault.character;
    expect([attributesOf(fault), initiative.base.total, initiative.dice.total, monitors.physical.max]).toEqual([
      [7, 4, 5, 6],
      9,
      4,
      10,
    ]);
  });

  test("registering it, at 4 hits against 3, makes 3 tasks for 6 Stun", async () => {
    const compiler = technomancer();
    const fault = sprite(4, { compiler, overwatch: 7 });
    await act(compiler, "matrix.register", { targets: [fault] }).rolls(4, 3, resisting);
    expect([fault.counts.services, fault.counts.overwatch, fault.marks, boxes(compiler)]).toEqual([
      3,
      0,
      [{ type: "set", path: "registered", value: true }],
      [0, 6],
    ]);
  });
});

const act = (who, what, options) => declare(who, what, { compendiums, ...options });

describe("a sprite", () => {
  test("does not come for a tie, nor beside an unregistered one", async () => {
    const living = technomancer();
    await act(living, "matrix.compile", { spriteLevel: 2 }).rolls(2, 2, 2);
    expect(living.marks).toEqual([]);
    expect(act(technomancer({ network: { sprites: [sprite(2)] } }), "matrix.compile").refusals).toEqual([
      "Cannot.unregistered",
    ]);
  });

  test.each([
    [false, 3, 4, 1, []],
    [true, 4, 4 + 6, 0, ["departed"]],
  ])(
    "registered %s, decompiled with %i hits against 2 of %i dice, has %i of 2 tasks left",
    async (registered, hits, pool, left, statuses) => {
      const target = sprite(4, { compiler: technomancer(), registered });
      const card = await act(technomancer(), "matrix.decompile", { targets: [target] }).rolls(hits, 2);
      expect([card.outcome.targets[0].pool, target.counts.services, target.statuses, fadingOf(card)]).toEqual([
        pool,
        left,
        statuses,
        4,
      ]);
    },
  );

  test("spends a task on each Matrix action, but only one on a whole fight", async () => {
    const fault = sprite(4, { compiler: technomancer(), tasks: 3 });
    const spike = (options) => act(fault, "matrix.dataSpike", { targets: [citizen()], ...options }).rolls(0, 1);
    await spike();
    for (const round of [1, 2]) await spike({ inCombat: true, round });
    expect([fault.counts.services, fault.counts.overwatch]).toEqual([1, 3]);
  });

  test("that is given its one task does it, and no second one", async () => {
    const compiler = technomancer();
    const fault = sprite(4, { compiler, tasks: 1 });
    const spike = () => act(fault, "matrix.dataSpike", { targets: [citizen()] });
    act(compiler, "matrix.task", { targets: [fault] });
    const done = spike();
    expect(done.refusals).toEqual([]);
    await done.rolls(0, 1);
    expect([fault.counts.services, fault.statuses, spike().refusals]).toEqual([0, [], ["Cannot.noTasks"]]);
  });

  test("pays one task for a fight, however often it is told what to do", async () => {
    const compiler = technomancer();
    const fault = sprite(4, { compiler, tasks: 3 });
    for (const round of [1, 2]) {
      act(compiler, "matrix.task", { targets: [fault], inCombat: true, round });
      await act(fault, "matrix.dataSpike", { targets: [citizen()], inCombat: true, round }).rolls(0, 1);
    }
    expect(fault.counts.services).toBe(2);
  });

  test("takes Matrix damage, and no Physical", async () => {
    const card = await act(decker(), "matrix.dataSpike", { targets: [sprite(4)] }).rolls(3, 0, 0);
    const { label } = card.report.consequences.find(({ change }) => change.type === "damage");
    expect([label.key, label.data.count]).toEqual(["SR6.Consequence.matrixDamage", 4 + 3]);
  });

  test("vanishes on convergence", async () => {
    const fault = sprite(4, { overwatch: 39 });
    await act(fault, "matrix.dataSpike", { targets: [citizen()] }).rolls(0, 1);
    expect(fault.statuses).toEqual(["departed"]);
  });
});

describe("a complex form", () => {
  const held = { duration: "sustained", forAttribute: true };

  test("is rated Electronics + Resonance, adds no Overwatch, and fades won or lost", async () => {
    const living = technomancer();
    const card = await act(living, form({ ...WALLED, fade: 4 }), { targets: [citizen()] }).rolls(0, 2, 1);
    expect([card.figure("attackRating.target0").total, living.counts.overwatch, living.counts.stunDrain]).toEqual([
      11, 0, 3,
    ]);
  });

  test("that is sustained costs 2 dice; Diffusion takes an attribute no lower than 1", async () => {
    const living = technomancer();
    const diffusion = form({ ...WALLED, ...held, choice: "dataProcessing", modifiers: perHit("persona.choice", -1) });
    await act(living, diffusion, { targets: [citizen()] }).rolls(5, 0);
    expect([living.magicState.sustained[0].subjects[0].hits, poolOn(act(living, "matrix.matrixPerception"))]).toEqual([
      2,
      9 - 2,
    ]);
  });

  test("as Infusion gives its hits past 4, up to double", async () => {
    const given = async (hits) => {
      const living = technomancer();
      await act(
        living,
        form({ ...held, subject: "either", threshold: 4, choice: "attack", modifiers: perHit("persona.choice", 1) }),
      ).rolls(hits);
      return living.magicState.sustained[0]?.subjects[0].hits;
    };
    expect([await given(4), await given(6), await given(9)]).toEqual([undefined, 2, 3]);
  });

  test("as Resonance Spike deals its net hits, unresisted", async () => {
    const joey = citizen();
    const card = await act(technomancer(), form({ ...WALLED, skill: "cracking", effect: "spike" }), {
      targets: [joey],
    }).rolls(5, 1);
    expect([card.due, joey.icons[0].counts.matrixDamage]).toEqual([[], 4]);
  });

  test("as Cleaner lowers Overwatch, as Tattletale raises it, and as Stitches mends a sprite", async () => {
    const [living, rachel, fault] = [
      technomancer({ overwatch: 9 }),
      decker({ overwatch: 1 }),
      sprite(4, { physical: 5 }),
    ];
    await act(living, form({ subject: "self", effect: "lowerOverwatch" })).rolls(4);
    await act(living, form({ effect: "raiseOverwatch" }), { targets: [rachel] }).rolls(3);
    await act(living, form({ effect: "repairSprite" }), { targets: [fault] }).rolls(2);
    expect([living.counts.overwatch, rachel.counts.overwatch, fault.counts.physical]).toEqual([5, 4, 3]);
  });

  test("as Puppeteer controls a device with no access", async () => {
    const gun = icon({ kind: "gun", loaded: 6 });
    await act(technomancer(), form({ effect: "controlDevice" }), { targets: [citizen({ icons: [gun] })] }).rolls(3, 1);
    expect(gun.counts.ammo).toBe(0);
  });

  test("as Pulse Storm leaves noise of its net hits", async () => {
    const rachel = decker();
    await act(technomancer(), form({ against: ["logic", "dataProcessing"], modifiers: perHit("noise", 1) }), {
      targets: [rachel],
    }).rolls(4, 1);
    expect(poolOn(act(rachel, "matrix.dataSpike", { targets: [citizen()] }))).toBe(12 - 3);
  });

  test("is not for a decker", () => {
    expect(act(online({ electronics: 3 }), form({ subject: "self" })).refusals).toContain("Cannot.noResonance");
  });
});

test.each([
  [0, 11, [], 0],
  [1, 11, ["Cannot.karma"], 11],
  [6, 40, ["Cannot.submersion"], 40],
])("submersion from grade %i with %i Karma meets %j", (submersion, karma, refusals, left) => {
  const living = technomancer({ submersion, karma });
  const echoes = [{ id: "skinlink", name: "Skinlink", most: 1, cargo: () => ({}) }];
  expect(act(living, "matrix.submerge", { compendiums: { echoes } }).refusals).toEqual(refusals);
  expect([living.counts.karma, living.character.attributes.resonance.maximum]).toEqual([
    left,
    6 + submersion + Number(left === 0),
  ]);
});
