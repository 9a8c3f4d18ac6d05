import { partIf, sum, totalOf, type Part, type Sum } from "../core/breakdown";
import type { Modifiers } from "../core/modifiers";
import { phrase } from "../core/text";
import { basePart } from "./attributes";

export const FULL_ESSENCE = 6;

/** The stored record of a character's lost Essence. */
export interface EssenceLoss {
  /** The highest total cost of implants when one was removed. What the current ones cost less is an Essence hole. */
  implants: number;
  other: number;
}

export interface Essence extends Sum {
  /** The Essence cost of the current implants. `hole` is the Essence hole that removed ones have left. */
  implants: number;
  hole: number;
  /** Essence rounded to whole points, which healing uses. */
  whole: number;
}

function exact(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function surcharges(modifiers: Modifiers, cost: number): Part[] {
  return modifiers.parts("essenceCost").map((part) => ({ ...part, value: exact((cost * part.value) / 100) }));
}

/** Works out a character's Essence. A `printed` value, from a stat block, already includes the implants. */
export function essenceOf(
  modifiers: Modifiers,
  loss: EssenceLoss = { implants: 0, other: 0 },
  printed: number | null = null,
  roundsUp = true,
): Essence {
  const listed = modifiers.parts("implants");
  const costs = [...listed, ...surcharges(modifiers, totalOf(listed))].filter(({ value }) => value !== 0);
  const implants = totalOf(costs);
  const hole = Math.max(0, exact(loss.implants - implants));
  const implanted = [
    basePart(FULL_ESSENCE),
    ...costs.map((part) => ({ ...part, value: -part.value })),
    ...partIf(phrase("SR6.Part.hole"), -hole),
  ];
  const parts = [
    ...(printed === null ? implanted : [{ label: phrase("SR6.Part.printed"), value: printed }]),
    ...partIf(phrase("SR6.Part.essenceLost"), -loss.other),
    ...modifiers.parts("essence"),
  ];
  const left = sum(parts, { min: 0 });
  return { ...left, implants, hole, whole: (roundsUp ? Math.ceil : Math.floor)(exact(left.total)) };
}

/** The Essence that would be left after adding an implant of this cost. The implant fills any Essence hole first. */
export function essenceAfter({ essence, modifiers }: { essence: Essence; modifiers: Modifiers }, cost: number): number {
  return exact(essence.total - Math.max(0, cost + totalOf(surcharges(modifiers, cost)) - essence.hole));
}

/** Any part of a point of Essence takes a point of Magic or Resonance. Only full points lower its maximum. */
export function afterEssenceLoss(rating: number, maximum: number, left: number): { natural: number; maximum: number } {
  const lost = exact(FULL_ESSENCE - left);
  if (lost <= 0) return { natural: rating, maximum };
  const lowered = Math.max(0, maximum - Math.floor(lost));
  return { natural: Math.max(0, Math.min(lowered, rating - Math.ceil(lost))), maximum: lowered };
}

/** The Magic or Resonance that must be stored for lost Essence to leave this much. */
export function beforeEssenceLoss(natural: number, { total }: Sum): number {
  return natural + Math.max(0, Math.ceil(exact(FULL_ESSENCE - total)));
}
