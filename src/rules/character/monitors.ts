import { partIf, totalOf, type Part } from "../core/breakdown";
import type { ModifierTarget } from "../core/modifier-targets";
import type { Modifier, Modifiers } from "../core/modifiers";
import { phrase } from "../core/text";

export const TRACKS = ["physical", "stun"] as const;
export type Track = (typeof TRACKS)[number];

/** Boxes on each monitor. */
export type Boxes = Record<Track, number>;

/** The length of each monitor, and the overflow that kills. With a single monitor, both Stun and overflow are 0. */
export interface MonitorCapacity extends Boxes {
  overflow: number;
}

/** Stun beyond a full monitor becomes Physical, box for box. */
export function spillStun({ physical, stun }: Boxes, capacity: Boxes): Boxes {
  const excess = Math.max(0, stun - capacity.stun);
  return { physical: physical + excess, stun: stun - excess };
}

/** One part for each monitor. Overflow adds nothing. */
function woundParts(damage: Boxes, capacity: Boxes, perWound: number): Part[] {
  const wounds = (track: Track): number => Math.floor(Math.min(damage[track], capacity[track]) / perWound);
  return TRACKS.flatMap((track) => partIf(phrase(`SR6.Part.${track}Wounds`), -wounds(track)));
}

/** Adds pain (`feltBoxes`) to both monitors. Pain counts like damage for wound penalties, but is not real damage. */
function withPain({ physical, stun }: Boxes, modifiers: Modifiers): Boxes {
  const pain = modifiers.total("feltBoxes");
  return { physical: physical + pain, stun: stun + pain };
}

/** Someone whose pain fills a monitor stays awake, and cannot act. */
export function painModifiers(damage: Boxes, capacity: Boxes, modifiers: Modifiers): Modifier[] {
  const label = !modifiers.cause("painless") && modifiers.cause("feltBoxes");
  const isFull = label && collapseOf(withPain(damage, modifiers), { ...capacity, overflow: 0 });
  return isFull ? [{ id: "pain", label, target: "noActions", value: 1 }] : [];
}

/** The wound penalties, as pain editors and the like change them. Ignored boxes come off wherever they help most. */
export function woundModifierParts(marked: Boxes, capacity: Boxes, perWound: number, modifiers: Modifiers): Part[] {
  const damage = withPain(marked, modifiers);
  const parts = woundParts(marked, capacity, perWound);
  const change = (target: ModifierTarget, amount: (sofar: number) => number): void => {
    const cause = modifiers.cause(target);
    if (cause) parts.push(...partIf(cause, amount(totalOf(parts))));
  };

  const less = (boxes: Boxes, physical: number, stun: number): Boxes => ({
    physical: Math.max(0, Math.min(boxes.physical, capacity.physical) - physical),
    stun: Math.max(0, Math.min(boxes.stun, capacity.stun) - stun),
  });
  const penalty = (boxes: Boxes): number => totalOf(woundParts(boxes, capacity, perWound));
  const [shift, ignored] = [modifiers.total("shiftedBoxes"), modifiers.total("ignoredBoxes")];
  const shifted = less(damage, shift, shift);
  change("feltBoxes", (sofar) => penalty(damage) - sofar);
  change("shiftedBoxes", (sofar) => penalty(shifted) - sofar);
  change("ignoredBoxes", (sofar) => {
    const splits = Array.from({ length: ignored + 1 }, (_, physical) => less(shifted, physical, ignored - physical));
    return Math.max(sofar, ...splits.map(penalty)) - sofar;
  });
  change("doubleWounds", (sofar) => sofar);
  change("painless", (sofar) => -sofar);
  return parts;
}

/** The status that this much damage imposes. */
export function collapseOf(damage: Boxes, capacity: MonitorCapacity, staysUp = false): "dead" | "unconscious" | null {
  if (capacity.overflow > 0 && damage.physical >= capacity.physical + capacity.overflow) return "dead";
  const isFull = (track: Track): boolean => capacity[track] > 0 && damage[track] >= capacity[track];
  return isFull("physical") || (isFull("stun") && !staysUp) ? "unconscious" : null;
}

export const TREATMENTS = ["firstAid", "medkit", "magic"] as const;
export type Treatment = (typeof TREATMENTS)[number];
