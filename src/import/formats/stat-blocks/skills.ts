// A block's skills: each entry, and then the list as a whole.

import { SKILL_RULES, skillLabel, SKILLS, type Skill } from "../../../rules/character/skills";
import { phrase, type Phrase } from "../../../rules/core/text";
import { skillFrom, specializationFrom } from "../../match/vocabulary";
import { finalRating, type ParsedActor, type ParsedAttributes, type ParsedSkill } from "../../parsed-actor";
import { fromCzech } from "./text/czech";
import { LONGEST_ENTRY, splitEntry, splitList } from "./text/list-entries";
import { anyOf, pattern } from "./text/patterns";

const [SPECIALIZATION_DICE, EXPERTISE_DICE] = [2, 3];
const EXPERTISE = pattern(String.raw`:? ?${anyOf("expertise|expert|maîtrise|expertíza")}:? ?`);
const SPECIALIZATION = pattern(String.raw`^sp[eé][cz]\p{L}{0,12}\.?:? `);
const DICE = anyOf("dice|dice pool|pool|dp|d6?|w6?|würfel|würfelpool|dés|réserve|kostek|fond");
const ENTRY = pattern(String.raw`^(\p{L}[^\d]{0,40}?) ?[:=–—-]? ?\+?(\d{1,2})( ?${DICE})?$`);
const POOL = pattern(String.raw`^(?:${DICE}:? ?(\d{1,2})|(\d{1,2}) ?${DICE})$`);

export interface PrintedSkill extends ParsedSkill {
  /** Its figures are dice pools. */
  isPool?: boolean;
}

/** A name in Czech becomes our id. */
function known(name: string): string {
  return skillFrom(name) || specializationFrom(name) ? name : (fromCzech(name) ?? name);
}

/** The Czech for Biotech is the French for one of its specializations. */
function skillNamed(name: string): string {
  return skillFrom(name) ? name : (skillFrom(fromCzech(name) ?? "") ?? known(name));
}

export function isSkill(name: string): boolean {
  return (skillFrom(known(name)) ?? specializationFrom(known(name))) !== undefined;
}

/** Parses "Firearms 5(6) (Rifles +2, Heavy Pistols +3)". A specialization may give its total: "Feuerwaffen 9 (Gewehre 11)". */
export function parseSkill(text: string): PrintedSkill | undefined {
  const { words = "", brackets = [] } = splitEntry(text) ?? {};
  const [, name, printed, isPool] = ENTRY.exec(words) ?? [];
  if (name === undefined) return undefined;
  const skill: PrintedSkill = { name: skillNamed(name), rank: Number(printed), ...(isPool && { isPool: true }) };
  const specializations: string[] = [];
  for (const field of brackets.flatMap((bracket) => splitList(bracket))) {
    const [, after, before] = POOL.exec(field) ?? [];
    const [, label = "", plus, digits] = /^(.*?) ?(?:\(?(\+)? ?(\d{1,2})\)?)?$/.exec(field) ?? [];
    const figure = Number(digits);
    const dice = plus ? figure : figure - (skill.augmented ?? skill.rank);
    const plain = label.replace(SPECIALIZATION, "");
    const bare = plain.replace(EXPERTISE, "");
    if (after ?? before) skill.pool = Number(after ?? before);
    else if (bare === "") {
      if (dice > 0) skill.augmented = skill.rank + dice;
    } else if ((dice === EXPERTISE_DICE || bare !== plain) && !skill.expertise) skill.expertise = known(bare);
    else specializations.push(known(bare));
  }
  return specializations.length > 0 ? { ...skill, specializations } : skill;
}

/** Splits skills that have no commas between them, as in "Con 2 / Stealth 3". */
export function splitSkills(text: string): string[] {
  const parts = text.length > LONGEST_ENTRY || parseSkill(text) ? [] : text.split(/(?<=[\d)]) (?:[/–—-] )?(?=\p{L})/u);
  return parts.length > 1 && parts.every(parseSkill) ? parts : [text];
}

function attributeOf(id: Skill, attributes: ParsedAttributes): number {
  return finalRating(attributes, SKILL_RULES[id].attribute) ?? 0;
}

/** The skills that a specialization may belong to. An environment such as Urban has two, unless the block lists just one. */
function parentOf(field: string, listed: (Skill | undefined)[]): Skill[] {
  const parents = SKILLS.filter((id) => SKILL_RULES[id].specializations.includes(field));
  const had = parents.filter((id) => listed.includes(id));
  return had.length === 1 ? had : parents;
}

/** Puts "Intimidation 5" under Influence, which has that rank unless the block gives its own. */
function underParents(skills: PrintedSkill[], attributes: ParsedAttributes, warnings: Phrase[]): PrintedSkill[] {
  const ids = skills.map(({ name }) => skillFrom(name));
  return skills.flatMap((skill, index): PrintedSkill | [] => {
    const { name, rank: figure, isPool } = skill;
    const field = ids[index] ? undefined : specializationFrom(name);
    const [id, rival] = field ? parentOf(field, ids) : [];
    if (!field || !id) return skill;
    const warn = (key: string, data: Phrase["data"]): number =>
      warnings.push(phrase(`SR6.Import.Block.${key}`, { name, figure, ...data }));
    if (rival) {
      warn("twoSkills", { one: skillLabel(id), other: skillLabel(rival) });
      return [];
    }
    const parent = skills[ids.indexOf(id)];
    const dice = parent && parent.isPool === isPool ? figure - (parent.augmented ?? parent.rank) : undefined;
    if (dice !== SPECIALIZATION_DICE && dice !== EXPERTISE_DICE)
      warn(parent ? "fieldOf" : "field", { skill: skillLabel(id) });
    const own = isPool ? Math.max(figure - SPECIALIZATION_DICE, attributeOf(id, attributes) + 1) : figure;
    const fields = [field, ...(skill.specializations ?? [])];
    const training = dice === EXPERTISE_DICE ? { expertise: field } : { specializations: fields };
    return { name: id, rank: own, isPool, ...(parent && { ...parent, specializations: [] }), ...training };
  });
}

/** In "Firearms 4 (7)", the 7 is an augmented rank, unless every such figure is just what the dice pool comes to. */
function hasPoolsInBrackets(skills: PrintedSkill[], poolOf: (skill: PrintedSkill) => number | undefined): boolean {
  const bracketed = skills.filter(({ augmented, isPool }) => augmented !== undefined && !isPool);
  // A difference of 1 is much likelier an augmentation than an attribute.
  const hasLargeStep = bracketed.some(({ rank, augmented = rank }) => augmented > rank + 1);
  return hasLargeStep && bracketed.every((skill) => skill.augmented === poolOf(skill));
}

export function resolveSkills(printed: PrintedSkill[], parsed: ParsedActor, warnings: Phrase[]): void {
  const { attributes } = parsed;
  const diceOf = ({ name }: PrintedSkill): number | undefined => {
    const id = skillFrom(name);
    return id && attributeOf(id, attributes);
  };
  const all = underParents(printed, attributes, warnings);
  const hasPools = hasPoolsInBrackets(all, (skill) => skill.rank + (diceOf(skill) ?? NaN));
  if (hasPools) warnings.push(phrase("SR6.Import.Block.bracketedPools"));
  const listsPools = all.length > 0 && all.every(({ isPool }) => isPool);
  const ranked = new Set(all.flatMap(({ name, isPool }) => (isPool ? [] : (skillFrom(name) ?? name))));

  if (listsPools) parsed.listsPools = true;
  parsed.skills = all.flatMap((one): ParsedSkill | [] => {
    const { isPool, pool, augmented, ...skill } = one;
    const dice = diceOf(one) ?? 0;
    if (isPool && !listsPools)
      return ranked.has(skillFrom(skill.name) ?? skill.name) ? [] : { ...skill, rank: Math.max(0, skill.rank - dice) };
    const value = (augmented ?? skill.rank) + dice;
    if (pool !== undefined && pool !== value)
      warnings.push(phrase("SR6.Import.Block.pool", { name: skill.name, pool, value }));
    return augmented === undefined || hasPools ? skill : { ...skill, augmented };
  });
}
