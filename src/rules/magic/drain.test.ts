import { describe, expect, test } from "vitest";
import { detailsWithFinalDrain } from "../damage/drain";
import { technomancer } from "../matrix/testing";
import { declareCard, keys, stock } from "../testing";
import { prepareAction } from "./enchanting/alchemy";
import { castSpellAction } from "./spells/casting";
import { ritualAction } from "./spells/ritual-casting";
import { drainOf, magician, SPELLS } from "./testing";

const compendiums = {
  spirits: [{ id: "air", uuid: "airs", name: "Air", optional: [] }],
  foci: [{ id: "power", kind: "power", name: "Focus", karma: 1, cargo: () => ({ system: {} }) }],
};
const ward = ritualAction({
  ...{ id: "ward", name: "Ward", reminder: "", threshold: 2, hours: 4, keywords: [], carries: "", minion: "" },
  ...{ karma: 0, outcome: { rating: "", reach: "", lasts: "" } },
});
const mage = () =>
  magician({
    karma: 5,
    magicState: { lodge: 3, formulas: [{ kind: "power", force: 3 }], reagents: [stock(9, { tradition: "" })] },
  });
const told = (details) => details.filter(({ key = "" }) => /drain/i.test(key));

describe("drain is foretold in the dialog, and the card tells what is charged", () => {
  const REAGENTS = { reagents: 4 };
  const PREPARED = prepareAction(SPELLS.armor, true);

  test.each([
    ["dice", castSpellAction(SPELLS.increase), {}, "DrainBy.pastFirst", [4], 6],
    ["dice", "magic.summon", { force: 3 }, "DrainBy.opposing", [4, 3], 3],
    ["dice", "magic.artifice", { force: 2 }, "DrainBy.made", [3, 0], 8],
    ["dice", ward, REAGENTS, "DrainBy.eased", [4], 7],
    ["dice", PREPARED, { reagents: 2 }, "Magic.drainFigure", [4, 1], 3],
    ["reserves", castSpellAction(SPELLS.increase), {}, "DrainBy.pastFirst", [""], 6],
    ["reserves", "magic.summon", { force: 3 }, "DrainBy.third", [""], 2],
    ["reserves", "magic.artifice", { force: 2 }, "DrainBy.madeScore", [""], 12],
    ["reserves", ward, REAGENTS, "DrainBy.easedScore", [""], 9],
  ])("under %s, case %#", async (ruleset, action, options, foretold, rolls, value) => {
    const card = declareCard(mage(), action, { ruleset, compendiums, ...options });
    expect(keys(told(card.declaration.details))).toEqual([foretold]);
    await card.rolls(...rolls);
    expect([drainOf(card), told(detailsWithFinalDrain(card.declaration, card.report))]).toEqual([
      value,
      [{ key: "SR6.Magic.drainFigure", data: { value } }],
    ]);
  });

  test.each([
    ["dice", "DrainBy.opposing", [5, 3], 3],
    ["reserves", "DrainBy.third", [""], 2],
  ])("as is the fading of compiling, under %s", async (ruleset, foretold, rolls, value) => {
    const sprites = [{ id: "fault", uuid: "faults", name: "Fault" }];
    const card = declareCard(technomancer(), "matrix.compile", { ruleset, compendiums: { sprites }, spriteLevel: 4 });
    expect(keys(told(card.declaration.details))).toEqual([foretold]);
    await card.rolls(...rolls);
    const charged = { key: "SR6.Matrix.fadeFigure", data: { value } };
    expect(detailsWithFinalDrain(card.declaration, card.report)).toContainEqual(charged);
  });

  test("also once the GM has changed it", async () => {
    const card = await declareCard(mage(), castSpellAction(SPELLS.armor)).roll(2);
    await card.edit("harm.drain-actor", 9);
    expect(detailsWithFinalDrain(card.declaration, card.report)[0].data).toEqual({ value: 9 });
  });
});
