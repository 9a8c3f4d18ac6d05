// The stats of the magical item types, as short texts.

import * as v from "valibot";
import type { ItemData } from "../../data/items/common";
import { FocusData } from "../../data/magic/focus";
import { MetamagicData } from "../../data/magic/mentor-metamagic";
import { AdeptPowerData, CritterPowerData } from "../../data/magic/powers";
import { PreparationData, RitualData, SpellData } from "../../data/magic/spells";
import { ComplexFormData } from "../../data/matrix/resonance";
import { timeTaken } from "../../rules/core/clock";
import { phrase, type Text } from "../../rules/core/text";
import { PAID_BY_MENTOR } from "../../rules/magic/item-types";
import { describeSpell, Spell } from "../../rules/magic/spells/spell";

export type SummaryText = Text | false | null | undefined;

/** The spell that a preparation holds. Undefined if the preparation was not made from a spell. */
export function spellIn({ spell }: PreparationData): Spell | undefined {
  return v.is(Spell, spell) ? spell : undefined;
}

export function ratingSummary(system: ItemData): SummaryText {
  const { rating } = system;
  if (system instanceof FocusData) return phrase("SR6.Magic.forceFigure", { force: rating ?? 1 });
  const key = system instanceof AdeptPowerData ? "SR6.MagicItem.levelFigure" : "SR6.Sheet.ratingFigure";
  return rating !== null && phrase(key, { rating });
}

function payerOf({ paidBy, points }: AdeptPowerData): Text {
  if (!paidBy) return phrase("SR6.MagicItem.pointsFigure", { points });
  return phrase(paidBy === PAID_BY_MENTOR ? "SR6.MagicItem.fromMentor" : "SR6.MagicItem.fromFocus");
}

/** The few stats that fit in a magical item's row. */
export function magicItemSummary(system: ItemData): SummaryText[] {
  if (system instanceof SpellData)
    return [phrase(`SR6.Category.${system.category}`), phrase("SR6.Magic.drainFigure", { value: system.drain })];
  if (system instanceof RitualData)
    return [phrase("SR6.Detail.threshold", { threshold: system.threshold }), timeTaken("hour", system.hours)];
  if (system instanceof PreparationData && spellIn(system))
    return [
      phrase("SR6.Magic.potency", { potency: system.preparation.potency }),
      phrase(`SR6.Trigger.${system.trigger}`),
    ];
  if (system instanceof AdeptPowerData) return [payerOf(system)];
  if (system instanceof CritterPowerData) return [system.optional && phrase("SR6.MagicItem.optional")];
  // A focus with no owner cannot be bonded or active, so it shows neither state.
  if (!(system instanceof FocusData) || !system.parent.actor) return [];
  return [system.bonded ? !system.active && phrase("SR6.Sheet.off") : phrase("SR6.MagicItem.unbonded")];
}

function spellFacts(spell: Spell): SummaryText[] {
  const { damage } = spell;
  const harm = damage && { track: phrase(`SR6.Track.${damage.track}`) };
  return [
    ...describeSpell(spell),
    harm && phrase(damage.direct ? "SR6.MagicItem.directFigure" : "SR6.MagicItem.indirectFigure", harm),
    damage?.element && phrase(`SR6.Element.${damage.element}`),
  ];
}

/** The rest of a magical item's stats, for its sheet, its chat card and its expanded row. */
export function magicDetails(system: ItemData): SummaryText[] {
  if (system instanceof SpellData)
    return [...spellFacts(system.spell), system.alchemical && phrase("SR6.MagicItem.alchemical")];
  if (system instanceof PreparationData) {
    const spell = spellIn(system);
    return spell ? [spell.name !== system.parent.name && spell.name, ...spellFacts(spell)] : [];
  }
  if (system instanceof RitualData) return system.keywords.map((keyword) => phrase(`SR6.Keyword.${keyword}`));
  if (system instanceof AdeptPowerData) return [phrase(`SR6.Activation.${system.activation}`)];
  if (system instanceof CritterPowerData) {
    const { activation, attack } = system;
    if (attack.kind) return [phrase(`SR6.PowerAttack.${attack.kind}`)];
    return [phrase(`SR6.Activation.${activation}`), ...(activation === "passive" ? [] : describeSpell(system))];
  }
  if (system instanceof FocusData)
    return [
      phrase("SR6.MagicItem.focusFigure", { kind: phrase(`SR6.FocusKind.${system.kind}`) }),
      !system.bonded && phrase("SR6.MagicItem.bondingFigure", { karma: system.karma * (system.rating ?? 1) }),
    ];
  return [system instanceof MetamagicData && system.adeptsOnly && phrase("SR6.MagicItem.adeptsOnly")];
}

/** Whether an item works like a spell: its modifiers are put on a subject when it is used, and scale with the hits. */
export function isCast(system: ItemData): boolean {
  if (system instanceof CritterPowerData) return system.isCast;
  if (system instanceof AdeptPowerData) return system.boost !== "";
  return system instanceof SpellData || system instanceof ComplexFormData;
}
