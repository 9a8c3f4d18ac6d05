import { localize, tryOrNotify } from "../../foundry/localize";
import { phrase } from "../../rules/core/text";

export interface SidebarButton {
  hook: "renderActorDirectory" | "renderCompendiumDirectory";
  /** A language key. */
  label: string;
  /** Font Awesome's classes, as the buttons beside it have. */
  icon: string;
  onClick: () => unknown;
  gmOnly?: boolean;
}

/** Puts a button in the header of one of Foundry's directories. */
function addButton({ hook, label, icon, onClick, gmOnly }: SidebarButton): void {
  Hooks.on(hook, (_directory: unknown, html: HTMLElement) => {
    // A directory can be drawn again in part, and keep its header.
    if ((gmOnly && !game.user.isGM) || html.querySelector(`[data-sr6-button="${label}"]`)) return;
    const page = html.ownerDocument;
    const button = Object.assign(page.createElement("button"), { type: "button", className: "sr6-sidebar-button" });
    button.dataset.sr6Button = label;
    button.append(Object.assign(page.createElement("i"), { className: icon, inert: true }), localize(phrase(label)));
    button.addEventListener("click", () => void tryOrNotify(onClick));
    (html.querySelector(".header-actions") ?? html.querySelector("header"))?.append(button);
  });
}

const registered: SidebarButton[] = [];

export function registerSidebarButton(button: SidebarButton): void {
  registered.push(button);
}

/** Adds the core's buttons, and after them those that subsystems have registered. */
export function addSidebarButtons(...own: SidebarButton[]): void {
  [...own, ...registered].forEach(addButton);
}
