// What one browser holds and shows, read without any of the system's own code.
import type { Page } from "playwright-core";

/**
 * Gives the page `holders()`, and has it keep in `heard` what will not be there to read afterwards: each message and copy as
 * it was made, each turn that was passed, each error that was shown, and where Edge has met a bound.
 */
export function listen() {
  // It runs before the page's own scripts, and begins with the game.
  let hooks;
  const set = (value) => (hooks = value).once("setup", begin);
  Object.defineProperty(globalThis, "Hooks", { configurable: true, get: () => hooks, set });

  function begin() {
    globalThis.holders = () => {
      const actors = [
        ...game.actors,
        ...canvas.scene.tokens.filter(({ actorLink }) => !actorLink).flatMap(({ actor }) => actor ?? []),
      ];
      return [...actors, ...actors.flatMap(({ items }) => items.contents), canvas.scene];
    };
    globalThis.asHolder = ({ uuid, id, name, documentName, _source: source }) => ({
      ...{ uuid, id, name, documentName, copyOf: source._stats?.duplicateSource },
      system: source.system ?? source.flags.shadowrun6e ?? {},
      conditions: source.effects?.flatMap(({ flags }) => flags.shadowrun6e?.condition ?? []) ?? [],
    });
    globalThis.asMessage = ({ id, type, author, whisper, blind, _stats, _source: { system } }) => ({
      ...{ id, type, whisper, blind, author: author.id, isGM: author.isGM, date: _stats.createdTime },
      ...system,
    });

    globalThis.heard = [];
    const note = (kind, data) => heard.push(JSON.stringify({ kind, ...data }));
    Hooks.on("createChatMessage", (message) => {
      // A reply that lands after its card was deleted belongs to nothing.
      if (message.type === "exchange" || game.messages.has(message.system.root)) note("message", asMessage(message));
    });
    Hooks.on("createActor", (actor) => {
      if (actor._stats.duplicateSource) for (const one of [actor, ...actor.items]) note("copy", asHolder(one));
    });
    Hooks.on("updateActor", ({ uuid, system, _source }) => {
      const { edge, tallies } = _source.system;
      if (edge.value === 0 || edge.value === system.edge.max)
        note("bound", { uuid, system: { edge, tallies: { edge: tallies.edge } } });
    });

    // A pass says whose turn its user saw. Two users may both end one turn, but nobody who has heard that it is over.
    const over = new Set();
    for (const hook of ["combatTurn", "combatRound"])
      Hooks.on(hook, ({ id, round, combatant }, _changes, options) => {
        options.passed = combatant && `${id} ${round} ${combatant.id}`;
        if (over.has(options.passed)) note("fault", { text: `${combatant.name} had a second turn in round ${round}` });
      });
    Hooks.on("updateCombat", (_combat, _changes, { passed }) => passed && over.add(passed) && note("pass", { passed }));
    Hooks.on("createCombatant", ({ id, parent }) => note("combatant", { id, round: parent.round }));

    const { prototype } = foundry.applications.ui.Notifications;
    const { notify } = prototype;
    prototype.notify = function (text, type, ...rest) {
      if (type === "error") note("toast", { text });
      return notify.call(this, text, type, ...rest);
    };
  }
}

export async function takeHeard(page: Page) {
  return parsed(page.evaluate(() => `[${heard.splice(0)}]`));
}

/** Playwright is slow to pass a large object. */
const parsed = async (text: Promise<string>) => JSON.parse(await text);

export function storedIn(page: Page) {
  return parsed(
    page.evaluate(() => {
      const actors = holders().filter(({ documentName }) => documentName === "Actor");
      const all = [...actors, ...game.scenes, ...game.combats, ...game.messages];
      const outboxes = game.users.map(({ name, flags }) => [`Outbox of ${name}`, flags.shadowrun6e?.outbox ?? {}]);
      // A token's delta is read through its actor, as loading fills in the delta's blanks.
      const sources = Object.fromEntries([...all.map(({ uuid, _source }) => [uuid, _source]), ...outboxes]);
      return JSON.stringify(sources, (key, value) => (key === "delta" ? undefined : value));
    }),
  );
}

export function booksIn(page: Page) {
  return parsed(
    page.evaluate(() =>
      JSON.stringify({
        holders: holders().map(asHolder),
        messages: game.messages.map(asMessage),
        outboxes: game.users.contents.flatMap(({ flags }) => Object.values(flags.shadowrun6e?.outbox ?? {})),
      }),
    ),
  );
}

export function fightIn(page: Page) {
  return page.evaluate(() => {
    const { id, round, turn, turns } = game.combat;
    return { id, round, turn, turns: turns.map(({ id, name }) => ({ id, name })) };
  });
}

/** Each card in the log, as it stands there and as it would be drawn now. Of one that is hidden, all the markup. */
export function cardsIn(page: Page) {
  return parsed(
    page.evaluate(async () => {
      function reading(message) {
        const read = (selector) =>
          [...message.querySelectorAll(selector)].map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
        const hidden = message.querySelector(".placeholder") && message.querySelector(".message-content").innerHTML;
        if (hidden) return { hidden: hidden.replace(/>\s+/g, ">").trim() };
        return {
          // An old card learns that it is closed only when it is next drawn.
          lines: read("h3, .sr6-facts li, .verdict, .roster span, .who, .rating, .count, .glitch, .note:not(.closed)"),
          dice: read(".sr6-dice"),
          consequences: read(".consequences li").length,
          isUndone: message.querySelector(".sr6-card").classList.contains("undone"),
          pending: read(".pending span").join(),
        };
      }
      const cards = {};
      for (const message of document.querySelectorAll("#chat [data-message-id]:has(.sr6-card)")) {
        const { messageId } = message.dataset;
        cards[messageId] = { shown: reading(message), fresh: reading(await game.messages.get(messageId).renderHTML()) };
      }
      return JSON.stringify({ user: game.user.id, isGM: game.user.isGM, cards });
    }),
  );
}
