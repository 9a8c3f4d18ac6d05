// Merges an imported actor, with their vehicles, into one of the world's.

import { uniq } from "es-toolkit";
import { actorsTiedTo } from "../../data/actors/actor-index";
import { actorSource, sourceOf } from "../../foundry/casts";
import { fleetOf, type Household } from "../../import/build/actor";
import { merge, type Holding, type Merger } from "../../import/merge/actor";
import type { Picks } from "../../import/merge/changes";
import { IMPORTED_AS } from "../../import/merge/last-import";
import { isPlayed } from "../actors/played";
import { deliverFleet, waitingIn } from "./create-vehicles";
import { MODELS } from "./data-models";
import { rewrite } from "./reimport";

type Actor = Actor.Implementation;

export function isBlank(actor: Actor): boolean {
  return !isPlayed(actor) && !foundry.utils.getProperty(actor, IMPORTED_AS);
}

/** Its vehicles include those that wait for a GM, and those from this file that it has given away. */
function holdingOf(actor: Actor, { vehicles }: Household): Required<Holding> {
  const own = actorsTiedTo(actor, "owner").filter(({ isToken }) => !isToken);
  const listed = fleetOf(vehicles, actor.id ?? "").flatMap(({ _id = "" }) => game.actors.get(_id) ?? []);
  const waiting = fleetOf(waitingIn(actor), actor.id ?? "").filter(({ _id = "" }) => !game.actors.has(_id));
  return {
    actor: sourceOf(actor),
    isBlank: isBlank(actor),
    vehicles: [
      ...uniq([...own, ...listed]).map((one) => ({ source: sourceOf(one), isOut: !one.isOwner || !own.includes(one) })),
      ...waiting.map((source) => ({ source: sourceOf(new Actor.implementation(actorSource(source))) })),
    ],
  };
}

/** What importing would do. It changes nothing. */
export function mergerFor(actor: Actor, household: Household, picks?: Picks): Merger {
  return merge(holdingOf(actor, household), household, MODELS, picks);
}

/** Gives those of the file's vehicles that are in the world. The actor's record lists them, so they are written first. */
export async function renewHousehold(actor: Actor, household: Household, picks?: Picks): Promise<Actor[]> {
  const holding = holdingOf(actor, household);
  const merger = merge(holding, household, MODELS, picks);
  const before = new Map(holding.vehicles.map(({ source }) => [source._id, source]));
  const coming = new Map(fleetOf(waitingIn(actor), actor.id ?? "").map((source) => [source._id, source]));
  const ids: string[] = [];
  let isDue = false;
  for (const { source, merger: own } of merger.vehicles) {
    const id = (own ? source : fleetOf([source], actor.id ?? "")[0])?._id ?? "";
    const vehicle = game.actors.get(id);
    ids.push(id);
    if (vehicle) await rewrite(vehicle, before.get(id) ?? source, source);
    else if (own?.changesAnything ?? true) {
      coming.set(id, source);
      isDue = true;
    }
  }
  if (isDue) await deliverFleet(actor, [...coming.values()]);
  await rewrite(actor, holding.actor, merger.actor);
  return ids.flatMap((id) => game.actors.get(id) ?? []);
}
