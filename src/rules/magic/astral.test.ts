import { describe, expect, test } from "vitest";
import { traitTest } from "../character/test";
import { asGMReads, declareCard as declare, fakeItem, keys, npc, runner, weapon } from "../testing";
import { projectionEssenceLoss } from "./astral";
import { powerAttackAction } from "./power-attacks";
import { adeptBoostAction, critterPowerAction } from "./powers";
import { castSpellAction } from "./spells/casting";
import { allMagicVariants, boxes, MAGIC_VARIANT_VALUES, magician, spell, SPELLS } from "./testing";

const HOUR = 3600;
const projecting = (given = {}) => magician({ statuses: ["projecting"], ...given });

describe.each(MAGIC_VARIANT_VALUES)("by the %s", (reading) => {
  const act = (who, what, options) => declare(who, what, { readings: allMagicVariants(reading), ...options });

  test("an astral strike with Logic 5 and 4 hits against 2 has DV 5, and 1 Willpower hit leaves 4 boxes", async () => {
    const target = projecting({ willpower: 4, armor: 4 });
    const card = await act(projecting({ logic: 5 }), "magic.strike", { targets: [target], way: "physical" }).rolls(
      4,
      2,
      1,
    );
    expect(card.report.rows.map(({ rating }) => rating.total)).toEqual([8, 6, 4]);
    expect(["attackRating", "defenseRating", "harm"].map((field) => card.figure(`${field}.target0`).total)).toEqual([
      10, 3, 5,
    ]);
    expect(boxes(target)).toEqual([4, 0]);
  });

  test("tracking a summoner 2 hours on, behind a ward of 3, has threshold 12", () => {
    const { declaration } = act(projecting(), "magic.track", { hours: 2, ward: 3, summoner: true });
    expect([declaration.threshold, declaration.interval]).toEqual([12, "hour"]);
  });
});

const act = declare;

describe("astral space", () => {
  test("projecting swaps the attributes and initiative, but not the monitors, until the magician returns", () => {
    const mage = magician({ body: 1, willpower: 6, logic: 5, intuition: 4, charisma: 2 });
    const figures = ({ attributes, initiative, monitors } = mage.character) => [
      ["body", "agility", "reaction", "strength"].map((id) => attributes[id].value),
      [initiative.base.total, initiative.dice.total, monitors.physical.max],
    ];
    act(mage, "magic.project");
    expect([figures(), act(mage, weapon()).refusals]).toEqual([
      [
        [6, 5, 4, 2],
        [9, 2, 9],
      ],
      ["Plane.astral"],
    ]);
    act(mage, "magic.project");
    expect(figures()).toEqual([
      [1, 3, 3, 3],
      [7, 1, 9],
    ]);
  });

  test("perceiving costs 2 dice on all but magic", () => {
    const mage = magician({ athletics: 3 });
    act(mage, "magic.perceive");
    expect(["athletics", "sorcery", "astral"].map((id) => act(mage, `skill.${id}`).answer().rating.total)).toEqual([
      4, 10, 8,
    ]);
  });

  const sighted = { modifiers: [{ target: "astralPerception", value: 1 }] };
  test.each([
    ["aspected", {}, [true, true]],
    ["adept", {}, [false, false]],
    ["adept", sighted, [true, false]],
    ["mysticAdept", sighted, [true, false]],
    ["mundane", {}, [false, false]],
  ])("%s with %j can perceive and project: %j", (talent, more, can) => {
    expect(
      ["perceive", "project"].map((id) => act(magician({ talent, ...more }), `magic.${id}`).refusals.length === 0),
    ).toEqual(can);
  });

  test("Essence fades by the hour after twice Magic, and comes back as slowly", () => {
    const mage = magician();
    act(mage, "magic.project");
    const [away] = mage.conditions;
    expect([projectionEssenceLoss(10.9 * HOUR, away), projectionEssenceLoss(13 * HOUR, away)?.level]).toEqual([
      null,
      3,
    ]);
    expect(projectionEssenceLoss(15.5 * HOUR, undefined, { level: 3, since: 13 * HOUR })).toEqual({
      level: 1,
      since: 15 * HOUR,
    });
  });

  test.each([
    [{}, 2, 0],
    [{ forced: true }, 3, 0],
    [{ forced: true }, 2, 10],
  ])("meeting a barrier of 3 with %o and %i hits against 2 fills %i Stun", async (options, hits, stun) => {
    const mage = projecting();
    const card = await act(mage, "magic.pressThrough", { ward: 3, ...options }).rolls(hits, 2);
    expect([card.outcome.pool, card.outcome.targets[0].pool, mage.counts.stun]).toEqual([8, 6, stun]);
  });
});

describe("carried into a barrier of 3", () => {
  test.each([
    [3, false, true],
    [2, true, true],
    [1, true, false],
  ])("a focus of Force 2, with %i hits against 2, goes off: %s; the barrier ends: %s", async (hits, isOff, ends) => {
    const focus = fakeItem({}, { force: 2, active: true });
    const card = await act(magician({ magicState: { foci: [focus] } }), "magic.carryThrough", { ward: 3 }).rolls(
      hits,
      2,
    );
    expect([card.outcome.pool, card.outcome.targets[0].pool]).toEqual([4, 6]);
    expect([card.report.consequences.length > 0, keys(card.report.notes).includes("Magic.barrierEnds")]).toEqual([
      isOff,
      ends,
    ]);
  });

  test("a preparation rolls twice its Potency, and is lost", async () => {
    const carrier = runner({ magicState: { preparations: [fakeItem({}, { potency: 3 })] } });
    const card = await act(carrier, "magic.carryThrough", { ward: 3 }).rolls(1, 2);
    expect([card.outcome.pool, carrier.marks]).toMatchObject([6, [{ type: "lose" }]]);
  });

  test("a spell rolls twice its caster's Magic, and ends", async () => {
    const mage = magician();
    await act(mage, castSpellAction(SPELLS.armor)).rolls(2, 4);
    const card = await act(mage, "magic.carryThrough", { ward: 3 }).rolls(1, 2);
    expect([card.outcome.pool, mage.statuses]).toEqual([10, []]);
  });
});

describe("assensing", () => {
  const implants = [
    { name: "Datajack", kind: "cyberware", grade: "standard" },
    { name: "Eyes", kind: "cyberware", grade: "alphaware" },
    { name: "Toner", kind: "bioware", grade: "standard" },
    { name: "Wires", kind: "cyberware", grade: "deltaware" },
  ];
  const shown = ({ report }) =>
    report.notes.map(asGMReads).flatMap(({ data }) => (data ? (data.what.data?.name ?? keys([data.what])) : []));
  const tiers = [
    ["Aura.hurt", "Aura.mundane"],
    ["Datajack"],
    ["Aura.below", "Eyes"],
    ["Aura.exactly", "Toner"],
    ["Aura.boxes", "Talent.technomancer", "Wires"],
  ];

  test.each([0, 1, 2, 3, 4, 5])("with %i hits shows that much, and no more", async (hits) => {
    const target = runner({
      talent: "technomancer",
      physical: 1,
      essenceLoss: { implants: 2 },
      magicState: { implants },
    });
    expect(shown(await act(projecting(), "magic.assense", { targets: [target] }).roll(hits))).toEqual(
      tiers.slice(0, hits).flat(),
    );
  });

  test("needs astral sight, and is opposed by Masking with Magic and grade", async () => {
    const targets = [magician({ initiation: 2, modifiers: [{ target: "masking", value: 1 }] })];
    expect(act(magician(), "magic.assense").refusals).toEqual(["Cannot.notAstral"]);
    const card = await act(projecting(), "magic.assense", { targets }).roll(3);
    expect([shown(card), card.answer().rating.total]).toEqual([[], 7]);
    expect(shown(await card.roll(2))).toEqual(["Aura.well", "Aura.awakened"]);
  });
});

test("a stat block's Essence and astral Defense Rating win over their formulas", () => {
  const { essence, awakening } = npc({ kind: "critter", printed: { essence: 10, astralDefense: 19 } }).character;
  expect([essence.total, awakening.astralDefense.total]).toEqual([10, 19]);
});

describe("a power", () => {
  const critter = () => npc({ kind: "critter", magic: 4, closeCombat: 4 });
  const perHit = (target, value) => ({ range: "self", modifiers: [{ target, value, perHit: true }] });

  test("of fear lasts twice its net hits in rounds, with no drain", async () => {
    const fear = spell("Fear", {
      resistedBy: ["willpower", "logic"],
      statuses: [{ id: "panicked", level: "", roundsPerHit: 2 }],
    });
    const target = runner();
    const card = await act(critter(), critterPowerAction(fear, traitTest(["magic", "willpower"]), "major"), {
      targets: [target],
    }).rolls(3, 1);
    expect([card.outcome.pool, card.due, target.conditions]).toMatchObject([
      7,
      [],
      [{ status: "panicked", rounds: 4 }],
    ]);
  });

  test("of concealment is rated by Magic, and is no burden", () => {
    const [user, friend] = [critter(), runner()];
    const hiding = spell("Concealment", {
      duration: "sustained",
      statuses: [{ id: "invisibleImproved", level: "magic", roundsPerHit: 0 }],
    });
    act(user, critterPowerAction(hiding, null, "major"), { targets: [friend] });
    expect([friend.conditions, act(user, "skill.closeCombat").answer().rating.total]).toMatchObject([
      [{ level: 4 }],
      7,
    ]);
  });

  test("of engulfing has rating 2M + 1 and DV M + 2, which goes on each round", async () => {
    const none = { times: 0, plus: 0 };
    const engulf = {
      ...{ id: "engulf", name: "Engulf", kind: "melee", damage: { times: 1, plus: 2, type: "stun" } },
      ratings: { close: { times: 2, plus: 1 }, near: none, medium: none, far: none, extreme: none },
      statuses: [
        { id: "immobilized", level: "" },
        { id: "engulfed", level: "damage" },
      ],
    };
    const target = runner();
    const card = await act(critter(), powerAttackAction(engulf, 4), { targets: [target] }).rolls(1, 1, 3);
    expect([card.figure("attackRating.target0").total, boxes(target)]).toEqual([9, [0, 3]]);
    expect(target.conditions).toMatchObject([
      { status: "immobilized" },
      { status: "engulfed", level: 6, track: "stun" },
    ]);
  });

  test.each([
    [["engulfed", "immobilized"], 3, [7, 10], []],
    [["immobilized"], 3, [8, 7], []],
    [["immobilized"], 1, [8, 7], ["immobilized"]],
  ])("that leaves someone %j, fought with %i hits against 2, has the pools %j", async (statuses, hits, pools, left) => {
    const captive = runner({ strength: 5, athletics: 2, statuses });
    const targets = [npc({ kind: "critter", magic: 4, body: 6 })];
    const card = await act(captive, "magic.escape", { targets }).rolls(hits, 2);
    expect([[card.outcome.pool, card.outcome.targets[0].pool], captive.statuses]).toEqual([pools, left]);
  });

  test("of regeneration heals Body and the hits of Magic + Body", async () => {
    const modifiers = [{ target: "regeneration", value: 1 }];
    const vampire = npc({ kind: "critter", magic: 4, physical: 8, modifiers });
    const card = await act(vampire, "magic.regenerate").roll(2);
    expect([card.outcome.pool, boxes(vampire)]).toEqual([7, [3, 0]]);
    expect(act(runner({ physical: 2 }), "magic.regenerate").refusals).toEqual(["Cannot.shift"]);
  });

  test.each([
    [0.9, 4],
    [1.1, 3],
  ])("of an adept of Magic 2, who has lost %f Essence, leaves Reaction %i", (implants, reaction) => {
    const modifiers = [{ target: "attribute.reaction", value: 1, needs: "awakened" }];
    const adept = runner({ talent: "adept", magic: 2, essenceLoss: { implants }, modifiers });
    expect(adept.character.attributes.reaction.value).toBe(reaction);
  });

  test("of an adept boosts for a while, and leaves its drain for later", async () => {
    const adept = runner({ talent: "adept", magic: 4, body: 5 });
    const timed = act(
      adept,
      adeptBoostAction(spell("Adrenaline", perHit("initiative", 2)), { level: 2, isRolled: false }, "minor"),
    );
    expect([adept.character.initiative.base.total, adept.conditions[0].rounds, timed.due]).toEqual([10, 4, []]);
    const rolled = await act(
      adept,
      adeptBoostAction(spell("Boost", perHit("attribute.agility", 1)), { level: 2, isRolled: true }, "major"),
    ).roll(3);
    expect([
      rolled.outcome.pool,
      adept.character.attributes.agility.value,
      adept.character.awakening.powerPoints.max,
    ]).toEqual([6, 6, 4]);
  });
});
