// How many of each thing there are after a merge.

import { clamp, groupBy, sumBy } from "es-toolkit";
import { mergedQuantity } from "./conflicts";
import { quantityOf } from "./flat-items";
import { stackKeyOf, type PairedItem } from "./pairing";

function ownQuantity({ file, last, table }: PairedItem, isCaughtUp: boolean): number {
  const [listed, before, held] = [quantityOf(file), quantityOf(last), quantityOf(table)];
  if (!file) return Math.max(0, held - before);
  if (!table) return Math.max(0, listed - before);
  // An add-on always has a quantity of one.
  if (table.host) return held;
  return mergedQuantity(file.type, { last: last && before, file: listed, table: held }, isCaughtUp);
}

/** One side may have put a purchase on a stack and the other beside it, so the stacks of a kind are also merged as one. */
export function quantitiesOf(pairs: readonly PairedItem[], isCaughtUp: boolean): Map<PairedItem, number> {
  const quantities = new Map(pairs.map((pair) => [pair, ownQuantity(pair, isCaughtUp)]));
  const stacked = pairs.flatMap((pair) => {
    const item = pair.file ?? pair.table ?? pair.last;
    const isCounted = item && !item.builtIn && !(pair.file ?? pair.last)?.host;
    return isCounted ? [{ pair, type: item.type, stack: stackKeyOf(item) }] : [];
  });
  for (const stacks of Object.values(groupBy(stacked, ({ stack }) => stack))) {
    const alike = stacks.map(({ pair }) => pair);
    const total = (side: keyof PairedItem): number => sumBy(alike, (pair) => quantityOf(pair[side]));
    const sides = { last: total("last"), file: total("file"), table: total("table") };
    const wanted = mergedQuantity(stacks[0]?.type ?? "", sides, isCaughtUp);
    let excess = sumBy(alike, (pair) => quantities.get(pair) ?? 0) - wanted;
    for (const pair of alike.toReversed()) {
      const quantity = quantities.get(pair) ?? 0;
      // Only the merge's own change is taken back: a gain if the total is too high, and a loss if it is too low.
      const change = pair.file ? quantity - quantityOf(pair.table) : 0;
      const cut = clamp(excess, Math.min(0, change), Math.max(0, change));
      quantities.set(pair, quantity - cut);
      excess -= cut;
    }
  }
  return quantities;
}
