import type { Talent } from "../character/attributes";
import { metatypes } from "../character/metatypes";

export const PRIORITIES = ["A", "B", "C", "D", "E"] as const;
export type Priority = (typeof PRIORITIES)[number];

export const PRIORITY_COLUMNS = ["metatype", "attributes", "skills", "magic", "resources"] as const;
export type PriorityColumn = (typeof PRIORITY_COLUMNS)[number];

/** Adjustment points, attribute points, skill points, Magic or Resonance, and nuyen. */
export const PRIORITY_TABLE: Record<Priority, Record<PriorityColumn, number>> = {
  A: { metatype: 13, attributes: 24, skills: 32, magic: 4, resources: 450_000 },
  B: { metatype: 11, attributes: 16, skills: 24, magic: 3, resources: 275_000 },
  C: { metatype: 9, attributes: 12, skills: 20, magic: 2, resources: 150_000 },
  D: { metatype: 4, attributes: 8, skills: 16, magic: 1, resources: 50_000 },
  E: { metatype: 1, attributes: 2, skills: 10, magic: 0, resources: 8000 },
};

const USUAL_PRIORITIES = ["C", "D", "E"];

export function isMetatypeAllowedAt(metatype: string, priority: Priority): boolean {
  return (metatypes[metatype]?.priorities ?? USUAL_PRIORITIES).includes(priority);
}

/** The Magic or Resonance that a priority gives. */
export function magicOrResonanceAt(priority: Priority, talent: Talent): number {
  const rating = talent === "mundane" ? 0 : PRIORITY_TABLE[priority].magic;
  return rating > 0 && talent === "aspected" ? rating + 1 : rating;
}

type Priorities = Record<PriorityColumn, Priority>;

/** Assigns a priority to a column by swapping: the column that had that priority gets this column's old one. */
export function withPriority(priorities: Priorities, column: PriorityColumn, priority: Priority): Priorities {
  const other = PRIORITY_COLUMNS.find((one) => priorities[one] === priority) ?? column;
  return { ...priorities, [other]: priorities[column], [column]: priority };
}
