import { expect, test } from "vitest";
import { asGMReads, declareCard, runner } from "../../src/rules/testing/index.ts";
import { allTicked, modifiersOf, owner } from "./testing.ts";

const kindsOfEdge = (reference) => [
  ...new Set(modifiersOf(reference).flatMap(({ target }) => (/^(test|encounter)?edge$/i.test(target) ? target : []))),
];

test.each([
  ...["analyticalMind", "catlike", "doubleJointed", "firstImpression", "gearhead"].map((key) => `qualities.${key}`),
  ...["spiritAffinity", "spriteAffinity", "guts", "elementalResistance"].map((key) => `qualities.${key}`),
  ...["dangerSense", "enhancedPerception", "spellResistance"].map((key) => `adeptPowers.${key}`),
  ...["voiceModulator", "enhancedArticulation", "flareCompensationImplant"].map((key) => `augmentations.${key}`),
  ...["armor.chameleonSuit", "armor.linedCoat", "accessories.flareCompensation", "gear.toolFacility"],
])("%s gives Edge that is kept", (reference) => {
  expect(kindsOfEdge(reference)).toEqual(["edge"]);
});

test.each([
  ...["hardening", "homeGround", "juryrigger", "magicResistance"].map((key) => `qualities.${key}`),
  ...["photographicMemory", "toughness", "toxinResistance"].map((key) => `qualities.${key}`),
  ...["adeptPowers.directionSense", "adeptPowers.improvedSense", "mentors.dog", "accessories.spatialRecognizer"],
  ...["augmentations.olfactoryBooster", "augmentations.tasteBooster", "programs.browse"],
])("%s gives Edge that is lost unless it is spent on that roll", (reference) => {
  expect(kindsOfEdge(reference)).toEqual(["testEdge"]);
});

test("Analytical Mind's point goes into the pool, and the card names it", async () => {
  const thinker = owner(["qualities.analyticalMind"]);
  const card = await declareCard(thinker, "test.memory").roll(2);
  expect(thinker.counts.edge).toBe(4);
  expect(card.report.consequences[0].label.data).toMatchObject({ count: 1, cause: "Analytical Mind" });
});

test("an extended test gives that point once, however often it is rolled", async () => {
  const thinker = owner(["qualities.analyticalMind"], { electronics: 3 });
  await declareCard(thinker, "skill.electronics", { threshold: 9, interval: "hour" }).rolls(1, 1, 1);
  expect(thinker.counts.edge).toBe(4);
});

test("the card names what gave Edge for one roll", async () => {
  const owners = owner(["qualities.photographicMemory"]);
  const { report } = await declareCard(owners, "test.memory").roll(2);
  expect(owners.counts.edge).toBe(3);
  expect(report.notes.map(asGMReads)).toEqual([
    { key: "SR6.Note.gainsFleeting", data: { name: "Runner", count: 1, cause: "Photographic Memory" } },
  ]);
});

test.each([
  ...["adeptPowers.kinesics", "adeptPowers.vocalControl", "mentors.coyote", "mentors.snake"],
  ...["accessories.hiddenArmSlide", "augmentations.cyberlimbSlide"],
])("%s gives Edge once an encounter", (reference) => {
  expect(kindsOfEdge(reference)).toEqual(["encounterEdge"]);
});

test("Vocal Control gives one point, on Con or Influence, until the scene ends or the card is undone", async () => {
  const adept = owner(["adeptPowers.vocalControl", "adeptPowers.kinesics"], { points: 1, con: 2, influence: 2 });
  const ticks = allTicked(adept, "edge", "encounterEdge");
  const points = [];
  const roll = async (action) => {
    const card = await declareCard(adept, action, { ticks }).roll(1);
    points.push(adept.counts.edge);
    return card;
  };
  (await roll("skill.con")).undo();
  for (const action of ["skill.con", "skill.influence", "test.composure", "test.composure"]) await roll(action);
  declareCard(runner(), "table.endScene", { targets: [adept] });
  await roll("skill.influence");
  expect(points).toEqual([2, 2, 2, 3, 3, 4]);
});

test("a point that there is no room for does not use up the encounter's", async () => {
  const adept = owner(["adeptPowers.vocalControl"], { points: 7, con: 2 });
  await declareCard(adept, "skill.con", { ticks: allTicked(adept, "encounterEdge") }).roll(1);
  expect(declareCard(adept, "skill.con").answer().ticks).toHaveLength(1);
});

test("Elemental Resistance gives one point against a weapon or a spell of its element", () => {
  const resistant = owner(["qualities.elementalResistance"]);
  const ticks = allTicked(resistant, "edge");
  const points = (...tags) => resistant.character.modifiers.total("edge", { tags, ticks });
  expect([points("test.defense"), points("resistSpell"), points("test.defense", "resistSpell")]).toEqual([1, 1, 1]);
});
