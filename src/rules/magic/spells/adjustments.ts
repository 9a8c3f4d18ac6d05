// Amping a spell up, and widening or shifting its area.

import { refusalsFor } from "../../actions/option-choices";
import type { Character } from "../../character/character";
import { partIf, type Part } from "../../core/breakdown";
import { phrase, type Text } from "../../core/text";
import type { Spell } from "./spell";
import type { SpellOptionValues } from "./spell-options";

const METRES_A_STEP = 2;

export type Adjustments = Pick<SpellOptionValues, "amp" | "widen" | "shift">;

/** The radius of a spell's area in metres, before Spell Shaping. 0 if the spell covers no area. */
export function spellRadius({ range, widens }: Spell, { widen = 0 }: Adjustments): number {
  return METRES_A_STEP * (range === "area" ? 1 + widen : widens ? widen : 0);
}

export function spellDrainParts(spell: Spell, options: Adjustments): Part[] {
  const { amp = 0, widen, shift } = options;
  return [
    { label: spell.name, value: spell.drain ?? 0 },
    ...partIf(phrase("SR6.Dialog.amp"), 2 * amp),
    ...partIf(phrase("SR6.Dialog.widen"), widen),
    ...partIf(phrase("SR6.Dialog.shift"), Number(shift === true && spellRadius(spell, options) > 0)),
  ];
}

export function refusalsForAdjustments({ awakening, skills }: Character, options: Adjustments): Text[] {
  const { amp = 0, widen = 0, shift } = options;
  const most = Math.max(awakening.magic, skills.sorcery.value);
  return refusalsFor({ adjustments: amp + widen + Number(shift === true) > most }, { most });
}
