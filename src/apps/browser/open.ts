// The compendium browser's entry points. This is the only file of the folder that loads at start-up, so code outside the
// folder must import no other.

import type { SidebarButton } from "../common/sidebar";
import type { BrowserPicker } from "./picker";

/** Opens the compendium browser. `kind` is the item type to show. */
export async function openBrowser(buyer?: SR6Actor, kind?: string, picker?: BrowserPicker): Promise<void> {
  const { browser } = await import("./browser");
  await browser.show(buyer, kind, picker);
}

export const BROWSER_BUTTON: SidebarButton = {
  hook: "renderCompendiumDirectory",
  label: "SR6.Browser.title",
  icon: "fa-solid fa-magnifying-glass",
  onClick: () => openBrowser(),
};
