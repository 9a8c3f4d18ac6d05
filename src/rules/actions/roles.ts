// The one check of who can take an action, whom it can be done to, and who can help with it.

import type { Plane } from "../character/awakening";
import type { Character } from "../character/character";
import { BEINGS, EMBODIED, FIGHTERS, naturesAsTarget, naturesOf, SOLID, type Nature } from "../character/nature";
import { phrase, type Text } from "../core/text";

export interface Roles {
  /** The natures that can take the action. */
  by: readonly Nature[];
  /** The natures that the action can target. If the list is empty, the action ignores the user's targets. */
  to: readonly Nature[];
  /** The planes on which the action works for this actor. If absent, the targets can be on any plane. */
  planes?: (actor: Character) => readonly Plane[];
  /** Each target makes a test, and so must be able to act. Targets that cannot are skipped, unless no target would be left. */
  testsTargets?: boolean;
  /** The action heals a projecting magician's body, from the physical plane. */
  treatsBody?: boolean;
}

/** The roles of a physical attack: a shot, a throw or a blow. */
export const ATTACK_ROLES: Roles = { by: FIGHTERS, to: SOLID, planes: () => ["physical"] };

/** An actor, a target or a helper to check. A bare pool has no character, and fits any role. */
export interface RoleCandidate {
  name: Text;
  character: Character | null;
  /** The user may not know this actor's stats, or whether it is a spirit or dual-natured. */
  inscrutable?: boolean;
}

function whyNot(role: string, allowed: readonly Nature[], natures: readonly Nature[], name: Text): Text | undefined {
  const [nature = "living"] = natures;
  if (natures.some((one) => allowed.includes(one))) return undefined;
  if (nature === "astral") return phrase("SR6.Plane.astral", { name });
  if (nature === "living" && allowed.join() === "astral") return phrase("SR6.Plane.physical", { name });
  return phrase(`SR6.Role.${role}`, { name, nature: phrase(`SR6.Nature.${nature}`) });
}

function planesShared({ character }: RoleCandidate, planes: readonly Plane[]): Plane[] {
  return planes.filter((plane) => !character || [plane, "dual"].includes(character.awakening.plane));
}

function whyNotThere(one: RoleCandidate, planes: readonly Plane[]): Text | undefined {
  const { name, character } = one;
  if (!character || planesShared(one, planes).length > 0) return undefined;
  return phrase(`SR6.Plane.${character.awakening.plane}`, { name });
}

/** Nothing acts from one plane on the other. An actor who is on the wrong plane is left to `whyCannotAct`. */
function whyOutOfReach({ planes }: Roles, actor: RoleCandidate, other: RoleCandidate): Text | undefined {
  const reached = planes && actor.character ? planesShared(actor, planes(actor.character)) : [];
  return reached.length > 0 ? whyNotThere(other, reached) : undefined;
}

export function whyCannotAct({ by, planes }: Pick<Roles, "by" | "planes">, actor: RoleCandidate): Text | undefined {
  const { name, character } = actor;
  if (!character) return undefined;
  return whyNot("by", by, naturesOf(character), name) ?? (planes && whyNotThere(actor, planes(character)));
}

export function whyCannotTarget(roles: Roles, actor: RoleCandidate, target: RoleCandidate): Text | undefined {
  const { name, character } = target;
  if (!character || roles.to.length === 0) return undefined;
  const natures = roles.testsTargets ? naturesOf(character) : naturesAsTarget(character);
  const isBody = roles.treatsBody && natures.includes("living");
  const reason = whyNot("to", roles.to, natures, name) ?? (isBody ? undefined : whyOutOfReach(roles, actor, target));
  return reason && isNatureUnknown(target) ? phrase("SR6.Role.toUnknown", { name }) : reason;
}

/** Whether the user cannot tell the target's nature. A body does not show whether it is a person, a dual being or a spirit. */
function isNatureUnknown({ character, inscrutable }: RoleCandidate): boolean {
  return !!inscrutable && !!character && naturesOf(character).some((nature) => EMBODIED.includes(nature));
}

/** Whether a list of targets includes this one. The list must not reveal more about the target than the user knows. */
export function isOfferedAsTarget(roles: Roles, actor: RoleCandidate, target: RoleCandidate): boolean {
  if (isNatureUnknown(target)) return roles.to.some((nature) => nature === "spirit" || BEINGS.includes(nature));
  return roles.to.length > 0 && !whyCannotTarget(roles, actor, target);
}

/** A helper is someone who could take the action themselves. A machine helps only a machine, and its crew can help it. */
export function whyCannotHelp(roles: Roles, actor: RoleCandidate, helper: RoleCandidate): Text | undefined {
  const { name, character } = helper;
  if (!character) return undefined;
  const able = roles.by.filter((nature) => nature !== "dead" && nature !== "object");
  const allowed = actor.character?.machine ? [...able, "living" as const] : able.filter((one) => one !== "machine");
  return whyNot("helping", allowed, naturesOf(character), name) ?? whyOutOfReach(roles, actor, helper);
}
