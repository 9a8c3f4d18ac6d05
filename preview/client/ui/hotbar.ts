import { ApplicationV2 } from "../applications/api/application.ts";
import { replaceContent } from "../applications/api/plain-application.ts";
import type { Context, Options, RenderOptions } from "../applications/api/types.ts";
import { closest, h } from "../applications/dom.ts";
import { attempt } from "../applications/notifications.ts";
import { droppedDocument } from "../applications/sheets/drops.ts";
import { openSheet } from "../applications/sheets/registry.ts";
import { menuEntry } from "../applications/ux/context-menu.ts";
import { DragDrop, getDragData, setDragData } from "../applications/ux/drag-drop.ts";
import { CONFIG, type Document, fromUuid, game, Hooks, Macro } from "../core/index.ts";
import { onChange } from "./changes.ts";

const SLOTS = Array.from({ length: 10 }, (_, index) => index + 1);

const macroIn = (slot: number): Macro | undefined => game.macros.get(game.user.hotbar[slot]);

export function executeSlot(slot: number): void {
  attempt(() => macroIn(slot)?.execute());
}

function drawSlot(slot: number): HTMLElement {
  const macro = macroIn(slot);
  const attributes = {
    "aria-label": macro?.name ?? `Empty slot ${slot}`,
    "data-tooltip-text": macro?.name,
    "data-focus": slot,
    onclick: () => executeSlot(slot),
  };
  return h(
    "li",
    {
      class: `slot ${macro ? "full" : "open"}`,
      "data-slot": slot,
      draggable: macro && "true",
      ondragstart: (event: DragEvent) => setDragData(event, { ...macro?.toDragData(), slot }),
    },
    h(
      "button",
      { type: "button", ...attributes },
      macro && h("img", { class: "slot-icon", src: macro.img, alt: "" }),
      h("span", { class: "key", "aria-hidden": "true" }, slot % 10),
    ),
  );
}

export class Hotbar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "hotbar",
    tag: "nav",
    window: { frame: false, positioned: false },
  };

  static async toggleDocumentSheet(uuid: string): Promise<void> {
    const document = await fromUuid(uuid);
    const sheet = document?.sheet;
    if (sheet instanceof ApplicationV2 && sheet.rendered) await sheet.close();
    else openSheet(document);
  }

  protected override _renderHTML(): Node[] {
    return [h("menu", { id: "action-bar", class: "plain" }, SLOTS.map(drawSlot))];
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.ariaLabel = "Hotbar";
    replaceContent(result, content);
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    onChange(["Macro"], () => void this.render());
    new DragDrop({ callbacks: { drop: (event) => attempt(() => this.#drop(event)) } }).bind(this.element);
    const clear = ({ dataset }: HTMLElement): void =>
      attempt(() => game.user.assignHotbarMacro(null, Number(dataset.slot)));
    this._createContextMenu(() => [menuEntry("Remove", "xmark", () => true, clear)], ".slot.full");
  }

  /** The hook is not awaited: a handler that takes the drop must return false at once. */
  async #drop(event: DragEvent): Promise<void> {
    const slot = Number(closest(event, "[data-slot]")?.dataset.slot);
    const data = getDragData(event);
    if (!slot || !Hooks.call("hotbarDrop", this, data, slot)) return;
    const dropped = await droppedDocument(data);
    const macro = dropped && (dropped instanceof Macro ? dropped : await this._createDocumentSheetToggle(dropped));
    const fromSlot = typeof data.slot === "number" ? data.slot : undefined;
    if (macro) await game.user.assignHotbarMacro(macro, slot, { fromSlot });
  }

  protected _createDocumentSheetToggle({ name, uuid }: Document): Promise<Macro | undefined> {
    return CONFIG.Macro.documentClass.create({
      name: `Display ${name}`,
      type: "script",
      img: "icons/svg/book.svg",
      command: `await foundry.applications.ui.Hotbar.toggleDocumentSheet(${JSON.stringify(uuid)});`,
    });
  }
}
