// All that start-up loads of the builder.

export async function openBuilder(actor: Actor.Implementation): Promise<void> {
  const { showBuilder } = await import("./builder");
  await showBuilder(actor);
}
