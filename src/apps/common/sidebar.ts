import { localizeKey, tryOrNotify } from "../../foundry/localize";

export interface SidebarButton {
  hook: "renderActorDirectory" | "renderCompendiumDirectory";
  /** A language key. */
  label: string;
  /** Font Awesome's classes, as the buttons beside it have. */
  icon: string;
  onClick: () => unknown;
  gmOnly?: boolean;
}

const registered: SidebarButton[] = [];

export function registerSidebarButton(button: SidebarButton): void {
  registered.push(button);
}

/** Puts the core's buttons in the headers of Foundry's directories, and after them those that subsystems have registered. */
export function addSidebarButtons(...own: SidebarButton[]): void {
  for (const { hook, label, icon, onClick, gmOnly } of [...own, ...registered])
    Hooks.on(hook, (_directory: unknown, html: HTMLElement) => {
      // A directory can be drawn again in part, and keep its header.
      if ((gmOnly && !game.user.isGM) || html.querySelector(`[data-sr6-button="${label}"]`)) return;
      const page = html.ownerDocument;
      const button = Object.assign(page.createElement("button"), { type: "button", className: "sr6-sidebar-button" });
      button.dataset.sr6Button = label;
      button.append(Object.assign(page.createElement("i"), { className: icon, inert: true }), localizeKey(label));
      button.addEventListener("click", () => void tryOrNotify(onClick));
      (html.querySelector(".header-actions") ?? html.querySelector("header"))?.append(button);
    });
}
