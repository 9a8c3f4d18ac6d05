import { ItemData } from "../../data/items/common";
import { itemSystemOf } from "../../data/items/models";
import { localizeKey } from "../../foundry/localize";
import { openPage } from "../books/books";
import { clickHandler } from "../common/dom";
import { confirmDeletion, editableHandlers, effectsOn, openSheet, type ClickHandlers, type Sheet } from "./common";

function effectAt(sheet: Sheet, { uuid }: DOMStringMap): ActiveEffect.Implementation | undefined {
  return effectsOn(sheet.document).find((effect) => effect.uuid === uuid);
}

const EFFECT_CLICKS = editableHandlers<Sheet>({
  async createEffect({ document: parent }) {
    const data = { name: localizeKey("SR6.Sheet.newEffect"), img: "icons/svg/aura.svg" };
    await openSheet(await ActiveEffect.implementation.create(data, { parent }));
  },
  openEffect: (sheet, data) => openSheet(effectAt(sheet, data)),
  toggleEffect(sheet, data) {
    const effect = effectAt(sheet, data);
    return effect?.update({ disabled: !effect.disabled });
  },
  async deleteEffect(sheet, data) {
    const effect = effectAt(sheet, data);
    if (effect && (await confirmDeletion(effect.name))) await effect.delete();
  },
});

function itemOfButton({ document: owner }: Sheet, { item = "" }: DOMStringMap): ItemData | undefined {
  return itemSystemOf(owner.documentName === "Actor" ? owner.items.get(item) : owner);
}

/** The handlers of both actor and item sheets. Anyone who can see an item may post it to chat, and open its page. */
export const SHARED_CLICKS: ClickHandlers<Sheet> = {
  ...EFFECT_CLICKS,
  postItem: clickHandler(async (sheet, data) => {
    const system = itemOfButton(sheet, data);
    if (system) await (await import("./item/post-item")).postItem(system);
  }),
  openPage: clickHandler((sheet, data) => {
    const system = itemOfButton(sheet, data);
    return system && openPage(system.source);
  }),
};
