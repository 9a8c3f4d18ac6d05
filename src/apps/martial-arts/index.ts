// Styles and techniques on a character's Traits tab, in the compendium browser, and among the purchases of the Advance tab.

import { compendiumLookup, loadCompendiumLookup } from "../../play/actions/compendium-lookup";
import { stylesOf } from "../../play/martial-arts";
import { phrase, type Text } from "../../rules/core/text";
import { MARTIAL_ART_PRICES } from "../../rules/martial-arts/learning";
import { isSignatureOf, styleTeaching } from "../../rules/martial-arts/teaching";
import { registerPurchases } from "../advancement/purchases";
import { registerBuilderRow } from "../creation/register";
import { registerItemSheet } from "../sheets/item/registry";

function categoryNames(categories: string[]): Text[] {
  return categories.map((id) => phrase(`SR6.MartialArts.Category.${id}`));
}

const COMMON = {
  // Most tables play without martial arts, so their empty sections show only in edit mode.
  isOffered: (_owner: unknown, isEditing: boolean) => isEditing,
  columns: async () => (await import("./browser-columns")).columns,
};

registerItemSheet("martialArt", {
  ...COMMON,
  summary: ({ categories }) => categoryNames(categories),
  details: ({ signature }) => [signature && phrase("SR6.MartialArts.comesWith", { name: signature })],
  form: async () => (await import("./item-forms")).martialArt,
});

registerItemSheet("technique", {
  ...COMMON,
  summary({ parent: { actor, name }, style, categories, edgeAction: { cost } }) {
    const taughtIn = actor && (actor.items.get(style) ?? styleTeaching(stylesOf(actor), { name, categories }));
    return [taughtIn?.name, cost > 0 && phrase("SR6.MartialArts.edgeAction", { cost })];
  },
  details: ({ categories }) => categoryNames(categories),
  form: async () => (await import("./item-forms")).technique,
});

registerBuilderRow("martialArt", {
  async companions(style) {
    await loadCompendiumLookup("martialArts");
    const free = compendiumLookup.martialArts?.technique.find((one) => isSignatureOf(style, one));
    return free ? [free.uuid] : [];
  },
});

registerPurchases({
  "advance.martialArt": MARTIAL_ART_PRICES.martialArt,
  "advance.technique": MARTIAL_ART_PRICES.technique,
});
