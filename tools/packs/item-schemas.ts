// The `system` data of each item type as a pack source writes it. A type's fields decide that, and so a new type needs nothing
// here. This file has only what our own compendiums keep to beyond their fields, and the short forms that sources use.
import "../../src/rules/subsystems.ts";
import { memoize } from "es-toolkit";
import * as v from "valibot";
import { AUTOSOFTS } from "../../src/rules/character/persona.ts";
import { WEAPON } from "../../src/rules/combat/item-types.ts";
import { statuses } from "../../src/rules/character/statuses.ts";
import { GEAR_CATEGORIES } from "../../src/rules/gear/item-types.ts";
import { PHYSICAL_FIELDS, type COMMON_FIELDS } from "../../src/rules/items/common-fields.ts";
import type { ValuesOf } from "../../src/rules/items/fields.ts";
import { itemFieldsOf, itemTypes, type ItemType } from "../../src/rules/items/item-types.ts";
import { amount, countOrNull, countOrZero, entryKey, flag, listOf } from "../sources.ts";
import { sourceEntries, type Overrides } from "./field-schemas.ts";
import { modifiers, type Modifier } from "./modifiers.ts";

type Common = Omit<ValuesOf<typeof COMMON_FIELDS>, "modifiers"> & { modifiers: Record<string, Modifier> };
type Physical = Pick<ValuesOf<typeof PHYSICAL_FIELDS>, "price" | "mountsOn"> & { matrix: { rating: number | null } };
export type ItemSystem = Common | (Common & Physical);

/** The types that only one character or one table has a use for. */
const UNLISTED = ["contact", "faction", "knowledge", "language", "preparation", "status"];

export const PACK_ITEM_TYPES = [...itemTypes.keys()].filter((type) => !UNLISTED.includes(type)) as ItemType[];

const SCALABLE = [
  ...["price", "essence", "capacity", "capacityCost", "availability", "karma", "monthly"],
  ...["ward.uses", "matrix.rating"],
];

export const citation = v.strictObject({
  book: v.optional(v.picklist(["core", "seattle", "berlin"]), "core"),
  page: countOrNull,
});

const EVERY_TYPE: Overrides = {
  key: entryKey,
  source: citation,
  perRating: listOf(v.picklist(SCALABLE)),
  "ratingTable.path": v.string(),
  modifiers: v.optional(modifiers, {}),
  price: countOrZero,
  ward: v.pipe(
    v.optional(v.strictObject(sourceEntries(PHYSICAL_FIELDS.ward.fields)), {}),
    v.transform((ward) => ({ ...ward, used: 0 })),
  ),
  // An entry works by itself unless it says otherwise, even if a new item of its type does not.
  needsHost: flag(false),
};

const status = v.picklist(Object.keys(statuses));
const affliction = v.picklist(["blinded", "dazed", "deafened", "fatigued", "immobilized", "nauseated", "unconscious"]);

const magazine = v.strictObject(sourceEntries(WEAPON.ammo.fields));

const BY_TYPE: Partial<Record<ItemType, Overrides>> = {
  weapon: {
    skill: v.picklist(["athletics", "closeCombat", "exoticWeapons", "firearms"]),
    maxRange: countOrNull,
    ammo: v.pipe(
      v.optional(magazine, { max: 0, feed: "" }),
      v.transform((stated) => ({ value: stated.max, ...stated })),
    ),
  },
  ammo: { price: v.optional(amount, 0) },
  explosive: v.entriesFromList(["statuses.groundZero.id", "statuses.close.id", "statuses.near.id"], affliction),
  toxin: v.entriesFromList(["statuses.id", "crash.statuses.id"], affliction),
  gear: { category: v.picklist([...GEAR_CATEGORIES, "vehicle"]) },
  augmentation: {
    grade: v.optional(v.literal("standard"), "standard"),
    exclusive: listOf(v.picklist(["agility", "bones", "reflexes", "skin", "strength"])),
  },
  spell: { "statuses.id": status, cancels: v.optional(v.picklist(["", ...status.options]), "") },
  critterPower: { "statuses.id": status },
  program: { autosoft: v.exactOptional(v.picklist(AUTOSOFTS)) },
};

/** The schema of an item's `system` data. A source has a `type` of its own, so it calls a field of that name `ammoType`, say. */
export const itemSchemaOf = memoize((type: ItemType): v.GenericSchema<unknown, ItemSystem> => {
  const { type: ownType, ...entries } = sourceEntries(itemFieldsOf(type), { ...EVERY_TYPE, ...BY_TYPE[type] });
  const alias = `${type}Type`;
  return v.pipe(
    v.strictObject({ ...entries, ...(ownType && { [alias]: ownType }) }),
    v.forward(
      v.check(
        (system: Record<string, unknown>) =>
          type !== "program" || (system.kind === "autosoft") === "autosoft" in system,
        "An autosoft says which kind it is, and no other program does",
      ),
      ["autosoft"],
    ),
    v.transform(({ [alias]: stated, ...system }) => ({ ...system, ...(ownType && { type: stated }) }) as ItemSystem),
  );
});
