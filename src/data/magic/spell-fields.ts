// Converts the fields that spells and powers share to the `Spell` that the rules read.

import { ATTRIBUTES, PHYSICAL_ATTRIBUTES } from "../../rules/character/attributes";
import { ELEMENTS } from "../../rules/combat/weapon";
import type { ItemValues } from "../../rules/items/item-types";
import { BLANK_SPELL, type Spell } from "../../rules/magic/spells/spell";
import { ItemData } from "../items/common";

const CHOICES: Partial<Record<string, Spell["chooses"]>> = {
  attribute: {
    values: ATTRIBUTES.filter((id) => !["edge", "magic", "resonance"].includes(id)),
    names: "SR6.Attribute",
  },
  physical: { values: [...PHYSICAL_ATTRIBUTES], names: "SR6.Attribute" },
  element: { values: [...ELEMENTS], names: "SR6.Element" },
};

/**
 * The `Spell` for an item's common fields. Its modifiers apply to its subjects, and `perRating` modifiers are multiplied by
 * the hits. A choice that the item leaves empty is made at each use.
 */
export function baseSpellOf(own: ItemData): Spell {
  const { reminder, chooses, choice: chosen, modifiers } = own;
  const offered = CHOICES[chooses];
  return {
    ...BLANK_SPELL,
    ...own.identity,
    reminder,
    chooses: offered && (offered.values.includes(chosen) ? { ...offered, values: [chosen] } : offered),
    modifiers: Object.values(modifiers).map(({ target, value, perRating, on, group, situation, assumed }) => ({
      ...{ target, value, on, group, situation, assumed },
      perHit: perRating,
    })),
  };
}

export function spellEffectOf(own: ItemData & ItemValues<"spell" | "critterPower">): Spell {
  const { mana, range, subjects, duration, resistedBy, statuses, measure } = own;
  return {
    ...baseSpellOf(own),
    mana,
    range,
    duration,
    measure: { ...measure },
    ...(subjects && { subjects }),
    resistedBy: [resistedBy.first, resistedBy.second].filter((trait) => trait !== ""),
    statuses: statuses.map(({ level, ...status }) => ({ ...status, level: level === "damage" ? "hits" : level })),
  };
}
