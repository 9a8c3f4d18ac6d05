// Undoing a line of the ledger, also once its card has been cleared from the chat.

import type { Line } from "../../data/ledger";
import type { CardChanges } from "../../data/outbox";
import { readTally } from "../../data/tallies";
import { actorAt, documentAt } from "../../foundry/documents";
import { isTyped, type Receipt } from "../../rules/changes/tally";
import { phrase, Refusal, type Text } from "../../rules/core/text";
import { filedChanges, recordedChanges, reversalOf } from "../cards/card-changes";
import { undo } from "../cards/steps";
import { deliver } from "./delivery";
import { nameAt, whyForgotten, whyLocked } from "./locks";
import { lastWrite } from "./spending";
import { unlessLocked, type Overrule } from "./waive-locks";

type Actor = Actor.Implementation;

/** Undefined once it has expired, and on a copy of the actor. */
function receiptFor(actor: Actor, { card, count }: Line): Receipt | undefined {
  return readTally(actor, count).receipts.find((receipt) => receipt.card === card && !isTyped(receipt));
}

/** As on its card: the one who took the action may, and the GM. */
export function mayUndo(actor: Actor, line: Line): boolean {
  const receipt = receiptFor(actor, line);
  return !!receipt && (game.user.isGM || actorAt(receipt.by ?? null)?.isOwner === true);
}

/** Undoes all that a line's card did. */
export function undoLine(actor: Actor, line: Line, overrule: Overrule): Promise<void> {
  const root = game.messages.get(line.card);
  if (root) return undo(root, overrule);

  const read = (): { changes: CardChanges; lock: Text | undefined } => {
    const receipt = receiptFor(actor, line);
    if (!receipt) throw new Refusal(phrase("SR6.Lock.forgotten", { name: actor.name }));
    if (!mayUndo(actor, line)) throw new Refusal(phrase("SR6.Refusal.onlyGM"));
    const { by = null, alongside = [], date } = receipt;
    const card = { id: line.card, date };
    const touched = [actor.uuid, ...alongside.map(({ uuid }) => uuid)];
    const pending = recordedChanges(card.id);
    const changes = pending ?? {
      card,
      revision: 0,
      by,
      consequences: filedChanges(card, touched),
      former: [],
      touched,
    };
    // What is gone has taken its receipts along.
    const isGone = !pending && alongside.some(({ uuid, tally }) => tally !== "rounds" && !documentAt(uuid));
    const lock = isGone
      ? phrase("SR6.Lock.itemIsGone")
      : (whyForgotten(card, alongside, nameAt) ??
        whyLocked({ changes, atStake: () => true, isRedone: false, nameOf: nameAt }));
    return { changes, lock };
  };
  const whyNot = (): Text | undefined => read().lock;
  return unlessLocked(whyNot, overrule, (waived) => {
    const { card, consequences: before } = read().changes;
    const plan = { card, before, consequences: [], parties: [], known: lastWrite() };
    return deliver(
      plan,
      () => (waived ? undefined : whyNot()),
      () => reversalOf(read().changes),
    );
  });
}
