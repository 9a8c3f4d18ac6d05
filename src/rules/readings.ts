import * as v from "valibot";

export const READINGS = ["summary", "book"] as const;
export type Reading = (typeof READINGS)[number];

/** The rules that the fan summary and the rulebook give differently. Each is a world setting. */
export const Readings = v.object({
  wildDieCancels: v.picklist(READINGS),
  smackdown: v.picklist(READINGS),
  astralUntrained: v.picklist(READINGS),
  liveInitiative: v.picklist(READINGS),
});
export type Readings = v.InferOutput<typeof Readings>;

export const DEFAULT_READINGS: Readings = {
  wildDieCancels: "book",
  smackdown: "summary",
  astralUntrained: "summary",
  liveInitiative: "summary",
};
