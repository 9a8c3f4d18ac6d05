// Writes a merge to the documents that are there already.

import { get } from "es-toolkit/compat";
import { itemSource, sourceOf, updatePaths } from "../../foundry/casts";
import { diffUpdate } from "../../foundry/diff-update";
import { mergeActor, mergeLooseItem } from "../../import/merge/actor";
import { IMPORTED_AS, LAST_IMPORT } from "../../import/merge/last-import";
import type { DocumentSource } from "../../rules/util/document-source";
import { FOUNDRY_DATA_MODELS } from "./data-models";

const WRITTEN = ["name", "img", "system", "prototypeToken", IMPORTED_AS, LAST_IMPORT];

function updateFor(before: DocumentSource, after: DocumentSource): Record<string, unknown> {
  const parts = WRITTEN.map((path) => diffUpdate(path, get(before, path), get(after, path)));
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}

function isEmpty(update: object): boolean {
  return Object.keys(update).length === 0;
}

export async function reimportItem(item: Item.Implementation, source: DocumentSource): Promise<void> {
  const before = sourceOf(item);
  const update = updateFor(before, mergeLooseItem(before, source, FOUNDRY_DATA_MODELS));
  if (!isEmpty(update)) await updatePaths(item, update);
}

/**
 * Writes a merge to an actor. `before` is the data that the merge started from. Items are added before any are removed, so
 * that none can be lost, and the import record is written last, so that an interrupted import can be run again.
 */
export async function writeMergedActor(
  actor: Actor.Implementation,
  before: DocumentSource,
  after: DocumentSource,
): Promise<void> {
  const byId = ({ items = [] }: DocumentSource): Map<string, DocumentSource> =>
    new Map(items.map((item) => [item._id ?? "", item]));
  const [old, merged] = [byId(before), byId(after)];
  const added = [...merged].flatMap(([id, item]) => (old.has(id) ? [] : itemSource(item)));
  const changed = [...merged].flatMap(([_id, item]) => {
    const update = updateFor(old.get(_id) ?? item, item);
    return isEmpty(update) ? [] : [{ ...update, _id }];
  });
  const removed = [...old.keys()].filter((id) => !merged.has(id) && actor.items.has(id));
  if (added.length > 0) await actor.createEmbeddedDocuments("Item", added, { keepId: true });
  if (changed.length > 0) await actor.updateEmbeddedDocuments("Item", changed);
  if (removed.length > 0) await actor.deleteEmbeddedDocuments("Item", removed);
  const update = updateFor(before, after);
  if (!isEmpty(update)) await updatePaths(actor, update);
}

/** Reimports an actor that has no vehicles. */
export async function reimportActor(actor: Actor.Implementation, source: DocumentSource): Promise<void> {
  const before = sourceOf(actor);
  const merger = mergeActor({ actor: before }, { actor: source, vehicles: [] }, FOUNDRY_DATA_MODELS);
  await writeMergedActor(actor, before, merger.actor);
}
