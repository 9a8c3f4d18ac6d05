// Works out which items of the file, of the last import and of the table are one and the same.

import { groupBy, isEqual, memoize } from "es-toolkit";
import { foldCaseAndAccents } from "../../rules/core/text";
import { importedItemType } from "../item-types";
import { itemIdPathsOf, quantityOf, textOn, type FlatItem, type FullItem } from "./flat-items";

export interface ItemLists {
  files: FullItem[];
  lasts: FlatItem[];
  tables: FullItem[];
}

/** One item, in the version of each side that has it. */
export interface PairedItem {
  file?: FullItem;
  last?: FlatItem;
  table?: FullItem;
}

export interface Pairing {
  /** The file's items in the file's order, and then the rest. */
  pairs: PairedItem[];
  pairOf: (item: FlatItem | undefined) => PairedItem | undefined;
}

/** Items with the same key are paired. An item with no key is paired with none. */
type PairingKey = (item: FlatItem) => string | undefined;
type Likeness = (item: FlatItem) => string;

function choiceOf(item: FlatItem): string {
  return itemIdPathsOf(item).includes("choice") ? "" : foldCaseAndAccents(textOn(item, "choice"));
}

const named: Likeness = (item) => [item.type, foldCaseAndAccents(textOn(item, "name")), choiceOf(item)].join("|");
const model: Likeness = (item) =>
  textOn(item, "key") ? [item.type, "", textOn(item, "key"), choiceOf(item)].join("|") : named(item);
const kind: Likeness = (item) => (importedItemType(item.type).key ? named(item) : model(item));
const rated = (likeness: Likeness) => (item: FlatItem) => `${likeness(item)}|${textOn(item, "rating")}`;
const improved = (likeness: Likeness) => (item: FlatItem) =>
  importedItemType(item.type).isImprovable ? likeness(item) : undefined;
const exact = rated((item) => `${named(item)}|${textOn(item, "key")}`);

/** Items with the same stack key would go on one stack. */
export const stackKeyOf = rated(kind);

function groupsOf<One extends FlatItem>(items: Iterable<One>, likeness: PairingKey): Map<string, One[]> {
  const groups = groupBy([...items], (item) => likeness(item) ?? "");
  return new Map(Object.entries(groups).filter(([key]) => key));
}

function depthOf({ host }: FlatItem): number {
  return host ? depthOf(host) + 1 : 0;
}

/** A key that is equal for items with the same values and the same add-ons. */
function identicalAmong(items: readonly FlatItem[]): PairingKey {
  const parts = new Map<FlatItem, string[]>(items.map((item) => [item, []]));
  for (const item of items) if (item.host) parts.get(item.host)?.push(exact(item));
  return (item) => {
    const figures = [...item.values].filter(([path]) => !itemIdPathsOf(item).includes(path));
    return JSON.stringify([item.type, figures.map((one) => JSON.stringify(one)).sort(), parts.get(item)?.sort()]);
  };
}

export function pairItems({ files, lasts, tables }: ItemLists): Pairing {
  const pairs = new Map<FlatItem, PairedItem>([
    ...files.map((file): [FlatItem, PairedItem] => [file, { file }]),
    ...lasts.map((last): [FlatItem, PairedItem] => [last, { last }]),
    ...tables.map((table): [FlatItem, PairedItem] => [table, { table }]),
  ]);
  const numbers = new Map([...pairs.values()].map((pair, index) => [pair, index]));
  const pairOf = (item: FlatItem | undefined): PairedItem | undefined => item && pairs.get(item);
  const has = (item: FlatItem | undefined, side: keyof PairedItem): boolean => pairOf(item)?.[side] !== undefined;
  const identical = memoize(identicalAmong([...files, ...lasts, ...tables]));

  function join(one: FlatItem, other: FlatItem): void {
    const pair = Object.assign(pairOf(other) ?? {}, pairOf(one));
    for (const item of [pair.file, pair.last, pair.table]) if (item) pairs.set(item, pair);
  }

  /** Scores an item: 3 if the table has it as it was, 2 if it has been changed, 1 if it has been moved, and 0 if it is gone. */
  function stayOf(item: FlatItem): number {
    const { table } = pairOf(item) ?? {};
    if (!table) return 0;
    return pairOf(table.host) === pairOf(item.host) ? 2 + Number(identical(table) === identical(item)) : 1;
  }

  /** Pairs items by key. With too many candidates, the file is taken to have dropped or altered the same ones as the table. */
  function match(seekers: readonly FlatItem[], candidates: readonly FlatItem[], likeness: PairingKey): void {
    const offered = groupsOf(seekers.length > 0 ? candidates : [], likeness);
    for (const [key, alike] of groupsOf(offered.size > 0 ? seekers : [], likeness)) {
      const found = offered.get(key) ?? [];
      if (found.length > alike.length) found.sort((a, b) => stayOf(b) - stayOf(a));
      alike.forEach((item, index) => found[index] && join(item, found[index]));
    }
  }

  const inPlace = (likeness: PairingKey) => (item: FlatItem) => {
    const [key, host] = [likeness(item), pairOf(item.host)];
    return key === undefined ? undefined : `${host ? (numbers.get(host) ?? "") : ""}|${key}`;
  };
  const deepest = files.concat(tables).reduce((most, item) => Math.max(most, depthOf(item)), 0);
  /** Runs a step for each depth of nesting, so that parent items are paired before their add-ons. */
  function downward(step: (at: (items: readonly FlatItem[]) => FlatItem[]) => void): void {
    for (let depth = 0; depth <= deepest; depth++) step((items) => items.filter((one) => depthOf(one) === depth));
  }

  const missing = (): FlatItem[] => lasts.filter((item) => !has(item, "table"));
  const unlisted = (): FlatItem[] => lasts.filter((item) => !has(item, "file"));
  const gained = (): FlatItem[] => tables.filter((item) => !has(item, "last") && !has(item, "file"));
  const unpaired = (): FlatItem[] => files.filter((item) => !has(item, "last") && !has(item, "table"));
  const movable = (items: FlatItem[]): FlatItem[] => items.filter(({ builtIn }) => !builtIn);
  const loose = (items: FlatItem[]): FlatItem[] => items.filter((item) => !item.host);

  // The table's items keep their ids, even when installed or taken out. Two parent items may have add-ons with the same id.
  const byId: PairingKey = ({ type, id }) => `${type}|${id}`;
  const findInPlace = (): void => downward((at) => match(at(missing()), gained(), inPlace(byId)));
  findInPlace();
  match(movable(missing()), loose(gained()), byId);
  const takenOut = movable(missing()).filter(({ host }) => !host || has(host, "table"));
  match(takenOut, movable(gained()), byId);
  findInPlace();

  // Where the file has changed several of a kind to just what the table has, it does not matter which was which.
  const [held, had] = [groupsOf(loose(tables), exact), groupsOf(loose(lasts), exact)];
  const isLike = (some: FlatItem[], others: FlatItem[] = []): boolean =>
    isEqual(some.map(identical).sort(), others.map(identical).sort());
  for (const [key, alike] of groupsOf(loose(files), exact))
    if (alike.length > 1 && isLike(alike, held.get(key)) && !isLike(alike, had.get(key)))
      match(alike, held.get(key) ?? [], identical);

  const [listed, recorded] = [groupsOf(files, exact), groupsOf(lasts, exact)];
  /** If the file has fewer items of a kind than it had, it is taken to have dropped the ones that the table has lost. */
  const isLikelyListed = (item: FlatItem): boolean =>
    has(item, "table") || (listed.get(exact(item))?.length ?? 0) >= (recorded.get(exact(item))?.length ?? 0);
  // The most reliable key goes first, so that a new implant pairs with the one bought at the table, not the one it replaces.
  const passes: [() => FlatItem[], PairingKey][] = [
    [() => unlisted().filter(isLikelyListed), identical],
    [unlisted, exact],
    [gained, exact],
    [gained, stackKeyOf],
    [gained, rated(named)],
    [unlisted, ({ type, listedAs }) => `${type}|${listedAs}`],
    [unlisted, kind],
    [unlisted, named],
    [gained, rated(model)],
    [gained, improved(kind)],
    [gained, improved(named)],
    // With no record, an item that the table has renamed can be recognised only by the id that the importer gave it.
    [gained, byId],
  ];
  const pairInPlace = (): void =>
    downward((at) => passes.forEach(([candidates, key]) => match(at(unpaired()), candidates(), inPlace(key))));
  pairInPlace();
  // Pairs, in order: add-ons that both sides have moved, those that the file has moved, and those that one side has
  // installed while the other only carries them.
  const stillHeld = (): FlatItem[] => movable(unlisted().flatMap((item) => pairOf(item)?.table ?? []));
  match(unpaired(), stillHeld(), inPlace(stackKeyOf));
  match(movable(unpaired()), stillHeld(), stackKeyOf);
  match(movable(unpaired()), loose(gained()), stackKeyOf);
  const singles = loose(unpaired()).filter((item) => quantityOf(item) === 1);
  // A file lists an implant's own weapon among the others.
  const fitted = gained().filter(({ builtIn, type }) => !builtIn || type === "weapon");
  match(singles, fitted, stackKeyOf);
  pairInPlace();

  // An item that was lent and handed back has a new id.
  const gone = (): FlatItem[] => files.filter((item) => !has(item, "table"));
  downward((at) => match(at(gone()), gained(), inPlace(exact)));
  return { pairs: [...new Set(pairs.values())], pairOf };
}
