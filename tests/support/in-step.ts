// Each tab hears of a change in its own time. A test that has seen one in a player's tab would race the GM's for it.
import type { Page } from "playwright-core";

/** Gives the page `hearUpTo`, which waits for that revision of the world. A tab that is not at a table has none to wait for. */
function trackRevisions() {
  let heard = Infinity;
  const news = new EventTarget();
  function hear(revision) {
    heard = revision;
    news.dispatchEvent(new Event("heard"));
  }
  globalThis.WebSocket = class extends WebSocket {
    constructor(address) {
      super(address);
      this.addEventListener("message", ({ data }) =>
        hear(data.startsWith('{"kind":"join"') ? Infinity : parseInt(data.slice(data.lastIndexOf(":") + 1))),
      );
      this.addEventListener("close", () => hear(Infinity));
    }
  };
  globalThis.hearUpTo = async (revision) => {
    while (heard < revision) await new Promise((resolve) => news.addEventListener("heard", resolve, { once: true }));
  };
}

/** From now on, a script runs in the tab only once the tab has heard all that any other can have heard. */
export async function keepInStep(page: Page, revisionSent: () => number) {
  // A tab that is used again has its init script still, and the last table's `evaluate` over Playwright's.
  if (!Object.hasOwn(page, "evaluate")) await page.addInitScript(trackRevisions);
  const evaluate = Object.getPrototypeOf(page).evaluate.bind(page);
  let heard = 0;
  page.evaluate = async (...script) => {
    const revision = revisionSent();
    if (heard < revision) await evaluate((revision) => globalThis.hearUpTo?.(revision), revision);
    heard = Math.max(heard, revision);
    return evaluate(...script);
  };
}
