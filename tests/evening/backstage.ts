// What the GM has prepared and the players never meet, and what it does behind their backs. All of it bears the mark.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { button, card, cards, script, stateOf } from "../support/gestures.ts";
import { valueOf } from "../support/life.ts";
import { caughtUp, marked, markedQuality, planted, SECRET_BLOCK } from "../support/secrets.ts";
import { loadDice } from "../support/sweep.ts";
import { lookEverywhere } from "../support/tour.ts";
import { hides, holds, shows } from "./checks.ts";
import { chat, type Table } from "./table.ts";

const [SNIPER, WITCH, SPIDER, VAULT, DRONE, LIMO, SHADE] = "sniper witch spider vault drone limo shade"
  .split(" ")
  .map(marked);

/** The nuyen, Karma and Reputation of each of them, and their Attack and Defense Ratings. */
export const MARKED_NUMBERS = /\b(987,?654|8,?765|147|1[78][3-9])\b(?![¥%]| (m|kg|km)\b)/;

const person = (name: string, gear: unknown[], system = {}) => ({
  ...{ name, type: "npc", attributes: { magic: 6 } },
  skills: { firearms: 6, sorcery: 6, conjuring: 6, astral: 6, cracking: 6, electronics: 6 },
  gear: [markedQuality({ dice: 1, attackRating: 170, defenseRating: 180 }), planted("devices.transysAvalon"), ...gear],
  system: {
    kind: "prime",
    nuyen: 987_654,
    karma: 8765,
    reputation: 147,
    biography: `<p>${marked("past")}</p>`,
    ...system,
  },
});

export const BACKSTAGE = [
  person(SNIPER, [
    planted("weapons.parashieldDartRifle"),
    planted("toxins.narcoject", { speed: 600 }),
    planted("armor.armorJacket"),
  ]),
  person(WITCH, [planted("spells.confusion"), planted("spells.fireball")], { talent: "magician" }),
  person(SPIDER, [planted("devices.renrakuKitsune"), planted("augmentations.cyberjack"), planted("programs.exploit")]),
  {
    ...{ name: VAULT, type: "host", system: { rating: 6, roster: ["killer"] } },
    gear: [planted("gear.camera"), { name: marked("paydata"), type: "file", system: { description: SECRET_BLOCK } }],
  },
  { from: "vehicles.gmNissanDoberman", name: DRONE, owner: SPIDER, gear: [planted("weapons.ak97")] },
  { from: "vehicles.fordAmericar", name: LIMO, owner: SNIPER },
  { from: "spirits.fire", name: SHADE },
];

/** On the evening's map, out of the way of its blasts. */
export const HIDDEN_TOKENS = [
  { actor: SNIPER, column: 28, row: 0, hidden: true, linked: true },
  { actor: SHADE, column: 29, row: 0, hidden: true },
  { actor: DRONE, column: 29, row: 1, hidden: true },
];

export const OTHER_MAP = {
  name: marked("lair"),
  tokens: [WITCH, SPIDER, LIMO].map((actor, column) => ({ actor, column, row: 1, linked: true })),
};

const OFFERS = ["spell", "quality", "weapon", "complexForm", "metamagic", "status"];
const offer = (type: string, place: string) => ({
  name: marked(`${place} ${type}`),
  type,
  system: { description: SECRET_BLOCK },
});

export const GM_PACK = {
  ...{ name: "backstage", label: marked("compendium"), ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } },
  items: OFFERS.slice(0, -1).map((type) => offer(type, "packed")),
};

export const plantItems = (gm: Page) =>
  gm.evaluate(
    async (items) => void (await Item.createDocuments(items)),
    OFFERS.map((type) => offer(type, "world")),
  );

/** Gives the id of the card. `what` is an action, or a word of an item's name. */
function act(gm: Page, name: string, what: string, targets: string[] = [], options = {}) {
  return gm.evaluate(
    async ([name, what, targets, options]) => {
      const actor = game.actors.getName(name);
      const item = actor.items.find((one) => one.name.includes(what));
      const given = { ...options, targets: targets.map((one) => game.actors.getName(one)), waive: true };
      return (await game.system.api.act(actor, item ?? what, given)).id;
    },
    [name, what, targets, options],
  );
}

const call = (gm: Page, id: string, method: string) =>
  gm.evaluate(async ([id, method]) => void (await game.messages.get(id)[method]()), [id, method]);

const playersAt = ({ sam, mage, dex, rig }: Table) => [sam, mage, dex, rig];

/** A runner answers an attack from off stage and looks at what it has left. The GM then takes it back, as the evening goes on. */
async function ambush(table: Table, id: string, runner: string, status: string) {
  const { gm } = table;
  const player = table[runner.toLowerCase()];
  await loadDice(player, [3]);
  await button(card(player, "Out of nowhere"), `Roll for ${runner}`).click();
  await expect.poll(async () => (await stateOf(player, runner)).statuses).toContain(status);
  await lookEverywhere(player);
  await call(gm, id, "resolve");
  await call(gm, id, "undo");
  await call(gm, id, "delete");
  await expect.poll(async () => (await stateOf(player, runner)).statuses).not.toContain(status);
  await script(player);
}

/** By the number of the step that each follows. */
const SCENES: Record<number, (table: Table) => Promise<unknown>> = {
  async 3(table) {
    const { gm, sam } = table;
    const before = await cards(sam).count();
    await act(gm, SNIPER, "combat.takeCover");
    await act(gm, SNIPER, "skill.perception");
    await act(gm, SNIPER, "vehicle.board", [LIMO], { way: "drive" });
    await act(gm, SNIPER, "vehicle.alight", [LIMO]);
    await act(gm, SPIDER, "vehicle.command", [DRONE]);
    await act(gm, SPIDER, "exploit");
    await call(gm, await act(gm, WITCH, "magic.summon", [], { spirit: "air", force: 1 }), "resolve");
    await act(gm, WITCH, "magic.assense", ["Sam"]);
    await holds(() => valueOf(gm, "Spirit of Air", "force"), 1);
    await caughtUp(sam);
    expect(await cards(sam).count()).toBe(before);
    for (const player of playersAt(table)) await lookEverywhere(player, { dialogs: true });
  },

  async 10(table) {
    const { gm } = table;
    await ambush(table, await act(gm, WITCH, "confusion", ["Rig"]), "Rig", "confused");
    await call(gm, await act(gm, SNIPER, "money.give", ["Mage"], { amount: 50 }), "resolve");
    await holds(() => valueOf(table.mage, "Mage", "nuyen"), 50);
    await lookEverywhere(table.mage);
    await act(gm, "Mage", "money.pay", [], { amount: 50, visibility: "gm" });

    // The sniper burns in a fight of his own, while the GM looks at the other map.
    await gm.evaluate(
      async ([name, lair]) => {
        const { id: tokenId, actor, parent } = canvas.scene.tokens.getName(name);
        await actor.toggleStatusEffect("burning", { active: true });
        const combat = await Combat.create({ scene: parent.id, active: true });
        await combat.createEmbeddedDocuments("Combatant", [
          { tokenId, actorId: actor.id, sceneId: parent.id, hidden: true },
        ]);
        await combat.rollAll();
        await combat.startCombat();
        await game.scenes.getName(lair).view();
        await combat.nextRound();
      },
      [SNIPER, OTHER_MAP.name],
    );
    await shows(card(gm), `Waiting for ${SNIPER}: Burning`);
    await gm.evaluate(async (name) => {
      await game.actors.getName(name).toggleStatusEffect("burning", { active: false });
      await game.combats.contents[0].delete();
      await game.scenes.active.view();
    }, SNIPER);
    await hides(chat(table.sam), "Burning");
  },

  async 14(table) {
    const { gm } = table;
    await ambush(table, await act(gm, SPIDER, "matrix.tarpit", ["Dex"]), "Dex", "tarpitted");
  },

  async 21(table) {
    const { gm } = table;
    await ambush(table, await act(gm, SNIPER, "DartRifle", ["Dex"], { range: "near" }), "Dex", "exposed");
    for (const player of playersAt(table)) await lookEverywhere(player);
  },

  async 29(table) {
    await act(table.gm, VAULT, "matrix.launch");
    for (const player of playersAt(table)) await lookEverywhere(player, { dialogs: true });
  },
};

/** Plays what happens backstage after this step, if anything does. The GM's dice all hit, but for one in three. */
export async function playBackstage(table: Table, step: number) {
  if (!SCENES[step]) return;
  await loadDice(table.gm, [5, 5, 3]);
  await SCENES[step](table);
  await script(table.gm);
}
