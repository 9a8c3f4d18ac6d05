// Adds, removes and converts the entries of a draft. A draft lists each add-on beside its parent item, so that it has its
// own row, but a character stores it inside the parent.

import { groupBy, omit } from "es-toolkit";
import { sourceOf } from "../../foundry/casts";
import { isActor, isItem, loadDocument } from "../../foundry/documents";
import { withoutSecrets } from "../../foundry/secret-blocks";
import { addOnsOf } from "../../import/build/item-data";
import { refusal } from "../../rules/core/text";
import { creationTypes } from "../../rules/creation/steps";
import { isItemType } from "../../rules/items/item-types";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf } from "../../rules/util/lists";
import { mayBrowse } from "../secrets/knowledge";
import type { DraftEntry, StoredDraft } from "./stored-draft";

export function isPickable(type: string, documentName: string): boolean {
  return documentName === "Actor" ? type === "vehicle" : creationTypes().has(type) || !isItemType(type);
}

/** False for a module's item type while that module is off. */
export function hasKnownType({ source: { type } }: DraftEntry): boolean {
  return type === "vehicle" || isOneOf(Item.TYPES, type);
}

export function draftEntryOf(source: DocumentSource, host = "", mount = ""): DraftEntry {
  const kept = omit(source, ["folder", "ownership", "sort"]);
  const { _id = foundry.utils.randomID(), name, type, system } = source;
  return { source: { ...kept, _id, name, type, system: omit(system, ["tallies"]) }, host, mount };
}

/** A copy of a compendium's or the world's item or vehicle. */
export async function loadDraftEntry(uuid: string): Promise<DraftEntry> {
  const found = await loadDocument(uuid);
  if ((!isItem(found) && !isActor(found)) || !mayBrowse(found)) throw refusal("SR6.Browser.gone");
  if (!isPickable(found.type, found.documentName)) throw refusal("SR6.Builder.unpickable", { name: found.name });
  return draftEntryOf({
    ...withoutSecrets(sourceOf(found)),
    _id: foundry.utils.randomID(),
    _stats: { compendiumSource: found.pack && uuid },
  });
}

/** Adds an entry to the draft. Ammunition joins a stack of the same name, unless that stack is in a vehicle. */
export function addDraftEntry({ entries }: StoredDraft, entry: DraftEntry): void {
  const { system, type, name } = entry.source;
  const stacks = type === "ammo" ? entries.filter(({ host, source }) => !host && source.type === type) : [];
  const stack = stacks.find(({ source }) => source.name === name);
  if (stack) stack.source.system.quantity = Number(stack.source.system.quantity) + Number(system.quantity);
  else entries.push(entry);
}

/** Removes an entry from the draft. Its add-ons stay, uninstalled. */
export function removeDraftEntry(stored: StoredDraft, id: string): void {
  const others = stored.entries.filter(({ source }) => source._id !== id);
  stored.entries = others.map((entry) => (entry.host === id ? { ...entry, host: "" } : entry));
}

/** The source data of the entries installed in `host` (by default, those installed in nothing), each with its add-ons inside. */
export function assembleDraftEntries(entries: readonly DraftEntry[], host = ""): DocumentSource[] {
  const byHost = groupBy(entries.filter(hasKnownType), (entry) => entry.host);
  const whole = ({ source }: { source: DocumentSource }): DocumentSource => {
    const parts = byHost[source._id ?? ""] ?? [];
    if (source.type === "vehicle") return { ...source, items: [...(source.items ?? []), ...parts.map(whole)] };
    if (parts.length === 0) return source;
    const addOns = Object.fromEntries<unknown>(addOnsOf(source));
    for (const part of parts) addOns[part.source._id] = { mount: part.mount, builtIn: false, item: whole(part) };
    return { ...source, system: { ...source.system, addOns } };
  };
  return (byHost[host] ?? []).map(whole);
}

/** Splits an item into draft entries: the item itself, then each add-on that is not built in. */
export function splitIntoDraftEntries(item: DocumentSource, host = "", mount = ""): DraftEntry[] {
  const addOns = addOnsOf(item);
  const builtIns = Object.fromEntries(addOns.filter(([, { builtIn }]) => builtIn));
  const bare = addOns.length > 0 ? { ...item, system: { ...item.system, addOns: builtIns } } : item;
  const own = draftEntryOf(bare, host, mount);
  const parts = addOns.flatMap(([, addOn]) =>
    addOn.builtIn ? [] : splitIntoDraftEntries({ ...addOn.item, _id: undefined }, own.source._id, addOn.mount),
  );
  return [own, ...parts];
}
