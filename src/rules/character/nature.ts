// What sort of thing an actor is, which decides what it can do and what can be done to it.

import type { Character } from "./character";
import { statusLevel } from "./statuses";

/** A spirit is `materialized` while it has a body. Sprites, hosts and IC are `matrix`: they exist only there. */
export const NATURES = [
  "living",
  "dead",
  "spirit",
  "materialized",
  "machine",
  "object",
  "astral",
  "matrix",
  "sprite",
] as const;
export type Nature = (typeof NATURES)[number];

export const NO_NATURES: readonly Nature[] = [];
export const SPIRITS: readonly Nature[] = ["spirit"];
export const MACHINES: readonly Nature[] = ["machine"];

/** People and critters, in their bodies or out of them, and spirits. */
export const BEINGS: readonly Nature[] = ["living", "materialized", "astral"];

/** The beings that have a body to act with. */
export const EMBODIED: readonly Nature[] = ["living", "materialized"];

/** Whatever can move and fight in the physical world. */
export const FIGHTERS: readonly Nature[] = [...EMBODIED, "machine"];

export const THINGS: readonly Nature[] = ["machine", "object", "dead"];

/** Whatever can be hit in the physical world. */
export const SOLID: readonly Nature[] = [...FIGHTERS, "dead", "object"];

/** Whatever can bear a spell, a focus or a preparation. */
export const MAGIC_BEARERS: readonly Nature[] = [...SOLID, "astral"];

/** Whatever can roll for itself. */
export const ABLE_TO_ACT: readonly Nature[] = [...BEINGS, "machine", "matrix"];

/** Whatever can act in the Matrix. */
export const PERSONAS: readonly Nature[] = ["living", "matrix"];

/** Whatever is in the Matrix, or can carry something that is. */
export const ICONS: readonly Nature[] = [...PERSONAS, "dead", "machine", "object"];

/** Every nature that the actor can have while alive, on either plane. */
export function possibleNatures({ machine, persona, spirit }: Character): readonly Nature[] {
  if (machine) return MACHINES;
  if (persona.kind === "sprite") return ["matrix", "sprite"];
  if (["host", "ic"].includes(persona.kind)) return ["matrix"];
  return spirit ? ["materialized", "astral", "spirit"] : ["living", "astral"];
}

/** The actor's current natures. A refusal describes the actor by the first one. */
export function naturesOf(character: Character): readonly Nature[] {
  const possible = possibleNatures(character);
  if (!possible.includes("astral")) return possible;
  if (character.stash) return ["object"];
  if (character.collapse === "dead" || statusLevel(character, "dead") > 0) return ["dead"];
  const { plane } = character.awakening;
  const lacks = { physical: ["astral"], astral: EMBODIED, dual: NO_NATURES }[plane];
  return possible.filter((nature) => !lacks.includes(nature));
}

/** A projecting magician acts as an astral form, but their body can still be treated, and their commlink hacked. */
export function naturesAsTarget(character: Character): readonly Nature[] {
  const natures = naturesOf(character);
  return natures[0] === "astral" && statusLevel(character, "projecting") > 0 ? [...natures, "living"] : natures;
}

/** Whether magic treats the actor as an object, which resists with object resistance. */
export function isUnliving(character: Character | null): boolean {
  return !!character && naturesOf(character).some((nature) => nature === "machine" || nature === "object");
}

/** Whether the actor is a corpse or a stash. An area action skips those unless they are targeted. */
export function isInert(character: Character | null): boolean {
  return !!character && naturesOf(character).some((nature) => nature === "dead" || nature === "object");
}
