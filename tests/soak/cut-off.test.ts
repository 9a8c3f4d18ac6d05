// What is left when a line is slow or cut, when two users cross, and when the chat is cleared meanwhile.

import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { quiet, tapWire } from "../support/faults/wire.ts";
import { dice } from "../support/fight.ts";
import { button, cards, reload, script, textOf, update, warnings } from "../support/gestures.ts";
import { valueOf } from "../support/life.ts";
import { MAGICIAN, spirits } from "../support/magic.ts";
import { damageTo, deckerWorld } from "../support/matrix.ts";
import { notices } from "../support/stored.ts";
import { GENERATIONS, useTable, worldOf } from "../support/suite.ts";
import { fixDice, move, nextTurns, now, setUpFight } from "../support/turns.ts";

/** What a request has in it, by which a line is cut just before it. */
const ANY = '"operation"';
const MESSAGE = '"action":"create","documentName":"ChatMessage"';
const RECORD = "revision";
const NUYEN = '"nuyen":{"holder"';
const GAIN = '"action":"create","documentName":"Item"';
const RECEIPT = '"provides"';

const WORLD = worldOf({
  monica: {
    ...MAGICIAN,
    gear: ["weapons.katana", "spells.invisibility", { from: "explosives.stunGrenade", name: "Grenade", quantity: 3 }],
    system: { ...MAGICIAN.system, nuyen: 1000 },
  },
  bollard: { skills: { firearms: 3 }, gear: ["weapons.aresPredatorVi"] },
});

const FLASHLIGHT = "Compendium.shadowrun6e.gear.Item.de5u06ceA9WXyPM9";
const TAKEN = /^Nothing was done: someone else has just/;

/** Gives the page a `wire`, and gestures that take actors and items by name. */
async function equip(page: Page) {
  await tapWire(page);
  await page.evaluate(() => {
    const named = (name) => game.actors.getName(name);
    const act = (name, what, { to, item, ...options } = {}) =>
      game.system.api.act(named(name), named(name).items.getName(what) ?? what, {
        ...options,
        ...(to && { targets: [named(to)] }),
        ...(item && { ware: named(name).items.getName(item).uuid }),
      });
    const pay = (from, to, amount) => act(from, "money.give", { to, amount });
    const give = (from, to, item) => act(from, "gear.give", { to, item });
    const newest = () => game.messages.contents.findLast(({ type }) => type === "exchange");
    Object.assign(globalThis, { named, act, pay, give, newest });
  });
  await fixDice(page, 5);
  return page;
}

/** A table whose tabs are equipped, and can be waited on together. */
function useTappedTable(generation: 13 | 14) {
  const table = useTable(generation, WORLD);
  return async (...users: string[]) => {
    const pages = [];
    for (const user of users) pages.push(await equip(await table.join(user)));
    return pages;
  };
}

const run = (page: Page, work: () => unknown) => page.evaluate(`(${work})().then(() => undefined)`);

const isCut = (page: Page) => page.waitForFunction(() => wire.sends < 0, undefined, { polling: 10 });

/** Begins some work, and holds back the first request with this in it, and all after that one. */
async function stall(page: Page, cutAt: string, work?: () => unknown) {
  await page.evaluate((cutAt) => void (wire.cutAt = cutAt), cutAt);
  if (!work) return;
  await page.evaluate(`void (globalThis.outcome = (${work})().then(() => "done", ({ message }) => message))`);
  await isCut(page);
}

/** Gives how the work ended. */
const goOn = (page: Page) => page.evaluate(() => (wire.mend(), globalThis.outcome));

/** Lets what was held back land, and nothing after it. */
const landAndCut = (page: Page) => page.evaluate(() => (wire.mend(), wire.hangUp()));

async function rejoin(page: Page) {
  await reload(page);
  await equip(page);
}

const clearChat = (page: Page) => run(page, () => ChatMessage.deleteDocuments([], { deleteAll: true }));

/** Once the table is at rest, with nothing left in an outbox and no error shown. */
async function settled(...pages: Page[]) {
  await quiet(pages);
  const left = () => game.users.contents.flatMap(({ flags }) => Object.keys(flags.shadowrun6e?.outbox ?? {}));
  expect(await pages[0].evaluate(left)).toEqual([]);
  for (const page of pages) expect(await notices(page, "error")).toEqual([]);
}

const purses = (page: Page) => Promise.all(["Monica", "Bollard", "Ross"].map((name) => valueOf(page, name, "nuyen")));

/** How many Monica, Bollard and Ross each have. */
const countsOf = (page: Page, item: string) =>
  page.evaluate(
    (item) =>
      ["Monica", "Bollard", "Ross"].map((name) =>
        named(name).items.reduce((sum, one) => sum + (one.name === item ? one.system.quantity : 0), 0),
      ),
    item,
  );

/** The amounts in an actor's ledger, the lowest first. */
const ledgerOf = (page: Page, name: string) =>
  page.evaluate(
    (name) =>
      Object.values(named(name).toObject().system.ledger)
        .flatMap((lines) => lines.map(({ amount }) => amount))
        .sort((a, b) => a - b),
    name,
  );

describe.each(GENERATIONS)("what is owed to someone absent, as v%i", (generation) => {
  const join = useTappedTable(generation);

  test("arrives as the GM joins, with no click, and stays when the chat is cleared", async () => {
    const [player] = await join("Player1");
    await run(player, async () => {
      await give("Monica", "Bollard", "Katana");
      await act("Monica", "money.give", { to: "Bollard", amount: 600, visibility: "self" });
    });
    await script(player, ...dice(5, 10), ...dice(0, 30));
    await run(player, () => act("Monica", "magic.summon", { spirit: "air", force: 2 }));
    expect([await purses(player), await spirits(player)]).toEqual([[400, 0, 0], []]);

    const [gm] = await join("Gamemaster");
    await clearChat(gm);
    await settled(gm, player);
    expect([await purses(player), await countsOf(player, "Katana")]).toEqual([
      [400, 600, 0],
      [0, 1, 0],
    ]);
    expect(await spirits(player)).toMatchObject([{ force: 2, services: 5 }]);
  });

  test("arrives as its owner joins, though the card and its author are gone", async () => {
    const [player] = await join("Player1");
    await run(player, async () => {
      await give("Monica", "Bollard", "Katana");
      await newest().delete();
    });
    await player.close();
    const [friend] = await join("Player2");
    await expect.poll(() => countsOf(friend, "Katana")).toEqual([0, 1, 0]);
  });
});

describe("a browser that closes", () => {
  const join = useTappedTable(14);

  test.each([
    ["before its card is posted", MESSAGE, [1000, 0, 0]],
    ["just after posting a transfer", RECORD, [700, 300, 0]],
    ["just before it has paid", NUYEN, [700, 300, 0]],
  ])("%s leaves a transfer whole or not begun", async (_, cutAt, after) => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await stall(player, cutAt, () => pay("Monica", "Bollard", 300));
    await player.close();
    await expect.poll(() => purses(gm)).toEqual(after);
    await expect.poll(() => gm.evaluate(() => game.users.getName("Player1").active)).toBe(false);
    await settled(gm);
    expect(await purses(gm)).toEqual(after);
  });

  test("with nobody else there finishes its transfer as it comes back", async () => {
    const [player] = await join("Player1");
    await stall(player, RECORD, () => pay("Monica", "Bollard", 300));
    await rejoin(player);
    await expect.poll(() => purses(player)).toEqual([700, 0, 0]);
    const [friend] = await join("Player2");
    await settled(friend, player);
    expect(await purses(player)).toEqual([700, 300, 0]);
  });

  test("between making an item and its receipt leaves nothing for free when the card is undone", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await player.evaluate((ware) => void (globalThis.ware = ware), FLASHLIGHT);
    await stall(player, RECEIPT, () => act("Monica", "gear.buy", { ware }));
    await expect.poll(() => countsOf(gm, "Flashlight")).toEqual([1, 0, 0]);
    await run(gm, () => newest().undo());
    await player.close();
    await expect.poll(() => countsOf(gm, "Flashlight")).toEqual([0, 0, 0]);
    expect(await purses(gm)).toEqual([1000, 0, 0]);
  });

  test("between deleting a gift and its receipt leaves it for undo to put back", async () => {
    const [player] = await join("Player1");
    await stall(player, RECEIPT, () => give("Monica", "Bollard", "Katana"));
    expect(await countsOf(player, "Katana")).toEqual([0, 0, 0]);
    await rejoin(player);
    const [gm] = await join("Gamemaster");
    await settled(gm, player);
    expect(await countsOf(gm, "Katana")).toEqual([0, 1, 0]);
    await run(gm, () => newest().undo());
    expect(await countsOf(gm, "Katana")).toEqual([1, 0, 0]);
  });

  test("between ending a spell and its receipt leaves it for undo to put back", async () => {
    const [gm] = await join("Gamemaster");
    await run(gm, () => act("Monica", "Invisibility", { to: "Monica" }));
    await stall(gm, '"action":"delete","documentName":"ActiveEffect"', () => act("Monica", "magic.drop"));
    await landAndCut(gm);
    expect(await gm.evaluate(() => named("Monica").effects.size)).toBe(0);
    await rejoin(gm);
    await settled(gm);
    await run(gm, () => newest().undo());
    expect(await gm.evaluate(() => [...named("Monica").statuses].sort())).toEqual(["invisible", "sustaining"]);
  });

  test("just after copying a caster leaves a copy that sustains nothing", async () => {
    const [gm] = await join("Gamemaster");
    await run(gm, () => act("Monica", "Invisibility", { to: "Ross" }));
    await settled(gm);
    await gm.evaluate(() => void (wire.sends = 1));
    await run(gm, () => Actor.createDocuments([{ ...named("Monica").toObject(), name: "Twin" }]));
    await rejoin(gm);
    const sustains = () => ["Monica", "Twin"].map((name) => named(name).statuses.has("sustaining"));
    expect(await gm.evaluate(sustains)).toEqual([true, false]);
  });
});

describe("a commit that is held up", () => {
  const join = useTappedTable(14);

  test("goes on without an error when the GM has applied it meanwhile", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await player.evaluate((ware) => void (globalThis.ware = ware), FLASHLIGHT);
    await stall(player, NUYEN, () => act("Monica", "gear.buy", { ware }));
    await button(cards(gm), "Apply").click();
    await expect.poll(() => textOf(cards(player))).not.toContain("Not yet applied");
    expect(await goOn(player)).toBe("done");
    await settled(gm, player);
    expect([await countsOf(player, "Flashlight"), await purses(player)]).toEqual([
      [1, 0, 0],
      [975, 0, 0],
    ]);
  });

  test("goes on without an error when its actor has been deleted meanwhile", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await stall(player, NUYEN, () => act("Monica", "money.pay", { amount: 10 }));
    await run(gm, () => named("Monica").delete());
    expect(await goOn(player)).toBe("done");
  });

  test("goes on without an error when the gun is deleted before its firing mode is stored", async () => {
    const [gm, player] = await join("Gamemaster", "Player2");
    await stall(player, '{"system":{"mode"', () => act("Bollard", "Ares Predator VI", { mode: "BF", distance: 10 }));
    await run(gm, () => named("Bollard").itemTypes.weapon[0].delete());
    expect(await goOn(player)).toBe("done");
  });

  test("by a module says so once, and goes through with Apply", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await gm.evaluate(() => void Hooks.once("preUpdateActor", () => false));
    await run(player, () => pay("Monica", "Ross", 300));
    await quiet([gm, player]);
    expect(await warnings(gm)).toEqual([expect.stringContaining("Ross could not be changed.")]);
    await button(cards(gm), "Apply").click();
    await expect.poll(() => purses(gm)).toEqual([700, 0, 300]);
    await settled(gm, player);
  });

  test("meets no error when another card ends the same spell meanwhile", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await run(gm, () => act("Monica", "Invisibility", { to: "Monica" }));
    await settled(gm, player);
    await stall(gm, '"action":"delete","documentName":"ActiveEffect"', () => act("Monica", "magic.drop"));
    await run(player, () => act("Monica", "magic.drop"));
    expect(await goOn(gm)).toBe("done");
    await settled(gm, player);
    expect(await gm.evaluate(() => named("Monica").effects.size)).toBe(0);
  });

  test("leaves a spell on its subject while undo has yet to give it back to its caster", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await run(player, () => act("Monica", "Invisibility", { to: "Ross" }));
    await settled(gm, player);
    const statuses = () => gm.evaluate(() => ["Monica", "Ross"].map((name) => [...named(name).statuses]));
    const sustained = await statuses();
    await run(player, () => act("Monica", "magic.drop"));
    await settled(gm, player);
    await stall(player, '"documentName":"Actor"', () => newest().undo());
    await quiet([gm]);
    await goOn(player);
    await settled(gm, player);
    expect([await statuses(), sustained[1].length]).toEqual([sustained, 1]);
  });
});

describe.each([
  ["is done", undefined],
  ["has only asked", MESSAGE],
  ["has only posted", RECORD],
])("two users who spend the same thing, of whom the first %s", (_, cutAt) => {
  const join = useTappedTable(cutAt ? 13 : 14);

  /** Both plan before either is heard. The GM is first, and the player is told. */
  async function race([gm, player]: Page[], first: () => unknown, second: () => unknown) {
    await stall(player, ANY, second);
    await (cutAt ? stall(gm, cutAt, first) : run(gm, first));
    const told = await goOn(player);
    if (cutAt) expect(await goOn(gm)).toBe("done");
    await settled(gm, player);
    return told;
  }

  test("move a runner's only 1,000¥ once", async () => {
    const pages = await join("Gamemaster", "Player1");
    const told = await race(
      pages,
      () => pay("Monica", "Ross", 1000),
      () => pay("Monica", "Bollard", 1000),
    );
    expect(told).toBe("Nothing was done: someone else has just spent what Monica needed for this.");
    expect([await purses(pages[1]), await cards(pages[1]).count()]).toEqual([[0, 0, 1000], 1]);
  });

  test("both pay when there is enough for both", async () => {
    const pages = await join("Gamemaster", "Player1");
    const told = await race(
      pages,
      () => pay("Monica", "Ross", 500),
      () => pay("Monica", "Bollard", 500),
    );
    expect([told, await purses(pages[1])]).toEqual(["done", [0, 500, 500]]);
  });

  test("spend the last Edge once", async () => {
    const pages = await join("Gamemaster", "Player1");
    await update(pages[0], "Monica", { "system.edge.value": 1 });
    for (const page of pages) {
      await fixDice(page, 2);
      await run(page, async () => (globalThis.own = await act("Monica", "skill.athletics")));
      await fixDice(page, 6);
    }
    await quiet(pages);
    expect(
      await race(
        pages,
        () => own.spendEdge("rerollDie"),
        () => own.spendEdge("rerollDie"),
      ),
    ).toMatch(TAKEN);
    const hits = await pages[1].evaluate(() => game.messages.contents.flatMap(({ exchange }) => exchange?.hits ?? []));
    expect([hits, await valueOf(pages[1], "Monica", "edge.value")]).toEqual([[1, 0], 0]);
  });

  test("hand over one katana once", async () => {
    const pages = await join("Gamemaster", "Player1");
    const told = await race(
      pages,
      () => give("Monica", "Ross", "Katana"),
      () => give("Monica", "Bollard", "Katana"),
    );
    expect(told).toMatch(cutAt ? TAKEN : /handed over/);
    expect(await countsOf(pages[1], "Katana")).toEqual([0, 0, 1]);
  });

  test("throw no grenade from a stack that is given away", async () => {
    const pages = await join("Gamemaster", "Player1");
    const told = await race(
      pages,
      () => give("Monica", "Ross", "Grenade"),
      () => act("Monica", "Grenade", { to: "Ross" }),
    );
    expect(told).toMatch(cutAt ? TAKEN : /handed over/);
    expect(await countsOf(pages[1], "Grenade")).toEqual([0, 0, 3]);
  });

  test("take back no gift that its receiver is spending", async () => {
    const pages = await join("Gamemaster", "Player1");
    await run(pages[1], () => pay("Monica", "Bollard", 300));
    await settled(...pages);
    expect(
      await race(
        pages,
        () => pay("Bollard", "Ross", 300),
        () => newest().undo(),
      ),
    ).toMatch(TAKEN);
    expect(await purses(pages[1])).toEqual([700, 0, 300]);
  });
});

describe.each(GENERATIONS)("a number that is typed as a payment lands, as v%i", (generation) => {
  const join = useTappedTable(generation);
  const type = () => named("Monica").update({ "system.nuyen": 6000 });
  const spend = () => act("Monica", "money.pay", { amount: 100 });

  test.each([
    ["before it", spend, type],
    ["after it", type, spend],
  ])("is kept with the payment when it comes %s", async (_, late, early) => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await stall(gm, NUYEN, late);
    await run(player, early);
    await goOn(gm);
    await settled(gm, player);
    expect([await valueOf(player, "Monica", "nuyen"), await ledgerOf(player, "Monica")]).toEqual([5900, [-100, 5000]]);
  });

  test("is kept with the payment when both browsers close at once", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await stall(gm, NUYEN, type);
    await run(player, spend);
    await player.close();
    await landAndCut(gm);
    expect(await valueOf(gm, "Monica", "nuyen")).toBe(6000);
    await rejoin(gm);
    await expect.poll(() => valueOf(gm, "Monica", "nuyen")).toBe(5900);
  });

  test("is kept with the payment on a copy that is made in that moment", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await stall(player, NUYEN, type);
    await run(gm, spend);
    await gm.evaluate(() => {
      Hooks.once("updateActor", (actor) => void actor.clone({ name: "Twin" }, { save: true }));
    });
    await goOn(player);
    await settled(gm, player);
    expect([await valueOf(gm, "Twin", "nuyen"), await ledgerOf(gm, "Twin")]).toEqual([5900, [-100, 5000]]);
  });

  test("gives way to a number that another user types over it", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await stall(gm, NUYEN, type);
    await update(player, "Monica", { "system.nuyen": 2000 });
    await goOn(gm);
    await settled(gm, player);
    expect([await valueOf(player, "Monica", "nuyen"), await ledgerOf(player, "Monica")]).toEqual([6000, [5000]]);
  });
});

describe("the chat that is cleared", () => {
  const join = useTappedTable(13);

  test("between posting a transfer and recording it loses nothing, and frees none of the money", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await stall(player, RECORD, () => pay("Monica", "Bollard", 1000));
    await expect.poll(() => cards(gm).count()).toBe(1);
    await clearChat(gm);
    await expect(run(gm, () => pay("Monica", "Ross", 1000))).rejects.toThrow("someone else has just spent");
    expect(await goOn(player)).toBe("done");
    await settled(gm, player);
    expect(await purses(gm)).toEqual([0, 1000, 0]);
  });

  test("just before a step lands leaves it untaken, and its author is told", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await run(player, () => pay("Monica", "Bollard", 300));
    await settled(gm, player);
    await stall(player, MESSAGE, () => newest().undo());
    await clearChat(gm);
    expect(await goOn(player)).toBe("Nothing was done: the card has just been deleted.");
    await settled(gm, player);
    expect(await purses(gm)).toEqual([700, 300, 0]);
  });

  test("after an undo does not bring the transfer back with a record that lands late", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await stall(player, RECORD, () => pay("Monica", "Bollard", 300));
    await expect.poll(() => cards(gm).count()).toBe(1);
    await run(gm, () => newest().undo());
    await clearChat(gm);
    await landAndCut(player);
    await rejoin(player);
    await settled(gm, player);
    expect(await purses(gm)).toEqual([1000, 0, 0]);
  });

  test.each([
    ["money", NUYEN, () => pay("Monica", "Ross", 300)],
    ["an item", GAIN, () => give("Monica", "Ross", "Katana")],
  ])("after an undo does not double %s that the GM delivers late, and then crashes", async (_, cutAt, gift) => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await stall(gm, cutAt);
    await run(player, gift);
    await isCut(gm);
    await run(player, async () => {
      await newest().undo();
      await newest().delete();
    });
    await landAndCut(gm);
    await rejoin(gm);
    await settled(gm, player);
    expect([await purses(gm), await countsOf(gm, "Katana")]).toEqual([
      [1000, 0, 0],
      [1, 0, 0],
    ]);
  });
});

describe("a GM in two tabs", () => {
  const join = useTappedTable(14);

  test("delivers a gift once, and meets no error", async () => {
    const [gm, second, player] = await join("Gamemaster", "Gamemaster", "Player1");
    for (const tab of [gm, second]) await stall(tab, ANY);
    await run(player, () => give("Monica", "Ross", "Katana"));
    for (const tab of [gm, second]) await isCut(tab);
    await Promise.all([gm, second].map(goOn));
    await settled(gm, second, player);
    expect(await countsOf(player, "Katana")).toEqual([0, 0, 1]);
  });

  test("finishes in one what the other left half done, as it reloads", async () => {
    const [gm, second] = await join("Gamemaster", "Gamemaster");
    await stall(second, GAIN, () => give("Monica", "Ross", "Katana"));
    await rejoin(second);
    await settled(gm, second);
    expect(await countsOf(gm, "Katana")).toEqual([0, 0, 1]);
  });
});

describe("an undo that the GM lets through, of money that is spent", () => {
  const join = useTappedTable(14);

  test("leaves a line for what could not be taken back, so that the ledger adds up", async () => {
    const [gm] = await join("Gamemaster");
    await run(gm, async () => {
      const gift = await pay("Monica", "Bollard", 300);
      await act("Bollard", "money.pay", { amount: 200 });
      await gift.undo({ waive: true });
    });
    expect([await purses(gm), await ledgerOf(gm, "Bollard")]).toEqual([
      [1000, 0, 0],
      [-200, 200],
    ]);
  });
});

describe("a card whose reply is deleted", () => {
  const table = useTable(13, deckerWorld());

  test("goes in the same write, and leaves what it has done", async () => {
    const gm = await table.join("Gamemaster");
    await script(gm, ...dice(6, 12), ...dice(0, 20));
    await gm.evaluate(async () => {
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      await (await game.system.api.act(monica, "matrix.dataSpike", { targets: [ross] })).resolve();
    });
    const damage = await damageTo(gm, "Ross", "Transys Avalon");
    expect(damage).toBeGreaterThan(0);
    await tapWire(gm);
    await quiet([gm]);
    await gm.evaluate(async () => {
      wire.sends = 1;
      await ChatMessage.deleteDocuments([game.messages.find(({ type }) => type === "reply").id]);
    });
    await reload(gm);
    expect([await gm.evaluate(() => game.messages.size), await damageTo(gm, "Ross", "Transys Avalon")]).toEqual([
      0,
      damage,
    ]);
  });
});

describe.each(GENERATIONS)("a write that lands some turns late, as v%i", (generation) => {
  const join = useTappedTable(generation);
  const ORDER = { Monica: 18, Ross: 11, Bollard: 10 };

  async function begin() {
    const pages = await join("Gamemaster", "Player1", "Player2");
    await setUpFight(pages[0], ORDER);
    await quiet(pages);
    return pages;
  }

  test("gives no second turn to someone whose score it lowers in the next round", async () => {
    const [gm, monica, bollard] = await begin();
    await stall(monica, ANY, () => game.combat.combatants.getName("Monica").update({ initiative: 5 }));
    expect(await nextTurns(gm, 4)).toEqual(["1 Ross", "1 Bollard", "2 Monica", "2 Ross"]);
    await goOn(monica);
    await settled(gm, monica, bollard);
    expect([await now(bollard), ...(await nextTurns(gm, 2))]).toEqual(["2 Ross", "2 Bollard", "3 Ross"]);
  });

  test("takes no turn from someone whose score it raises, though its author crashes", async () => {
    const [gm, monica, bollard] = await begin();
    await stall(bollard, ANY, () => game.combat.combatants.getName("Bollard").update({ initiative: 30 }));
    expect(await nextTurns(gm, 4)).toEqual(["1 Ross", "1 Bollard", "2 Monica", "2 Ross"]);
    await landAndCut(bollard);
    await rejoin(bollard);
    await settled(gm, monica, bollard);
    expect([await now(bollard), ...(await nextTurns(gm, 3))]).toEqual(["2 Ross", "2 Bollard", "3 Bollard", "3 Monica"]);
  });

  test("does not set the turn back, though its author crashes", async () => {
    const [gm, monica, bollard] = await begin();
    await stall(monica, ANY, () => game.combat.nextTurn());
    expect(await nextTurns(gm, 2)).toEqual(["1 Ross", "1 Bollard"]);
    await landAndCut(monica);
    await rejoin(monica);
    await settled(gm, monica, bollard);
    expect([await now(monica), ...(await nextTurns(bollard, 1))]).toEqual(["1 Bollard", "2 Monica"]);
  });

  test("leaves a marker on which a click passes nobody's turn", async () => {
    const [gm, monica, bollard] = await begin();
    await stall(monica, ANY, () => game.combat.nextTurn());
    await nextTurns(gm, 2);
    await landAndCut(monica);
    await expect.poll(() => now(gm)).toBe("1 Ross");
    await move(gm, "nextTurn");
    await quiet([gm, bollard]);
    expect(await now(bollard)).toBe("1 Bollard");
  });
});

describe.each(GENERATIONS)("a hidden roll as v%i", (generation) => {
  const table = useTable(generation);

  /** Gives the page `seen`: each piece of markup and each attribute that comes into it, if only for a moment. */
  const watch = (page: Page) =>
    page.evaluate(() => {
      globalThis.seen = [];
      const read = ({ target, addedNodes, attributeName: name, type }) =>
        type === "childList"
          ? [...addedNodes].map((node) => node.outerHTML ?? node.textContent)
          : [name ? `${name}=${target.getAttribute(name)}` : target.textContent];
      const options = { subtree: true, childList: true, attributes: true, characterData: true };
      new MutationObserver((records) =>
        seen.push(...records.filter(({ target }) => target.nodeName !== "TIME").flatMap(read)),
      ).observe(document, options);
    });

  /** Without the message's id and age. */
  const takeSeen = (page: Page) =>
    page.evaluate(() =>
      [
        ...new Set(
          [...seen.splice(0), document.body.outerHTML].map((markup) =>
            markup.replace(/message-id="\w+"|<time.*?<\/time>/g, ""),
          ),
        ),
      ].sort(),
    );

  test("leaves a bystander's page, and a blind roller's, the same whatever the dice show", async () => {
    const pages = [await table.join("Gamemaster"), await table.join("Player1"), await table.join("Player2")];
    const [gm, roller, bystander] = pages;
    for (const page of pages) await Promise.all([tapWire(page), watch(page)]);

    async function roll(visibility: string, face: number, verdict: string, unaware: Page[]) {
      await gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true })));
      await quiet(pages);
      await Promise.all(unaware.map(takeSeen));
      await script(roller, ...Array(6).fill(face));
      await roller.evaluate(async (visibility) => {
        const how = { visibility, targets: [game.actors.getName("Ross")], opposedBy: ["willpower"] };
        await game.system.api.act(game.user.character, "skill.firearms", how);
      }, visibility);
      await script(gm, 5, 3, 3);
      await button(cards(gm), "Roll for Ross").click();
      await expect.poll(() => textOf(cards(gm))).toMatch(new RegExp(`${verdict}.*Ross Willpower`));
      await quiet(pages);
      for (const page of unaware) await expect.poll(() => textOf(cards(page))).toBe("This roll is hidden from you.");
      return Promise.all(unaware.map(takeSeen));
    }

    for (const [visibility, unaware] of Object.entries({ gm: [bystander], blind: [roller, bystander] }))
      expect(await roll(visibility, 1, "Critical glitch", unaware)).toEqual(
        await roll(visibility, 6, "6 hits", unaware),
      );
  });
});

describe("an undo that crosses the clearing of the chat", () => {
  const join = useTappedTable(14);

  test("is refused, and leaves the gift whole", async () => {
    const [gm, player] = await join("Gamemaster", "Player1");
    await run(player, () => pay("Monica", "Bollard", 300));
    await settled(gm, player);
    expect(await purses(gm)).toEqual([700, 300, 0]);
    await stall(player, MESSAGE, () => newest().undo());
    await clearChat(gm);
    expect(await goOn(player)).toMatch(/deleted/);
    await settled(gm, player);
    expect(await purses(gm)).toEqual([700, 300, 0]);
    expect(await gm.evaluate(() => game.messages.map(({ type }) => type))).toEqual(["reply"]);
  });
});
