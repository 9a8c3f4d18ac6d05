// The `system` data of each item type as a pack source writes it. Strict, so that a misspelt field fails the build.
import * as v from "valibot";
import { GEAR_USES } from "../../src/rules/combat/healing/medicine.ts";
import { amount, count, countOrNull, countOrZero, flag, listOf, text } from "../sources.ts";
import { everyItem, physicalItem } from "./item-fields.ts";
import { MAGIC_SCHEMAS } from "./magic-schemas.ts";
import { MATRIX_SCHEMAS } from "./matrix-schemas.ts";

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
  /** How many of each it has. Null is what is usual for its category. */
  mounts: v.optional(v.strictObject({ top: countOrNull, barrel: countOrNull, under: countOrNull }), {}),
});

const armor = v.strictObject({
  ...physicalItem,
  slot: v.optional(v.picklist(["worn", "helmet", "shield"]), "worn"),
  defenseRating: countOrZero,
});

const ammo = v.pipe(
  v.strictObject({
    ...physicalItem,
    /** Of one round. */
    price: v.optional(amount, 0),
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
  drug: flag(false),
  vectors: v.pipe(v.array(v.picklist(["contact", "inhalation", "injection", "ingestion"])), v.nonEmpty()),
  /** In seconds. */
  speed: count,
  power: count,
  damage: v.optional(v.picklist(["", "physical", "stun"]), ""),
  /** Lasts `seconds` × (`count` − Body if `lessBody`, + `dice` d6), and at least `seconds`. */
  duration: v.strictObject({
    seconds: count,
    count: countOrZero,
    lessBody: flag(false),
    dice: countOrZero,
  }),
  statuses,
  /** `length` is a multiple of the duration. */
  crash: v.optional(v.strictObject({ stun: countOrZero, length: v.optional(count, 1), statuses }), {}),
});

const gear = v.strictObject({
  ...physicalItem,
  category: v.picklist([
    "electronics",
    "rfid",
    "communications",
    "credit",
    "tools",
    "optics",
    "audio",
    "sensors",
    "security",
    "breakingAndEntering",
    "chemicals",
    "survival",
    "grapple",
    "medical",
    "formula",
    "magical",
    "vehicle",
  ]),
  use: v.optional(v.picklist(GEAR_USES), ""),
});

const accessory = v.strictObject({
  ...physicalItem,
  category: v.picklist(["weapon", "armor", "vision", "audio", "sensor"]),
});

const augmentation = v.strictObject({
  ...physicalItem,
  kind: v.picklist(["cyberware", "bioware"]),
  category: v.picklist([
    "headware",
    "eyeware",
    "earware",
    "bodyware",
    "cyberlimb",
    "limbAccessory",
    "implantWeapon",
    "basic",
    "cultured",
  ]),
  /** At standard grade. */
  essence: v.optional(amount, 0),
  grade: v.optional(v.literal("standard"), "standard"),
  /** Two that share a tag do not combine. */
  exclusive: listOf(v.picklist(["agility", "bones", "reflexes", "skin", "strength"])),
});

const quality = v.strictObject({ ...everyItem, kind: v.picklist(["positive", "negative"]), karma: count });

const sin = v.strictObject({ ...physicalItem, real: flag(false) });

const license = v.strictObject({ ...physicalItem, covers: text });

/** Its price is for a month, and its quantity is the months paid. */
const lifestyle = v.strictObject(physicalItem);

export const ITEM_SCHEMAS = {
  weapon,
  armor,
  ammo,
  explosive,
  toxin,
  gear,
  accessory,
  augmentation,
  quality,
  sin,
  license,
  lifestyle,
  ...MAGIC_SCHEMAS,
  ...MATRIX_SCHEMAS,
};

export type ItemType = keyof typeof ITEM_SCHEMAS;
export type ItemSystem = v.InferOutput<(typeof ITEM_SCHEMAS)[ItemType]>;
