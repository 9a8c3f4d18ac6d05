import { ActorData } from "../../data/actors/character";
import { NpcData } from "../../data/actors/npc";
import { readTally } from "../../data/tallies";
import { actorAt } from "../../foundry/documents";
import { footprintOf, metresBetween, selectedTokens, tokenOf } from "../../foundry/map";
import { currentHouseRules } from "../../foundry/settings";
import type { Participant } from "../../rules/actions/action";
import { actionsTakenIn, edgeGainedIn } from "../../rules/actions/action-economy";
import type { Character } from "../../rules/character/character";
import { isGrunt } from "../../rules/character/stat-block";
import { refusal, type Text } from "../../rules/core/text";
import { edgeRoom } from "../../rules/edge/points";
import type { ParticipantRef } from "../../rules/exchange/declaration";
import { actorExtensions, firstOf, type ParticipantOptions, type SystemView } from "../actors/actor-extensions";
import { appearanceOf, mayKnowNumbers, nameForOthers } from "../secrets/knowledge";

/** An actor or a token, as a macro or the map gives it. */
export type ActorOrToken = SR6Actor | SR6Token;

/** The actor who is really in control of this one, such as a vehicle's driver. */
export function operatorOf(actor: SR6Actor): SR6Actor | null {
  return firstOf(actorExtensions, (one) => one.operatorOf?.(actor)) ?? null;
}

/** Grunts share the Edge of the team that they name, or of their tokens' base actor. */
function teamOf({ system, token }: SR6Actor): SR6Actor | undefined {
  if (!(system instanceof NpcData && isGrunt(system.block))) return undefined;
  return actorAt(system.team) ?? token?.baseActor ?? undefined;
}

/** The actor who holds this actor's Edge: its operator, its team or itself. */
export function edgeOwnerActorOf(actor: SR6Actor): SR6Actor {
  const operator = operatorOf(actor);
  return operator ? edgeOwnerActorOf(operator) : (teamOf(actor) ?? actor);
}

export const AS_STORED: SystemView = (system) => system;

/** An actor as the rules see it, including what it gets from others: shared Edge, a vehicle that it rides, or its operator. */
export function characterOf(actor: SR6Actor | null, view = AS_STORED): Character | null {
  if (!(actor?.system instanceof ActorData)) return null;
  const { system } = actor;
  const own: Character = firstOf(actorExtensions, (one) => one.characterOf?.(system, view)) ?? view(system);
  const team = teamOf(actor);
  return team !== actor && team?.system instanceof ActorData ? { ...own, edge: team.system.edge } : own;
}

/** Whether this user may act with an actor. A vehicle obeys its operator's owners, or its own while it has no operator. */
export function mayCommand(actor: SR6Actor): boolean {
  return (operatorOf(actor) ?? actor).isOwner;
}

export function actorOf(someone: ActorOrToken): SR6Actor {
  const actor = someone.documentName === "Token" ? someone.actor : someone;
  if (!actor || !characterOf(actor) || actor.pack) throw refusal("SR6.Invalid.someone", { name: someone.name });
  return actor;
}

/** An actor's unlinked tokens on this scene. Each is a separate person, and a change to the base actor would affect them all. */
export function unlinkedTokensOf(actor: SR6Actor): SR6Token[] {
  const tokens = actor.isToken ? undefined : canvas.scene?.tokens;
  return tokens?.filter(({ actorId, actorLink }) => actorId === actor.id && !actorLink) ?? [];
}

/** The actor that a base actor stands for: that of its selected or only unlinked token, or itself if it has no such tokens. */
export function intendedActorFor(actor: SR6Actor): SR6Actor | undefined {
  const copies = tokenOf(actor) ? [] : unlinkedTokensOf(actor);
  const [only, another] = copies.length > 1 ? copies.filter((copy) => selectedTokens().includes(copy)) : copies;
  return copies.length === 0 ? actor : (!another && only?.actor) || undefined;
}

/** An actor's name as a card stores it. */
export function nameOn(actor: SR6Actor, token?: SR6Token, masked = false): Text {
  return nameForOthers(actor, appearanceOf(actor, token).name, masked || token?.hidden);
}

/** Builds a participant from an actor or a token. With neither, the user takes part in person. */
export function participantOf(id: string, someone: ActorOrToken | null, options: ParticipantOptions = {}): Participant {
  const { from, round, masked } = options;
  if (!someone) return { id, uuid: null, name: game.user.name, owners: [game.user.id], edgeRoom: 0, character: null };
  const actor = actorOf(someone);
  const given = someone.documentName === "Token" ? someone : undefined;
  const token = given ?? tokenOf(actor);
  const character = characterOf(actor);
  const edgeOwner = edgeOwnerActorOf(actor);
  const { system } = actor;
  const name = nameOn(actor, given, masked);
  const operator = operatorOf(actor);
  const edgeGained = round ? edgeGainedIn(readTally(edgeOwner, "rounds"), round) : 0;
  const participant: Participant = {
    id,
    uuid: actor.uuid,
    name,
    // A card shows only the picture of the one who acts.
    img: typeof name !== "string" || id !== "actor" ? undefined : appearanceOf(actor, given).img,
    owners: game.users.filter((user) => (operator ?? actor).testUserPermission(user, "OWNER")).map((user) => user.id),
    edgeRoom: character ? edgeRoom(character) : 0,
    edgeQuota: Math.max(0, currentHouseRules().edgeGained - edgeGained),
    purse: edgeOwner === actor ? undefined : edgeOwner.uuid,
    character,
    distance: metresBetween(from, token),
    position: token?.parent ? footprintOf(token, token.parent) : undefined,
    unseen: !actor.hasPlayerOwner && token?.hidden === true,
    inscrutable: !mayKnowNumbers(actor.uuid),
    taken: round ? actionsTakenIn(readTally(actor, "rounds"), round) : undefined,
  };
  if (!(system instanceof ActorData)) return participant;
  for (const one of actorExtensions) Object.assign(participant, one.participantPart?.(system, id, { from, round }));
  return Object.assign(participant, { treated: system.treated });
}

/** Whether a user may act for a participant. Its owners when the card began still may, so the card always reads the same. */
export function mayActFor(user: User, party: ParticipantRef): boolean {
  if (user.isGM || party.owners.includes(user.id ?? "")) return true;
  return actorAt(party.uuid)?.testUserPermission(user, "OWNER") === true;
}

/** Whether a participant's actor or token has been deleted since the card began. */
export function isParticipantDeleted({ uuid }: Pick<ParticipantRef, "uuid">): boolean {
  return uuid !== null && !actorAt(uuid);
}

/** Whether a player owned a participant when its card began. */
export function isPlayerOwned({ owners }: Pick<ParticipantRef, "owners">): boolean {
  return owners.some((id) => game.users.get(id)?.isGM === false);
}

/** Whether this user is the one to act for a participant. The GM is, unless one of its players is online and sees the card. */
export function isExpectedOfUser(party: ParticipantRef, sees = (_user: User): boolean => true): boolean {
  if (!game.user.isGM) return mayActFor(game.user, party);
  return !game.users.some((user) => user.active && !user.isGM && mayActFor(user, party) && sees(user));
}

/** The actors of an actor's unlinked tokens on the map, or the actor itself if it has none. */
export function tokenActorsOf(actor: SR6Actor): SR6Actor[] {
  const copies = unlinkedTokensOf(actor).flatMap((token) => token.actor ?? []);
  return copies.length > 0 ? copies : [actor];
}
