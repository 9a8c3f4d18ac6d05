import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page, Request } from "playwright-core";
import { reload } from "./gestures.ts";

export const START_UP = { kB: 130, requests: 12 };

/** Reloads a page, and gives what it has asked for by the time that it falls quiet. */
export async function startUp(page: Page, systemDir: string) {
  const urls: URL[] = [];
  const note = (request: Request) => urls.push(new URL(request.url()));
  // What the page is still fetching from before is no part of it.
  page.once("framenavigated", () => page.on("request", note));
  await reload(page);
  await page.waitForLoadState("networkidle");
  page.off("request", note);
  const files = urls.flatMap(
    ({ pathname }) => /\/systems\/shadowrun6e\/(.*\.(?:js|css|hbs))$/.exec(pathname)?.[1] ?? [],
  );
  const code = await Promise.all(
    files.filter((file) => !file.endsWith(".hbs")).map((file) => readFile(join(systemDir, file))),
  );
  return {
    kB: code.reduce((sum, bytes) => sum + gzipSync(bytes).length, 0) / 1000,
    requests: files.length,
    elsewhere: urls.filter(({ host, protocol }) => protocol.startsWith("http") && host !== new URL(page.url()).host)
      .length,
  };
}

export const hasEngine = (page: Page) =>
  page.evaluate(() => performance.getEntriesByType("resource").some(({ name }) => name.includes("/chunks/engine-")));

/** Every card, as a page that has just been reloaded draws it: from what is stored, and then from the engine's fold. */
export async function cardsBothWays(page: Page) {
  const draw = () =>
    page.evaluate(() =>
      Promise.all(
        game.messages
          .filter(({ type }) => type === "exchange")
          .map(async (message) => (await message.renderHTML()).querySelector(".sr6-card").outerHTML),
      ),
    );
  const [stored, neededEngine] = [await draw(), await hasEngine(page)];
  // Even a call that is refused loads it.
  await page.evaluate(() => game.system.api.act(null, "nothing").catch(() => undefined));
  return { stored, neededEngine, folded: await draw() };
}
