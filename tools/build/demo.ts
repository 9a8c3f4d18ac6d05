import { expandWorld, readDemoSource } from "../demo/world.ts";
import { writeJson } from "../json.ts";
import type { Layout } from "../layout.ts";

export async function buildDemo({ worldFile }: Layout): Promise<string> {
  const world = await expandWorld(await readDemoSource());
  await writeJson(worldFile, world);
  return `${world.title}: ${world.users.length} users, ${world.actors.length} actors`;
}
