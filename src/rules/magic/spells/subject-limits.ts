// Limits on how many subjects a spell or a power can have.

import type { Participant } from "../../actions/action";
import { refusalsFor } from "../../actions/option-choices";
import type { Text } from "../../core/text";
import { addUp } from "../../util/lists";
import type { MagicParticipant } from "../magic-state";
import type { Spell } from "./spell";

const AVERAGE_BODY = 5;
const ANIMALS_PER_CHARISMA = 5;

/** The most subjects that the user can have under the spell at once. Infinity if the only limit is on each use. */
function subjectLimit({ subjects }: Spell, { character: { attributes } }: MagicParticipant): number {
  if (subjects === "animals") return ANIMALS_PER_CHARISMA * attributes.charisma.value;
  return subjects === "magic" || subjects === "bodies" ? attributes.magic.value : Infinity;
}

/**
 * How many subjects one target counts as. A large target counts as two, and an Awakened critter uses the whole limit for
 * animals.
 */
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
