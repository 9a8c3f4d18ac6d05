import { LIMITS } from "../core/limits";
import { COMMON_FIELDS } from "../items/common-fields";
import { flag, number, tallies, text } from "../items/fields";
import { registerItemType } from "../items/item-types";
import { art } from "../util/art";

const CONTACT = {
  ...COMMON_FIELDS,
  /** The contact's occupation, such as "Fixer". */
  role: text(),
  connection: number(LIMITS.contact, 1),
  loyalty: number(LIMITS.contact, 1),
  police: flag(),
  tallies: tallies("loyalty"),
};

/** A group that is hunting the item's owner, with its own Heat. */
const FACTION = { ...COMMON_FIELDS, heat: number(), tallies: tallies("heat") };

declare module "../items/item-types" {
  interface ItemTypes {
    contact: typeof CONTACT;
    faction: typeof FACTION;
  }
}

registerItemType("contact", { icon: art("shaking-hands"), fields: CONTACT });
registerItemType("faction", { icon: art("police-badge"), fields: FACTION });
