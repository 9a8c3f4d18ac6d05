// Making an item by hand, on its sheet.
import { expect } from "vitest";
import { button } from "./gestures.ts";
import { fillIn } from "./life.ts";

/** Sets each field by its label, and waits for it to be stored, as the next may only then appear. */
export async function edit(page, sheet, fields) {
  const stored = () => sheet.evaluate(({ id }) => foundry.applications.instances.get(id).document.toObject().system);
  for (const [label, value] of Object.entries(fields)) {
    const before = await stored();
    await fillIn(page, { [label]: value }, sheet);
    await page.evaluate(() => document.activeElement.blur());
    await expect.poll(stored, { message: label }).not.toEqual(before);
  }
}

export async function addModifier(page, sheet, fields) {
  await button(sheet, "Add a modifier").click();
  await sheet.locator(".sr6-modifier").waitFor();
  await edit(page, sheet, fields);
}
