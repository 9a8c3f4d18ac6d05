// The forms of styles and techniques. They load on first use.

import type { ItemSystem } from "../../data/items/models";
import type { ItemForm } from "../sheets/item/registry";

const [CATEGORIES, NAMES] = ["SR6.MartialArts.categories", "SR6.MartialArts.Category"];

export const martialArt: ItemForm<ItemSystem<"martialArt">> = {
  fields: () => ["karma", "tuition", "signature"],
  sections: () => ({ [CATEGORIES]: [["categories", NAMES]] }),
};

export const technique: ItemForm<ItemSystem<"technique">> = {
  fields: ({ edgeAction }) => [
    "karma",
    "tuition",
    "edgeAction.cost",
    edgeAction.cost > 0 && ["edgeAction.on", "SR6.MartialArts.Roll"],
  ],
  sections: () => ({ [CATEGORIES]: [["categories", NAMES]] }),
  modifierNote: ({ edgeAction }) => edgeAction.cost > 0 && "SR6.MartialArts.whenBought",
};
