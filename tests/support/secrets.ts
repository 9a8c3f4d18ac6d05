// Marks for what players must not find, and a watch on their pages.
import type { Page } from "playwright-core";
import { onTestFinished } from "vitest";
import { reload } from "./gestures.ts";

/** No word of any language file or compendium holds it, and it is too long to turn up in a random id. */
export const MARK = "Zzqzzqz";

export const marked = (name: string) => `${MARK} ${name}`;

export const SECRET_BLOCK = `<p>Plain to see.</p><section class="secret"><p>${marked("truth")}</p></section>`;

/** A compendium entry under a marked name, with a marked description. */
export const planted = (from: string, system = {}) => ({
  from,
  name: marked(from.replace(".", " ")),
  system: { description: `<p>${marked("description")}</p>`, ...system },
});

/** A quality with these modifiers, by their targets. Each pool or rating that it is part of then shows the mark among its parts. */
export const markedQuality = (modifiers: Record<string, number | object>) => ({
  name: marked("quality"),
  type: "quality",
  system: {
    modifiers: Object.fromEntries(
      Object.entries(modifiers).map(([target, value], index) => [
        `modifier${index}`,
        typeof value === "number" ? { target, value } : { target, ...value },
      ]),
    ),
  },
});

function watchPage(source: string) {
  const pattern = new RegExp(source, "g");
  const told = new Set();
  const scan = (markup) => {
    // Positions and the numbers of windows are no figures of the game.
    const text = (markup ?? "").replace(/ (style|d|id|for|list)="[^"]*"/g, "");
    for (const { index } of text.matchAll(pattern)) {
      const found = text.slice(Math.max(0, index - 90), index + 70).replace(/\s+/g, " ");
      if (!told.has(found)) console.error(`A secret shows: ${found}`);
      told.add(found);
    }
  };
  new MutationObserver((records) => {
    told.clear();
    for (const { type, target, attributeName, oldValue, addedNodes } of records) {
      for (const node of addedNodes) scan(node.outerHTML ?? node.data);
      if (type === "childList" || ["style", "d"].includes(attributeName)) continue;
      scan(oldValue);
      scan(attributeName ? target.getAttribute(attributeName) : target.data);
    }
  }).observe(document, {
    ...{ subtree: true, childList: true },
    ...{ attributes: true, attributeOldValue: true, characterData: true, characterDataOldValue: true },
  });
}

/**
 * From its loading on, this page logs an error, and so fails the test, whenever a mark or one of `more` is in any text or
 * attribute of it, however briefly. Notices and tooltips are part of the page.
 */
export async function watched(page: Page, ...more: RegExp[]) {
  const script = await page.addInitScript(watchPage, [MARK, ...more.map(({ source }) => source)].join("|"));
  // The next test gets the same tab.
  onTestFinished(() => (page.isClosed() ? undefined : script.dispose()));
  await reload(page);
  return page;
}

/** Opens every fold of the cards that `selector` finds, one after another, and waits until each is drawn. */
export function unfoldCards(page: Page, selector = "#chat") {
  return page.evaluate(async (selector) => {
    for (const message of document.querySelectorAll(`${selector} .message-content`))
      for (const { dataset } of message.querySelectorAll("[data-fold][aria-expanded=false]")) {
        const closed = () => message.querySelector(`[data-fold="${dataset.fold}"][aria-expanded=false]`);
        closed()?.click();
        while (closed()) await new Promise((resolve) => setTimeout(resolve));
      }
  }, selector);
}

/** Settles once this page has had all that the server sent before now, as its own write comes back after that. */
export const caughtUp = (page: Page) =>
  page.evaluate(async () => void (await game.user.update({ "flags.world.ping": foundry.utils.randomID() })));
