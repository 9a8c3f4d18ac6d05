// What Karma can buy, and for whom.

import type { Character } from "../character/character";
import { isOpenTo } from "../character/test";
import type { Listing } from "../exchange/action";
import { keysOf } from "../lists";
import { phrase } from "../text";

/** The figures of a spirit, a machine or anything in the Matrix follow from something else. */
export function canAdvance({ spirit, sprite, vehicle, construct }: Character & { construct?: unknown }): boolean {
  return !(spirit ?? sprite ?? vehicle ?? construct);
}

/** The type of item that each kind of formula is, and the skill that a talent must open for it. */
export const FORMULAE = {
  spell: { type: "spell", skill: "sorcery" },
  ritual: { type: "ritual", skill: "sorcery" },
  preparation: { type: "spell", skill: "enchanting" },
  complexForm: { type: "complexForm", skill: "tasking" },
} as const;
export type Formula = keyof typeof FORMULAE;

export function formulaeOpenTo(character: Character): Formula[] {
  return keysOf(FORMULAE).filter((kind) => isOpenTo(character, FORMULAE[kind].skill));
}

function listed(id: string, isFor: Listing["isFor"] = canAdvance): Listing {
  return { id: `advance.${id}`, label: phrase(`SR6.Advance.${id}`), group: "advance", test: null, isFor };
}

export const LISTED = {
  attribute: listed("attribute"),
  skill: listed("skill"),
  specialization: listed("specialization"),
  expertise: listed("expertise"),
  knowledge: listed("knowledge"),
  language: listed("language"),
  spell: listed("spell", (character) => canAdvance(character) && formulaeOpenTo(character).length > 0),
  quality: listed("quality"),
  buyOff: listed("buyOff"),
};
