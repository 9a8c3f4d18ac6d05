// Applies and reverts document changes, the consequences that are not counted up and down, through their handlers.

import type { CardChanges } from "../../data/outbox";
import { commitUpdate, readTally } from "../../data/tallies";
import type { Change } from "../../rules/changes/consequence";
import { amendReceipt } from "../../rules/changes/recent-writes";
import {
  changeIn,
  diffReceipt,
  fileReceipt,
  receiptEntriesOf,
  settleTally,
  type Receipt,
} from "../../rules/changes/tally";
import { withoutUndefined } from "../../rules/util/lists";
import {
  consequencesOnTally,
  documentChangeTally,
  orphanedChangesOf,
  type AffectedDocument,
} from "./affected-documents";
import { createdIdOf, handlerFor, type ChangeTrace, type WriteContext } from "./change-handlers";
import { retryOnRace } from "./races";
import "../actors/create-actor";
import "../statuses/status-changes";
import "./item-changes";

type Update = Record<string, unknown>;

/** Stands in for a change that can no longer be read. Reverting it removes the status or area that has its id. */
const UNREADABLE: Change = { type: "end", status: "" };

/**
 * The update that saves the data of documents that are about to be deleted. Without it, a browser that closed right after
 * the deletion would leave nothing for undo to restore. Its entries match no consequence, so they all still count as
 * unapplied.
 */
export function backupBeforeDeletion(
  { document, consequences, needsGM }: AffectedDocument,
  { card, revision }: CardChanges,
): Update {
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
export async function commitDocumentChanges(affected: AffectedDocument, changes: CardChanges): Promise<Update | null> {
  const { card } = changes;
  const { document, consequences } = affected;
  const name = documentChangeTally(affected);
  const own = consequencesOnTally(name, consequences);
  const filed = readTally(document, name);
  const { toReverse, toApply } = diffReceipt(filed, card, own);
  const traces = new Map<string, ChangeTrace>(
    receiptEntriesOf(filed, card).map(({ key, called, changed, ...trace }) => [key, trace]),
  );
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
