// Who is on the Matrix, and which of them one actor can see.

import { compact, uniq } from "es-toolkit";
import { actorsRelatedTo, sharedActorsWith } from "../../data/actors/actor-index";
import { ActorData } from "../../data/actors/character";
import { SummonedData } from "../../data/actors/summoned";
import { iconsOf, matrixDataOf, storedAccessOf } from "../../data/matrix/icons";
import { actorAt } from "../../foundry/documents";
import { tokenOf } from "../../foundry/map";
import type { Participant } from "../../rules/actions/action";
import type { MatrixAccess } from "../../rules/character/matrix-access";
import { MAX_TARGETS } from "../../rules/core/limits";
import { BYSTANDER_PREFIX } from "../../rules/exchange/declaration";
import { requireMatrixParticipant, type MatrixParticipant } from "../../rules/matrix/network";
import { isSilent, isWithinReach, linkTo, seesInMatrix } from "../../rules/matrix/visibility";
import { participantOf } from "../actions/participants";
import { knownActors } from "../secrets/knowledge";
import { actorsOnStage, isOnlyBaseActor, players } from "../secrets/on-stage";
import { currentScene, guardedHostOf, intrudersIn } from "./network";

export function matrixParticipantOf(actor: SR6Actor, from?: SR6Actor): MatrixParticipant {
  return requireMatrixParticipant(participantOf(actor.uuid, actor, { from: from && tokenOf(from) }));
}

function isConnected(actor: SR6Actor): boolean {
  const { system }: { system: unknown } = actor;
  if (!(system instanceof ActorData) || system.stash) return false;
  const isSummoned = system instanceof SummonedData && actor.type !== "host";
  if (isSummoned && (system.hasLeft || (system.summonable && !tokenOf(actor)))) return false;
  return system.persona.kind !== "none" || iconsOf(actor).some(({ notable }) => notable);
}

/** The other online actors that an actor could meet. The GM's hackers also meet unhidden tokens, and their networks' actors. */
function othersOnline(actor: SR6Actor): SR6Actor[] {
  const owners = players().filter((player) => actor.testUserPermission(player, "OWNER"));
  const { inside, master } = matrixDataOf(actor) ?? {};
  const homes = compact([actor, guardedHostOf(actor), actorAt(inside), actorAt(master)]);
  const backstage = (): SR6Actor[] => [
    ...knownActors(),
    ...(currentScene()?.tokens.contents.flatMap(({ hidden, actor: other }) => (!hidden && other) || []) ?? []),
    ...storedAccessOf(actor).flatMap(({ network }) => actorAt(network) ?? []),
    ...homes.flatMap((home) => [home, ...actorsRelatedTo(home, "owner", "summoner", "master", "inside", "link")]),
  ];
  const all = !game.user.isGM ? knownActors() : owners.length > 0 ? actorsOnStage(owners) : backstage();
  const host = actor.type === "ic" ? guardedHostOf(actor) : null;
  const intruders = host ? intrudersIn(host) : [];
  const isInReach = (other: SR6Actor): boolean =>
    !host || matrixDataOf(other)?.inside === host.uuid || intruders.includes(other);
  // An actor with unlinked tokens is there only as those.
  return uniq(all).filter(
    (other) => other !== actor && !isOnlyBaseActor(other) && isConnected(other) && isInReach(other),
  );
}

/** The other actors that this actor sees in the Matrix. IC sees only those who are in its host or have access to it. */
export function matrixActorsSeenBy(actor: SR6Actor): { actor: SR6Actor; node: MatrixParticipant }[] {
  const hacker = matrixParticipantOf(actor);
  return othersOnline(actor)
    .map((other) => ({ actor: other, node: matrixParticipantOf(other, actor) }))
    .filter((other) => seesInMatrix(hacker, other.node));
}

/** The unseen actors that a Matrix Perception test could find. A player's character is named to the others only once found. */
export function hiddenTargetsAround(actor: SR6Actor): Participant[] {
  const hacker = matrixParticipantOf(actor);
  const isUnfound = (other: MatrixParticipant): boolean =>
    actor.type === "ic"
      ? linkTo(hacker, other).sight !== "found"
      : isWithinReach(hacker, other) && !seesInMatrix(hacker, other);
  return othersOnline(actor)
    .filter((other) => isUnfound(matrixParticipantOf(other)))
    .slice(0, MAX_TARGETS)
    .map((other, index) =>
      participantOf(`${BYSTANDER_PREFIX}${index}`, other, { masked: actor.hasPlayerOwner || !other.hasPlayerOwner }),
    );
}

/** Whether an NPC hacker's Matrix action must hide who took it. The hacker is shown only if a targeted runner sees them. */
export function actsUnseen(actor: SR6Actor, targets: SR6Actor[], isPublic: boolean): boolean {
  const hacker = matrixParticipantOf(actor);
  const notices = (target: SR6Actor): boolean =>
    target.hasPlayerOwner && (!isSilent(hacker) || seesInMatrix(matrixParticipantOf(target), hacker));
  return !actor.hasPlayerOwner && (isPublic || isSilent(hacker)) && !targets.some(notices);
}

/**
 * The actors that a player's hackers have reached: those they have access to, the hosts that they have found, and the IC and
 * hosts inside a host. A Matrix attack also makes them find the attacker, but only the GM reveals who that is.
 */
export function actorsReachedBy(player: User): SR6Actor[] {
  const hackers = sharedActorsWith("hacking").filter((actor) => actor.testUserPermission(player, "OWNER"));
  return hackers.flatMap((hacker) => {
    const host = actorAt(matrixDataOf(hacker)?.inside);
    const within = host ? [host, ...actorsRelatedTo(host, "master", "summoner")] : [];
    const linked = (isWanted: (link: MatrixAccess) => boolean): SR6Actor[] =>
      storedAccessOf(hacker).flatMap((link) => (isWanted(link) && actorAt(link.network)) || []);
    const found = [...linked(({ sight }) => sight === "found"), ...within];
    const hostsAndIc = found.filter(({ type }) => type === "host" || type === "ic");
    return [...linked(({ access }) => access !== "outsider"), ...hostsAndIc];
  });
}
