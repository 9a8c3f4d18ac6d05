// Controls that the builder's steps share. A control's name, and a stepper's path, is its value's path in the stored draft.

import { localize, localizeKey } from "../../foundry/localize";
import { currentHouseRules, currentRuleset } from "../../foundry/settings";
import type { DraftModel } from "../../play/creation/draft-model";
import type { StoredDraft } from "../../play/creation/stored-draft";
import { maxSpecializations, SKILL_RULES, skillLabel, type Skill } from "../../rules/character/skills";
import type { Test } from "../../rules/character/test";
import type { Sum } from "../../rules/core/breakdown";
import { LIMITS, type Limit } from "../../rules/core/limits";
import { captioned, phrase, type Text } from "../../rules/core/text";
import type { CreationStep } from "../../rules/creation/draft-items";
import type { ValidationIssue } from "../../rules/creation/validation";
import { blankChoice, selectField, textField, type Field } from "../common/fields";
import { specializationName, specializationSuggestions } from "../sheets/actor/specializations";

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
  const [lower, raise] = [localizeKey("SR6.Sheet.lower", { name }), localizeKey("SR6.Sheet.raise", { name })];
  return { path, value, isLeast: value <= min, isMost: value >= max, min, max, lower, raise };
}

export function qualifiedLabel(name: Text, what: string): Text {
  return captioned(name, phrase(what));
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

/** The value of the choice in a list of specializations that lets the player type their own. */
export const OTHER_SPECIALIZATION = "*";

export function specializationFields(id: Skill, chosen: readonly string[]): Field[] {
  const known = SKILL_RULES[id].specializations;
  const choices = [
    blankChoice(),
    ...known.map((value) => ({ value, label: specializationName(value) })),
    { value: OTHER_SPECIALIZATION, label: localizeKey("SR6.Builder.typed") },
  ];
  const key = "SR6.Dialog.specialization";
  const label = localize(qualifiedLabel(skillLabel(id), key));
  const hasRoom = chosen.length < maxSpecializations(currentHouseRules()) || id === "exoticWeapons";
  return [...chosen, ...(hasRoom ? [undefined] : [])].map((field, index) => {
    const name = `specialization.${id}.${index}`;
    const isTyped = field !== undefined && !known.includes(field);
    const control = isTyped
      ? textField(name, key, specializationName(field), { suggestions: specializationSuggestions(id) })
      : selectField(name, key, field, choices);
    return { ...control, label };
  });
}
