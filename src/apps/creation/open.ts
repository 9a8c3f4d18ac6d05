// The character builder's entry point. This is the only file of the folder that loads at start-up.

export async function openBuilder(actor: SR6Actor): Promise<void> {
  const { showBuilder } = await import("./builder");
  await showBuilder(actor);
}
