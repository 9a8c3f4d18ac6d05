// What stat blocks call the attributes, in English, German, French and Czech.

import { MENTAL_ATTRIBUTES, PHYSICAL_ATTRIBUTES, type Attribute } from "../../../rules/character/attributes";
import { keysOf } from "../../../rules/util/lists";
import { lettersAndDigits } from "../../parse/words";
import { anyOf } from "./text/patterns";

export type AttributeColumn = Attribute | "essence";

/** The attributes that every stat block has. */
export const CORE_COLUMNS: readonly AttributeColumn[] = [...PHYSICAL_ATTRIBUTES, ...MENTAL_ATTRIBUTES];

export const COLUMN_NAMES: Record<AttributeColumn, string> = {
  body: "b|k|t|bod|con|kon|těl|body|konstitution|constitution|tělo",
  agility: "a|g|o|agi|agl|ges|obr|agility|geschicklichkeit|agilité|obratnost",
  reaction: "r|réa|réaction|reaktion|reakce",
  strength: "s|str|stä|for|síl|strength|stärke|force|síla",
  willpower: "w|v|wil|vol|vůl|will|willpower|willenskraft|volonté|vůle",
  logic: "l|log|logic|logik|logique|logika",
  intuition: "i|int|intuition|intuice",
  charisma: "c|ch|cha|charisma|charisme",
  edge: "e|h|hr|edg|ato|hra|edge|atout|hrana",
  magic: "m|mag|magic|magie",
  resonance: "rs|rés|rez|résonance|resonanz|rezonance",
  essence: "es|ess|essence|essenz|esence",
};

export const ANY_COLUMN = anyOf(Object.values(COLUMN_NAMES).join("|"));

const COLUMNS = new Map(
  keysOf(COLUMN_NAMES).flatMap((column) =>
    COLUMN_NAMES[column].split("|").map((name) => [lettersAndDigits(name), column] as const),
  ),
);

/** The books head both Reaction and Resonance with an R, so it matters which columns came `before`. */
export function columnOf(header: string, before: readonly AttributeColumn[] = []): AttributeColumn | undefined {
  const name = /^\p{L}+\.?$/u.test(header) ? lettersAndDigits(header) : "";
  return name === "r" && before.includes("reaction") ? "resonance" : COLUMNS.get(name);
}
