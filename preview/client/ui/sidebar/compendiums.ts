import { openWindow } from "../../applications/api/plain-application.ts";
import { h, icon } from "../../applications/dom.ts";
import { attempt } from "../../applications/notifications.ts";
import { openSheet } from "../../applications/sheets/registry.ts";
import { type CompendiumCollection, game } from "../../core/index.ts";
import { listed } from "./directories.ts";
import { DirectoryList } from "./directory-list.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const titleOf = (pack: CompendiumCollection): string => game.i18n.localize(pack.title);

function openCompendium(pack: CompendiumCollection): Promise<unknown> {
  const list = new DirectoryList((id) => attempt(async () => openSheet(await pack.getDocument(id))));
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
      h("header", { class: "directory-header" }, h("h2", {}, "Compendiums")),
      h("ol", { class: "directory-list plain scrollable" }, packs.map(drawPack)),
      h("p", { class: "hint" }, packs.length ? "Open one, and drag an entry onto a sheet." : "There are none."),
    ];
  }
}
