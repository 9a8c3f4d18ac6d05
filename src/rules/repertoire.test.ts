import { expect, test } from "vitest";
import { TABLE } from "./exchange/action";
import { REPERTOIRE } from "./game";
import { SPELLS } from "./magic/testing";
import { LISTINGS } from "./repertoire";

const headOf = ({ id, label, group, test, isFor }) => ({ id, label, group, test, isFor: String(isFor) });

test("start-up lists each of the engine's actions that an actor takes, as it is and in its order", () => {
  const actions = REPERTOIRE.common.filter(({ group }) => group !== TABLE);
  expect(LISTINGS.common.map(headOf)).toEqual(actions.map(headOf));
});

test.each([
  ["casting", SPELLS.fireball],
  ["preparing", SPELLS.fireball, true],
  ["triggering", { id: "vial", name: "Vial", potency: 2, magic: 5 }, SPELLS.fireball, { amp: 0, widen: 0 }],
  ["performing", { id: "ward", name: "Ward", keywords: ["anchored"], carries: "" }],
  ["usingFocus", { id: "ring", name: "Ring", force: 2, karma: 3, bonded: false }],
  ["usingFocus", { id: "ring", name: "Ring", force: 2, karma: 3, bonded: true }],
  ["adeptBoost", SPELLS.fireball, { level: 2, isRolled: true }, "minor"],
  ["critterPower", SPELLS.fireball, null, "major"],
  ["loading", { id: "edit", name: "Edit" }, { active: true, crashed: false }],
  ["threading", { id: "spike", name: "Spike", skill: "electronics", against: [] }],
])("and an item's, for %s", (use, ...given) => {
  expect(headOf(LISTINGS[use](...given))).toEqual(headOf(REPERTOIRE[use](...given)));
});
