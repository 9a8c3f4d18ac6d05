// A number that someone types, or that a macro writes, is a change like any other: it is written with its whole tally, and
// gets a receipt. So it has its line in the ledger, and can be applied again if a racing write overwrites it.

import { unset } from "es-toolkit/compat";
import { bookingUpdate, readTally, talliesOn, type Holder } from "../data/tallies";
import type { Change } from "../rules/exchange/consequence";
import { file, TALLIES, TYPED, type Entry } from "../rules/exchange/tally";

/** An update's option for a number that is brought to a given value by the rules, and so rests on what it was. */
export const RESET = "shadowrun6eReset";

function isInPlay(holder: Holder): boolean {
  return !holder.pack && (holder.documentName !== "Item" || !!holder.actor);
}

/** Completes an update that no commit made. Gives the id of its receipts, if it changes any tally. */
export function bookTyped(holder: Holder, changed: object, options: object): string | undefined {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  const card = { id: TYPED + foundry.utils.randomID(), date: Date.now() };
  let isBooked = false;
  // Whoever writes the receipts themselves, as an import of a whole actor does, means them.
  for (const name of talliesOn(holder).filter((one) => !hasProperty(changed, `system.tallies.${one}`))) {
    const filed = readTally(holder, name);
    const before: Partial<Record<string, number>> = filed.counts;
    const paths = Object.entries(TALLIES[name]).map(([counter, path]) => ({ counter, path: `system.${path}` }));
    const edits = paths.flatMap(({ counter, path }): Entry[] => {
      const value = getProperty(changed, path);
      const amount = value === undefined || value === null ? 0 : Number(value) - (before[counter] ?? 0);
      const change: Change = { type: "typed", counter, amount, ...(RESET in options && { reset: true }) };
      return amount ? [{ key: counter, called: JSON.stringify(change), changed: { [counter]: amount } }] : [];
    });

    if (edits.length === 0) {
      // A form sends every number that it shows, and those could overwrite what another user has just written.
      for (const { path } of paths)
        if (getProperty(changed, path) === getProperty(holder._source, path)) unset(changed, path);
      continue;
    }
    isBooked = true;
    const booked = isInPlay(holder) ? bookingUpdate(holder, name, { ...filed, ...file(filed, card, edits) }, card) : {};
    for (const [path, value] of Object.entries(booked))
      if (!hasProperty(changed, path)) setProperty(changed, path, foundry.utils.deepClone(value));
  }
  return isBooked ? card.id : undefined;
}
