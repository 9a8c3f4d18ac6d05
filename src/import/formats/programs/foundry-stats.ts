// Reads an actor's attributes and skills from the keys that Genesis, Commlink6 and shadowrun6-eden share.

import type { Attribute } from "../../../rules/character/attributes";
import { keysOf, withoutUndefined } from "../../../rules/util/lists";
import { entriesAt, jsonAt, jsonNumberOf, numberAt, textAt } from "../../parse/json-values";
import { makeParsedAttribute, type ParsedActor, type ParsedAttributes, type ParsedSkill } from "../../parsed-actor";
import { withoutBlanks } from "./item-fields";

const KEYS = {
  ...{ body: "bod", agility: "agi", reaction: "rea", strength: "str" },
  ...{ willpower: "wil", logic: "log", intuition: "int", charisma: "cha", magic: "mag", resonance: "res" },
} satisfies Partial<Record<Attribute, string>>;

/** `data` is the actor's `data` or `system`. */
export function attributesFrom(data: unknown): ParsedAttributes {
  const attributes: ParsedAttributes = {};
  for (const attribute of keysOf(KEYS)) {
    const block = jsonAt(data, `attributes.${KEYS[attribute]}`);
    const [natural, bonus] = [numberAt(block, "base") ?? jsonNumberOf(block), numberAt(block, "mod")];
    if (natural === undefined) continue;
    // A pool of 0 may be one that the program never computed.
    const augmented = numberAt(block, "pool") || (bonus === undefined ? bonus : natural + bonus);
    attributes[attribute] = makeParsedAttribute(natural, augmented);
  }
  const edge = numberAt(data, "edge.max");
  return edge === undefined ? attributes : { ...attributes, edge: makeParsedAttribute(edge) };
}

/**
 * A skill has one expertise, so any others become specializations. Returns an empty list for a skill with no rank,
 * specialization, expertise or bonus.
 */
export function makeParsedSkill(
  name: string,
  rank: number,
  fields: string[],
  expertises: string[],
  dice: Pick<ParsedSkill, "bonus" | "pool"> = {},
): ParsedSkill[] {
  const [expertise, ...others] = expertises.filter(Boolean);
  const specializations = [...new Set([...fields, ...others])].filter((field) => field && field !== expertise);
  if (!name || (rank <= 0 && !expertise && specializations.length === 0 && !dice.bonus)) return [];
  return [
    { name: name.toLowerCase(), rank, ...withoutBlanks({ specializations, expertise, demoted: others, ...dice }) },
  ];
}

function idsAt(skill: unknown, key: string): string[] {
  return textAt(skill, key)
    .split(",")
    .map((id) => id.trim());
}

export function skillsFrom(data: unknown): ParsedSkill[] {
  return entriesAt(data, "skills").flatMap(([id, skill]) => {
    const bonus = (numberAt(skill, "modifier") ?? 0) + (numberAt(skill, "augment") ?? 0) || undefined;
    const [fields, expertises] = [idsAt(skill, "specialization"), idsAt(skill, "expertise")];
    return makeParsedSkill(id, numberAt(skill, "points") ?? 0, fields, expertises, { bonus });
  });
}

/** The dice pools in the file. Some totals are in `pool`, and others have to be summed from `base` and `mod`. */
export function poolsFrom(data: unknown): ParsedActor["pools"] {
  const totalAt = (...paths: string[]): number | undefined => {
    const figure = jsonAt(data, ...paths);
    const base = numberAt(figure, "base");
    return numberAt(figure, "pool") || (base && base + (numberAt(figure, "mod") ?? 0)) || undefined;
  };
  return withoutUndefined({
    composure: totalAt("derived.composure"),
    judgeIntentions: totalAt("derived.judge_intentions"),
    memory: totalAt("derived.memory"),
    liftCarry: totalAt("derived.lift_carry"),
    damageResistance: totalAt("derived.resist_damage", "resist.attacks"),
    toxinResistance: totalAt("derived.resist_toxin", "resist.toxin"),
    // Genesis writes the whole rank here, and Commlink6 writes 0.
    initiative: numberAt(data, "initiative.physical.mod") || undefined,
  });
}
