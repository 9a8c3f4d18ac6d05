import { ApplicationV2, instances } from "../../applications/api/application.ts";
import { replaceContent } from "../../applications/api/plain-application.ts";
import type { Options } from "../../applications/api/types.ts";
import { h, iconButton } from "../../applications/dom.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

export const SIDEBAR_TABS = [
  { id: "chat", label: "Chat", icon: "comments" },
  { id: "combat", label: "Combat Tracker", icon: "swords" },
  { id: "actors", label: "Actors", icon: "user" },
  { id: "items", label: "Items", icon: "suitcase" },
  { id: "journal", label: "Journal", icon: "book-open" },
  { id: "compendium", label: "Compendiums", icon: "book-atlas" },
  { id: "settings", label: "Settings", icon: "gears" },
];

export class Sidebar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Options = {
    id: "sidebar",
    tag: "aside",
    window: { frame: false, positioned: false },
  };

  /** Each tab is an application of its own, which takes the place of the section with its id. */
  protected override _renderHTML(): Node[] {
    const buttons = SIDEBAR_TABS.map(({ id, label, icon }) =>
      iconButton(icon, label, { "data-action": "tab", "data-group": "primary", "data-tab": id }),
    );
    const panes = SIDEBAR_TABS.map(({ id }) => document.getElementById(id) ?? h("section", { id }));
    return [h("nav", { id: "sidebar-tabs", class: "tabs", "aria-label": "Sidebar" }, buttons), ...panes];
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceContent(result, content);
  }

  override changeTab(...[tab, group, options]: Parameters<ApplicationV2["changeTab"]>): void {
    super.changeTab(tab, group, options);
    const shown = instances.get(tab);
    if (shown instanceof AbstractSidebarTab) shown._onActivate();
  }
}
