// A table with a rigger, and gestures for vehicles.
import type { Locator, Page } from "playwright-core";
import { openSheet } from "./gestures.ts";
import { turnTo } from "./life.ts";
import { worldOf } from "./suite.ts";

/** Piloting 5 and Engineering 3, with Reaction 3, Intuition 4 and Logic 5; a control rig 2; a console of Device Rating 4. */
export const RIGGER = {
  attributes: { intuition: 4, logic: 5 },
  skills: { piloting: 5, engineering: 3, electronics: 3, cracking: 2, stealth: 2 },
  gear: [{ from: "augmentations.controlRig", system: { rating: 2 } }, "devices.maerskSpider"],
};

export const autosoft = (kind: string, rating: number) => ({
  from: `programs.${kind}Autosoft`,
  system: { rating, active: true },
});

/** Each vehicle has a token, between Monica and Ross. */
export function garageWorld(vehicles, people = {}) {
  const world = worldOf({ monica: RIGGER, ...people });
  world.actors.push(...vehicles);
  world.scenes[0].tokens.push(...vehicles.map(({ name }, index) => ({ actor: name, column: 3 * index, row: 4 })));
  return world;
}

export async function openFleet(page: Page, name = "Monica"): Promise<Locator> {
  const sheet = await openSheet(page, name);
  await turnTo(sheet, "fleet");
  return sheet.locator(".tab[data-tab=fleet]");
}

export const ride = (within: Locator, name: string) => within.getByRole("region", { name, exact: true });

/** The pools that a vehicle shows for these rolls. */
export const poolsOf = (panel: Locator, ...names: string[]) =>
  Promise.all(
    names.map(async (name) => Number(await panel.getByRole("button", { name: `Roll ${name}:` }).textContent())),
  );
