// Which actor each imported one updates.

import type { Household } from "../../import/actor";
import { textAt } from "../../import/loose";

type Actor = Actor.Implementation;

const NAME = "flags.shadowrun6e.importedAs";

export function candidatesFor({ actor }: Household): Actor[] {
  return game.actors.filter(({ type, isOwner }) => type === actor.type && isOwner);
}

/** It has the same id, or is a character who was imported under the same name. Two guards may well share one. */
function earlierOf(household: Household): Actor | undefined {
  const { _id, type } = household.actor;
  const name = type === "character" && !_id && textAt(household.actor, NAME);
  return candidatesFor(household).find((one) => one.id === _id || foundry.utils.getProperty(one, NAME) === name);
}

/** Undefined is a new actor. The first that can goes into `into`, and no two go into one. */
export function placesFor(households: readonly Household[], into?: Actor): (Actor | undefined)[] {
  const earlier = households.map(earlierOf);
  const first = into && earlier.includes(into) ? -1 : households.findIndex(({ actor }) => actor.type === into?.type);
  const places = earlier.map((place, index) => (index === first ? into : place));
  return places.map((place, index) => (places.indexOf(place) === index ? place : undefined));
}
