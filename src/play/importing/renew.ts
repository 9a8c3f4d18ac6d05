import { isEqual } from "es-toolkit";
import { itemSource, sourceOf, updatePaths } from "../../foundry/casts";
import { renewal } from "../../import/again";
import type { Source } from "../../import/library";

/** Merging would keep the modifiers and add-ons that the file no longer has. */
const WHOLE = { diff: false, recursive: false };

/** Its name and all of its `system`, with what the source leaves out filled in. */
function wholeOf(source: Source): Pick<Source, "_id" | "name" | "system"> {
  const { name, system } = sourceOf(new Item.implementation(itemSource(source)));
  return { _id: source._id, name, system };
}

export async function renewItem(item: Item.Implementation, source: Source): Promise<void> {
  await updatePaths(item, wholeOf(source), WHOLE);
}

/** It adds before it removes, so that nothing can be lost between. */
export async function renew(actor: Actor.Implementation, source: Source): Promise<void> {
  const present = sourceOf(actor);
  const { changes, added, replaced, removed } = renewal(present, source);
  const stored = new Map(present.items?.map(({ _id, name, system }) => [_id, { _id, name, system }]));
  const changed = replaced.map(wholeOf).filter((item) => !isEqual(item, stored.get(item._id)));
  if (added.length > 0) await actor.createEmbeddedDocuments("Item", added.map(itemSource), { keepId: true });
  if (changed.length > 0) await actor.updateEmbeddedDocuments("Item", changed.map(itemSource), WHOLE);
  if (removed.length > 0) await actor.deleteEmbeddedDocuments("Item", removed);
  await updatePaths(actor, changes);
}
