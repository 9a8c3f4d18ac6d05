// Works out which items of the file, of the last import and of the table are one and the same.

import { groupBy, isEqual, memoize } from "es-toolkit";
import { foldCaseAndAccents } from "../../rules/core/text";
import { importedItemType } from "../item-types";
import { itemIdPathsOf, quantityOf, textOn, type FlatItem, type FlatItemWithSource } from "./flat-items";

/** One item, in the version of each side that has it. */
export interface PairedItem {
  file?: FlatItemWithSource;
  last?: FlatItem;
  table?: FlatItemWithSource;
}

export interface Pairing {
  /** The file's items in the file's order, and then the rest. */
  things: PairedItem[];
  thingOf: (piece: FlatItem | undefined) => PairedItem | undefined;
}

/** Items with the same key are paired. An item with no key is paired with none. */
type PairingKey = (piece: FlatItem) => string | undefined;

function choiceOf(piece: FlatItem): string {
  return itemIdPathsOf(piece).includes("choice") ? "" : foldCaseAndAccents(textOn(piece, "choice"));
}

const named = (piece: FlatItem): string =>
  [piece.type, foldCaseAndAccents(textOn(piece, "name")), choiceOf(piece)].join("|");
const model = (piece: FlatItem): string =>
  textOn(piece, "key") ? [piece.type, "", textOn(piece, "key"), choiceOf(piece)].join("|") : named(piece);
const kind = (piece: FlatItem): string => (importedItemType(piece.type).key ? named(piece) : model(piece));
const rated = (likeness: (piece: FlatItem) => string) => (piece: FlatItem) =>
  `${likeness(piece)}|${textOn(piece, "rating")}`;
const improved = (likeness: (piece: FlatItem) => string) => (piece: FlatItem) =>
  importedItemType(piece.type).isImprovable ? likeness(piece) : undefined;
const exact = rated((piece) => `${named(piece)}|${textOn(piece, "key")}`);

/** Items with the same stack key would go on one stack. */
export const stackKeyOf = rated(kind);

function groupsOf<One extends FlatItem>(pieces: Iterable<One>, likeness: PairingKey): Map<string, One[]> {
  const groups = groupBy([...pieces], (piece) => likeness(piece) ?? "");
  return new Map(Object.entries(groups).filter(([key]) => key));
}

function depthOf({ host }: FlatItem): number {
  return host ? depthOf(host) + 1 : 0;
}

/** A key that is equal for items with the same values and the same add-ons. */
function identicalAmong(pieces: readonly FlatItem[]): PairingKey {
  const parts = new Map<FlatItem, string[]>(pieces.map((piece) => [piece, []]));
  for (const piece of pieces) if (piece.host) parts.get(piece.host)?.push(exact(piece));
  return (piece) => {
    const figures = [...piece.values].filter(([path]) => !itemIdPathsOf(piece).includes(path));
    return JSON.stringify([piece.type, figures.map((one) => JSON.stringify(one)).sort(), parts.get(piece)?.sort()]);
  };
}

export function pairItems(
  files: readonly FlatItemWithSource[],
  lasts: readonly FlatItem[],
  tables: readonly FlatItemWithSource[],
): Pairing {
  const things = new Map<FlatItem, PairedItem>([
    ...files.map((file): [FlatItem, PairedItem] => [file, { file }]),
    ...lasts.map((last): [FlatItem, PairedItem] => [last, { last }]),
    ...tables.map((table): [FlatItem, PairedItem] => [table, { table }]),
  ]);
  const numbers = new Map([...things.values()].map((thing, index) => [thing, index]));
  const thingOf = (piece: FlatItem | undefined): PairedItem | undefined => piece && things.get(piece);
  const has = (piece: FlatItem | undefined, side: keyof PairedItem): boolean => thingOf(piece)?.[side] !== undefined;
  const identical = memoize(identicalAmong([...files, ...lasts, ...tables]));

  function join(one: FlatItem, other: FlatItem): void {
    const thing = Object.assign(thingOf(other) ?? {}, thingOf(one));
    for (const piece of [thing.file, thing.last, thing.table]) if (piece) things.set(piece, thing);
  }

  /** Scores an item: 3 if the table has it as it was, 2 if it has been changed, 1 if it has been moved, and 0 if it is gone. */
  function stayOf(piece: FlatItem): number {
    const { table } = thingOf(piece) ?? {};
    if (!table) return 0;
    return thingOf(table.host) === thingOf(piece.host) ? 2 + Number(identical(table) === identical(piece)) : 1;
  }

  /**
   * Pairs items that have the same key. If there are too many candidates, it assumes that the file has dropped or altered
   * the same ones as the table.
   */
  function match(seekers: readonly FlatItem[], candidates: readonly FlatItem[], likeness: PairingKey): void {
    const offered = groupsOf(seekers.length > 0 ? candidates : [], likeness);
    for (const [key, alike] of groupsOf(offered.size > 0 ? seekers : [], likeness)) {
      const found = offered.get(key) ?? [];
      if (found.length > alike.length) found.sort((a, b) => stayOf(b) - stayOf(a));
      alike.forEach((piece, index) => found[index] && join(piece, found[index]));
    }
  }

  const inPlace =
    (likeness: PairingKey): PairingKey =>
    (piece) => {
      const [key, host] = [likeness(piece), thingOf(piece.host)];
      return key === undefined ? undefined : `${host ? (numbers.get(host) ?? "") : ""}|${key}`;
    };
  const deepest = files.concat(tables).reduce((most, piece) => Math.max(most, depthOf(piece)), 0);
  /** Runs a step for each depth of nesting, so that parent items are paired before their add-ons. */
  function downward(step: (at: (pieces: readonly FlatItem[]) => FlatItem[]) => void): void {
    for (let depth = 0; depth <= deepest; depth++) step((pieces) => pieces.filter((one) => depthOf(one) === depth));
  }

  const missing = (): FlatItem[] => lasts.filter((piece) => !has(piece, "table"));
  const unlisted = (): FlatItem[] => lasts.filter((piece) => !has(piece, "file"));
  const gained = (): FlatItem[] => tables.filter((piece) => !has(piece, "last") && !has(piece, "file"));
  const unpaired = (): FlatItem[] => files.filter((piece) => !has(piece, "last") && !has(piece, "table"));
  const movable = (pieces: FlatItem[]): FlatItem[] => pieces.filter(({ builtIn }) => !builtIn);
  const loose = (pieces: FlatItem[]): FlatItem[] => pieces.filter((piece) => !piece.host);

  // The table's items keep their ids, even when they are installed or taken out. Two parent items may have add-ons with the
  // same id.
  const byId: PairingKey = ({ type, id }) => `${type}|${id}`;
  const findInPlace = (): void => downward((at) => match(at(missing()), gained(), inPlace(byId)));
  findInPlace();
  match(movable(missing()), loose(gained()), byId);
  const takenOut = movable(missing()).filter(({ host }) => !host || has(host, "table"));
  match(takenOut, movable(gained()), byId);
  findInPlace();

  // Where the file has changed several of a kind to just what the table has, it does not matter which was which.
  const [held, had] = [groupsOf(loose([...tables]), exact), groupsOf(loose([...lasts]), exact)];
  const isLike = (some: FlatItem[], others: FlatItem[] = []): boolean =>
    isEqual(some.map(identical).sort(), others.map(identical).sort());
  for (const [key, alike] of groupsOf(loose([...files]), exact))
    if (alike.length > 1 && isLike(alike, held.get(key)) && !isLike(alike, had.get(key)))
      match(alike, held.get(key) ?? [], identical);

  const [listed, recorded] = [groupsOf(files, exact), groupsOf(lasts, exact)];
  /** If the file has fewer items of a kind than it had, it is taken to have dropped the ones that the table has lost. */
  const isLikelyListed = (piece: FlatItem): boolean =>
    has(piece, "table") || (listed.get(exact(piece))?.length ?? 0) >= (recorded.get(exact(piece))?.length ?? 0);
  // The most reliable key goes first. A new implant in the file then pairs with the one bought at the table, and not with
  // the one that it replaces.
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
    downward((at) =>
      passes.forEach(([candidates, likeness]) => match(at(unpaired()), candidates(), inPlace(likeness))),
    );
  pairInPlace();
  // Pairs, in order: add-ons that both sides have moved, those that the file has moved, and those that one side has
  // installed while the other only carries them.
  const stillHeld = (): FlatItem[] => movable(unlisted().flatMap((piece) => thingOf(piece)?.table ?? []));
  match(unpaired(), stillHeld(), inPlace(stackKeyOf));
  match(movable(unpaired()), stillHeld(), stackKeyOf);
  match(movable(unpaired()), loose(gained()), stackKeyOf);
  const singles = loose(unpaired()).filter((piece) => quantityOf(piece) === 1);
  // A file lists an implant's own weapon among the others.
  const fitted = gained().filter(({ builtIn, type }) => !builtIn || type === "weapon");
  match(singles, fitted, stackKeyOf);
  pairInPlace();

  // An item that was lent and handed back has a new id.
  const gone = (): FlatItem[] => files.filter((piece) => !has(piece, "table"));
  downward((at) => match(at(gone()), gained(), inPlace(exact)));
  return { things: [...new Set(things.values())], thingOf };
}
