// All that start-up loads of the import window.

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
