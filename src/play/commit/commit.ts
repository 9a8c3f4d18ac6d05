// Writing what a card calls for, with its receipts.

import { uniqBy } from "es-toolkit";
import { conditionsOn } from "../../data/actors/statuses";
import { LEDGERS } from "../../data/ledger";
import { holdsOn, isAbandoned, type CardChanges } from "../../data/outbox";
import { boundsOf, commitUpdate, noOpUpdate, readTally, type TrackedDocument } from "../../data/tallies";
import { updatePaths } from "../../foundry/casts";
import type { Change, Consequence } from "../../rules/changes/consequence";
import { amendReceipt } from "../../rules/changes/recent-writes";
import { settleWithShortfall } from "../../rules/changes/shortfall";
import {
  diffReceipt,
  fileReceipt,
  receiptEntriesOf,
  settleTally,
  tallyOf,
  type Receipt,
  type TallyName,
  type TallyRef,
} from "../../rules/changes/tally";
import { isEndedBy } from "../../rules/character/status-changes";
import { phrase, Refusal } from "../../rules/core/text";
import { isOneOf, withoutUndefined } from "../../rules/util/lists";
import { recordedChanges } from "../cards/card-changes";
import { syncCollapseStatuses } from "../statuses/apply-statuses";
import { DocumentChanges, isImprovement, type ChangeTrace } from "./document-changes";
import { itemSourceIn } from "./move-items";
import {
  consequencesOnTally,
  documentChangeTally,
  isTallyBehind,
  mayCommit,
  orphanedChangesOf,
  talliesIn,
  unsettledChanges,
  type PendingChanges,
} from "./pending-changes";
import { retryOnRace, unlessDeleted } from "./races";
import { isClaimedElsewhere, stampOptions } from "./tab-lock";

type Update = Record<string, unknown>;

/** Every tally that a card calls on. */
export function bookingsOf(consequences: readonly Consequence[]): TallyRef[] {
  const all = consequences.flatMap((one) => (one.uuid ? [{ uuid: one.uuid, tally: tallyOf(one) }] : []));
  return uniqBy(all, ({ uuid, tally }) => `${uuid} ${tally}`);
}

function numericTalliesIn(share: PendingChanges): TallyName[] {
  return talliesIn(share).filter((name) => name !== documentChangeTally(share));
}

/** The update that makes one document's numbers match the card. Empty if they already do. */
function settleNumbers(share: PendingChanges, changes: CardChanges): Update {
  const { card, by, consequences: all } = changes;
  const { holder, consequences } = share;
  const update: Update = {};
  for (const name of numericTalliesIn(share)) {
    const tally = settleWithShortfall(
      readTally(holder, name),
      card,
      consequencesOnTally(name, consequences),
      boundsOf(holder),
    );
    if (!tally) continue;
    const undoable = (receipt: Receipt): Receipt => ({ ...receipt, by, alongside: bookingsOf(all) });
    Object.assign(
      update,
      commitUpdate(holder, name, isOneOf(LEDGERS, name) ? amendReceipt(tally, card, undoable) : tally, changes),
    );
  }
  return update;
}

/** The data of the item, or of the statuses, that a change deletes. */
function deletedBy(holder: TrackedDocument, change: Change): unknown {
  if (change.type === "lose" && holder.documentName !== "Scene") return itemSourceIn(holder, change.id);
  if (change.type !== "end" || holder.documentName !== "Actor") return undefined;
  const ended = conditionsOn(holder).filter((held) => isEndedBy(change, held));
  const effects = [...new Set(ended.map(({ effect }) => effect))].filter(({ parent }) => parent === holder);
  return effects.length > 0 ? effects.map((effect) => effect.toObject()) : undefined;
}

/**
 * The update that saves the data of documents that are about to be deleted. Without it, a browser that closed right after
 * the deletion would leave nothing for undo to restore. Its entries match no consequence, so they all still count as
 * unapplied.
 */
function backupBeforeDeletion(
  { holder, consequences, needsGM }: PendingChanges,
  { card, revision }: CardChanges,
): Update {
  if (needsGM) return {};
  const filed = readTally(holder, "marks");
  const entries = receiptEntriesOf(filed, card);
  const kept = consequences.flatMap(({ key, change }) => {
    const replaced = !entries.some((one) => one.key === key) && deletedBy(holder, change);
    return replaced ? [{ key, called: JSON.stringify({ ...change, isDue: true }), changed: {}, replaced }] : [];
  });
  const tally = { ...filed, ...fileReceipt(filed, card, [...entries, ...kept]) };
  return kept.length > 0 ? commitUpdate(holder, "marks", tally, { card, revision: revision - 1 }) : {};
}

/** Applies and reverts the card's document changes. Returns the update that stores their receipts and sets their values. */
async function commitDocumentChanges(share: PendingChanges, changes: CardChanges): Promise<Update | null> {
  const { card } = changes;
  const { holder, consequences } = share;
  const name = documentChangeTally(share);
  const own = consequencesOnTally(name, consequences);
  const filed = readTally(holder, name);
  const { toReverse, toApply } = diffReceipt(filed, card, own);
  const traces = new Map<string, ChangeTrace>(
    receiptEntriesOf(filed, card).map(({ key, called, changed, ...trace }) => [key, trace]),
  );
  const marks = new DocumentChanges(holder, card);

  for (const entry of [...toReverse, ...orphanedChangesOf(share, card)].toReversed()) {
    const successor = toApply.find(({ key }) => key === entry.key);
    await retryOnRace(() => marks.unmake(entry, successor?.change));
  }
  for (const mark of toApply) traces.set(mark.key, await retryOnRace(() => marks.make(mark)));

  const settled = settleTally(readTally(holder, name), card, own, {});
  if (!settled) return null;
  const traced = (receipt: Receipt): Receipt => ({
    ...receipt,
    entries: receipt.entries.map((entry) => ({ ...entry, ...withoutUndefined(traces.get(entry.key) ?? {}) })),
  });
  return { ...marks.values, ...commitUpdate(holder, name, amendReceipt(settled, card, traced), changes) };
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
  const atWork = holdsOn().filter((one) => !isAbandoned(one));
  return isClaimedElsewhere(
    holder,
    atWork.map(({ id }) => id),
  );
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
  if (root) Hooks.callAll("shadowrun6e.commit", root, applied);
}
