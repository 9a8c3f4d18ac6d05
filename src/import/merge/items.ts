// Merges the items of one actor: which come and go, and what each is fitted to.

import { mapValues } from "es-toolkit";
import { get } from "es-toolkit/compat";
import type { DocumentSource } from "../../rules/util/document-source";
import { REMAINDER_ID } from "../build/remainder";
import { decideChange, type ItemChange, type ItemFate } from "./changes";
import type { MergeContext } from "./context";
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
  type FlatItemWithSource,
} from "./flat-items";
import { convertFormerTypes } from "./former-types";
import { isImproved, mergeItemFields } from "./item-fields";
import type { RecordedItem } from "./last-import";
import { pairItems, type PairedItem, type Pairing } from "./pairing";
import { multiplyPrice, type MergePrice } from "./prices";
import { quantitiesOf } from "./quantities";
import { setSourceValue } from "./values";

export interface MergedItems {
  items: DocumentSource[];
  record: RecordedItem[];
  changes: ItemChange[];
}

/** A paired item, and what the merge does with it. */
interface ItemOutcome extends PairedItem {
  /** The table's version of the item, or else the file's. */
  own: FlatItemWithSource;
  /** `id` is the item's id at the table, and `key` the id of the changes to it. */
  id: string;
  key: string;
  quantity: number;
  isThere: boolean;
  host?: ItemOutcome;
  offer?: Pick<ItemChange, "fate" | "isTicked">;
}

type ItemOutcomeLookup = (flatItem: FlatItem | undefined) => ItemOutcome | undefined;

function pathOf({ host, id }: FlatItem): string {
  return host ? `${pathOf(host)}/${id}` : id;
}

function outcomesOf({ pairs }: Pairing, { scope, isCaughtUp }: MergeContext): Map<PairedItem, ItemOutcome> {
  const taken = new Set(pairs.flatMap(({ last, table }) => [last?.id ?? [], table?.id ?? []].flat()));
  const quantities = quantitiesOf(pairs, isCaughtUp);
  const outcomes = new Map<PairedItem, ItemOutcome>();
  for (const pair of pairs) {
    const { file, last, table } = pair;
    const own = table ?? file;
    if (!own) continue;
    const id = table?.id ?? last?.id ?? freeId(own.id, taken);
    const key = `${scope}:${table ? "table" : "file"}:${pathOf(own)}`;
    outcomes.set(pair, { ...pair, own, id, key, quantity: quantities.get(pair) ?? 0, isThere: true });
  }
  return outcomes;
}

/**
 * Undefined for an item that simply stays. With no record, only the item's `imported` flag shows that an earlier file
 * brought it.
 */
function fateOf(
  { file, last, table, quantity }: ItemOutcome,
  hasRecord: boolean,
  context: MergeContext,
): ItemFate | undefined {
  if (!table) return quantity > 0 || (!last && quantityOf(file) === 0) ? "added" : "absent";
  if (file) return undefined;
  if (last) return quantity > 0 || isImproved(last, table, context) ? "kept" : "removed";
  if (hasRecord || get(table.source, "flags.shadowrun6e.imported") !== true) return undefined;
  return context.isStranger || table.id === REMAINDER_ID ? "removed" : "kept";
}

/** The parent item with which this add-on is added or removed. Such an add-on needs no line of its own in the preview. */
function carrierOf({ file, last, table }: ItemOutcome, of: ItemOutcomeLookup): ItemOutcome | undefined {
  const host = of((table ?? file)?.host);
  if (!table) return host?.table ? undefined : host;
  if (file || !host || host.file) return undefined;
  return table.builtIn || (last && of(last.host) === host) ? host : undefined;
}

function decidePresence(outcome: ItemOutcome, of: ItemOutcomeLookup, hasRecord: boolean, context: MergeContext): void {
  const carrier = carrierOf(outcome, of);
  const fate = carrier ? undefined : fateOf(outcome, hasRecord, context);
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

/**
 * An add-on moves to the parent that the file gives it, unless the table has moved it too. If its parent is removed, it
 * becomes a loose item.
 */
function decideParent(outcome: ItemOutcome, of: ItemOutcomeLookup, pairOf: Pairing["pairOf"]): void {
  const { file, last, table } = outcome;
  const wanted = of(file?.host);
  const isMoved = file && last && table && pairOf(table.host) === pairOf(last.host);
  if (isMoved && (wanted?.isThere ?? true) && !isInside(wanted, outcome)) outcome.host = wanted;
  if (!outcome.host?.isThere) outcome.host = undefined;
}

/**
 * Updates the ids by which a lifestyle, a weapon focus or a power refers to another item, as that item may have another id
 * at the table.
 */
function relink(files: readonly FlatItemWithSource[], of: ItemOutcomeLookup): void {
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

/**
 * The value of a stack. The file's price is used for the same rating and grade, so that a difference in price does not look
 * like a purchase.
 */
function worthOf(flatItem: FlatItem | undefined, file: FlatItem | undefined): MergePrice {
  const isAlike =
    file && flatItem && ["rating", "grade"].every((path) => textOn(flatItem, path) === textOn(file, path));
  return multiplyPrice(
    flatItem && { ...flatItem.price, nuyen: (isAlike ? file : flatItem).price.nuyen },
    quantityOf(flatItem),
  );
}

/** Returns the item's merged data, without its add-ons, and the change to show to the user. */
function buildMergedItem(
  outcome: ItemOutcome,
  of: ItemOutcomeLookup,
  context: MergeContext,
): { merged?: DocumentSource; change?: ItemChange } {
  const { file, last, table, own, key, host, offer, isThere, quantity } = outcome;
  const merged = structuredClone(own.source);
  const made = { merged, quantity, isFitted: host !== undefined };
  const figures = file && table ? mergeItemFields(key, { file, last, table }, made, context) : [];
  const note = (path: string, from: unknown, value: unknown): void =>
    void figures.push(decideChange(`${key}:${path}`, path, from, { value }, context.picks));

  // If one side lacks the item, only the quantity that the other side has added since the last import is left.
  const isPart = isThere && !(file && table) && !own.host && quantity > 0 && quantity !== quantityOf(own);
  if (isPart) setSourceValue(merged, "quantity", quantity);
  if (isPart && table) note("quantity", quantityOf(table), quantity);
  if (isThere && table && host !== of(table.host)) {
    note("host", of(table.host)?.own.source.name ?? "", host?.own.source.name ?? "");
    setSourceValue(merged, "equipped", host !== undefined);
  }
  const change: ItemChange = {
    ...{ id: key, name: own.source.name, host: of(own.host)?.own.source.name, fate: "changed", figures, ...offer },
    quantity: isPart && !table ? quantity : quantityOf(own),
  };
  return { merged: isThere ? merged : undefined, change: offer || figures.length > 0 ? change : undefined };
}

/** Puts each add-on into its parent item, and returns the top-level items. */
function assemble(made: ReadonlyMap<ItemOutcome, DocumentSource>, of: ItemOutcomeLookup): DocumentSource[] {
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
    if (parentItem)
      parentItem.system.addOns = Object.assign(parentItem.system.addOns ?? {}, {
        [outcome.id]: { mount, builtIn, item },
      });
    else items.push(item);
  }
  return items;
}

/** `record` is undefined where it is not known what the file said before. */
export function mergeItems(
  stored: readonly DocumentSource[],
  listed: readonly DocumentSource[],
  record: readonly RecordedItem[] | undefined,
  context: MergeContext,
): MergedItems {
  const { models } = context;
  const [files, tables] = [flattenItems(listed, models), flattenItems(stored, models, true)];
  const lasts = recordedFlatItems(record);
  const { changes, kept } = convertFormerTypes({ files, lasts, tables }, context);
  const pairing = pairItems(files, lasts, tables);
  const outcomes = outcomesOf(pairing, context);
  const of: ItemOutcomeLookup = (flatItem) => {
    const pair = pairing.pairOf(flatItem);
    return pair && outcomes.get(pair);
  };
  // Each side lists a parent item before its add-ons.
  const all = [...new Set([...tables, ...files].flatMap((flatItem) => of(flatItem) ?? []))];
  for (const outcome of all) outcome.host = of(outcome.own.host);
  for (const outcome of all) decidePresence(outcome, of, record !== undefined, context);
  for (const outcome of all) decideParent(outcome, of, pairing.pairOf);
  relink(files, of);
  for (const { file, last } of all)
    if (file && last) file.corrected = stillCorrected(last.corrected, last.values, file.values);

  const made = new Map<ItemOutcome, DocumentSource>();
  for (const outcome of all) {
    const { merged, change } = buildMergedItem(outcome, of, context);
    const isAltered = merged && change && !outcome.own.builtIn;
    const { file, last, table, own } = outcome;
    const after = isAltered ? flattenItems([merged], models, true)[0] : merged && own;
    context.purchases.add(mapValues({ last, file, table, merged: after }, (flatItem) => worthOf(flatItem, file)));
    if (merged) made.set(outcome, merged);
    if (change) changes.push(change);
  }
  const items = [...assemble(made, of), ...kept.items];
  return {
    items,
    changes,
    record: toRecordedItems([...files, ...kept.lasts], (flatItem) => of(flatItem)?.id ?? flatItem.id),
  };
}
