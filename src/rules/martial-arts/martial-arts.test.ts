import { describe, expect, test } from "vitest";
import { valueOrInitial } from "../items/field-values";
import { group } from "../items/fields";
import { itemTypes } from "../items/item-types";
import { declareCard, runner } from "../testing";

const entry = (name, prices, more) => ({
  id: name.toLowerCase(),
  name,
  categories: [],
  signature: "",
  cargo: (system) => ({ name, system }),
  ...prices,
  ...more,
});
const style = (name, more) => entry(name, { karma: 7, tuition: 2500 }, more);
const technique = (name, more) => entry(name, { karma: 5, tuition: 1500 }, more);

const BOXING = style("Boxing", { categories: ["striking"], signature: "jab " });
const compendiums = {
  martialArts: {
    martialArt: [BOXING],
    technique: [
      technique("Hook", { categories: ["striking"] }),
      technique("Throw", { categories: ["grappling"] }),
      technique("Footwork"),
      technique("Jab", { categories: ["weapon"] }),
    ],
  },
};

function learn(type, id, { styles = [], ...given } = {}) {
  const actor = Object.assign(runner({ karma: 20, nuyen: 5000, ...given }), {
    asParty: () => ({ martialArts: () => styles }),
  });
  const card = declareCard(actor, `advance.${type}`, { compendiums, [type]: id });
  const gained = card.declaration.costs.flatMap(({ cargo }) => cargo ?? []);
  return { karma: actor.counts.karma, nuyen: actor.counts.nuyen, gained, refusals: card.refusals };
}

describe("learning", () => {
  test("a style costs 7 Karma and 2,500¥, and brings its signature technique", () => {
    expect(learn("martialArt", "boxing")).toMatchObject({
      karma: 13,
      nuyen: 2500,
      gained: [{ name: "Boxing" }, { name: "Jab" }],
      refusals: [],
    });
  });

  test.each(["hook", "footwork"])("%s costs 5 Karma and 1,500¥, and is learned in the style that teaches it", (id) => {
    expect(learn("technique", id, { styles: [BOXING] })).toMatchObject({
      karma: 15,
      nuyen: 3500,
      gained: [{ system: { style: "boxing" } }],
      refusals: [],
    });
  });

  test("a style with no category, as an import leaves it, teaches any technique", () => {
    expect(learn("technique", "throw", { styles: [style("Imported")] })).toMatchObject({ karma: 15, refusals: [] });
  });

  test("a signature technique is free, whatever its category", () => {
    expect(learn("technique", "jab", { styles: [BOXING] })).toMatchObject({ karma: 20, nuyen: 5000, refusals: [] });
  });

  test.each([
    ["technique", "throw", { styles: [BOXING] }, "MartialArts.untaught"],
    ["technique", "footwork", {}, "MartialArts.untaught"],
    ["martialArt", "boxing", { karma: 6 }, "Cannot.karma"],
    ["martialArt", "boxing", { nuyen: 2499 }, "Refusal.nuyen"],
    ["martialArt", "boxing", { learned: [{ type: "martialArt", key: "", name: "boxing" }] }, "Cannot.known"],
  ])("the %s %s is refused with %j", (type, id, given, refusal) => {
    expect(learn(type, id, given).refusals).toEqual([refusal]);
  });
});

describe("a technique's modifiers", () => {
  const BOOST = "item.haymaker";

  /** Close Combat 4 and Agility 3, with a technique that gives +2 dice and +1 damage. */
  function fighter(edgeAction, given) {
    const { fields, modifiers } = itemTypes.get("technique");
    const listed = [
      ["dice", 2],
      ["damage", 1],
    ].map(([target, value]) => ({
      id: target,
      label: "Haymaker",
      target,
      value,
      on: edgeAction ? "" : "attack.unarmed",
    }));
    const system = valueOrInitial(group(fields), { edgeAction });
    return runner({ closeCombat: 4, modifiers: modifiers(listed, system, { id: BOOST, name: "Haymaker" }), ...given });
  }
  const punch = (actor, options) => declareCard(actor, "attack.unarmed", { targets: [runner()], ...options });
  const figuresOf = (card) => [card.answer().rating.total, card.declaration.facts.damage.value.total];
  const UNARMED = { cost: 2, on: "unarmed" };

  test("always count if it is no Edge action", () => {
    expect(figuresOf(punch(fighter()))).toEqual([7 + 2, 2 + 1]);
  });

  test("count only when its Edge action is bought, which is paid for and undone with the card", async () => {
    const actor = fighter(UNARMED);
    const plain = punch(actor);
    expect(figuresOf(plain)).toEqual([7, 2]);
    expect(plain.answer().offers()).toContainEqual(
      expect.objectContaining({ boost: BOOST, label: "Haymaker", cost: 2 }),
    );

    const card = punch(actor, { boost: BOOST });
    expect(figuresOf(card)).toEqual([7 + 2, 2 + 1]);
    await card.roll(3);
    expect(actor.counts.edge).toBe(1);
    card.undo();
    expect(actor.counts.edge).toBe(3);
  });

  test("its Edge action is refused on another roll, to another character, and without the Edge", () => {
    expect(() => declareCard(fighter(UNARMED), "skill.con", { boost: BOOST }).answer().refusals).toThrow(/notBefore/);
    expect(() => punch(runner(), { boost: BOOST }).answer()).toThrow(/Invalid.boost/);
    expect(punch(fighter(UNARMED, { points: 1 }), { boost: BOOST }).answer().refusals).toMatchObject([
      { key: "SR6.Refusal.edge" },
    ]);
  });

  test("a defender buys one for their own roll", async () => {
    const defender = fighter({ cost: 1, on: "defense" });
    const card = await punch(runner({ closeCombat: 4 }), { targets: [defender] }).roll(3);
    expect([card.answer().rating.total, card.answer({ boost: BOOST }).rating.total]).toEqual([6, 6 + 2]);
  });

  test("under Reserves its Edge action takes points of the reserve, which the attempt cannot spend again", async () => {
    const actor = fighter(UNARMED, { body: 4, agility: 4, reaction: 4, strength: 4 });
    const held = actor.character.reserves.combat.value;
    const card = punch(actor, { boost: BOOST, ruleset: "reserves" });
    expect(card.declaration.facts.damage.value.total).toBe(2 + 1);
    expect(card.answer({ reserve: held - 1 }).refusals[0]).toMatchObject({
      key: "SR6.Limit.empty",
      data: { held: held - 2 },
    });
    await card.roll();
    expect(actor.character.reserves.combat.value).toBe(held - 2);
  });
});
