// What a ritual is.

import * as v from "valibot";
import { SPELL_CATEGORIES } from "./spell";

export const RITUAL_KEYWORDS = ["anchored", "materialLink", "minion", "spell", "spotter"] as const;
export const RITUAL_RATINGS = ["", "hits", "magicAndHits"] as const;
export const RITUAL_REACHES = ["", "radius", "volume", "sense"] as const;
export const RITUAL_DURATIONS = ["", "hours", "threeHours", "doubling", "days", "weeks"] as const;

export const Ritual = v.object({
  id: v.string(),
  name: v.string(),
  img: v.optional(v.string()),
  reminder: v.string(),
  threshold: v.number(),
  hours: v.number(),
  keywords: v.array(v.picklist(RITUAL_KEYWORDS)),
  /** The category of the spell that it carries. */
  carries: v.picklist(["", ...SPELL_CATEGORIES]),
  /** What its net hits come to. */
  outcome: v.object({
    rating: v.picklist(RITUAL_RATINGS),
    reach: v.picklist(RITUAL_REACHES),
    lasts: v.picklist(RITUAL_DURATIONS),
  }),
  /** The key of the spirit type that it makes. */
  minion: v.string(),
  /** What making it permanent costs, if it can be. */
  karma: v.number(),
});
export type Ritual = v.InferOutput<typeof Ritual>;
