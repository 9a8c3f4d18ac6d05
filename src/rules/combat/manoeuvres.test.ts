import { expect, test } from "vitest";
import { actionsTakenIn } from "../actions/action-economy";
import { actionsLeftFor, declareCard, grenade, keys, runner, weapon } from "../testing";
import { reloadAction } from "./ammunition";

test("aim builds up to Willpower, and goes with the next shot", async () => {
  const actor = runner({ firearms: 3, willpower: 2 });
  for (const round of [1, 2, 3]) declareCard(actor, "combat.takeAim", { inCombat: true, round });
  const card = await declareCard(actor, weapon()).roll(1);
  expect([card.outcome.pool, actor.statuses]).toEqual([8, []]);
});

test.each([
  ["takeCover", [{ status: "cover", level: 4 }], { level: 1 }, [{ status: "cover", level: 1 }], { major: 1, minor: 1 }],
  ["dropProne", [], {}, [{ status: "prone" }], { major: 1, minor: 1 }],
  ["standUp", ["prone", "hitTheDirt"], {}, [], { major: 1, minor: 1 }],
  ["fullDefense", [], {}, [{ status: "fullDefense", level: 3, rounds: 1 }], { major: 0, minor: 2 }],
  ["move", [], {}, [], { major: 1, minor: 1 }],
  ["readyWeapon", [], {}, [], { major: 0, minor: 2 }],
])("%s changes the statuses, and costs its action", (id, statuses, options, conditions, left) => {
  const actor = runner({ statuses });
  declareCard(actor, `combat.${id}`, { inCombat: true, ...options });
  expect([actor.conditions, actionsLeftFor(actor)]).toMatchObject([conditions, left]);
});

test("a sprint is 15 m, and 1 for each hit", async () => {
  const card = await declareCard(runner(), "combat.sprint").roll(2);
  expect(card.report.verdicts[0].label.data).toEqual({ metres: 17 });
});

test.each([
  [1, ["burning"]],
  [2, []],
])("beating out flames with %i hits leaves %j", async (hits, statuses) => {
  const actor = runner({ statuses: ["burning"] });
  await declareCard(actor, "combat.extinguish").roll(hits);
  expect(actor.statuses).toEqual(statuses);
});

test.each([
  ["standUp", [], "Refusal.notProne"],
  ["extinguish", [], "Refusal.notBurning"],
  ["move", ["immobilized"], "Refusal.cannotMove"],
  ["sprint", ["zapped"], "Refusal.cannotMove"],
])("%s by someone %j meets %s", (id, statuses, refusal) => {
  expect(declareCard(runner({ statuses }), `combat.${id}`).refusals).toEqual([refusal]);
});

test.each([
  ["move", "move", ["Detail.onceARound"]],
  ["sprint", "sprint", ["Detail.onceARound", "Detail.noActions"]],
  ["takeAim", "takeAim", ["Detail.onceARound"]],
  ["move", "sprint", ["Detail.excluded"]],
  ["sprint", "move", ["Detail.excluded"]],
  ["move", "takeAim", []],
])("%s and then %s warns of %j, and goes ahead", async (first, second, warnings) => {
  const actor = runner();
  const card = declareCard(actor, `combat.${first}`, { inCombat: true });
  if (card.due.length > 0) await card.roll(0);
  const warned = (round) => {
    const { declaration, refusals } = declareCard(actor, `combat.${second}`, { inCombat: true, round });
    return [...keys(declaration.details).filter((key) => key.startsWith("Detail.")), ...refusals];
  };
  expect([warned(1), warned(2)]).toEqual([warnings, []]);
});

test("an action that is undone was not taken", () => {
  const actor = runner();
  const card = declareCard(actor, "combat.move", { inCombat: true });
  expect(actionsTakenIn(actor.filed.rounds, "fight-1")).toEqual(["combat.move"]);
  card.undo();
  expect(actionsTakenIn(actor.filed.rounds, "fight-1")).toEqual([]);
});

test("Intercept takes the major and a minor, which can be a sixth that the turn would lose", async () => {
  const actor = runner({ modifiers: [{ target: "initiativeDice", value: 4 }] });
  await declareCard(actor, "attack.unarmed", { inCombat: true, intercept: true }).roll(1);
  expect([actionsLeftFor(actor, 1, false), actionsLeftFor(actor)]).toEqual([
    { major: 0, minor: 5 },
    { major: 0, minor: 5 },
  ]);
});

test.each([
  ["a pistol", weapon()],
  ["a throwing star", weapon({ kind: "thrown", category: "thrown" })],
  ["a grenade", grenade()],
])("Quick Draw of %s takes a minor beside the attack", async (_, attack) => {
  const actor = runner();
  await declareCard(actor, attack, { inCombat: true, quickDraw: true }).roll(1);
  expect(actionsLeftFor(actor)).toEqual({ major: 0, minor: 1 });
});

test("a rifle can neither intercept nor be drawn quickly", () => {
  const { options } = weapon({ category: "assaultRifle" });
  expect(["calledShot", "intercept", "quickDraw"].filter((name) => options?.[name])).toEqual(["calledShot"]);
});

test.each([
  [false, { major: 0, minor: 2 }],
  [true, { major: 1, minor: 1 }],
])("reloading, with a linked smartgun %s, leaves %o", (smartgun, left) => {
  const [actor, gun] = [runner(), weapon({ ammo: 0 })];
  declareCard(actor, reloadAction(gun.stats, null), { inCombat: true, smartgun });
  expect([gun.counts.ammo, actionsLeftFor(actor)]).toEqual([6, left]);
});

test.each([
  ["clip", ["smartgun"]],
  ["cylinder", []],
])("reloading a %s offers %j", (feed, names) => {
  const { stats } = weapon();
  const { options = {} } = reloadAction({ ...stats, ammo: { ...stats.ammo, feed } }, null);
  expect(Object.keys(options).filter((name) => options[name])).toEqual(names);
});
