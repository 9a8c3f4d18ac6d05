// The names of what a modifier can change, and of the rolls that it can be limited to.

import { RANGES } from "./range";

/** The modifier targets that matter only in the dice ruleset, where dice are rolled and Edge is spent. */
export const DICE_TARGETS = [
  ...["wildDie", "unlucky", "edge", "testEdge", "encounterEdge", "noSpending", "boostDiscount", "overdrive"],
] as const;

/** The modifier targets that affect a roll, and so can be limited to rolls with a tag. */
export const ROLL_TARGETS = [
  ...["dice", "attackRating", "damage", "physicalDamage", "threshold"],
  ...DICE_TARGETS,
  ...RANGES.map((range) => `ratingAt.${range}` as const),
  ...["recoil.SA", "recoil.BF", "recoil.FA", "scope", "airburst", "quickDraw", "quickReload", "quiet"],
  ...["concealability", "limb.agility", "limb.strength"],
  ...["magical", "element.fire", "element.cold", "element.electricity", "element.chemical"],
] as const;

/** The modifier targets that affect whoever rolls against the character, each with the target that it becomes there. */
export const FOE_TARGETS = { foeDice: "dice", foeEdge: "edge" } as const;

/** The modifier targets that apply whatever is rolled. */
const CORE_TARGETS = [
  ...["defenseRating", "initiative", "initiativeDice", "physicalMonitor", "stunMonitor", "overflow", "reach"],
  ...["woundModifier", "ignoredBoxes", "doubleWounds", "painless", "clotting", "toxinPower", "damper", "quickHealing"],
  ...["shiftedBoxes", "staysConscious", "halfBoxes", "halfAgain", "combines", "walk", "sprint", "swim"],
  ...["seal.contact", "seal.inhalation", "seal.injection", "seal.ingestion"],
  ...["runsRounds", "runsMinutes", "quickStart", "stunAfter", "recharge", "gearCost", "armorCost", "lifestyleExtra"],
  ...["essence", "essenceCost", "lifestyleCost", "cashRate", "noEdge", "halfInitiative", "noticeThreshold"],
  ...["astralPerception", "ambidextrous", "smartlink", "lowLight", "thermographic"],
  ...["feltBoxes", "healingHits", "healthThreshold", "concentration", "powerPoint", "noGaining", "regeneration"],
  ...["astralArmor", "manaArmor", "hardenedArmor", "hardenedMysticArmor"],
  ...["astralForm", "materialization", "dualNatured"],
  ...["anyReagents", "adeptCentering", "centering", "fixation", "flexibleSignature", "masking", "quickening"],
  ...["shielding", "spellShaping", "centeringGrade", "flexibleSignatureGrade", "maskingGrade", "spellShapingGrade"],
  ...["jackProcessing", "jackFirewall", "vrDice", "hotSimDice", "matrixAttack", "matrixDefense", "programSlots"],
  ...["noise", "noiseCap", "jamming", "matrixDamageTaken", "showsOverwatch", "configurator", "livingNetwork"],
  ...["biofeedback", "blackout", "biofeedbackFilter", "defuse", "exploit", "fork", "lockdown"],
  ...["decoy", "phantom", "veiled", "noActions"],
] as const;

/** The targets that only statuses and the rules themselves set, and that a GM is not offered. */
type InternalTarget =
  | ("helpless" | "suspended" | "limp" | "noAttacks" | "exposed" | "held" | "rooted" | "hobbled" | "crawling")
  | `${"adeptCentering" | "fixation" | "quickening" | "shielding"}Grade`
  | ("noSprint" | "tired" | "concealment" | "wornArmor" | "implants" | "powers" | "awakened" | "edgeAction");

/** The first parts of the targets that end in an id, such as `attribute.body`. */
type TargetFamily =
  | ("attribute" | "skill" | "persona" | "maximum" | "least" | "boost" | "immunity" | "ward" | "aura" | "sustains")
  | ("status" | "running" | "recharging" | "shutDown" | "used");

/** The targets, by who has added them. A subsystem declares its own here, and passes them to `registerModifierTargets`. */
export interface ModifierTargets {
  core:
    | (typeof ROLL_TARGETS | typeof CORE_TARGETS)[number]
    | keyof typeof FOE_TARGETS
    | InternalTarget
    | `${TargetFamily}.${string}`;
}
export type ModifierTarget = ModifierTargets[keyof ModifierTargets];

/** The targets that a GM is offered and that apply whatever is rolled, but for those that end in an id. */
export const CHARACTER_TARGETS: ModifierTarget[] = [...CORE_TARGETS];

export function registerModifierTargets(targets: readonly ModifierTarget[]): void {
  CHARACTER_TARGETS.push(...targets);
}

/** A target as an item or a status stores it. A GM can store any name, and one that no rule reads does nothing. */
export function storedTarget(name: string): ModifierTarget {
  return name as ModifierTarget;
}
