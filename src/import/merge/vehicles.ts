// Merges which vehicles an actor has. An import deletes no actor, so a vehicle that the file has dropped stays.

import { fleetOf } from "../build/actor";
import type { Source } from "../match/library";
import type { ItemChange } from "./changes";
import type { Merging } from "./context";
import { entriesOf, recordedPieces, vehiclePiece, type Piece } from "./flat-items";
import type { Entry } from "./last-import";
import { pair } from "./pairing";
import { NOTHING, type Price } from "./prices";

export interface Garage {
  ownerId: string;
  /** `isOut` is for one that the import may not change, as when it has been given away. */
  held: readonly { source: Source; isOut?: boolean }[];
}

export interface MergedFleet {
  /** In the file's order. One with nothing `stored` is new, and is to be called `name`. */
  vehicles: { listed: Source; stored?: Source; name: string }[];
  record: Entry[];
  changes: ItemChange[];
}

/** A vehicle's id follows from its name, and one that has been renamed still has the id of its first. */
function freeName(
  vehicle: Source,
  ownerId: string,
  taken: ReadonlySet<string>,
  number = 1,
): { name: string; id: string } {
  const name = number > 1 ? `${vehicle.name} ${number}` : vehicle.name;
  const id = fleetOf([{ ...vehicle, name }], ownerId)[0]?._id ?? "";
  return taken.has(id) ? freeName(vehicle, ownerId, taken, number + 1) : { name, id };
}

export function mergeFleet(
  { ownerId, held }: Garage,
  listed: readonly Source[],
  record: readonly Entry[] | undefined,
  { picks, purchases }: Merging,
): MergedFleet {
  const files = fleetOf(listed, ownerId).map(vehiclePiece);
  const tables = held.map(({ source }) => vehiclePiece(source));
  const out = new Set(held.flatMap(({ source, isOut }) => (isOut ? source : [])));
  const taken = new Set(tables.map(({ id }) => id));
  const ids = new Map<Piece, string>();
  const [vehicles, changes]: [MergedFleet["vehicles"], ItemChange[]] = [[], []];
  const line = { quantity: 1, figures: [] };

  for (const { file, last, table } of pair(files, recordedPieces(record), tables).things) {
    const stored = table && !out.has(table.source) ? table.source : undefined;
    const key = `vehicle:${(file ?? table)?.id ?? ""}`;
    const isTicked = file !== undefined && !table && (picks.get(key) ?? !last) === true;
    if (file && table) {
      ids.set(file, table.id);
      if (stored) vehicles.push({ listed: file.source, stored, name: stored.name });
    } else if (file) {
      const { name, id } = freeName(file.source, ownerId, taken);
      ids.set(file, id);
      taken.add(id);
      changes.push({ ...line, id: key, name, fate: last ? "absent" : "added", isTicked });
      if (isTicked) vehicles.push({ listed: file.source, name });
    } else if (stored && last) changes.push({ ...line, id: key, name: stored.name, fate: "parked" });

    const worth = (isHad: unknown): Price => (isHad ? (file ?? table)?.price : undefined) ?? NOTHING;
    purchases.add({ last: worth(last), file: worth(file), table: worth(table), merged: worth(table ?? isTicked) });
  }
  return { vehicles, changes, record: entriesOf(files, (piece) => ids.get(piece) ?? piece.id) };
}
