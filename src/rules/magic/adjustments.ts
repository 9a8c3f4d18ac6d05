// Amping a spell up, and widening or shifting its area.

import type { Character } from "../character/character";
import type { Options } from "../exchange/options";
import { keysOf } from "../lists";
import { partIf, type Part } from "../parts";
import { phrase, type Text } from "../text";
import { refusing } from "../exchange/choosing";
import type { Spell } from "./spell";

/** What a spell's adjustments can be. */
export function adjustmentsOf({ damage, range, duration }: Spell): (keyof Options)[] {
  const isArea = range === "area";
  const terms = { amp: damage !== null, widen: isArea, shift: isArea && duration === "sustained" };
  return keysOf(terms).filter((term) => terms[term]);
}

export function drainParts({ name, drain }: Spell, { amp = 0, widen, shift }: Options): Part[] {
  return [
    { label: name, value: drain ?? 0 },
    ...partIf(phrase("SR6.Dialog.amp"), 2 * amp),
    ...partIf(phrase("SR6.Dialog.widen"), widen),
    ...partIf(phrase("SR6.Dialog.shift"), Number(shift === true)),
  ];
}

export function obstaclesToAdjusting({ awakening, skills }: Character, { amp = 0, widen = 0, shift }: Options): Text[] {
  const most = Math.max(awakening.magic, skills.sorcery.value);
  return refusing({ adjustments: amp + widen + Number(shift === true) > most }, { most });
}
