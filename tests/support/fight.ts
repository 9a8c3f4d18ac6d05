// Gestures and readings for a fight.
import type { Page } from "playwright-core";
import { showTab, token } from "./gestures.ts";

/** A pool of this size with this many hits, and no ones. */
export const dice = (hits: number, size: number) => Array.from({ length: size }, (_, index) => (index < hits ? 5 : 3));

export const tracker = (page: Page, name: string) => page.locator("#combat").getByRole("button", { name, exact: true });

export const row = (page: Page, name: string) => page.locator("#combat [data-combatant-id]", { hasText: name });

export async function select(page: Page, ...names: string[]) {
  for (const [index, name] of names.entries()) await token(page, name).click({ modifiers: index > 0 ? ["Shift"] : [] });
}

/** As the GM does it: hover, and press T. */
export async function target(page: Page, name: string) {
  await token(page, name).hover();
  await page.keyboard.press("t");
}

/** Begins a fight among these tokens, in this order. */
export async function beginFight(gm: Page, ...names: string[]) {
  await gm.evaluate(async (names) => {
    const combat = await Combat.create({ scene: canvas.scene.id, active: true });
    const combatants = names.map((name, index) => {
      const { id: tokenId, actorId, hidden } = canvas.scene.tokens.getName(name);
      return { tokenId, actorId, hidden, sceneId: canvas.scene.id, initiative: 30 - index };
    });
    await combat.createEmbeddedDocuments("Combatant", combatants);
    await combat.startCombat();
  }, names);
}

export async function nextRound(gm: Page) {
  await showTab(gm, "combat");
  await tracker(gm, "Next Round").click();
  await showTab(gm, "chat");
}

/** What this browser holds of the actor behind a token. Statuses are by name, with their level. */
export function fighter(page: Page, name: string) {
  return page.evaluate((name) => {
    const { system, effects, itemTypes } = canvas.scene.tokens.getName(name).actor;
    return {
      physical: system.monitors.physical.damage,
      stun: system.monitors.stun.damage,
      edge: system.edge.value,
      wounds: system.woundModifier.total,
      statuses: effects.map((effect) => effect.name).sort(),
      loaded: itemTypes.weapon[0]?.system.ammo.value,
    };
  }, name);
}

export const areas = (page: Page) => page.locator("#board [data-area-id]").count();
