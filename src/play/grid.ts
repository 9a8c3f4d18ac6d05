// Who is on the Matrix, and which of them one actor can see.

import { CharacterData } from "../data/character";
import { iconsOf, matrixOf } from "../data/icons";
import { ServantData } from "../data/servant";
import { tokenOf } from "../foundry/map";
import type { Participant } from "../rules/exchange/action";
import { MOST_TARGETS } from "../rules/limits";
import { node, type Node } from "../rules/matrix/network";
import { isSilent, isWithinReach, linkTo, sees } from "../rules/matrix/sight";
import { currentScene, intrudersIn, postOf } from "./network";
import { participant } from "./participants";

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

/** An actor with unlinked tokens is there as those of them that are on this map. One whose token is hidden is not there yet. */
function everyoneOnline(): Actor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
  const copied = new Set(tokens.flatMap(({ actorLink, actorId }) => (actorLink ? [] : [actorId])));
  const here = currentScene()?.tokens.contents ?? [];
  const offStage = new Set(
    here.filter(({ hidden, actor }) => hidden && !actor?.hasPlayerOwner).map(({ actor }) => actor),
  );
  const copies = here.flatMap(({ actorLink, actor }) => (!actorLink && actor ? [actor] : []));
  return [...game.actors.filter(({ id }) => !copied.has(id)), ...copies].filter(
    (actor) => !offStage.has(actor) && isConnected(actor),
  );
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
  return everyoneOnline().filter(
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

/** The GM's silent hacker is not named to players who have not found them. */
export function actsUnseen(actor: Actor, targets: Actor[]): boolean {
  const hacker = nodeOf(actor);
  return (
    !actor.hasPlayerOwner &&
    isSilent(hacker) &&
    !targets.some((target) => target.hasPlayerOwner && sees(nodeOf(target), hacker))
  );
}
