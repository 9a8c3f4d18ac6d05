import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import type { Page, Request } from "playwright-core";
import { card, dialog, openSheet, pool, reload, token } from "./gestures.ts";

/** shadowrun6-eden's start-up alone is 261 kB. */
export const FIRST_SHOT = { kB: 261, requests: 20 };

/** Reloads a page, and gives what it has asked for by the time that `play` is done and it falls quiet. */
export async function loadedBy(page: Page, systemDir: string, play = async () => {}) {
  const urls: URL[] = [];
  const note = (request: Request) => urls.push(new URL(request.url()));
  // What the page is still fetching from before is no part of it.
  page.once("framenavigated", () => page.on("request", note));
  await reload(page);
  await play();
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

/** Rivet's player, in the demo world, from loading the page to the card of a first shot. */
export function throughFirstShot(page: Page, systemDir: string) {
  return loadedBy(page, systemDir, async () => {
    await token(page, "Ross").click();
    await pool(await openSheet(page, "Rivet"), "Ares Predator VI").click();
    await dialog(page).waitFor();
    await page.keyboard.press("Enter");
    await card(page).waitFor();
  });
}
