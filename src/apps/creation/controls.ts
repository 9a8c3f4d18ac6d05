// Controls that the builder's steps share. A control's name, and a stepper's path, is its value's path in the stored draft.

import { localize } from "../../foundry/localize";
import { currentRuleset } from "../../foundry/settings";
import type { DraftModel } from "../../play/creation/draft-model";
import type { StoredDraft } from "../../play/creation/stored-draft";
import type { Test } from "../../rules/character/test";
import type { Sum } from "../../rules/core/breakdown";
import { LIMITS, type Limit } from "../../rules/core/limits";
import { phrase, type Text } from "../../rules/core/text";
import type { CreationStep } from "../../rules/creation/draft-items";
import type { ValidationIssue } from "../../rules/creation/validation";

/** The data from which a builder step is drawn. */
export interface StepContext {
  stored: StoredDraft;
  model: DraftModel;
  faults: ValidationIssue[];
  step: CreationStep;
}

export interface Stepper extends Record<"value" | "min" | "max", number> {
  path: string;
  isLeast: boolean;
  isMost: boolean;
  /** The labels of the two buttons. */
  lower: string;
  raise: string;
}

export type IssueView = ValidationIssue & { isWaived: boolean; mayWaive: boolean; tone: string };

export function stepper(path: string, name: Text, value: number, { min, max }: Limit = LIMITS.rating): Stepper {
  const [lower, raise] = [localize(phrase("SR6.Sheet.lower", { name })), localize(phrase("SR6.Sheet.raise", { name }))];
  return { path, value, isLeast: value <= min, isMost: value >= max, min, max, lower, raise };
}

export function qualifiedLabel(name: Text, what: string): Text {
  return phrase("SR6.Sheet.named", { name, what: phrase(what) });
}

/** The validation issues of a field or, with no `field`, of the step as a whole. `step` is the one that has the field. */
export function issuesAt({ faults, stored, step: shown }: StepContext, field = "", step = shown): IssueView[] {
  return faults
    .filter((fault) => fault.step === step && fault.field === field)
    .map((fault) => {
      const isWaived = stored.plan.waived.includes(fault.id);
      const tone = fault.isWarning ? "warning" : isWaived ? "waived" : "fault";
      return { ...fault, isWaived, tone, mayWaive: game.user.isGM && !fault.isWarning };
    });
}

export function draftPoolFor({ character }: DraftModel, test: Test): Sum {
  return currentRuleset().rate(character, test, {});
}
