// A table with a decker, and gestures for the Matrix.
import type { Locator, Page } from "playwright-core";
import { button, card, openSheet, script } from "./gestures.ts";
import { turnTo } from "./life.ts";
import { worldOf } from "./suite.ts";

export const loaded = (key: string) => ({ from: `programs.${key}`, system: { active: true } });

export const DECK = ["devices.renrakuKitsune", { from: "augmentations.cyberjack", system: { rating: 3 } }];

/**
 * Monica hacks with 12 dice and searches with 10, on Attack 7, Sleaze 6, Data Processing 6 and Firewall 5. Ross has a
 * pistol, and a commlink of Device Rating 6, Data Processing 3 and Firewall 1.
 */
export function deckerWorld({ gear = [], monica = {}, actors = [], settings = {} } = {}) {
  const world = worldOf({
    monica: {
      attributes: { logic: 6, intuition: 4, willpower: 4 },
      skills: { cracking: 6, electronics: 6, engineering: 4 },
      gear: [...DECK, ...gear],
      ...monica,
    },
    ross: { gear: ["devices.transysAvalon", "weapons.coltAmericaL36"] },
  });
  world.actors.push(...actors);
  Object.assign(world.settings, settings);
  return world;
}

export const TECHNOMANCER = {
  attributes: { charisma: 3, intuition: 4, logic: 5, willpower: 4, resonance: 6 },
  skills: { cracking: 5, electronics: 5, tasking: 5 },
  system: { talent: "technomancer", karma: 40 },
};

export async function openMatrix(page: Page, name = "Monica"): Promise<Locator> {
  const sheet = await openSheet(page, name);
  await turnTo(sheet, "matrix");
  const panel = sheet.locator(".tab[data-tab=matrix]");
  // The panel is built once it is in view.
  await panel.locator(".sr6-matrix > *").first().waitFor();
  return panel;
}

export async function choose(panel: Locator, name: string) {
  await panel.locator(".networks button.name", { hasText: name }).click();
  await panel.locator(".aimed h3", { hasText: name }).waitFor();
}

export const iconsIn = (panel: Locator) =>
  panel.locator(".networks button.name").evaluateAll((all) => all.map((one) => one.firstChild.textContent.trim()));

/** Rolls what the newest card has for this user, once it has. */
export async function answer(page: Page, faces: number[]) {
  const roll = button(card(page), /^Roll for/);
  // Until the card is there, the action's own dice may still be waiting in the script.
  await roll.waitFor();
  await script(page, ...faces);
  await roll.click();
}

export const accessOf = (page: Page, name = "Monica") =>
  page.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .system.matrix.links.filter(({ access }) => access !== "outsider")
        .map(({ network, access }) => `${fromUuidSync(network)?.name}: ${access}`),
    name,
  );

export const damageTo = (page: Page, name: string, device: string) =>
  page.evaluate(
    ([name, device]) => game.actors.getName(name).items.getName(device).system.matrix.damage,
    [name, device],
  );

export const combatants = (page: Page) => page.evaluate(() => game.combat?.combatants.map(({ name }) => name).sort());
