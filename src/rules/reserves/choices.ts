// What can be chosen for an attempt.

import type { Choices } from "../actions/roll-options";

export type ChoiceKey = keyof Choices;

export const TEST_CHOICES: ChoiceKey[] = ["attribute", "specialization", "modifier", "ticks"];
export const BID_CHOICES: ChoiceKey[] = ["reserve", "essence", "painless"];
export const GAP_CHOICES: ChoiceKey[] = ["time", "risk", "concession", "unlimited", "certain"];
export const TIMING_CHOICES: ChoiceKey[] = ["duration", "deadline", "shortest", "doubling"];
export const ATTEMPT_CHOICES: ChoiceKey[] = [
  ...TEST_CHOICES,
  ...BID_CHOICES,
  ...GAP_CHOICES,
  ...TIMING_CHOICES,
  "tie",
  "reaction",
];
