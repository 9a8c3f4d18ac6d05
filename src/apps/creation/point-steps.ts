// The builder steps in which priorities are chosen and points are spent.

import { localize, localizeKey } from "../../foundry/localize";
import { attributePrice, skillPrice } from "../../rules/advancement/costs";
import { attributeLabel, ATTRIBUTES, hasAttribute, TALENTS, type Attribute } from "../../rules/character/attributes";
import { traditions } from "../../rules/character/awakening";
import { DEFAULT_ATTRIBUTE_MAXIMUM, metatypes } from "../../rules/character/metatypes";
import { MATRIX_ATTRIBUTES, matrixLabel } from "../../rules/character/persona";
import { MAGIC_SKILLS, skillLabel, SKILLS, type Skill } from "../../rules/character/skills";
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
import { byLabel, checkField, localizedChoices, selectField, tableChoices, type Field } from "../common/fields";
import {
  draftPoolFor,
  issuesAt,
  qualifiedLabel,
  specializationFields,
  stepper,
  type IssueView,
  type StepContext,
  type Stepper,
} from "./controls";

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
type PriorityCell = { column: string; priority: string; isChosen: boolean; label: Text; figure: Text; note?: string };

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

function priorityCell(priority: Priority, column: PriorityColumn, chosen: Priority): PriorityCell {
  const label = phrase("SR6.Builder.priorityOf", { column: phrase(`SR6.Builder.Column.${column}`), priority });
  const cell = { column, priority, isChosen: chosen === priority, label };
  const count = PRIORITY_TABLE[priority][column];
  if (column === "magic" && count === 0) return { ...cell, figure: phrase("SR6.Talent.mundane") };
  const open = Object.entries(metatypes).filter(([id]) => isMetatypeAllowedAt(id, priority));
  const names = open.map(([, metatype]) => localizeKey(metatype.label)).join(", ");
  const notes: Partial<Record<PriorityColumn, string>> = {
    metatype: open.length < Object.keys(metatypes).length ? names : localizeKey("SR6.Builder.anyMetatype"),
    magic: localizeKey("SR6.Builder.aspected", { rating: magicOrResonanceAt(priority, "aspected") }),
  };
  return { ...cell, figure: phrase(`SR6.Builder.Offer.${column}`, { count }), note: notes[column] };
}

function viewOfPriorities({ stored: { plan } }: StepContext): PointStepView {
  const priorities = PRIORITIES.map((priority) => ({
    priority,
    cells: PRIORITY_COLUMNS.map((column) => priorityCell(priority, column, plan.priorities[column])),
  }));
  return { columns: PRIORITY_COLUMNS.map((column) => `SR6.Builder.Column.${column}`), priorities };
}

function viewOfMetatypes({ stored: { plan } }: StepContext): PointStepView {
  const priority = plan.priorities.metatype;
  const rows = Object.entries(metatypes).map(([id, { label, maximums: own, traits: all }]) => {
    const unusual = ATTRIBUTES.filter((one) => (own[one] ?? DEFAULT_ATTRIBUTE_MAXIMUM) !== DEFAULT_ATTRIBUTE_MAXIMUM);
    const maximums = unusual.map((one) => `${localize(attributeLabel(one))} ${own[one] ?? ""}`).join(", ");
    const traits = all.map((trait) => localizeKey(trait.label)).join(", ");
    const isClosed = !isMetatypeAllowedAt(id, priority);
    return { id, label, isChosen: id === plan.metatype, isClosed, maximums, traits };
  });
  return { metatypes: rows, priority };
}

function attributeRow(page: StepContext, id: Attribute): AttributeRow {
  const { model } = page;
  const { draft, character } = model;
  const [name, spending, rating] = [attributeLabel(id), draft.attributes[id], draftRatingOf(draft, id)];
  const of = (kind: keyof typeof spending, budget: string): Stepper =>
    stepper(`plan.attributes.${id}.${kind}`, qualifiedLabel(name, `SR6.Builder.Budget.${budget}`), spending[kind]);
  const { value } = character.attributes[id];
  return {
    name,
    rating,
    augmented: value !== rating && String(value),
    maximum: attributeCeiling(model, id),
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

function skillRow(page: StepContext, id: Skill): SkillRow {
  const { model } = page;
  const [name, spending, { rank }] = [skillLabel(id), model.draft.skills[id], draftTrainingOf(model.draft, id)];
  const path = `plan.skills.${id}`;
  const [isSpecialized, isByKarma] = [spending.specializations.length > 0, spending.specializedByKarma];
  return {
    name,
    rating: rank,
    maximum: skillCeiling(model, id),
    pool: draftPoolFor(model, skillTest(id)),
    points: stepper(`${path}.points`, qualifiedLabel(name, "SR6.Builder.Budget.skills"), spending.points),
    karma: stepper(`${path}.karma`, qualifiedLabel(name, "SR6.Builder.Budget.karma"), spending.karma),
    paid: skillPrice(spending.points, rank).karma,
    next: skillPrice(rank, rank + 1).karma,
    fields: rank > 0 || isSpecialized ? specializationFields(id, spending.specializations) : [],
    byKarma: isSpecialized && checkField(`${path}.specializedByKarma`, phrase("SR6.Builder.byKarma"), isByKarma),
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
  const known = tableChoices(traditions);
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
