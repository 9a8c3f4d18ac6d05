// The ready runners, and the demo world that they are the cast of.
import { expect, test } from "vitest";
import { readDemoSource } from "../../../tools/demo/world.ts";
import { runAll } from "../../support/every-action.ts";
import { button, cards, closeWindows, openSheet, pool, textOf, token } from "../../support/gestures.ts";
import { useTable } from "../../support/suite.ts";

const RUNNERS = ["Rivet", "Heron", "Vesper", "Cairn", "Wren", "Moth", "Bollard", "Gilt"];

const table = useTable(14, await readDemoSource());

/** What finishing a draft sets, as it is stored. */
const figuresOf = (actor) => {
  const { system, items } = actor.toObject();
  const { attributes, skills, karma, nuyen, edge, favourites, matrix } = system;
  return { attributes, skills, karma, nuyen, edge, favourites, matrix, items: items.map(({ name }) => name).sort() };
};

test("a player's draft of each runner has no fault, and their figures", { timeout: 120_000 }, async () => {
  const gm = await table.join("Gamemaster");
  const player = await table.join("Player1");
  const builder = player.locator(".sr6-builder");
  for (const name of RUNNERS) {
    const id = await gm.evaluate(
      async () => (await Actor.create({ name: "Blank", type: "character", ownership: { default: 3 } })).id,
    );
    const blank = await player.waitForFunction((id) => game.actors.get(id), id);
    await blank.evaluate((actor) => game.system.api.openBuilder(actor));
    await builder.locator("[data-action=startFrom]", { hasText: name }).click();
    // An error turns to its step, and a warning on any step asks a question.
    await button(builder, "Finish").click();
    const objections = player.locator(".sr6-builder .fault, .sr6-builder .warning, dialog[open]");
    await player.locator(".sr6-character").or(objections).first().waitFor();
    expect(await textOf(objections), name).toBe("");
    const ready = await player.evaluateHandle(
      async (name) => (await game.packs.get("shadowrun6e.runners").getDocuments()).find((one) => one.name === name),
      name,
    );
    expect(await blank.evaluate(figuresOf), name).toEqual(await ready.evaluate(figuresOf));
    await closeWindows(player);
  }
});

test("each runner's sheet shows all of their favourites, and each of those rolls", { timeout: 120_000 }, async () => {
  const gm = await table.join("Gamemaster");
  const favouritesOf = (name) => gm.evaluate((name) => [...game.actors.getName(name).system.favourites], name);
  for (const name of RUNNERS) {
    const favourites = await favouritesOf(name);
    const sheet = await openSheet(gm, name);
    expect(await sheet.locator(".sr6-favourites .sr6-pool").count(), name).toBe(favourites.length);
    await closeWindows(gm);
  }
  for (const name of RUNNERS) {
    const favourites = await favouritesOf(name);
    const actions = favourites.map((id) => ({ id, options: {} }));
    expect((await runAll(gm, name, "Ross", actions)).faults, name).toEqual([]);
  }
});

test("a newcomer targets Ross and fires the samurai's pistol at him", async () => {
  const player = await table.join("Player1");
  await token(player, "Ross").click();
  const sheet = await openSheet(player, "Rivet");
  await pool(sheet, "Ares Predator VI").click({ modifiers: ["Shift"] });
  await cards(player).waitFor();
  expect(await textOf(cards(player))).toMatch(/Ares Predator VI.*Ross/);
});
