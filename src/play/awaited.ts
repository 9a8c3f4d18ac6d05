import { ExchangeData } from "../data/messages";
import { readTally } from "../data/tallies";
import { entriesOf, isClosed } from "../rules/exchange/tally";
import { cardOf } from "./stored";
import { Thread } from "./thread";

/** The Force of each spirit, or 0 for each sprite, that an actor has called with this kind of action, and that still waits on its card for a GM. */
export function awaitedBy(actor: Actor.Implementation, kind = "summoning"): number[] {
  const filed = readTally(actor, "servants");
  const isSummoning = ({ system }: ChatMessage.Implementation): boolean =>
    system instanceof ExchangeData && foundry.utils.getProperty(system.declaration, "kind") === kind;
  return game.messages.filter(isSummoning).flatMap((message) => {
    const card = cardOf(message);
    if (entriesOf(filed, card).length > 0 || isClosed(filed, card)) return [];
    return (Thread.of(message)?.report.consequences ?? []).flatMap(({ uuid, change }) =>
      uuid === actor.uuid && change.type === "summon" ? [Number(change.data.force ?? 0)] : [],
    );
  });
}
