// What one browser holds and shows, read without any of the system's own code.
import type { Page } from "playwright-core";

/** Gives the page `holders()`, and has it note where Edge has met a bound, which is where an undo may fall short. */
export function watchTallies(page: Page) {
  return page.evaluate(() => {
    globalThis.holders = () => {
      const actors = [
        ...game.actors,
        ...canvas.scene.tokens.filter(({ actorLink }) => !actorLink).flatMap(({ actor }) => actor ?? []),
      ];
      return [...actors, ...actors.flatMap(({ items }) => items.contents), canvas.scene];
    };
    globalThis.bounded = [];
    Hooks.on("updateActor", ({ uuid, system, _source }) => {
      const { edge, tallies } = _source.system;
      if (edge.value === 0 || edge.value === system.edge.max)
        bounded.push({ uuid, system: structuredClone({ edge, tallies: { edge: tallies.edge } }) });
    });
  });
}

/** Playwright is slow to pass a large object. */
const parsed = async (text: Promise<string>) => JSON.parse(await text);

export function storedIn(page: Page) {
  return parsed(
    page.evaluate(() => {
      const actors = holders().filter(({ documentName }) => documentName === "Actor");
      const all = [...actors, ...game.scenes, ...game.combats, ...game.messages];
      // A token's delta is read through its actor, as loading fills in the delta's blanks.
      const sources = Object.fromEntries(all.map(({ uuid, _source }) => [uuid, _source]));
      return JSON.stringify(sources, (key, value) => (key === "delta" ? undefined : value));
    }),
  );
}

export function booksIn(page: Page) {
  return parsed(
    page.evaluate(() =>
      JSON.stringify({
        holders: holders().map(({ uuid, id, name, documentName, _source: source }) => ({
          ...{ uuid, id, name, documentName },
          system: source.system ?? source.flags.shadowrun6e ?? {},
          conditions: source.effects?.flatMap(({ flags }) => flags.shadowrun6e?.condition ?? []) ?? [],
        })),
        messages: game.messages.map(({ id, type, author, whisper, blind, _stats, _source: { system } }) => ({
          ...{ id, type, whisper, blind, author: author.id, isGM: author.isGM, date: _stats.createdTime },
          ...{ ...system, report: undefined },
        })),
      }),
    ),
  );
}

/** Each card in the log: the parts that read alike for everyone, and all the markup of one that is hidden. */
export function cardsIn(page: Page) {
  return parsed(
    page.evaluate(() => {
      const cards = [...document.querySelectorAll("#chat [data-message-id]:has(.sr6-card)")].map((message) => {
        const read = (selector) =>
          [...message.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
        const shown = {
          // An old card learns that it is closed only when it is next drawn.
          lines: read(
            "h3, .sr6-facts li, .verdict, .roster span, .who, .rating, .count, .sr6-dice, .glitch, .note:not(.closed)",
          ),
          // Only the GM is told of Overwatch.
          consequences: read(".consequences li").filter((line) => !line.includes("Overwatch")),
          pending: read(".pending span").join(),
        };
        const hidden = message.querySelector(".placeholder") && message.querySelector(".message-content").innerHTML;
        return [message.dataset.messageId, hidden ? { hidden: hidden.replace(/>\s+/g, ">").trim() } : shown];
      });
      return JSON.stringify({ user: game.user.id, isGM: game.user.isGM, cards: Object.fromEntries(cards) });
    }),
  );
}
