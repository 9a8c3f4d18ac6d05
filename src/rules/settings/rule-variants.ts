import * as v from "valibot";
import { keysOf, recordOf } from "../util/lists";

export const RULE_VARIANT_CHOICES = ["summary", "book"] as const;
export type RuleVariant = (typeof RULE_VARIANT_CHOICES)[number];

/** The rules that the fan summary and the rulebook give differently. Each is a world setting. */
const DEFAULTS = {
  wildDieCancels: "book",
  smackdown: "summary",
  astralUntrained: "summary",
  liveInitiative: "summary",
  mysticAdeptMagic: "summary",
  spiritDuration: "summary",
  banishingDrain: "summary",
  makerBondsFocus: "summary",
  artificingDrain: "summary",
  bruteForceBonus: "book",
  programLimit: "summary",
  livingPersonaDamage: "summary",
  physicalFading: "summary",
  spriteFadingPool: "summary",
} as const;

export const RuleVariants = v.object(recordOf(keysOf(DEFAULTS), () => v.picklist(RULE_VARIANT_CHOICES)));
export type RuleVariants = v.InferOutput<typeof RuleVariants>;
export const DEFAULT_RULE_VARIANTS: RuleVariants = DEFAULTS;
