// Works out which items of the file, of the last import and of the table are one and the same.

import { isEqual, memoize } from "es-toolkit";
import { fold } from "../../rules/core/text";
import { linksOf, quantityOf, textOn, type Piece, type Whole } from "./flat-items";

/** One thing, as each side that has it has it. */
export interface Thing {
  file?: Whole;
  last?: Piece;
  table?: Whole;
}

export interface Pairing {
  /** The file's, in its order, and then the rest. */
  things: Thing[];
  thingOf: (piece: Piece | undefined) => Thing | undefined;
}

/** Pieces with the same likeness are the same. One with none is like no other. */
type Likeness = (piece: Piece) => string | undefined;

/** Each is a copy of one compendium entry, and is told from the others by its name. */
const PAPERS = ["sin", "license"];

/** A higher rating of these is the same thing improved. Of any other it is a second thing. */
const IMPROVABLE = ["augmentation", "quality", "adeptPower", "critterPower", "focus"];

function choiceOf(piece: Piece): string {
  return linksOf(piece).includes("choice") ? "" : fold(textOn(piece, "choice"));
}

const named = (piece: Piece): string => [piece.type, fold(textOn(piece, "name")), choiceOf(piece)].join("|");
const model = (piece: Piece): string =>
  textOn(piece, "key") ? [piece.type, "", textOn(piece, "key"), choiceOf(piece)].join("|") : named(piece);
const kind = (piece: Piece): string => (PAPERS.includes(piece.type) ? named(piece) : model(piece));
const rated = (likeness: (piece: Piece) => string) => (piece: Piece) => `${likeness(piece)}|${textOn(piece, "rating")}`;
const improved = (likeness: (piece: Piece) => string) => (piece: Piece) =>
  IMPROVABLE.includes(piece.type) ? likeness(piece) : undefined;
const exact = rated((piece) => `${named(piece)}|${textOn(piece, "key")}`);

/** Those that are alike in this would go on one stack. */
export const stackOf = rated(kind);

function groupsOf<One extends Piece>(pieces: Iterable<One>, likeness: Likeness): Map<string, One[]> {
  const groups = new Map<string, One[]>();
  for (const piece of pieces) {
    const key = likeness(piece);
    if (key === undefined) continue;
    const group = groups.get(key);
    if (group) group.push(piece);
    else groups.set(key, [piece]);
  }
  return groups;
}

function depthOf({ host }: Piece): number {
  return host ? depthOf(host) + 1 : 0;
}

/** Alike in every figure, and in what is fitted to them. */
function identicalAmong(pieces: readonly Piece[]): Likeness {
  const parts = new Map<Piece, string[]>(pieces.map((piece) => [piece, []]));
  for (const piece of pieces) if (piece.host) parts.get(piece.host)?.push(exact(piece));
  return (piece) => {
    const figures = [...piece.values].filter(([path]) => !linksOf(piece).includes(path));
    return JSON.stringify([piece.type, figures.map((one) => JSON.stringify(one)).sort(), parts.get(piece)?.sort()]);
  };
}

export function pair(files: readonly Whole[], lasts: readonly Piece[], tables: readonly Whole[]): Pairing {
  const things = new Map<Piece, Thing>([
    ...files.map((file): [Piece, Thing] => [file, { file }]),
    ...lasts.map((last): [Piece, Thing] => [last, { last }]),
    ...tables.map((table): [Piece, Thing] => [table, { table }]),
  ]);
  const numbers = new Map([...things.values()].map((thing, index) => [thing, index]));
  const thingOf = (piece: Piece | undefined): Thing | undefined => piece && things.get(piece);
  const has = (piece: Piece | undefined, side: keyof Thing): boolean => thingOf(piece)?.[side] !== undefined;
  const identical = memoize(identicalAmong([...files, ...lasts, ...tables]));

  function join(one: Piece, other: Piece): void {
    const thing = Object.assign(thingOf(other) ?? {}, thingOf(one));
    for (const piece of [thing.file, thing.last, thing.table]) if (piece) things.set(piece, thing);
  }

  /** 3 if the table has it as it was, 2 if it has been changed, 1 if it has been moved, and 0 if it is gone. */
  function stayOf(piece: Piece): number {
    const { table } = thingOf(piece) ?? {};
    if (!table) return 0;
    return thingOf(table.host) === thingOf(piece.host) ? 2 + Number(identical(table) === identical(piece)) : 1;
  }

  /** Of too many that are alike, the file has dropped or altered the same ones as the table. */
  function match(seekers: readonly Piece[], candidates: readonly Piece[], likeness: Likeness): void {
    const offered = groupsOf(seekers.length > 0 ? candidates : [], likeness);
    for (const [key, alike] of groupsOf(offered.size > 0 ? seekers : [], likeness)) {
      const found = offered.get(key) ?? [];
      if (found.length > alike.length) found.sort((a, b) => stayOf(b) - stayOf(a));
      alike.forEach((piece, index) => found[index] && join(piece, found[index]));
    }
  }

  const inPlace =
    (likeness: Likeness): Likeness =>
    (piece) => {
      const [key, host] = [likeness(piece), thingOf(piece.host)];
      return key === undefined ? undefined : `${host ? (numbers.get(host) ?? "") : ""}|${key}`;
    };
  const deepest = files.concat(tables).reduce((most, piece) => Math.max(most, depthOf(piece)), 0);
  /** Hosts are paired before their add-ons. */
  function downward(step: (at: (pieces: readonly Piece[]) => Piece[]) => void): void {
    for (let depth = 0; depth <= deepest; depth++) step((pieces) => pieces.filter((one) => depthOf(one) === depth));
  }

  const missing = (): Piece[] => lasts.filter((piece) => !has(piece, "table"));
  const unlisted = (): Piece[] => lasts.filter((piece) => !has(piece, "file"));
  const gained = (): Piece[] => tables.filter((piece) => !has(piece, "last") && !has(piece, "file"));
  const unpaired = (): Piece[] => files.filter((piece) => !has(piece, "last") && !has(piece, "table"));
  const movable = (pieces: Piece[]): Piece[] => pieces.filter(({ builtIn }) => !builtIn);
  const loose = (pieces: Piece[]): Piece[] => pieces.filter((piece) => !piece.host);

  // The table's items keep their ids, also as they are fitted or taken out. Two hosts may have add-ons with the same id.
  const byId: Likeness = ({ type, id }) => `${type}|${id}`;
  const findInPlace = (): void => downward((at) => match(at(missing()), gained(), inPlace(byId)));
  findInPlace();
  match(movable(missing()), loose(gained()), byId);
  const takenOut = movable(missing()).filter(({ host }) => !host || has(host, "table"));
  match(takenOut, movable(gained()), byId);
  findInPlace();

  // Where the file has changed several of a kind to just what the table has, it does not matter which was which.
  const [held, had] = [groupsOf(loose([...tables]), exact), groupsOf(loose([...lasts]), exact)];
  const isLike = (some: Piece[], others: Piece[] = []): boolean =>
    isEqual(some.map(identical).sort(), others.map(identical).sort());
  for (const [key, alike] of groupsOf(loose([...files]), exact))
    if (alike.length > 1 && isLike(alike, held.get(key)) && !isLike(alike, had.get(key)))
      match(alike, held.get(key) ?? [], identical);

  const [listed, recorded] = [groupsOf(files, exact), groupsOf(lasts, exact)];
  /** Where the file has fewer of a kind than it had, those that it has dropped are the ones that are gone. */
  const isLikelyListed = (piece: Piece): boolean =>
    has(piece, "table") || (listed.get(exact(piece))?.length ?? 0) >= (recorded.get(exact(piece))?.length ?? 0);
  // The surest likeness goes first. The file's new implant is then the one that was bought, not the one that it replaces.
  const passes: [() => Piece[], Likeness][] = [
    [() => unlisted().filter(isLikelyListed), identical],
    [unlisted, exact],
    [gained, exact],
    [gained, stackOf],
    [gained, rated(named)],
    [unlisted, ({ type, listedAs }) => `${type}|${listedAs}`],
    [unlisted, kind],
    [unlisted, named],
    [gained, rated(model)],
    [gained, improved(kind)],
    [gained, improved(named)],
    // With no record, one that the table has renamed is known only by the id that the importer gave it.
    [gained, byId],
  ];
  const pairInPlace = (): void =>
    downward((at) =>
      passes.forEach(([candidates, likeness]) => match(at(unpaired()), candidates(), inPlace(likeness))),
    );
  pairInPlace();
  // What both have moved; what the file has moved; and what one side has fitted, while the other only carries it.
  const stillHeld = (): Piece[] => movable(unlisted().flatMap((piece) => thingOf(piece)?.table ?? []));
  match(unpaired(), stillHeld(), inPlace(stackOf));
  match(movable(unpaired()), stillHeld(), stackOf);
  match(movable(unpaired()), loose(gained()), stackOf);
  const singles = loose(unpaired()).filter((piece) => quantityOf(piece) === 1);
  // A file lists an implant's own weapon among the others.
  const fitted = gained().filter(({ builtIn, type }) => !builtIn || type === "weapon");
  match(singles, fitted, stackOf);
  pairInPlace();

  // What was lent and handed back has a new id.
  const gone = (): Piece[] => files.filter((piece) => !has(piece, "table"));
  downward((at) => match(at(gone()), gained(), inPlace(exact)));
  return { things: [...new Set(things.values())], thingOf };
}
