// The compendiums' corrections, in a world that format 1 stored.

import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect, inject, test } from "vitest";
import { corrections } from "../../tools/build/corrections.ts";
import { stepsTo } from "../../tools/packs/corrections.ts";
import { inProject } from "../../tools/project.ts";
import { CURRENT, hasCorrected, isSummary, RELEASED } from "../support/corrections.ts";
import { reload } from "../support/gestures.ts";
import { frozenWorld, named, openStored, settingOf } from "../support/stored.ts";
import { GENERATIONS } from "../support/suite.ts";

const entry = (entries, key) => entries.find((one) => one.key === key);
const BONUS = { target: "defenseRating", value: 1 };

/** A release with every kind of correction, to entries that the frozen world has copies of. */
function withCorrections() {
  const entries = structuredClone(RELEASED);
  const [colt, vest, air] = ["coltAmericaL36", "armorVest", "air"].map((key) => entry(entries, key));
  const { key, ...sight } = entry(entries, "laserSight");
  Object.assign(colt.system, { price: 999, availability: 8 });
  colt.system.addOns.sight00000000000 = { mount: "", builtIn: true, item: sight };
  vest.system.modifiers.bonus00000000000 = BONUS;
  entry(entries, "aresPredatorVi").system.addOns = {};
  entry(entries, "laserSight").system = { ...sight.system, modifiers: {} };
  air.system.offsets.body = 5;
  air.items = [...air.items.filter(({ name }) => name !== "Search"), entry(entries, "regeneration")];
  return entries;
}

let release: string;

beforeAll(async () => {
  release = await mkdtemp(join(tmpdir(), "shadowrun6e-corrected-"));
  await cp(inject("systemDir"), release, { recursive: true });
  await build({
    root: inProject(),
    logLevel: "error",
    plugins: [corrections(withCorrections())],
    build: { outDir: release },
  });
});
afterAll(() => rm(release, { recursive: true }));

/** One token's gun has a price of its own, and the guard's vest a modifier of its own. */
function editedWorld() {
  const world = frozenWorld(1);
  named(world.scenes[0].tokens, "Guard A").delta.items[0].system.price = 5;
  const vest = named(named(world.actors, "Guard").items, "Armor Vest");
  vest.system.modifiers.own0000000000000 = { target: "dice", value: 2 };
  named(world.actors, "Guard").name = "<b>Guard</b>";
  return world;
}

async function copies() {
  const [spare] = await game.packs.get("world.actors").getDocuments();
  const guards = [...["Guard A", "Guard B"].map((name) => canvas.scene.tokens.getName(name).actor), spare];
  const keysOn = (gun) => gun.system.installedAddOns.map(({ system }) => system.key);
  const [predator] = game.actors.getName("Monica").itemTypes.weapon;
  const spirit = game.actors.find(({ type }) => type === "spirit");
  return {
    colts: guards.map(({ itemTypes: { weapon } }) => [
      weapon[0].system.price,
      weapon[0].system.availability,
      keysOn(weapon[0]),
    ]),
    vests: guards.map(({ itemTypes: { armor } }) =>
      Object.values(armor[0].system.modifiers).map(({ target }) => target),
    ),
    predator: [keysOn(predator), predator.system.installedAddOns[0].system.modifiers],
    spirit: [
      spirit.system.offsets.body,
      ...["Search", "Regeneration"].map((name) => spirit.items.filter((one) => one.name === name).length),
    ],
  };
}

const CORRECTED = {
  colts: [5, 999, 999].map((price) => [price, 8, ["laserSight"]]),
  vests: [["dice", "defenseRating"], ["dice", "defenseRating"], ["defenseRating"]],
  predator: [["laserSight"], {}],
  spirit: [5, 0, 1],
};

test.each(GENERATIONS)(
  "as v%i, a GM in two tabs corrects each copy once, and is told what was kept",
  async (generation) => {
    const world = editedWorld();
    const table = await openStored(world, generation, release);
    const [gm, other] = await Promise.all([table.join("Gamemaster"), table.join("Gamemaster")]);
    await Promise.all([gm, other].map((tab) => hasCorrected(tab, withCorrections())));
    expect(await gm.evaluate(copies)).toEqual(CORRECTED);
    const summary = gm.locator(".chat-message", { hasText: "compendiums have been corrected" }).first();
    await summary.getByText("Corrected (5)").waitFor();
    await summary.getByText("Your edits were kept (1)").click();
    await summary.getByText("<b>Guard</b>: Colt America L36").waitFor();

    // A figure that is set back on purpose stays, and nothing loads to check it.
    await other.close();
    const { price } = entry(RELEASED, "coltAmericaL36").system;
    const colt = `game.actors.getName("<b>Guard</b>").itemTypes.weapon[0]`;
    await gm.evaluate(`${colt}.update({ "system.price": ${price} }).then(() => {})`);
    await reload(gm);
    await gm.waitForLoadState("networkidle");
    expect(await gm.evaluate(`${colt}.system.price`)).toBe(price);
    expect(
      await gm.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => name)
          .join(),
      ),
    ).not.toContain("correcting");

    expect(table.errors).toEqual([]);
    const stored = await table.leave();
    const gms = stored.users.filter(({ role }) => role > 2).map(({ _id }) => _id);
    expect(stored.messages.filter(isSummary).map(({ whisper }) => whisper)).toEqual([gms]);
    const [before, after] = [world, stored].map(({ scenes }) =>
      scenes[0].tokens.map(({ delta }) => delta?.items ?? []),
    );
    expect(after.map((items) => items.map(({ system }) => system.ammo))).toEqual(
      before.map((items) => items.map(({ system }) => system.ammo)),
    );
    expect(JSON.parse(settingOf(stored, "core.compendiumConfiguration").value)["world.actors"].locked).toBe(true);
  },
);

test("a run that is cut off is finished at the next opening, and an old export is corrected as it is imported", async () => {
  const world = editedWorld();
  const table = await openStored(world, 14, release);
  const gm = await table.join("Player2");
  await gm.addInitScript(() => {
    const cut = sessionStorage.cut
      ? undefined
      : setInterval(() => {
          if (!globalThis.Hooks) return;
          clearInterval(cut);
          Hooks.on("updateItem", (item) => {
            if (!item.pack || item.system.price !== 999) return;
            WebSocket.prototype.send = () => {};
            sessionStorage.cut = "yes";
          });
        });
  });
  await gm.goto(gm.url().replace("Player2", "Gamemaster"));
  await gm.waitForFunction(() => sessionStorage.cut);
  await reload(gm);
  await hasCorrected(gm, withCorrections());
  expect(await gm.evaluate(copies)).toEqual(CORRECTED);
  expect(await gm.evaluate(() => game.packs.get("world.actors").locked)).toBe(true);

  const guard = named(frozenWorld(1).actors, "Guard");
  const prices = await gm.evaluate(async (guard) => {
    const [colt] = guard.items;
    const [actor, item] = [
      await Actor.create({ name: "A", type: "npc" }),
      await Item.create({ name: "B", type: "weapon" }),
    ];
    await actor.importFromJSON(JSON.stringify(guard));
    await item.importFromJSON(JSON.stringify(colt));
    const [made, loose] = [await Actor.create(guard), await Item.create(colt)];
    // What this release has stored is as its user wants it.
    await loose.update({ "system.price": colt.system.price });
    const duplicate = await Item.create(loose.toObject());
    return [actor.itemTypes.weapon[0], item, made.itemTypes.weapon[0], duplicate].map(({ system }) => system.price);
  }, guard);
  expect(prices).toEqual([999, 999, 999, guard.items[0].system.price]);
  expect(table.errors).toEqual([]);
});

test("this release makes a copy of each entry that it corrects the same as a new one", async () => {
  const [{ entries }] = stepsTo(CURRENT, [{ version: "0.1.0", entries: RELEASED }]);
  const { settings } = frozenWorld();
  const world = { actors: [], items: [], settings: settings.filter(({ key }) => key.endsWith("dataFormat")) };
  const ids = entries.map(({ id }) => id);
  for (const { key, ...source } of RELEASED.filter(({ _id }) => ids.includes(_id)))
    world[source.items ? "actors" : "items"].push({ ...source, flags: { shadowrun6e: { key } } });
  const table = await openStored(world, 13);
  const gm = await table.join("Gamemaster");
  await hasCorrected(gm);
  const pairs = await gm.evaluate(async (ids) => {
    const STATE = ["quantity", "equipped", "active", "choice", "rating", "force", "level", "edge", "tallies", "ledger"];
    const figuresOf = (document) => {
      const { addOns, ammo, ...system } = document.toObject().system;
      const parts =
        document.items?.map((item) => [item.id, item]) ??
        document.system.installedAddOns?.map((one) => [one.id, one.system.parent]);
      for (const field of STATE) Reflect.deleteProperty(system, field);
      return {
        ...system,
        ammo: ammo?.max,
        parts: Object.fromEntries((parts ?? []).map(([id, one]) => [id, figuresOf(one)])),
      };
    };
    const packs = game.packs.filter(({ metadata }) => metadata.packageType === "system");
    const all = (await Promise.all(packs.map((pack) => pack.getDocuments()))).flat();
    const both = (one) => [one.name, figuresOf(game.actors.get(one.id) ?? game.items.get(one.id)), figuresOf(one)];
    return all.filter(({ id }) => ids.includes(id)).map(both);
  }, ids);
  expect(pairs).toHaveLength(ids.length);
  for (const [name, copy, current] of pairs) expect(copy, name).toEqual(current);
  expect(table.errors).toEqual([]);
  expect((await table.leave()).messages.find(isSummary).content).not.toContain("were kept");
});
