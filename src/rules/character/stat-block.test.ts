import { expect, test } from "vitest";
import { declareCard, npc } from "../testing";
import { moraleOf } from "./stat-block";

test.each([
  [{ body: 4, willpower: 3 }, [10, 0, 0]],
  [{ body: 2, willpower: 5 }, [11, 0, 0]],
  [{ kind: "lieutenant", professionalRating: 3 }, [13, 0, 0]],
  [{ printed: { physical: 12 } }, [12, 0, 0]],
  [{ kind: "critter", twoMonitors: true, body: 6 }, [11, 10, 12]],
])("%o has monitors and overflow of %j", (stats, boxes) => {
  const { monitors, overflow } = npc(stats).character;
  expect([monitors.physical.max, monitors.stun.max, overflow.max]).toEqual(boxes);
});

test.each([
  [{ physical: 2, stun: 2 }, -2, null],
  [{ kind: "critter", physical: 4 }, -1, null],
  [{ physical: 30 }, -5, "unconscious"],
])("%o is at %i dice and %s", (stats, total, collapse) => {
  expect(npc(stats).character).toMatchObject({ woundModifier: { total }, collapse });
});

test.each([
  ["dwarf", [4, 3, 3, 3]],
  ["elf", [3, 4, 3, 4]],
  ["ork", [4, 3, 4, 3]],
  ["troll", [5, 3, 4, 3]],
])("a grunt who is a %s has Body, Agility, Strength and Charisma of %j", (metatype, values) => {
  const { attributes } = npc({ metatype }).character;
  expect(["body", "agility", "strength", "charisma"].map((id) => attributes[id].value)).toEqual(values);
});

test("printed figures win, and still follow changes", () => {
  const printed = { defenseRating: 8, initiative: 10, initiativeDice: 2 };
  expect(npc({ printed, metatype: "ork", statuses: ["dazed"] }).character).toMatchObject({
    defenseRating: { total: 9 },
    initiative: { base: { total: 6 }, dice: { total: 2 } },
    actions: { minor: 3 },
  });
});

test("a team's Edge returns to its Professional Rating, and five look around with 2 more dice", () => {
  const [grunt, ...group] = Array.from({ length: 5 }, () => npc({ professionalRating: 5, points: 0, perception: 2 }));
  declareCard(grunt, "edge.refresh");
  expect([grunt.counts.edge, declareCard(grunt, "skill.perception", { group }).answer().rating.total]).toEqual([5, 7]);
});

test.each([
  [0, 0, "holds"],
  [0, 1, "runs"],
  [1, 2, "holds"],
  [4, 3, "retreats"],
  [5, 4, "holds"],
  [7, 5, "withdraws"],
  [8, 7, "holds"],
])("a team of 8 at Professional Rating %i that has lost %i %s", (rating, lost, morale) => {
  expect(moraleOf(rating, lost, 8)).toBe(morale);
});
