// The builder steps in which priorities are chosen and points are spent.

import { localize } from "../../foundry/localize";
import { currentHouseRules } from "../../foundry/settings";
import { attributePrice, skillPrice } from "../../rules/advancement/costs";
import { attributeLabel, ATTRIBUTES, hasAttribute, TALENTS, type Attribute } from "../../rules/character/attributes";
import { traditions } from "../../rules/character/awakening";
import { DEFAULT_ATTRIBUTE_MAXIMUM, metatypes } from "../../rules/character/metatypes";
import { MATRIX_ATTRIBUTES, matrixLabel } from "../../rules/character/persona";
import {
  MAGIC_SKILLS,
  maxSpecializations,
  SKILL_RULES,
  skillLabel,
  SKILLS,
  type Skill,
} from "../../rules/character/skills";
import { skillTest, talentAllowsSkill } from "../../rules/character/test";
import type { Sum } from "../../rules/core/breakdown";
import { phrase, type Text } from "../../rules/core/text";
import { karmaSpent, nuyenForKarma } from "../../rules/creation/budgets";
import { draftRatingOf, draftTrainingOf, ratingBeforeKarma } from "../../rules/creation/draft";
import type { CreationStep } from "../../rules/creation/draft-items";
import {
  isMetatypeAllowedAt,
  magicOrResonanceAt,
  PRIORITIES,
  PRIORITY_COLUMNS,
  PRIORITY_TABLE,
  type Priority,
  type PriorityColumn,
} from "../../rules/creation/priorities";
import { attributeCeiling, skillCeiling, takesAdjustment } from "../../rules/creation/validation";
import {
  blankChoice,
  byLabel,
  checkField,
  localizedChoices,
  selectField,
  textField,
  type Field,
} from "../common/fields";
import { specializationName, specializationSuggestions } from "../sheets/actor/specializations";
import {
  draftPoolFor,
  issuesAt,
  qualifiedLabel,
  stepper,
  type IssueView,
  type StepContext,
  type Stepper,
} from "./controls";

/** The value of the choice in a list of specializations that lets the player type their own. */
export const OTHER_SPECIALIZATION = "*";

/** A row for an attribute or a skill. `paid` is the Karma spent on it, and `next` the price of one more rank. */
interface RatingRow extends Record<"rating" | "maximum" | "paid" | "next", number> {
  name: Text;
  points: Stepper | false;
  karma: Stepper;
  faults: IssueView[];
}
type AttributeRow = RatingRow & { augmented: string | false; adjustment: Stepper | false };
type SkillRow = RatingRow & { pool: Sum; fields: Field[]; byKarma: Field | false };

type Option = { id: string; isChosen: boolean; isClosed: boolean };
type PriorityOffer = { figure: Text; note?: string };
type PriorityCell = PriorityOffer & { column: string; priority: string; isChosen: boolean; label: Text };

/** What the step's template receives. Each step has only its own part. */
export interface PointStepView {
  columns?: string[];
  priorities?: { priority: Priority; cells: PriorityCell[] }[];
  metatypes?: (Option & Record<"label" | "maximums" | "traits", string>)[];
  priority?: Priority;
  talents?: Option[];
  talentFaults?: IssueView[];
  fields?: Field[];
  shares?: (Stepper & { label: Text })[];
  attributes?: AttributeRow[];
  skills?: SkillRow[];
  cash?: Stepper;
  cashLine?: Text;
  spent?: Sum;
}

function priorityCell(priority: Priority, column: PriorityColumn): PriorityOffer {
  const count = PRIORITY_TABLE[priority][column];
  if (column === "magic" && count === 0) return { figure: phrase("SR6.Talent.mundane") };
  const open = Object.entries(metatypes).filter(([id]) => isMetatypeAllowedAt(id, priority));
  const names = open.map(([, { label }]) => localize(phrase(label))).join(", ");
  const notes: Partial<Record<PriorityColumn, string>> = {
    metatype: open.length < Object.keys(metatypes).length ? names : localize(phrase("SR6.Builder.anyMetatype")),
    magic: localize(phrase("SR6.Builder.aspected", { rating: magicOrResonanceAt(priority, "aspected") })),
  };
  return { figure: phrase(`SR6.Builder.Offer.${column}`, { count }), note: notes[column] };
}

function viewOfPriorities({ stored: { plan } }: StepContext): PointStepView {
  return {
    columns: PRIORITY_COLUMNS.map((column) => `SR6.Builder.Column.${column}`),
    priorities: PRIORITIES.map((priority) => ({
      priority,
      cells: PRIORITY_COLUMNS.map((column) => ({
        ...{ column, priority, isChosen: plan.priorities[column] === priority, ...priorityCell(priority, column) },
        label: phrase("SR6.Builder.priorityOf", { column: phrase(`SR6.Builder.Column.${column}`), priority }),
      })),
    })),
  };
}

function viewOfMetatypes({ stored: { plan } }: StepContext): PointStepView {
  return {
    metatypes: Object.entries(metatypes).map(([id, { label, maximums, traits }]) => ({
      ...{ id, label, isChosen: id === plan.metatype, isClosed: !isMetatypeAllowedAt(id, plan.priorities.metatype) },
      maximums: ATTRIBUTES.filter((one) => (maximums[one] ?? DEFAULT_ATTRIBUTE_MAXIMUM) !== DEFAULT_ATTRIBUTE_MAXIMUM)
        .map((one) => `${localize(attributeLabel(one))} ${maximums[one] ?? ""}`)
        .join(", "),
      traits: traits.map((trait) => localize(phrase(trait.label))).join(", "),
    })),
    priority: plan.priorities.metatype,
  };
}

function attributeRow(page: StepContext, id: Attribute): AttributeRow {
  const { model } = page;
  const { draft, character } = model;
  const [name, spending, rating] = [attributeLabel(id), draft.attributes[id], draftRatingOf(draft, id)];
  const of = (kind: keyof typeof spending, budget: string): Stepper =>
    stepper(`plan.attributes.${id}.${kind}`, qualifiedLabel(name, `SR6.Builder.Budget.${budget}`), spending[kind]);
  const { value } = character.attributes[id];
  return {
    ...{ name, rating, augmented: value !== rating && String(value), maximum: attributeCeiling(model, id) },
    points: (spending.points > 0 || !["edge", "magic", "resonance"].includes(id)) && of("points", "attributes"),
    adjustment: (spending.adjustment > 0 || takesAdjustment(draft, id)) && of("adjustment", "adjustment"),
    karma: of("karma", "karma"),
    paid: attributePrice(ratingBeforeKarma(draft, id), rating).karma,
    next: attributePrice(rating, rating + 1).karma,
    faults: issuesAt(page, id, "attributes"),
  };
}

function viewOfAttributes(page: StepContext): PointStepView {
  const own = ATTRIBUTES.filter((id) => hasAttribute(page.stored.plan.talent, id));
  return { attributes: own.map((id) => attributeRow(page, id)) };
}

function specializationFields(id: Skill, chosen: readonly string[]): Field[] {
  const known = SKILL_RULES[id].specializations;
  const choices = [
    blankChoice(),
    ...known.map((value) => ({ value, label: specializationName(value) })),
    { value: OTHER_SPECIALIZATION, label: localize(phrase("SR6.Builder.typed")) },
  ];
  const key = "SR6.Dialog.specialization";
  const label = localize(qualifiedLabel(skillLabel(id), key));
  const hasRoom = chosen.length < maxSpecializations(currentHouseRules()) || id === "exoticWeapons";
  return [...chosen, ...(hasRoom ? [undefined] : [])].map((field, index) => {
    const name = `specialization.${id}.${index}`;
    const isTyped = field !== undefined && !known.includes(field);
    const control = isTyped
      ? textField(name, key, specializationName(field), { suggestions: specializationSuggestions(id) })
      : selectField(name, key, field, choices);
    return { ...control, label };
  });
}

function skillRow(page: StepContext, id: Skill): SkillRow {
  const { model } = page;
  const [name, spending, { rank }] = [skillLabel(id), model.draft.skills[id], draftTrainingOf(model.draft, id)];
  const path = `plan.skills.${id}`;
  const isSpecialized = spending.specializations.length > 0;
  return {
    ...{ name, rating: rank, maximum: skillCeiling(model, id), pool: draftPoolFor(model, skillTest(id)) },
    points: stepper(`${path}.points`, qualifiedLabel(name, "SR6.Builder.Budget.skills"), spending.points),
    karma: stepper(`${path}.karma`, qualifiedLabel(name, "SR6.Builder.Budget.karma"), spending.karma),
    paid: skillPrice(spending.points, rank).karma,
    next: skillPrice(rank, rank + 1).karma,
    fields: rank > 0 || isSpecialized ? specializationFields(id, spending.specializations) : [],
    byKarma:
      isSpecialized &&
      checkField(`${path}.specializedByKarma`, phrase("SR6.Builder.byKarma"), spending.specializedByKarma),
    faults: issuesAt(page, id, "skills"),
  };
}

function viewOfSkills(page: StepContext): PointStepView {
  const { draft, character } = page.model;
  const isShown = (id: Skill): boolean =>
    talentAllowsSkill(character, id) || draftTrainingOf(draft, id).rank + draft.skills[id].specializations.length > 0;
  const shown = SKILLS.filter(isShown).map((id) => ({ id, label: localize(skillLabel(id)) }));
  return { skills: shown.sort(byLabel).map(({ id }) => skillRow(page, id)) };
}

function viewOfTalent(page: StepContext): PointStepView {
  const { talent, aspect, tradition, powerPoints, persona, priorities } = page.stored.plan;
  const gift = ATTRIBUTES.find((id) => hasAttribute(talent, id) && !hasAttribute("mundane", id));
  const known = Object.entries(traditions).map(([value, { label }]) => ({ value, label: localize(phrase(label)) }));
  const closed = TALENTS.filter((id) => id !== "mundane" && !magicOrResonanceAt(priorities.magic, id));
  const points = stepper("plan.powerPoints", phrase("SR6.Magic.powerPoints"), powerPoints);
  return {
    talents: TALENTS.map((id) => ({ id, isChosen: id === talent, isClosed: closed.includes(id) })),
    talentFaults: issuesAt(page, "talent"),
    fields: [
      talent === "aspected" &&
        selectField("plan.aspect", "SR6.Sheet.aspect", aspect, localizedChoices(MAGIC_SKILLS, "SR6.Skill")),
      gift === "magic" && talent !== "adept" && selectField("plan.tradition", "SR6.Magic.tradition", tradition, known),
    ].filter((field) => field !== false),
    shares: [
      ...(talent === "mysticAdept" ? [{ ...points, label: phrase("SR6.Builder.share") }] : []),
      ...(talent === "technomancer" ? MATRIX_ATTRIBUTES : []).map((id) => {
        const label = qualifiedLabel(matrixLabel(id), "SR6.Persona.bonus");
        return { label, ...stepper(`plan.persona.${id}`, label, persona[id]) };
      }),
    ],
    attributes: gift ? [attributeRow(page, gift)] : [],
  };
}

function viewOfKarma(page: StepContext): PointStepView {
  const { model } = page;
  const rate = nuyenForKarma(model);
  return {
    ...viewOfAttributes(page),
    ...viewOfSkills(page),
    cash: stepper("plan.cash", phrase("SR6.Builder.Spent.nuyen"), model.draft.cash),
    cashLine: phrase("SR6.Builder.cash", { rate, nuyen: rate * model.draft.cash }),
    spent: karmaSpent(model),
  };
}

export const POINT_STEPS: Partial<Record<CreationStep, (page: StepContext) => PointStepView>> = {
  priorities: viewOfPriorities,
  metatype: viewOfMetatypes,
  magic: viewOfTalent,
  attributes: viewOfAttributes,
  skills: viewOfSkills,
  karma: viewOfKarma,
};
