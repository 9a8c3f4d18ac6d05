// Starting a browser or a tab costs more than most tests do, so a worker keeps both from one test to the next.
import type { Browser, Page } from "playwright-core";
import { launchChromium } from "../../tools/chromium.ts";

const VIEWPORT = { width: 1440, height: 900 };

/** A page is gone before the last tier of compiling, or collecting on a second thread, has paid for itself. */
const SHORT_LIVED = "--js-flags=--max-optimized-bytecode-size=0 --single-threaded-gc --min-semi-space-size=16";

let shared: Browser | undefined;
const spare = new Set<Page>();

/** It ends with the worker. */
export async function sharedBrowser() {
  if (!shared?.isConnected()) shared = await launchChromium([SHORT_LIVED]);
  return shared;
}

/** Leaving a page cuts off whatever it is still fetching, which is no fault of the page's. */
function excuseCutFetches() {
  addEventListener("beforeunload", () => {
    const { error } = console;
    const cut = /Failed to fetch/;
    console.error = (...given) => cut.test(given.join()) || error(...given);
    addEventListener("unhandledrejection", (event) => cut.test(event.reason) && event.preventDefault());
  });
}

async function newTab(browser: Browser) {
  const page = await browser.newPage({ viewport: VIEWPORT });
  await page.addInitScript(excuseCutFetches);
  return page;
}

/** A blank tab, which shares no storage with any other. */
export async function takeTab(browser: Browser, colorScheme: "light" | "dark") {
  const kept = [...spare].find((page) => page.context().browser() === browser);
  if (kept) spare.delete(kept);
  const page = kept ?? (await newTab(browser));
  page.setDefaultTimeout(15_000);
  await page.emulateMedia({ colorScheme });
  return page;
}

export async function putAway(page: Page) {
  if (page.isClosed()) return;
  await page.removeAllListeners("console", { behavior: "ignoreErrors" });
  await page.removeAllListeners("pageerror", { behavior: "ignoreErrors" });
  await page.evaluate(() => localStorage.clear());
  await page.goto("about:blank");
  await page.mouse.move(0, 0);
  await page.setViewportSize(VIEWPORT);
  spare.add(page);
}
