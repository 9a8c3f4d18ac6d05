// Buying a specialization, and upgrading one to an expertise.

import { defineAction, type ActionContext, type OptionChoices } from "../actions/action";
import { refusalsFor, toOptionChoices } from "../actions/option-choices";
import { selectOption } from "../actions/options";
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
import { foldCaseAndAccents, phrase, Refusal, type Text } from "../core/text";
import { isOneOf } from "../util/lists";
import { FREE_PRICE, KARMA_PRICES } from "./costs";
import {
  ADVANCEMENT_DEFAULTS,
  improveValue,
  NAME_OPTION,
  planAdvancement,
  requireAdvancingCharacter,
} from "./purchase";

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

function skillIn(
  { options: { trait } }: ActionContext<typeof TRAINING_OPTIONS>,
  [usual = "athletics"]: Skill[],
): Skill {
  return isOneOf(SKILLS, trait) ? trait : usual;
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

const specialization = defineAction({
  ...ADVANCEMENT_DEFAULTS,
  id: "advance.specialization",
  label: phrase("SR6.Advance.specialization"),
  options: { ...TRAINING_OPTIONS, name: NAME_OPTION },
  choicesIn(context) {
    const skills = skillsFor(context, unspecialized);
    return skillChoices(skills, suggestedSpecializations(context, skillIn(context, skills)));
  },
  plan(context) {
    const buyer = requireAdvancingCharacter(context.actor);
    const id = skillIn(context, skillsFor(context, unspecialized));
    const { name, choice = suggestedSpecializations(context, id)[0] ?? "" } = context.options;
    // A typed name that matches a built-in specialization is stored as its id, so that it applies to weapons.
    const field = name ? (SPECIALIZATIONS.find((known) => isSame(known, name)) ?? name) : choice;
    const training = buyer.character.skills[id];
    const own = trainedSpecializations(training);
    const what = specializationLabel(field);
    if (own.some((known) => isSame(known, field)))
      throw new Refusal(phrase("SR6.Cannot.known", { name: buyer.name, what }));
    const specializations = [...training.specializations, field];
    return planAdvancement(
      buyer,
      id === "exoticWeapons" && own.length === 0 ? FREE_PRICE : KARMA_PRICES.specialization,
      phrase("SR6.Advance.specializationIn", { skill: skillLabel(id), what }),
      [improveValue(buyer.uuid, `skills.${id}.specializations`, [...training.specializations], specializations)],
      trainingRefusals(id, { ...training, specializations }, context),
    );
  },
});

const expertise = defineAction({
  ...ADVANCEMENT_DEFAULTS,
  id: "advance.expertise",
  label: phrase("SR6.Advance.expertise"),
  options: TRAINING_OPTIONS,
  choicesIn(context) {
    const skills = skillsFor(context, specialized);
    const { character } = requireAdvancingCharacter(context.actor);
    return skillChoices(skills, character.skills[skillIn(context, skills)].specializations);
  },
  plan(context) {
    const buyer = requireAdvancingCharacter(context.actor);
    const id = skillIn(context, skillsFor(context, specialized));
    const training = buyer.character.skills[id];
    const skill = skillLabel(id);
    const { choice: field = training.specializations[0] } = context.options;
    // A skill can store only one expertise, so not even the GM can waive these refusals.
    const reasons = { unspecialized: !field && !training.expertise, expert: training.expertise };
    const impossible = refusalsFor(reasons, { skill });
    if (!field || impossible.length > 0) throw new Refusal(...impossible);
    const specializations = training.specializations.filter((own) => own !== field);
    return planAdvancement(
      buyer,
      KARMA_PRICES.expertise,
      phrase("SR6.Advance.expertiseIn", { skill, what: specializationLabel(field) }),
      [
        improveValue(buyer.uuid, `skills.${id}.expertise`, "", field),
        improveValue(buyer.uuid, `skills.${id}.specializations`, [...training.specializations], specializations),
      ],
      trainingRefusals(id, { ...training, specializations, expertise: field }, context),
    );
  },
});

export const SPECIALIZATION_ACTIONS = [specialization, expertise];
