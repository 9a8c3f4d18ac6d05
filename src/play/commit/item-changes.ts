// The changes that bring an item, and that take one away.

import { isPhysical } from "../../data/items/physical";
import { readTally } from "../../data/tallies";
import { documentAt } from "../../foundry/documents";
import { phrase } from "../../rules/core/text";
import { registerChange, type ChangeOf } from "./change-handlers";
import { builtOnMessage, laterUseOf, lockMessage } from "./lock-reasons";
import {
  containsItem,
  itemFingerprint,
  itemSourceIn,
  itemSystemIn,
  itemTextHash,
  putItemIn,
  takeItemFrom,
  type ItemContainer,
} from "./move-items";
import { limitsMovedBy } from "./value-changes";

registerChange("gain", {
  on: ["Actor", "Item"],
  async apply({ mount }, { document, id }, itemData) {
    await putItemIn(document, id, itemData, mount);
    const system = itemSystemIn(document, id);
    const provides = [id, ...limitsMovedBy(system)];
    return { replaced: itemFingerprint(system), words: itemTextHash(document, id), provides };
  },
  revert: (_change, { document, id }) => takeItemFrom(document, id),
  exists: ({ document, id }) => containsItem(document, id),
  whyAltered(change, { document, card, id, entry: { replaced, words }, name }) {
    if (!containsItem(document, id)) return name && phrase("SR6.Lock.departed", { name, item: change.name });
    const item = document.documentName === "Actor" ? document.items.get(id) : undefined;
    const later = item && laterUseOf(item, card);
    if (later) return builtOnMessage(later, name && change.name);
    const isModified = !!replaced && replaced !== itemFingerprint(itemSystemIn(document, id));
    const isRewritten = !!words && words !== itemTextHash(document, id);
    return isModified || isRewritten ? lockMessage("altered", name && change.name) : undefined;
  },
  locksIfDeleted: () => true,
  soleHold: (_change, uuid, id) => `${uuid}.Item.${id}`,
});

/** Whether an item is still there, with the quantity that the change expects. */
function isStillHeld({ id, quantity }: ChangeOf<"lose">, container: ItemContainer): boolean {
  const [held, stack] = [itemSystemIn(container, id), documentAt(`${container.uuid}.Item.${id}`)];
  if (!isPhysical(held) || quantity === undefined) return !!held;
  return quantity === (stack ? readTally(stack, "stock").counts.quantity : held.quantity);
}

registerChange("lose", {
  on: ["Actor", "Item"],
  async apply({ id }, { document }) {
    const provides = limitsMovedBy(itemSystemIn(document, id));
    return { replaced: await takeItemFrom(document, id), provides, needs: [id] };
  },
  revert: ({ id }, { document }, replaced) => replaced && putItemIn(document, id, replaced),
  backup: ({ id }, document) => itemSourceIn(document, id),
  locksIfDeleted: () => true,
  soleHold: ({ id }, uuid) => `${uuid}.Item.${id}`,
  whyOutdated: (change, document) =>
    document && !isStillHeld(change, document) ? phrase("SR6.Spent.item") : undefined,
});
