// The fields that spells and powers share, and their conversion to the `Spell` that the rules read.

import { ATTRIBUTES, PHYSICAL_ATTRIBUTES } from "../../rules/character/attributes";
import { TRACKS } from "../../rules/character/monitors";
import { TRAITS } from "../../rules/character/test";
import { ELEMENTS } from "../../rules/combat/weapon";
import { LIMITS } from "../../rules/core/limits";
import {
  BLANK_SPELL,
  SPELL_CHOICE,
  SPELL_DURATIONS,
  SPELL_MEASURE_UNITS,
  SPELL_RANGES,
  SPELL_STATUS_LEVELS,
  SPELL_SUBJECT_LIMITS,
  type Spell,
} from "../../rules/magic/spells/spell";
import { choice, flag, number, text } from "../fields";
import { commonSchema, type CommonSchema } from "../items/common";

const { ArrayField, SchemaField } = foundry.data.fields;

export const DAMAGE_TYPES = ["", ...TRACKS] as const;

export function spellEffectSchema() {
  return {
    ...commonSchema(),
    mana: flag(false),
    range: choice(SPELL_RANGES),
    subjects: choice(SPELL_SUBJECT_LIMITS),
    duration: choice(SPELL_DURATIONS),
    resistedBy: new SchemaField({ first: choice(["", ...TRAITS]), second: choice(["", ...ATTRIBUTES, SPELL_CHOICE]) }),
    /** For a power's attack, a status whose level is "damage" deals the attack's damage again each round. */
    statuses: new ArrayField(
      new SchemaField({ id: text(), level: choice([...SPELL_STATUS_LEVELS, "damage"]), roundsPerHit: number() }),
    ),
    measure: new SchemaField({
      unit: choice(SPELL_MEASURE_UNITS),
      perHit: number(LIMITS.duration, 1),
      plusMagic: flag(false),
    }),
  };
}

type Data<Schema extends CommonSchema> = foundry.data.fields.SchemaField.InitializedData<Schema> & {
  parent: Item.Implementation;
};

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
export function baseSpellOf(own: Data<CommonSchema>): Spell {
  const { parent, reminder, chooses, choice: chosen, modifiers } = own;
  const offered = CHOICES[chooses];
  return {
    ...BLANK_SPELL,
    id: parent.id ?? "",
    name: parent.name,
    img: parent.img ?? undefined,
    reminder,
    chooses: offered && (offered.values.includes(chosen) ? { ...offered, values: [chosen] } : offered),
    modifiers: Object.values(modifiers).map(({ target, value, perRating, on, group, situation, assumed }) => ({
      ...{ target, value, on, group, situation, assumed },
      perHit: perRating,
    })),
  };
}

export function spellEffectOf(own: Data<ReturnType<typeof spellEffectSchema>>): Spell {
  const { mana, range, subjects, duration, resistedBy, statuses, measure } = own;
  return {
    ...baseSpellOf(own),
    ...{ mana, range, duration, measure: { ...measure } },
    ...(subjects && { subjects }),
    resistedBy: [resistedBy.first, resistedBy.second].filter((trait) => trait !== ""),
    statuses: statuses.map(({ level, ...status }) => ({ ...status, level: level === "damage" ? "hits" : level })),
  };
}

export function elementField(): ReturnType<typeof choice<"" | (typeof ELEMENTS)[number]>> {
  return choice(["", ...ELEMENTS]);
}
