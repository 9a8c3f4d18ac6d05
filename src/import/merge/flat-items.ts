// Items and their add-ons as one flat list, so that an add-on is merged as any item is, wherever it has been moved.

import { isPlainObject, omit } from "es-toolkit";
import * as v from "valibot";
import type { Source } from "../match/library";
import type { Entry } from "./last-import";
import { priceOf, type Price } from "./prices";
import { briefsOf, type Models, type Values } from "./values";

/** An item, an add-on or a vehicle, as one side has it. */
export interface Piece {
  id: string;
  /** Its id in the file. */
  listedAs: string;
  host?: Piece;
  builtIn: boolean;
  type: string;
  values: Values;
  corrected?: Entry["corrected"];
  price: Price;
}

/** One of the file's or of the table's. The record keeps less. */
export interface Whole extends Piece {
  mount: string;
  /** Without the add-ons that are pieces themselves. */
  source: Source;
  /** With its defaults filled in. */
  complete: Source;
}

const AddOn = v.object({
  mount: v.fallback(v.string(), ""),
  builtIn: v.fallback(v.boolean(), false),
  item: v.custom<Source>((item) => v.is(v.object({ name: v.string(), type: v.string(), system: v.object({}) }), item)),
});

/** Each is followed by its add-ons. What Foundry has `stored` is complete already, but for those. */
export function piecesOf(items: readonly Source[], models: Models, isStored = false): Whole[] {
  const unpack = (id: string, { item, mount, builtIn }: v.InferOutput<typeof AddOn>, host?: Whole): Whole[] => {
    const { addOns } = item.system;
    const parts = Object.entries(isPlainObject(addOns) ? addOns : {}).flatMap(([key, addOn]) => {
      const { success, output } = v.safeParse(AddOn, addOn);
      return success ? [{ key, output }] : [];
    });
    const keys = parts.map(({ key }) => key);
    const source = isPlainObject(addOns) ? { ...item, system: { ...item.system, addOns: omit(addOns, keys) } } : item;
    const complete = isStored && !host ? item : models.complete(item);
    const piece: Whole = {
      ...{ id, listedAs: id, host, mount, builtIn, type: item.type, source, complete },
      ...{ values: briefsOf(complete, models), price: builtIn ? { nuyen: 0, karma: 0 } : priceOf(complete) },
    };
    return [piece, ...parts.flatMap(({ key, output }) => unpack(key, output, piece))];
  };
  return items.flatMap((item) => unpack(item._id ?? "", { item, mount: "", builtIn: false }));
}

/** A vehicle has a record of its own, so its owner's only needs to recognise it. */
export function vehiclePiece(source: Source): Whole {
  const { _id: id = "", name, type, system } = source;
  const values: Values = new Map(Object.entries({ name, key: system.key ?? "" }));
  return {
    id,
    listedAs: id,
    mount: "",
    builtIn: false,
    type,
    source,
    complete: source,
    values,
    price: priceOf(source),
  };
}

export function recordedPieces(entries: readonly Entry[] = []): Piece[] {
  const pieces: Piece[] = [];
  for (const { id, listedAs = id, host = -1, builtIn = false, type, values, corrected, price } of entries) {
    const [nuyen, karma] = price;
    pieces.push({
      id,
      listedAs,
      host: pieces[host],
      builtIn,
      type,
      values: new Map(values),
      corrected,
      price: { nuyen, karma },
    });
  }
  return pieces;
}

/** The record of a file's pieces. `idOf` gives the id that each has at the table. */
export function entriesOf(pieces: readonly Piece[], idOf = ({ id }: Piece): string => id): Entry[] {
  const places = new Map(pieces.map((piece, index) => [piece, index]));
  return pieces.map((piece) => {
    const { listedAs, host, builtIn, type, values, corrected, price } = piece;
    const id = idOf(piece);
    return {
      ...{ id, type, values: [...values], price: [price.nuyen, price.karma] },
      ...(listedAs !== id && { listedAs }),
      ...(host && { host: places.get(host) }),
      ...(builtIn && { builtIn }),
      ...(corrected && { corrected }),
    };
  });
}

export function textOn({ values }: Piece, path: string): string {
  const value = values.get(path);
  return typeof value === "string" || typeof value === "number" ? String(value) : "";
}

/** Whatever has no quantity is one. */
export function quantityOf(piece: Piece | undefined): number {
  return piece ? Number(piece.values.get("quantity") ?? 1) : 0;
}

/** The paths at which it holds the id of another item. */
export function linksOf(piece: Piece): string[] {
  return ["sin", "paidBy", ...(textOn(piece, "chooses") === "weapon" ? ["choice"] : [])];
}
