import { readTally, talliesOn, type Holder } from "../data/tallies";
import { isClosed, type Card } from "../rules/exchange/tally";
import { phrase, type Text } from "../rules/text";
import { whyDeparted, whyStranded } from "./departures";
import { whyBuiltOn, whyOutdated } from "./improvements";
import { sharesOf } from "./shares";
import type { Transcript } from "./transcript";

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
export function closure(transcript: Transcript): Text | undefined {
  const holders = transcript.report.undone ? [] : [...new Set(sharesOf(transcript).map(({ holder }) => holder))];
  return (
    whyClosed(transcript.card, holders, (holder) => transcript.nameOf(holder)) ??
    whyStranded(transcript) ??
    whyOutdated(transcript)
  );
}
