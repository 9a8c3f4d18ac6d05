// Plays a little of everything on the preview table, and keeps the world that it stored: see docs/releasing.md.
import { existsSync } from "node:fs";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { MIGRATIONS } from "../../src/play/migrations/migrations.ts";
import { launchChromium } from "../../tools/chromium.ts";
import { layoutOf } from "../../tools/layout.ts";
import { inProject } from "../../tools/project.ts";
import { beginFight } from "../support/fight.ts";
import { button, openSheet } from "../support/gestures.ts";
import { openTable } from "../support/table.ts";

const FILE = inProject(`tests/stored/format-${MIGRATIONS.length + 1}.json`);

const WORLD = {
  title: "Frozen",
  users: [
    { name: "Gamemaster", role: "gamemaster" },
    { name: "Player1", character: "Monica" },
    { name: "Player2", character: "Newcomer" },
  ],
  actors: [
    {
      name: "Monica",
      attributes: { agility: 6, magic: 5 },
      skills: { firearms: 6, sorcery: 5, conjuring: 5 },
      gear: ["weapons.aresPredatorVi", "spells.armor"],
      system: { talent: "magician", karma: 40, nuyen: 9000, biography: "<p>Owes <em>everyone</em>.</p>" },
    },
    { name: "Newcomer", attributes: 1 },
    { name: "Guard", type: "npc", attributes: 3, gear: ["weapons.coltAmericaL36", "armor.armorVest"] },
  ],
  scenes: [
    {
      name: "Pier",
      tokens: [
        { actor: "Monica", column: 1, row: 1 },
        { actor: "Guard", name: "Guard A", column: 1, row: 8 },
        { actor: "Guard", name: "Guard B", column: 3, row: 8 },
      ],
    },
  ],
  settings: { "shadowrun6e.readingChosen": true, "shadowrun6e.edgeHeld": 8 },
};

/** A world's source leaves the defaults out, where Foundry stores every value. */
async function storeWhole() {
  for (const document of [...game.actors, ...canvas.scene.tokens])
    await document.update(document.toObject(), { diff: false });
}

/** One of each type that the world lacks: the smallest in the compendiums, or else a new one. */
async function stock() {
  const [actors, items] = await Promise.all(
    ["Actor", "Item"].map(async (name) =>
      (await Promise.all(game.packs.filter((pack) => pack.documentName === name).map((pack) => pack.getDocuments())))
        .flat()
        .sort((one, other) => JSON.stringify(one).length - JSON.stringify(other).length),
    ),
  );
  for (const [shelf, entries] of [
    [game.actors, actors],
    [game.items, items],
  ]) {
    for (const type of shelf.documentClass.TYPES) {
      if (type === "base" || shelf.some((one) => one.type === type)) continue;
      const entry = entries.find((one) => one.type === type);
      const made = { name: `Home-made ${type}`, type, system: { rating: 2, description: "<p>Ours.</p>" } };
      await shelf.documentClass.create(entry ? shelf.fromCompendium(entry, { clearFolder: true }) : made);
    }
  }
  for (const source of [game.actors.getName("Guard"), game.items.find(({ type }) => type === "weapon")]) {
    const { documentName: type } = source;
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({ label: `${type}s`, type });
    await pack.documentClass.create({ ...source.toObject(), name: `Spare ${source.name}` }, { pack: pack.collection });
    await pack.configure({ locked: type === "Actor" });
  }
}

async function play() {
  const { act } = game.system.api;
  const monica = game.user.character;
  const [gun, spell] = ["weapon", "spell"].map((type) => monica.itemTypes[type][0]);
  const entries = await game.packs.get("shadowrun6e.accessories").getDocuments();
  const { uuid: ware } = entries.find(({ system }) => system.key === "laserSight");
  await act(monica, "gear.buy", { ware, seller: "shop", into: gun.id });
  await act(monica, "money.pay", { amount: 250, note: "A round of drinks" });
  await act(monica, "advance.knowledge", { name: "Harbour gangs" });
  await (await act(monica, spell, { targets: [monica] })).resolve();
  await (await act(monica, "magic.summon", { spirit: "air", force: 1 })).resolve();
  await (await act(monica, "money.pay", { amount: 5 })).undo();
}

async function shoot() {
  const monica = game.user.character;
  const targets = [canvas.scene.tokens.getName("Guard A")];
  await (await game.system.api.act(monica, monica.itemTypes.weapon[0], { targets })).spendEdge("raiseDie");
}

async function answer() {
  for (const message of game.messages.filter(({ exchange }) => exchange?.waitingFor.length)) await message.resolve();
}

async function shootBack() {
  const { actor } = canvas.scene.tokens.getName("Guard A");
  await actor.toggleStatusEffect("wet");
  // This one is left waiting for Monica's defense.
  await game.system.api.act(actor, actor.itemTypes.weapon[0], { targets: [game.actors.getName("Monica")] });
}

/** A line for each document, so that the file can be read and searched. */
function format(world) {
  const listed = (value) =>
    Array.isArray(value) ? `[\n${value.map((one) => JSON.stringify(one)).join(",\n")}\n]` : JSON.stringify(value);
  return `{\n${Object.entries(world)
    .map(([key, value]) => `"${key}": ${listed(value)}`)
    .join(",\n")}\n}\n`;
}

if (existsSync(FILE)) throw new Error(`${FILE} exists. Delete it first only if no release has stored its format.`);
const dataDir = await mkdtemp(join(tmpdir(), "shadowrun6e-freeze-"));
const browser = await launchChromium();
const { systemDir, clientDir } = layoutOf(inProject("dist"));
// Foundry opens an older version's world, but not a newer one's.
const table = await openTable({ browser, systemDir, clientDir, dataDir, world: WORLD, generation: 13 });
try {
  const [gm, player, newcomer] = [
    await table.join("Gamemaster"),
    await table.join("Player1"),
    await table.join("Player2"),
  ];
  // The player's dice are mostly hits, and the GM's mostly not.
  for (const [page, faces] of [
    [player, [5, 6, 4]],
    [gm, [2, 3, 4, 3, 5]],
  ])
    await page.evaluate(
      `{ let n = 0; CONFIG.Dice.randomUniform = () => 1 - ([${faces}][n++ % ${faces.length}] - 0.5) / 6; }`,
    );

  await gm.evaluate(storeWhole);
  await player.evaluate(play);
  await gm.evaluate(answer);
  await gm.waitForFunction(() => game.actors.some(({ system }) => system.summoner));
  await gm.evaluate(stock);
  await beginFight(gm, "Monica", "Guard A", "Guard B");
  await player.waitForFunction(() => game.combat?.round === 1);
  await player.evaluate(shoot);
  await gm.evaluate(answer);
  await gm.evaluate(() => game.combat.nextTurn().then(() => null));
  await gm.evaluate(shootBack);

  await player.evaluate(() => game.user.character.itemTypes.weapon[0].sheet.render({ force: true }).then(() => null));
  await player.locator("[data-action=postItem]").click();
  await gm.waitForFunction(() => game.messages.some(({ type }) => type === "item"));

  await button(await openSheet(newcomer, "Newcomer"), "Build").click();
  const builder = newcomer.locator(".sr6-builder");
  await button(builder, "From scratch").click();
  await button(builder, "Resources, priority B").click();
  await builder.locator(".steps [data-step=gear]").click();
  await button(builder, /^Add to/)
    .first()
    .click();
  await button(newcomer.locator(".sr6-browser"), /^Add /).first().click();
  await gm.waitForFunction(
    () => Object.keys(game.actors.getName("Newcomer").flags.shadowrun6e.draft.entries).length > 0,
  );
  if (table.errors.length > 0) throw new Error(table.errors.join("\n"));
} finally {
  await table.close();
  await browser.close();
}
await writeFile(FILE, format(JSON.parse(await readFile(join(dataDir, "world.json"), "utf8"))));
await rm(dataDir, { recursive: true });
console.log(`Froze ${FILE}`);
