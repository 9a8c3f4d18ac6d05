// What a character sheet does with its items: their buttons, and what is dropped on it.

import { CharacterData } from "../../data/actors/character";
import { estateOf } from "../../data/gear/assets";
import { AugmentationData } from "../../data/gear/augmentation";
import { housingFor, isPhysical } from "../../data/gear/physical";
import { ledgerOf } from "../../data/ledger";
import { itemSource, updatePaths } from "../../foundry/casts";
import { documentAt, isItem } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { copyFor } from "../../foundry/secret-blocks";
import { characterOf } from "../../play/actions/participants";
import { act } from "../../play/actions/perform";
import { undoLine } from "../../play/commit/ledger";
import { put } from "../../play/commit/move-items";
import { inTurn } from "../../play/commit/queue";
import { allowed, fit, obstaclesToChange, unfit } from "../../play/gear/install-mods";
import { LIMITS } from "../../rules/core/limits";
import { phrase } from "../../rules/core/text";
import { obstaclesToImplant } from "../../rules/gear/implants";
import { stateAboard } from "../../rules/gear/trade-item";
import { isOneOf } from "../../rules/util/lists";
import { openBrowser } from "../browser/open";
import { confirm } from "../common/confirm";
import { isRepeat, nearest } from "../common/dom";
import { confirmDeletion, editing, openSheet, type Sheet } from "../sheets/common";

type Actor = Actor.Implementation;
type Item = Item.Implementation;
type GearSheet = Sheet<Actor> & { isEditing: boolean };

/** A handler for a button of one item. It does nothing once the item is gone. */
function ofItem(
  handle: (item: Item, data: DOMStringMap, sheet: GearSheet, event: PointerEvent) => unknown,
): (sheet: GearSheet, data: DOMStringMap, event: PointerEvent) => unknown {
  return (sheet, data, event) => {
    const item = sheet.document.items.get(data.item ?? "");
    return item && handle(item, data, sheet, event);
  };
}

/** In turn, so that two quick clicks both count. */
function addTo(item: Item, more: number): Promise<unknown> {
  return inTurn(async () => {
    const { system } = item;
    if (isPhysical(system))
      await item.update({ system: { quantity: Math.clamp(system.quantity + more, 0, LIMITS.count.max) } });
  });
}

function hasRoom({ system }: Item, more: number): boolean {
  return isPhysical(system) && system.quantity + more <= LIMITS.count.max;
}

export const GEAR_ACTIONS = editing<GearSheet>({
  async createItem({ document: parent }, { type }, event) {
    if (!isOneOf(Item.TYPES, type) || isRepeat(event)) return;
    const item = await Item.implementation.create({ type, name: localize(phrase(`TYPES.Item.${type}`)) }, { parent });
    await openSheet(item);
  },

  browse: ({ document: actor }, { type }) => openBrowser(actor, type),

  deleteItem: ofItem(
    async (item, _data, _sheet, event) => !isRepeat(event) && (await confirmDeletion(item.name)) && item.delete(),
  ),

  /** In play an implant goes in and out by surgery. In edit mode it is only being put right. */
  equip: ofItem(async (item, _data, { document: actor, isEditing }, event) => {
    const { system, name, uuid }: { system: unknown; name: string; uuid: string } = item;
    if (!isPhysical(system) || isRepeat(event)) return;
    const isImplant = system instanceof AugmentationData;
    if (isImplant && !isEditing) {
      await act(actor, "gear.surgery", { options: { ware: uuid } }, true);
      return;
    }
    const cost = isImplant && !system.equipped ? system.essence : 0;
    if (await allowed(obstaclesToImplant(actor.name, characterOf(actor), name, cost)))
      await item.update({ system: { equipped: !system.equipped } });
  }),

  flip: ofItem((item, { field = "" }) => {
    const path = `system.${field}`;
    return updatePaths(item, { [path]: !foundry.utils.getProperty(item, path) });
  }),

  count: ofItem((item, { step }) => addTo(item, Number(step))),

  fit: ofItem((item, { to = "" }, { document: actor }, event) => {
    const host = actor.items.get(to);
    return host && !isRepeat(event) && fit(host, item);
  }),

  unfit: ofItem((item, { addOn = "" }, _sheet, event) => !isRepeat(event) && unfit(item, addOn)),

  deal: ofItem(
    ({ uuid }, { deal = "" }, { document: actor }, event) =>
      !isRepeat(event) && act(actor, deal, { options: { ware: uuid } }, !event.shiftKey),
  ),

  async undoLine({ document: actor }, { line: id }, event) {
    if (isRepeat(event)) return;
    const line = ledgerOf(actor).find(({ card }) => card === id);
    if (line && (await confirm(phrase("SR6.Card.undo"), phrase("SR6.Ledger.question", { note: line.note }))))
      await undoLine(actor, line, "ask");
  },
});

/**
 * Fits a dropped item to the row that it lands on, hands it over from another actor, adds it to a stack, or puts it to
 * work in a vehicle. Gives false if it is simply to be sorted or copied.
 */
export async function takeDropped(actor: Actor, item: Item, event: DragEvent): Promise<boolean> {
  const { system, actor: giver } = item;
  const host = actor.items.get(nearest(event, "[data-host]")?.dataset.host ?? "");
  if (!isPhysical(system) || !(actor.system instanceof CharacterData)) return false;
  const estate = estateOf(actor.system);
  const aboard = giver !== actor && stateAboard(system.goods, estate);
  const stack = documentAt(estate.stacks.get(system.stack ?? "")?.uuid ?? null);

  if (actor.type === "vehicle" && giver !== actor && !(await allowed(obstaclesToChange(actor, item)))) return true;
  if (giver && giver !== actor && giver.isOwner && !giver.pack && !event.altKey) {
    await act(giver, "gear.give", { options: { ware: item.uuid }, targets: [actor] }, system.quantity > 1);
  } else if (host && host !== item && housingFor(host.system, system)) {
    await fit(host, item);
  } else if (giver !== actor && isItem(stack) && hasRoom(stack, system.quantity)) {
    await addTo(stack, system.quantity);
  } else if (aboard) {
    const source = itemSource(system.goods.cargo({ quantity: system.quantity, ...aboard }));
    await put(actor, foundry.utils.randomID(), copyFor(actor, item, source));
  } else {
    return giver !== actor && actor.type !== "vehicle" && !(await allowed(obstaclesToChange(actor, item)));
  }
  return true;
}
