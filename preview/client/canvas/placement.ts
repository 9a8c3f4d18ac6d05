import { CONFIG, CONST, type Actor, game, type Scene } from "../core/index.ts";
import type { Point } from "./viewport.ts";

/** The nearest place in the scene for a token's top left corner. */
export function snap(scene: Scene, { x, y }: Point): Point {
  const { size, type } = scene.grid;
  const step = type === CONST.GRID_TYPES.GRIDLESS ? 1 : size;
  const fit = (value: number, room: number): number =>
    Math.round(Math.max(0, Math.min(value, room - size)) / step) * step;
  return { x: fit(x, scene.width), y: fit(y, scene.height) };
}

/** Creates an actor's token around a point. An actor from a compendium is brought into the world first. */
export async function placeActor(scene: Scene, dropped: Actor, at: Point): Promise<void> {
  if (!game.user.can("TOKEN_CREATE")) throw new Error("Only the Gamemaster can place tokens.");
  const pack = dropped.compendium;
  const actor = pack ? await game.actors.importFromCompendium(pack, dropped.id) : dropped;
  if (!actor) return;
  const token = await actor.getTokenDocument();
  const { size } = scene.grid;
  const corner = snap(scene, { x: at.x - (token.width * size) / 2, y: at.y - (token.height * size) / 2 });
  await CONFIG.Token.documentClass.create({ ...token.toObject(), ...corner }, { parent: scene });
}
