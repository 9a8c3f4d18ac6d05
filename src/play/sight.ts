// Keeps tokens' sight in step with their actors' eyes. It writes only when those change, so a GM's own setting stays.

import { CharacterData } from "../data/character";
import { showSight, sightData, type Sight, type SightData } from "../foundry/sight";

type Actor = Actor.Implementation;

/** How each actor saw when this client last looked. */
const sights = new WeakMap<Actor, Sight>();

function sightOf(actor: Actor | null): Sight {
  return actor?.system instanceof CharacterData ? actor.system.sight : "normal";
}

export function noteSight(actor: Actor): void {
  if (!sights.has(actor)) sights.set(actor, sightOf(actor));
}

/** Every client calls it after a change, and the one that made the change writes. */
export async function followSight(actor: Actor, isOurs: boolean): Promise<void> {
  const before = sights.get(actor);
  sights.set(actor, sightOf(actor));
  if (!isOurs || before === sightOf(actor)) return;
  const copies = actor.isToken ? [] : actor.getDependentTokens().flatMap((token) => token.actor ?? []);
  await Promise.all([...new Set([actor, ...copies])].map((one) => showSight(one, sightOf(one))));
}

/** For a new token or prototype that has only basic vision: what its actor's eyes make of it. */
export function firstSight(actor: Actor | null, { visionMode }: { visionMode: string }): SightData | undefined {
  const sight = sightOf(actor);
  return sight !== "normal" && visionMode === sightData("normal").visionMode ? sightData(sight) : undefined;
}
