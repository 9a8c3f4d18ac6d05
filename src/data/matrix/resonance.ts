// The Resonance item types: complex forms, sprite powers and echoes.

import { pick } from "es-toolkit";
import type { Action } from "../../rules/actions/action";
import type { ComplexForm } from "../../rules/matrix/resonance/complex-form";
import { complexFormAction } from "../../rules/matrix/resonance/threading";
import { itemModel } from "../items/common";
import type { ItemSystem } from "../items/models";
import { baseSpellOf } from "../magic/spells";

/** A complex form. Its modifiers apply to its subject, and `perRating` modifiers are multiplied by the net hits. */
export class ComplexFormData extends itemModel("complexForm") {
  get form(): ComplexForm {
    const { against, chooses, choice } = this;
    return {
      ...pick(baseSpellOf(this), ["id", "name", "img", "reminder", "modifiers"]),
      ...pick(this, ["fade", "duration", "skill", "threshold", "subject", "effect"]),
      against: [against.first, against.second].filter((attribute) => attribute !== ""),
      forAttribute: chooses === "matrixAttribute",
      choice,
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

export type EchoData = ItemSystem<"echo">;
