import type { Page } from "playwright-core";

/** Gives the page `act`, which takes an actor and its item by name and a compendium entry by key, and `refusal`. */
export async function withHands(page: Page) {
  await page.evaluate(() => {
    const named = (name) => game.actors.getName(name) ?? canvas.scene.tokens.getName(name).actor;
    globalThis.named = named;
    globalThis.entry = async (from) => {
      const [pack, key] = from.split(".");
      return (await game.packs.get(`shadowrun6e.${pack}`).getDocuments()).find(({ system }) => system.key === key);
    };
    globalThis.act = (name, what, { targets, ...options } = {}) =>
      game.system.api.act(named(name), named(name).items.getName(what) ?? what, {
        ...options,
        ...(targets && { targets: targets.map(named) }),
      });
    globalThis.refusal = (promise) =>
      promise.then(
        () => "not refused",
        ({ message }) => message,
      );
  });
  return page;
}

export const clearChat = (gm: Page) =>
  gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
