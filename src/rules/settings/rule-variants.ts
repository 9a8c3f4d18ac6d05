import * as v from "valibot";

export const READINGS = ["summary", "book"] as const;
export type Reading = (typeof READINGS)[number];

/** The rules that the fan summary and the rulebook give differently. Each is a world setting. */
export const Readings = v.object({
  wildDieCancels: v.picklist(READINGS),
  smackdown: v.picklist(READINGS),
  astralUntrained: v.picklist(READINGS),
  liveInitiative: v.picklist(READINGS),
  mysticAdeptMagic: v.picklist(READINGS),
  spiritDuration: v.picklist(READINGS),
  banishingDrain: v.picklist(READINGS),
  makerBondsFocus: v.picklist(READINGS),
  artificingDrain: v.picklist(READINGS),
  bruteForceBonus: v.picklist(READINGS),
  programLimit: v.picklist(READINGS),
  livingPersonaDamage: v.picklist(READINGS),
  physicalFading: v.picklist(READINGS),
  spriteFadingPool: v.picklist(READINGS),
});
export type Readings = v.InferOutput<typeof Readings>;

export const DEFAULT_READINGS: Readings = {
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
