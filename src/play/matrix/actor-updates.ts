// Checks and completes the updates to an actor's Matrix data.

import { wouldLoopNetwork } from "../../data/matrix/icons";
import { isReplacing } from "../../foundry/documents";
import { warn } from "../../foundry/localize";
import { phrase } from "../../rules/core/text";

type Actor = Actor.Implementation;

/**
 * Edge gained in the Matrix is spent first, even when no Matrix card records that. Otherwise leaving the Matrix would remove
 * the same points again.
 */
export function spendMatrixEdge({ _source }: Actor, changed: object, options: object): void {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  const spent = Number(getProperty(_source, "system.edge.value")) - Number(getProperty(changed, "system.edge.value"));
  const held = Number(getProperty(_source, "system.matrix.edge"));
  if (spent > 0 && held > 0 && !hasProperty(changed, "system.matrix.edge") && !isReplacing(options))
    setProperty(changed, "system.matrix.edge", Math.max(0, held - spent));
}

/** Warns and returns false if an update would make the actor's network part of itself. */
export function refuseNetworkLoop(actor: Actor, changed: object): boolean {
  const master = foundry.utils.getProperty(changed, "system.matrix.master");
  const isLoop = typeof master === "string" && wouldLoopNetwork(actor, master);
  if (isLoop) warn(phrase("SR6.Invalid.loop", { name: actor.name }));
  return !isLoop;
}
