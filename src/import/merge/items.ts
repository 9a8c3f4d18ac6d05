// Merges the items of one actor: which come and go, how many there are, and what each is fitted to.

import { clamp, groupBy, mapValues, sumBy } from "es-toolkit";
import { get } from "es-toolkit/compat";
import type { DocumentSource } from "../../rules/util/document-source";
import { REMAINDER_ID } from "../build/remainder";
import type { ItemChange, ItemFate, MergeContext } from "./changes";
import { mergedQuantity } from "./conflicts";
import { stillCorrected } from "./corrected-values";
import {
  flattenItems,
  freeId,
  itemIdPathsOf,
  quantityOf,
  recordedFlatItems,
  textOn,
  toRecordedItems,
  type FlatItem,
  type FullItem,
  type Sources,
} from "./flat-items";
import { convertFormerTypes } from "./former-types";
import { isImproved, mergeItemFields } from "./item-fields";
import type { RecordedItem } from "./last-import";
import { pairItems, stackKeyOf, type PairedItem, type Pairing } from "./pairing";
import { ZERO_PRICE, type MergePrice } from "./prices";
import { setSourceValue } from "./values";

interface MergedItems {
  items: DocumentSource[];
  record: RecordedItem[];
  changes: ItemChange[];
}

/** A paired item, and what the merge does with it. */
interface ItemOutcome extends PairedItem {
  /** The table's version of the item, or else the file's. */
  own: FullItem;
  /** `id` is the item's id at the table, and `key` the id of the changes to it. */
  id: string;
  key: string;
  quantity: number;
  isThere: boolean;
  host?: ItemOutcome;
  offer?: Pick<ItemChange, "fate" | "isTicked">;
}

type OutcomeOf = (flatItem: FlatItem | undefined) => ItemOutcome | undefined;
type ItemMerge = MergeContext & { of: OutcomeOf; hasRecord: boolean };

function ownQuantity({ file, last, table }: PairedItem, isCaughtUp: boolean): number {
  const [listed, before, held] = [quantityOf(file), quantityOf(last), quantityOf(table)];
  if (!file) return Math.max(0, held - before);
  if (!table) return Math.max(0, listed - before);
  // An add-on always has a quantity of one.
  if (table.host) return held;
  return mergedQuantity(file.type, { last: last && before, file: listed, table: held }, isCaughtUp);
}

/** One side may have put a purchase on a stack and the other beside it, so the stacks of a kind are also merged as one. */
function quantitiesOf(pairs: readonly PairedItem[], isCaughtUp: boolean): Map<PairedItem, number> {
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

function pathOf({ host, id }: FlatItem): string {
  return host ? `${pathOf(host)}/${id}` : id;
}

function outcomesOf({ pairs }: Pairing, { scope, isCaughtUp }: MergeContext): Map<PairedItem, ItemOutcome> {
  const taken = new Set(pairs.flatMap(({ last, table }) => [last?.id ?? [], table?.id ?? []].flat()));
  const outcomes = new Map<PairedItem, ItemOutcome>();
  for (const [pair, quantity] of quantitiesOf(pairs, isCaughtUp)) {
    const { file, last, table } = pair;
    const own = table ?? file;
    if (!own) continue;
    const id = table?.id ?? last?.id ?? freeId(own.id, taken);
    const key = `${scope}:${table ? "table" : "file"}:${pathOf(own)}`;
    outcomes.set(pair, { ...pair, own, id, key, quantity, isThere: true });
  }
  return outcomes;
}

/** Undefined for an item that simply stays. With no record, only its `imported` flag shows that a file brought it. */
function fateOf({ file, last, table, quantity }: ItemOutcome, context: ItemMerge): ItemFate | undefined {
  if (!table) return quantity > 0 || (!last && quantityOf(file) === 0) ? "added" : "absent";
  if (file) return undefined;
  if (last) return quantity > 0 || isImproved(last, table, context) ? "kept" : "removed";
  if (context.hasRecord || get(table.source, "flags.shadowrun6e.imported") !== true) return undefined;
  return context.isStranger || table.id === REMAINDER_ID ? "removed" : "kept";
}

/** The parent item with which this add-on is added or removed. Such an add-on needs no line of its own in the preview. */
function carrierOf({ file, last, table }: ItemOutcome, of: OutcomeOf): ItemOutcome | undefined {
  const host = of((table ?? file)?.host);
  if (!table) return host?.table ? undefined : host;
  if (file || !host || host.file) return undefined;
  return table.builtIn || (last && of(last.host) === host) ? host : undefined;
}

function decidePresence(outcome: ItemOutcome, context: ItemMerge): void {
  const carrier = carrierOf(outcome, context.of);
  const fate = carrier ? undefined : fateOf(outcome, context);
  if (carrier) outcome.isThere = carrier.isThere;
  if (!fate) return;
  const pick = context.picks.get(outcome.key);
  const isTicked = typeof pick === "boolean" ? pick : fate === "added" || fate === "removed";
  outcome.offer = { fate, isTicked };
  outcome.isThere = outcome.table ? !isTicked : isTicked;
}

function isInside(inner: ItemOutcome | undefined, outer: ItemOutcome): boolean {
  return inner !== undefined && (inner === outer || isInside(inner.host, outer));
}

/** An add-on moves to the file's parent, unless the table has moved it too. If its parent is removed, it becomes loose. */
function decideParent(outcome: ItemOutcome, of: OutcomeOf, pairOf: Pairing["pairOf"]): void {
  const { file, last, table } = outcome;
  const wanted = of(file?.host);
  const isMoved = file && last && table && pairOf(table.host) === pairOf(last.host);
  if (isMoved && (wanted?.isThere ?? true) && !isInside(wanted, outcome)) outcome.host = wanted;
  if (!outcome.host?.isThere) outcome.host = undefined;
}

/** Updates the ids by which a lifestyle, a weapon focus or a power refers to an item that has another id at the table. */
function relink(files: readonly FullItem[], of: OutcomeOf): void {
  const ids = new Map(files.flatMap((flatItem) => (flatItem.host ? [] : [[flatItem.id, of(flatItem)?.id] as const])));
  for (const flatItem of files)
    for (const path of itemIdPathsOf(flatItem)) {
      const id = ids.get(textOn(flatItem, path));
      if (!id || id === textOn(flatItem, path)) continue;
      flatItem.values.set(path, id);
      for (const form of ["source", "complete"] as const)
        flatItem[form] = { ...flatItem[form], system: { ...flatItem[form].system, [path]: id } };
    }
}

/** A stack's value. For the same rating and grade it uses the file's price, so that another price looks like no purchase. */
function worthOf(flatItem: FlatItem | undefined, file: FlatItem | undefined): MergePrice {
  if (!flatItem) return ZERO_PRICE;
  const isAlike = file && ["rating", "grade"].every((path) => textOn(flatItem, path) === textOn(file, path));
  const count = quantityOf(flatItem);
  return { nuyen: (isAlike ? file : flatItem).price.nuyen * count, karma: flatItem.price.karma * count };
}

/** Returns the item's merged data, without its add-ons, and the change to show to the user. */
function buildMergedItem(outcome: ItemOutcome, context: ItemMerge): { merged?: DocumentSource; change?: ItemChange } {
  const { of, decide } = context;
  const { file, last, table, own, key, host, offer, isThere, quantity } = outcome;
  const merged = structuredClone(own.source);
  const shared = file && table && { key, file, last, table, quantity, isFitted: host !== undefined };
  const figures = shared ? mergeItemFields(merged, shared, context) : [];

  // If one side lacks the item, only the quantity that the other side has added since the last import is left.
  const isPart = isThere && !(file && table) && !own.host && quantity > 0 && quantity !== quantityOf(own);
  if (isPart) setSourceValue(merged, "quantity", quantity);
  if (isPart && table) figures.push(decide(key, "quantity", quantityOf(table), { value: quantity }));
  if (isThere && table && host !== of(table.host)) {
    figures.push(decide(key, "host", of(table.host)?.own.source.name ?? "", { value: host?.own.source.name ?? "" }));
    setSourceValue(merged, "equipped", host !== undefined);
  }
  const change: ItemChange = {
    ...{ id: key, name: own.source.name, host: of(own.host)?.own.source.name, fate: "changed", figures, ...offer },
    quantity: isPart && !table ? quantity : quantityOf(own),
  };
  return { merged: isThere ? merged : undefined, change: offer || figures.length > 0 ? change : undefined };
}

/** Puts each add-on into its parent item, and returns the top-level items. */
function assemble(made: ReadonlyMap<ItemOutcome, DocumentSource>, of: OutcomeOf): DocumentSource[] {
  const ids = new Map<ItemOutcome | undefined, Set<string>>();
  const isMoved = ({ own, host }: ItemOutcome): boolean => host !== of(own.host);
  const items: DocumentSource[] = [];
  // Items that do not move go first, so that they keep their ids.
  for (const [outcome, item] of [...made].sort(([a], [b]) => Number(isMoved(a)) - Number(isMoved(b)))) {
    const { host, own, file } = outcome;
    const taken = ids.get(host) ?? new Set();
    outcome.id = freeId(outcome.id, taken);
    ids.set(host, taken.add(outcome.id));
    if (outcome.id !== own.id || !host) item._id = outcome.id;
    const parentItem = host && made.get(host);
    const { mount, builtIn } = isMoved(outcome) ? (file ?? own) : own;
    const addOn = { [outcome.id]: { mount, builtIn, item } };
    if (parentItem) parentItem.system.addOns = Object.assign(parentItem.system.addOns ?? {}, addOn);
    else items.push(item);
  }
  return items;
}

/** `record` is undefined where it is not known what the file said before. */
export function mergeItems(
  stored: Sources,
  listed: Sources,
  record: RecordedItem[] | undefined,
  context: MergeContext,
): MergedItems {
  const { models } = context;
  const [files, tables] = [flattenItems(listed, models), flattenItems(stored, models, true)];
  const lasts = recordedFlatItems(record);
  const { changes, kept } = convertFormerTypes({ files, lasts, tables }, context);
  const pairing = pairItems({ files, lasts, tables });
  const outcomes = outcomesOf(pairing, context);
  const of: OutcomeOf = (flatItem) => {
    const pair = pairing.pairOf(flatItem);
    return pair && outcomes.get(pair);
  };
  const merge = { ...context, of, hasRecord: record !== undefined };
  // Each side lists a parent item before its add-ons.
  const all = [...new Set([...tables, ...files].flatMap((flatItem) => of(flatItem) ?? []))];
  for (const outcome of all) outcome.host = of(outcome.own.host);
  for (const outcome of all) decidePresence(outcome, merge);
  for (const outcome of all) decideParent(outcome, of, pairing.pairOf);
  relink(files, of);
  for (const { file, last } of all)
    if (file && last) file.corrected = stillCorrected(last.corrected, last.values, file.values);

  const made = new Map<ItemOutcome, DocumentSource>();
  for (const outcome of all) {
    const { merged, change } = buildMergedItem(outcome, merge);
    const isAltered = merged && change && !outcome.own.builtIn;
    const { file, last, table, own } = outcome;
    const after = isAltered ? flattenItems([merged], models, true)[0] : merged && own;
    context.purchases.add(mapValues({ last, file, table, merged: after }, (flatItem) => worthOf(flatItem, file)));
    if (merged) made.set(outcome, merged);
    if (change) changes.push(change);
  }
  const items = [...assemble(made, of), ...kept.items];
  return { items, changes, record: toRecordedItems([...files, ...kept.lasts], (item) => of(item)?.id ?? item.id) };
}
