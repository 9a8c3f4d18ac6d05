import { labelled, type Effect, type Modifier } from "../modifiers";
import { phrase } from "../text";
import type { Attribute } from "./attributes";

export interface Trait {
  /** A language key, or a name. */
  label: string;
  modifiers: Effect[];
}

export interface Metatype {
  /** A language key, or a name. */
  label: string;
  /** The natural maximums that are not 6. */
  maximums: Partial<Record<Attribute, number>>;
  traits: Trait[];
}

export const USUAL_MAXIMUM = 6;

const lowLight: Trait = { label: "SR6.Trait.lowLight", modifiers: [] };
const thermographic: Trait = { label: "SR6.Trait.thermographic", modifiers: [] };
const toxinResistance: Trait = {
  label: "SR6.Trait.toxinResistance",
  modifiers: [{ target: "testEdge", value: 1, on: "test.toxinResistance" }],
};
const dermalDeposits: Trait = {
  label: "SR6.Trait.dermalDeposits",
  modifiers: [
    { target: "defenseRating", value: 1 },
    { target: "physicalDamage", value: 1, on: "attack.unarmed" },
  ],
};

function builtTough(level: number): Trait {
  return { label: "SR6.Trait.builtTough", modifiers: [{ target: "physicalMonitor", value: level }] };
}

/** An open list: modules add to it through the API. */
export const metatypes: Record<string, Metatype> = {
  human: { label: "SR6.Metatype.human", maximums: { edge: 7 }, traits: [] },
  dwarf: {
    label: "SR6.Metatype.dwarf",
    maximums: { body: 7, reaction: 5, strength: 8, willpower: 7 },
    traits: [thermographic, toxinResistance],
  },
  elf: { label: "SR6.Metatype.elf", maximums: { agility: 7, charisma: 8 }, traits: [lowLight] },
  ork: {
    label: "SR6.Metatype.ork",
    maximums: { body: 8, strength: 8, charisma: 5 },
    traits: [lowLight, builtTough(1)],
  },
  troll: {
    label: "SR6.Metatype.troll",
    maximums: { body: 9, agility: 5, strength: 9, charisma: 5 },
    traits: [thermographic, dermalDeposits, builtTough(2)],
  },
};

export function metatypeModifiers(id: string): Modifier[] {
  const traits = metatypes[id]?.traits ?? [];
  return traits.flatMap((trait, index) => labelled(`trait${index}`, phrase(trait.label), trait.modifiers));
}
