// What an entry of a draft can be fitted to.

import { isPhysical } from "../../data/gear/physical";
import type { ItemData } from "../../data/items/common";
import { fitting, suits, type Host } from "../../rules/gear/mods";
import type { Model } from "./draft-model";
import type { Entry, Folder } from "./stored-draft";

const CARGO = ["weapon", "ammo", "program", "gear", "explosive"];

function asHost(model: Model, entry: Entry): Host | undefined {
  const system = model.systemOf(entry);
  return isPhysical(system) ? system.asHost : undefined;
}

/** Never itself, nor anything that is inside of it. */
export function hostsFor(
  { entries }: Folder,
  model: Model,
  entry: Entry,
  system: ItemData,
): { value: string; label: string }[] {
  if (!isPhysical(system)) return [];
  const isWithin = (other: Entry | undefined): boolean =>
    other !== undefined && (other === entry || isWithin(entries.find(({ source }) => source._id === other.host)));
  const takes = (other: Entry): boolean => {
    if (other.source.type === "vehicle") return CARGO.includes(entry.source.type);
    const host = system.asAddOn.fitsIn.length > 0 && asHost(model, other);
    return host ? suits(host, system.asAddOn) : false;
  };
  return entries
    .filter((other) => takes(other) && !isWithin(other))
    .map(({ source }) => ({ value: source._id, label: source.name }));
}

/** It takes the first mount that is free. An add-on is only ever one. */
export function fitTo({ entries }: Folder, model: Model, entry: Entry, system: ItemData, id: string): void {
  const other = entries.find(({ source }) => source._id === id);
  const host = other && asHost(model, other);
  entry.host = other ? id : "";
  if (host) entry.source.system.quantity = 1;
  if (isPhysical(system) && system.part === "autosoft") entry.source.system.active = other?.source.type === "vehicle";
  entry.mount = host && isPhysical(system) ? fitting(host, system.asAddOn).mount : "";
}
