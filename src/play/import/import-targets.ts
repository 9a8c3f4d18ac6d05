// Which actor each imported one updates.

import type { ActorWithVehicles } from "../../import/build/actor";
import { isSameActor } from "../../import/merge/actor";
import { IMPORTED_AS } from "../../import/merge/last-import";
import { textAt } from "../../import/parse/json-values";
import { isBlankActor } from "./reimport-with-vehicles";

type Actor = Actor.Implementation;
type ImportTargets = (Actor | undefined)[];

export function importCandidatesFor({ actor }: ActorWithVehicles): Actor[] {
  return game.actors.filter(({ type, isOwner }) => type === actor.type && isOwner);
}

/** It has the same id, or is a character who was imported under the same name. Two guards may well share one. */
function earlierImportOf(household: ActorWithVehicles): Actor | undefined {
  const { _id, type, name } = household.actor;
  const importedAs = type === "character" && !_id && textAt(household.actor, IMPORTED_AS);
  const earlier = importCandidatesFor(household).filter(
    (one) => one.id === _id || foundry.utils.getProperty(one, IMPORTED_AS) === importedAs,
  );
  // A copy remembers the import too.
  return earlier.find((one) => one.name === name) ?? earlier[0];
}

function distinct(places: ImportTargets): ImportTargets {
  return places.map((place, index) => (places.indexOf(place) === index ? place : undefined));
}

/** Undefined is a new actor. The first that can goes into `into`, and no two go into one. */
export function importTargetsFor(households: readonly ActorWithVehicles[], into?: Actor): ImportTargets {
  const earlier = households.map(earlierImportOf);
  const alike = households.map(({ actor }) => actor.type === into?.type);
  const own = households.findIndex(({ actor }, index) => into && alike[index] && isSameActor(into, actor));
  const first = own < 0 ? alike.indexOf(true) : own;
  return distinct(earlier.map((place, index) => (index === first ? into : place === into ? undefined : place)));
}

/**
 * For a user who cannot make actors, and has named none: their character of that name, or else a blank one. One who has
 * been played is never offered for somebody else's file. `taken` are the ids of those that other files go into.
 */
export function ownImportTargetsFor(households: readonly ActorWithVehicles[], taken: readonly string[]): ImportTargets {
  const isAssigned = (actor: Actor): number => Number(actor === game.user.character);
  const places = distinct(
    households.map(
      (one) => earlierImportOf(one) ?? importCandidatesFor(one).find((actor) => isSameActor(actor, one.actor)),
    ),
  );
  for (const [index, household] of households.entries())
    places[index] ??= importCandidatesFor(household)
      .filter((actor) => isBlankActor(actor) && !places.includes(actor) && !taken.includes(actor.id ?? ""))
      .filter((actor) => foundry.utils.getProperty(actor, "system.stash") !== true)
      .sort((a, b) => isAssigned(b) - isAssigned(a))[0];
  return places;
}
