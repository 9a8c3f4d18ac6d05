// A link-lock that Lockdown made holds only while that program runs.

import { actorsWith } from "../../data/actors/actor-index";
import { conditionsOn, type AppliedCondition } from "../../data/actors/statuses";
import { actorAt } from "../../foundry/documents";
import { statusLevel } from "../../rules/character/statuses";
import { endLockdownAction } from "../../rules/matrix/lockdown";
import { characterOf } from "../actions/participants";
import { performUnlessDeleted } from "../actions/perform";
import { enqueue } from "../commit/queue";
import { isResponsibleFor, onceAcrossTabs } from "../commit/tab-lock";
import { isWorldOpen } from "../world-open";

function runsLockdown(uuid: string): boolean {
  const locker = characterOf(actorAt(uuid));
  return !!locker?.modifiers.cause("lockdown") && !statusLevel(locker, "rebooting");
}

function lapsedLinkLocksOn(actor: Actor.Implementation): AppliedCondition[] {
  return conditionsOn(actor).filter(
    ({ status, sustainer }) => status === "linkLocked" && sustainer && !runsLockdown(sustainer),
  );
}

/** Each lock ends on a card, which tells its bearer and can be undone. */
async function endLapsed(actor: Actor.Implementation): Promise<void> {
  const visibility = actor.hasPlayerOwner ? "public" : "gm";
  for (const { effect, sustainer = "" } of lapsedLinkLocksOn(actor))
    await onceAcrossTabs(`unlock-${effect.id ?? ""}`, () =>
      performUnlessDeleted(actor, endLockdownAction(sustainer), { visibility }),
    );
}

export function sweepLinkLocks(): void {
  for (const actor of isWorldOpen() ? actorsWith("status.linkLocked").filter(isResponsibleFor) : [])
    if (lapsedLinkLocksOn(actor).length > 0) enqueue(() => endLapsed(actor));
}
