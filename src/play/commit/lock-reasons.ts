// The reasons for a lock that `locks.ts` and the change handlers share.

import { receiptsOn, type TrackedDocument } from "../../data/tallies";
import { isTypedReceipt, type CardRef, type Receipt } from "../../rules/changes/tally";
import { phrase, type Text } from "../../rules/core/text";
import { CardState } from "../cards/card-state";
import { mayReadName } from "../secrets/knowledge";

export function lockMessage(key: string, name: Text | undefined): Text {
  return name === undefined ? phrase("SR6.Lock.askGM") : phrase(`SR6.Lock.${key}`, { name });
}

/** The message that a later card depends on this one. It names the later card if this user may read it. */
export function builtOnMessage(later: Receipt, name: Text | undefined): Text {
  const state = CardState.of(game.messages.get(later.card));
  if (name === undefined) return lockMessage("builtOn", name);
  // Once the later card is deleted, it can be undone only if it has a ledger line.
  if (!state) return lockMessage(later.by === undefined ? "builtOnForGood" : "builtOn", name);
  return state.isShownTo(game.user) && mayReadName(state.declaration.actor.name)
    ? phrase("SR6.Lock.builtOnBy", { name, card: state.declaration.label })
    : lockMessage("builtOn", name);
}

/** Another card's latest receipt on a document that this card created. Spent actions change nothing lasting, so do not count. */
export function laterUseOf(made: TrackedDocument, card: CardRef): Receipt | undefined {
  const parts = made.documentName === "Actor" ? [made, ...made.items] : [made];
  const receipts = parts.flatMap(receiptsOn);
  return receipts.findLast((one) => one.card !== card.id && !isTypedReceipt(one) && one.tally !== "rounds");
}
