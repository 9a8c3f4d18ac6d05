import { ATTRIBUTES } from "../character/attributes";
import { AWAKENED } from "../character/awakening";
import { TRACKS } from "../character/monitors";
import { ELEMENTS } from "../combat/weapon";
import { LIMITS } from "../core/limits";
import { RANGES } from "../core/range";
import { COMMON_FIELDS, IMPROVABLE_FIELDS, PHYSICAL_FIELDS, TEST_FIELDS } from "../items/common-fields";
import { choice, fieldPerKey, flag, group, list, number, raw, required, setInPlay, text, time } from "../items/fields";
import { registerItemType, type ItemValues } from "../items/item-types";
import { art } from "../util/art";
import { isOneOf, recordOf } from "../util/lists";
import { PREPARATION_TRIGGERS } from "./enchanting/preparation";
import { FOCUS_KINDS } from "./magic-state";
import { RITUAL_DURATIONS, RITUAL_KEYWORDS, RITUAL_RATINGS, RITUAL_REACHES } from "./spells/ritual";
import {
  ACTIVATIONS,
  SPELL_CATEGORIES,
  SPELL_CHOICE,
  SPELL_DURATIONS,
  SPELL_HEALING_TYPES,
  SPELL_MEASURE_UNITS,
  SPELL_RANGES,
  SPELL_STATUS_LEVELS,
  SPELL_SUBJECT_LIMITS,
  SPELL_THRESHOLDS,
} from "./spells/spell";

export const MENTOR_PATHS = ["magician", "adept"] as const;

/** The value of `paidBy` for a power that a mentor spirit grants. */
export const PAID_BY_MENTOR = "mentor";

const DAMAGE = { type: choice(["", ...TRACKS]), element: choice(["", ...ELEMENTS]) };

/** A value that scales with Magic: `times` × Magic + `plus`. */
const SCALED = { times: number(LIMITS.essence), plus: number(LIMITS.modifier) };

/** The fields that spells and critter powers share. */
const SPELL_EFFECT = {
  ...COMMON_FIELDS,
  mana: flag(),
  range: required(choice(SPELL_RANGES)),
  subjects: choice(SPELL_SUBJECT_LIMITS),
  duration: required(choice(SPELL_DURATIONS)),
  resistedBy: group({ first: TEST_FIELDS.first, second: choice(["", ...ATTRIBUTES, SPELL_CHOICE]) }),
  /** For a power's attack, a status whose level is "damage" deals the attack's damage again each round. */
  statuses: list(group({ id: text(), level: choice([...SPELL_STATUS_LEVELS, "damage"]), roundsPerHit: number() })),
  measure: group({ unit: choice(SPELL_MEASURE_UNITS), perHit: number(LIMITS.duration, 1), plusMagic: flag() }),
};

const SPELL = {
  ...SPELL_EFFECT,
  ...IMPROVABLE_FIELDS,
  category: required(choice(SPELL_CATEGORIES)),
  drain: required(number(LIMITS.rating, 3)),
  drainPerHit: flag(),
  widens: flag(),
  objects: flag(),
  threshold: choice(SPELL_THRESHOLDS),
  damage: group({ ...DAMAGE, direct: flag() }),
  heals: choice(SPELL_HEALING_TYPES),
  cancels: text(),
  /** True if the spell has also been learned as an alchemical preparation. */
  alchemical: setInPlay(flag()),
  /** The formula or teacher that the spell was learned from. */
  teacher: setInPlay(text()),
};

const RITUAL = {
  ...COMMON_FIELDS,
  threshold: required(number(LIMITS.rating, 5)),
  hours: required(number(LIMITS.rating, 1)),
  keywords: list(choice(RITUAL_KEYWORDS)),
  carries: choice(["", ...SPELL_CATEGORIES]),
  outcome: group({ rating: choice(RITUAL_RATINGS), reach: choice(RITUAL_REACHES), lasts: choice(RITUAL_DURATIONS) }),
  /** The key of a spirit type. */
  minion: text(),
  /** The Karma that makes the ritual permanent. */
  karma: number(),
  teacher: setInPlay(text()),
};

const PREPARATION = {
  ...PHYSICAL_FIELDS,
  spell: raw(),
  trigger: choice(PREPARATION_TRIGGERS),
  /** The Potency when the preparation was made, at the world time `made`. */
  potency: number(),
  made: time(),
  ...recordOf(["magic", "drainValue", "amp", "widen", "fixation", "disjoined"], () => number()),
};

const ADEPT_POWER = {
  ...COMMON_FIELDS,
  /** The cost in power points, per level if the power has a rating. */
  cost: required(number(LIMITS.essence)),
  activation: choice(ACTIVATIONS),
  /** If set, the modifiers last a while after each use, as strong as the level ("timed") or the hits of a test ("rolled"). */
  boost: choice(["", "timed", "rolled"]),
  /** Empty if the adept's own power points pay for the power. Otherwise `PAID_BY_MENTOR` or the id of a qi focus. */
  paidBy: setInPlay(text()),
};

const CRITTER_POWER = {
  ...SPELL_EFFECT,
  activation: choice(ACTIVATIONS),
  test: group(TEST_FIELDS),
  attack: group({
    kind: choice(["", "melee", "special", "spray"]),
    damage: group({ ...SCALED, ...DAMAGE }),
    ratings: fieldPerKey(RANGES, () => group(SCALED)),
  }),
  /** If enabled, the power is a toxin whose Power is its user's Magic. The toxin takes the power's statuses and damage type. */
  toxin: group({ enabled: flag(), speed: number(LIMITS.count) }),
  /** True for a physical power that still affects only living things. */
  living: flag(),
  /** An optional power: a spirit of this type has it only if its summoner chooses it. */
  optional: flag(),
  /** True if the power is a placeholder for one of the summoner's spells. */
  innate: flag(),
};

const FOCUS = {
  ...PHYSICAL_FIELDS,
  kind: required(choice(FOCUS_KINDS)),
  /** The Karma to bond the focus, per point of Force. Force is the item's rating. */
  karma: required(number(LIMITS.rating, 2)),
  bonded: setInPlay(flag()),
};

/** `path` is the benefit that a mystic adept gets. A modifier whose `needs` names a path belongs to that benefit. */
const MENTOR = { ...COMMON_FIELDS, path: setInPlay(choice(MENTOR_PATHS)) };

const METAMAGIC = { ...COMMON_FIELDS, adeptsOnly: flag(), repeats: flag() };

declare module "../items/item-types" {
  interface ItemTypes {
    spell: typeof SPELL;
    ritual: typeof RITUAL;
    preparation: typeof PREPARATION;
    adeptPower: typeof ADEPT_POWER;
    critterPower: typeof CRITTER_POWER;
    focus: typeof FOCUS;
    mentor: typeof MENTOR;
    metamagic: typeof METAMAGIC;
  }
}

export function powerPointsOf({ cost, rating }: ItemValues<"adeptPower">): number {
  return cost * (rating ?? 1);
}

/** Whether a critter power is used like a spell, so that its modifiers apply to its subjects and not to its owner. */
export function isCastPower({ activation, attack, toxin, roll }: ItemValues<"critterPower">): boolean {
  return activation !== "passive" && !attack.kind && !toxin.enabled && !roll.first;
}

/** Which of a mentor's two benefits someone with this talent gets. */
export function mentorPathFor({ path }: ItemValues<"mentor">, talent: string): typeof path {
  if (talent === "mysticAdept") return path;
  return talent === "adept" ? "adept" : "magician";
}

registerItemType("spell", { icon: art("magic-swirl"), fields: SPELL, appliesToOwner: () => false });
registerItemType("ritual", { icon: art("pentacle"), fields: RITUAL });
registerItemType("preparation", { icon: art("round-potion"), fields: PREPARATION, neverStacks: true });
registerItemType("adeptPower", {
  icon: art("fist"),
  fields: ADEPT_POWER,
  appliesToOwner: ({ boost }) => !boost,
  modifiers(listed, system, { id, name }) {
    const own = listed.map((modifier) => ({ ...modifier, needs: AWAKENED }));
    return system.paidBy ? own : [{ id, label: name, target: "powers", value: powerPointsOf(system) }, ...own];
  },
});
registerItemType("critterPower", {
  icon: art("claw-slashes"),
  fields: CRITTER_POWER,
  appliesToOwner: (system) => !isCastPower(system) && !system.optional,
  isRatedByMagic: true,
});
registerItemType("focus", { icon: art("gem-pendant"), fields: FOCUS, neverStacks: true });
registerItemType("mentor", {
  icon: art("totem-head"),
  fields: MENTOR,
  modifiers: (listed, system, { talent }) =>
    listed.flatMap((modifier) => {
      if (!isOneOf(MENTOR_PATHS, modifier.needs)) return [modifier];
      return modifier.needs === mentorPathFor(system, talent) ? [{ ...modifier, needs: undefined }] : [];
    }),
});
registerItemType("metamagic", { icon: art("meditation"), fields: METAMAGIC });
