import { omit } from "es-toolkit";
import { has, unset } from "es-toolkit/compat";
import { describe, expect, test } from "vitest";
import { MIGRATIONS } from "../../../src/play/migrations/migrations.ts";
import { actorTypes } from "../../../src/rules/character/actor-types.ts";
import { itemTypes } from "../../../src/rules/items/item-types.ts";
import { manifest } from "../../../tools/manifest.ts";
import { asCorrected, hasCorrected, isSummary } from "../../support/corrections.ts";
import { reload } from "../../support/gestures.ts";
import {
  FROZEN,
  frozenWorld,
  named,
  notices,
  openStored,
  settingOf,
  withoutCorrections,
} from "../../support/stored.ts";
import { GENERATIONS } from "../../support/suite.ts";

const FORMAT = MIGRATIONS.length + 1;
const SETTING = "shadowrun6e.dataFormat";
const COLLECTIONS = ["actors", "items", "messages", "scenes", "combats"];

test("every format has a frozen world", () => {
  expect(FROZEN.toSorted((a, b) => a - b)).toEqual(Array.from({ length: FORMAT }, (_, index) => index + 1));
});

// A new type needs no new format, as no stored world has one. It is covered here until the next world is frozen.
test("the manifest lists the registered types, and a new document of each loads again as it was stored", async () => {
  const { Actor, Item, ChatMessage, ...others } = manifest.documentTypes;
  expect(others).toEqual({});
  expect([Actor, Item].map((types) => Object.keys(types).sort())).toEqual(
    [actorTypes, itemTypes].map((types) => [...types.keys()].sort()),
  );
  const messages = FROZEN.flatMap((format) => frozenWorld(format).messages.map(({ type }) => type));
  expect(messages).toEqual(expect.arrayContaining(Object.keys(ChatMessage)));

  const table = await openStored({}, 14);
  const gm = await table.join("Gamemaster");
  await gm.evaluate(async () => {
    for (const { documentClass } of [game.actors, game.items]) {
      const types = documentClass.TYPES.filter((type) => type !== "base");
      await documentClass.createDocuments(types.map((type) => ({ name: `New ${type}`, type })));
    }
  });
  const read = () =>
    [...game.actors, ...game.items].filter(({ name }) => name.startsWith("New ")).map((one) => one.toObject().system);
  const created = await gm.evaluate(read);
  expect(created).toHaveLength(actorTypes.size + itemTypes.size);
  await reload(gm);
  expect(await gm.evaluate(read)).toEqual(created);
  expect(table.errors).toEqual([]);
});

/** v14 keeps an effect's changes and duration in a shape of its own. */
const withoutCoreShapes = (documents) =>
  JSON.parse(JSON.stringify(documents), (key, value) =>
    key === "effects" && Array.isArray(value)
      ? value.map((one) => (one.statuses ? omit(one, ["changes", "duration"]) : one))
      : value,
  );

const PERSON = [
  "metatype",
  "talent",
  "aspect",
  "powerPoints",
  "submersion",
  "attributes",
  "reputation",
  "heat",
  "stash",
];
const BEING = [...PERSON, "tradition", "initiation", "riding", "karma", "karmaSpent"];
const STAT_BLOCK = ["kind", "professionalRating", "twoMonitors", "printed", "team"];
const IC = [...BEING, ...STAT_BLOCK, "move", "skills", "services", "until"];

/** The fields that format 1 stored for each type of actor, which it had no use for. A tally goes with the field of its name. */
const UNUSED = {
  character: ["services"],
  npc: ["services"],
  spirit: [...PERSON, ...STAT_BLOCK],
  sprite: [...BEING, ...STAT_BLOCK, "move"],
  ic: IC,
  host: [...IC, "summoner", "summonable"],
  vehicle: [...BEING, "skills", "services"],
};

const unusedPathsOf = ({ type }) => UNUSED[type].flatMap((name) => [name, `tallies.${name}`]);
const actorsIn = (world) => [
  ...world.actors,
  ...world.packs.find(({ metadata }) => metadata.type === "Actor").documents,
];

/**
 * What stays of a world, whose format 1 kept a draft's entries in a list, whole reports in its messages and unused fields in
 * its actors, and showed foes' bars.
 */
function lasting(world, format: number) {
  const written = ["modifiedTime", "lastModifiedBy", "coreVersion", "systemVersion"];
  const kept = JSON.parse(JSON.stringify(world), (key, value) => (written.includes(key) ? undefined : value));
  if (format > 1) return kept;
  const { draft } = named(kept.actors, "Newcomer").flags.shadowrun6e;
  draft.entries = Object.fromEntries(draft.entries.map((entry) => [entry.source._id, entry]));
  for (const actor of kept.actors.filter(({ _stats }) => _stats.compendiumSource))
    actor.prototypeToken = omit(actor.prototypeToken, ["displayBars", "displayName"]);
  for (const actor of actorsIn(kept)) for (const path of unusedPathsOf(actor)) unset(actor.system, path);
  for (const message of kept.messages) message.system = omit(message.system, ["declaration", "steps", "report"]);
  return kept;
}

/** Opens each sheet on each of its tabs, and draws each card. Gives how many, and the text of any that is amiss. */
async function lookAtEverything() {
  const actors = [
    ...game.actors,
    ...canvas.scene.tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor),
  ];
  const faults = [];
  const read = (name, { textContent }) => {
    if (!textContent.trim() || /\bNaN\b|\bundefined\b|SR6\.|\[object/.test(textContent))
      faults.push(`${name}: ${textContent}`);
  };
  for (const { sheet, name } of [...actors, ...game.items, ...game.actors.getName("Monica").items]) {
    await sheet.render({ force: true });
    read(name, sheet.element);
    await sheet.close({ animate: false });
  }
  const cards = game.messages.filter(({ visible, type }) => visible && type !== "base");
  for (const card of cards) read(card.id, (await card.renderHTML()).querySelector(".message-content [class*=sr6]"));
  return { faults, cards: cards.length };
}

describe.each(GENERATIONS)("a stored world as v%i", (generation) => {
  test.each(FROZEN)("format %i opens whole, and play goes on", async (format) => {
    const world = asCorrected(lasting(frozenWorld(format), format));
    const table = await openStored(frozenWorld(format), generation);
    const gm = await table.join("Gamemaster");
    await gm.waitForFunction(
      (format) =>
        game.settings.get("shadowrun6e", "dataFormat") === format && !game.settings.get("shadowrun6e", "backlog"),
      FORMAT,
    );
    await hasCorrected(gm);

    // The preview table's scenes have no padding.
    for (const scene of world.scenes) delete scene.padding;
    for (const key of COLLECTIONS) {
      const loaded = await gm.evaluate((key) => JSON.parse(JSON.stringify(game[key].contents)), key);
      const stored = generation === 14 ? withoutCoreShapes(world[key]) : world[key];
      expect(
        loaded.filter((one) => !isSummary(one)),
        key,
      ).toMatchObject(stored);
    }
    for (const { metadata, documents } of world.packs) {
      const read = async (id) => JSON.parse(JSON.stringify(await game.packs.get(id).getDocuments()));
      expect(await gm.evaluate(read, metadata.id)).toMatchObject(documents);
    }
    const cards = world.messages.filter(({ type }) => type !== "reply").length;
    expect(await gm.evaluate(lookAtEverything)).toEqual({ faults: [], cards });

    const after = await gm.evaluate(async () => {
      const monica = game.actors.getName("Monica");
      const guard = canvas.scene.tokens.getName("Guard A").actor;
      const [shot, returned] = game.messages.filter(({ exchange }) => exchange?.targets.length).slice(-2);
      const waited = returned.exchange.waitingFor.length;
      await returned.resolve();
      const wound = guard.system.monitors.physical.damage;
      await shot.undo();
      await game.system.api.openBuilder(game.actors.getName("Newcomer"));
      return {
        waiting: [waited, returned.exchange.waitingFor.length],
        wounded: [wound > 0, guard.system.monitors.physical.damage > 0],
        wet: guard.statuses.has("wet"),
        addOns: monica.itemTypes.weapon[0].system.installedAddOns.map(({ system }) => system.key),
      };
    });
    expect(after).toEqual({
      waiting: [1, 0],
      wounded: [true, false],
      wet: true,
      addOns: expect.arrayContaining(["laserSight"]),
    });
    await gm.locator(".sr6-builder .steps [data-step=gear]").click();
    const [{ source }] = Object.values(named(world.actors, "Newcomer").flags.shadowrun6e.draft.entries);
    await gm.locator(".sr6-builder").getByRole("group", { name: source.name, exact: true }).waitFor();
    expect(await notices(gm, "error")).toEqual([]);
    expect(table.errors).toEqual([]);
  });
});

test.each(GENERATIONS)(
  "format 1's actors lose their unused fields, but for values in a flag, as v%i",
  async (generation) => {
    const world = withoutCorrections(frozenWorld(1));
    const [host, drone] = [named(world.actors, "Corner Shop"), named(world.actors, "MCT Gnat")];
    const [guard, spare] = [named(world.scenes[0].tokens, "Guard A"), actorsIn(world).at(-1)];
    Object.assign(host.system, { metatype: "troll", nuyen: 500 });
    drone.system.skills.stealth.rank = 4;
    drone.system.tallies.karma.closed = 7;
    Object.assign(guard.delta.system, { services: 3 });
    spare.system.services = 2;

    const table = await openStored(world, generation);
    const gm = await table.join("Gamemaster");
    await gm.locator(".notification", { hasText: "is up to date" }).waitFor();
    const read = () => {
      const { metatype, karma, nuyen, attributes } = game.actors.getName("Corner Shop").system;
      return { metatype, karma, nuyen, logic: attributes.logic.value };
    };
    expect(await gm.evaluate(read)).toEqual({ metatype: "human", karma: 0, nuyen: 500, logic: host.system.rating });
    expect(table.errors).toEqual([]);

    const stored = await table.leave();
    const { delta } = named(stored.scenes[0].tokens, "Guard A");
    const actors = [...actorsIn(stored), { ...delta, name: "Guard A", type: "npc" }];
    expect(actors.flatMap((actor) => unusedPathsOf(actor).filter((path) => has(actor.system, path)))).toEqual([]);
    const kept = actors.map(({ name, flags }) => [name, flags.shadowrun6e.unusedFields]);
    expect(Object.fromEntries(kept)).toEqual({
      "Corner Shop": { metatype: "troll" },
      "MCT Gnat": { skills: drone.system.skills, tallies: { karma: drone.system.tallies.karma } },
      "Guard A": { services: 3 },
      "Spare Guard": { services: 2 },
    });
  },
);

test("a new world gets this release's format from its GM, and from no player", async () => {
  const table = await openStored({}, 14);
  const player = await table.join("Player1");
  const recorded = () => player.evaluate(() => game.settings.get("shadowrun6e", "dataFormat"));
  expect(await recorded()).toBe(0);
  await table.join("Gamemaster");
  await expect.poll(recorded).toBe(FORMAT);
  expect(table.errors).toEqual([]);
});

/** With a spell whose caster is gone, and a vehicle that waits in a garage, for the sweeps at start-up to find. */
function untidyWorld() {
  const world = frozenWorld();
  const monica = named(world.actors, "Monica");
  named(world.actors, "Guard").effects = monica.effects;
  monica.effects = [];
  const { _id, ...vehicle } = world.actors.find(({ type }) => type === "vehicle");
  monica.flags.shadowrun6e = { garage: [vehicle] };
  return world;
}

test("a world from a newer version gets a lasting warning, and is not rewritten", async () => {
  const tidied = await (await openStored(untidyWorld(), 13)).join("Gamemaster");
  await tidied.waitForFunction(() => game.actors.filter(({ type }) => type === "vehicle").length === 2);
  await tidied.waitForFunction(() => game.actors.getName("Guard").effects.size < 2);

  const world = untidyWorld();
  settingOf(world, SETTING).value = String(FORMAT + 1);
  settingOf(world, "shadowrun6e.readingChosen").value = "false";
  const table = await openStored(world, 13);
  const pages = [await table.join("Gamemaster"), await table.join("Player1")];
  // One that does not last is gone once this passing one is.
  await pages[1].evaluate(() => void ui.notifications.info("Passing"));
  await pages[1].locator(".notification.info").waitFor({ state: "detached" });
  for (const page of pages) expect(await notices(page, "warning")).toEqual([expect.stringContaining("newer version")]);
  expect(table.errors).toEqual([]);
  expect(await table.leave()).toEqual(world);
});

test("documents that fail to load are named to the GM alone, and left untouched", async () => {
  const world = withoutCorrections(frozenWorld());
  const broken = [
    world.actors.find(({ type }) => type === "host"),
    world.items[0],
    named(world.actors, "Guard").items[1],
  ];
  broken.forEach((source, index) => Object.assign(source, { name: `<b>Broken ${index}</b>`, type: "retired" }));
  const table = await openStored(world, 14);
  const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
  expect(await notices(gm, "error")).toEqual([
    expect.stringContaining(": <b>Broken 0</b>, <b>Broken 1</b>, Guard: <b>Broken 2</b>. "),
  ]);
  expect(await notices(player, "error")).toEqual([]);
  expect(table.errors.filter((error) => !error.includes("Failed to initialize"))).toEqual([]);
  expect(await table.leave()).toEqual(world);
});
