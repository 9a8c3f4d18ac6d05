import { partIf, type Part } from "../parts";
import { phrase } from "../text";

export const TRACKS = ["physical", "stun"] as const;
export type Track = (typeof TRACKS)[number];

/** Boxes on each monitor. */
export type Boxes = Record<Track, number>;

/** The length of each monitor, and the overflow that kills. With a single monitor, both Stun and overflow are 0. */
export interface Capacity extends Boxes {
  overflow: number;
}

export const BOXES_PER_WOUND = 3;
export const BOXES_PER_GRUNT_WOUND = 2;

/** Stun beyond a full monitor becomes Physical, box for box. */
export function spill({ physical, stun }: Boxes, capacity: Boxes): Boxes {
  const excess = Math.max(0, stun - capacity.stun);
  return { physical: physical + excess, stun: stun - excess };
}

/** One part for each monitor. Overflow adds nothing. */
export function woundParts(damage: Boxes, capacity: Boxes, perWound: number): Part[] {
  return TRACKS.flatMap((track) => {
    const boxes = Math.min(damage[track], capacity[track]);
    return partIf(phrase(`SR6.Part.${track}Wounds`), -Math.floor(boxes / perWound));
  });
}

/** The status that this much damage imposes. */
export function collapseOf(damage: Boxes, capacity: Capacity): "dead" | "unconscious" | null {
  if (capacity.overflow > 0 && damage.physical >= capacity.physical + capacity.overflow) return "dead";
  return TRACKS.some((track) => capacity[track] > 0 && damage[track] >= capacity[track]) ? "unconscious" : null;
}
