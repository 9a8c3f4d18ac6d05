// Decides which actors are on stage, meaning that the players have met them. Everything else is the GM's preparation.

import * as v from "valibot";
import { tokenActorsWith, tokensOfActor, worldActorsWith } from "../../data/actors/actor-index";
import { updatePaths } from "../../foundry/casts";
import { SYSTEM_ID } from "../../foundry/system";
import { actorExtensions } from "../actors/actor-extensions";
import { readAt } from "../read-at";

/** Null stands for any player, such as one who is yet to join the world. */
export type Player = User | null;

export const REVEALED = `flags.${SYSTEM_ID}.revealed`;
/** The flag has the actor's UUID, so that a copy is not revealed too. With no `users`, it is revealed to every player. */
const Revealed = v.object({ uuid: v.string(), users: v.optional(v.nullable(v.array(v.string()))) });

/** The UUID of an actor whose token the GM has hidden. It stays off stage when the table leaves that map. */
export const LEFT_HIDDEN = `flags.${SYSTEM_ID}.leftHidden`;

/** Only a player's own browser knows what their tokens can see, so it reports that on their User. */
export const SEEN = `flags.${SYSTEM_ID}.seen`;
const Seen = v.object({ scene: v.string(), tokens: v.array(v.string()) });

export function players(): User[] {
  return game.users.filter(({ isGM }) => !isGM);
}

export function tokensSeenBy(user: User): v.InferOutput<typeof Seen> | undefined {
  return readAt(Seen, user, SEEN);
}

/** On the active map the team shares what it has seen. Another map counts only for a player who is looking at it. */
function isInSight({ id, hidden, parent: scene }: SR6Token, player: Player): boolean {
  if (hidden || !scene) return false;
  if (scene.active && !scene.tokenVision) return true;
  const witnesses = scene.active ? players() : player?.active ? [player] : [];
  return witnesses.map(tokensSeenBy).some((seen) => seen?.scene === scene.id && seen.tokens.includes(id ?? ""));
}

/** Reports the tokens that have come into this player's view, where the other clients cannot tell. */
export async function reportSight(): Promise<void> {
  const { scene } = canvas;
  if (game.user.isGM || !canvas.ready || !scene?.id) return;
  const before = tokensSeenBy(game.user);
  const known = before?.scene === scene.id ? before.tokens : [];
  const visible = scene.active && !scene.tokenVision ? [] : scene.tokens.filter(({ object }) => !!object?.isVisible);
  const fresh = visible.flatMap(({ id }) => (id && !known.includes(id) ? [id] : []));
  if (fresh.length > 0 || (before && before.scene !== scene.id))
    await updatePaths(game.user, { [SEEN]: { scene: scene.id, tokens: [...known, ...fresh] } });
}

/** An actor's linked tokens on every scene, or the one token of an unlinked token's actor. */
export function linkedTokensOf(actor: SR6Actor): SR6Token[] {
  return actor.token ? [actor.token] : tokensOfActor(actor).filter(({ actorLink }) => actorLink);
}

export function isOnStage(actor: SR6Actor): boolean {
  return [null, ...players()].some((player) => whyOnStage(actor, player));
}

/** Whether an actor is only the base of unlinked tokens, each a separate person. With none in play, it can itself be on stage. */
export function isOnlyBaseActor(actor: SR6Actor): boolean {
  if (actor.isToken) return false;
  const maps = tokensOfActor(actor).flatMap(({ actorLink, parent }) => (!actorLink && parent) || []);
  return maps.length > 0 && (scenesViewedBy(players()).some((map) => maps.includes(map)) || !isOnStage(actor));
}

/** The fights that the players' tracker shows: the active one, or else the first. */
function shownCombats(): SR6Combat[] {
  const fights = game.combats.filter(({ scene }) => !scene || scene.active);
  const active = fights.filter((fight) => fight.active);
  return active.length > 0 ? active : fights.slice(0, 1);
}

function combatantsIn(fights: SR6Combat[]): SR6Combatant[] {
  return fights.flatMap(({ combatants }) => combatants.contents);
}

/** An actor's combatants. Ids are compared first, as reading a combatant's `actor` prepares that actor. */
function combatantsOf(actor: SR6Actor, fights = shownCombats()): SR6Combatant[] {
  const own = combatantsIn(fights).filter(({ actorId }) => actorId === actor.id);
  return own.filter((one) => (!actor.token || one.tokenId === actor.token.id) && one.actor === actor);
}

/** An actor's combatants in shown or started combats. A combat that is only prepared is left out. */
function combatantsInPlay(actor: SR6Actor): SR6Combatant[] {
  return combatantsOf(actor, [...new Set([...shownCombats(), ...game.combats.filter(({ started }) => started)])]);
}

/** An actor's tokens on the active scene or in a combat. An unlinked token's actor has only that token. */
export function tokensInPlay(actor: SR6Actor): SR6Token[] {
  if (actor.token) return [actor.token];
  const isFighting = (token: SR6Token): boolean => combatantsInPlay(actor).some((one) => one.token === token);
  return linkedTokensOf(actor).filter((token) => token.parent?.active === true || isFighting(token));
}

export function areAllTokensHidden(actor: SR6Actor): boolean {
  const tokens = tokensInPlay(actor);
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}

export function isLeftHidden(actor: SR6Actor): boolean {
  return foundry.utils.getProperty(actor, LEFT_HIDDEN) === actor.uuid;
}

function revealedTo(actor: SR6Actor, player: Player): boolean {
  const revealed = readAt(Revealed, actor, REVEALED);
  return revealed?.uuid === actor.uuid && (revealed.users?.includes(player?.id ?? "") ?? true);
}

function hasPermission(actor: SR6Actor, player: Player): boolean {
  // A permission on the base actor does not reveal its unlinked tokens.
  if (actor.isToken) return false;
  return player ? actor.testUserPermission(player, "LIMITED") : (actor.ownership.default ?? 0) > 0;
}

function reachedBy(player: Player): SR6Actor[] {
  return player ? actorExtensions.flatMap((one) => one.reachedBy?.(player) ?? []) : [];
}

type OnStageReason = "team" | "token" | "tracker" | "permission" | "revealed" | "reached";

/** Why an actor is on stage for a player. Undefined if it is not. */
export function whyOnStage(actor: SR6Actor, player: Player): OnStageReason | undefined {
  // The runners know each other, and each other's spirits and drones.
  if (actor.type === "npc" ? player && actor.testUserPermission(player, "OWNER") : actor.hasPlayerOwner) return "team";
  if (areAllTokensHidden(actor)) return undefined;
  if (linkedTokensOf(actor).some((token) => isInSight(token, player))) return "token";
  if (combatantsOf(actor).some(({ hidden }) => !hidden)) return "tracker";
  if (isLeftHidden(actor)) return undefined;
  if (revealedTo(actor, player)) return "revealed";
  if (hasPermission(actor, player)) return "permission";
  return reachedBy(player).includes(actor) ? "reached" : undefined;
}

/** The active map, and any other that one of these players has been looking at. */
export function scenesViewedBy(audience: Player[]): Scene[] {
  const viewed = audience.map((one) => game.scenes.get((one && tokensSeenBy(one)?.scene) ?? ""));
  return [...new Set([game.scenes.active, ...viewed])].flatMap((scene) => scene ?? []);
}

/** Everyone who is on stage for any of these players. */
export function actorsOnStage(audience: Player[]): SR6Actor[] {
  const tokens = scenesViewedBy(audience).flatMap((scene) => scene.tokens.contents);
  const candidates = new Set([
    ...worldActorsWith("shared"),
    ...tokenActorsWith("shared"),
    ...[...tokens, ...combatantsIn(shownCombats())].flatMap((one) => (one.hidden ? [] : (one.actor ?? []))),
    ...audience.flatMap(reachedBy),
  ]);
  return [...candidates].filter((actor) => audience.some((player) => whyOnStage(actor, player)));
}

/** An actor's tokens that some player has seen, on a scene or in the tracker. */
export function tokensShown(actor: SR6Actor): SR6Token[] {
  const isShown = (token: SR6Token): boolean =>
    [null, ...players()].some((player) => isInSight(token, player)) ||
    (!token.hidden && combatantsOf(actor).some((one) => !one.hidden && one.token === token));
  return [...new Set([...tokensInPlay(actor), ...linkedTokensOf(actor)])].filter(isShown);
}

/** Brings an actor on stage for every player, with its hidden token and its place in the tracker. */
export async function revealActor(actor: SR6Actor): Promise<void> {
  for (const token of areAllTokensHidden(actor) ? tokensInPlay(actor) : []) await token.update({ hidden: false });
  const places = combatantsInPlay(actor).filter(({ hidden, token }) => hidden && !token?.hidden);
  for (const place of places) await place.update({ hidden: false });
  if (isLeftHidden(actor)) await updatePaths(actor, { [LEFT_HIDDEN]: null });
  if (!whyOnStage(actor, null)) await updatePaths(actor, { [REVEALED]: { uuid: actor.uuid, users: null } });
}

/** Undoes all that `revealActor` does. Permissions and a hacker's access stay. */
export async function takeOffStage(actor: SR6Actor): Promise<void> {
  const isShown = tokensShown(actor).length > 0;
  for (const token of isShown ? new Set([...tokensShown(actor), ...tokensInPlay(actor)]) : [])
    await token.update({ hidden: true });
  for (const place of combatantsOf(actor)) await place.update({ hidden: true });
  if (foundry.utils.getProperty(actor, REVEALED)) await updatePaths(actor, { [REVEALED]: null });
}
