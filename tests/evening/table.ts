// Who sits at the evening's table, and the gestures that its chapters share.
import type { Locator, Page } from "playwright-core";
import { button, closeWindows, openSheet, pool, showTab, token } from "../support/gestures.ts";
import { submit, turnTo, valueOf } from "../support/life.ts";
import { TEAM } from "./cast.ts";
import { rolls } from "./checks.ts";

export interface Table {
  gm: Page;
  sam: Page;
  mage: Page;
  dex: Page;
  rig: Page;
  join: (user: string) => Promise<Page>;
}

/** Its steps in order, by their titles. Each begins where the last one ended. */
export type Chapter = Record<string, (table: Table) => Promise<void>>;

export const chat = (page: Page) => page.locator("#chat");

export const exactly = (within: Locator, name: string) => within.getByRole("button", { name, exact: true });

/** Shift skips the dialog. */
export const quickly = (control: Locator) => control.click({ modifiers: ["Shift"] });

/** Rolls a pool of a sheet with no dialog. */
export const roll = (within: Locator, name: string, faces: number[]) =>
  rolls(within.page(), faces, () => quickly(pool(within, name)));

export const rollDialog = (page: Page, faces: number[]) => rolls(page, faces, () => submit(page, "Roll"));

/** Presses a button of a card, which rolls these dice. */
export const press = (on: Locator, name: string, faces: number[]) =>
  rolls(on.page(), faces, () => button(on, name).click());

export const each = (page: Page, path: string) => Promise.all(TEAM.map((name) => valueOf(page, name, path)));

/** A character's sheet at this tab. One that is open already is used again. */
export async function sheetOf(page: Page, name: string, tab?: string) {
  const sheet = page.locator(".sr6-character").filter({ has: page.getByRole("heading", { name, exact: true }) });
  if ((await sheet.count()) === 0) await openSheet(page, name);
  if (!tab) return sheet;
  await turnTo(sheet, tab);
  return sheet.locator(`.tab[data-tab=${tab}]`);
}

export async function openToken(gm: Page, name: string) {
  await closeWindows(gm);
  await token(gm, name).dblclick();
  return gm.locator(".sr6-npc");
}

/** A player's click on a token that is not theirs. */
export async function aim(page: Page, name: string) {
  await closeWindows(page);
  await token(page, name).click();
}

export async function dragToMap(entry: Locator, column: number, row: number) {
  const gm = entry.page();
  const floor = gm.locator("#board .gridded");
  const tokens = floor.locator(".token");
  const [before, { width }] = [await tokens.count(), await floor.boundingBox()];
  const square = width / (await gm.evaluate(() => canvas.scene.width / canvas.scene.grid.size));
  const targetPosition = { x: (column + 0.5) * square, y: (row + 0.5) * square };
  await entry.dragTo(floor, { targetPosition });
  await tokens.nth(before).waitFor();
}

export async function place(gm: Page, name: string, column: number, row: number) {
  await showTab(gm, "actors");
  await dragToMap(exactly(gm.locator("#actors"), name), column, row);
}

/** Hides the selected tokens, of which this is one, or shows them again. */
export async function toggleHidden(gm: Page, name: string) {
  await token(gm, name).click({ button: "right" });
  await exactly(gm.locator(".hud-controls"), "Hide").click();
}
