import { partIf, type Part } from "../parts";
import { phrase } from "../text";

export const TRACKS = ["physical", "stun"] as const;
export type Track = (typeof TRACKS)[number];

/** Boxes on each monitor. */
export type Boxes = Record<Track, number>;

/** The length of each monitor, and the overflow that kills. */
export interface Capacity extends Boxes {
  overflow: number;
}

export const BOXES_PER_WOUND = 3;

/** Stun beyond a full monitor becomes Physical, box for box. */
export function spill({ physical, stun }: Boxes, capacity: Boxes): Boxes {
  const excess = Math.max(0, stun - capacity.stun);
  return { physical: physical + excess, stun: stun - excess };
}

/** One part for each monitor. Overflow adds nothing. */
export function woundParts(damage: Boxes, capacity: Boxes): Part[] {
  return TRACKS.flatMap((track) => {
    const boxes = Math.min(damage[track], capacity[track]);
    return partIf(phrase(`SR6.Part.${track}Wounds`), -Math.floor(boxes / BOXES_PER_WOUND));
  });
}

/** The status that this much damage imposes. */
export function collapseOf(damage: Boxes, capacity: Capacity): "dead" | "unconscious" | null {
  if (damage.physical >= capacity.physical + capacity.overflow) return "dead";
  return TRACKS.some((track) => damage[track] >= capacity[track]) ? "unconscious" : null;
}
