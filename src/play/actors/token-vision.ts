// Keeps tokens' sight in step with their actors' eyes. It writes only when those change, so a GM's own setting stays.

import { actorDataOf } from "../../data/actors/models";
import { updatePaths } from "../../foundry/casts";
import { actorAt, isActiveGM } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import {
  hasAutomaticVision,
  LIGHT_AMPLIFICATION_MODE,
  maySetSight,
  sightData,
  updateTokenVision,
  type Sight,
  type SightData,
  type TokenWithSight,
} from "../../foundry/vision-modes";
import { retryOnRace, unlessDeleted } from "../commit/races";

const FOR_GM = "shadowrun6eSightOf";

/** Each actor's kind of vision at this client's last check. */
const sights = new WeakMap<SR6Actor, Sight>();

export function sightOf(actor: SR6Actor | null): Sight {
  return actorDataOf(actor)?.sight ?? "normal";
}

export function noteSight(actor: SR6Actor): void {
  if (!sights.has(actor)) sights.set(actor, sightOf(actor));
}

/** Updates an actor's tokens if its vision has changed. Every client calls it after a change, and the one that made it writes. */
export async function syncTokenVision(actor: SR6Actor, isOurs: boolean): Promise<void> {
  const before = sights.get(actor);
  sights.set(actor, sightOf(actor));
  if (!isOurs || before === sightOf(actor)) return;
  await updateAllTokenVision(actor);
  if (actor.getDependentTokens().some((token) => token.isOwner && !maySetSight(token)))
    await updatePaths(game.user, { [`flags.${SYSTEM_ID}.sightOf`]: actor.uuid }, { diff: false, [FOR_GM]: actor.uuid });
}

/** Called for an update of a User. Where Foundry does not let a player set their tokens' vision, the active GM does. */
export async function setVisionForPlayer(options: object): Promise<void> {
  const uuid = foundry.utils.getProperty(options, FOR_GM);
  const actor = typeof uuid === "string" && isActiveGM() && actorAt(uuid);
  if (actor) await updateAllTokenVision(actor);
}

async function updateAllTokenVision(actor: SR6Actor): Promise<void> {
  const copies = actor.isToken ? [] : actor.getDependentTokens().flatMap((token) => token.actor ?? []);
  const update = (one: SR6Actor): Promise<unknown> => unlessDeleted(one, () => updateTokenVision(one, sightOf(one)));
  await Promise.all([...new Set([actor, ...copies])].map((one) => retryOnRace(() => update(one))));
}

/** The vision for a new token or prototype whose mode nobody has chosen. A format 1 export may have the green low-light mode. */
export function initialTokenVision(actor: SR6Actor | null, token: TokenWithSight): SightData | undefined {
  const [sight, { visionMode }] = [sightOf(actor), token.sight];
  const isUnset =
    visionMode === sightData("normal").visionMode || (sight === "lowLight" && visionMode === LIGHT_AMPLIFICATION_MODE);
  return sight !== "normal" && isUnset && hasAutomaticVision(token) ? sightData(sight) : undefined;
}
