// All of an item's sheet but its class, which loads this when the first one is drawn.

import { registerTemplates } from "../../common/templates";

export { itemContext } from "./item-context";
export { enableModDrops, ITEM_CLICKS, mayUpdateItem, onItemChange, readItemForm } from "./item-controls";

registerTemplates(
  import.meta.glob<string>(["/templates/item/*.hbs", "!/templates/item/card.hbs", "/templates/parts/section.hbs"], {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);
