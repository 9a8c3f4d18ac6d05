import { cp, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import type { Browser, Page } from "playwright-core";
import { afterAll, afterEach, beforeAll, expect, inject } from "vitest";
import { startPreview } from "../../preview/server/index.ts";
import { sharedBrowser } from "../support/tabs.ts";

const idOf = (name: string) => name.padEnd(16, "0");

const hero = (name: string, ownership: object) => ({ _id: idOf(name), name, type: "hero", ownership });

const token = (name: string, x: number) => ({
  _id: idOf(`Token${name}`),
  name,
  actorId: idOf(name),
  actorLink: true,
  x,
  y: 300,
  displayBars: 50,
  bar1: { attribute: "health" },
});

const WORLD = {
  title: "Fixture",
  users: Object.entries({ Gamemaster: 4, Player1: 1, Player2: 1 }).map(([name, role]) => ({
    _id: idOf(name),
    name,
    role,
  })),
  actors: [hero("Ada", { default: 2, [idOf("Player1")]: 3 }), hero("Brute", { default: 0 })],
  scenes: [
    {
      _id: idOf("Yard"),
      name: "Yard",
      active: true,
      width: 1600,
      height: 1000,
      padding: 0,
      grid: { type: 1, size: 100, distance: 1, units: "m" },
      tokens: [token("Ada", 200), token("Brute", 700)],
    },
  ],
};

async function writePack(path: string) {
  const pack = new ClassicLevel<string, object>(path, { valueEncoding: "json" });
  await pack.put(`!folders!${idOf("Heavy")}`, { _id: idOf("Heavy"), name: "Heavy", type: "Item" });
  for (const [name, folder] of Object.entries({ Anvil: idOf("Heavy"), Rope: null })) {
    const img = "icons/svg/item-bag.svg";
    await pack.put(`!items!${idOf(name)}`, { _id: idOf(name), name, type: "tool", img, folder, effects: [] });
  }
  await pack.close();
}

async function writeFoes(path: string) {
  const pack = new ClassicLevel<string, object>(path, { valueEncoding: "json" });
  const [thug, club] = [idOf("Thug"), idOf("Club")];
  await pack.put(`!actors!${thug}`, { ...hero("Thug", { default: 0 }), items: [club] });
  await pack.put(`!actors.items!${thug}.${club}`, { _id: club, name: "Club", type: "tool" });
  await pack.close();
}

/** Serves the fixture system to a suite. Users join once, and an uncaught error in any of their pages fails the test. */
export function useFixtureTable(generation: 13 | 14) {
  const pages = new Map<string, Page>();
  const errors: string[] = [];
  let folder: string;
  let browser: Browser;
  let preview: Awaited<ReturnType<typeof startPreview>>;

  beforeAll(async () => {
    folder = await mkdtemp(join(tmpdir(), "preview-ui-"));
    const [systemDir, worldFile] = [join(folder, "fixture"), join(folder, "world.json")];
    await cp(new URL("fixture-system", import.meta.url), systemDir, { recursive: true });
    await writePack(join(systemDir, "packs/tools"));
    await writeFoes(join(systemDir, "packs/foes"));
    await writeFile(worldFile, JSON.stringify(WORLD));
    preview = await startPreview({ systemDir, clientDir: inject("clientDir"), worldFile, generation, port: 0 });
    browser = await sharedBrowser();
  });

  afterEach(async () => {
    for (const page of pages.values()) {
      await page.evaluate(async () => {
        ui.notifications.clear();
        for (const app of foundry.applications.instances.values()) if (app.hasFrame) await app.close();
      });
    }
    expect(errors.splice(0)).toEqual([]);
  });

  afterAll(async () => {
    await Promise.all([...pages.values()].map((page) => page.close()));
    await preview.close();
    await rm(folder, { recursive: true, force: true });
  });

  return async function as(user: string): Promise<Page> {
    const joined = pages.get(user);
    if (joined) return joined;
    const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => errors.push(`${user}: ${error.message}`));
    await page.goto(new URL(`?user=${user}`, preview.url).href);
    await page.waitForFunction(() => globalThis.game?.ready);
    pages.set(user, page);
    return page;
  };
}

export const showTab = (page: Page, tab: string) => page.locator(`#sidebar-tabs [data-tab="${tab}"]`).click();

export async function openActor(page: Page, name: string) {
  await showTab(page, "actors");
  await page.locator("#actors").getByRole("button", { name, exact: true }).click();
  const sheet = page.locator(".application.hero");
  await sheet.waitFor();
  return sheet;
}

export async function say(page: Page, text: string) {
  await showTab(page, "chat");
  await page.locator("#chat-message").fill(text);
  await page.keyboard.press("Enter");
}
