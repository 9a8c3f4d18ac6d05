// Raising an attribute or a skill, by one rank or several.

import type { Action } from "../actions/action";
import { chosenAmong, listing, refusing } from "../actions/option-choices";
import { attributeLabel, ATTRIBUTES, type Attribute } from "../character/attributes";
import { possesses, type Character } from "../character/character";
import { undiminished } from "../character/essence";
import { skillLabel, SKILLS, type Skill } from "../character/skills";
import { isOpenTo } from "../character/test";
import { LIMITS } from "../core/limits";
import { phrase, Refusal, type Text } from "../core/text";
import { edgeChange } from "../edge/boosts";
import { isOneOf } from "../util/lists";
import { attributePrice, skillPrice, type Price } from "./costs";
import { improving, pupil, purchase, PURCHASE } from "./purchase";

export interface Raise {
  name: Text;
  from: number;
  to: number;
  maximum: number;
  price: Price;
  /** Whether their talent allows it at all. */
  isOpen: boolean;
  /** Where it is stored, and what is stored there before and after. */
  stored: [path: string, from: number, to: number];
}

function attributeRaise(character: Character, id: Attribute, wanted?: number): Raise {
  const { base, natural: from, maximum } = character.attributes[id];
  const to = wanted ?? from + 1;
  const isDiminished = !character.block && (id === "magic" || id === "resonance");
  const bought = Math.min(LIMITS.rating.max, isDiminished ? undiminished(to, character.essence) : to);
  return {
    ...{ name: attributeLabel(id), from, to, maximum, price: attributePrice(from, to) },
    isOpen: possesses(character, id),
    stored: [`attributes.${id}.base`, base, Math.max(base, bought)],
  };
}

function skillRaise(character: Character, id: Skill, wanted?: number): Raise {
  const { rank: from, maximum } = character.skills[id];
  const to = wanted ?? from + 1;
  return {
    ...{ name: skillLabel(id), from, to, maximum, price: skillPrice(from, to) },
    isOpen: isOpenTo(character, id),
    stored: [`skills.${id}.rank`, from, to],
  };
}

/** To the next rating, unless another is wanted. */
export function raiseOf(character: Character, id: Attribute | Skill, wanted?: number): Raise {
  return isOneOf(ATTRIBUTES, id) ? attributeRaise(character, id, wanted) : skillRaise(character, id, wanted);
}

function raising(kind: "attribute" | "skill", ids: readonly (Attribute | Skill)[]): Action {
  const traits = ids.map((id) => ({ id, name: isOneOf(ATTRIBUTES, id) ? attributeLabel(id) : skillLabel(id) }));
  return {
    ...PURCHASE,
    id: `advance.${kind}`,
    label: phrase(`SR6.Advance.${kind}`),
    terms: ["trait", "to"],
    choices: { trait: listing(traits) },
    usual: { trait: ids.find((id) => id === "body" || id === "athletics") },
    plan({ actor, options }) {
      const buyer = pupil(actor);
      const { id } = chosenAmong(traits, options.trait, "SR6.Invalid.actor");
      const { name: what, from, to, maximum, price, isOpen, stored } = raiseOf(buyer.character, id, options.to);
      if (to <= from) throw new Refusal(phrase("SR6.Invalid.notHigher", { what, from }));
      return purchase(
        buyer,
        price,
        phrase("SR6.Advance.raise", { what, from, to }),
        [
          improving(buyer.uuid, ...stored),
          ...(id === "edge" ? [edgeChange("edge-raise", buyer, to - from, what)] : []),
        ],
        refusing({ untalented: !isOpen, ceiling: to > maximum }, { name: buyer.name, what, maximum }),
      );
    },
  };
}

export const RATING_ACTIONS = [raising("attribute", ATTRIBUTES), raising("skill", SKILLS)];
