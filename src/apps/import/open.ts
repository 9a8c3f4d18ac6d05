// The import window's entry points. This is the only file of the folder that loads at start-up.

import { addSidebarButton } from "../common/sidebar";

export async function openImport(into?: Actor.Implementation): Promise<void> {
  const { showImport } = await import("./window");
  await showImport(into);
}

export function registerImport(): void {
  addSidebarButton({
    hook: "renderActorDirectory",
    label: "SR6.Import.open",
    icon: "fa-solid fa-file-import",
    onClick: () => openImport(),
  });
}
