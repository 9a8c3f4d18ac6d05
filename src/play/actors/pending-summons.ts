import { outboxChanges } from "../../data/outbox";
import { readTally } from "../../data/tallies";
import { diffReceipt, isReceiptExpired, tallyOf } from "../../rules/changes/tally";

/** The Force of each spirit, or the Level of each sprite, that an actor has summoned and that a GM has yet to create. */
export function pendingSummonRatings(actor: SR6Actor, rating: "force" | "level" = "force"): number[] {
  const latest = new Map(outboxChanges().map(({ changes }) => [changes.card.id, changes]));
  return [...latest.values()].flatMap(({ card, consequences }) =>
    consequences.flatMap((one) => {
      if (one.uuid !== actor.uuid || one.change.type !== "summon" || !(rating in one.change.data)) return [];
      const filed = readTally(actor, tallyOf(one));
      const isUnapplied = !isReceiptExpired(filed, card) && diffReceipt(filed, card, [one]).toApply.length > 0;
      return isUnapplied ? [Number(one.change.data[rating])] : [];
    }),
  );
}
