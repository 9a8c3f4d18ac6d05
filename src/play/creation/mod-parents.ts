// Finds what an entry of a draft can be installed in, and installs it.

import type { ItemData } from "../../data/items/common";
import { isPhysical } from "../../data/items/physical";
import { acceptsMod, checkInstall, type ModParent } from "../../rules/items/mods";
import type { DraftModel } from "./draft-model";
import type { DraftEntry, StoredDraft } from "./stored-draft";

const VEHICLE_ITEM_TYPES = ["weapon", "ammo", "program", "gear", "explosive"];

function modParentOfEntry(model: DraftModel, entry: DraftEntry): ModParent | undefined {
  const system = model.systemOf(entry);
  return isPhysical(system) ? system.asModParent : undefined;
}

/** The entries that an entry can be installed in. Never the entry itself, or anything inside it. */
export function modParentsFor(
  { entries }: StoredDraft,
  model: DraftModel,
  entry: DraftEntry,
  system: ItemData,
): { value: string; label: string }[] {
  if (!isPhysical(system)) return [];
  const isWithin = (other: DraftEntry | undefined): boolean =>
    other !== undefined && (other === entry || isWithin(entries.find(({ source }) => source._id === other.host)));
  const takes = (other: DraftEntry): boolean => {
    if (other.source.type === "vehicle") return VEHICLE_ITEM_TYPES.includes(entry.source.type);
    const parent = system.asAddOn.fitsIn.length > 0 && modParentOfEntry(model, other);
    return parent ? acceptsMod(parent, system.asAddOn) : false;
  };
  const parents = entries.filter((other) => takes(other) && !isWithin(other));
  return parents.map(({ source }) => ({ value: source._id, label: source.name }));
}

/** Installs an entry in the first free mount of another. An installed add-on always has a quantity of 1. */
export function installDraftEntry(
  { entries }: StoredDraft,
  model: DraftModel,
  entry: DraftEntry,
  system: ItemData,
  id: string,
): void {
  const other = entries.find(({ source }) => source._id === id);
  const parent = other && modParentOfEntry(model, other);
  entry.host = other ? id : "";
  if (parent) entry.source.system.quantity = 1;
  if (isPhysical(system) && system.part === "autosoft") entry.source.system.active = other?.source.type === "vehicle";
  entry.mount = parent && isPhysical(system) ? checkInstall(parent, system.asAddOn).mount : "";
}
