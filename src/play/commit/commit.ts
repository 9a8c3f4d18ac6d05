// Writing what a card calls for, with its receipts.

import { LEDGERS } from "../../data/ledger";
import { holdsOn, isAbandoned, type CardChanges } from "../../data/outbox";
import { boundsOf, commitUpdate, noOpUpdate, readTally, type TrackedDocument } from "../../data/tallies";
import { updatePaths } from "../../foundry/casts";
import { amendReceipt } from "../../rules/changes/recent-writes";
import { settleWithShortfall } from "../../rules/changes/shortfall";
import type { Receipt, TallyName } from "../../rules/changes/tally";
import { phrase, Refusal } from "../../rules/core/text";
import { isOneOf } from "../../rules/util/lists";
import { recordedChanges } from "../cards/card-changes";
import { consequenceForHooks } from "../cards/hook-arguments";
import { syncCollapseStatuses } from "../statuses/apply-statuses";
import { backupBeforeDeletion, commitDocumentChanges } from "./document-changes";
import {
  bookingsOf,
  consequencesOnTally,
  documentChangeTally,
  isTallyBehind,
  mayCommit,
  orphanedChangesOf,
  talliesIn,
  unsettledChanges,
  type PendingChanges,
} from "./pending-changes";
import { unlessDeleted } from "./races";
import { isClaimedElsewhere, stampOptions } from "./tab-lock";
import { isImprovement } from "./value-changes";

type Update = Record<string, unknown>;

function numericTalliesIn(share: PendingChanges): TallyName[] {
  return talliesIn(share).filter((name) => name !== documentChangeTally(share));
}

/** The update that makes one document's numbers match the card. Empty if they already do. */
function settleNumbers(share: PendingChanges, changes: CardChanges): Update {
  const { card, by, consequences: all } = changes;
  const { holder, consequences } = share;
  const update: Update = {};
  for (const name of numericTalliesIn(share)) {
    const own = consequencesOnTally(name, consequences);
    const settled = settleWithShortfall(readTally(holder, name), card, own, boundsOf(holder));
    if (!settled) continue;
    const undoable = (receipt: Receipt): Receipt => ({ ...receipt, by, alongside: bookingsOf(all) });
    const tally = isOneOf(LEDGERS, name) ? amendReceipt(settled, card, undoable) : settled;
    Object.assign(update, commitUpdate(holder, name, tally, changes));
  }
  return update;
}

export interface CommitOptions {
  /** The id of this tab's hold on the card. */
  hold: string;
  /** Limits the commit to some of the pending changes that this user may commit. */
  only?: (share: PendingChanges) => boolean;
  /** True if a user asked for the commit by hand, so that another tab's claim does not block it. */
  insists?: boolean;
}

/** Whether another tab is changing this document's statuses or items. Anything left is applied once that tab's hold is gone. */
export function isBeingChangedElsewhere(holder: TrackedDocument): boolean {
  const atWork = holdsOn().flatMap((one) => (isAbandoned(one) ? [] : one.id));
  return isClaimedElsewhere(holder, atWork);
}

async function commitPendingChanges(
  share: PendingChanges,
  changes: CardChanges,
  { hold, insists }: CommitOptions,
): Promise<void> {
  const { holder } = share;
  const { card, revision } = changes;
  const marked = documentChangeTally(share);
  // If a later step has changed the card, this revision is left for the later commit.
  const isLatest = (): boolean => recordedChanges(card.id)?.revision === revision;
  const isMarking = (): boolean =>
    (isTallyBehind(share, card, marked) || orphanedChangesOf(share, card).length > 0) &&
    isLatest() &&
    (insists === true || !isBeingChangedElsewhere(holder));
  const claims = isMarking();
  const write = async (update: Update, settles: TallyName[]): Promise<void> => {
    // Not diffed, so that every client also hears of a command that is given again.
    await updatePaths(holder, update, {
      diff: false,
      ...stampOptions({ card: card.id, goal: claims ? hold : undefined }),
    });
    // A module can stop an update, and Foundry then says nothing.
    if (isLatest() && settles.some((name) => isTallyBehind(share, card, name)))
      throw new Refusal(phrase("SR6.Refusal.notChanged", { name: holder.name }));
  };

  const numbers = settleNumbers(share, changes);
  const first = { ...numbers, ...(claims && backupBeforeDeletion(share, changes)) };
  if (Object.keys(first).length > 0) await write(first, numericTalliesIn(share));
  // With no number to write, the claim needs an update of its own.
  else if (claims) await write(noOpUpdate(holder), []);
  // The receipt is written after the document change, so that if the browser closes in between, the change is applied again
  // and not lost. Even with no receipt to store, an update is sent so that the card is redrawn.
  if (claims && isMarking()) await write((await commitDocumentChanges(share, changes)) ?? noOpUpdate(holder), [marked]);
  // An attribute that is bought, or given back, can change the size of a monitor.
  const isImproving = [...share.consequences, ...share.former].some(({ change }) => isImprovement(change));
  if (holder.documentName === "Actor" && ("system.tallies.monitors" in numbers || isImproving))
    await syncCollapseStatuses(holder);
}

/** Makes the receipts of this user's actors and items match a card. Call it inside `runInQueue`. */
export async function commit(changes: CardChanges, options: CommitOptions): Promise<void> {
  const { card } = changes;
  const { only = () => true } = options;
  const shares = unsettledChanges(changes).filter((share) => mayCommit(share) && only(share));

  // A failure on one document does not stop the others.
  const results = await Promise.allSettled(
    shares.map((share) => unlessDeleted(share.holder, () => commitPendingChanges(share, changes, options))),
  );
  for (const result of results) if (result.status === "rejected") throw result.reason;
  if (shares.length === 0) return;
  const applied = [...new Set(shares.flatMap(({ consequences }) => consequences))];
  const root = game.messages.get(card.id);
  if (root) Hooks.callAll("shadowrun6e.commit", root, applied.map(consequenceForHooks));
}

export { bookingsOf } from "./pending-changes"; // TEMP
