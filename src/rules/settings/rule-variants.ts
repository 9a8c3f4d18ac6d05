import * as v from "valibot";

export const RULE_VARIANT_CHOICES = ["summary", "book"] as const;
export type RuleVariant = (typeof RULE_VARIANT_CHOICES)[number];

/** The rules that the fan summary and the rulebook give differently. Each is a world setting. */
export const RuleVariants = v.object({
  wildDieCancels: v.picklist(RULE_VARIANT_CHOICES),
  smackdown: v.picklist(RULE_VARIANT_CHOICES),
  astralUntrained: v.picklist(RULE_VARIANT_CHOICES),
  liveInitiative: v.picklist(RULE_VARIANT_CHOICES),
  mysticAdeptMagic: v.picklist(RULE_VARIANT_CHOICES),
  spiritDuration: v.picklist(RULE_VARIANT_CHOICES),
  banishingDrain: v.picklist(RULE_VARIANT_CHOICES),
  makerBondsFocus: v.picklist(RULE_VARIANT_CHOICES),
  artificingDrain: v.picklist(RULE_VARIANT_CHOICES),
  bruteForceBonus: v.picklist(RULE_VARIANT_CHOICES),
  programLimit: v.picklist(RULE_VARIANT_CHOICES),
  livingPersonaDamage: v.picklist(RULE_VARIANT_CHOICES),
  physicalFading: v.picklist(RULE_VARIANT_CHOICES),
  spriteFadingPool: v.picklist(RULE_VARIANT_CHOICES),
});
export type RuleVariants = v.InferOutput<typeof RuleVariants>;

export const DEFAULT_RULE_VARIANTS: RuleVariants = {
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
};
