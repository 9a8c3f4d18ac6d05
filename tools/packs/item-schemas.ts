// The `system` data of each item type as a pack source writes it. Strict, so that a misspelt field fails the build.
import * as v from "valibot";
import { count, documentId, entryKey } from "../sources.ts";

const countOrZero = v.optional(count, 0);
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
  key: entryKey,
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
  price: countOrZero,
  availability: countOrZero,
  legality: v.optional(v.picklist(["legal", "licensed", "illegal"]), "legal"),
  wireless: v.optional(v.boolean(), true),
};

const magazine = v.pipe(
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
  ammo: v.optional(magazine, { max: 0, feed: "" }),
  payload: v.optional(v.picklist(["", "grenade", "rocket", "toxin"]), ""),
});

const armor = v.strictObject({
  ...physicalItem,
  slot: v.optional(v.picklist(["worn", "helmet", "shield"]), "worn"),
  defenseRating: countOrZero,
  capacity: countOrZero,
});

const ammo = v.pipe(
  v.strictObject({
    ...physicalItem,
    /** Of one round. */
    price: v.optional(v.pipe(v.number(), v.minValue(0)), 0),
    /** Weapon categories. */
    fits: v.pipe(v.array(v.string()), v.nonEmpty()),
    /** Stored as `type`, which in a source is the document's. */
    ammoType: v.optional(
      v.picklist(["regular", "apds", "explosive", "flechette", "gel", "stickNShock", "caseless"]),
      "regular",
    ),
  }),
  v.transform(({ ammoType, ...rest }) => ({ ...rest, type: ammoType })),
);

const statuses = v.optional(
  v.array(
    v.strictObject({
      id: v.picklist(["blinded", "dazed", "deafened", "fatigued", "immobilized", "nauseated", "unconscious"]),
      level: countOrZero,
    }),
  ),
  [],
);

const explosive = v.strictObject({
  ...physicalItem,
  kind: v.picklist(["grenade", "rocket", "charge"]),
  damage: v.optional(
    v.strictObject({
      groundZero: countOrZero,
      close: countOrZero,
      near: countOrZero,
      type: v.optional(v.picklist(["physical", "stun"]), "physical"),
    }),
    {},
  ),
  /** In metres. */
  radius: count,
  cloud: v.optional(v.picklist(["", "gas", "smoke"]), ""),
  statuses: v.optional(v.strictObject({ groundZero: statuses, close: statuses, near: statuses }), {}),
});

const toxin = v.strictObject({
  ...physicalItem,
  modifiers: v.optional(
    v.record(documentId, v.strictObject({ ...modifier.entries, crash: v.optional(v.boolean(), false) })),
    {},
  ),
  drug: v.optional(v.boolean(), false),
  vectors: v.pipe(v.array(v.picklist(["contact", "inhalation", "injection", "ingestion"])), v.nonEmpty()),
  /** In seconds. */
  speed: count,
  power: count,
  damage: v.optional(v.picklist(["", "physical", "stun"]), ""),
  /** Lasts `seconds` × (`count` − Body if `lessBody`, + `dice` d6), and at least `seconds`. */
  duration: v.strictObject({
    seconds: count,
    count: countOrZero,
    lessBody: v.optional(v.boolean(), false),
    dice: countOrZero,
  }),
  statuses,
  /** `length` is a multiple of the duration. */
  crash: v.optional(v.strictObject({ stun: countOrZero, length: v.optional(count, 1), statuses }), {}),
});

const gear = v.strictObject(physicalItem);

export const ITEM_SCHEMAS = { weapon, armor, ammo, explosive, toxin, gear };

export type ItemType = keyof typeof ITEM_SCHEMAS;
export type ItemSystem = v.InferOutput<(typeof ITEM_SCHEMAS)[ItemType]>;
