// A table with a magician, and gestures for magic.
import type { Locator, Page } from "playwright-core";
import { openSheet } from "./gestures.ts";
import { turnTo } from "./life.ts";
import { worldOf } from "./suite.ts";

export const MAGICIAN = {
  attributes: { magic: 5 },
  skills: { sorcery: 5, conjuring: 5, enchanting: 5, astral: 3, athletics: 3 },
  system: { talent: "magician", karma: 40 },
};

/** Monica is a magician of Magic 5. Ross and two guards stand close together, 10 m from her. */
export function mageWorld(gear: unknown[], settings = {}) {
  const world = worldOf({ monica: { ...MAGICIAN, gear }, ross: { gear: [] } });
  world.actors.push({ name: "Guard", type: "npc", attributes: 3, system: { professionalRating: 6 } });
  world.scenes[0].tokens.push(
    { actor: "Guard", name: "Guard A", column: 2, row: 11 },
    { actor: "Guard", name: "Guard B", column: 1, row: 12 },
  );
  Object.assign(world.settings, settings);
  return world;
}

export async function openMagic(page: Page, name = "Monica"): Promise<Locator> {
  const sheet = await openSheet(page, name);
  await turnTo(sheet, "magic");
  return sheet.locator(".tab[data-tab=magic]");
}

/** The summoned spirits that this browser knows of. */
export function spirits(page: Page) {
  return page.evaluate(() =>
    game.actors
      .filter(({ system }) => system.summoner)
      .map(({ name, id, isOwner, system: { force, services } }) => ({
        ...{ name, isOwner, force, services },
        tokens: canvas.scene.tokens
          .filter(({ actorId }) => actorId === id)
          .map(({ hidden }) => (hidden ? "hidden" : "shown")),
      })),
  );
}

export const advance = (gm: Page, hours: number) =>
  gm.evaluate(async (hours) => void (await game.time.advance(hours * 3600)), hours);
