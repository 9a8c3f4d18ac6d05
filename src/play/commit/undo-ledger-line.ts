import type { LedgerLine } from "../../data/ledger";
import type { CardChanges } from "../../data/outbox";
import { documentAt } from "../../foundry/documents";
import { phrase, refusal, type Text } from "../../rules/core/text";
import { changesFromReceipts, recordedChanges, withPending } from "../cards/card-changes";
import { undoCard } from "../cards/steps";
import { deliverStep } from "./delivery";
import { mayUndoLedgerLine, receiptFor, type Actor } from "./ledger";
import { knownNameAt, whyLocked, whyReceiptsExpired } from "./locks";
import { currentWriteCount } from "./spending";
import { unlessLocked, type Overrule } from "./waive-locks";

/** Undoes all that a ledger line's card did, also once that card has been cleared from the chat. */
export function undoLedgerLine(actor: Actor, line: LedgerLine, overrule: Overrule): Promise<void> {
  const root = game.messages.get(line.card);
  if (root) return undoCard(root, overrule);

  const read = (): { changes: CardChanges; lock: Text | undefined } => {
    const receipt = receiptFor(actor, line);
    if (!receipt) throw refusal("SR6.Lock.forgotten", { name: actor.name });
    if (!mayUndoLedgerLine(actor, line)) throw refusal("SR6.Refusal.onlyGM");
    const { by = null, alongside = [], date } = receipt;
    const card = { id: line.card, date };
    const touched = [actor.uuid, ...alongside.map(({ uuid }) => uuid)];
    const pending = recordedChanges(card.id);
    const consequences = changesFromReceipts(card, touched);
    const changes = pending ?? { card, revision: 0, by, consequences, former: [], touched };
    // A deleted document took its receipts with it, so its part cannot be undone.
    const isGone = !pending && alongside.some(({ uuid, tally }) => tally !== "rounds" && !documentAt(uuid));
    if (isGone) return { changes, lock: phrase("SR6.Lock.itemIsGone") };
    const query = { changes, atStake: () => true, isRedone: false, nameOf: knownNameAt };
    return { changes, lock: whyReceiptsExpired(card, alongside, knownNameAt) ?? whyLocked(query) };
  };
  const whyNot = (): Text | undefined => read().lock;
  return unlessLocked(whyNot, overrule, (waived) => {
    const { card, consequences: before } = read().changes;
    const plan = { card, before, consequences: [], parties: [], known: currentWriteCount() };
    const lock = waived ? () => undefined : whyNot;
    return deliverStep(plan, lock, () => reversalOf(read().changes));
  });
}

/** The changes that undo a card whose messages are gone. */
function reversalOf({ card, by, consequences, touched }: CardChanges): CardChanges {
  // Nothing can follow an undo.
  const revision = Number.MAX_SAFE_INTEGER;
  return withPending({ card, revision, by, consequences: [], former: consequences, touched });
}
