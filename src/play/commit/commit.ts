// Writes what a card calls for, with its receipts: its numbers, and through their handlers its other changes.

import { LEDGERS } from "../../data/ledger";
import { holdsOn, isAbandoned, type CardChanges } from "../../data/outbox";
import { boundsOf, commitUpdate, noOpUpdate, readTally, type TrackedDocument } from "../../data/tallies";
import { updatePaths } from "../../foundry/casts";
import type { Change } from "../../rules/changes/consequence";
import { amendReceipt } from "../../rules/changes/recent-writes";
import { settleWithShortfall } from "../../rules/changes/shortfall";
import {
  changeIn,
  diffReceipt,
  fileReceipt,
  receiptEntriesOf,
  settleTally,
  type Receipt,
  type TallyName,
} from "../../rules/changes/tally";
import { refusal } from "../../rules/core/text";
import { isOneOf, withoutUndefined } from "../../rules/util/lists";
import { recordedChanges } from "../cards/card-changes";
import { consequenceForHooks } from "../cards/hook-arguments";
import { syncCollapseStatuses } from "../statuses/apply-statuses";
import {
  bookingsOf,
  consequencesOnTally,
  documentChangeTally,
  isTallyBehind,
  mayCommit,
  orphanedChangesOf,
  talliesIn,
  unsettledDocuments,
  type AffectedDocument,
} from "./affected-documents";
import { createdIdOf, handlerFor, type ChangeTrace, type WriteContext } from "./change-handlers";
import { retryOnRace, unlessDeleted } from "./races";
import { isClaimedElsewhere, stampOptions } from "./tab-lock";
import { isImprovement } from "./value-changes";
import "../actors/create-actor";
import "../statuses/status-changes";
import "./move-items";

type Update = Record<string, unknown>;

function numericTalliesIn(affected: AffectedDocument): TallyName[] {
  return talliesIn(affected).filter((name) => name !== documentChangeTally(affected));
}

/** The update that makes one document's numbers match the card. Empty if they already do. */
function settleNumbers(affected: AffectedDocument, changes: CardChanges): Update {
  const { card, by, consequences: all } = changes;
  const { document, consequences } = affected;
  const update: Update = {};
  for (const name of numericTalliesIn(affected)) {
    const own = consequencesOnTally(name, consequences);
    const settled = settleWithShortfall(readTally(document, name), card, own, boundsOf(document));
    if (!settled) continue;
    const undoable = (receipt: Receipt): Receipt => ({ ...receipt, by, alongside: bookingsOf(all) });
    const tally = isOneOf(LEDGERS, name) ? amendReceipt(settled, card, undoable) : settled;
    Object.assign(update, commitUpdate(document, name, tally, changes));
  }
  return update;
}

/** Stands in for a change that can no longer be read. Reverting it removes the status or area that has its id. */
const UNREADABLE: Change = { type: "end", status: "" };

/**
 * The update that saves documents about to be deleted, so that undo can restore them even if the browser closes right after
 * the deletion. Its entries match no consequence, so they all still count as unapplied.
 */
function backupBeforeDeletion(affected: AffectedDocument, { card, revision }: CardChanges): Update {
  const { document, consequences, needsGM } = affected;
  if (needsGM) return {};
  const filed = readTally(document, "marks");
  const entries = receiptEntriesOf(filed, card);
  const kept = consequences.flatMap(({ key, change }) => {
    const replaced =
      !entries.some((one) => one.key === key) && handlerFor(change, document)?.backup?.(change, document);
    return replaced ? [{ key, called: JSON.stringify({ ...change, isDue: true }), changed: {}, replaced }] : [];
  });
  const tally = { ...filed, ...fileReceipt(filed, card, [...entries, ...kept]) };
  return kept.length > 0 ? commitUpdate(document, "marks", tally, { card, revision: revision - 1 }) : {};
}

/** Applies and reverts the card's document changes. Returns the update that stores their receipts and sets their values. */
async function commitDocumentChanges(affected: AffectedDocument, changes: CardChanges): Promise<Update | null> {
  const { card } = changes;
  const { document, consequences } = affected;
  const name = documentChangeTally(affected);
  const own = consequencesOnTally(name, consequences);
  const filed = readTally(document, name);
  const { toReverse, toApply } = diffReceipt(filed, card, own);
  const earlier = receiptEntriesOf(filed, card);
  const traces = new Map<string, ChangeTrace>(earlier.map(({ key, called, changed, ...trace }) => [key, trace]));
  const values: Update = {};
  const contextOf = (key: string): WriteContext => ({ document, card, id: createdIdOf(card, key), values });

  for (const entry of [...toReverse, ...orphanedChangesOf(affected, card)].toReversed()) {
    const change = changeIn(entry) ?? UNREADABLE;
    const handler = handlerFor(change, document);
    const successor = toApply.find(({ key }) => key === entry.key)?.change;
    await retryOnRace(() => handler?.revert(change, contextOf(entry.key), entry.replaced, successor));
  }
  for (const one of toApply) {
    const handler = handlerFor(one.change, document);
    traces.set(one.key, await retryOnRace(() => handler?.apply(one.change, contextOf(one.key), one.cargo) ?? {}));
  }

  const settled = settleTally(readTally(document, name), card, own, {});
  if (!settled) return null;
  const traced = (receipt: Receipt): Receipt => ({
    ...receipt,
    entries: receipt.entries.map((entry) => ({ ...entry, ...withoutUndefined(traces.get(entry.key) ?? {}) })),
  });
  return { ...values, ...commitUpdate(document, name, amendReceipt(settled, card, traced), changes) };
}

export interface CommitOptions {
  /** The id of this tab's hold on the card. */
  hold: string;
  /** Limits the commit to some of the documents that this user may change. */
  only?: (affected: AffectedDocument) => boolean;
  /** True if a user asked for the commit by hand, so that another tab's claim does not block it. */
  insists?: boolean;
}

/** Whether another tab is changing this document's statuses or items. Anything left is applied once that tab's hold is gone. */
export function isBeingChangedElsewhere(document: TrackedDocument): boolean {
  const atWork = holdsOn().flatMap((one) => (isAbandoned(one) ? [] : one.id));
  return isClaimedElsewhere(document, atWork);
}

async function commitTo(affected: AffectedDocument, changes: CardChanges, options: CommitOptions): Promise<void> {
  const { document } = affected;
  const { card, revision } = changes;
  const changeTally = documentChangeTally(affected);
  // If a later step has changed the card, this revision is left for the later commit.
  const isLatest = (): boolean => recordedChanges(card.id)?.revision === revision;
  const isChangingDocuments = (): boolean =>
    (isTallyBehind(affected, card, changeTally) || orphanedChangesOf(affected, card).length > 0) &&
    isLatest() &&
    (options.insists === true || !isBeingChangedElsewhere(document));
  const claims = isChangingDocuments();
  const write = async (update: Update, settles: TallyName[]): Promise<void> => {
    const stamp = stampOptions({ card: card.id, goal: claims ? options.hold : undefined });
    // Not diffed, so that every client also hears of a command that is given again.
    await updatePaths(document, update, { diff: false, ...stamp });
    // A module can stop an update, and Foundry then says nothing.
    if (isLatest() && settles.some((name) => isTallyBehind(affected, card, name)))
      throw refusal("SR6.Refusal.notChanged", { name: document.name });
  };

  const numbers = settleNumbers(affected, changes);
  const first = { ...numbers, ...(claims && backupBeforeDeletion(affected, changes)) };
  if (Object.keys(first).length > 0) await write(first, numericTalliesIn(affected));
  // With no number to write, the claim needs an update of its own.
  else if (claims) await write(noOpUpdate(document), []);
  // The receipt is written after the document change, so that if the browser closes in between, the change is applied again
  // and not lost. Even with no receipt to store, an update is sent so that the card is redrawn.
  if (claims && isChangingDocuments())
    await write((await commitDocumentChanges(affected, changes)) ?? noOpUpdate(document), [changeTally]);
  // An attribute that is bought, or given back, can change the size of a monitor.
  const isImproving = [...affected.consequences, ...affected.former].some(({ change }) => isImprovement(change));
  if (document.documentName === "Actor" && ("system.tallies.monitors" in numbers || isImproving))
    await syncCollapseStatuses(document);
}

/** Makes the receipts of this user's actors and items match a card. Call it inside `runInQueue`. */
export async function commit(changes: CardChanges, options: CommitOptions): Promise<void> {
  const unsettled = unsettledDocuments(changes).filter((one) => mayCommit(one) && (options.only?.(one) ?? true));

  // A failure on one document does not stop the others.
  const commits = unsettled.map((one) => unlessDeleted(one.document, () => commitTo(one, changes, options)));
  for (const result of await Promise.allSettled(commits)) if (result.status === "rejected") throw result.reason;
  if (unsettled.length === 0) return;
  const applied = [...new Set(unsettled.flatMap(({ consequences }) => consequences))];
  const root = game.messages.get(changes.card.id);
  if (root) Hooks.callAll("shadowrun6e.commit", root, applied.map(consequenceForHooks));
}
