// The fields that every item has, and those that every physical item adds.

import { ATTRIBUTES } from "../character/attributes";
import { TRAITS } from "../character/test";
import { INTERVALS } from "../core/clock";
import { LIMITS } from "../core/limits";
import type { ModifierTarget } from "../core/modifier-targets";
import {
  choice,
  flag,
  group,
  html,
  keyed,
  list,
  number,
  optionalNumber,
  raw,
  setInPlay,
  tallies,
  text,
  time,
  type Typed,
} from "./fields";
import { DEVICE_STATES } from "./icon";
import { MOUNTS } from "./mods";
import { LEGALITIES } from "./trade-item";

export const CHOOSABLE = [
  ...(["", "skill", "attribute", "limb", "text"] as const),
  ...(["physical", "element", "harm", "category", "spirit", "weapon", "tradition", "focus"] as const),
  ...(["matrixAttribute", "program"] as const),
];

/** The housings that an item can be given, beside those that follow from its type. A mod's `fitsIn` lists housings. */
const OWN_HOUSINGS = ["fullBodyArmor", "optics", "audio", "sensor", "cybereyes", "cyberears", "cyberlimb"] as const;
const PROTECTED_STATUSES = ["", "burning", "chilled", "corrosive", "zapped"] as const;

export const TEST_FIELDS = { first: choice(["", ...TRAITS]), second: choice(["", ...ATTRIBUTES]) };

/** Any text, as a GM can store any name. One that no rule reads does nothing. */
const MODIFIER_TARGET: Typed<"text", ModifierTarget> = { kind: "text", initial: "dice" };

export const COMMON_FIELDS = {
  /** Identifies a compendium entry. The name cannot, as it may be translated. */
  key: text(),
  source: group({ book: text(), page: optionalNumber(LIMITS.count) }),
  reminder: text(),
  description: html(),
  rating: optionalNumber(),
  minRating: number(LIMITS.rating, 1),
  maxRating: optionalNumber(),
  /** The paths of the numbers that are multiplied by the rating. */
  perRating: list(text()),
  /** Values that are no simple multiple of the rating. A row lists the number or word at `path` for rating 1, 2 and so on. */
  ratingTable: list(group({ path: text(), values: list(number(LIMITS.price)), words: list(text()) })),
  /** The item's on/off switch, which controls its `switched` modifiers. */
  active: flag(),
  chooses: choice(CHOOSABLE),
  choice: text(),
  roll: group({
    ...TEST_FIELDS,
    threshold: optionalNumber(),
    /** An interval makes the roll an extended test. */
    interval: choice(["", ...INTERVALS]),
    opposedBy: group(TEST_FIELDS),
  }),
  modifiers: keyed(
    group({
      target: MODIFIER_TARGET,
      value: number(LIMITS.amount, 1),
      perRating: flag(),
      on: text(),
      wireless: flag(),
      switched: flag(),
      needs: text(),
      group: text(),
      situation: text(),
      assumed: flag(),
      /** For a drug: the modifier applies during the crash. */
      crash: flag(),
    }),
  ),
};

/** The tally of an item that its owner can improve with Karma. */
export const IMPROVABLE_FIELDS = { tallies: tallies("marks") };

/** The fields of an item that is bought and carried. */
export const PHYSICAL_FIELDS = {
  ...COMMON_FIELDS,
  equipped: flag(true),
  wireless: flag(true),
  quantity: number(LIMITS.count, 1),
  price: number(LIMITS.price),
  /** The item's monthly cost. */
  monthly: number(LIMITS.money),
  availability: number(),
  legality: choice(LEGALITIES),
  /** Null means the default for this kind of item. */
  concealability: optionalNumber(),
  ward: group({ status: choice(PROTECTED_STATUSES), uses: number(), used: setInPlay(number()) }),

  housing: choice(["", ...OWN_HOUSINGS]),
  capacity: number(),
  /** Each add-on is stored as a whole item, so that it goes along when its parent is copied or exported. */
  addOns: setInPlay(keyed(group({ mount: text(), builtIn: flag(), item: raw() }))),

  fitsIn: list(choice(["weapon", "firearm", "silenceable", "armor", "helmet", "sin", ...OWN_HOUSINGS])),
  mountsOn: list(choice(MOUNTS)),
  capacityCost: number(),
  /** True if the item does nothing until it is installed in another item. */
  needsHost: flag(),

  matrix: group({
    /** The Device Rating. Null means the default for this kind of item. */
    rating: optionalNumber(),
    damage: setInPlay(number()),
    state: setInPlay(choice(DEVICE_STATES)),
    /** The world time at which a reboot is over. */
    until: setInPlay(time()),
    apart: setInPlay(flag()),
    silent: flag(),
    note: setInPlay(text()),
  }),

  tallies: tallies("stock", "ammo", "matrixDamage", "marks"),
};
