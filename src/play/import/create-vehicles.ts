// The vehicles of an imported or a built character. A player may not create actors, so theirs wait on the character for a GM.

import * as v from "valibot";
import { vehicleOf } from "../../data/vehicles/vehicle";
import { actorSource, updatePaths } from "../../foundry/casts";
import { fleetOf, numbered } from "../../import/build/actor";
import type { Source } from "../../import/match/library";
import { once } from "../commit/tab-lock";
import { renew } from "./reimport";
import { GARAGE } from "./waiting-vehicles";

type Actor = Actor.Implementation;

const Waiting = v.array(v.looseObject({ name: v.string(), type: v.literal("vehicle"), system: v.looseObject({}) }));

/** Gives those that are there now. */
export async function deliverFleet(owner: Actor, vehicles: Source[]): Promise<Actor[]> {
  const fleet = fleetOf(vehicles, owner.id ?? "");
  const present = (): Actor[] => fleet.flatMap(({ _id = "" }) => game.actors.get(_id) ?? []);
  const missing = fleet.filter(({ _id = "" }) => !game.actors.has(_id));
  for (const source of fleet) {
    const vehicle = game.actors.get(source._id ?? "");
    if (vehicle?.isOwner) await renew(vehicle, source);
  }
  if (missing.length === 0) return present();
  if (game.user.can("ACTOR_CREATE")) {
    const own = { ownership: owner.ownership, folder: owner.folder?.id ?? null };
    const sources = missing.map((source) => actorSource({ ...source, ...own }));
    await Actor.implementation.createDocuments(sources, { keepId: true });
  } else await updatePaths(owner, { [GARAGE]: missing });
  return present();
}

export function waitingIn(owner: object): Source[] {
  const waiting = foundry.utils.getProperty(owner, GARAGE);
  return v.is(Waiting, waiting) ? waiting : [];
}

export async function emptyGarage(owner: Actor): Promise<void> {
  const waiting = waitingIn(owner);
  if (waiting.length === 0) return;
  await once(`garage-${owner._stats.modifiedTime ?? 0}`, async () => {
    // An owner who is put back from an export may find their vehicles still there.
    const isMissing = ({ _id = "" }: Source): boolean => vehicleOf(game.actors.get(_id))?.owner !== owner.uuid;
    await deliverFleet(owner, numbered(waiting.filter(isMissing)));
    await updatePaths(owner, { [GARAGE]: [] });
  });
}
