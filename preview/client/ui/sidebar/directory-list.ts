import { h, icon } from "../../applications/dom.ts";
import { setDragData } from "../../applications/ux/drag-drop.ts";

export interface Listed {
  id: string;
  name: string;
  folderId: unknown;
}

export interface ListedEntry extends Listed {
  img?: unknown;
  dragData: object;
}

type MenuOpener = (event: MouseEvent, dragData: object) => void;

const byName = (a: Listed, b: Listed): number => a.name.localeCompare(b.name);
const searchable = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The searchable tree of folders and entries that a directory or a compendium shows. */
export class DirectoryList {
  readonly #open: (id: string) => void;
  readonly #openMenu: MenuOpener | undefined;
  readonly #collapsed = new Set<string>();
  #query = "";

  constructor(open: (id: string) => void, openMenu?: MenuOpener) {
    this.#openMenu = openMenu;
    this.#open = open;
  }

  /** Folders that hold nothing to show are left out. */
  draw(title: string, entries: ListedEntry[], folders: Listed[], ...controls: Node[]): Node[] {
    const list = h("div", { class: "directory-list scrollable" });
    const fill = (): void => {
      const found = entries.filter(({ name }) => searchable(name).includes(searchable(this.#query.trim())));
      const rows = this.#drawLevel(undefined, found.sort(byName), folders.toSorted(byName));
      const empty = entries.length ? "Nothing has that name." : "Nothing here yet.";
      list.replaceChildren(rows.length ? h("ol", { class: "plain" }, rows) : h("p", { class: "hint" }, empty));
    };
    const label = `Search ${title}`;
    const attributes = { type: "search", name: "search", placeholder: label, "aria-label": label };
    const search = h("input", { ...attributes, value: this.#query, autocomplete: "off", "data-focus": "search" });
    search.addEventListener("input", () => {
      this.#query = search.value;
      fill();
    });
    fill();
    return [h("header", { class: "directory-header" }, controls, search), list];
  }

  #drawLevel(parentId: string | undefined, entries: ListedEntry[], folders: Listed[]): HTMLElement[] {
    const isHere = ({ folderId }: Listed): boolean => folders.find(({ id }) => id === folderId)?.id === parentId;
    const subfolders = folders.filter(isHere).flatMap((folder) => {
      const rows = this.#drawLevel(folder.id, entries, folders);
      return rows.length ? this.#drawFolder(folder, rows) : [];
    });
    return [...subfolders, ...entries.filter(isHere).map((entry) => this.#drawEntry(entry))];
  }

  #drawFolder({ id, name }: Listed, rows: HTMLElement[]): HTMLElement {
    const details = h(
      "details",
      { open: !!this.#query || !this.#collapsed.has(id) },
      h("summary", { class: "folder-header" }, icon("fa-solid fa-folder"), " ", name),
      h("ol", { class: "subdirectory plain" }, rows),
    );
    details.addEventListener("toggle", () => (details.open ? this.#collapsed.delete(id) : this.#collapsed.add(id)));
    return h("li", { class: "directory-item folder", "data-folder-id": id }, details);
  }

  #drawEntry({ id, name, img, dragData }: ListedEntry): HTMLElement {
    return h(
      "li",
      {
        class: "directory-item entry document",
        "data-entry-id": id,
        draggable: "true",
        ondragstart: (event: DragEvent) => setDragData(event, dragData),
        onclick: () => this.#open(id),
        oncontextmenu: (event: MouseEvent) => this.#openMenu?.(event, dragData),
      },
      typeof img === "string" &&
        h("img", { class: "thumbnail", src: img, alt: "", loading: "lazy", draggable: "false" }),
      h("button", { type: "button", class: "entry-name", "data-focus": id }, name),
    );
  }
}
