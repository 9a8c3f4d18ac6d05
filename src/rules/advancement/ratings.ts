// Improving an attribute or a skill: raising its rating, buying a specialization, and upgrading one to an expertise.

import type { Action, ActionContext, OptionChoices } from "../actions/action";
import { chosenOrFirst, numberOption, selectOption, toOptionChoices } from "../actions/options";
import { attributeLabel, ATTRIBUTES, type Attribute } from "../character/attributes";
import { possessesAttribute, type Character } from "../character/character";
import { beforeEssenceLoss } from "../character/essence";
import {
  SKILL_RULES,
  skillLabel,
  SKILLS,
  specializationLabel,
  SPECIALIZATIONS,
  trainedSpecializations,
  trainingIssue,
  type Skill,
  type Training,
} from "../character/skills";
import { talentAllowsSkill } from "../character/test";
import { LIMITS } from "../core/limits";
import { foldCaseAndAccents, phrase, refusal, Refusal, refusalsFor, type Text } from "../core/text";
import { edgeChange } from "../edge/points";
import { isOneOf } from "../util/lists";
import { attributePrice, FREE_PRICE, KARMA_PRICES, skillPrice, type KarmaPrice } from "./costs";
import {
  advancement,
  improveValue,
  NAME_OPTION,
  planAdvancement,
  requireAdvancingCharacter,
  type ImprovablePath,
} from "./purchase";

interface Raise {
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
  const stored: Raise["stored"] = [`attributes.${id}.base`, base, Math.max(base, bought)];
  const isOpen = possessesAttribute(character, id);
  return { name: attributeLabel(id), from, to, maximum, price: attributePrice(from, to), isOpen, stored };
}

function skillRaise(character: Character, id: Skill, wanted?: number): Raise {
  const { rank: from, maximum } = character.skills[id];
  const to = wanted ?? from + 1;
  const stored: Raise["stored"] = [`skills.${id}.rank`, from, to];
  const isOpen = talentAllowsSkill(character, id);
  return { name: skillLabel(id), from, to, maximum, price: skillPrice(from, to), isOpen, stored };
}

/** Describes raising an attribute or a skill to the `wanted` rating, by default the next one. */
export function raiseOf(character: Character, id: Attribute | Skill, wanted?: number): Raise {
  return isOneOf(ATTRIBUTES, id) ? attributeRaise(character, id, wanted) : skillRaise(character, id, wanted);
}

function raiseAction(kind: "attribute" | "skill", label: string, ids: readonly (Attribute | Skill)[]): Action {
  const traits = ids.map((id) => ({ id, name: isOneOf(ATTRIBUTES, id) ? attributeLabel(id) : skillLabel(id) }));
  return advancement(kind, {
    options: { trait: selectOption(label, { choices: toOptionChoices(traits) }), to: numberOption("SR6.Dialog.to") },
    usual: { trait: ids.find((id) => id === "body" || id === "athletics") },
    plan({ options }, buyer) {
      const { id } = chosenOrFirst(traits, options.trait, "SR6.Invalid.actor");
      const { name: what, from, to, maximum, price, isOpen, stored } = raiseOf(buyer.character, id, options.to);
      if (to <= from) throw refusal("SR6.Invalid.notHigher", { what, from });
      const edge = id === "edge" ? [edgeChange("edge-raise", buyer, to - from, what)] : [];
      const note = phrase("SR6.Advance.raise", { what, from, to });
      const refusals = refusalsFor({ untalented: !isOpen, ceiling: to > maximum }, { name: buyer.name, what, maximum });
      return planAdvancement(buyer, price, note, [improveValue(buyer.uuid, ...stored), ...edge], refusals);
    },
  });
}

const TRAINING_OPTIONS = {
  trait: selectOption("SR6.Option.improvedSkill"),
  choice: selectOption("SR6.Advance.specialization"),
};

/** All skills, sorted so that those that suit the purchase best come first. The first is the default choice. */
function skillsFor({ actor }: ActionContext, suits: (training: Training) => boolean): Skill[] {
  const { skills } = requireAdvancingCharacter(actor).character;
  const merit = (id: Skill): number => (suits(skills[id]) ? 100 : 0) + skills[id].rank;
  return SKILLS.toSorted((a, b) => merit(b) - merit(a));
}

function skillIn({ options }: ActionContext<typeof TRAINING_OPTIONS>, [usual = "athletics"]: Skill[]): Skill {
  return isOneOf(SKILLS, options.trait) ? options.trait : usual;
}

function skillChoices(skills: Skill[], fields: readonly string[]): OptionChoices<typeof TRAINING_OPTIONS> {
  return {
    trait: toOptionChoices(skills.map((id) => ({ id, name: skillLabel(id) }))),
    choice: toOptionChoices(fields.map((id) => ({ id, name: specializationLabel(id) }))),
  };
}

function isSame(one: string, other: string): boolean {
  const plain = (name: string): string => foldCaseAndAccents(name).replace(/[\s-]|s$/g, "");
  return plain(one) === plain(other);
}

/** The rules that the new training would break. The rank does not change, and so is not checked against its maximum. */
function trainingRefusals(id: Skill, training: Training, { house }: ActionContext): Text[] {
  return [trainingIssue(id, training, Infinity, house) ?? []].flat();
}

function unspecialized({ rank, specializations }: Training): boolean {
  return rank > 0 && specializations.length === 0;
}

function specialized({ specializations, expertise }: Training): boolean {
  return specializations.length > 0 && !expertise;
}

function suggestedSpecializations({ actor }: ActionContext, id: Skill): string[] {
  const own = trainedSpecializations(requireAdvancingCharacter(actor).character.skills[id]);
  const all = SKILL_RULES[id].specializations;
  return all.toSorted((a, b) => Number(own.includes(a)) - Number(own.includes(b)));
}

const specialization = advancement("specialization", {
  options: { ...TRAINING_OPTIONS, name: NAME_OPTION },
  choicesIn(context) {
    const skills = skillsFor(context, unspecialized);
    return skillChoices(skills, suggestedSpecializations(context, skillIn(context, skills)));
  },
  plan(context, buyer) {
    const id = skillIn(context, skillsFor(context, unspecialized));
    const { name, choice = suggestedSpecializations(context, id)[0] ?? "" } = context.options;
    // A typed name that matches a built-in specialization is stored as its id, so that it applies to weapons.
    const field = name ? (SPECIALIZATIONS.find((known) => isSame(known, name)) ?? name) : choice;
    const training = buyer.character.skills[id];
    const own = trainedSpecializations(training);
    const what = specializationLabel(field);
    if (own.some((known) => isSame(known, field))) throw refusal("SR6.Cannot.known", { name: buyer.name, what });
    const before = [...training.specializations];
    const specializations = [...before, field];
    const price = id === "exoticWeapons" && own.length === 0 ? FREE_PRICE : KARMA_PRICES.specialization;
    const note = phrase("SR6.Advance.specializationIn", { skill: skillLabel(id), what });
    const change = improveValue(buyer.uuid, `skills.${id}.specializations`, before, specializations);
    const refusals = trainingRefusals(id, { ...training, specializations }, context);
    return planAdvancement(buyer, price, note, [change], refusals);
  },
});

const expertise = advancement("expertise", {
  options: TRAINING_OPTIONS,
  choicesIn(context) {
    const skills = skillsFor(context, specialized);
    const { character } = requireAdvancingCharacter(context.actor);
    return skillChoices(skills, character.skills[skillIn(context, skills)].specializations);
  },
  plan(context, buyer) {
    const id = skillIn(context, skillsFor(context, specialized));
    const training = buyer.character.skills[id];
    const skill = skillLabel(id);
    const { choice: field = training.specializations[0] } = context.options;
    // A skill can store only one expertise, so not even the GM can waive these refusals.
    const reasons = { unspecialized: !field && !training.expertise, expert: training.expertise };
    const impossible = refusalsFor(reasons, { skill });
    if (!field || impossible.length > 0) throw new Refusal(...impossible);
    const before = [...training.specializations];
    const specializations = before.filter((own) => own !== field);
    const note = phrase("SR6.Advance.expertiseIn", { skill, what: specializationLabel(field) });
    const gained = improveValue(buyer.uuid, `skills.${id}.expertise`, "", field);
    const refusals = trainingRefusals(id, { ...training, specializations, expertise: field }, context);
    const changes = [gained, improveValue(buyer.uuid, `skills.${id}.specializations`, before, specializations)];
    return planAdvancement(buyer, KARMA_PRICES.expertise, note, changes, refusals);
  },
});

export const RATING_ACTIONS = [
  raiseAction("attribute", "SR6.Option.improvedAttribute", ATTRIBUTES),
  raiseAction("skill", "SR6.Option.improvedSkill", SKILLS),
  specialization,
  expertise,
];
