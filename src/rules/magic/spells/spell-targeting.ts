// Which targets a spell can affect.

import type { ActionContext, Participant } from "../../actions/action";
import { whyCannotTarget, type Roles } from "../../actions/roles";
import type { Plane } from "../../character/awakening";
import type { Character } from "../../character/character";
import { BEINGS, isInert, NO_NATURES, SOLID, THINGS } from "../../character/nature";
import { statusLevel } from "../../character/statuses";
import { MAX_TARGETS } from "../../core/limits";
import { distanceBetweenPoints, type Point } from "../../core/range";
import { phrase, Refusal } from "../../core/text";
import { addUp } from "../../util/lists";
import type { Spell } from "./spell";

export function midpointOf(points: Point[]): Point | undefined {
  const mean = (axis: keyof Point): number => addUp(points.map((point) => point[axis])) / points.length;
  return points.length > 0 ? { x: mean("x"), y: mean("y"), z: mean("z") } : undefined;
}

const TOTAL_BLINDNESS = 3;

/**
 * Whether the caster can see another participant. Astral sight ignores blindness and invisibility. A caster whose token is
 * hidden is assumed to see other hidden tokens.
 */
function casterSees(caster: Participant, other: Participant): boolean {
  const level = ({ character }: Participant, status: string): number =>
    character ? statusLevel(character, status) : 0;
  if (other.uuid === caster.uuid) return true;
  if (other.obscured || (other.unseen && !caster.unseen) || level(other, "hidden")) return false;
  if (caster.character?.awakening.plane !== "physical") return true;
  return level(caster, "blinded") < TOTAL_BLINDNESS && !level(other, "invisible") && !level(other, "invisibleImproved");
}

/** The chosen targets, plus everyone else in the area, limited to those that the spell can affect. */
export function caughtInArea(
  { actor, targets, map }: ActionContext,
  centre: Point | undefined,
  radius: number,
  roles: Roles,
  needsSight = false,
): Participant[] {
  const isCaught = (one: Participant): boolean =>
    !!centre &&
    !!one.position &&
    !isInert(one.character) &&
    distanceBetweenPoints(one.position, centre) <= radius &&
    (!needsSight || casterSees(actor, one)) &&
    !targets.some(({ uuid }) => uuid === one.uuid);
  const all = [...targets, ...(map?.bystanders.filter(isCaught) ?? [])].filter(
    (one) => !whyCannotTarget(roles, actor, one),
  );
  if (all.length > MAX_TARGETS) throw new Refusal(phrase("SR6.Invalid.tooMany", { limit: MAX_TARGETS }));
  return all;
}

/**
 * Who can cast a spell, and what it can target. A mana spell affects only living or magical beings. So does a spell that
 * heals or changes a body, or that gives or reads a sense.
 */
export function spellRoles(spell: Spell): Roles {
  const { mana, living, category, heals, objects, range } = spell;
  const needsLife = mana || living || heals !== "" || (!objects && (category === "health" || category === "detection"));
  const to = needsLife ? BEINGS : objects ? THINGS : SOLID;
  return {
    by: BEINGS,
    to: range === "self" ? NO_NATURES : to,
    planes: (caster) => planesOf(spell, caster),
    treatsBody: heals !== "",
  };
}

/** The planes that a spell can reach from the caster's plane. Only mana spells work in astral space. */
function planesOf({ mana, range }: Spell, { awakening: { plane } }: Character): Plane[] {
  if (range === "self") return ["physical", "astral"];
  return mana && plane !== "physical" ? (plane === "dual" ? ["physical", "astral"] : ["astral"]) : ["physical"];
}
