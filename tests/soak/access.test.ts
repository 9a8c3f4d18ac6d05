import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { readDemoSource } from "../../tools/demo/world.ts";
import { dice } from "../support/fight.ts";
import { button, cards, dialog, pool, reload, script, stateOf, textOf } from "../support/gestures.ts";
import { barriers, keepCopy, misfits, rawWords } from "../support/inspect.ts";
import { useTable } from "../support/suite.ts";
import { gmTour, playerTour } from "../support/tour.ts";

/** German has the longest words. */
const LANGUAGES = (process.env.TOUR_LANGUAGES ?? "de").split(",");

async function speak(page: Page, language: string) {
  await page.evaluate(async (language) => void (await game.settings.set("core", "language", language)), language);
  await reload(page);
  return page;
}

describe("every window and card", { timeout: 600_000 }, async () => {
  const table = useTable(14, await readDemoSource());

  async function faultsIn(language: string) {
    const faults = new Map<string, string>();
    const [player, gm] = [
      await speak(await table.join("Player1"), language),
      await speak(await table.join("Gamemaster"), language),
    ];
    for (const [page, tour] of [
      [player, playerTour(player, gm)],
      [gm, gmTour(gm)],
    ]) {
      expect(await page.locator("#chat").evaluate(({ offsetWidth }) => offsetWidth)).toBeLessThanOrEqual(300);
      for await (const [name, selector] of tour) {
        const found = await Promise.all([misfits(page, selector), rawWords(page, selector)]);
        for (const fault of found.flat()) faults.set(fault, `${name}: ${fault}`);
        await keepCopy(page, name, selector);
      }
      for (const fault of await barriers(page)) faults.set(fault, fault);
      await page.close();
    }
    return [...faults.values()];
  }

  test.each(LANGUAGES)("is whole in %s, and has no serious finding of axe in either theme", async (language) => {
    expect(await faultsIn(language)).toEqual([]);
  });
});

/** Our control that has the focus, if it has no ring or is out of sight. */
const unseenFocus = (page: Page) =>
  page.evaluate(() => {
    const focused = document.activeElement;
    if (!focused.matches(".sr6 > .window-content *, .sr6-card *")) return null;
    const { outlineStyle, outlineWidth, opacity } = getComputedStyle(focused);
    const { x, y, width, height } = focused.getBoundingClientRect();
    const isOnTop = document.elementsFromPoint(x + width / 2, y + height / 2).find(({ id }) => id !== "tooltip");
    const hasRing = outlineStyle !== "none" && parseFloat(outlineWidth) >= 2 && opacity !== "0";
    return hasRing && focused.contains(isOnTop) ? null : focused.outerHTML;
  });

const hasFocus = (control: Locator) => control.evaluate((element) => element === document.activeElement);

async function tabTo(control: Locator, key = "Tab") {
  const page = control.page();
  for (let presses = 0; !(await hasFocus(control)); presses++) {
    expect(presses).toBeLessThan(150);
    await page.keyboard.press(key);
    expect(await unseenFocus(page)).toBeNull();
  }
}

async function press(control: Locator, key?: string) {
  await tabTo(control, key);
  await control.page().keyboard.press("Enter");
}

describe("a shot", () => {
  const table = useTable(14);

  test("is made and resolved with the keyboard alone, and the focus always shows", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await script(player, ...dice(3, 6));
    await script(gm, ...dice(1, 6), ...dice(1, 3));

    await press(player.locator("#sidebar-tabs [data-tab=actors]"));
    await press(player.locator("#actors").getByRole("button", { name: "Monica", exact: true }));
    await press(pool(player.locator(".sr6-character .attacks"), "Ruger Super Warhawk"));
    await expect.poll(() => hasFocus(button(dialog(player), "Roll"))).toBe(true);
    await tabTo(dialog(player).getByRole("combobox", { name: "Target" }), "Shift+Tab");
    await player.keyboard.type("Ross");
    await expect.poll(() => textOf(dialog(player))).toContain("Near, 10 m");
    await press(button(dialog(player), "Roll"));

    await press(button(cards(gm), "Roll for Ross"));
    // DV 4 and 2 net hits, less 1 resisted.
    await expect.poll(() => stateOf(player, "Ross")).toMatchObject({ physical: 5 });
    await expect.poll(() => hasFocus(cards(gm).getByRole("heading"))).toBe(true);
    expect(await unseenFocus(gm)).toBeNull();
  });

  test("reads in each reader's own language, on the same card", async () => {
    const [gm, player] = [await speak(await table.join("Gamemaster"), "de"), await table.join("Player1")];
    await script(gm, ...dice(3, 6), ...dice(1, 6), ...dice(1, 3));
    await gm.evaluate(async () => {
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      await (await game.system.api.act(monica, monica.itemTypes.weapon[0], { targets: [ross] })).resolve();
    });

    await expect.poll(() => textOf(cards(player))).toMatch(/Ross takes 5 Physical.*Damage Resistance/);
    await expect.poll(() => textOf(cards(gm))).toMatch(/Ross \S+ 5 .*Schadenswiderstand/);
    expect(await textOf(cards(gm))).not.toMatch(/takes|Physical|Resistance/);
    expect(await textOf(cards(player))).not.toContain("Schaden");
  });
});
