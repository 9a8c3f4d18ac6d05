// What is still owed, and what later play rests on: neither is lost to a cleared chat, an undo or a redraw.

import { describe, expect, test } from "vitest";
import { beginFight, dice, fighter } from "../../support/fight.ts";
import { button, card, cards, openSheet, script, stateOf, textOf, token, warnings } from "../../support/gestures.ts";
import { itemsOf, turnTo, valueOf } from "../../support/life.ts";
import { mageWorld } from "../../support/magic.ts";
import { deckerWorld } from "../../support/matrix.ts";
import { clearChat, withHands } from "../../support/record.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";
import { loadDice } from "../../support/sweep.ts";

const both = async (table) => [
  await withHands(await table.join("Gamemaster")),
  await withHands(await table.join("Player1")),
];

describe.each(GENERATIONS)("a card that still waits, as v%i", (generation) => {
  const table = useTable(generation, mageWorld(["spells.manabolt"]));

  /** Ross takes the bolt, and Monica has yet to resist its Drain of 4. */
  async function cast(gm, player) {
    await script(player, ...dice(3, 10));
    await player.evaluate(async () => void (await act("Monica", "Manabolt", { targets: ["Ross"] })));
    await loadDice(gm, [3]);
    await button(card(gm), "Roll for Ross").click();
    await expect.poll(async () => (await stateOf(gm, "Ross")).physical).toBe(3);
  }

  test("outlasts a cleared chat, and goes once its drain is taken", async () => {
    const [gm, player] = await both(table);
    await gm.evaluate(async () => void (await act("Bollard", "skill.athletics")));
    await cast(gm, player);
    await clearChat(gm);
    await button(gm.locator("dialog", { hasText: "still wait for a roll or for you: 1" }), "No").click();
    await expect.poll(() => cards(player).count()).toBe(1);

    await loadDice(player, [3]);
    await button(card(player), "Roll for Monica").click();
    await expect.poll(async () => (await stateOf(gm, "Monica")).stun).toBeGreaterThan(0);
    await clearChat(gm);
    expect(await gm.evaluate(() => game.messages.size)).toBe(0);
  });

  test("cannot be deleted by its player, and can by a GM who confirms it", async () => {
    const [gm, player] = await both(table);
    await cast(gm, player);
    await player.evaluate(async () => void (await game.messages.contents[0].delete()));
    await expect.poll(() => warnings(player)).toEqual([expect.stringContaining("Finish it or undo it first")]);
    await gm.evaluate(async () => void (await game.messages.contents[0].delete()));
    await button(gm.locator("dialog"), "Yes").click();
    await expect.poll(() => player.evaluate(() => game.messages.size)).toBe(0);
    expect((await stateOf(gm, "Ross")).physical).toBe(3);
  });

  test("is also an extended test that is under way, and a request to the GM", async () => {
    const [gm, player] = await both(table);
    await loadDice(player, [5, 3]);
    await player.evaluate(() => void act("Monica", "skill.athletics", { threshold: 20, interval: "minute" }));
    await player.evaluate(async () => void (await act("Monica", "skill.biotech", { waive: true })));
    await expect.poll(() => cards(gm).count()).toBe(2);
    await clearChat(gm);
    await gm.locator("dialog", { hasText: "for you: 2" }).waitFor();
    expect(await cards(gm).count()).toBe(2);
  });
});

describe("a number in a sheet's field", () => {
  const table = useTable(14, worldOf({ monica: { system: { nuyen: 1000 } } }));
  const pay = (player, amount) =>
    player.evaluate(async (amount) => void (await act("Monica", "money.pay", { amount })), amount);

  async function typeNuyen(gm, text) {
    const sheet = await openSheet(gm, "Monica");
    await turnTo(sheet, "gear");
    await button(sheet, /^Edit$/).click();
    await button(sheet, "Ledger").click();
    const field = sheet.locator('input[name="system.nuyen"]:visible');
    await field.click();
    await gm.keyboard.press("Control+a");
    await gm.keyboard.type(text);
    return { field, lines: sheet.locator(".tab.active .ledger .name") };
  }

  test("is not typed again over later payments, though the cursor stays in it", async () => {
    const [gm, player] = await both(table);
    const { field, lines } = await typeNuyen(gm, "9000");
    await gm.keyboard.press("Enter");
    await expect.poll(() => valueOf(player, "Monica", "nuyen")).toBe(9000);
    for (const left of [5000, 1000]) {
      await pay(player, 4000);
      await expect.poll(() => field.inputValue()).toBe(String(left));
    }
    await field.blur();
    expect([await valueOf(gm, "Monica", "nuyen"), await lines.count()]).toEqual([1000, 3]);
  });

  test("is not stored half typed, however often the sheet is redrawn", async () => {
    const [gm, player] = await both(table);
    const { lines } = await typeNuyen(gm, "60");
    for (const count of [1, 2]) {
      await pay(player, 100);
      await expect.poll(() => lines.count()).toBe(count);
    }
    expect(await valueOf(gm, "Monica", "nuyen")).toBe(800);
    await gm.keyboard.type("00");
    await gm.keyboard.press("Tab");
    await expect.poll(() => valueOf(player, "Monica", "nuyen")).toBe(6000);
  });
});

describe("what later play rests on", () => {
  const SITE = { name: "Depot", type: "host", revealed: true, system: { rating: 1 } };
  const table = useTable(
    14,
    deckerWorld({ actors: [SITE], gear: ["weapons.aresPredatorVi"], monica: { system: { nuyen: 1000 } } }),
  );

  test("access that has been used holds the hack that gave it", async () => {
    const [gm, player] = await both(table);
    await Promise.all([loadDice(player, [5]), loadDice(gm, [3])]);
    await player.evaluate(
      async () => void (globalThis.hack = await act("Monica", "matrix.bruteForce", { targets: ["Depot"] })),
    );
    await button(card(gm), /^Roll for/).click();
    await expect.poll(() => valueOf(player, "Monica", "matrix.links")).toMatchObject([{ access: "user" }]);
    const refusals = await player.evaluate(async () => {
      const entry = await act("Monica", "matrix.enterHost", { targets: ["Depot"] });
      return [await refusal(hack.undo()), await refusal(entry.undo()), await refusal(hack.undo())];
    });
    expect(refusals).toEqual([expect.stringContaining("builds on this card: Enter"), "not refused", "not refused"]);
  });

  test("what is written on an item holds its purchase", async () => {
    const [gm] = await both(table);
    const refused = await gm.evaluate(async () => {
      const purchase = await act("Monica", "gear.buy", { ware: (await entry("weapons.katana")).uuid });
      await named("Monica").items.getName("Katana").update({ "system.description": "<p>My father's.</p>" });
      return refusal(purchase.undo());
    });
    expect(refused).toContain("Katana differs from what it brought");
    expect(JSON.stringify(await itemsOf(gm, "Monica"))).toContain("Katana");
  });

  test("a gun that has been handed over holds the shots that it fired, until it is back", async () => {
    const [gm] = await both(table);
    const refusals = await gm.evaluate(async () => {
      const shot = await act("Monica", "Ares Predator VI", { targets: ["Ross"] });
      const ware = named("Monica").items.getName("Ares Predator VI").uuid;
      const gift = await act("Monica", "gear.give", { ware, targets: ["Bollard"] });
      return [await refusal(shot.undo()), await refusal(gift.undo()), await refusal(shot.undo())];
    });
    expect(refusals).toEqual([expect.stringContaining("handed over"), "not refused", "not refused"]);
    expect((await fighter(gm, "Monica")).loaded).toBe(15);
  });

  test("a shot cannot be aimed anew once time has moved on", async () => {
    const [gm, player] = await both(table);
    await player.evaluate(async () => void (await act("Monica", "Ares Predator VI", { targets: ["Ross"] })));
    await gm.evaluate(async () => void (await game.time.advance(86_400)));
    await player.waitForFunction(() => game.time.worldTime > 0);
    await token(player, "Bollard").click();
    await button(card(player), "Retarget").click();
    await expect.poll(() => warnings(player)).toEqual([expect.stringContaining("It is too late")]);
    expect(await cards(player).count()).toBe(1);
  });

  test("a refund brings nothing from nowhere, after the GM has taken back what paid for it", async () => {
    const [gm] = await both(table);
    await gm.evaluate(async () => {
      const gift = await act("Monica", "money.give", { amount: 1000, targets: ["Bollard"] });
      const payment = await act("Bollard", "money.pay", { amount: 350 });
      await gift.undo({ waive: true });
      await payment.undo();
    });
    expect([await valueOf(gm, "Monica", "nuyen"), await valueOf(gm, "Bollard", "nuyen")]).toEqual([1000, 0]);
    expect(await gm.evaluate(() => named("Bollard")._source.system.ledger)).toEqual({});
  });
});

describe("under Reserves", () => {
  const settings = { "shadowrun6e.readingChosen": true, "shadowrun6e.ruleset": "reserves" };
  const table = useTable(13, worldOf({ monica: { skills: { athletics: 4 } }, settings }));

  test("the points of a sealed bid cannot be spent again, until it is undone", async () => {
    const [, player] = await both(table);
    const refusals = await player.evaluate(async () => {
      const bid = await act("Monica", "skill.athletics", { reserve: 2, targets: ["Ross"], opposedBy: ["athletics"] });
      const spend = () => refusal(act("Monica", "skill.athletics", { reserve: 2, threshold: 5 }));
      return [await spend(), await refusal(bid.undo()), await spend()];
    });
    expect(refusals).toEqual([expect.stringMatching(/Monica.* 1 /), "not refused", "not refused"]);
  });

  test("a failed risk can still be paid for after its round", async () => {
    const [gm, player] = await both(table);
    await beginFight(gm, "Monica", "Ross");
    await loadDice(player, [1]);
    await player.evaluate(async () => void (await act("Monica", "skill.athletics", { risk: 1, threshold: 4 })));
    await gm.evaluate(async () => void (await game.combat.nextRound()));
    await player.waitForFunction(() => game.combat.round === 2);
    await button(card(player, "Athletics"), "Take 1 stress").click();
    await expect.poll(() => valueOf(gm, "Monica", "stress")).toBe(1);
    expect(await textOf(card(player, "Athletics"))).toContain("The risk failed, but they stop in time");
  });
});
