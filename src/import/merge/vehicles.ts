// Merges which vehicles an actor has. An import deletes no actor, so a vehicle that the file has dropped stays.

import type { DocumentSource } from "../../rules/util/document-source";
import { asOwnedVehicles } from "../build/actor";
import type { ActorMerge } from "./actor-fields";
import type { ItemChange } from "./changes";
import { flatVehicle, recordedFlatItems, toRecordedItems, type FlatItem, type Sources } from "./flat-items";
import type { RecordedItem } from "./last-import";
import { pairItems } from "./pairing";
import { ZERO_PRICE, type MergePrice } from "./prices";

/** `isOut` marks a vehicle that the import may not change, as when it has been given away. */
export type HeldVehicles = readonly { source: DocumentSource; isOut?: boolean }[];

interface MergedVehicles {
  /** In the file's order. A vehicle without `stored` is new, and gets `name`. */
  vehicles: { listed: DocumentSource; stored?: DocumentSource; name: string }[];
  record: RecordedItem[];
  changes: ItemChange[];
}

/** Finds a name whose id is free. A vehicle's id is derived from its first name, and stays when it is renamed. */
function freeName(vehicle: DocumentSource, ownerId: string, taken: Set<string>): { name: string; id: string } {
  for (let number = 1; ; number++) {
    const name = number > 1 ? `${vehicle.name} ${number}` : vehicle.name;
    const id = asOwnedVehicles([{ ...vehicle, name }], ownerId)[0]?._id ?? "";
    if (!taken.has(id)) return { name, id };
  }
}

export function mergeVehicles(fleet: Sources, held: HeldVehicles, owner: ActorMerge): MergedVehicles {
  const { record, picks, purchases } = owner;
  const ownerId = owner.stored._id ?? "";
  const files = asOwnedVehicles(fleet, ownerId).map(flatVehicle);
  const tables = held.map(({ source }) => flatVehicle(source));
  const lasts = recordedFlatItems(record?.vehicles);
  const out = new Set(held.flatMap(({ source, isOut }) => (isOut ? source : [])));
  const taken = new Set(tables.map(({ id }) => id));
  const ids = new Map<FlatItem, string>();
  const [vehicles, changes]: [MergedVehicles["vehicles"], ItemChange[]] = [[], []];
  const line = { quantity: 1, figures: [] };

  for (const { file, last, table } of pairItems({ files, lasts, tables }).pairs) {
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

    const worth = (isHad: unknown): MergePrice => (isHad ? (file ?? table)?.price : undefined) ?? ZERO_PRICE;
    purchases.add({ last: worth(last), file: worth(file), table: worth(table), merged: worth(table ?? isTicked) });
  }
  return { vehicles, changes, record: toRecordedItems(files, (item) => ids.get(item) ?? item.id) };
}
