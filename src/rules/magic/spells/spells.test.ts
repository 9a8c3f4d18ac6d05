import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { afflictAction } from "../../damage/affliction";
import { declareCard as declare, keys, pointAt, runner, scene, weapon } from "../../testing";
import { allMagicVariants, boxes, drainOf, MAGIC_VARIANT_VALUES, magician, noteData, SPELLS } from "../testing";
import { castSpellAction } from "./casting";

describe.each(MAGIC_VARIANT_VALUES)("spells, by the %s", (reading) => {
  const act = (who, what, options) => declare(who, what, { readings: allMagicVariants(reading), ...options });
  const cast = (who, name, options) => act(who, castSpellAction(SPELLS[name]), options);
  const poolOf = (who) => cast(who, "manabolt").answer().rating.total;

  test("a caster who stands in their own area resists it like anyone else", async () => {
    const mage = magician({ position: pointAt(0) });
    const statuses = [{ id: "confused", level: "hits", roundsPerHit: 0 }];
    const chaos = castSpellAction({ ...SPELLS.control, range: "area", statuses });
    await act(mage, chaos, { map: scene(pointAt(1), [mage]) }).rolls(3, 2);
    expect(mage.conditions).toMatchObject([{ status: "confused", level: 1 }]);
  });

  test("Ross takes 2 Physical and Burning 2 from a Fireball, and 1 more as he burns", async () => {
    const ross = runner();
    const card = await cast(magician({ magic: 4 }), "fireball", { targets: [ross] }).rolls(4, 2, "6 5 2");
    expect([card.figure("harm.target0").total, boxes(ross)]).toEqual([4, [2, 0]]);
    expect(ross.conditions).toMatchObject([{ status: "burning", level: 2 }]);
    const burning = afflictAction(
      "Round",
      new Map([[ross.uuid, [{ type: "ongoing", condition: { status: "burning", level: 2 } }]]]),
    );
    await act(runner(), burning, { targets: [ross] }).roll("5 3 2");
    expect(boxes(ross)).toEqual([3, 0]);
  });

  test.each([
    [3, [6, 0]],
    [4, [0, 5]],
  ])("an amped and widened Fireball has radius 4 and drain 9, which %i hits leave as %j", async (hits, left) => {
    const mage = magician();
    const card = await cast(mage, "fireball", { amp: 1, widen: 1 }).rolls(1, hits);
    expect(card.declaration.details).toContainEqual({ key: "SR6.Tactic.radius", data: { radius: 4 } });
    expect([drainOf(card), boxes(mage)]).toEqual([9, left]);
    card.undo();
    expect([boxes(mage), mage.counts.physicalDrain, mage.counts.stunDrain]).toEqual([[0, 0], 0, 0]);
  });

  test("a Manabolt amped by 2, with 5 hits against 2, does 5 unresisted boxes for drain 8", async () => {
    const target = runner({ armor: 4 });
    const card = await cast(magician(), "manabolt", { targets: [target], amp: 2 }).rolls(5, 2);
    expect([boxes(target), card.due, drainOf(card)]).toEqual([[5, 0], ["resist-drain-actor"], 8]);
  });

  test.each([1, 2, 3, 4])("%i net hits of detection tell that much, and leave the dogs unmarked", async (net) => {
    const dogs = runner();
    const card = await cast(magician(), "detectLife", { targets: [dogs] }).rolls(net + 1, 1);
    expect([keys(card.report.notes)[0], noteData(card, "Magic.senses"), dogs.statuses]).toEqual([
      `Detected.${net}`,
      { metres: 5 + net },
      [],
    ]);
  });

  test("Heal on Essence 2.4 has threshold 2, and 5 hits heal 3 boxes, once", async () => {
    const patient = runner({ physical: 6, essenceLoss: { implants: 3.6 } });
    const card = await cast(magician(), "heal", { targets: [patient] }).roll(5);
    expect([card.figure("threshold").total, boxes(patient)]).toEqual([2, [3, 0]]);
    expect(patient.marks).toEqual([{ type: "set", path: "treated.magic", value: true }]);
    expect(cast(magician(), "heal", { targets: [runner({ stun: 1, treated: { magic: true } })] }).refusals).toEqual([
      "Refusal.treated",
    ]);
  });

  test("Sorcery 5 and Magic 6 cast with 7 dice while two spells are held, and with 9 when one is dropped", async () => {
    const [mage, friend] = [magician({ magic: 6 }), runner()];
    const first = await cast(mage, "invisibility", { targets: [friend] }).roll(3);
    await cast(mage, "armor").roll(2);
    expect([poolOf(mage), mage.character.defenseRating.total]).toEqual([7, 5]);
    expect(friend.conditions).toMatchObject([{ status: "invisible", level: 3, sustainer: mage.uuid }]);
    const dropping = act(mage, "magic.drop", { spell: first.id });
    expect([poolOf(mage), friend.statuses]).toEqual([9, []]);
    dropping.undo();
    expect([poolOf(mage), friend.statuses]).toEqual([7, ["invisible"]]);
  });

  test.each([
    [5, 1],
    [6, undefined],
    [2, 4],
  ])("dispelling 4 hits of drain value 3 is opposed by 6 dice: %i hits against 2 leave %s", async (hits, left) => {
    const mage = magician();
    await cast(mage, "invisibility").roll(4);
    const card = await act(magician(), "magic.dispel", { targets: [mage] }).rolls(hits, 2);
    const levels = ["invisible", "sustaining"].map((id) => mage.conditions.find(({ status }) => status === id)?.level);
    expect([card.outcome.targets[0].pool, card.due, levels]).toEqual([6, [], [left, left]]);
  });

  test("a mystic adept of Magic 6, with 2 as power points and Sorcery 5", () => {
    const mage = magician({ talent: "mysticAdept", magic: 6, powerPoints: 2, readings: allMagicVariants(reading) });
    expect([poolOf(mage), mage.character.awakening.powerPoints.max]).toEqual([{ summary: 9, book: 11 }[reading], 2]);
  });
});

const cast = (who, name, options) => declare(who, castSpellAction(SPELLS[name]), options);

describe("drain", () => {
  test.each([
    [{ logic: 5, charisma: 1 }, 8],
    [{ logic: 5, charisma: 1, tradition: { id: "shamanic" } }, 4],
    [{ intuition: 6, tradition: { id: "own", name: "Wicca", attribute: "intuition" } }, 9],
    [{ stun: 6 }, 6],
  ])("for %j is resisted with %i dice, after a failure too", async (stats, dice) => {
    const card = await cast(magician(stats), "armor").roll(0);
    expect([card.answer().rating.total, card.report.consequences]).toEqual([dice, []]);
  });

  test("is Physical just when more than Magic is left", async () => {
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 8 }), fc.nat(2), fc.nat(6), async (magic, amp, hits) => {
        const mage = magician({ magic });
        await cast(mage, "manabolt", { amp }).rolls(1, hits);
        const left = Math.max(0, 4 + 2 * amp - hits);
        expect(boxes(mage)).toEqual(left > magic ? [left, 0] : [0, left]);
      }),
      { seed: 6, numRuns: 40 },
    );
  });

  test("is passed over by first aid and by magic, and healed by rest", async () => {
    const mage = magician({ stun: 2 });
    await cast(mage, "manabolt").rolls(1, 0);
    await declare(runner({ biotech: 6 }), "heal.medkit", { targets: [mage] }).roll(6);
    expect([boxes(mage), cast(magician(), "heal", { targets: [mage] }).refusals]).toEqual([
      [0, 4],
      ["Refusal.onlyDrain"],
    ]);
    await declare(mage, "heal.stunRest").roll(3);
    expect([mage.counts.stun, mage.counts.stunDrain]).toEqual([1, 1]);
  });

  test("grows with each hit of Increase Attribute past the first, as far as the caster lets it", async () => {
    const mage = magician();
    const card = await cast(mage, "increase", { choice: "agility", most: 3 }).roll(6);
    expect([mage.character.attributes.agility.value, drainOf(card)]).toEqual([6, 5]);
  });

  test("Centering adds the grade, with its focus", async () => {
    const modifiers = ["centering", "centeringGrade"].map((target) => ({ target, value: 1 }));
    const card = await cast(magician({ initiation: 2, modifiers }), "armor", { centering: true }).roll(1);
    expect(card.answer().rating.total).toBe(6 + 3);
  });
});

describe("a casting", () => {
  test("over an area is one roll, opposed by all who stand in it, and leaves its circle on its level", async () => {
    const [aimed, near, far] = [0, 2, 3].map((x) => runner({ position: pointAt(x) }));
    const map = Object.assign(scene(undefined, [aimed, near, far]), { level: "roof" });
    const card = await cast(magician(), "fireball", { targets: [aimed], map }).roll(3);
    expect([card.due, map.marks]).toMatchObject([
      ["oppose-target0", "oppose-bystander1"],
      [{ type: "area", x: 0, radius: 2, level: "roof" }],
    ]);
  });

  test("compares Magic + Logic with the Defense Rating, and an element lasts the net hits", async () => {
    const [mage, target] = [magician({ points: 1 }), runner()];
    await cast(mage, "lightning", { targets: [target] }).rolls(4, 1, 0);
    expect(mage.counts.edge).toBe(2);
    expect(target.conditions).toContainEqual(expect.objectContaining({ status: "zapped", rounds: 3 }));
  });

  test.each([
    ["natural", 3],
    ["lowTech", 6],
    ["highTech", 9],
    ["processed", 15],
  ])("on a %s object is opposed by %i dice, and shapes half a cubic metre a net hit", async (object, pool) => {
    const card = await cast(magician(), "shape", { object }).rolls(4, 1);
    expect([card.outcome.targets[0].pool, noteData(card, "Measure.cubicMetres")]).toEqual([pool, { value: 1.5 }]);
  });

  test("that is Limited lasts its net hits in minutes, and does nothing on a tie", async () => {
    const targets = [runner(), runner()];
    await cast(magician(), "control", { targets: [targets[0]] }).rolls(4, 1);
    await cast(magician(), "control", { targets: [targets[1]] }).rolls(2, 2);
    expect(targets.map(({ conditions }) => conditions)).toMatchObject([
      [{ cause: "Control Actions", seconds: 180 }],
      [],
    ]);
  });

  test("of Stabilize takes away the overflow, against a threshold of its boxes", async () => {
    const patient = runner({ physical: 13 });
    const card = await cast(magician(), "stabilize", { targets: [patient] }).roll(3);
    expect([card.figure("threshold").total, patient.counts.physical]).toEqual([3, 10]);
  });

  test("through a mana barrier adds its rating to the defense, or else meets twice that", async () => {
    const opposed = await cast(magician(), "manabolt", { targets: [runner()], ward: 3 }).roll(2);
    const friend = runner();
    const free = await cast(magician(), "armor", { targets: [friend], ward: 3 }).rolls(3, 2);
    expect([opposed.answer().rating.total, free.outcome.targets[1].pool, friend.character.defenseRating.total]).toEqual(
      [9, 6, 4],
    );
  });

  test.each([
    [{ sorcery: 0 }, "manabolt", {}, ["Refusal.untrained"]],
    [{ talent: "adept" }, "manabolt", {}, ["Refusal.talent"]],
    [{ talent: "aspected", aspect: "conjuring" }, "manabolt", {}, ["Refusal.talent"]],
    [{ magic: 1, essenceLoss: { implants: 1 } }, "manabolt", {}, ["Refusal.talent"]],
    [{}, "fireball", { amp: 3, widen: 3 }, ["Cannot.adjustments"]],
    [{ sorcery: 6 }, "fireball", { amp: 3, widen: 3 }, []],
    [{}, "fireball", { shaping: 1 }, ["Cannot.shaping"]],
    [{}, "manabolt", { targets: [runner(), runner()] }, ["Cannot.oneSubject"]],
    [{ statuses: ["projecting"] }, "fireball", {}, ["Plane.astral"]],
    [{ statuses: ["projecting"] }, "manabolt", { targets: [runner()] }, ["Plane.physical"]],
    [{}, "manabolt", { targets: [magician({ statuses: ["projecting"] })] }, ["Plane.astral"]],
    [{ statuses: ["perceiving"] }, "manabolt", { targets: [magician({ statuses: ["projecting"] })] }, []],
  ])("by %j of %s, case %#", (stats, name, options, refusals) => {
    expect(cast(magician(stats), name, options).refusals).toEqual(refusals);
  });
});

describe("sustaining", () => {
  test.each([
    [[{ target: "concentration", value: 1 }], 8],
    [[{ target: "sustains.illusion", value: 3 }], 8],
    [[{ target: "sustains.illusion", value: 2 }], 6],
    [[{ target: "sustains.health", value: 6 }], 6],
    [
      [
        { target: "sustains.illusion", value: 3 },
        { target: "concentration", value: 1 },
      ],
      10,
    ],
  ])("Invisibility of 3 hits and Armor, with %j, leaves %i dice of 10", async (modifiers, dice) => {
    const mage = magician({ modifiers });
    await cast(mage, "invisibility").roll(3);
    await cast(mage, "armor").roll(1);
    expect(cast(mage, "manabolt").answer().rating.total).toBe(dice);
  });

  test("Quickening takes the burden off for Karma, which is added against dispelling", async () => {
    const mage = magician({ karma: 3, initiation: 1, modifiers: [{ target: "quickening", value: 1 }] });
    await cast(mage, "armor").roll(2);
    expect(declare(mage, "magic.quicken", { karma: 3 }).refusals).toEqual(["Cannot.quickening"]);
    declare(mage, "magic.quicken", { karma: 2 });
    const dispelling = await declare(magician(), "magic.dispel", { targets: [mage] }).roll(0);
    expect([
      mage.counts.karma,
      cast(mage, "manabolt").answer().rating.total,
      mage.character.defenseRating.total,
      dispelling.answer().rating.total,
    ]).toEqual([1, 10, 5, 10]);
  });
});

test("boosted defense gives its hits against spells alone, to all within 2 m, for Magic in rounds", async () => {
  const [mage, near, far] = [
    magician({ position: pointAt(0) }),
    runner({ position: pointAt(2) }),
    runner({ position: pointAt(3) }),
  ];
  const card = await declare(mage, "magic.boostDefense", { map: scene(undefined, [mage, near, far]) }).roll(3);
  const defense = async (action, target) =>
    (await declare(magician({ firearms: 1 }), action, { targets: [target] }).roll(1)).answer().rating.total;
  expect([card.due, near.conditions]).toMatchObject([[], [{ level: 3, rounds: 5 }]]);
  const bolt = castSpellAction(SPELLS.manabolt);
  expect([
    await defense(bolt, mage),
    await defense(bolt, near),
    await defense(bolt, far),
    await defense(weapon(), near),
  ]).toEqual([9, 9, 6, 6]);
});

test("under Reserves a spell is against Charisma, and a third of the pool comes off its drain", async () => {
  const [mage, target] = [magician(), runner({ charisma: 2 })];
  await cast(mage, "manabolt", { targets: [target], ruleset: "reserves", reserve: 1 }).rolls("", "");
  expect([boxes(target), boxes(mage), mage.character.reserves.magic.value]).toEqual([[3, 0], [0, 2], 3]);
});
