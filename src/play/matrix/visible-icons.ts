// Who is on the Matrix, and which of them one actor can see.

import { actorsTiedTo } from "../../data/actors/actor-index";
import { CharacterData } from "../../data/actors/character";
import { ServantData } from "../../data/actors/summoned";
import { iconsOf, linksOf, matrixOf } from "../../data/matrix/icons";
import { actorAt } from "../../foundry/documents";
import { tokenOf } from "../../foundry/map";
import type { Participant } from "../../rules/actions/action";
import { MOST_TARGETS } from "../../rules/core/limits";
import { node, type Node } from "../../rules/matrix/network";
import { isSilent, isWithinReach, linkTo, sees } from "../../rules/matrix/visibility";
import { participant } from "../actions/participants";
import { knownActors } from "../secrets/knowledge";
import { isTemplate, players, stageOf } from "../secrets/on-stage";
import { currentScene, intrudersIn, postOf } from "./network";

type Actor = Actor.Implementation;

export function nodeOf(actor: Actor, from?: Actor): Node {
  return node(participant(actor.uuid, actor, { from: from && tokenOf(from) }));
}

function isConnected(actor: Actor): boolean {
  const { system }: { system: unknown } = actor;
  const isModel =
    system instanceof ServantData &&
    actor.type !== "host" &&
    (system.hasLeft || (system.summonable && !tokenOf(actor)));
  if (!(system instanceof CharacterData) || system.stash || isModel) return false;
  return system.persona.kind !== "none" || iconsOf(actor).some(({ notable }) => notable);
}

/** Who is there for this actor to meet. The GM's own hackers also know the GM's side of the map, and their own. */
function everyoneOnline(actor: Actor): Actor[] {
  const owners = players().filter((player) => actor.testUserPermission(player, "OWNER"));
  const { inside, master } = matrixOf(actor) ?? {};
  const homes = [actor, postOf(actor), actorAt(inside ?? null), actorAt(master ?? null)].flatMap((one) => one ?? []);
  const backstage = (): Actor[] => [
    ...knownActors(),
    ...(currentScene()?.tokens.contents.flatMap(({ hidden, actor: other }) => (!hidden && other) || []) ?? []),
    ...linksOf(actor).flatMap(({ network }) => actorAt(network) ?? []),
    ...homes.flatMap((home) => [home, ...actorsTiedTo(home, "owner", "summoner", "master", "inside", "link")]),
  ];
  const all = !game.user.isGM ? knownActors() : owners.length > 0 ? stageOf(owners) : backstage();
  // An actor with unlinked tokens is there only as those.
  return [...new Set(all)].filter((other) => !isTemplate(other) && isConnected(other));
}

/** The others whom this actor sees. IC has eyes only for those in its host, or with access to it. */
export function seenBy(actor: Actor): { actor: Actor; node: Node }[] {
  const hacker = nodeOf(actor);
  return around(actor)
    .map((other) => ({ actor: other, node: nodeOf(other, actor) }))
    .filter((other) => sees(hacker, other.node));
}

function around(actor: Actor): Actor[] {
  const host = actor.type === "ic" ? postOf(actor) : null;
  const intruders = host ? intrudersIn(host) : [];
  return everyoneOnline(actor).filter(
    (other) => other !== actor && (!host || matrixOf(other)?.inside === host.uuid || intruders.includes(other)),
  );
}

/** Those whom a look around could find. A player's character is named to the others only once found. */
export function lurkingAround(actor: Actor, idOf: (index: number) => string): Participant[] {
  const hacker = nodeOf(actor);
  const isUnfound = (other: Node): boolean =>
    actor.type === "ic"
      ? linkTo(hacker, other).sight !== "found"
      : isWithinReach(hacker, other) && !sees(hacker, other);
  return around(actor)
    .filter((other) => isUnfound(nodeOf(other)))
    .slice(0, MOST_TARGETS)
    .map((other, index) => participant(idOf(index), other, { masked: actor.hasPlayerOwner || !other.hasPlayerOwner }));
}

/** What the GM's hackers do in the Matrix shows only to a runner whom it is done to, and who sees them. */
export function actsUnseen(actor: Actor, targets: Actor[], isPublic: boolean): boolean {
  const hacker = nodeOf(actor);
  const notices = (target: Actor): boolean =>
    target.hasPlayerOwner && (!isSilent(hacker) || sees(nodeOf(target), hacker));
  return !actor.hasPlayerOwner && (isPublic || isSilent(hacker)) && !targets.some(notices);
}
