// The Resonance item types: complex forms, sprite powers and echoes.

import type { Action } from "../../rules/actions/action";
import type { ComplexForm } from "../../rules/matrix/resonance/complex-form";
import { complexFormAction } from "../../rules/matrix/resonance/threading";
import { itemModel } from "../items/common";
import { baseSpellOf } from "../magic/spell-fields";

/** A complex form. Its modifiers apply to its subject, and `perRating` modifiers are multiplied by the net hits. */
export class ComplexFormData extends itemModel("complexForm") {
  get form(): ComplexForm {
    const { id, name, img, reminder, modifiers } = baseSpellOf(this);
    const { fade, duration, skill, threshold, against, subject, effect, chooses, choice: chosen } = this;
    return {
      ...{ id, name, img, reminder, modifiers, fade, duration, skill, threshold, subject, effect },
      against: [against.first, against.second].filter((attribute) => attribute !== ""),
      forAttribute: chooses === "matrixAttribute",
      choice: chosen,
    };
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

export class EchoData extends itemModel("echo") {}
