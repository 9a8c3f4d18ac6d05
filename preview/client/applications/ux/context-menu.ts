import { game, generation } from "../../core/index.ts";
import { closest, h, icon, parseHTML } from "../dom.ts";

type Condition = boolean | ((target: HTMLElement) => unknown);

/** An entry has `name`, `condition` and `callback` on v13, and `label`, `visible` and `onClick` on v14. */
export interface MenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
}

export interface MenuOptions {
  eventName?: string;
  jQuery?: boolean;
  fixed?: boolean;
  onOpen?: (target: HTMLElement) => void;
  onClose?: (target: HTMLElement) => void;
}

interface MenuItem {
  label: string;
  icon?: string;
  choose: (event: MouseEvent) => unknown;
}

const ENTRY_KEYS = { 13: ["name", "condition", "callback"], 14: ["label", "visible", "onClick"] };

/** One of the table's own entries, in the shape of the version that is being played. */
export function menuEntry(
  label: string,
  iconName: string,
  visible: (target: HTMLElement) => unknown,
  choose: (target: HTMLElement) => unknown,
): MenuEntry {
  const iconClass = `fa-solid fa-${iconName}`;
  return generation === 13
    ? { name: label, icon: `<i class="${iconClass}"></i>`, condition: visible, callback: choose }
    : { label, icon: iconClass, visible, onClick: (_event, target) => choose(target) };
}

function checkEntry(entry: MenuEntry): void {
  const wrong = ENTRY_KEYS[generation === 13 ? 14 : 13].find((key) => key in entry);
  if (!wrong) return;
  throw new Error(`A context menu entry on v${generation} has ${ENTRY_KEYS[generation].join(", ")}, not "${wrong}"`);
}

let closeOpenMenu: (() => void) | undefined;

/** Closes the open menu, and says whether there was one. */
export function closeMenu(): boolean {
  const wasOpen = !!closeOpenMenu;
  closeOpenMenu?.();
  return wasOpen;
}

function moveFocus(menu: HTMLElement, event: KeyboardEvent): void {
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...menu.querySelectorAll("button")];
  buttons.at((buttons.findIndex((button) => button === event.target) + step) % buttons.length)?.focus();
}

/** Shows a menu at the pointer, or else under its target. */
export function openMenu(target: HTMLElement, items: MenuItem[], at?: MouseEvent, onClose?: () => void): void {
  closeMenu();
  if (!items.length) return;
  const opener = document.activeElement;
  const drawItem = ({ label, icon: image, choose }: MenuItem): HTMLElement => {
    const onclick = (event: MouseEvent): void => {
      closeMenu();
      choose(event);
    };
    const picture = image && (image.startsWith("<") ? parseHTML(image) : icon(image));
    const button = h("button", { type: "button", role: "menuitem", onclick }, picture, h("span", {}, label));
    return h("li", { class: "context-item", role: "none" }, button);
  };
  const list = h("menu", { class: "context-items", role: "menu" }, items.map(drawItem));
  const menu = h("nav", { id: "context-menu", popover: "manual" }, list);
  menu.addEventListener("keydown", (event) => moveFocus(menu, event));
  document.body.append(menu);
  menu.showPopover();

  const { left, bottom } = target.getBoundingClientRect();
  const [x, y] = at?.clientX ? [at.clientX, at.clientY] : [left, bottom];
  menu.style.left = `${Math.min(x, window.innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(y, window.innerHeight - menu.offsetHeight)}px`;
  menu.querySelector("button")?.focus();

  const onOutside = (event: Event): void => {
    if (!closest(event, "#context-menu")) closeMenu();
  };
  document.addEventListener("pointerdown", onOutside, { capture: true });
  closeOpenMenu = () => {
    closeOpenMenu = undefined;
    document.removeEventListener("pointerdown", onOutside, { capture: true });
    menu.remove();
    if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    onClose?.();
  };
}

export class ContextMenu {
  menuItems: MenuEntry[];
  onOpen: MenuOptions["onOpen"];
  onClose: MenuOptions["onClose"];

  constructor(container: HTMLElement, selector: string, menuItems: MenuEntry[], options: MenuOptions = {}) {
    if (options.jQuery ?? generation === 13) {
      throw new Error("A ContextMenu that passes jQuery objects is deprecated: pass the option jQuery: false");
    }
    menuItems.forEach(checkEntry);
    this.menuItems = menuItems;
    this.onOpen = options.onOpen;
    this.onClose = options.onClose;
    container.addEventListener(options.eventName ?? "contextmenu", (event) => {
      const target = closest(event, selector);
      if (!target || !(event instanceof MouseEvent)) return;
      event.preventDefault();
      event.stopImmediatePropagation();
      void this.render(target, { event });
    });
  }

  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  render(target: HTMLElement, { event }: { event?: MouseEvent } = {}): Promise<void> {
    this.onOpen?.(target);
    this.menuItems.forEach(checkEntry);
    const shown = this.menuItems.filter((entry) => {
      const condition = entry.visible ?? entry.condition ?? true;
      return typeof condition === "function" ? condition(target) : condition;
    });
    const items = shown.map((entry) => ({
      label: game.i18n.localize(entry.label ?? entry.name ?? ""),
      icon: entry.icon,
      choose: (click: MouseEvent) => (entry.onClick ? entry.onClick(click, target) : entry.callback?.(target)),
    }));
    openMenu(target, items, event, () => this.onClose?.(target));
    return Promise.resolve();
  }

  close(): Promise<void> {
    closeMenu();
    return Promise.resolve();
  }
}
