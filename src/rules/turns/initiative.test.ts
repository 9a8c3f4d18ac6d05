import { expect, test } from "vitest";
import { runner } from "../testing";
import { initiativeBase, initiativeDice, initiativeScoreOf, isInitiativeHalved, tieBreakersOf } from "./initiative";
import { compareRanks } from "./turn-order";

const wired = (...bonuses) => bonuses.map((value) => ({ target: "initiativeDice", value }));

test.each([
  ["summary", 0, 0, 21],
  ["summary", 3, 0, 20],
  ["book", 3, 0, 21],
  ["summary", 0, 3, 24],
])("by the %s, 9 + 4 2 6 with %i boxes and %i bought is %i", (liveInitiative, physical, bought, score) => {
  const { character } = runner({ reaction: 5, intuition: 4, physical });
  expect(
    initiativeScoreOf({
      base: initiativeBase(character, bought, { wounds: liveInitiative === "summary" }),
      dice: [4, 2, 6],
    }),
  ).toBe(score);
});

test.each([
  [[], 2],
  [[2], 4],
  [[1, 2], 4],
  [[9], 6],
])("bonus dice of %j give 1 major and %i minor actions", (bonuses, minor) => {
  expect(runner({ modifiers: wired(...bonuses) }).character.actions).toEqual({ major: 1, minor });
});

test.each([
  ["summary", 3],
  ["book", 1],
])("by the %s, two dice gained after the roll leave %i", (liveInitiative, dice) => {
  expect(
    initiativeDice(
      runner({ modifiers: wired(2) }).character,
      { base: 6, dice: [4] },
      { newDice: liveInitiative === "summary" },
    ),
  ).toBe(dice);
});

test.each([
  [{ edge: 4, reaction: 1 }, -1],
  [{ reaction: 2, intuition: 6 }, 1],
  [{ intuition: 4 }, -1],
  [{}, 0],
])("a tie between %o and all 3s sorts as %i", (stats, order) => {
  const [one, other] = [runner(stats), runner()].map(({ character }) => ({
    score: 9,
    ties: tieBreakersOf(character),
    lot: "",
  }));
  expect(Math.sign(compareRanks(one, other))).toBe(order);
});

test.each([
  [4, 5],
  [5, 6],
])("Combat Paralysis halves 6 + %i to %i", (face, score) => {
  const { character } = runner({ modifiers: [{ target: "halfInitiative", value: 1 }] });
  expect(initiativeScoreOf({ base: 6, dice: [face], halved: isInitiativeHalved(character) })).toBe(score);
});
