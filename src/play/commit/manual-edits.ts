// A number that someone types, or that a macro writes, is a change like any other: it is written with its whole tally, and
// gets a receipt. So it has its line in the ledger, and can be applied again if a racing write overwrites it.

import { cardsOn, commitUpdate, storedTally, talliesOn, type TrackedDocument } from "../../data/tallies";
import { deletePath } from "../../foundry/casts";
import type { Change } from "../../rules/changes/consequence";
import { fileReceipt, TALLIES, TYPED_RECEIPT_PREFIX, type ReceiptEntry } from "../../rules/changes/tally";

/** The update option for a number that the rules reset to a given value, so that the change depends on the previous value. */
export const RESET_OPTION = "shadowrun6eReset";

/** A manual edit's card id. Two users who type into one field at once get the same id, so the later number wins. */
function nextEditId(earlier: string[], edits: ReceiptEntry[]): string {
  const prefix = `${TYPED_RECEIPT_PREFIX}${edits.map(({ key }) => key).join("_")}-`;
  const used = earlier.filter((id) => id.startsWith(prefix));
  const last = used.reduce((most, id) => Math.max(most, Number(id.slice(prefix.length))), 0);
  return `${prefix}${last + 1}`;
}

/** Adds receipts to an update that no commit made. Returns whether the update changes any tally. */
export function addManualEditReceipts(document: TrackedDocument, changed: object, options: object): boolean {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  const isInPlay = !document.pack && (document.documentName !== "Item" || !!document.actor);
  let isBooked = false;
  // An update that writes the receipts itself, as an import of a whole actor does, is left as it is.
  for (const name of talliesOn(document).filter((one) => !hasProperty(changed, `system.tallies.${one}`))) {
    // Compare with the stored number, which is the one that the user saw and typed over.
    const filed = storedTally(document, name);
    const before: Partial<Record<string, number>> = filed.counts;
    const paths = Object.entries(TALLIES[name]).map(([counter, path]) => ({ counter, path: `system.${path}` }));
    const edits = paths.flatMap(({ counter, path }): ReceiptEntry[] => {
      const value = getProperty(changed, path);
      const amount = value === undefined || value === null ? 0 : Number(value) - (before[counter] ?? 0);
      const change: Change = { type: "typed", counter, amount, ...(RESET_OPTION in options && { reset: true }) };
      return amount ? [{ key: counter, called: JSON.stringify(change), changed: { [counter]: amount } }] : [];
    });

    if (edits.length === 0) {
      // A form sends every number that it shows, and those could overwrite what another user has just written.
      for (const { path } of paths)
        if (getProperty(changed, path) === getProperty(document._source, path)) deletePath(changed, path);
      continue;
    }
    isBooked = true;
    const card = { id: nextEditId(cardsOn(document, name), edits), date: Date.now() };
    const tally = { ...filed, ...fileReceipt(filed, card, edits) };
    const booked = isInPlay ? commitUpdate(document, name, tally, { card, revision: 0 }) : {};
    for (const [path, value] of Object.entries(booked))
      if (!hasProperty(changed, path)) setProperty(changed, path, foundry.utils.deepClone(value));
  }
  return isBooked;
}
