import { expect, test } from "vitest";
import { declareCard, keys, npc, runner, weapon } from "../testing";

const shot = (target) => declareCard(runner({ firearms: 6 }), weapon(), { targets: [target] });
const fallingOn = ({ report }, { uuid }) => report.consequences.filter((one) => one.uuid === uuid);

test.each([
  ["defense", [4], [0]],
  ["resistance", [4, 0], []],
])("nothing befalls a target who is deleted before their %s", async (_roll, before, after) => {
  const guard = npc({ professionalRating: 1 });
  const card = await shot(guard).rolls(...before);
  await card.add({ type: "gone", party: "target0" }).rolls(...after);
  expect([card.due, card.report.injuries, fallingOn(card, guard), keys(card.report.notes)]).toEqual([
    [],
    [],
    [],
    ["Note.gone"],
  ]);
});

test("a wound from before they were deleted stays on the card, and their nerve is not tested", async () => {
  const guard = npc({ professionalRating: 1 });
  const card = await shot(guard).rolls(2, 0, 0);
  expect(card.due).toHaveLength(1);
  card.add({ type: "gone", party: "target0" });
  expect([card.due, guard.counts.physical]).toEqual([[], 4 + 2]);
});

test("the shot of an attacker who is deleted still lands", async () => {
  const victim = runner();
  const card = await shot(victim).rolls(2);
  await card.add({ type: "gone", party: "actor" }).rolls(0, 0);
  expect(victim.counts.physical).toBe(4 + 2);
});
