// The `system` fields that item types share.
import * as v from "valibot";
import { ATTRIBUTES } from "../../src/rules/character/attributes.ts";
import { SKILLS } from "../../src/rules/character/skills.ts";
import { INTERVALS } from "../../src/rules/core/clock.ts";
import { amount, count, countOrNull, countOrZero, entryKey, flag, listOf, text } from "../sources.ts";
import { modifiers } from "./modifiers.ts";

const HOUSINGS = ["fullBodyArmor", "optics", "audio", "sensor", "cybereyes", "cyberears", "cyberlimb"] as const;

/** What an item is as a host by its type, with no housing. */
const NATURAL_HOSTS = ["weapon", "firearm", "silenceable", "armor", "helmet", "sin"] as const;

const CHOOSABLE = [
  ...(["", "skill", "attribute", "limb", "text"] as const),
  ...(["physical", "element", "harm", "category", "spirit", "weapon", "tradition", "focus"] as const),
  ...(["matrixAttribute", "program"] as const),
];

const SCALABLE = [
  ...["price", "essence", "capacity", "capacityCost", "availability", "karma", "monthly"],
  ...["ward.uses", "matrix.rating"],
];

export const pool = {
  first: v.optional(v.picklist(["", ...SKILLS, ...ATTRIBUTES]), ""),
  second: v.optional(v.picklist(["", ...ATTRIBUTES]), ""),
};

export const everyItem = {
  key: entryKey,
  source: v.strictObject({ book: v.optional(v.picklist(["core", "seattle", "berlin"]), "core"), page: countOrNull }),
  reminder: text,
  description: text,
  rating: countOrNull,
  minRating: v.optional(count, 1),
  maxRating: countOrNull,
  perRating: listOf(v.picklist(SCALABLE)),
  ratingTable: listOf(v.strictObject({ path: v.string(), values: listOf(amount), words: listOf(v.string()) })),
  active: flag(false),
  chooses: v.optional(v.picklist(CHOOSABLE), ""),
  choice: text,
  roll: v.optional(
    v.strictObject({
      ...pool,
      threshold: countOrNull,
      interval: v.optional(v.picklist(["", ...INTERVALS]), ""),
      opposedBy: v.optional(v.strictObject(pool), {}),
    }),
    {},
  ),
  modifiers: v.optional(modifiers, {}),
};

export const physicalItem = {
  ...everyItem,
  equipped: flag(true),
  quantity: v.optional(count, 1),
  price: countOrZero,
  monthly: countOrZero,
  availability: countOrZero,
  legality: v.optional(v.picklist(["legal", "licensed", "illegal"]), "legal"),
  wireless: flag(true),
  concealability: countOrNull,
  capacity: countOrZero,
  housing: v.optional(v.picklist(["", ...HOUSINGS]), ""),
  fitsIn: listOf(v.picklist([...NATURAL_HOSTS, ...HOUSINGS])),
  capacityCost: countOrZero,
  mountsOn: listOf(v.picklist(["top", "barrel", "under"])),
  needsHost: flag(false),
  /** Its Device Rating. Null is what is usual for its kind. */
  matrix: v.optional(v.strictObject({ rating: countOrNull, silent: flag(false) }), {}),
  ward: v.pipe(
    v.optional(
      v.strictObject({
        status: v.optional(v.picklist(["", "burning", "chilled", "corrosive", "zapped"]), ""),
        uses: countOrZero,
      }),
      {},
    ),
    v.transform((ward) => ({ ...ward, used: 0 })),
  ),
};
