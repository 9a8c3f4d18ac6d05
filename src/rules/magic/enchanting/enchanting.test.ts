import { describe, expect, test } from "vitest";
import { declareCard as declare, fakeItem, runner, stock } from "../../testing";
import { allMagicVariants, boxes, drainOf, MAGIC_VARIANT_VALUES, magician, SPELLS } from "../testing";
import { prepareAction, triggerPreparationAction } from "./alchemy";
import { focusAction } from "./foci";
import { potencyAt } from "./preparation";

const HOUR = 3600;
const entry = (id, more) => ({ id, name: id, cargo: (system) => ({ name: id, system }), ...more });
const compendiums = {
  foci: [entry("spellcasting", { kind: "spell", karma: 2 })],
  metamagics: [entry("centering"), entry("masking"), entry("powerPoint", { adeptsOnly: true })],
};
const cargoOf = ({ report }) => report.consequences.find(({ cargo }) => cargo)?.cargo.system;
const preparation = (given) =>
  fakeItem({}, { potency: 3, magic: 5, drainValue: 7, fixation: 0, disjoined: 0, ...given });
const focus = (given) => fakeItem({}, { kind: "spell", force: 3, karma: 2, bonded: true, active: true, ...given });
const artificer = (magicState = {}) =>
  magician({
    karma: 5,
    magicState: {
      lodge: 3,
      formulas: [{ kind: "spell", force: 3 }],
      reagents: [stock(6, { tradition: "" })],
      ...magicState,
    },
  });

describe.each(MAGIC_VARIANT_VALUES)("by the %s", (reading) => {
  const act = (who, what, options) =>
    declare(who, what, { readings: allMagicVariants(reading), compendiums, ...options });

  test("a contact Fireball takes 7 hours and drain 7; 5 hits against 2 give Potency 3, which casts with 8 dice", async () => {
    const card = await act(magician(), prepareAction(SPELLS.fireball, true), { trigger: "contact" }).rolls(5, 2, 6);
    expect([card.outcome.targets[0].pool, drainOf(card)]).toEqual([7, 7]);
    expect(cargoOf(card)).toMatchObject({ potency: 3, magic: 5, made: 7 * HOUR });
    expect([5.9, 6, 9.9, 10, 11.9, 12].map((hours) => potencyAt(3, hours * HOUR, false))).toEqual([3, 2, 2, 1, 1, 0]);

    const [user, target] = [runner({ stun: 6 }), runner()];
    const used = await act(user, triggerPreparationAction(preparation(), SPELLS.fireball, { amp: 0, widen: 0 }), {
      targets: [target],
    }).rolls(2, 1, 0);
    expect([used.outcome.pool, used.due, boxes(target), user.marks]).toMatchObject([8, [], [4, 0], [{ type: "lose" }]]);
  });

  test("a formula of Force 3 on natural wood is opposed by 6 dice; 5 hits against 2 give Force 3 for 3 Karma", async () => {
    const mage = artificer();
    const card = await act(mage, "magic.artifice", { force: 3 }).rolls(5, 2, 6);
    const drain = { summary: 13, book: 7 }[reading];
    expect([card.outcome.targets[0].pool, mage.counts.karma, drainOf(card), boxes(mage)]).toEqual([
      6,
      2,
      drain,
      [0, drain - 6],
    ]);
    expect(cargoOf(card)).toMatchObject({ rating: 3, bonded: reading === "summary" });
  });

  test("initiating from grade 1 to 2 costs 12 Karma, teaches a metamagic, and makes Magic's maximum 8", () => {
    const mage = magician({ initiation: 1, karma: 12, magicState: { metamagics: ["centering"] } });
    const card = act(mage, "magic.initiate");
    expect([mage.counts.karma, mage.character.attributes.magic.maximum, mage.marks]).toEqual([
      0,
      8,
      [{ type: "gain", name: "masking" }],
    ]);
    card.undo();
    expect([mage.counts.karma, mage.character.awakening.grade]).toEqual([12, 1]);
  });
});

const act = (who, what, options) => declare(who, what, { compendiums, ...options });

test("a grade cannot pass Magic, and only an adept learns an adept's metamagic", () => {
  expect(act(magician({ initiation: 5, karma: 15 }), "magic.initiate").refusals).toEqual([
    "Cannot.grade",
    "Cannot.karma",
  ]);
  expect(() => act(magician(), "magic.initiate", { choice: "powerPoint" })).toThrow("Invalid.value");
});

describe("a preparation", () => {
  test("has its drain eased by reagents, to no less than 2, but is opposed in full", async () => {
    const mage = magician({ magicState: { reagents: [stock(9, { tradition: "" })] } });
    const card = await act(mage, prepareAction(SPELLS.manabolt, true), { trigger: "timer", amp: 1, reagents: 9 }).rolls(
      2,
      2,
    );
    expect([card.outcome.targets[0].pool, drainOf(card), cargoOf(card)]).toEqual([8, 2, undefined]);
  });

  test("must be learned apart, but by one who cannot cast; and heals only on command", () => {
    const makers = [magician(), magician({ talent: "aspected", aspect: "enchanting" })];
    expect(makers.map((maker) => act(maker, prepareAction(SPELLS.heal, false)).refusals)).toEqual([
      ["Cannot.alchemical"],
      [],
    ]);
    expect(() => act(magician(), prepareAction(SPELLS.heal, true), { trigger: "contact" })).toThrow("Invalid.value");
  });

  test("that is fixed loses a point a day", async () => {
    const mage = magician({ karma: 5, initiation: 1, modifiers: [{ target: "fixation", value: 1 }] });
    const card = await act(mage, prepareAction(SPELLS.armor, true), { karma: 4 }).rolls(4, 1, 0);
    expect([cargoOf(card).fixation, mage.counts.karma, potencyAt(3, 47 * HOUR, true)]).toEqual([3, 2, 2]);
  });

  test("of a sustained spell holds for Potency in minutes, and burdens nobody", async () => {
    const user = runner();
    await act(user, triggerPreparationAction(preparation(), SPELLS.armor, { amp: 0, widen: 0 })).roll(2);
    expect(user.conditions).toMatchObject([{ status: "enspelled", seconds: 180 }]);
  });

  test.each([
    [3, [{ type: "set", path: "disjoined", value: 2 }], []],
    [4, [], ["lose"]],
  ])("of Potency 3 is disjoined by %i hits against 1, for the drain of its making", async (hits, marks, lost) => {
    const made = preparation({ fixation: 1 });
    const bearer = runner({ magicState: { preparations: [made] } });
    const card = await act(magician(), "magic.disjoin", { targets: [bearer] }).rolls(hits, 1);
    expect([card.outcome.targets[0].pool, drainOf(card), made.marks, bearer.marks.map(({ type }) => type)]).toEqual([
      9,
      7,
      marks,
      lost,
    ]);
  });
});

describe("a focus", () => {
  test.each([
    [{ lodge: 2 }, ["Cannot.lodge"]],
    [{ formulas: [{ kind: "power", force: 3 }] }, ["Cannot.formula"]],
    [{ reagents: [] }, ["Cannot.reagents"]],
  ])("cannot be made with %j", (magicState, refusals) => {
    expect(act(artificer(magicState), "magic.artifice", { force: 3 }).refusals).toEqual(refusals);
  });

  test.each([
    ["fails", 1, 2, [], 5],
    ["ties", 2, 2, [], 7],
    ["succeeds with a glitch", "5 5 1 1 1 1 1 1 2 2", 0, ["resist-drain-actor"], 0],
  ])("whose making %s lets its drain be resisted only after a success", async (_how, own, opposing, due, stun) => {
    const mage = artificer();
    const card = await act(mage, "magic.artifice", { force: 3 }).rolls(own, opposing);
    expect([card.due, mage.counts.stun, mage.character.essence.total]).toEqual([due, stun, 6]);
  });

  test("made with a critical glitch drains unresisted, and costs 1 Essence", async () => {
    const mage = artificer();
    const card = await act(mage, "magic.artifice", { force: 3 }).rolls("1 1 1 1 1 1 2 2 2 2", 0);
    expect([card.due, boxes(mage), mage.character.essence.total]).toEqual([[], [0, 3], 5]);
  });

  test.each([
    [{}, [], [], 4],
    [{ magic: 1 }, [1], ["Cannot.foci"], 10],
    [{ magic: 2 }, [8], ["Cannot.focusForce"], 10],
    [{ talent: "mundane", magic: 0 }, [], ["Cannot.mundane"], 10],
  ])("of Force 3 is bonded by %o, beside Forces of %j, against %j", (stats, forces, refusals, karma) => {
    const mage = magician({ karma: 10, ...stats, magicState: { foci: forces.map((force) => focus({ force })) } });
    expect([act(mage, focusAction(focus({ bonded: false }))).refusals, mage.counts.karma]).toEqual([refusals, karma]);
  });

  test.each([
    [3, false, 3, [0, 2], "set"],
    [6, true, 11, [2, 0], "lose"],
  ])(
    "of Force %i, with destroy %s, is opposed by %i dice, whose 2 hits drain %j",
    async (force, destroy, pool, drained, change) => {
      const [mage, held] = [magician(), focus({ force })];
      const owner = magician({ magicState: { foci: [held] } });
      const card = await act(mage, "magic.disenchant", { targets: [owner], destroy }).rolls(3, 2, 0);
      expect([
        card.outcome.targets[0].pool,
        boxes(mage),
        [...held.marks, ...owner.marks].map(({ type }) => type),
      ]).toEqual([pool, drained, [change]]);
    },
  );
});

test.each([
  [false, 3],
  [true, 2],
])("gathering with 5 hits, on land that is barren %s, brings 1 dram to %i", async (barren, drams) => {
  const reagents = stock(1, { tradition: "hermetic" });
  await act(magician({ magicState: { reagents: [reagents] } }), "magic.gather", { barren }).roll(5);
  expect(reagents.counts.quantity).toBe(drams);
});

test("a temporary lodge takes its Force in drams and hours, and stands until the next twilight", () => {
  const reagents = stock(5, { tradition: "" });
  const mage = magician({ magicState: { reagents: [reagents] } });
  act(mage, "magic.lodge", { force: 3, now: 4 * HOUR });
  expect([reagents.counts.quantity, mage.conditions]).toMatchObject([2, [{ level: 3, seconds: 14 * HOUR }]]);
});
