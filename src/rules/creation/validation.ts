// Checks a draft against the limits of character creation. Each issue names the step and the field where it can be fixed.

import { attributeLabel, ATTRIBUTES, hasAttribute, type Attribute } from "../character/attributes";
import { DEFAULT_ATTRIBUTE_MAXIMUM, metatypes } from "../character/metatypes";
import { LIVING_PERSONA_ATTRIBUTES, MATRIX_ATTRIBUTES, matrixLabel, maxBonusPoints } from "../character/persona";
import { skillLabel, SKILLS, trainingIssue, type Skill } from "../character/skills";
import { talentAllowsSkill } from "../character/test";
import { LIMITS } from "../core/limits";
import { captioned, phrase, refusalsFor, type Phrase, type Text } from "../core/text";
import { outOfLimit } from "../core/validation";
import { implantClashes } from "../gear/implants";
import { FORCE_PER_MAGIC } from "../magic/enchanting/foci";
import { derivedId } from "../util/ids";
import { addUp } from "../util/lists";
import { BUDGETS, budgetsOf, MOST_BONUS_KARMA, MOST_LEFT, qualityBalance, type BudgetId } from "./budgets";
import { draftRatingOf, draftTrainingOf, ratingBeforeKarma, type Draft } from "./draft";
import { ofType, type Build, type CreationStep, type DraftItem } from "./draft-items";
import { isMetatypeAllowedAt, magicOrResonanceAt, PRIORITY_COLUMNS } from "./priorities";
import { creationTypeOf, suitsTalent } from "./steps";

export interface ValidationIssue {
  /** Derived from the issue's text and figures, so that a waiver holds only for exactly what the GM saw. */
  id: string;
  step: CreationStep;
  /** An attribute, a skill or a draft item's id. Empty for the step as a whole. */
  field: string;
  text: Text;
  /** A warning does not keep the character from being finished. */
  isWarning: boolean;
}

const SPECIAL_ATTRIBUTES = ["edge", "magic", "resonance"];
const MOST_QUALITIES = 6;
const MOST_AVAILABILITY = 6;
/** How far a skill's maximum at creation is below its maximum in play. */
const RANKS_HELD_BACK = 3;

const STEP_OF_BUDGET: Record<BudgetId, CreationStep> = {
  ...{ adjustment: "attributes", attributes: "attributes", skills: "skills", karma: "karma", nuyen: "gear" },
  ...{ spells: "magic", forms: "magic", powers: "magic", contacts: "contacts", knowledge: "knowledge" },
};

function validationIssue(step: CreationStep, field: string, text: Text, isWarning = false): ValidationIssue {
  return { id: derivedId(JSON.stringify([step, field, text])), step, field, text, isWarning };
}

type IssueReporter = (isBroken: boolean, key: string, data?: Phrase["data"], isWarning?: boolean) => ValidationIssue[];

function reporterAt(step: CreationStep, field = ""): IssueReporter {
  return (isBroken, key, data, isWarning) =>
    isBroken ? [validationIssue(step, field, phrase(`SR6.Builder.Fault.${key}`, data), isWarning)] : [];
}

function choiceIssues({ priorities, metatype, talent, powerPoints }: Draft): ValidationIssue[] {
  const name = metatypes[metatype] ? phrase(metatypes[metatype].label) : metatype;
  const gift = magicOrResonanceAt(priorities.magic, talent);
  const isRepeated = new Set(PRIORITY_COLUMNS.map((column) => priorities[column])).size < PRIORITY_COLUMNS.length;
  const priority = priorities.metatype;
  return [
    ...reporterAt("priorities")(isRepeated, "samePriority"),
    ...reporterAt("metatype")(!isMetatypeAllowedAt(metatype, priority), "metatype", { name, priority }),
    ...reporterAt("magic", "talent")(talent !== "mundane" && gift === 0, "mundane"),
    ...reporterAt("magic", "talent")(talent === "mysticAdept" && powerPoints > gift, "share", { limit: gift }),
  ];
}

/** Whether adjustment points can raise an attribute. The metatype's maximums decide, not Exceptional Attribute. */
export function takesAdjustment({ metatype, talent }: Draft, id: Attribute): boolean {
  if (SPECIAL_ATTRIBUTES.includes(id)) return hasAttribute(talent, id);
  return (metatypes[metatype]?.maximums[id] ?? DEFAULT_ATTRIBUTE_MAXIMUM) > DEFAULT_ATTRIBUTE_MAXIMUM;
}

/** The highest rating that can be bought for an attribute. Lost Essence is taken off Magic and Resonance afterwards. */
export function attributeCeiling({ character, picks }: Build, id: Attribute): number {
  if (id !== "magic" && id !== "resonance") return character.attributes[id].maximum;
  return DEFAULT_ATTRIBUTE_MAXIMUM + ofType(picks, id === "magic" ? "metamagic" : "echo").length;
}

function attributeIssues(build: Build): ValidationIssue[] {
  const { draft } = build;
  const eight = ATTRIBUTES.filter((id) => !SPECIAL_ATTRIBUTES.includes(id));
  const atMost = eight.filter((id) => draftRatingOf(draft, id) >= attributeCeiling(build, id));
  return ATTRIBUTES.filter((id) => hasAttribute(draft.talent, id)).flatMap((id) => {
    const [report, name, maximum] = [reporterAt("attributes", id), attributeLabel(id), attributeCeiling(build, id)];
    const { points, adjustment } = draft.attributes[id];
    const hasGrades = !hasAttribute("mundane", id) && maximum > DEFAULT_ATTRIBUTE_MAXIMUM;
    return [
      ...report(draftRatingOf(draft, id) > maximum, "aboveMaximum", { name, maximum }),
      ...report(hasGrades && ratingBeforeKarma(draft, id) > DEFAULT_ATTRIBUTE_MAXIMUM, "gift", { name }),
      ...report(atMost.length > 1 && atMost.includes(id), "twoAttributes", { name }),
      ...report(adjustment > 0 && !takesAdjustment(draft, id), "adjustment", { name }),
      ...report(points > 0 && !eight.includes(id), "attributePoints", { name }),
    ];
  });
}

export function skillCeiling({ character }: Build, id: Skill): number {
  return Math.max(0, character.skills[id].maximum - RANKS_HELD_BACK);
}

function skillIssues(build: Build): ValidationIssue[] {
  const { draft, character } = build;
  const rankOf = (id: Skill): number => draftTrainingOf(draft, id).rank;
  const atMost = SKILLS.filter((id) => rankOf(id) > 0 && rankOf(id) >= skillCeiling(build, id));
  return SKILLS.flatMap((id) => {
    const [report, name, maximum] = [reporterAt("skills", id), skillLabel(id), skillCeiling(build, id)];
    const training = trainingIssue(id, draftTrainingOf(draft, id), Infinity, build.house);
    return [
      ...report(rankOf(id) > maximum, "aboveMaximum", { name, maximum }),
      ...report(atMost.length > 1 && atMost.includes(id), "twoSkills", { name }),
      ...report(rankOf(id) > 0 && !talentAllowsSkill(character, id), "talent", { name }),
      ...(training ? [validationIssue("skills", id, training)] : []),
    ];
  });
}

function draftItemIssues(pick: DraftItem, build: Build): ValidationIssue[] {
  const { draft, picks } = build;
  const { id, name, type, likeness, most = Infinity, purchase, contact, learning, bond } = pick;
  const description = creationTypeOf(type);
  const { step } = description;
  const report = reporterAt(step, id);
  const issue = (text: Text, isWarning = false): ValidationIssue => validationIssue(step, id, text, isWarning);
  const charisma = draftRatingOf(draft, "charisma");
  const isMisrated = !!contact && [contact.connection, contact.loyalty].some((one) => one < 1 || one > charisma);
  const earlier = picks.slice(0, picks.indexOf(pick));
  const isSurplus = earlier.filter((one) => one.likeness === likeness).length >= most;
  const isUseless = !suitsTalent(draft, pick.adeptsOnly ? "adeptPower" : bond ? "metamagic" : type);
  return [
    ...report(isUseless, "talent", { name }),
    ...report(pick.isUnknown === true, "unknown", { name }),
    ...report(isSurplus, most > 1 ? "tooOften" : "twice", { name, most }),
    ...(description.issues?.(pick, build) ?? []).map((text) => issue(text)),
    ...report(pick.isUnchosen === true, "unchosen", { name }),
    ...report(isMisrated, "contact", { name, limit: charisma }),
    ...report(!!learning?.isNative && picks.find((one) => one.learning?.isNative) !== pick, "native", { name }),
    ...(purchase?.parts ?? []).flatMap(({ name: part, availability, legality }) =>
      report(availability > MOST_AVAILABILITY, "availability", { name: part, availability }, legality !== "illegal"),
    ),
    ...(purchase?.parts ?? []).flatMap(({ name: part, quantity }) => {
      const label = captioned(part, phrase("SR6.Item.quantity"));
      return quantity < LIMITS.quantity.min ? issue(outOfLimit(label, String(quantity), LIMITS.quantity)) : [];
    }),
    ...(pick.whyUnpaid && !isUseless ? [issue(pick.whyUnpaid)] : []),
    ...(purchase?.faults ?? []).map((text) => issue(text)),
    ...earlier.flatMap((other) => implantClashes([other, pick])).map((text) => issue(text, true)),
  ];
}

function focusIssues({ picks, character, draft }: Build): ValidationIssue[] {
  if (!hasAttribute(draft.talent, "magic")) return [];
  const forces = picks.flatMap(({ bond }) => bond?.force ?? []);
  const magic = character.attributes.magic.value;
  const [held, most] = [addUp(forces), FORCE_PER_MAGIC * magic];
  return [
    ...reporterAt("gear")(forces.length > magic, "foci", { held: forces.length, most: magic }),
    ...reporterAt("gear")(held > most, "focusForce", { held, most }),
  ];
}

function personaIssues({ draft: { talent, persona }, character }: Build): ValidationIssue[] {
  if (talent !== "technomancer") return [];
  const [total, resonance] = [addUp(Object.values(persona)), character.attributes.resonance.value];
  const refusals = MATRIX_ATTRIBUTES.flatMap((id) => {
    const most = maxBonusPoints(character.attributes[LIVING_PERSONA_ATTRIBUTES[id]].value);
    return refusalsFor({ bonus: persona[id] > most }, { attribute: matrixLabel(id), most });
  });
  refusals.push(...refusalsFor({ bonusTotal: total > resonance }, { total, most: resonance }));
  return refusals.map((text) => validationIssue("magic", "talent", text));
}

function budgetIssues(build: Build): ValidationIssue[] {
  const budgets = budgetsOf(build);
  return BUDGETS.flatMap((id) => {
    const [report, name] = [reporterAt(STEP_OF_BUDGET[id]), phrase(`SR6.Builder.Budget.${id}`)];
    const left = budgets[id].has - budgets[id].spent;
    const kept = id === "karma" || id === "nuyen" ? MOST_LEFT[id] : id === "powers" ? Infinity : 0;
    return [
      ...report(left < 0, "overspent", { name, amount: -left }),
      ...report(left > kept, "unspent", { name, amount: left - kept }, true),
    ];
  });
}

function overallIssues(build: Build): ValidationIssue[] {
  const { picks, character } = build;
  const { magic, resonance } = character.attributes;
  const grade = ofType(picks, "metamagic", "echo").length;
  const qualities = ofType(picks, "quality").length;
  const lost = qualityBalance(build) - MOST_BONUS_KARMA;
  const rating = Math.max(magic.natural, resonance.natural);
  return [
    ...reporterAt("magic")(grade > rating, "grade", { grade, rating }),
    ...reporterAt("qualities")(qualities > MOST_QUALITIES, "qualities", { limit: MOST_QUALITIES }),
    ...reporterAt("qualities")(lost > 0, "bonus", { limit: MOST_BONUS_KARMA, amount: lost }, true),
    ...reporterAt("gear")(character.essence.total <= 0, "essence"),
    ...reporterAt("gear")(ofType(picks, "lifestyle").length === 0, "lifestyle", undefined, true),
    ...reporterAt("knowledge")(!picks.some(({ learning }) => learning?.isNative), "noNative", undefined, true),
  ];
}

export function validateBuild(build: Build): ValidationIssue[] {
  return [
    ...choiceIssues(build.draft),
    ...attributeIssues(build),
    ...skillIssues(build),
    ...build.picks.flatMap((pick) => draftItemIssues(pick, build)),
    ...focusIssues(build),
    ...personaIssues(build),
    ...overallIssues(build),
    ...budgetIssues(build),
  ];
}

/** The issues that keep the character from being finished: those that are neither warnings nor waived. */
export function blockingIssuesOf(build: Build): ValidationIssue[] {
  return validateBuild(build).filter(({ id, isWarning }) => !isWarning && !build.draft.waived.includes(id));
}
