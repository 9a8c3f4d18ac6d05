import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Page } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { corrections } from "../../tools/build/corrections.ts";
import { inProject } from "../../tools/project.ts";
import { DATA_FORMAT as FORMAT } from "../stored/next-migrations.ts";
import { CURRENT } from "../support/corrections.ts";
import { reload } from "../support/gestures.ts";
import { frozenWorld, named, notices, openStored, settingOf, withoutCorrections } from "../support/stored.ts";
import { GENERATIONS } from "../support/suite.ts";

let nextRelease: string;

beforeAll(async () => {
  nextRelease = await mkdtemp(join(tmpdir(), "shadowrun6e-next-"));
  await cp(inject("systemDir"), nextRelease, { recursive: true });
  // The list of subsystems imports this folder's index by the same name.
  const nextMigrations = {
    name: "next-migrations",
    enforce: "pre" as const,
    resolveId: (source, importer) =>
      source === "./migrations" && importer.includes("/play/migrations/")
        ? inProject("tests/stored/next-migrations.ts")
        : undefined,
  };
  await build({
    root: inProject(),
    logLevel: "error",
    plugins: [nextMigrations, corrections(CURRENT)],
    build: { outDir: nextRelease },
  });
});
afterAll(() => rm(nextRelease, { recursive: true }));

const delta = (world) => named(world.scenes[0].tokens, "Guard A").delta;

function oldWorld() {
  const world = withoutCorrections(frozenWorld());
  named(world.actors, "Monica").flags.shadowrun6e = { retired: true };
  return world;
}

/** What the two migrations should make of a world, worked out on its JSON. */
function migrated({ messages, ...world }) {
  function reviver(key, value) {
    if (key === "retired") return undefined;
    if (key === "physical" && value?.damage) return { ...value, damage: value.damage - 1 };
    if (key !== "system" || typeof value !== "object" || this.type === "vehicle") return value;
    const { price, nuyen } = value;
    return { ...value, ...(price !== undefined && { price: price * 2 + 1 }), ...(nuyen && { nuyen: nuyen * 2 }) };
  }
  const after = { ...JSON.parse(JSON.stringify(world), reviver), messages: structuredClone(messages) };
  const actors = [...after.actors, ...after.packs.flatMap(({ documents }) => documents), delta(after)];
  const effects = [...actors, ...actors.flatMap(({ items = [] }) => items), ...after.items].flatMap(
    ({ effects = [] }) => effects,
  );
  for (const { flags } of [...effects, ...after.messages, ...after.combats, ...after.combats[0].combatants])
    flags.world = { migrated: 1 };
  return after;
}

/** A world's documents, without the marks that any write leaves. */
function contentsOf({ actors, items, scenes, packs, messages, combats }) {
  return JSON.parse(JSON.stringify({ actors, items, scenes, packs, messages, combats }), (key, value) => {
    if (key === "shadowrun6e") delete value.format;
    // A delta is given its token's id, without which it is not replaced.
    if (key === "delta") delete value?._id;
    // v14 stores an effect in a shape of its own once it is written.
    if (key === "effects") return value.map(({ _id, statuses, flags }) => ({ _id, statuses, flags }));
    const isEmpty = ["shadowrun6e", "flags"].includes(key) && Object.keys(value).length === 0;
    return key === "_stats" || isEmpty ? undefined : value;
  });
}

function expectMigrated(stored, expected) {
  expect(contentsOf(stored)).toEqual(contentsOf(expected));
  expect(settingOf(stored, "shadowrun6e.dataFormat").value).toBe(String(FORMAT));
  expect(JSON.parse(settingOf(stored, "core.compendiumConfiguration").value)).toEqual({
    "world.actors": { locked: true },
    "world.items": { locked: false },
  });
}

const finished = (gm: Page) => gm.locator(".notification", { hasText: "is up to date" }).waitFor();

describe.each(GENERATIONS)("migrating as v%i", (generation) => {
  test("the GM migrates actors, items, add-ons, drafts, tokens, effects, messages, combats and compendiums, and a player waits", async () => {
    const world = oldWorld();
    const table = await openStored(world, generation, nextRelease);
    const player = await table.join("Player1");
    await expect.poll(() => notices(player, "warning")).toEqual([expect.stringContaining("until a GM has joined")]);
    const gm = await table.join("Gamemaster");
    await finished(gm);
    const wound = () => canvas.scene.tokens.getName("Guard A").actor.system.monitors.physical.damage;
    expect(await gm.evaluate(wound)).toBe(delta(world).system.monitors.physical.damage - 1);

    expect(table.errors).toEqual([]);
    const stored = await table.leave();
    expect(settingOf(stored, "shadowrun6e.backlog").value).toBe("null");
    expectMigrated(stored, migrated(world));
  });
});

test("it resumes wherever it is cut off, migrates nothing twice, and passes over what was made meanwhile", async () => {
  const world = oldWorld();
  const table = await openStored(world, 14, nextRelease);
  const player = await table.join("Player1");
  // The GM's tab goes dead after each of these: with an actor half done, and with a compendium unlocked.
  const cuts = ["item.parent?.name === 'Monica'", "item.pack === 'world.actors'"];
  const gm = await table.join("Player2");
  const goDead = (when: string) =>
    `Hooks.on("updateItem", (item) => { if (${when}) { WebSocket.prototype.send = () => {}; globalThis.isCut = true; } })`;
  await gm.addInitScript(`
    const cut = ${JSON.stringify(cuts.map(goDead))}[sessionStorage.visits = Number(sessionStorage.visits ?? -1) + 1];
    const watch = setInterval(() => { if (globalThis.Hooks) { clearInterval(watch); eval(cut); } });
  `);
  await gm.goto(gm.url().replace("Player2", "Gamemaster"));
  await gm.waitForFunction(() => globalThis.isCut);
  await gm.locator(".notification[style*='--pct']", { hasText: "Updating this world" }).waitFor();
  const made = await player.evaluate(async () => {
    const [item] = await game.user.character.createEmbeddedDocuments("Item", [
      { name: "New", type: "gear", system: { price: 7 } },
    ]);
    return item.toObject();
  });
  await reload(gm);
  await gm.waitForFunction(() => globalThis.isCut);
  expect(await gm.evaluate(() => game.packs.get("world.actors").locked)).toBe(false);
  await reload(gm);
  await finished(gm);

  expect(table.errors).toEqual([]);
  const expected = migrated(world);
  named(expected.actors, "Monica").items.push(made);
  expectMigrated(await table.leave(), expected);
});

test("a GM in two tabs migrates once", async () => {
  const world = oldWorld();
  const table = await openStored(world, 13, nextRelease);
  const tabs = await Promise.all([table.join("Gamemaster"), table.join("Gamemaster")]);
  await Promise.all(tabs.map(finished));
  expect(table.errors).toEqual([]);
  expectMigrated(await table.leave(), migrated(world));
});

test("what fails is named and left untouched, and is migrated once it can be", async () => {
  const world = oldWorld();
  const cursed = Object.assign(
    world.items.find(({ type }) => type === "armor"),
    { name: "Cursed" },
  );
  cursed.system.price = 666;
  const guard = named(world.actors, "Guard");
  const expected = migrated(world);
  guard.type = "retired";

  const table = await openStored(world, 13, nextRelease);
  const gm = await table.join("Player2");
  await gm.addInitScript("globalThis.cursedPrice = 666");
  await gm.goto(gm.url().replace("Player2", "Gamemaster"));
  await expect
    .poll(() => notices(gm, "error"))
    .toContainEqual(expect.stringMatching(/could not be updated.*: Cursed, Guard, Guard A, Guard B\. /));
  expect(table.errors.filter((error) => !/Failed to initialize|Cursed/.test(error))).toEqual([]);
  const stored = await table.leave();
  expect([named(stored.items, "Cursed"), named(stored.actors, "Guard"), delta(stored)]).toEqual([
    cursed,
    guard,
    delta(world),
  ]);

  named(stored.actors, "Guard").type = "npc";
  const again = await openStored(stored, 13, nextRelease);
  await finished(await again.join("Gamemaster"));
  expect(again.errors).toEqual([]);
  expectMigrated(await again.leave(), expected);
});
