// The data of a ritual.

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
  /** The category of the spell that is cast through the ritual, if any. */
  carries: v.picklist(["", ...SPELL_CATEGORIES]),
  /** How the ritual's rating, reach and duration are worked out from the roll. */
  outcome: v.object({
    rating: v.picklist(RITUAL_RATINGS),
    reach: v.picklist(RITUAL_REACHES),
    lasts: v.picklist(RITUAL_DURATIONS),
  }),
  /** The key of the spirit type that the ritual creates. */
  minion: v.string(),
  /** The Karma cost of making the ritual permanent. 0 if it cannot be made permanent. */
  karma: v.number(),
});
export type Ritual = v.InferOutput<typeof Ritual>;
