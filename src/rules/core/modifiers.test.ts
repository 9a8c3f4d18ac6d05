import { expect, test } from "vitest";
import { declareCard, runner } from "../testing";

test("only the best suit counts, with a helmet and implants on top", () => {
  const modifiers = [
    { value: 3, group: "suit" },
    { value: 4, group: "suit" },
    { value: 4, group: "suit" },
    { value: 6, group: "suit", inactive: "Not worn" },
    { value: 1, group: "helmet" },
    { value: 2 },
  ].map((modifier) => ({ target: "defenseRating", ...modifier }));
  const { total, parts } = runner({ modifiers }).character.defenseRating;
  expect(total).toBe(3 + 4 + 1 + 2);
  expect(parts.filter(({ ignored }) => ignored).map(({ value }) => value)).toEqual([3, 4, 6]);
});

test("an inactive bonus does not use up the cap on augmentation", () => {
  const modifiers = [{ value: 4, inactive: "Off" }, { value: 3 }].map((one) => ({ target: "attribute.body", ...one }));
  expect(runner({ modifiers }).character.attributes.body.value).toBe(6);
});

test.each([
  [{ value: -2 }, undefined, 7, []],
  [{ value: 6 }, undefined, 15, []],
  [{ value: 0.5 }, undefined, 10, []],
  [{ on: "skill.influence" }, undefined, 11, []],
  [{ on: "attribute.charisma" }, undefined, 11, []],
  [{ on: "skill.con" }, undefined, 9, []],
  [{ unless: "skill.influence" }, undefined, 9, []],
  [{ situation: "In person" }, undefined, 9, [false]],
  [{ situation: "In person" }, true, 11, [true]],
  [{ situation: "In person", assumed: true }, undefined, 11, [true]],
  [{ situation: "In person", assumed: true }, false, 9, [false]],
  [{ situation: "In person", inactive: "Off" }, true, 9, []],
])("Influence 9 with %o, ticked %s, is %i dice", (modifier, ticked, dice, boxes) => {
  const face = runner({ charisma: 5, influence: 4, modifiers: [{ target: "dice", value: 2, ...modifier }] });
  const { rating, ticks } = declareCard(face, "skill.influence").answer({ ticks: { modifier0: ticked } });
  expect([rating.total, ticks.map(({ checked }) => checked)]).toEqual([dice, boxes]);
});

test("two sources of a wild die give one", async () => {
  const actor = runner({ modifiers: Array(2).fill({ target: "wildDie", value: 1 }) });
  expect((await declareCard(actor, "test.memory").roll("2 2 2 2 2 2 5")).outcome.hits).toBe(3);
});
