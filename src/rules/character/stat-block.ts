import { findKey } from "es-toolkit";
import { labelModifiers, type Modifier } from "../core/modifiers";
import { phrase } from "../core/text";
import { keysOf, recordOf } from "../util/lists";
import type { Attribute } from "./attributes";

export const NPC_KINDS = ["grunt", "lieutenant", "critter", "prime"] as const;

/** The stats that a stat block may print, each mapped to its modifier target. */
export const PRINTED_STAT_TARGETS = {
  defenseRating: "defenseRating",
  initiative: "initiative",
  initiativeDice: "initiativeDice",
  physical: "physicalMonitor",
  stun: "stunMonitor",
  essence: "essence",
  astralDefense: "astralArmor",
} as const;

export const NOTHING_PRINTED = recordOf(keysOf(PRINTED_STAT_TARGETS), () => null);

/** What a grunt, a critter or a prime runner has that a character does not. */
export interface StatBlock {
  kind: (typeof NPC_KINDS)[number];
  professionalRating: number;
  twoMonitors: boolean;
  /** A printed stat replaces its formula, and already includes gear. Null means that the formula is used. */
  printed: Record<keyof typeof PRINTED_STAT_TARGETS, number | null>;
}

/** Grunts' stat blocks are printed for humans, so other metatypes add these bonuses. */
const METATYPE_BONUSES: Record<string, Partial<Record<Attribute, number>>> = {
  dwarf: { body: 1 },
  elf: { agility: 1, charisma: 1 },
  ork: { body: 1, strength: 1 },
  troll: { body: 2, strength: 1 },
};

export function isGrunt(block: StatBlock | undefined): block is StatBlock {
  return block?.kind === "grunt" || block?.kind === "lieutenant";
}

export function gruntModifiers(metatype: string): Modifier[] {
  const bonuses = Object.entries(METATYPE_BONUSES[metatype] ?? {});
  const effects = bonuses.map(([id, value]) => ({ target: `attribute.${id}` as const, value }));
  return labelModifiers("metatype", phrase(`SR6.Metatype.${metatype}`), effects);
}

export function printedStatFor(block: StatBlock | undefined, target: string): number | null {
  const stat = findKey(PRINTED_STAT_TARGETS, (own) => own === target);
  return (stat && block?.printed[stat]) ?? null;
}

type Morale = "holds" | "runs" | "retreats" | "withdraws";

/** How a team of `size` grunts reacts after losing `lost` members. */
export function moraleOf(professionalRating: number, lost: number, size: number): Morale {
  if (professionalRating < 1) return lost > 0 ? "runs" : "holds";
  if (professionalRating < 5) return lost * 4 > size ? "retreats" : "holds";
  return professionalRating < 8 && lost * 2 > size ? "withdraws" : "holds";
}
