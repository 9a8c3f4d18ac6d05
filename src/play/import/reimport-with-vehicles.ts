// Merges an imported actor, with their vehicles, into one of the world's.

import { uniq } from "es-toolkit";
import { actorSource, sourceOf } from "../../foundry/casts";
import { asOwnedVehicles, type ActorWithVehicles } from "../../import/build/actor";
import { mergeActor, type ExistingActor, type MergeResult } from "../../import/merge/actor";
import type { MergePicks } from "../../import/merge/changes";
import { IMPORTED_AS } from "../../import/merge/last-import";
import type { DocumentSource } from "../../rules/util/document-source";
import { hasBeenPlayed } from "../actors/played";
import { vehiclesOwnedBy } from "../vehicles/occupants";
import { createOwnedVehicles, waitingVehiclesOf } from "./create-vehicles";
import { FOUNDRY_DATA_MODELS, writeMergedActor } from "./reimport";

export function isBlankActor(actor: SR6Actor): boolean {
  return !hasBeenPlayed(actor) && !foundry.utils.getProperty(actor, IMPORTED_AS);
}

const waitingFleetOf = (actor: SR6Actor): DocumentSource[] => asOwnedVehicles(waitingVehiclesOf(actor), actor.id ?? "");

/** The world's data for an actor and its vehicles, with those that wait for a GM and those of this file that it gave away. */
function existingDataOf(actor: SR6Actor, { vehicles }: ActorWithVehicles): Required<ExistingActor> {
  const own = vehiclesOwnedBy(actor);
  const listed = asOwnedVehicles(vehicles, actor.id ?? "").flatMap(({ _id = "" }) => game.actors.get(_id) ?? []);
  const waiting = waitingFleetOf(actor).filter(({ _id = "" }) => !game.actors.has(_id));
  return {
    actor: sourceOf(actor),
    isBlank: isBlankActor(actor),
    vehicles: [
      ...uniq([...own, ...listed]).map((one) => ({ source: sourceOf(one), isOut: !one.isOwner || !own.includes(one) })),
      ...waiting.map((source) => ({ source: sourceOf(new Actor.implementation(actorSource(source))) })),
    ],
  };
}

/** The merge that a reimport would make. Nothing is written. */
export function previewReimport(actor: SR6Actor, imported: ActorWithVehicles, picks?: MergePicks): MergeResult {
  return mergeActor(existingDataOf(actor, imported), imported, FOUNDRY_DATA_MODELS, picks);
}

/** Reimports an actor, and returns the file's vehicles in the world. They are written first, as its import record lists them. */
export async function reimportWithVehicles(
  actor: SR6Actor,
  imported: ActorWithVehicles,
  picks?: MergePicks,
): Promise<SR6Actor[]> {
  const existing = existingDataOf(actor, imported);
  const merger = mergeActor(existing, imported, FOUNDRY_DATA_MODELS, picks);
  const before = new Map(existing.vehicles.map(({ source }) => [source._id, source]));
  const coming = new Map(waitingFleetOf(actor).map((source) => [source._id, source]));
  const ids: string[] = [];
  let isDue = false;
  for (const { source, merger: own } of merger.vehicles) {
    const id = (own ? source : asOwnedVehicles([source], actor.id ?? "")[0])?._id ?? "";
    const vehicle = game.actors.get(id);
    ids.push(id);
    if (vehicle) await writeMergedActor(vehicle, before.get(id) ?? source, source);
    else if (own?.changesAnything ?? true) {
      coming.set(id, source);
      isDue = true;
    }
  }
  if (isDue) await createOwnedVehicles(actor, [...coming.values()]);
  await writeMergedActor(actor, existing.actor, merger.actor);
  return ids.flatMap((id) => game.actors.get(id) ?? []);
}
