// Reads styles and techniques from character files and from shadowrun6-eden.

import { MARTIAL_ART_CATEGORIES, USUAL_PRICES } from "../../rules/martial-arts/item-types";
import type { JsonEntryReader } from "../formats/programs/item-fields";
import { readSaveEntry } from "../formats/programs/save-entries";
import { xmlText } from "../formats/programs/xml";
import { flagAt, textAt, wordsAt } from "../parse/json-values";
import { registerImportedItemTypes } from "../register";

/** A plain export lists a style's techniques inside it, by name. */
const plainStyle: JsonEntryReader = (entry, style) => ({
  type: "martialArt",
  parts: wordsAt(entry, "techniques").map((name) => ({ type: "technique", name, figures: { style } })),
});

/** shadowrun6-eden has a checkbox for each category. */
const foundryStyle: JsonEntryReader = (data) => {
  const categories = MARTIAL_ART_CATEGORIES.filter((id) => flagAt(data, `category.${id}`));
  return { type: "martialArt", figures: { categories: categories.length > 0 ? categories : undefined } };
};

const COMMON = { isInnate: true, formerType: "quality" } as const;

registerImportedItemTypes({
  martialArt: {
    ...COMMON,
    saveLists: { martialarts: (entry, names) => readSaveEntry(entry, "martialArt", names) },
    plainSections: { martialArts: plainStyle },
    foundryTypes: { martialartstyle: foundryStyle },
    karma: ({ karma = USUAL_PRICES.martialArt.karma }) => Number(karma),
  },
  technique: {
    ...COMMON,
    saveLists: {
      techniques(entry, names) {
        const technique = readSaveEntry(entry, "technique", names);
        return technique && { ...technique, figures: { ...technique.figures, style: xmlText(entry, "style") } };
      },
    },
    foundryTypes: { martialarttech: (data) => ({ type: "technique", figures: { style: textAt(data, "style") } }) },
    references: { style: "martialArt" },
    karma: ({ karma = USUAL_PRICES.technique.karma }) => Number(karma),
  },
});
