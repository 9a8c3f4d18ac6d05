// Writes a merge to the documents that are there already.

import { memoize } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { actorSource, itemSource, sourceOf, updatePaths } from "../../foundry/casts";
import { diffUpdate } from "../../foundry/diff-update";
import { mergeActor, mergeLooseItem } from "../../import/merge/actor";
import { IMPORTED_AS, LAST_IMPORT } from "../../import/merge/last-import";
import type { DataModelDefaults } from "../../import/merge/values";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf } from "../../rules/util/lists";

/** Cached, as the preview merges the same file again after each choice. */
const completed = new WeakMap<DocumentSource, DocumentSource>();

export const FOUNDRY_DATA_MODELS: DataModelDefaults = {
  complete(item) {
    // An add-on may be of a type whose module is off.
    if (!isOneOf(Item.TYPES, item.type)) return item;
    const whole = completed.get(item) ?? sourceOf(Item.implementation.fromSource(itemSource(item)));
    completed.set(item, whole);
    return whole;
  },
  blank: memoize((type: string) => {
    const source = { name: type, type };
    if (isOneOf(Actor.TYPES, type)) return sourceOf(new Actor.implementation(actorSource(source))).system;
    return isOneOf(Item.TYPES, type) ? sourceOf(new Item.implementation(itemSource(source))).system : {};
  }),
};

const WRITTEN = ["name", "img", "system", "prototypeToken", IMPORTED_AS, LAST_IMPORT];

/** An update with only the differences at these paths, so that whatever a player changes meanwhile is kept. */
export function updateBetween(before: DocumentSource, after: DocumentSource, paths = WRITTEN): Record<string, unknown> {
  const parts = paths.map((path) => diffUpdate(path, get(before, path), get(after, path)));
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}

export function sourceItemsById({ items = [] }: DocumentSource): Map<string, DocumentSource> {
  return new Map(items.map((item) => [item._id ?? "", item]));
}

const isEmpty = (update: object): boolean => Object.keys(update).length === 0;

export async function reimportItem(item: SR6Item, source: DocumentSource): Promise<void> {
  const before = sourceOf(item);
  const update = updateBetween(before, mergeLooseItem(before, source, FOUNDRY_DATA_MODELS));
  if (!isEmpty(update)) await updatePaths(item, update);
}

/**
 * Writes a merge to an actor. `before` is the data that the merge started from. Items are added before any are removed, so
 * that none can be lost, and the import record is written last, so that an interrupted import can be run again.
 */
export async function writeMergedActor(actor: SR6Actor, before: DocumentSource, after: DocumentSource): Promise<void> {
  const [old, merged] = [sourceItemsById(before), sourceItemsById(after)];
  const added = [...merged].flatMap(([id, item]) => (old.has(id) ? [] : itemSource(item)));
  const changed = [...merged].flatMap(([_id, item]) => {
    const update = updateBetween(old.get(_id) ?? item, item);
    return isEmpty(update) ? [] : [{ ...update, _id }];
  });
  const removed = [...old.keys()].filter((id) => !merged.has(id) && actor.items.has(id));
  if (added.length > 0) await actor.createEmbeddedDocuments("Item", added, { keepId: true });
  if (changed.length > 0) await actor.updateEmbeddedDocuments("Item", changed);
  if (removed.length > 0) await actor.deleteEmbeddedDocuments("Item", removed);
  const update = updateBetween(before, after);
  if (!isEmpty(update)) await updatePaths(actor, update);
}

/** Reimports an actor that has no vehicles. */
export async function reimportActor(actor: SR6Actor, source: DocumentSource): Promise<void> {
  const before = sourceOf(actor);
  const merger = mergeActor({ actor: before }, { actor: source, vehicles: [] }, FOUNDRY_DATA_MODELS);
  await writeMergedActor(actor, before, merger.actor);
}
