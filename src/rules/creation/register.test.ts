import * as v from "valibot";
import { afterAll, beforeAll, expect, test } from "vitest";
import { derive } from "../character/character";
import { budgetsOf, karmaSpent } from "./budgets";
import { Draft, draftSystemData } from "./draft";
import { ofType } from "./draft-items";
import { registerCreationType, REGISTERED_CREATION_TYPES } from "./register";
import { creationSteps } from "./steps";
import { blockingIssuesOf } from "./validation";

function build(...types) {
  const draft = v.parse(Draft, {});
  const picks = types.map((type, index) => ({
    id: `p${index}`,
    name: type,
    type,
    likeness: type,
    system: { karma: 4 },
  }));
  const monitors = { physical: { damage: 0 }, stun: { damage: 0 } };
  const stats = { ...draftSystemData(draft, picks), monitors, edge: { value: 0 } };
  return { draft, picks, character: { ...stats, ...derive(stats, []) } };
}

beforeAll(() => {
  registerCreationType("stunt", { step: "stunt", follows: "skills", karma: () => 7 });
  registerCreationType("trick", {
    step: "stunt",
    karma: ({ system }) => system.karma,
    issues: (_, { picks }) => (ofType(picks, "stunt").length > 0 ? [] : ["No stunt"]),
  });
});
afterAll(() => ["stunt", "trick"].forEach((type) => REGISTERED_CREATION_TYPES.delete(type)));

test("a registered type gets its own step, after the one that it follows", () => {
  expect(creationSteps().join()).toMatch(/attributes,skills,(\w+,)*stunt,qualities/);
});

test("its price comes out of the Karma, under the type's name", () => {
  const made = build("stunt", "trick", "trick");
  expect(budgetsOf(made).karma).toEqual({ has: 50, spent: 15 });
  expect(karmaSpent(made).parts).toMatchObject([
    { label: { key: "TYPES.Item.stunt" }, value: 7 },
    { label: { key: "TYPES.Item.trick" }, value: 8 },
  ]);
});

test("its issue blocks the character at the item's row, until it is waived", () => {
  expect(blockingIssuesOf(build("stunt", "trick"))).toEqual([]);
  const made = build("trick");
  const issues = blockingIssuesOf(made);
  expect(issues).toMatchObject([{ step: "stunt", field: "p0", text: "No stunt" }]);
  expect(blockingIssuesOf({ ...made, draft: { ...made.draft, waived: [issues[0].id] } })).toEqual([]);
});
