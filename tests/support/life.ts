// Gestures and readings for gear, money and the GM screen.
import type { Locator, Page } from "playwright-core";
import { button, dialog, showTab } from "./gestures.ts";

export const turnTo = (sheet: Locator, tab: string) => sheet.locator(`[data-action=tab][data-tab=${tab}]`).click();

export const itemRow = (sheet: Locator, name: string) =>
  sheet.locator("[data-item-id]:visible", { hasText: name }).first();

export async function openScreen(gm: Page) {
  await showTab(gm, "actors");
  await button(gm.locator("#actors"), "GM screen").click();
  await showTab(gm, "chat");
  return gm.locator("#sr6-screen");
}

/** Fills in the roll dialog by its labels. A string is typed or chosen, and `true` ticks a box. */
export async function fillIn(page: Page, fields: Record<string, string | true>, within = dialog(page)) {
  for (const [label, value] of Object.entries(fields)) {
    const control = within
      .locator(`.sr6-field:has(> span:text-is(${JSON.stringify(label)})) > :is(input, select)`)
      .locator("visible=true");
    if (value === true) await control.check();
    else if (await control.evaluate(({ tagName }) => tagName === "SELECT"))
      await control.selectOption({ label: value });
    else await control.fill(value);
  }
}

/** Presses the dialog's button, once it reads so, and waits for the card or the reply that it posts. */
export async function submit(page: Page, name: string) {
  const before = await page.evaluate(() => game.messages.map(({ id }) => id));
  await dialog(page).getByRole("button", { name, exact: true }).click();
  await page.waitForFunction(
    (before) => game.messages.some(({ id, isAuthor }) => isAuthor && !before.includes(id)),
    before,
  );
  await dialog(page).waitFor({ state: "detached" });
}

/** What this browser holds at a path of an actor's `system`. */
export function valueOf(page: Page, name: string, path: string) {
  return page.evaluate(
    ([name, path]) => foundry.utils.getProperty(game.actors.getName(name).system, path),
    [name, path],
  );
}

export function itemsOf(page: Page, name: string) {
  return page.evaluate(
    (name) =>
      game.actors
        .getName(name)
        .items.map((item) => item.name)
        .sort(),
    name,
  );
}

/** Drops a document on an element, as a drag from anywhere would. `from` is a UUID, or a compendium entry as `pack.key`. */
export async function drop(onto: Locator, from: string) {
  // The element is looked for last, as a redraw may replace it while the pack loads.
  const dataTransfer = await onto.page().evaluateHandle(async (from) => {
    const [name, key] = from.split(".");
    const pack = game.packs.get(`shadowrun6e.${name}`);
    const uuid = pack ? (await pack.getDocuments()).find(({ system }) => system.key === key).uuid : from;
    const data = new DataTransfer();
    data.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
    return data;
  }, from);
  await onto.dispatchEvent("drop", { dataTransfer });
}
