// An actor's nuyen and Karma, line by line. The lines are the receipts of those tallies.

import { readTally, type Holder } from "../data/tallies";
import { everyActor } from "../foundry/documents";
import { changeIn, type Card } from "../rules/exchange/tally";
import type { Text } from "../rules/text";
import { revoke } from "./commit";
import { mayActFor } from "./participants";
import { inTurn } from "./queue";
import { undo } from "./steps";
import { declarationOf } from "./stored";

type Actor = Actor.Implementation;

export const LEDGERS = ["nuyen", "karma"] as const;

export interface Line {
  card: Card;
  count: (typeof LEDGERS)[number];
  note: Text;
  /** What really moved, which after a waiver may be less than was called for. */
  amount: number;
}

/** The newest first. */
export function ledgerOf(actor: Actor): Line[] {
  const lines = LEDGERS.flatMap((count) =>
    readTally(actor, count).receipts.flatMap(({ card: id, date, entries }) =>
      entries.flatMap((entry): Line[] => {
        const change = changeIn(entry);
        return change?.type === "count"
          ? [{ card: { id, date }, count, note: change.note, amount: entry.changed[count] ?? 0 }]
          : [];
      }),
    ),
  );
  return lines.sort((a, b) => b.card.date - a.card.date);
}

/** As on its card: the one who took the action may, and the GM. */
export function mayUndo({ card }: Line): boolean {
  const declaration = declarationOf(game.messages.get(card.id));
  return !declaration || mayActFor(game.user, declaration.actor);
}

/** Undoes all that a line's card did, also once the card has been cleared from the chat. */
export function undoLine({ card }: Line): Promise<void> {
  const root = game.messages.get(card.id);
  if (root) return undo(root);
  return inTurn(() =>
    revoke(
      card,
      everyActor().flatMap((one): Holder[] => [one, ...one.items]),
    ),
  );
}
