import { labelModifiers, type Modifier, type ModifierSpec } from "../core/modifiers";
import { phrase } from "../core/text";
import type { Attribute } from "./attributes";

interface MetatypeTrait {
  /** A language key, or a name. */
  label: string;
  modifiers: ModifierSpec[];
}

interface Metatype {
  /** A language key, or a name. */
  label: string;
  /** The natural maximums that are not 6. */
  maximums: Partial<Record<Attribute, number>>;
  traits: MetatypeTrait[];
  /** The priorities at which the metatype can be chosen, if not just C, D and E. */
  priorities?: readonly string[];
}

export const DEFAULT_ATTRIBUTE_MAXIMUM = 6;

const ANY_PRIORITY = ["A", "B", "C", "D", "E"];

function trait(id: string, ...modifiers: ModifierSpec[]): MetatypeTrait {
  return { label: `SR6.Trait.${id}`, modifiers };
}

const lowLight = trait("lowLight", { target: "lowLight", value: 1 });
const thermographic = trait("thermographic", { target: "thermographic", value: 1 });
const toxinResistance = trait("toxinResistance", { target: "testEdge", value: 1, on: "test.toxinResistance" });
const hardFists: ModifierSpec = { target: "physicalDamage", value: 1, on: "attack.unarmed" };
const dermalDeposits = trait("dermalDeposits", { target: "defenseRating", value: 1 }, hardFists);
const fittedArmor = trait("fittedArmor", { target: "armorCost", value: 10 });
const outsizedGear = trait("outsizedGear", { target: "gearCost", value: 10 });
const builtTough = (value: number): MetatypeTrait => trait("builtTough", { target: "physicalMonitor", value });

/** An open list: modules add to it through the API. */
export const metatypes: Record<string, Metatype> = {
  human: { label: "SR6.Metatype.human", maximums: { edge: 7 }, traits: [] },
  dwarf: {
    label: "SR6.Metatype.dwarf",
    maximums: { body: 7, reaction: 5, strength: 8, willpower: 7 },
    traits: [thermographic, toxinResistance, fittedArmor],
    priorities: ANY_PRIORITY,
  },
  elf: {
    label: "SR6.Metatype.elf",
    maximums: { agility: 7, charisma: 8 },
    traits: [lowLight],
    priorities: ["B", "C", "D", "E"],
  },
  ork: {
    label: "SR6.Metatype.ork",
    maximums: { body: 8, strength: 8, charisma: 5 },
    traits: [lowLight, builtTough(1)],
    priorities: ANY_PRIORITY,
  },
  troll: {
    label: "SR6.Metatype.troll",
    maximums: { body: 9, agility: 5, strength: 9, charisma: 5 },
    traits: [thermographic, dermalDeposits, builtTough(2), outsizedGear],
    priorities: ANY_PRIORITY,
  },
};

// A metatype id is free text, so a lookup of "constructor" must not find an inherited property.
Object.setPrototypeOf(metatypes, null);

export function metatypeModifiers(id: string): Modifier[] {
  const traits = metatypes[id]?.traits ?? [];
  return traits.flatMap(({ label, modifiers }, index) => labelModifiers(`trait${index}`, phrase(label), modifiers));
}
