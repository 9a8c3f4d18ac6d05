import { actorsRelatedTo, worldActorsWith } from "../../data/actors/actor-index";
import { ActorData } from "../../data/actors/character";
import { NpcData } from "../../data/actors/npc";
import { ArmorData } from "../../data/combat/armor";
import { WeaponData } from "../../data/combat/weapon";
import { assetsFromData, elementalProtectionsOf } from "../../data/gear/assets";
import { magicStateOf } from "../../data/magic/magic-state";
import { readTally } from "../../data/tallies";
import { vehicleOf } from "../../data/vehicles/vehicle";
import { actorAt } from "../../foundry/documents";
import { footprintOf, metresBetween, selectedTokens, tokenOf } from "../../foundry/map";
import { currentHouseRules } from "../../foundry/settings";
import type { Participant } from "../../rules/actions/action";
import { actionsTakenIn, edgeGainedIn } from "../../rules/actions/action-economy";
import type { Character } from "../../rules/character/character";
import { isGrunt } from "../../rules/character/stat-block";
import { phrase, Refusal, unveiled, type Text } from "../../rules/core/text";
import { edgeRoom } from "../../rules/edge/points";
import type { ParticipantRef } from "../../rules/exchange/declaration";
import type { LiveActors } from "../../rules/exchange/ruleset";
import type { MagicState } from "../../rules/magic/magic-state";
import type { Network } from "../../rules/matrix/network";
import { withSpeedPenalty } from "../../rules/vehicles/control";
import { pendingSummonRatings } from "../actors/pending-summons";
import { sealedCosts } from "../cards/waiting-cards";
import { networkOf } from "../matrix/network";
import { appearanceOf, gearName, mayInspect, mayKnowNumbers, mayReadName, nameForOthers } from "../secrets/knowledge";
import { controlledVehicleOf, operatorOf, passengersOf, riggerOf, vehicleRiddenBy } from "../vehicles/occupants";

/** An actor or a token, as a macro or the map gives it. */
export type ActorOrToken = Actor.Implementation | TokenDocument.Implementation;

/**
 * The actor who holds this actor's Edge. Grunts share the Edge of their tokens' base actor, or of the team that they name,
 * and a vehicle uses its operator's.
 */
export function edgeOwnerActorOf(actor: Actor.Implementation): Actor.Implementation {
  const { system } = actor;
  const operator = operatorOf(actor);
  if (operator) return edgeOwnerActorOf(operator);
  if (!(system instanceof NpcData) || !isGrunt(system.block)) return actor;
  return actorAt(system.team) ?? actor.token?.baseActor ?? actor;
}

/** Maps an actor's `system` to the version to read: as stored, or as it will be once a card is applied. */
export type SystemView = <System extends ActorData>(system: System) => System;

export const AS_STORED: SystemView = (system) => system;

/** An actor as the rules see it, including what it gets from others: shared Edge, a vehicle that it rides, or its operator. */
export function characterOf(actor: Actor.Implementation | null, figures = AS_STORED): Character | null {
  if (!(actor?.system instanceof ActorData)) return null;
  const machine = vehicleOf(actor);
  if (machine) return controlledVehicleOf(machine, figures);
  const purse = edgeOwnerActorOf(actor);
  const ridden = vehicleOf(vehicleRiddenBy(actor));
  const system = figures(actor.system);
  const own: Character = ridden ? withSpeedPenalty(system, ridden.vehicle) : system;
  return purse !== actor && purse.system instanceof ActorData ? { ...own, edge: purse.system.edge } : own;
}

/**
 * Whether this user may act with an actor. A vehicle is commanded by its operator's owners, or by its own owners while it
 * has no operator.
 */
export function mayCommand(actor: Actor.Implementation): boolean {
  return (operatorOf(actor) ?? actor).isOwner;
}

export function actorOf(someone: ActorOrToken): Actor.Implementation {
  const actor = someone.documentName === "Token" ? someone.actor : someone;
  if (!actor || !characterOf(actor) || actor.pack)
    throw new Refusal(phrase("SR6.Invalid.someone", { name: someone.name }));
  return actor;
}

/** The players' characters, but for any that is only a stash. */
export function playerCharacters(): Actor.Implementation[] {
  const runners = worldActorsWith("shared").filter(
    ({ type, system, hasPlayerOwner }) =>
      type === "character" && hasPlayerOwner && system instanceof ActorData && !system.stash && !system.isBlank,
  );
  return runners.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

/**
 * An actor's unlinked tokens on the current scene. Each is a separate person, and a change to the base actor would affect
 * them all.
 */
export function unlinkedTokensOf(actor: Actor.Implementation): TokenDocument.Implementation[] {
  return (
    (!actor.isToken && canvas.scene?.tokens.filter(({ actorId, actorLink }) => actorId === actor.id && !actorLink)) ||
    []
  );
}

/**
 * The actor that is meant when a base actor is given: that of its selected or only unlinked token. With no such tokens, the
 * actor itself.
 */
export function intendedActorFor(actor: Actor.Implementation): Actor.Implementation | undefined {
  const copies = tokenOf(actor) ? [] : unlinkedTokensOf(actor);
  const [only, another] = copies.length > 1 ? copies.filter((copy) => selectedTokens().includes(copy)) : copies;
  return copies.length === 0 ? actor : (!another && only?.actor) || undefined;
}

function wornArmorOf({ items }: Actor.Implementation): Participant["armor"] {
  const suits = items.contents.flatMap(({ uuid, system }) =>
    system instanceof ArmorData && system.equipped && system.slot === "worn"
      ? [{ uuid, rating: system.defenseRating }]
      : [],
  );
  return suits.sort((a, b) => b.rating - a.rating)[0];
}

function wieldedWeaponOf({ items }: Actor.Implementation): string | undefined {
  const [only, another] = items.filter(({ system }) => system instanceof WeaponData && system.equipped);
  return another ? undefined : only?.uuid;
}

/** An actor's name as a card stores it. */
function nameOn(actor: Actor.Implementation, token?: TokenDocument.Implementation, masked = false): Text {
  return nameForOthers(actor, appearanceOf(actor, token).name, masked || token?.hidden);
}

/**
 * An actor's magic, with names hidden as on any card: those of the casters of spells on this actor, and an NPC's foci and
 * preparations.
 */
function magicStateFor(system: ActorData): MagicState {
  const magicState = magicStateOf(system, () => pendingSummonRatings(system.parent));
  const sustained = magicState.sustained.map(({ caster, ...held }) => {
    const actor = actorAt(caster.uuid);
    return { ...held, caster: actor ? { ...caster, name: nameOn(actor) } : caster };
  });
  const told = <One extends { name: string }>(one: One): One => ({ ...one, name: gearName(system.parent, one.name) });
  const [foci, preparations] = [magicState.foci.map(told), magicState.preparations.map(told)];
  const unknown = [...sustained.map(({ link, spell }) => ({ id: link, name: spell.name })), ...foci, ...preparations]
    .filter(({ name }) => !mayReadName(unveiled(name)))
    .map(({ id }) => id);
  return Object.assign(magicState, { sustained, foci, preparations, unknown });
}

interface ParticipantOptions {
  /** The token of the one who acts. */
  from?: TokenDocument.Implementation;
  round?: string;
  /** True if only the GM may know the participant's name. */
  masked?: boolean;
}

/** Builds a participant from an actor or a token. With neither, the user takes part in person. */
export function participantOf(
  id: string,
  someone: ActorOrToken | null,
  { from, round, masked = false }: ParticipantOptions = {},
): Participant {
  if (!someone) return { id, uuid: null, name: game.user.name, owners: [game.user.id], edgeRoom: 0, character: null };
  const actor = actorOf(someone);
  const token = someone.documentName === "Token" ? someone : tokenOf(actor);
  const character = characterOf(actor);
  const purse = edgeOwnerActorOf(actor);
  const given = someone.documentName === "Token" ? someone : undefined;
  const { system } = actor;
  const name = nameOn(actor, given, masked);
  const isHidden = typeof name !== "string";
  const operator = operatorOf(actor);
  const machine = vehicleOf(actor);
  let network: Network | undefined;
  return {
    id,
    uuid: actor.uuid,
    name,
    // A card shows only the picture of the one who acts.
    img: isHidden || id !== "actor" ? undefined : appearanceOf(actor, given).img,
    owners: game.users.filter((user) => (operator ?? actor).testUserPermission(user, "OWNER")).map((user) => user.id),
    edgeRoom: character ? edgeRoom(character) : 0,
    edgeQuota: Math.max(
      0,
      currentHouseRules().edgeGained - (round ? edgeGainedIn(readTally(purse, "rounds"), round) : 0),
    ),
    purse: purse === actor ? undefined : purse.uuid,
    character,
    distance: metresBetween(from, token),
    position: token?.parent ? footprintOf(token, token.parent) : undefined,
    unseen: !actor.hasPlayerOwner && token?.hidden === true,
    inscrutable: !game.user.isGM && !mayKnowNumbers(actor.uuid),
    taken: round ? actionsTakenIn(readTally(actor, "rounds"), round) : undefined,
    armor: wornArmorOf(actor),
    wielded: wieldedWeaponOf(actor),
    wards: elementalProtectionsOf(actor),
    ...(machine && {
      ...(operator ? { operator: operator.uuid } : { fleeting: true }),
      crew() {
        const rigger = riggerOf(machine);
        return {
          aboard: passengersOf(actor).map((one, index) => participantOf(`${id}-aboard${index}`, one, { round })),
          rigger: rigger ? participantOf(`${id}-rigger`, rigger, { round }) : undefined,
          pursuers: actorsRelatedTo(actor, "quarry").map(({ uuid }) => uuid),
        };
      },
    }),
    ...(system instanceof ActorData && {
      treated: system.treated,
      assets: () => assetsFromData(system),
      magicState: () => magicStateFor(system),
      network: () => (network ??= networkOf(system, (other) => participantOf(other.id ?? "", other, { from, round }))),
    }),
  };
}

/**
 * Whether a user may act for a participant. Users who owned it when the card began still do on that card, so that the card
 * always reads the same.
 */
export function mayActFor(user: User.Implementation, party: ParticipantRef): boolean {
  return (
    user.isGM || party.owners.includes(user.id ?? "") || actorAt(party.uuid)?.testUserPermission(user, "OWNER") === true
  );
}

/** Whether a participant's actor or token has been deleted since the card began. */
export function isParticipantDeleted({ uuid }: Pick<ParticipantRef, "uuid">): boolean {
  return uuid !== null && !actorAt(uuid);
}

/** Whether a player owned a participant when its card began. */
export function isPlayerOwned({ owners }: Pick<ParticipantRef, "owners">): boolean {
  return owners.some((id) => game.users.get(id)?.isGM === false);
}

/**
 * Whether this user is the one to act for a participant. The GM is, unless one of its players is connected and can see the
 * card.
 */
export function isExpectedOfUser(
  party: ParticipantRef,
  sees: (user: User.Implementation) => boolean = () => true,
): boolean {
  if (!game.user.isGM) return mayActFor(game.user, party);
  return !game.users.some((user) => user.active && !user.isGM && mayActFor(user, party) && sees(user));
}

/** Gives the rules the actors' current state, as this user may know it. */
export const liveActors: LiveActors = {
  characterOf: ({ uuid }) => characterOf(actorAt(uuid)),
  mayKnow: ({ uuid }) => mayInspect(uuid),
  mayCount: mayKnowNumbers,
  sealedCosts,
};
