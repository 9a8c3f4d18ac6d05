// Handles the gear on an actor's sheet: its buttons, and gear that is dropped on the sheet. It loads on first use.

import { actorDataOf } from "../../data/actors/models";
import { assetsFromData } from "../../data/gear/assets";
import { systemOf } from "../../data/items/models";
import { isPhysical, modParentFor } from "../../data/items/physical";
import { ledgerOf } from "../../data/ledger";
import { itemSource } from "../../foundry/casts";
import { documentAt, isItem } from "../../foundry/documents";
import { copyFor } from "../../foundry/secret-blocks";
import { characterOf } from "../../play/actions/participants";
import { performAction } from "../../play/actions/perform";
import { putItemIn } from "../../play/commit/move-items";
import { runInQueue } from "../../play/commit/queue";
import { undoLedgerLine } from "../../play/commit/undo-ledger-line";
import { confirmWaiver } from "../../play/commit/waive-locks";
import { installAddOn, refusalsForItemChange, uninstallAddOn } from "../../play/gear/install-mods";
import { LIMITS } from "../../rules/core/limits";
import { phrase } from "../../rules/core/text";
import { refusalsForImplant } from "../../rules/gear/implants";
import { stateAboard } from "../../rules/gear/trade-item";
import { confirm } from "../common/confirm";
import { closestToEvent, isDoubleClick, type ButtonWork } from "../common/dom";
import { itemHandler } from "../sheets/actor/character-actions";
import type { OpenActorSheet } from "../sheets/actor/registry";

/** Changes an item's quantity. Queued, so that two quick clicks both count. */
function addQuantity(item: SR6Item, more: number): Promise<unknown> {
  return runInQueue(async () => {
    const { system } = item;
    if (isPhysical(system))
      await item.update({ system: { quantity: Math.clamp(system.quantity + more, 0, LIMITS.count.max) } });
  });
}

export const GEAR_CLICKS = {
  /** Equips or stows an item. Installing or removing an implant takes surgery, except as a correction in edit mode. */
  equip: itemHandler(async (item, _data, { document: actor, isEditing }, event) => {
    const { system, name, uuid }: { system: unknown; name: string; uuid: string } = item;
    if (!isPhysical(system) || isDoubleClick(event)) return undefined;
    const implant = systemOf(item, "augmentation");
    if (implant && !isEditing) return performAction(actor, "gear.surgery", { options: { ware: uuid } }, true);
    const cost = implant && !implant.equipped ? implant.essence : 0;
    const mayChange = await confirmWaiver(refusalsForImplant(actor.name, characterOf(actor), name, cost));
    return mayChange && item.update({ system: { equipped: !system.equipped } });
  }),

  count: itemHandler((item, { step }) => addQuantity(item, Number(step))),

  fit: itemHandler((item, { to = "" }, { document: actor }, event) => {
    const parent = actor.items.get(to);
    return parent && !isDoubleClick(event) && installAddOn(parent, item);
  }),

  unfit: itemHandler((item, { addOn = "" }, _sheet, event) => !isDoubleClick(event) && uninstallAddOn(item, addOn)),

  deal: itemHandler(
    ({ uuid }, { deal = "" }, { document: actor }, event) =>
      !isDoubleClick(event) && performAction(actor, deal, { options: { ware: uuid } }, !event.shiftKey),
  ),

  async undoLine({ document: actor }, { line: id }, event) {
    if (isDoubleClick(event)) return;
    const line = ledgerOf(actor).find(({ card }) => card === id);
    if (line && (await confirm(phrase("SR6.Card.undo"), phrase("SR6.Ledger.question", { note: line.note }))))
      await undoLedgerLine(actor, line, "ask");
  },
} satisfies Record<string, ButtonWork<OpenActorSheet>>;

/**
 * Handles dropped gear: installs it in the item whose row it lands on, transfers it from another actor, adds it to a stack,
 * or sets it up in a vehicle. Returns false if Foundry should simply sort or copy it.
 */
export async function handleGearDrop(actor: SR6Actor, item: SR6Item, event: DragEvent): Promise<boolean> {
  const { system, actor: giver } = item;
  const parent = actor.items.get(closestToEvent(event, "[data-host]")?.dataset.host ?? "");
  const receiver = actorDataOf(actor);
  if (!isPhysical(system) || !receiver) return false;
  const assets = assetsFromData(receiver);
  const aboard = giver !== actor && stateAboard(system.goods, assets);
  const stack = documentAt(assets.stacks.get(system.stack ?? "")?.uuid);
  const hasRoom = (held: unknown): boolean => isPhysical(held) && held.quantity + system.quantity <= LIMITS.count.max;

  if (actor.type === "vehicle" && giver !== actor && !(await confirmWaiver(refusalsForItemChange(actor, item))))
    return true;
  if (giver && giver !== actor && giver.isOwner && !giver.pack && !event.altKey) {
    await performAction(giver, "gear.give", { options: { ware: item.uuid }, targets: [actor] }, system.quantity > 1);
  } else if (parent && parent !== item && modParentFor(parent.system, system)) {
    await installAddOn(parent, item);
  } else if (giver !== actor && isItem(stack) && hasRoom(stack.system)) {
    await addQuantity(stack, system.quantity);
  } else if (aboard) {
    const source = itemSource(system.goods.cargo({ quantity: system.quantity, ...aboard }));
    await putItemIn(actor, foundry.utils.randomID(), copyFor(actor, item, source));
  } else {
    return giver !== actor && actor.type !== "vehicle" && !(await confirmWaiver(refusalsForItemChange(actor, item)));
  }
  return true;
}
