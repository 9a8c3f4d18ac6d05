import { expect, test } from "vitest";
import { declareCard, runner, weapon } from "../testing";
import { statuses } from "./statuses";

const bearer = (status, level, given = {}) => runner({ firearms: 6, body: 8, statuses: [{ status, level }], ...given });
const UNAFFECTED = {
  attack: 9,
  rating: 11,
  defense: 6,
  resist: 8,
  armor: 8,
  initiative: 6,
  walk: 10,
  sprint: 15,
  refusals: [],
};
const helpless = { refusals: ["Refusal.helpless"] };

async function figuresOf(someone) {
  const shot = declareCard(someone, weapon(), { targets: [runner()] });
  const { refusals } = shot;
  if (refusals.length > 0) shot.waive();
  const { defenseRating, initiative, movement } = someone.character;
  const own = { attack: shot.answer().rating.total, rating: shot.figure("attackRating.target0").total };
  const hit = await declareCard(runner(), weapon(), { targets: [someone] }).rolls(1, 0);
  const [defense, resist] = [hit.outcome.targets[0].pool, hit.answer().rating.total];
  return {
    ...own,
    defense,
    resist,
    armor: defenseRating.total,
    initiative: initiative.base.total,
    walk: movement.walk,
    sprint: movement.sprint,
    refusals,
  };
}

test.each([
  ["blinded", 1, { attack: 6, defense: 3 }],
  ["blinded", 2, { attack: 3, defense: 0 }],
  ["blinded", 3, { attack: 0, defense: 0 }],
  ["burning", 3, {}],
  ["chilled", 1, { attack: 8, defense: 5, initiative: 2 }],
  ["confused", 2, { attack: 7, defense: 4 }],
  ["corrosive", 3, {}],
  ["cover", 1, { defense: 7, armor: 9 }],
  ["cover", 4, { attack: 7, defense: 10, armor: 12 }],
  ["dazed", 1, { initiative: 2 }],
  ["deafened", 2, {}],
  ["fatigued", 2, { attack: 5, defense: 2, walk: 5, sprint: 10 }],
  ["frightened", 1, { attack: 5, defense: 2 }],
  ["hazed", 1, {}],
  ["hobbled", 1, { walk: 5, sprint: 8 }],
  ["immobilized", 1, { attack: 6, rating: 8, defense: 3, walk: 0, sprint: 0 }],
  ["nauseated", 1, {}],
  ["panicked", 1, helpless],
  ["petrified", 1, { ...helpless, defense: 0, armor: 18 }],
  ["poisoned", 3, {}],
  ["prone", 1, { rating: 13, defense: 4, walk: 2, sprint: 0 }],
  ["stilled", 1, { ...helpless, defense: 0, armor: 0 }],
  ["surprised", 1, helpless],
  ["wet", 1, {}],
  ["zapped", 1, { attack: 8, initiative: 4, sprint: 0 }],
])("%s %i changes %o and nothing else", async (status, level, changes) => {
  expect(await figuresOf(bearer(status, level))).toEqual({ ...UNAFFECTED, ...changes });
});

test.each([
  ["deafened", 2, true, 3],
  ["blinded", 3, false, 9],
  ["frightened", 1, false, 9],
])("%s %i, with its box ticked %s, leaves %i dice", (status, level, ticked, dice) => {
  const card = declareCard(bearer(status, level), "skill.firearms");
  expect(card.answer({ ticks: { [card.answer().ticks[0].id]: ticked } }).rating.total).toBe(dice);
});

test.each([
  ["cold", 2],
  ["electricity", 2],
  ["fire", 8],
])("the wet resist %s with %i dice of 8", async (element, dice) => {
  const card = await declareCard(runner(), weapon({ element }), { targets: [bearer("wet")] }).rolls(1, 0);
  expect(card.answer().rating.total).toBe(dice);
});

test.each(["invisible", "invisibleImproved", "silent", "silentImproved"])("%s 4 is noticed on 4 hits", (status) => {
  expect(declareCard(runner(), "combat.observe", { targets: [bearer(status, 4)] }).figure("threshold").total).toBe(4);
});

test.each([
  ["burning", ["wet", "chilled"]],
  ["wet", ["burning"]],
  ["chilled", ["burning"]],
  ["petrified", ["burning", "corrosive", "poisoned"]],
])("%s cancels %j", (status, cancelled) => {
  expect(statuses[status].cancels).toEqual(cancelled);
});

test("different statuses add up, and a repeated one counts at its higher rating", () => {
  const held = [{ status: "confused", level: 3 }, { status: "confused", level: 2 }, "zapped"];
  expect(declareCard(runner({ firearms: 6, statuses: held }), "skill.firearms").answer().rating.total).toBe(5);
});

test("a GM's own status of -2 dice takes a pool of 9 to 7", ({ onTestFinished }) => {
  statuses.cursed = { label: "Cursed", img: "", modifiers: [{ target: "dice", value: -2 }] };
  onTestFinished(() => void delete statuses.cursed);
  expect(declareCard(bearer("cursed"), "skill.firearms").answer().rating.total).toBe(7);
});

test.each([
  ["attack.unarmed", true],
  ["test.defense", true],
  ["skill.perception", true],
  ["skill.con", false],
  ["test.composure", false],
])("Blinded on %s starts ticked: %s", (id, checked) => {
  expect(declareCard(bearer("blinded", 1), id).answer().ticks).toMatchObject([{ checked }]);
});
