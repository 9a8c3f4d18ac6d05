import type { Tab, TabsConfiguration } from "./types.ts";

export function describeTabs(group: string, config: TabsConfiguration, current: string | null): Record<string, Tab> {
  const entries = config.tabs.map((tab): [string, Tab] => {
    const active = tab.id === current;
    const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
    const label = tab.label ?? (config.labelPrefix ? `${config.labelPrefix}.${tab.id}` : undefined);
    return [tab.id, { ...tab, group, active, cssClass, label }];
  });
  return Object.fromEntries(entries);
}

/** Marks one tab's link and pane as active. Links count only inside an element of class `tabs`. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const inGroup = `[data-group="${CSS.escape(group)}"]`;
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs ${inGroup}`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No matching tab element found for group "${group}" and tab "${tab}"`);
  }
  for (const link of links) {
    const active = link.classList.toggle("active", link.dataset.tab === tab);
    if (link instanceof HTMLButtonElement) link.ariaPressed = String(active);
  }
  for (const pane of content.querySelectorAll<HTMLElement>(`.tab${inGroup}`)) {
    pane.classList.toggle("active", pane.dataset.tab === tab);
  }
}
