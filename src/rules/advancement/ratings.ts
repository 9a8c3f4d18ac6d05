// Raising an attribute or a skill, by one rank or several.

import { defineAction, type Action } from "../actions/action";
import { chosenOrFirst, refusalsFor, toOptionChoices } from "../actions/option-choices";
import { numberOption, selectOption } from "../actions/options";
import { attributeLabel, ATTRIBUTES, type Attribute } from "../character/attributes";
import { possessesAttribute, type Character } from "../character/character";
import { beforeEssenceLoss } from "../character/essence";
import { skillLabel, SKILLS, type Skill } from "../character/skills";
import { talentAllowsSkill } from "../character/test";
import { LIMITS } from "../core/limits";
import { phrase, Refusal, type Text } from "../core/text";
import { edgeChange } from "../edge/points";
import { isOneOf } from "../util/lists";
import { attributePrice, skillPrice, type KarmaPrice } from "./costs";
import {
  ADVANCEMENT_DEFAULTS,
  improveValue,
  planAdvancement,
  requireAdvancingCharacter,
  type ImprovablePath,
} from "./purchase";

export interface Raise {
  name: Text;
  from: number;
  to: number;
  maximum: number;
  price: KarmaPrice;
  /** Whether the character's talent allows this attribute or skill at all. */
  isOpen: boolean;
  /** The data path of the rating, and its stored value before and after the raise. */
  stored: [path: ImprovablePath, from: number, to: number];
}

function attributeRaise(character: Character, id: Attribute, wanted?: number): Raise {
  const { base, natural: from, maximum } = character.attributes[id];
  const to = wanted ?? from + 1;
  const isDiminished = !character.block && (id === "magic" || id === "resonance");
  const bought = Math.min(LIMITS.rating.max, isDiminished ? beforeEssenceLoss(to, character.essence) : to);
  return {
    ...{ name: attributeLabel(id), from, to, maximum, price: attributePrice(from, to) },
    isOpen: possessesAttribute(character, id),
    stored: [`attributes.${id}.base`, base, Math.max(base, bought)],
  };
}

function skillRaise(character: Character, id: Skill, wanted?: number): Raise {
  const { rank: from, maximum } = character.skills[id];
  const to = wanted ?? from + 1;
  return {
    ...{ name: skillLabel(id), from, to, maximum, price: skillPrice(from, to) },
    isOpen: talentAllowsSkill(character, id),
    stored: [`skills.${id}.rank`, from, to],
  };
}

/** Describes raising an attribute or a skill to the `wanted` rating, by default the next one. */
export function raiseOf(character: Character, id: Attribute | Skill, wanted?: number): Raise {
  return isOneOf(ATTRIBUTES, id) ? attributeRaise(character, id, wanted) : skillRaise(character, id, wanted);
}

function raiseAction(kind: "attribute" | "skill", label: string, ids: readonly (Attribute | Skill)[]): Action {
  const traits = ids.map((id) => ({ id, name: isOneOf(ATTRIBUTES, id) ? attributeLabel(id) : skillLabel(id) }));
  return defineAction({
    ...ADVANCEMENT_DEFAULTS,
    id: `advance.${kind}`,
    label: phrase(`SR6.Advance.${kind}`),
    options: { trait: selectOption(label, { choices: toOptionChoices(traits) }), to: numberOption("SR6.Dialog.to") },
    usual: { trait: ids.find((id) => id === "body" || id === "athletics") },
    plan({ actor, options }) {
      const buyer = requireAdvancingCharacter(actor);
      const { id } = chosenOrFirst(traits, options.trait, "SR6.Invalid.actor");
      const { name: what, from, to, maximum, price, isOpen, stored } = raiseOf(buyer.character, id, options.to);
      if (to <= from) throw new Refusal(phrase("SR6.Invalid.notHigher", { what, from }));
      const edge = id === "edge" ? [edgeChange("edge-raise", buyer, to - from, what)] : [];
      const note = phrase("SR6.Advance.raise", { what, from, to });
      const refusals = refusalsFor({ untalented: !isOpen, ceiling: to > maximum }, { name: buyer.name, what, maximum });
      return planAdvancement(buyer, price, note, [improveValue(buyer.uuid, ...stored), ...edge], refusals);
    },
  });
}

export const RATING_ACTIONS = [
  raiseAction("attribute", "SR6.Option.improvedAttribute", ATTRIBUTES),
  raiseAction("skill", "SR6.Option.improvedSkill", SKILLS),
];
