// The `system` data of each item type as a pack source writes it. Strict, so that a misspelt field fails the build.
import * as v from "valibot";
import { documentId } from "../sources.ts";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const countOrNull = v.optional(v.nullable(count), null);
const text = v.optional(v.string(), "");

const modifier = v.strictObject({
  target: v.string(),
  value: v.pipe(v.number(), v.integer()),
  perRating: v.optional(v.boolean(), false),
  on: text,
  wireless: v.optional(v.boolean(), false),
  group: text,
  situation: text,
  assumed: v.optional(v.boolean(), false),
});

const everyItem = {
  key: v.pipe(v.string(), v.regex(/^[a-z][A-Za-z0-9]*$/, "A key is a name in camel case")),
  source: v.strictObject({ book: v.optional(v.picklist(["core", "seattle"]), "core"), page: countOrNull }),
  reminder: text,
  description: text,
  rating: countOrNull,
  ratingTable: v.optional(v.array(v.strictObject({ path: v.string(), values: v.array(count) })), []),
  modifiers: v.optional(v.record(documentId, modifier), {}),
};

const physicalItem = {
  ...everyItem,
  equipped: v.optional(v.boolean(), true),
  quantity: v.optional(count, 1),
  price: v.optional(count, 0),
  availability: v.optional(count, 0),
  legality: v.optional(v.picklist(["legal", "licensed", "illegal"]), "legal"),
  wireless: v.optional(v.boolean(), true),
};

const ammo = v.pipe(
  v.strictObject({
    max: count,
    feed: v.picklist(["", "clip", "magazine", "cylinder", "break", "drum", "muzzle", "belt"]),
  }),
  v.transform((capacity) => ({ value: capacity.max, ...capacity })),
);

const weapon = v.strictObject({
  ...physicalItem,
  kind: v.picklist(["melee", "thrown", "projectile", "firearm", "launcher", "special"]),
  category: v.string(),
  skill: v.picklist(["athletics", "closeCombat", "exoticWeapons", "firearms"]),
  specialization: v.string(),
  damage: v.optional(
    v.strictObject({
      value: countOrNull,
      type: v.optional(v.picklist(["physical", "stun"]), "physical"),
      element: v.optional(v.picklist(["", "electricity", "fire", "cold", "chemical"]), ""),
    }),
    {},
  ),
  attackRatings: v.strictObject({
    close: countOrNull,
    near: countOrNull,
    medium: countOrNull,
    far: countOrNull,
    extreme: countOrNull,
  }),
  ratingAttribute: v.optional(v.picklist(["", "strength", "reaction"]), ""),
  maxRange: countOrNull,
  modes: v.optional(v.array(v.picklist(["SS", "SA", "BF", "FA"])), []),
  ammo: v.optional(ammo, { max: 0, feed: "" }),
});

const armor = v.strictObject({
  ...physicalItem,
  slot: v.optional(v.picklist(["worn", "helmet", "shield"]), "worn"),
  defenseRating: v.optional(count, 0),
  capacity: v.optional(count, 0),
});

export const ITEM_SCHEMAS = { weapon, armor };

export type ItemType = keyof typeof ITEM_SCHEMAS;
export type ItemSystem = v.InferOutput<(typeof ITEM_SCHEMAS)[ItemType]>;
