// What the steps of every ruleset have in common.

import * as v from "valibot";
import { Text } from "../core/text";
import { within } from "../core/validation";
import type { ProposedStep, Step } from "./ruleset";

export const Face = within({ min: 1, max: 6 });

export const STEP_FIELDS = { party: v.string(), waived: v.optional(v.array(Text)) };
/** A step that requires `waived` can be taken only by the GM. */
export const GM_STEP_FIELDS = { party: v.string(), waived: v.array(Text) };

/** Proposes a step that needs no dice. */
export function proposeStep(step: Step, refusals: Text[] = []): ProposedStep {
  return { refusals, take: () => Promise.resolve([step]) };
}
