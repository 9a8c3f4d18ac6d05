// The import window's entry point. Only this file and `index.ts` of the folder load at start-up.

export async function openImport(into?: SR6Actor): Promise<void> {
  const { showImport } = await import("./window");
  await showImport(into);
}
