// Which actor each imported one updates.

import type { ActorWithVehicles } from "../../import/build/actor";
import { isSameActor } from "../../import/merge/actor";
import { IMPORTED_AS } from "../../import/merge/last-import";
import { textAt } from "../../import/parse/json-values";
import { isBlankActor } from "./reimport-with-vehicles";

type ImportTargets = (SR6Actor | undefined)[];

export function importCandidatesFor({ actor }: ActorWithVehicles): SR6Actor[] {
  return game.actors.filter(({ type, isOwner }) => type === actor.type && isOwner);
}

/** The actor from an earlier import: one with the same id, or a character imported under this name. NPCs may share a name. */
function earlierImportOf(imported: ActorWithVehicles): SR6Actor | undefined {
  const { _id, type, name } = imported.actor;
  const importedAs = type === "character" && !_id && textAt(imported.actor, IMPORTED_AS);
  const earlier = importCandidatesFor(imported).filter(
    (one) => one.id === _id || foundry.utils.getProperty(one, IMPORTED_AS) === importedAs,
  );
  // A copy of the actor has the same import record, so the one with the same name wins.
  return earlier.find((one) => one.name === name) ?? earlier[0];
}

function distinct(places: ImportTargets): ImportTargets {
  return places.map((place, index) => (places.indexOf(place) === index ? place : undefined));
}

/** For each imported actor, the one that it updates, if any. The first suitable one goes into `into`, and no two into one. */
export function importTargetsFor(imports: readonly ActorWithVehicles[], into?: SR6Actor): ImportTargets {
  const earlier = imports.map(earlierImportOf);
  const alike = imports.map(({ actor }) => actor.type === into?.type);
  const own = imports.findIndex(({ actor }, index) => into && alike[index] && isSameActor(into, actor));
  const first = own < 0 ? alike.indexOf(true) : own;
  return distinct(earlier.map((place, index) => (index === first ? into : place === into ? undefined : place)));
}

/**
 * Import targets for a user who cannot create actors and has chosen none: their character of the same name, or else a blank
 * one. A character who has been played is never offered for another character's file. `taken` are the ids of the targets of
 * other files.
 */
export function ownImportTargetsFor(imports: readonly ActorWithVehicles[], taken: readonly string[]): ImportTargets {
  const isAssigned = (actor: SR6Actor): number => Number(actor === game.user.character);
  const namesakeOf = (imported: ActorWithVehicles): SR6Actor | undefined =>
    importCandidatesFor(imported).find((actor) => isSameActor(actor, imported.actor));
  const places = distinct(imports.map((one) => earlierImportOf(one) ?? namesakeOf(one)));
  for (const [index, imported] of imports.entries())
    places[index] ??= importCandidatesFor(imported)
      .filter((actor) => isBlankActor(actor) && !places.includes(actor) && !taken.includes(actor.id ?? ""))
      .filter((actor) => foundry.utils.getProperty(actor, "system.stash") !== true)
      .sort((a, b) => isAssigned(b) - isAssigned(a))[0];
  return places;
}
