// Which targets a spell or a power can affect, and how many.

import type { ActionContext, OptionChoices, Participant } from "../../actions/action";
import { whyCannotTarget, type Roles } from "../../actions/roles";
import { gradeFor, type Plane } from "../../character/awakening";
import type { Character } from "../../character/character";
import { BEINGS, isInert, NO_NATURES, SOLID, THINGS } from "../../character/nature";
import { statusLevel } from "../../character/statuses";
import { rejectTooMany } from "../../core/limits";
import { distanceBetweenPoints, type Point } from "../../core/range";
import { phrase, refusalsFor, type Text } from "../../core/text";
import { isHiddenBystander } from "../../exchange/declaration";
import { addUp } from "../../util/lists";
import { requireMagicParticipant, type MagicParticipant } from "../magic-state";
import { catchesAll, type Spell } from "./spell";
import { spellRadius, type SpellContext } from "./spell-options";

const TOTAL_BLINDNESS = 3;
const AVERAGE_BODY = 5;
const ANIMALS_PER_CHARISMA = 5;

function midpointOf(points: Point[]): Point | undefined {
  const mean = (axis: keyof Point): number => addUp(points.map((point) => point[axis])) / points.length;
  return points.length > 0 ? { x: mean("x"), y: mean("y"), z: mean("z") } : undefined;
}

/** Astral sight ignores blindness and invisibility. A caster whose token is hidden is assumed to see other hidden tokens. */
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
  const bystanders = map?.bystanders.filter(isCaught) ?? [];
  const all = [...targets, ...bystanders].filter((one) => !whyCannotTarget(roles, actor, one));
  rejectTooMany(all.length);
  return all;
}

/** The centre and radius of a spell's area, and everyone in it before Spell Shaping spares any. */
export function areaOf(spell: Spell, context: SpellContext): { centre?: Point; radius: number; caught: Participant[] } {
  const { actor, targets, options, map } = context;
  const roles = spellRoles(spell);
  const radius = Math.max(0, spellRadius(spell, options) + (options.shaping ?? 0));
  const centre = map?.aim ?? midpointOf(targets.flatMap(({ position }) => position ?? []));
  const caught =
    catchesAll(spell) && !options.aimedOnly
      ? caughtInArea(context, centre, radius, roles, spell.damage?.direct !== false)
      : targets.filter((one) => !whyCannotTarget(roles, actor, one));
  return { centre, radius, caught };
}

/** The targets that Spell Shaping could spare. Hidden bystanders are left out, because listing them would give them away. */
export function spareChoices(spell: Spell, context: SpellContext): OptionChoices {
  const { actor, options } = context;
  const canShape = gradeFor(requireMagicParticipant(actor).character, "spellShaping") > 0;
  const shapes = canShape && spellRadius(spell, options) > 0;
  const known = shapes ? areaOf(spell, context).caught.filter((one) => !isHiddenBystander(one, actor)) : [];
  return { spared: known.map(({ uuid, name }) => ({ value: uuid ?? "", label: phrase("SR6.Magic.spare", { name }) })) };
}

/**
 * Who can cast a spell, and what it can target. A mana spell affects only living or magical beings. So does a spell that
 * heals or changes a body, or that gives or reads a sense.
 */
export function spellRoles(spell: Spell): Roles {
  const { mana, living, category, heals, objects, range } = spell;
  const needsLife = mana || living || heals !== "" || (!objects && (category === "health" || category === "detection"));
  const to = needsLife ? BEINGS : objects ? THINGS : SOLID;
  const planes: Roles["planes"] = (caster) => planesOf(spell, caster);
  return { by: BEINGS, to: range === "self" ? NO_NATURES : to, planes, treatsBody: heals !== "" };
}

/** The planes that a spell can reach from the caster's plane. Only mana spells work in astral space. */
function planesOf({ mana, range }: Spell, { awakening: { plane } }: Character): Plane[] {
  if (range === "self") return ["physical", "astral"];
  if (!mana || plane === "physical") return ["physical"];
  return plane === "dual" ? ["physical", "astral"] : ["astral"];
}

/** The most subjects that the user can have under the spell at once. Infinity if the only limit is on each use. */
function subjectLimit({ subjects }: Spell, { character: { attributes } }: MagicParticipant): number {
  if (subjects === "animals") return ANIMALS_PER_CHARISMA * attributes.charisma.value;
  return subjects === "magic" || subjects === "bodies" ? attributes.magic.value : Infinity;
}

/** How many subjects one target counts as: two if it is large, or the whole limit for animals if it is an Awakened critter. */
export function subjectWeight(spell: Spell, user: MagicParticipant, { character }: Participant): number {
  if (spell.subjects === "bodies" && (character?.attributes.body.value ?? 0) > AVERAGE_BODY) return 2;
  return spell.subjects === "animals" && character?.attributes.magic.value ? subjectLimit(spell, user) : 1;
}

/** Refuses a use that has too many subjects. Subjects on whom the user already sustains the spell count too. */
export function refusalsForSubjects(spell: Spell, user: MagicParticipant, subjects: Participant[]): Text[] {
  const { name, category, range } = spell;
  const most = subjectLimit(spell, user);
  if (most === Infinity) {
    const isForOne = spell.subjects === "one" || (category !== "power" && category !== "detection");
    return refusalsFor({ oneSubject: range !== "area" && isForOne && subjects.length > 1 }, { spell: name });
  }
  const held = user.magicState().sustained.filter((one) => one.caster.uuid === user.uuid && one.spell.id === spell.id);
  const weights = new Map<string | null, number>([
    ...held.flatMap((one) => one.subjects.map(({ uuid, weight = 1 }) => [uuid, weight] as const)),
    ...subjects.map((one) => [one.uuid, one.inscrutable ? 1 : subjectWeight(spell, user, one)] as const),
  ]);
  const count = addUp([...weights.values()]);
  return refusalsFor({ subjects: count > most }, { spell: name, most, count });
}
