import { pick } from "es-toolkit";
import * as v from "valibot";
import type { Action } from "../../rules/actions/action";
import { MENTAL_ATTRIBUTES, PHYSICAL_ATTRIBUTES } from "../../rules/character/attributes";
import { ELEMENTS } from "../../rules/combat/weapon";
import type { ItemValues } from "../../rules/items/item-types";
import { prepareAction, triggerPreparationAction } from "../../rules/magic/enchanting/alchemy";
import { potencyAt } from "../../rules/magic/enchanting/preparation";
import type { Preparation } from "../../rules/magic/magic-state";
import { castSpellAction } from "../../rules/magic/spells/casting";
import { ritualAction } from "../../rules/magic/spells/ritual-casting";
import { BLANK_SPELL, Spell } from "../../rules/magic/spells/spell";
import { CONFERRED_KEYS, itemModel, type ItemData } from "../items/common";
import { physicalModel } from "../items/physical";

const CHOICES: Partial<Record<string, Spell["chooses"]>> = {
  attribute: { values: [...PHYSICAL_ATTRIBUTES, ...MENTAL_ATTRIBUTES], names: "SR6.Attribute" },
  physical: { values: [...PHYSICAL_ATTRIBUTES], names: "SR6.Attribute" },
  element: { values: [...ELEMENTS], names: "SR6.Element" },
};

/**
 * The `Spell` for an item's common fields. Its modifiers apply to its subjects, and `perRating` modifiers are multiplied by
 * the hits. A choice that the item leaves empty is made at each use.
 */
export function baseSpellOf(own: ItemData): Spell {
  const { reminder, chooses, choice: chosen, modifiers } = own;
  const offered = CHOICES[chooses];
  return {
    ...BLANK_SPELL,
    ...own.identity,
    reminder,
    chooses: offered && (offered.values.includes(chosen) ? { ...offered, values: [chosen] } : offered),
    modifiers: Object.values(modifiers).map((one) => ({ ...pick(one, CONFERRED_KEYS), perHit: one.perRating })),
  };
}

export function spellEffectOf(own: ItemData & ItemValues<"spell" | "critterPower">): Spell {
  const { subjects, resistedBy, statuses, measure } = own;
  return {
    ...baseSpellOf(own),
    ...pick(own, ["mana", "range", "duration"]),
    measure: { ...measure },
    ...(subjects && { subjects }),
    resistedBy: [resistedBy.first, resistedBy.second].filter((trait) => trait !== ""),
    statuses: statuses.map(({ level, ...status }) => ({ ...status, level: level === "damage" ? "hits" : level })),
  };
}

export class SpellData extends itemModel("spell") {
  get spell(): Spell {
    const { type: track, element, direct } = this.damage;
    const damage = track ? { track, element, direct } : null;
    const own = pick(this, ["category", "drain", "drainPerHit", "objects", "threshold", "heals", "cancels"]);
    return { ...spellEffectOf(this), ...(this.widens && { widens: true }), ...own, damage };
  }

  protected override uses(): Action[] {
    return [castSpellAction(this.spell), prepareAction(this.spell, this.alchemical)];
  }
}

export class RitualData extends itemModel("ritual") {
  protected override uses(): Action[] {
    const own = pick(this, ["reminder", "threshold", "hours", "keywords", "carries", "outcome", "minion", "karma"]);
    return [ritualAction({ ...this.identity, ...own })];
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
