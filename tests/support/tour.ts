// A walk through every window and every main kind of card, in the demo world. It works in any language.
import type { Page } from "playwright-core";
import { EXPORTS } from "../evening/cast.ts";
import { beginFight } from "./fight.ts";
import { closeWindows, dialog, showTab } from "./gestures.ts";
import { chooseFiles, GUARDS, MAGE } from "./import.ts";
import { MARK, unfoldCards } from "./secrets.ts";

/** What is on show, and its selector. */
type Stop = [name: string, selector: string];
type Leg = AsyncGenerator<Stop>;

const WINDOW = ".application.sr6";

const press = (page: Page, selector: string) => page.locator(`${WINDOW} ${selector}`).first().dispatchEvent("click");

/** Renders are queued, so this one ends after any that a click has begun. */
const redraw = (page: Page) =>
  page.evaluate(async (selector) => {
    await foundry.applications.instances.get(document.querySelector(selector).id).render();
  }, WINDOW);

const valuesOf = (page: Page, selector: string, key: string) =>
  page.locator(`${WINDOW} ${selector}`).evaluateAll((all, key) => all.map(({ dataset }) => dataset[key]), key);

const setRuleset = (gm: Page, ruleset: string) =>
  gm.evaluate(async (ruleset) => void (await game.settings.set("shadowrun6e", "ruleset", ruleset)), ruleset);

/** Opens a sheet with all its folds undone, and gives its tabs. */
function openUnfolded(page: Page, uuid: string, isEditing: boolean) {
  return page.evaluate(
    async ([uuid, isEditing]) => {
      const { sheet, items = [] } = await fromUuid(uuid);
      const folds = ["edge", "reserves", "devices", "ledger", "karma", "magic", "matrix", "gear"];
      const oneOfEachType = new Map(items.map(({ type, id }) => [type, id])).values();
      for (const fold of [...folds, ...oneOfEachType]) sheet.unfolded?.add(fold);
      await Object.assign(sheet, { isEditing }).render({ force: true });
      return [...sheet.element.querySelectorAll("[data-action=tab]")].map(({ dataset }) => dataset.tab);
    },
    [uuid, isEditing],
  );
}

async function* sheet(page: Page, name: string, uuid: string, { isEditing = false, only, except } = {}): Leg {
  const tabs = await openUnfolded(page, uuid, isEditing);
  if (tabs.length === 0) yield [name, WINDOW];
  for (const tab of only ?? tabs.filter((tab) => tab !== except)) {
    await page.evaluate(
      async ([uuid, tab]) => {
        const { sheet } = await fromUuid(uuid);
        sheet.changeTab(tab, "primary");
        if (["matrix", "advancement"].includes(tab)) await sheet.render({ parts: [tab] });
      },
      [uuid, tab],
    );
    yield [`${name}, ${tab}`, WINDOW];
  }
  await closeWindows(page);
}

const uuidOf = (page: Page, name: string) => page.evaluate((name) => game.actors.getName(name).uuid, name);

/** The samurai shows the tabs that everyone has, and each specialist their own. */
const SPECIALISTS = {
  hermeticMage: ["magic", "advancement"],
  adept: ["magic"],
  decker: ["matrix"],
  technomancer: ["matrix"],
  rigger: ["fleet"],
};

async function* actorSheets(gm: Page): Leg {
  const { runners, others } = await gm.evaluate(async () => {
    for (const pack of ["spirits", "sprites", "ic"]) {
      const entries = game.packs.get(`shadowrun6e.${pack}`);
      await Actor.create((await entries.getDocument(entries.index.contents[0]._id)).toObject());
    }
    const last = (type) => game.actors.filter((actor) => actor.type === type).at(-1)?.uuid;
    return {
      runners: Object.fromEntries(game.actors.map(({ flags, uuid }) => [flags.shadowrun6e?.key, uuid])),
      others: Object.keys(game.system.documentTypes.Actor).flatMap((type) =>
        type === "character" ? [] : [[type, last(type)]],
      ),
    };
  });
  for (const isEditing of [false, true]) {
    const mode = isEditing ? "edit" : "play";
    yield* sheet(gm, `samurai in ${mode}`, runners.streetSamurai, { isEditing });
    for (const [key, only] of Object.entries(SPECIALISTS))
      yield* sheet(gm, `${key} in ${mode}`, runners[key], { isEditing, only });
    for (const [type, uuid] of others) yield* sheet(gm, `${type} in ${mode}`, uuid, { isEditing });
  }
}

/** The fullest item of each type that anyone has or any pack holds, or else a blank one. */
async function* itemSheets(gm: Page): Leg {
  const items = await gm.evaluate(async () => {
    const owned = game.actors.contents.flatMap(({ items }) => items.contents);
    const packs = game.packs.filter(({ documentName }) => documentName === "Item");
    const size = (item) => JSON.stringify(item.toObject().system).length;
    const sources = [];
    for (const type of Object.keys(game.system.documentTypes.Item)) {
      const [fullest] = owned.filter((item) => item.type === type).sort((a, b) => size(b) - size(a));
      const entry = packs.flatMap(({ index }) => index.contents).find((entry) => entry.type === type);
      const item = fullest ?? (entry && (await fromUuid(entry.uuid)));
      sources.push(item?.toObject() ?? { name: "Thing", type });
    }
    return (await Item.createDocuments(sources)).map(({ type, uuid }) => [type, uuid]);
  });
  // The description is the same on them all.
  for (const [index, [type, uuid]] of items.entries())
    yield* sheet(gm, `${type} item`, uuid, { except: index > 0 && "description" });
}

/** Who does what, with which options. An action that is a type of item is the first of that type. */
const DEEDS = {
  test: ["Rivet", "skill.perception", { threshold: 3 }],
  attack: ["Rivet", "weapon", { targets: ["Ross"] }],
  blast: ["Lieutenant", "explosive", { targets: ["Rivet"] }],
  spell: ["Vesper", "Fireball", { targets: ["Ross"] }],
  summoning: ["Vesper", "magic.summon", { spirit: "air", force: 3 }],
  hack: ["Wren", "matrix.bruteForce", { targets: ["Pier 9 Logistics"] }],
  driving: ["Bulldog", "vehicle.handle", {}],
  purchase: ["Rivet", "gear.buy", { ware: "Armor Vest" }],
  request: [null, "table.request", { test: "skill.perception", threshold: 3, targets: ["Rivet", "Vesper"] }],
};

/** Gives the id of the card, unless it opens the dialog. */
function act(gm: Page, [name, what, options], more = {}) {
  return gm.evaluate(
    async ([name, what, { targets = [], ware, ...options }]) => {
      const actor = name && (canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name));
      const item = actor?.items.find((item) => [item.name, item.type].includes(what));
      const acting = game.system.api.act(actor, item ?? what, {
        ...options,
        ...(ware && { ware: game.packs.get("shadowrun6e.armor").index.getName(ware).uuid }),
        targets: targets.map((name) => canvas.scene.tokens.getName(name) ?? game.actors.getName(name)),
      });
      return options.dialog ? undefined : (await acting).id;
    },
    [name, what, { ...options, ...more }],
  );
}

async function* card(gm: Page, name: string, id: string): Leg {
  const selector = `#chat [data-message-id="${id}"] .sr6-card`;
  const ask = (method) =>
    gm.evaluate(async ([id, method]) => void (await game.messages.get(id)[method]()), [id, method]);
  await gm.locator(selector).waitFor();
  yield [name, selector];
  await ask("resolve");
  await gm.locator(`${selector} [data-card=resolve][data-home]`).first().waitFor({ state: "detached" });
  // The first roll's offers of Edge, and the arithmetic.
  for (const fold of [".roll [data-fold]", "[data-fold=arithmetic]"]) {
    const button = gm.locator(`${selector} ${fold}`).first();
    if ((await button.count()) === 0) continue;
    await button.dispatchEvent("click");
    await gm.locator(`${selector} ${fold}[aria-expanded=true]`).waitFor({ state: "attached" });
  }
  yield [`${name}, resolved`, selector];
  if (name.startsWith("attack")) {
    await ask("undo");
    await gm.locator(`${selector}.undone`).waitFor();
    yield [`${name}, undone`, selector];
  }
  await ask("delete");
}

async function* rolls(gm: Page): Leg {
  // The dice go 5, 5, 1, so that every tour shows the same.
  await gm.evaluate(() => {
    let rolled = 0;
    CONFIG.Dice.randomUniform = () => (++rolled % 3 ? 0.25 : 0.99);
  });
  const rulesets = { dice: Object.keys(DEEDS), reserves: ["test", "attack", "spell", "request"] };
  for (const [ruleset, names] of Object.entries(rulesets)) {
    await setRuleset(gm, ruleset);
    for (const name of names) {
      const deed = DEEDS[name];
      await act(gm, deed, { dialog: true });
      await dialog(gm).locator("[type=submit]").waitFor();
      yield [`${name} dialog under ${ruleset}`, WINDOW];
      await closeWindows(gm);
      yield* card(gm, `${name} card under ${ruleset}`, await act(gm, deed, { waive: true }));
    }
  }
  yield* sheet(gm, "samurai under reserves", await uuidOf(gm, "Rivet"), { only: ["rolls"] });
  yield* sheet(gm, "npc under reserves", await uuidOf(gm, "Ross"));
  yield* screen(gm, "GM screen under reserves");
  await setRuleset(gm, "dice");

  await openUnfolded(gm, await uuidOf(gm, "Rivet"), false);
  await press(gm, "[data-action=postItem]");
  await gm.locator("#chat .sr6-card").waitFor();
  await closeWindows(gm);
  yield ["item card", "#chat .sr6-card"];
}

async function* screen(gm: Page, name: string): Leg {
  await gm.evaluate(() => game.system.api.openScreen());
  yield [name, WINDOW];
  await closeWindows(gm);
}

async function* browser(gm: Page): Leg {
  await gm.evaluate(() => game.system.api.openBrowser(game.actors.getName("Rivet")));
  await gm.locator(`${WINDOW} tbody tr`).first().waitFor();
  for (const kind of await valuesOf(gm, "[data-kind]", "kind")) {
    await press(gm, `[data-kind="${kind}"]`);
    await gm.locator(`[data-kind="${kind}"][aria-pressed=true]`).waitFor();
    yield [`browser, ${kind || "everything"}`, WINDOW];
  }
  await closeWindows(gm);
}

async function* importing(gm: Page): Leg {
  await gm.evaluate(() => game.system.api.openImport());
  yield ["import", WINDOW];
  await chooseFiles(gm.locator(WINDOW), {
    "mage.json": MAGE,
    "rigger.json": EXPORTS["rig.json"],
    "guards.txt": GUARDS,
    "bad.json": "{",
  });
  await gm.locator(`${WINDOW} .parcel`).nth(3).locator(".refusal").waitFor();
  yield ["import, with a preview and an error", WINDOW];
  const place = gm.locator(`${WINDOW} article select`).first();
  await place.selectOption(
    await gm.evaluate(() => game.actors.find(({ type, items }) => type === "character" && items.size).id),
  );
  await gm.locator(`${WINDOW} .changes`).first().waitFor();
  yield ["import, over another character", WINDOW];
  await closeWindows(gm);
}

async function* builder(gm: Page): Leg {
  await gm.evaluate(() => game.system.api.openBuilder(game.actors.getName("New Runner")));
  yield ["builder, start", WINDOW];
  await press(gm, "[data-action=startFrom]:has-text('Vesper')");
  await gm.locator(`${WINDOW} [aria-current=step]`).waitFor();
  // A lower priority for attributes brings faults to show.
  await press(gm, "[data-action=prioritize][data-column=attributes][data-priority=E]");
  await gm.locator(`${WINDOW} .steps .errors`).first().waitFor();
  for (const step of await valuesOf(gm, ".steps [data-step]", "step")) {
    await press(gm, `.steps [data-step=${step}]`);
    await redraw(gm);
    yield [`builder, ${step}`, WINDOW];
  }
  await closeWindows(gm);
}

/** The sheets of one who is off stage, revealed and in sight, and the card of one who is hidden. */
async function* stage(gm: Page): Leg {
  for (const name of ["Watcher", "Pier 9 Logistics", "Mr. Johnson"]) {
    const uuid = await gm.evaluate(
      (name) => (canvas.scene.tokens.getName(name)?.actor ?? game.actors.getName(name)).uuid,
      name,
    );
    await openUnfolded(gm, uuid, false);
    await gm.locator(`${WINDOW} .sr6-header .stage`).waitFor();
    yield [`${name}, on or off stage`, WINDOW];
    await closeWindows(gm);
  }
  const id = await act(gm, ["Guard 1", "weapon", { targets: ["Rivet"] }], { waive: true });
  await gm.locator(`#chat [data-message-id="${id}"] [data-card=reveal]`).waitFor();
  yield ["card from off stage", `#chat [data-message-id="${id}"] .sr6-card`];
  await gm.evaluate(async (id) => void (await game.messages.get(id).delete()), id);
}

async function* tools(gm: Page): Leg {
  yield* stage(gm);
  yield* screen(gm, "GM screen");
  yield* browser(gm);
  yield* importing(gm);
  yield* builder(gm);
  for (const menu of ["readings", "booksMenu"]) {
    await gm.evaluate(async (menu) => {
      await new (game.settings.menus.get(`shadowrun6e.${menu}`).type)().render({ force: true });
    }, menu);
    yield [menu, WINDOW];
    await closeWindows(gm);
  }
  await beginFight(gm, "Rivet", "Guard 1", "Lieutenant");
  await showTab(gm, "combat");
  await gm.locator("#combat .sr6-tracker .pip").first().waitFor();
  yield ["tracker", "#combat .sr6-tracker"];
  await showTab(gm, "chat");
}

async function* walk(page: Page, ...legs: Leg[]): Leg {
  for (const leg of legs)
    for await (const [name, selector] of leg) {
      const isShown = await page.evaluate((selector) => {
        for (const details of document.querySelectorAll(`${selector} details`)) details.open = true;
        return document.querySelector(selector)?.checkVisibility();
      }, selector);
      if (!isShown) throw new Error(`The tour has nothing to show as "${name}".`);
      yield [name, selector];
    }
}

export const gmTour = (gm: Page) => walk(gm, actorSheets(gm), itemSheets(gm), rolls(gm), tools(gm));

async function* ambush(player: Page, gm: Page): Leg {
  const id = await act(gm, ["Guard 1", "weapon", { targets: ["Rivet"] }], { waive: true });
  await player.locator("#chat .sr6-card .sr6-main").waitFor();
  yield ["card from someone unseen", "#chat .sr6-card"];
  await gm.evaluate(async (id) => {
    await game.messages.get(id).undo();
    await game.messages.get(id).delete();
  }, id);
}

/** What only a player sees: the limited view of a friend, and an attack from someone unseen. */
export async function* playerTour(player: Page, gm: Page): Leg {
  yield* walk(player, sheet(player, "limited view", await uuidOf(player, "Vesper")), ambush(player, gm));
}

/** Opens the dialog of every action that this user's own actors have, and closes it again. Gives how many opened. */
function openEveryDialog(page: Page) {
  return page.evaluate(async () => {
    const { act, actionsOf } = game.system.api;
    const find = () =>
      [...foundry.applications.instances.values()].find((app) => app.element?.matches(".sr6-roll-dialog"));
    let opened = 0;
    for (const actor of game.actors.filter(({ isOwner, type }) => isOwner && type !== "vehicle"))
      for (const { id } of actionsOf(actor)) {
        let isOver = false;
        const asking = act(actor, id, { dialog: true }).finally(() => (isOver = true));
        asking.catch((error) => {
          if (!error.reasons) throw error;
          ui.notifications.warn(error.message, { console: false });
        });
        while (!isOver && !find()?.rendered) await new Promise((resolve) => setTimeout(resolve));
        opened += Number(!isOver);
        await find()?.close({ animate: false });
      }
    return opened;
  });
}

/** A curious player opens every sheet, tab, fold, icon and list that is open to them, and changes nothing. */
export async function lookEverywhere(player: Page, { dialogs = false } = {}) {
  await closeWindows(player);
  const { actors, items } = await player.evaluate(() => {
    const actors = game.actors.filter(({ visible }) => visible);
    const own = actors.flatMap(({ isOwner, items }) => (isOwner ? items.contents : []));
    const items = [
      ...new Map(own.map((item) => [item.type, item])).values(),
      ...game.items.filter(({ visible }) => visible),
    ];
    return { actors: actors.map(({ uuid }) => uuid), items: items.map(({ uuid }) => uuid) };
  });
  const sheets = [...actors, ...items].map((uuid) => sheet(player, "", uuid, { isEditing: true }));
  for (const leg of [...sheets, ...actors.map((uuid) => sheet(player, "", uuid))])
    for await (const [name] of leg)
      for (const network of name.endsWith("matrix")
        ? await valuesOf(player, ".networks button.name[data-network]:not([data-icon])", "network")
        : []) {
        await press(player, `.networks button.name[data-network="${network}"]`);
        await redraw(player);
      }
  await player.evaluate((uuids) => {
    for (const { sheet } of uuids.map((uuid) => fromUuidSync(uuid))) {
      sheet.unfolded.clear();
      Object.assign(sheet, { chosen: {} }).tabGroups.primary = "rolls";
    }
  }, actors);
  await unfoldCards(player);
  if (!dialogs) return;
  if ((await openEveryDialog(player)) < 50) throw new Error("The player's dialogs did not open.");
  await player.evaluate(() => game.system.api.openBrowser());
  for (const words of [MARK.toLowerCase(), "a"]) {
    await player.locator("#sr6-browser input[type=text], #sr6-browser input[type=search]").first().fill(words);
    await redraw(player);
  }
  await closeWindows(player);
}
