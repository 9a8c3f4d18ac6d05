import * as v from "valibot";
import type { Action } from "../../rules/actions/action";
import { prepareAction, triggerPreparationAction } from "../../rules/magic/enchanting/alchemy";
import { potencyAt } from "../../rules/magic/enchanting/preparation";
import type { Preparation } from "../../rules/magic/magic-state";
import { castSpellAction } from "../../rules/magic/spells/casting";
import { ritualAction } from "../../rules/magic/spells/ritual-casting";
import { Spell } from "../../rules/magic/spells/spell";
import { itemModel } from "../items/common";
import { physicalModel } from "../items/physical";
import { spellEffectOf } from "./spell-fields";

export class SpellData extends itemModel("spell") {
  get spell(): Spell {
    const { category, drain, drainPerHit, objects, threshold, heals, cancels } = this;
    const { type: track, element, direct } = this.damage;
    const damage = track ? { track, element, direct } : null;
    const own = { category, drain, drainPerHit, objects, threshold, heals, cancels, damage };
    return { ...spellEffectOf(this), ...(this.widens && { widens: true }), ...own };
  }

  protected override uses(): Action[] {
    return [castSpellAction(this.spell), prepareAction(this.spell, this.alchemical)];
  }
}

export class RitualData extends itemModel("ritual") {
  protected override uses(): Action[] {
    const { reminder, threshold, hours, keywords, carries, outcome, minion, karma } = this;
    return [ritualAction({ ...this.identity, reminder, threshold, hours, keywords, carries, outcome, minion, karma })];
  }
}

export class PreparationData extends physicalModel("preparation") {
  get preparation(): Preparation {
    const { parent, magic, drainValue, fixation, disjoined } = this;
    const potency = Math.max(0, potencyAt(this.potency, game.time.worldTime - this.made, fixation > 0) - disjoined);
    return { ...this.stock, uuid: parent.uuid, potency, magic, drainValue, fixation, disjoined };
  }

  protected override uses(): Action[] {
    const { spell, amp, widen } = this;
    return v.is(Spell, spell) ? [triggerPreparationAction(this.preparation, spell, { amp, widen })] : [];
  }
}
