import { instances } from "../../applications/api/application.ts";
import { openWindow } from "../../applications/api/plain-application.ts";
import { h, icon } from "../../applications/dom.ts";
import { attempt, notifications } from "../../applications/notifications.ts";
import { openSheet } from "../../applications/sheets/registry.ts";
import { openMenu } from "../../applications/ux/context-menu.ts";
import { simulateDrop } from "../../applications/ux/drag-drop.ts";
import { type CompendiumCollection, game } from "../../core/index.ts";
import { listed } from "./directories.ts";
import { DirectoryList } from "./directory-list.ts";
import { AbstractSidebarTab, headerActions } from "./sidebar-tab.ts";

const titleOf = (pack: CompendiumCollection): string => game.i18n.localize(pack.title);

/** Dragging needs a mouse, so an entry's context menu drops it on any open sheet that takes drops. */
function offerDrops(event: MouseEvent, dragData: object): void {
  event.preventDefault();
  const sheets = [...instances.values()].filter((app) => app.hasFrame && app.element.ondrop);
  const items = sheets.map(({ title, element }) => ({
    label: `Add to ${title}`,
    choose: () => simulateDrop(element, dragData),
  }));
  if (items.length) openMenu(event.currentTarget as HTMLElement, items, event);
  else notifications.info("Open a sheet first, to add this to it.");
}

function openCompendium(pack: CompendiumCollection): Promise<unknown> {
  const list = new DirectoryList((id) => attempt(async () => openSheet(await pack.getDocument(id))), offerDrops);
  const entries = pack.index.map(({ _id, name, img, folder, uuid }) => ({
    ...{ id: _id, name, img, folderId: folder },
    dragData: { type: pack.documentName, uuid },
  }));
  const width = 320;
  const options = {
    id: `compendium-${pack.collection.replace(".", "_")}`,
    classes: ["compendium-directory"],
    window: { title: titleOf(pack), icon: "fa-solid fa-book-atlas", resizable: true },
    // Beside the sidebar, clear of the middle of the page, where sheets open.
    position: { width, height: window.innerHeight - 120, top: 48, left: window.innerWidth - 310 - width },
  };
  return openWindow(options, () => list.draw(titleOf(pack), entries, pack.folders.map(listed)));
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";

  protected override _renderHTML(): Node[] {
    const drawPack = (pack: CompendiumCollection): HTMLElement =>
      h(
        "li",
        {
          class: "directory-item entry compendium",
          "data-pack": pack.collection,
          onclick: () => attempt(() => openCompendium(pack)),
        },
        icon("fa-solid fa-book-atlas"),
        h("button", { type: "button", class: "entry-name" }, titleOf(pack)),
        h("span", { class: "hint" }, pack.index.size),
      );
    const packs = game.packs.filter((pack) => pack.visible).sort((a, b) => titleOf(a).localeCompare(titleOf(b)));
    return [
      h("header", { class: "directory-header" }, h("h2", {}, "Compendiums"), headerActions()),
      h("ol", { class: "directory-list plain scrollable" }, packs.map(drawPack)),
      h(
        "p",
        { class: "hint" },
        packs.length ? "Open one, and drag an entry onto a sheet, or right-click it." : "There are none.",
      ),
    ];
  }
}
