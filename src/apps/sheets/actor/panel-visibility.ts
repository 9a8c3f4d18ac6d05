// Decides which of the lazily loaded panels in `panels.ts` an actor's sheet shows.

import type { ActorData } from "../../../data/actors/character";
import { isPhysical } from "../../../data/items/physical";
import { hasAttribute, isAdept } from "../../../rules/character/attributes";
import { talentAllowsSkill } from "../../../rules/character/test";
import { isOneOf, keysOf } from "../../../rules/util/lists";

export const MATRIX_SECTIONS = ["complexForm", "spritePower", "echo", "device", "file"] as const;

export function hasMatrix({ persona, parent }: ActorData): boolean {
  return (
    persona.kind !== "none" ||
    parent.items.some(({ type, system }) => isOneOf(MATRIX_SECTIONS, type) || hasMatrixProblem(system))
  );
}

function hasMatrixProblem(system: unknown): boolean {
  return isPhysical(system) && (system.matrix.damage > 0 || system.matrix.state !== "");
}

/** The sections of the magic tab that a character has a use for. Any other section shows only while it has items. */
export function usableMagicSections(system: ActorData): Partial<Record<Item.SubType, boolean>> {
  const { talent, block } = system;
  const isCritter = block?.kind === "critter";
  const isPerson = hasAttribute(talent, "magic") && !isCritter;
  const can = (skill: "sorcery" | "enchanting"): boolean => isPerson && talentAllowsSkill(system, skill);
  return {
    spell: can("sorcery") || can("enchanting"),
    ritual: can("sorcery"),
    adeptPower: isAdept(talent),
    critterPower: isCritter,
    focus: isPerson,
    metamagic: system.awakening.grade > 0,
    mentor: isPerson && !block,
  };
}

export function shownMagicTypes(system: ActorData, isEditing: boolean): Item.SubType[] {
  const wanted = usableMagicSections(system);
  const isOffered = (type: Item.SubType): boolean => wanted[type] === true && (isEditing || !system.block);
  return keysOf(wanted).filter((type) => isOffered(type) || system.parent.items.some((item) => item.type === type));
}
