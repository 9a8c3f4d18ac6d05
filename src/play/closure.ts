import { readTally, talliesOn, type Holder } from "../data/tallies";
import { isClosed, type Card } from "../rules/exchange/tally";
import { phrase, type Text } from "../rules/text";
import { whyDeparted, whyStranded } from "./departures";
import { whyBuiltOn, whyOutdated } from "./improvements";
import { sharesOf } from "./shares";
import type { Thread } from "./thread";

export function whyClosed(card: Card, holders: Holder[], nameOf: (holder: Holder) => Text): Text | undefined {
  for (const holder of holders) {
    if (talliesOn(holder).some((name) => isClosed(readTally(holder, name), card)))
      return phrase("SR6.Card.closed", { name: nameOf(holder) });
    const departed = whyDeparted(holder, card, nameOf(holder)) ?? whyBuiltOn(holder, card, nameOf(holder));
    if (departed) return departed;
  }
  return undefined;
}

/** Why a card takes no more steps, not even undo: a receipt may have been dropped, or what it brought has left. */
export function closure(thread: Thread): Text | undefined {
  const holders = thread.report.undone ? [] : [...new Set(sharesOf(thread).map(({ holder }) => holder))];
  return (
    whyClosed(thread.card, holders, (holder) => thread.nameOf(holder)) ?? whyStranded(thread) ?? whyOutdated(thread)
  );
}
