import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { startPreview } from "../../preview/server/index.ts";
import type { WorldSource } from "../../tools/demo/source.ts";
import { expandWorld } from "../../tools/demo/world.ts";

export interface TableOptions {
  browser: Browser;
  systemDir: string;
  clientDir: string;
  world: WorldSource;
  generation: 13 | 14;
  delay?: number;
}

/** A preview table with a world of its own. Whatever any page logs as an error is kept in `errors`. */
export async function openTable({ browser, world, ...options }: TableOptions) {
  const folder = await mkdtemp(join(tmpdir(), "shadowrun6e-table-"));
  const worldFile = join(folder, "world.json");
  await writeFile(worldFile, JSON.stringify(await expandWorld(world)));
  const preview = await startPreview({ ...options, worldFile, port: 0 });
  const pages: Page[] = [];
  const errors: string[] = [];

  return {
    errors,
    /** Each call opens another tab. */
    async join(user: string, colorScheme: "light" | "dark" = "dark") {
      const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, colorScheme });
      page.setDefaultTimeout(15_000);
      page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error.message}`));
      page.on("console", (message) => message.type() === "error" && errors.push(`${user}: ${message.text()}`));
      pages.push(page);
      await page.goto(new URL(`?user=${user}`, preview.url).href);
      await ready(page);
      return page;
    },
    async close() {
      await Promise.all(pages.map((page) => page.close()));
      await preview.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export async function ready(page: Page) {
  await page.waitForFunction(() => globalThis.game?.ready);
}
