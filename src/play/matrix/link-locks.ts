// A link-lock that Lockdown made holds only while that program runs.

import { actorsWith } from "../../data/actors/actor-index";
import { conditionsOn, type Held } from "../../data/actors/statuses";
import { actorAt } from "../../foundry/documents";
import { levelOf } from "../../rules/character/statuses";
import { endOfLockdown } from "../../rules/matrix/lockdown";
import { characterOf } from "../actions/participants";
import { performUnlessDeleted } from "../actions/perform";
import { enqueue } from "../commit/queue";
import { once } from "../commit/tab-lock";
import { looksAfter } from "../magic/sustaining";
import { isOpen } from "../migrations/open";

function runsLockdown(uuid: string): boolean {
  const locker = characterOf(actorAt(uuid));
  return !!locker?.modifiers.cause("lockdown") && !levelOf(locker, "rebooting");
}

function lapsedOn(actor: Actor.Implementation): Held[] {
  return conditionsOn(actor).filter(
    ({ status, sustainer }) => status === "linkLocked" && sustainer && !runsLockdown(sustainer),
  );
}

/** Each lock ends on a card, which tells its bearer and can be undone. */
async function endLapsed(actor: Actor.Implementation): Promise<void> {
  const visibility = actor.hasPlayerOwner ? "public" : "gm";
  for (const { effect, sustainer = "" } of lapsedOn(actor))
    await once(`unlock-${effect.id ?? ""}`, () =>
      performUnlessDeleted(actor, endOfLockdown(sustainer), { visibility }),
    );
}

export function sweepLinkLocks(): void {
  for (const actor of isOpen() ? actorsWith("status.linkLocked").filter(looksAfter) : [])
    if (lapsedOn(actor).length > 0) enqueue(() => endLapsed(actor));
}
