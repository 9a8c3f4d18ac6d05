// Specializations, and making an expertise of one.

import type { Action, Circumstances, Listed } from "../actions/action";
import { listing, refusing } from "../actions/option-choices";
import {
  fieldsOf,
  SKILL_RULES,
  skillLabel,
  SKILLS,
  specializationLabel,
  SPECIALIZATIONS,
  trainingFault,
  type Skill,
  type Training,
} from "../character/skills";
import { fold, phrase, Refusal, type Text } from "../core/text";
import { isOneOf } from "../util/lists";
import { FREE, PRICES } from "./costs";
import { improving, pupil, purchase, PURCHASE } from "./purchase";

/** Those that suit the purchase best come first, and so are the usual choice. */
function skillsFor({ actor }: Circumstances, suits: (training: Training) => boolean): Skill[] {
  const { skills } = pupil(actor).character;
  const merit = (id: Skill): number => (suits(skills[id]) ? 100 : 0) + skills[id].rank;
  return SKILLS.toSorted((a, b) => merit(b) - merit(a));
}

function skillIn({ options: { trait } }: Circumstances, [usual = "athletics"]: Skill[]): Skill {
  return isOneOf(SKILLS, trait) ? trait : usual;
}

function listed(skills: Skill[], fields: readonly string[]): Listed {
  return {
    trait: listing(skills.map((id) => ({ id, name: skillLabel(id) }))),
    choice: listing(fields.map((id) => ({ id, name: specializationLabel(id) }))),
  };
}

function isSame(one: string, other: string): boolean {
  const plain = (name: string): string => fold(name).replace(/[\s-]|s$/g, "");
  return plain(one) === plain(other);
}

/** The rank is as it was, and so is not held against its maximum again. */
function faultsIn(id: Skill, training: Training, { house }: Circumstances): Text[] {
  return [trainingFault(id, training, Infinity, house) ?? []].flat();
}

function unspecialized({ rank, specializations }: Training): boolean {
  return rank > 0 && specializations.length === 0;
}

function specialized({ specializations, expertise }: Training): boolean {
  return specializations.length > 0 && !expertise;
}

function suggested({ actor }: Circumstances, id: Skill): string[] {
  const own = fieldsOf(pupil(actor).character.skills[id]);
  const all = SKILL_RULES[id].specializations;
  return all.toSorted((a, b) => Number(own.includes(a)) - Number(own.includes(b)));
}

const specialization: Action = {
  ...PURCHASE,
  id: "advance.specialization",
  label: phrase("SR6.Advance.specialization"),
  terms: ["trait", "choice", "name"],
  choicesIn(circumstances) {
    const skills = skillsFor(circumstances, unspecialized);
    return listed(skills, suggested(circumstances, skillIn(circumstances, skills)));
  },
  plan(circumstances) {
    const buyer = pupil(circumstances.actor);
    const id = skillIn(circumstances, skillsFor(circumstances, unspecialized));
    const { name, choice = suggested(circumstances, id)[0] ?? "" } = circumstances.options;
    // One of ours is stored by its id, so that it matches weapons.
    const field = name ? (SPECIALIZATIONS.find((known) => isSame(known, name)) ?? name) : choice;
    const training = buyer.character.skills[id];
    const own = fieldsOf(training);
    const what = specializationLabel(field);
    if (own.some((known) => isSame(known, field)))
      throw new Refusal(phrase("SR6.Cannot.known", { name: buyer.name, what }));
    const specializations = [...training.specializations, field];
    return purchase(
      buyer,
      id === "exoticWeapons" && own.length === 0 ? FREE : PRICES.specialization,
      phrase("SR6.Advance.specializationIn", { skill: skillLabel(id), what }),
      [improving(buyer.uuid, `skills.${id}.specializations`, [...training.specializations], specializations)],
      faultsIn(id, { ...training, specializations }, circumstances),
    );
  },
};

const expertise: Action = {
  ...PURCHASE,
  id: "advance.expertise",
  label: phrase("SR6.Advance.expertise"),
  terms: ["trait", "choice"],
  choicesIn(circumstances) {
    const skills = skillsFor(circumstances, specialized);
    return listed(skills, pupil(circumstances.actor).character.skills[skillIn(circumstances, skills)].specializations);
  },
  plan(circumstances) {
    const buyer = pupil(circumstances.actor);
    const id = skillIn(circumstances, skillsFor(circumstances, specialized));
    const training = buyer.character.skills[id];
    const skill = skillLabel(id);
    const { choice: field = training.specializations[0] } = circumstances.options;
    // There is room for only one, so not even the GM can waive these.
    const impossible = refusing(
      { unspecialized: !field && !training.expertise, expert: training.expertise },
      { skill },
    );
    if (!field || impossible.length > 0) throw new Refusal(...impossible);
    const specializations = training.specializations.filter((own) => own !== field);
    return purchase(
      buyer,
      PRICES.expertise,
      phrase("SR6.Advance.expertiseIn", { skill, what: specializationLabel(field) }),
      [
        improving(buyer.uuid, `skills.${id}.expertise`, "", field),
        improving(buyer.uuid, `skills.${id}.specializations`, [...training.specializations], specializations),
      ],
      faultsIn(id, { ...training, specializations, expertise: field }, circumstances),
    );
  },
};

export const SPECIALIZING_ACTIONS = [specialization, expertise];
