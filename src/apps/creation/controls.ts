// Controls that the builder's steps share. A control's name, and a stepper's path, is the path of its value in the stored
// draft.

import { localize } from "../../foundry/localize";
import type { DraftModel } from "../../play/creation/draft-model";
import type { StoredDraft } from "../../play/creation/stored-draft";
import { LIMITS } from "../../rules/core/limits";
import { phrase, type Text } from "../../rules/core/text";
import type { CreationStep, ValidationIssue } from "../../rules/creation/validation";

/** The data from which a builder step is drawn. */
export interface BuilderStepContext {
  folder: StoredDraft;
  model: DraftModel;
  faults: ValidationIssue[];
  step: CreationStep;
}

export function stepper(
  path: string,
  name: Text,
  value: number,
  { min, max }: { min: number; max: number } = LIMITS.rating,
): object {
  return {
    ...{ path, value, isLeast: value <= min, isMost: value >= max, min, max },
    lower: localize(phrase("SR6.Sheet.lower", { name })),
    raise: localize(phrase("SR6.Sheet.raise", { name })),
  };
}

export function qualifiedLabel(name: Text, what: string): Text {
  return phrase("SR6.Sheet.named", { name, what: phrase(what) });
}

/**
 * The validation issues of one field or, with no `field`, of the step as a whole. `step` is the step that the field belongs
 * to.
 */
export function issuesAt({ faults, folder, step: shown }: BuilderStepContext, field = "", step = shown): object[] {
  return faults
    .filter((fault) => fault.step === step && fault.field === field)
    .map((fault) => {
      const isWaived = folder.plan.waived.includes(fault.id);
      const tone = fault.isWarning ? "warning" : isWaived ? "waived" : "fault";
      return { ...fault, isWaived, tone, mayWaive: game.user.isGM && !fault.isWarning };
    });
}
