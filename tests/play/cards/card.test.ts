import { describe, expect, test } from "vitest";
import { tapWire } from "../../support/faults/wire.ts";
import {
  button,
  cards,
  dialog,
  openSheet,
  pool,
  script,
  stateOf,
  textOf,
  token,
  update,
  warnings,
} from "../../support/gestures.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const TWO_HITS = [5, 6, 2, 2, 3, 4];

/** Monica hits Ross for 3 boxes. */
async function shoot(gm, target = "Ross") {
  await script(gm, ...TWO_HITS, ...TWO_HITS, 5, 3, 1);
  await gm.evaluate(async (name) => {
    const monica = game.actors.getName("Monica");
    const targets = [game.actors.getName(name) ?? (await fromUuid(name))];
    await (await game.system.api.act(monica, monica.items.contents[0], { targets })).resolve();
  }, target);
}

describe("the card", () => {
  const table = useTable(14);

  test("lets the GM edit its numbers, and says so", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await shoot(gm);
    await button(cards(gm), "Numbers").click();
    const set = async (label, value) => {
      await cards(gm).getByLabel(label).fill(value);
      await gm.keyboard.press("Enter");
    };
    await set("Damage Value against Ross", "3");
    await expect.poll(() => stateOf(player, "Ross")).toMatchObject({ physical: 2 });
    await set("Defense Rating of Ross", "8");
    await expect.poll(() => stateOf(player, "Monica")).toMatchObject({ edge: 3 });
    await set("Boxes for Ross", "lots");
    await expect.poll(() => warnings(gm)).toEqual(['Boxes for Ross must be a whole number from 0 to 200, not "lots".']);

    await expect.poll(() => textOf(cards(player))).toContain("The GM set Damage Value against Ross to 3.");
    await button(cards(player), "Numbers").click();
    expect(await cards(player).locator("input").count()).toBe(0);
    expect(await textOf(cards(player))).not.toContain("Armor Vest");
  });

  test("takes a number on Enter that was typed before a redraw", async () => {
    const gm = await table.join("Gamemaster");
    await shoot(gm);
    await button(cards(gm), "Numbers").click();
    const field = cards(gm).getByLabel("Damage Value against Ross");
    await field.fill("3");
    const typedIn = await field.elementHandle();
    await gm.evaluate(async () => void (await game.actors.getName("Monica").update({ "system.edge.value": 0 })));
    await gm.waitForFunction((input) => !input.isConnected, typedIn);
    await gm.keyboard.press("Enter");
    await expect.poll(() => stateOf(gm, "Ross")).toMatchObject({ physical: 2 });
  });

  test("keeps a click that is half made when someone else changes it", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await shoot(gm);
    await button(cards(gm), "Numbers").click();
    await cards(gm).getByLabel("Damage Value against Ross").fill("3");
    await button(cards(player), "Numbers").hover();
    await player.mouse.down();
    await gm.keyboard.press("Enter");
    await player.waitForFunction(() => game.actors.getName("Ross").system.monitors.physical.damage === 2);
    await player.mouse.up();
    await expect.poll(() => button(cards(player), "Numbers").getAttribute("aria-expanded")).toBe("true");
    await expect.poll(() => textOf(cards(player))).toContain("The GM set Damage Value against Ross to 3.");
  });

  test("takes the next click while the last step is still being stored", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player2")];
    await script(gm, 5, 5, 6, 2, 2, 2);
    await gm.evaluate(async () => {
      const monica = game.actors.getName("Monica");
      await game.system.api.act(monica, monica.items.contents[0], { targets: [game.actors.getName("Bollard")] });
    });
    await script(player, ...TWO_HITS, 2, 2, 2, 5);
    await tapWire(player);
    await player.evaluate(() => void (wire.cutAt = "revision"));
    await button(cards(player), "Roll for Bollard").click();
    await button(cards(player), "Edge 3").first().click();
    await button(cards(player), "Reroll a 2").click();
    await player.evaluate(() => wire.mend());
    await expect.poll(() => stateOf(gm, "Bollard")).toMatchObject({ physical: 4, edge: 2 });
  });

  test("carries a refusal to the GM, who waives it in one click", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const sheet = await openSheet(player, "Monica");
    await button(sheet, "Biotech cannot be used").click({ modifiers: ["Shift"] });
    await expect.poll(() => warnings(player)).toEqual(["Monica: Biotech cannot be used untrained."]);
    expect(await cards(player).count()).toBe(0);

    await button(sheet, "Biotech cannot be used").click();
    await button(dialog(player), "Ask the GM to allow it").click();
    await button(cards(gm), "Waive and allow").click();
    await script(player, 5, 2);
    await button(cards(player), "Roll for Monica").click();
    await expect.poll(() => textOf(cards(gm).locator(".verdict"))).toBe("1 hit");
    await expect
      .poll(() => textOf(cards(player)))
      .toContain("The GM waived: Monica: Biotech cannot be used untrained.");
  });

  test("lets a player defend with Edge, and a reroll turn a hit into a miss", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player2")];
    await script(gm, 5, 5, 6, 2, 2, 2);
    await gm.evaluate(() => {
      const monica = game.actors.getName("Monica");
      return void game.system.api.act(monica, monica.items.contents[0], { targets: [game.actors.getName("Bollard")] });
    });
    await script(player, ...TWO_HITS, 2, 2, 2, 5, 6);
    await button(cards(player), "Roll for Bollard").click();
    await expect.poll(() => stateOf(gm, "Bollard")).toMatchObject({ physical: 5, statuses: ["prone"] });

    await button(cards(player), "Edge 3").first().click();
    await button(cards(player), "Reroll a 2").click();
    await expect.poll(() => stateOf(gm, "Bollard")).toMatchObject({ physical: 4, edge: 2 });
    await button(cards(player), "Reroll a 2").click();
    await expect.poll(() => stateOf(gm, "Bollard")).toEqual({ physical: 0, stun: 0, edge: 1, statuses: [] });
    await expect.poll(() => textOf(cards(gm).locator(".verdict"))).toBe("Misses Bollard");
  });

  test("keeps what has happened since, on undo, and changes nothing when it is deleted", async () => {
    const gm = await table.join("Gamemaster");
    await shoot(gm);
    await update(gm, "Ross", { "system.monitors.physical.damage": 5 });
    await button(cards(gm), "Undo").click();
    await expect.poll(() => stateOf(gm, "Ross")).toMatchObject({ physical: 2 });

    await shoot(gm);
    await gm.evaluate(async () => {
      for (const card of game.messages.filter(({ type }) => type === "exchange")) await card.delete();
    });
    expect(await gm.evaluate(() => game.messages.size)).toBe(0);
    await expect.poll(() => stateOf(gm, "Ross")).toMatchObject({ physical: 5 });
  });

  test("knocks out whoever it fills a monitor of, and wakes them on undo", async () => {
    const gm = await table.join("Gamemaster");
    await update(gm, "Ross", { "system.monitors.physical.damage": 7 });
    await script(gm, ...TWO_HITS, 5, 6, 2, 2, 5, 3, 1);
    await gm.evaluate(async () => {
      const monica = game.actors.getName("Monica");
      await (
        await game.system.api.act(monica, monica.items.contents[0], { targets: [game.actors.getName("Ross")] })
      ).resolve();
    });
    await expect.poll(() => stateOf(gm, "Ross")).toMatchObject({ physical: 10, statuses: ["unconscious"] });
    await button(cards(gm), "Undo").click();
    await expect.poll(() => stateOf(gm, "Ross")).toMatchObject({ physical: 7, statuses: [] });
  });

  test("reads the same when its actors are gone", async () => {
    const gm = await table.join("Gamemaster");
    await shoot(gm);
    const story = () => textOf(cards(gm).locator("header, .verdict, .consequences, .sr6-dice"));
    await expect.poll(story).toContain("Ross takes 3 Physical");
    const before = await story();
    await gm.evaluate(() => Actor.deleteDocuments(game.actors.map(({ id }) => id)).then(() => undefined));
    await gm.reload();
    await expect.poll(story).toBe(before);
  });

  test("from other rules shows what it stored, and offers only undo", async () => {
    const gm = await table.join("Gamemaster");
    await shoot(gm);
    await gm.evaluate(() =>
      game.messages.contents[0].update({ "system.declaration.version": 0 }).then(() => undefined),
    );
    await expect.poll(() => cards(gm).getByRole("button").allInnerTexts()).toEqual(["Undo"]);
    await expect.poll(() => textOf(cards(gm))).toContain("Ross takes 3 Physical");
    await button(cards(gm), "Undo").click();
    await expect.poll(() => stateOf(gm, "Ross")).toMatchObject({ physical: 0 });
  });

  test("is committed again when a racing write loses its receipt", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player2")];
    const stale = await player.evaluate(() => game.actors.getName("Bollard").toObject().system);
    await shoot(gm, "Bollard");
    await update(player, "Bollard", {
      system: { monitors: { physical: { damage: 1 }, stun: stale.monitors.stun }, tallies: stale.tallies },
    });
    await expect.poll(() => stateOf(player, "Bollard")).toMatchObject({ physical: 4 });
  });
});

describe.each([13, 14])("on the map, as v%i", (generation) => {
  const tokens = [
    { actor: "Monica", column: 1, row: 1 },
    { actor: "Ross", column: 1, row: 11, linked: false },
    { actor: "Ross", column: 2, row: 2, linked: false },
  ];
  const table = useTable(generation, worldOf({ scenes: [{ name: "Pier", tokens }] }));
  const wounds = (page) =>
    page.evaluate(() => canvas.scene.tokens.map(({ actor }) => actor.system.monitors.physical.damage));

  test("unlinked tokens keep their own wounds", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await token(player, "Ross").click();
    await script(player, 5, 5, 5, 2, 2, 2);
    await pool(await openSheet(player, "Monica"), "Ruger Super Warhawk").click({ modifiers: ["Shift"] });
    await script(gm, ...TWO_HITS, 5, 3, 1);
    await button(cards(gm), "Roll for Ross").click();
    await expect.poll(() => wounds(player)).toEqual([0, 4, 0]);
    await expect.poll(() => stateOf(player, "Ross")).toMatchObject({ physical: 0, statuses: [] });
    await button(cards(player), "Undo").click();
    await expect.poll(() => wounds(gm)).toEqual([0, 0, 0]);
  });

  test("token bars edit the monitors", async () => {
    const player = await table.join("Player1");
    await token(player, "Monica").click({ button: "right" });
    const set = async (bar, value) => {
      await player.locator(`#token-hud [name=${bar}]`).fill(value);
      await player.keyboard.press("Enter");
    };
    await set("bar1", "6");
    await expect.poll(() => stateOf(player, "Monica")).toMatchObject({ physical: 4 });
    await set("bar2", "-12");
    await expect
      .poll(() => stateOf(player, "Monica"))
      .toMatchObject({ physical: 6, stun: 10, statuses: ["unconscious"] });
  });
});
