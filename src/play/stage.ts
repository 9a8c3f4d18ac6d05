// What is on stage: the actors that the players have met. Everything else is the GM's preparation.

import * as v from "valibot";
import { actorsTiedTo, actorsWith, tokensFrom, worldActorsWith } from "../data/actor-index";
import { linksOf, matrixOf } from "../data/icons";
import { updatePaths } from "../foundry/casts";
import { actorAt } from "../foundry/documents";
import { SYSTEM_ID } from "../foundry/system";
import type { Link } from "../rules/character/links";

type Actor = Actor.Implementation;
type Token = TokenDocument.Implementation;
/** Null stands for any player, such as one who is yet to join the world. */
export type Player = User.Implementation | null;

export const REVEALED = `flags.${SYSTEM_ID}.revealed`;
/** It names its actor, so that a copy is not revealed with it. With no `users` it is for every player. */
const Revealed = v.object({ uuid: v.string(), users: v.optional(v.nullable(v.array(v.string()))) });

/** Only a player's own browser knows what their tokens can see, so it reports that on their User. */
export const SEEN = `flags.${SYSTEM_ID}.seen`;
const Seen = v.object({ scene: v.string(), tokens: v.array(v.string()) });

export function players(): User.Implementation[] {
  return game.users.filter(({ isGM }) => !isGM);
}

function seenOn(user: User.Implementation): v.InferOutput<typeof Seen> | undefined {
  const seen = foundry.utils.getProperty(user, SEEN);
  return v.is(Seen, seen) ? seen : undefined;
}

/** On the active map the team shares what it has seen. Another map counts only for a player who is looking at it. */
function isInSight({ id, hidden, parent: scene }: Token, player: Player): boolean {
  if (hidden || !scene) return false;
  if (scene.active && !scene.tokenVision) return true;
  const witnesses = scene.active ? players() : player?.active ? [player] : [];
  return witnesses.map(seenOn).some((seen) => seen?.scene === scene.id && seen.tokens.includes(id ?? ""));
}

/** Reports the tokens that have come into this player's view, where the other clients cannot tell. */
export async function reportSight(): Promise<void> {
  const { scene } = canvas;
  if (game.user.isGM || !canvas.ready || !scene?.id) return;
  const before = seenOn(game.user);
  const known = before?.scene === scene.id ? before.tokens : [];
  const visible = scene.active && !scene.tokenVision ? [] : scene.tokens.filter(({ object }) => !!object?.isVisible);
  const fresh = visible.flatMap(({ id }) => (id && !known.includes(id) ? [id] : []));
  if (fresh.length > 0 || (before && before.scene !== scene.id))
    await updatePaths(game.user, { [SEEN]: { scene: scene.id, tokens: [...known, ...fresh] } });
}

function tokensOf(actor: Actor): Token[] {
  return actor.token ? [actor.token] : tokensFrom(actor).filter(({ actorLink }) => actorLink);
}

/** An actor behind unlinked tokens, each of which is a person of its own. */
export function isTemplate(actor: Actor): boolean {
  return !actor.isToken && tokensFrom(actor).some(({ actorLink }) => !actorLink);
}

/** Those of the fights that the players' tracker can show. */
function combatants(): Combatant.Implementation[] {
  return game.combats.filter(({ scene }) => !scene || scene.active).flatMap((combat) => combat.combatants.contents);
}

/** Its tokens where the table is playing: on the active map, or in a fight. An unlinked token is all there is of its actor. */
function tokensInPlay(actor: Actor): Token[] {
  if (actor.token) return [actor.token];
  const isFighting = (token: Token): boolean =>
    game.combats.some((combat) => combat.combatants.some((one) => one.token === token));
  return tokensOf(actor).filter((token) => token.parent?.active === true || isFighting(token));
}

function isHidden(actor: Actor): boolean {
  const tokens = tokensInPlay(actor);
  return tokens.length > 0 && tokens.every(({ hidden }) => hidden);
}

function revealedTo(actor: Actor, player: Player): boolean {
  const revealed = foundry.utils.getProperty(actor, REVEALED);
  if (!v.is(Revealed, revealed) || revealed.uuid !== actor.uuid) return false;
  return revealed.users?.includes(player?.id ?? "") ?? true;
}

function hasPermission(actor: Actor, player: Player): boolean {
  // A permission for the actor behind unlinked tokens says nothing of where those are.
  if (actor.isToken) return false;
  return player ? actor.testUserPermission(player, "LIMITED") : (actor.ownership.default ?? 0) > 0;
}

/**
 * What a player's hackers have access to, the hosts that they have found, and what they find inside a host. An attack makes
 * them find its hacker too, but who that is stays for the GM to reveal.
 */
function reachedBy(player: Player): Actor[] {
  const hackers = player ? actorsWith("hacking").filter((actor) => actor.testUserPermission(player, "OWNER")) : [];
  return hackers.flatMap((hacker) => {
    const host = actorAt(matrixOf(hacker)?.inside ?? null);
    const within = host ? [host, ...actorsTiedTo(host, "master", "summoner")] : [];
    const linked = (isWanted: (link: Link) => boolean): Actor[] =>
      linksOf(hacker).flatMap((link) => (isWanted(link) && actorAt(link.network)) || []);
    return [
      ...linked(({ access }) => access !== "outsider"),
      ...[...linked(({ sight }) => sight === "found"), ...within].filter(
        ({ type }) => type === "host" || type === "ic",
      ),
    ];
  });
}

export type Reason = "team" | "token" | "tracker" | "permission" | "revealed" | "reached";

/** Why an actor is on stage for a player. Undefined if it is not. */
export function whyOnStage(actor: Actor, player: Player): Reason | undefined {
  // The runners know each other, and each other's spirits and drones.
  if (actor.type === "npc" ? player && actor.testUserPermission(player, "OWNER") : actor.hasPlayerOwner) return "team";
  if (isHidden(actor)) return undefined;
  if (tokensOf(actor).some((token) => isInSight(token, player))) return "token";
  if (revealedTo(actor, player)) return "revealed";
  if (hasPermission(actor, player)) return "permission";
  const isListed = ({ hidden, actorId, tokenId }: Combatant.Implementation): boolean =>
    !hidden && actorId === actor.id && (!actor.token || tokenId === actor.token.id);
  if (combatants().some((one) => isListed(one) && one.actor === actor)) return "tracker";
  return reachedBy(player).includes(actor) ? "reached" : undefined;
}

/** Everyone who is on stage for any of these players. */
export function stageOf(audience: Player[]): Actor[] {
  const scenes = [game.scenes.active, ...audience.map((one) => game.scenes.get((one && seenOn(one)?.scene) ?? ""))];
  const tokens = [...new Set(scenes)].flatMap((scene) => scene?.tokens.contents ?? []);
  const candidates = new Set([
    ...worldActorsWith("shared"),
    ...[...tokens, ...combatants()].flatMap((one) => (one.hidden ? [] : (one.actor ?? []))),
    ...audience.flatMap(reachedBy),
  ]);
  return [...candidates].filter((actor) => audience.some((player) => whyOnStage(actor, player)));
}

/** The token that the players know an actor by, whichever map this user is looking at. Of several in sight, the `meant` one. */
export function knownToken(actor: Actor, meant?: Token): Token | undefined {
  const tokens = [...tokensInPlay(actor), ...tokensOf(actor).filter(({ hidden }) => !hidden)];
  const seen = tokens.filter((token) => [null, ...players()].some((player) => isInSight(token, player)));
  return seen.find((token) => token === meant) ?? seen[0] ?? tokens[0];
}

/** Brings an actor on stage for every player. One whose token is hidden has that shown. */
export async function reveal(actor: Actor): Promise<void> {
  for (const token of isHidden(actor) ? tokensInPlay(actor) : []) await token.update({ hidden: false });
  if (!whyOnStage(actor, null)) await updatePaths(actor, { [REVEALED]: { uuid: actor.uuid, users: null } });
}

export function withdraw(actor: Actor): Promise<void> {
  return updatePaths(actor, { [REVEALED]: null });
}
