// An actor's nuyen and Karma history. Unlike a receipt, a ledger line never expires, and is kept when the actor is copied.

import * as v from "valibot";
import { SHORTFALL } from "../rules/changes/shortfall";
import { changeIn, type Receipt } from "../rules/changes/tally";
import { phrase, Text } from "../rules/core/text";

export const LEDGERS = ["nuyen", "karma"] as const;
export type Ledger = (typeof LEDGERS)[number];

/** One card's lines in one ledger. `amount` is the actual change, which after a waiver may be less than the card called for. */
const LedgerLines = v.array(v.object({ date: v.number(), note: Text, amount: v.number() }));
type LedgerLines = v.InferOutput<typeof LedgerLines>;

export type LedgerLine = LedgerLines[number] & { card: string; count: Ledger };

/** Each card has its own key, so a write sends only that card's lines, and cannot overwrite another card's. */
export function ledgerKey(card: string, count: Ledger): string {
  return `${count}-${card}`;
}

export function ledgerLinesFor(count: Ledger, { date, entries }: Pick<Receipt, "date" | "entries">): LedgerLines {
  return entries.flatMap((entry) => {
    const change = changeIn(entry);
    const amount = entry.changed[count] ?? 0;
    if (change?.type === "count") return [{ date, note: change.note, amount }];
    const note = phrase(entry.key === SHORTFALL ? "SR6.Ledger.shortfall" : "SR6.Ledger.typed");
    return amount === 0 ? [] : [{ date, note, amount }];
  });
}

/** An actor's ledger lines, newest first. */
export function ledgerOf(actor: SR6Actor): LedgerLine[] {
  const stored = Object.entries(foundry.utils.getProperty(actor._source, "system.ledger") ?? {});
  const lines = stored.flatMap(([key, own]) => {
    const count = LEDGERS.find((name) => key.startsWith(ledgerKey("", name)));
    if (!count || !v.is(LedgerLines, own)) return [];
    return own.map((line) => ({ ...line, count, card: key.slice(ledgerKey("", count).length) }));
  });
  return lines.sort((a, b) => b.date - a.date);
}
