// All that start-up loads of the compendium browser. Import nothing else from this folder outside it.

import { addSidebarButton } from "../common/sidebar";

/** What takes entries in place of a buyer. */
export interface BrowserPicker {
  takes(type: string, documentName: string): boolean;
  add(uuid: string): Promise<void>;
  /** Undefined once it takes no more. */
  state(): { nuyen: number; budgets: { label: string; left: string; isOver: boolean }[] } | undefined;
}

/** `kind` is an item type. */
export async function openBrowser(buyer?: Actor.Implementation, kind?: string, picker?: BrowserPicker): Promise<void> {
  const { showBrowser } = await import("./browser");
  await showBrowser(buyer, kind, picker);
}

export function registerBrowser(): void {
  addSidebarButton({
    hook: "renderCompendiumDirectory",
    label: "SR6.Browser.title",
    icon: "fa-solid fa-magnifying-glass",
    onClick: () => openBrowser(),
  });
}
