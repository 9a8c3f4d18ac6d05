// What the builder's steps draw alike. A control's name, and a stepper's path, lead from the folder to its value.

import { localize } from "../../foundry/localize";
import type { Model } from "../../play/creation/draft-model";
import type { Folder } from "../../play/creation/stored-draft";
import { LIMITS } from "../../rules/core/limits";
import { phrase, type Text } from "../../rules/core/text";
import type { Fault, Step } from "../../rules/creation/validation";

/** All that a step is drawn from. */
export interface Page {
  folder: Folder;
  model: Model;
  faults: Fault[];
  step: Step;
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

export function named(name: Text, what: string): Text {
  return phrase("SR6.Sheet.named", { name, what: phrase(what) });
}

/** Those of one field, or of the step as a whole. `step` is where the field's own row is. */
export function faultsAt({ faults, folder, step: shown }: Page, field = "", step = shown): object[] {
  return faults
    .filter((fault) => fault.step === step && fault.field === field)
    .map((fault) => {
      const isWaived = folder.plan.waived.includes(fault.id);
      const tone = fault.isWarning ? "warning" : isWaived ? "waived" : "fault";
      return { ...fault, isWaived, tone, mayWaive: game.user.isGM && !fault.isWarning };
    });
}
