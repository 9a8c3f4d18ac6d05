// What can be chosen for an attempt.

import type { Choices } from "../actions/options";

export type Choice = keyof Choices;

export const SHAPING: Choice[] = ["attribute", "specialization", "modifier", "ticks"];
export const BIDDING: Choice[] = ["reserve", "essence", "painless"];
export const CLOSING: Choice[] = ["time", "risk", "concession", "unlimited", "certain"];
export const TIMING: Choice[] = ["duration", "deadline", "shortest", "doubling"];
export const CHOICES: Choice[] = [...SHAPING, ...BIDDING, ...CLOSING, ...TIMING, "tie", "reaction"];
