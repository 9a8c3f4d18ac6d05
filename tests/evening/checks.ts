// Each waits for what it expects, so that no step runs ahead of the table.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { script, textOf, unrolled } from "../support/gestures.ts";

/** `act` makes this browser roll these dice, and neither more nor fewer. */
export async function rolls(page: Page, faces: number[], act: () => Promise<unknown>) {
  await script(page, ...faces);
  await act();
  await expect.poll(() => unrolled(page), { interval: 20 }).toEqual([]);
}

export const shows = (place: Locator, text: string | RegExp) => expect.poll(() => textOf(place)).toMatch(text);

export const hides = async (place: Locator, text: string | RegExp) => expect(await textOf(place)).not.toMatch(text);

/** An object may have more keys than are expected. */
export const holds = (read: () => Promise<unknown>, expected: unknown) =>
  expect.poll(async () => ({ value: await read() })).toMatchObject({ value: expected });
