// What a user does at the table, and what they can see there.
import type { Locator, Page } from "playwright-core";
import { ready } from "./table.ts";

/** The next dice that this browser rolls. One more than these is an error. */
export function script(page: Page, ...faces: number[]) {
  return page.evaluate((queue) => {
    globalThis.scriptedDice = queue;
    CONFIG.Dice.randomUniform = () => {
      if (queue.length === 0) throw new Error("A die was rolled that the test did not script.");
      return 1 - (queue.shift() - 0.5) / 6;
    };
  }, faces);
}

/** What is left of the scripted dice. */
export const unrolled = (page: Page) => page.evaluate(() => globalThis.scriptedDice);

export async function reload(...pages: Page[]) {
  for (const page of pages) {
    await page.reload();
    await ready(page);
  }
}

export const showTab = (page: Page, tab: string) => page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();

export async function closeWindows(page: Page) {
  await page.evaluate(async () => {
    ui.notifications.clear();
    for (const app of foundry.applications.instances.values()) if (app.hasFrame) await app.close();
  });
}

export async function openSheet(page: Page, name: string) {
  await showTab(page, "actors");
  await page.locator("#actors").getByRole("button", { name, exact: true }).click();
  await showTab(page, "chat");
  const sheet = page.locator(".sr6-character").last();
  await sheet.locator(".sr6-header").waitFor();
  return sheet;
}

export async function dragFromPack(page: Page, pack: string, entry: string, sheet: Locator) {
  await showTab(page, "compendium");
  await page.locator(`[data-pack="shadowrun6e.${pack}"]`).click();
  const window = page.locator(".compendium-directory");
  await window.getByRole("searchbox").fill(entry);
  await window.locator("[data-entry-id]:visible", { hasText: entry }).dragTo(sheet.locator(".sr6-favourites"));
  await window.locator("[data-action=close]").click();
  await showTab(page, "chat");
}

export const token = (page: Page, name: string) => page.locator("#board").getByRole("button", { name }).first();

export const pool = (sheet: Locator, name: string) => sheet.getByRole("button", { name: `Roll ${name}:` }).first();

export const button = (within: Locator, name: string | RegExp) => within.getByRole("button", { name });

export const cards = (page: Page) => page.locator("#chat .sr6-card");

/** The newest card, or the newest that says this. */
export const card = (page: Page, hasText?: string | RegExp) => cards(page).filter({ hasText }).last();

export const dialog = (page: Page) => page.locator(".sr6-roll-dialog");

export const warnings = (page: Page) => page.locator(".notification.warning").allInnerTexts();

export async function textOf(locator: Locator) {
  return (await locator.allTextContents()).join(" ").replace(/\s+/g, " ").trim();
}

export async function say(page: Page, text: string) {
  await page.locator("#chat-message").fill(text);
  await page.keyboard.press("Enter");
}

/** What this browser holds of an actor's tallies and statuses. */
export function stateOf(page: Page, name: string) {
  return page.evaluate((name) => {
    const { system, statuses } = game.actors.getName(name);
    const { physical, stun } = system.monitors;
    return { physical: physical.damage, stun: stun.damage, edge: system.edge.value, statuses: [...statuses].sort() };
  }, name);
}

export function update(page: Page, name: string, changes: object) {
  return page.evaluate(
    async ([name, changes]) => void (await game.actors.getName(name).update(changes)),
    [name, changes],
  );
}
