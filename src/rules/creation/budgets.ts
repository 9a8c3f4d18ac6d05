// The budgets of character creation: what a new character has to spend, and has spent.

import { clamp, groupBy, sumBy } from "es-toolkit";
import { attributePrice, gradePrice, KARMA_PRICES, skillPrice } from "../advancement/costs";
import { ATTRIBUTES, hasAttribute } from "../character/attributes";
import { SKILLS, type Skill } from "../character/skills";
import { partIf, sum, type Sum } from "../core/breakdown";
import { phrase } from "../core/text";
import { draftRatingOf, draftTrainingOf, ratingBeforeKarma, type Draft } from "./draft";
import { ofType, type Build } from "./draft-items";
import { magicOrResonanceAt, PRIORITY_TABLE, type PriorityColumn } from "./priorities";
import { karmaPriceOf } from "./steps";

export const BUDGETS = [
  ...(["adjustment", "attributes", "skills", "spells", "forms", "powers"] as const),
  ...(["karma", "nuyen", "contacts", "knowledge"] as const),
];
export type BudgetId = (typeof BUDGETS)[number];

export interface Budget {
  has: number;
  spent: number;
}

const KARMA = 50;
export const MOST_BONUS_KARMA = 20;
const CONTACT_POINTS = 6;
const SPELLS_A_POINT = 2;
/** The rate for trading Karma for cash, in thousands of nuyen for each Karma. */
const CASH_RATE = 2;

/** The most Karma and nuyen that may be carried into play. */
export const MOST_LEFT = { karma: 5, nuyen: 5000 };

/** The number of a skill's specializations that must be paid for. The first one in Exotic Weapons is free. */
function paidSpecializations(draft: Draft, id: Skill): number {
  return Math.max(0, draftTrainingOf(draft, id).specializations.length - Number(id === "exoticWeapons"));
}

/** The Karma that the negative qualities give, less the Karma that the positive ones cost. */
export function qualityBalance({ picks }: Build): number {
  return -sumBy(picks, ({ quality }) => quality?.karma ?? 0);
}

function knowledgeBudget({ picks, draft }: Build): Budget {
  return { has: draftRatingOf(draft, "logic"), spent: sumBy(picks, ({ learning }) => learning?.picks ?? 0) };
}

/** The Karma spent on everything except qualities. */
export function karmaSpent(build: Build): Sum {
  const { draft, picks } = build;
  const knowledge = knowledgeBudget(build);
  const spent = {
    attributes: sumBy(ATTRIBUTES, (id) => attributePrice(ratingBeforeKarma(draft, id), draftRatingOf(draft, id)).karma),
    skills: sumBy(SKILLS, (id) => {
      const { points, karma, specializedByKarma } = draft.skills[id];
      const paid = specializedByKarma ? paidSpecializations(draft, id) : 0;
      return skillPrice(points, points + karma).karma + paid * KARMA_PRICES.specialization.karma;
    }),
    knowledge: Math.max(0, knowledge.spent - knowledge.has) * KARMA_PRICES.knowledge.karma,
    grades: sumBy(["metamagic", "echo"], (type) => gradePrice(0, ofType(picks, type).length, "months").karma),
    foci: sumBy(picks, ({ bond }) => bond?.karma ?? 0),
    nuyen: draft.cash,
  };
  const priced = Object.entries(groupBy(picks, ({ type }) => type)).flatMap(([type, items]) => {
    const karma = sumBy(items, (item) => karmaPriceOf(item, build));
    return partIf(phrase(`TYPES.Item.${type}`), karma);
  });
  const parts = Object.entries(spent).flatMap(([on, value]) => partIf(phrase(`SR6.Builder.Spent.${on}`), value));
  return sum([...parts, ...priced]);
}

export function nuyenForKarma({ character }: Build): number {
  return 1000 * (CASH_RATE + character.modifiers.total("cashRate"));
}

/** The number of free spells. It depends on the Magic rating in the priority table, not on the final rating. */
function freeSpells({ talent, aspect, priorities, powerPoints }: Draft): number {
  const gift = magicOrResonanceAt(priorities.magic, talent);
  if (talent === "mysticAdept") return SPELLS_A_POINT * Math.max(0, gift - powerPoints);
  return talent === "magician" || (talent === "aspected" && aspect !== "conjuring") ? SPELLS_A_POINT * gift : 0;
}

export function budgetsOf(build: Build): Record<BudgetId, Budget> {
  const { draft, picks, character } = build;
  const { talent, priorities } = draft;
  const given = (column: PriorityColumn): number => PRIORITY_TABLE[priorities[column]][column];
  const spending = ATTRIBUTES.filter((id) => hasAttribute(talent, id)).map((id) => draft.attributes[id]);
  const skillPoints = sumBy(SKILLS, (id) => {
    const { points, specializedByKarma } = draft.skills[id];
    return points + (specializedByKarma ? 0 : paidSpecializations(draft, id));
  });
  const freeForms = talent === "technomancer" ? SPELLS_A_POINT * magicOrResonanceAt(priorities.magic, talent) : 0;
  const { max, used } = character.awakening.powerPoints;
  const knowledge = knowledgeBudget(build);
  const balance = qualityBalance(build);
  return {
    adjustment: { has: given("metatype"), spent: sumBy(spending, ({ adjustment }) => adjustment) },
    attributes: { has: given("attributes"), spent: sumBy(spending, ({ points }) => points) },
    skills: { has: given("skills"), spent: skillPoints },
    spells: { has: freeSpells(draft), spent: ofType(picks, "spell", "ritual").length },
    forms: { has: freeForms, spent: ofType(picks, "complexForm").length },
    powers: { has: max, spent: used.total },
    karma: {
      has: KARMA + clamp(balance, 0, MOST_BONUS_KARMA),
      spent: karmaSpent(build).total + Math.max(0, -balance),
    },
    nuyen: {
      has: given("resources") + draft.cash * nuyenForKarma(build),
      spent: Math.ceil(sumBy(picks, ({ purchase }) => purchase?.price ?? 0)),
    },
    contacts: {
      has: CONTACT_POINTS * draftRatingOf(draft, "charisma"),
      spent: sumBy(picks, ({ contact }) => (contact ? contact.connection + contact.loyalty : 0)),
    },
    // Knowledge beyond the free picks is paid for in Karma, and so never overspends this budget.
    knowledge: { ...knowledge, spent: Math.min(knowledge.has, knowledge.spent) },
  };
}

/** The Karma, nuyen and Edge that the character starts play with. */
export function startingResources(build: Build): { karma: number; nuyen: number; edge: { value: number } } {
  const budgets = budgetsOf(build);
  const left = (id: "karma" | "nuyen"): number => clamp(budgets[id].has - budgets[id].spent, 0, MOST_LEFT[id]);
  return { karma: left("karma"), nuyen: left("nuyen"), edge: { value: build.character.attributes.edge.value } };
}
