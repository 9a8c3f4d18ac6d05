// Writes a merge to the documents that are there already.

import { get } from "es-toolkit/compat";
import { itemSource, sourceOf, updatePaths } from "../../foundry/casts";
import { differences } from "../../foundry/diff-update";
import type { Source } from "../../import/match/library";
import { merge, mergeLooseItem } from "../../import/merge/actor";
import { IMPORTED_AS, LAST_IMPORT } from "../../import/merge/last-import";
import { MODELS } from "./data-models";

const WRITTEN = ["name", "img", "system", "prototypeToken", IMPORTED_AS, LAST_IMPORT];

function updateFor(before: Source, after: Source): Record<string, unknown> {
  const parts = WRITTEN.map((path) => differences(path, get(before, path), get(after, path)));
  return Object.fromEntries(parts.flatMap((part) => Object.entries(part)));
}

function isEmpty(update: object): boolean {
  return Object.keys(update).length === 0;
}

export async function renewItem(item: Item.Implementation, source: Source): Promise<void> {
  const before = sourceOf(item);
  const update = updateFor(before, mergeLooseItem(before, source, MODELS));
  if (!isEmpty(update)) await updatePaths(item, update);
}

/**
 * `before` is what the merge started from. It adds before it removes, so that nothing can be lost between, and writes the
 * record last, so that an import that is cut off can be done again.
 */
export async function rewrite(actor: Actor.Implementation, before: Source, after: Source): Promise<void> {
  const byId = ({ items = [] }: Source): Map<string, Source> => new Map(items.map((item) => [item._id ?? "", item]));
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

/** For an actor that brings no vehicles. */
export async function renew(actor: Actor.Implementation, source: Source): Promise<void> {
  const before = sourceOf(actor);
  await rewrite(actor, before, merge({ actor: before }, { actor: source, vehicles: [] }, MODELS).actor);
}
