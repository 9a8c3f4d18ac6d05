// Everything that an item's sheet needs except its class, which loads this file when the first item sheet is drawn.

import { registerTemplates } from "../../common/templates";

export { itemContext } from "./item-context";
export { ITEM_CLICKS, onItemChange, readItemForm } from "./item-controls";

registerTemplates(
  import.meta.glob<string>(["/templates/item/*.hbs", "!/templates/item/card.hbs", "/templates/parts/section.hbs"], {
    query: "?raw",
    import: "default",
    eager: true,
  }),
);
