import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Browser, Page } from "playwright-core";
import { startPreview, type PreviewOptions } from "../../preview/server/index.ts";
import type { WorldSource } from "../../tools/demo/source.ts";
import { expandWorld, type World } from "../../tools/demo/world.ts";
import { keepInStep } from "./in-step.ts";
import { putAway, takeTab } from "./tabs.ts";

export interface TableOptions {
  browser: Browser;
  systemDir: string;
  clientDir: string;
  world: WorldSource;
  /** Adds to the world's documents what the compact form cannot say. */
  amend?: (world: World) => void;
  generation: 13 | 14;
  delay?: number;
  isFixed?: boolean;
  variants?: PreviewOptions["variants"];
  /** A script waits until its tab has heard what the others have. The bench does without, as the wait would be timed. */
  isInStep?: boolean;
  moduleDirs?: string[];
  worldPacksDir?: string;
  /** Where the world is saved. One that is already there is opened in place of `world`. */
  dataDir?: string;
}

let lastPort = 0;

/** A tab finds its cached scripts again only at the same address, so fixed files are served at the last one if they can be. */
async function serve(options: Omit<PreviewOptions, "port">) {
  if (!options.isFixed) return startPreview({ ...options, port: 0 });
  const preview = await startPreview({ ...options, port: lastPort }).catch((error) => {
    if (error.code !== "EADDRINUSE") throw error;
    return startPreview({ ...options, port: 0 });
  });
  lastPort = Number(new URL(preview.url).port);
  return preview;
}

/** A preview table with a world of its own. Whatever any page logs as an error is kept in `errors`. */
export async function openTable({ browser, world, amend, isInStep, ...options }: TableOptions) {
  const folder = await mkdtemp(join(tmpdir(), "shadowrun6e-table-"));
  const worldFile = join(folder, "world.json");
  const expanded = await expandWorld(world);
  amend?.(expanded);
  await writeFile(worldFile, JSON.stringify(expanded));
  const preview = await serve({ ...options, worldFile });
  const pages: Page[] = [];
  const errors: string[] = [];

  return {
    errors,
    /** Each call opens another tab. */
    async join(user: string, colorScheme: "light" | "dark" = "dark") {
      const page = await takeTab(browser, colorScheme);
      page.on("pageerror", (error) => errors.push(`${user}: ${error.stack ?? error.message}`));
      page.on("console", (message) => {
        const address = message.text().includes("404") ? ` ${message.location().url}` : "";
        if (message.type() === "error") errors.push(`${user}: ${message.text()}${address}`);
      });
      pages.push(page);
      if (isInStep) await keepInStep(page, preview.revisionSent);
      await page.goto(new URL(`?user=${user}`, preview.url).href);
      await ready(page);
      return page;
    },
    /** With `keepTabs`, the next table in this browser gets them, emptied. */
    async close({ keepTabs = false } = {}) {
      await Promise.all(pages.map((page) => (keepTabs ? putAway(page) : page.close())));
      await preview.close();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export async function ready(page: Page) {
  await page.waitForFunction(() => globalThis.game?.ready);
}

/** Errors, without those for a picture that an imported file names and that stayed in the world it came from. */
export const exceptLostArt = (errors: string[]) =>
  errors.filter(
    (error) => !/404.* http\S+\.(png|jpe?g|webp|svg)$/.test(error) || error.includes("/systems/shadowrun6e/"),
  );
