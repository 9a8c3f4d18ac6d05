// The Resonance item types: complex forms, sprite powers and echoes.

import type { Action } from "../../rules/actions/action";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import {
  FORM_DURATIONS,
  FORM_EFFECTS,
  FORM_SKILLS,
  FORM_SUBJECTS,
  type ComplexForm,
} from "../../rules/matrix/resonance/complex-form";
import { complexFormAction } from "../../rules/matrix/resonance/threading";
import { defenseAttributesSchema } from "../actors/persona-fields";
import { choice, number, optionalNumber, text } from "../fields";
import { commonSchema, ItemData } from "../items/common";
import { baseSpellOf } from "../magic/spell-fields";

function schema() {
  return {
    ...commonSchema(),
    fade: number(),
    duration: choice(FORM_DURATIONS),
    skill: choice(FORM_SKILLS, "electronics"),
    threshold: optionalNumber(),
    against: defenseAttributesSchema(),
    subject: choice(FORM_SUBJECTS),
    effect: choice(FORM_EFFECTS),
    /** The formula or teacher that the form was learned from. */
    teacher: text(),
  };
}

/** A complex form. Its modifiers apply to its subject, and `perRating` modifiers are multiplied by the net hits. */
export class ComplexFormData extends ItemData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  get form(): ComplexForm {
    const { id, name, img, reminder, modifiers } = baseSpellOf(this);
    const { fade, duration, skill, threshold, against, subject, effect, chooses, choice: chosen } = this;
    return {
      ...{ id, name, img, reminder, modifiers, fade, duration, skill, threshold, subject, effect },
      against: [against.first, against.second].filter((guard) => guard !== ""),
      forAttribute: chooses === "matrixAttribute",
      choice: chosen,
    };
  }

  override contribute(): Modifier[] {
    return [];
  }

  protected override uses(): Action[] {
    return [complexFormAction(this.form)];
  }
}

/** A sprite power works like a complex form, but causes no fading and uses up a task. */
export class SpritePowerData extends ComplexFormData {
  override get form(): ComplexForm {
    return { ...super.form, fade: null };
  }
}

function echoSchema() {
  /** `most` is how many times the echo can be taken. If the echo chooses an attribute, the limit is per attribute. */
  return { ...commonSchema(), most: number(LIMITS.level, 1) };
}

export class EchoData extends ItemData<ReturnType<typeof echoSchema>> {
  static override defineSchema(): ReturnType<typeof echoSchema> {
    return echoSchema();
  }
}
