// Every action, by those whom the players must not know or not know well, and by a player at them.
import { chunk } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { TRADE_ACTIONS } from "../../src/rules/gear/trade-actions.ts";
import { actionsForRuleset, RULESETS } from "../../src/rules/rulesets.ts";
import { NO_DELAY, sampled, skipLayout } from "../support/every-action.ts";
import { beginFight } from "../support/fight.ts";
import { DECK } from "../support/matrix.ts";
import { caughtUp, MARK, marked, markedQuality, planted, SECRET_BLOCK, watched } from "../support/secrets.ts";
import { useTable, worldOf } from "../support/suite.ts";
import { loadDice, playThrough } from "../support/sweep.ts";

const SKILLS = ["astral", "athletics", "biotech", "closeCombat", "con", "conjuring", "cracking", "electronics"].concat(
  "enchanting",
  "engineering",
  "firearms",
  "influence",
  "piloting",
  "sorcery",
  "tasking",
);

const GIFTED = {
  attributes: { magic: 6, resonance: 6, logic: 5 },
  skills: Object.fromEntries(SKILLS.map((id) => [id, 6])),
};
const MEANS = { talent: "mysticAdept", powerPoints: 1, karma: 500 };

/** The foe's ratings, wounds and Reputation are all between 130 and 199, as nothing else at this table is. */
const FIGURES = /(?<![\w,.#+−-])1[3-9]\d(?![\w,¥%]| (kg|m|km)\b)|987,654/;
/** What Monica herself gives or takes is no news to her. */
const EDGE = /(Ross|unseen) [+−]\d+ Edge(?!: Monica<)|Edge gained by (Ross|Someone)|Defense Rating of (Ross|Someone)/;

const FOE = {
  ...GIFTED,
  type: "npc",
  gear: [
    markedQuality({
      ...{ dice: 1, attackRating: 150, defenseRating: 150, matrixAttack: 150, matrixDefense: 150 },
      ...{ physicalMonitor: 180, ignoredBoxes: 190, foeDice: -1, foeEdge: 1, edge: 1 },
      ...{ clotting: 1, toxinPower: 1, matrixDamageTaken: 1, healingHits: 1 },
    }),
    markedQuality({ dice: { value: 1, on: "resistance" }, threshold: -1 }),
    planted("devices.renrakuKitsune"),
    planted("augmentations.cyberjack", { rating: 3 }),
    planted("programs.armor", { active: true }),
    planted("programs.exploit", { active: true }),
    planted("armor.armorJacket"),
    planted("foci.spellcastingFocus", { rating: 2, bonded: true, active: true }),
    { name: marked("preparation"), type: "preparation", system: { potency: 5, magic: 2 } },
  ],
  system: {
    ...MEANS,
    ...{ kind: "prime", nuyen: 987_654, reputation: 147, biography: SECRET_BLOCK },
    monitors: { physical: { damage: 131 } },
  },
};

const [FOE_NAME, LURKER] = [marked("foe"), marked("lurker")];

/** Monica stands beside the foe, and the hidden lurker beside both. Bollard is too far away for any blast. */
function worldWith(token: object | undefined, ruleset: string) {
  const world = worldOf({
    monica: { ...GIFTED, gear: DECK, system: { ...MEANS, nuyen: 50_000, monitors: { physical: { damage: 2 } } } },
  });
  const car = { from: "vehicles.fordAmericar", system: { drive: { speed: 20 } } };
  world.actors.splice(1, 1, { ...FOE, name: FOE_NAME }, { ...FOE, name: LURKER });
  world.actors.push(
    { ...car, name: "Car", owner: "Monica" },
    { ...car, name: marked("van"), owner: FOE_NAME, gear: [planted("weapons.ak97")] },
    { name: marked("host"), type: "host", gear: [planted("gear.camera")], system: { rating: 4 } },
    { from: "ic.killer", name: marked("IC") },
    { from: "spirits.fire", name: marked("spirit") },
  );
  world.scenes[0] = {
    ...{ name: "Pier", rows: 90 },
    tokens: [
      { actor: "Monica", column: 1, row: 1 },
      { actor: "Bollard", column: 1, row: 89 },
      { actor: LURKER, column: 2, row: 2, hidden: true },
      ...(token ? [{ actor: FOE_NAME, column: 1, row: 2, linked: true, ...token }] : []),
    ],
  };
  world.settings["shadowrun6e.ruleset"] = ruleset;
  return world;
}

/** Items that between them have every sort of use, and leave every sort of mark on their target. */
const ARSENAL = {
  spells:
    "fireball manabolt acidStream confusion agony invisibility heal decreaseAttribute controlThoughts darkness mindProbe armor",
  critterPowers: "engulf fear paralyzingTouch venom elementalAttack confusion essenceDrain",
  complexForms: "diffusion resonanceSpike puppeteer tattletale",
  rituals: "curse ward",
  foci: "powerFocus",
  weapons: "aresPredatorVi stunBaton parashieldDartPistol",
  explosives: "fragmentationGrenade gasGrenade smokeGrenade flashPak",
  toxins: "neuroStunViii jazz",
  gear: "medkit stimPatch tranqPatch traumaPatch",
  programs: "lockdown",
};
const ENTRIES = Object.entries(ARSENAL).flatMap(([pack, keys]) => keys.split(" ").map((key) => [pack, key]));

/** Gives these entries and a toxin for them to carry, in place of the last ones. Gives their actions. */
function arm(gm, uuid, entries, prefix) {
  return gm.evaluate(
    async ([uuid, entries, prefix]) => {
      const actor = fromUuidSync(uuid);
      const old = actor.items.filter(({ flags }) => flags.world?.lent).map(({ id }) => id);
      await actor.deleteEmbeddedDocuments("Item", old);
      const sources = [];
      for (const [pack, key] of [...entries, ["toxins", "narcoject"]]) {
        const entry = (await game.packs.get(`shadowrun6e.${pack}`).getDocuments()).find(
          (one) => one.system.key === key,
        );
        const system = { quantity: 5, alchemical: true };
        const own = { name: prefix + entry.name, flags: { world: { lent: true } }, system };
        sources.push(foundry.utils.mergeObject(entry.toObject(), own));
      }
      const items = await actor.createEmbeddedDocuments("Item", sources);
      const uses = game.system.api.actionsOf(actor).filter(({ id }) => items.some((item) => id.includes(item.id)));
      return { uses: uses.map(({ id, label }) => ({ id, label, options: {} })), ware: items[0].uuid };
    },
    [uuid, entries, prefix],
  );
}

/** These tell of their target by the rules, and those users alone. */
const EARNED = {
  "magic.assense": /^Player1: A secret/,
  "matrix.matrixPerception": /^Player1: A secret/,
  "matrix.crashProgram": /^Player.: A secret/,
};

const STANDINGS = {
  "off stage": undefined,
  hidden: { hidden: true },
  "on stage": { name: "Ross" },
};

describe.each(["dice", "reserves"])("under %s", { timeout: 1_200_000 }, (ruleset) => {
  const every = actionsForRuleset(RULESETS[ruleset]).filter(({ group }) => !["table", "pool"].includes(group));
  const inGroups = (...groups) => every.filter(({ group }) => groups.includes(group)).map((one) => sampled(one));
  const apart = ["host", "driving", "mishap"];
  const personal = every.filter(({ group }) => !apart.includes(group)).map((one) => sampled(one));

  /** Both players are watched. Monica's sheet is open at her Matrix tab, with the ledger unfolded, and a fight is on. */
  async function sitDown(table) {
    const gm = await table.join("Gamemaster");
    const player = await watched(await table.join("Player1"), FIGURES, EDGE);
    const onlooker = await watched(await table.join("Player2"), FIGURES, EDGE);
    await beginFight(gm, ...(await gm.evaluate(() => canvas.scene.tokens.map(({ name }) => name))));
    await player.evaluate(async () => {
      const { sheet } = game.user.character;
      sheet.unfolded.add("ledger");
      await sheet.render({ force: true });
      sheet.changeTab("matrix", "primary");
    });
    await Promise.all([gm, player, onlooker].map(skipLayout));
    const uuids = await gm.evaluate(() => Object.fromEntries(game.actors.map(({ name, uuid }) => [name, uuid])));
    const found = { faults: [], taken: 0, asking: [] };

    async function take(by, name, aims, actions) {
      for (const action of actions) {
        const title = `${name}, ${action.label ?? action.id} ${action.options.visibility ?? ""}`;
        const run = {
          gm,
          player,
          onlooker,
          by,
          actor: uuids[name],
          aims: aims.map((aim) => aim.map((one) => uuids[one] ?? one)),
        };
        const { isTaken, isAsked, isAnswered } = await playThrough(run, action).catch((cause) => {
          throw new Error(`${title}: ${cause.message}\n${found.faults.join("\n")}`, { cause });
        });
        const isEarned = (error) => by === player && EARNED[action.id]?.test(error);
        const errors = table.takeErrors().filter((error) => !isEarned(error));
        found.faults.push(...[...new Set(errors)].slice(0, 2).map((error) => `${title}: ${error}`));
        if (!isAnswered) found.faults.push(`${title}: its target cannot answer`);
        if (isTaken) found.taken++;
        if (isAsked) found.asking.push(action);
      }
    }

    /** Each of its own actions, each deal, and each use of the arsenal. */
    async function takeAll(by, name, aims, prefix) {
      const takeThese = (actions) => take(by, name, aims, actions);
      await takeThese(personal);
      // Every write prepares all of an actor's items, so it has a few at a time.
      for (const some of chunk(ENTRIES, 8)) {
        const { uses, ware } = await arm(gm, uuids[name], some, prefix);
        await caughtUp(player);
        const deals = some.includes(ENTRIES.at(-1))
          ? Object.keys(TRADE_ACTIONS).filter((id) => id !== "gear.give")
          : [];
        await takeThese([...uses, ...deals.map((id) => ({ id, options: { ware }, isSecret: id === "gear.conceal" }))]);
      }
    }
    return { gm, player, found, take, takeAll };
  }

  describe.each(Object.entries(STANDINGS))("an NPC who is %s", (standing, token) => {
    const table = useTable(14, worldWith(token, ruleset), NO_DELAY);

    test("takes every action at a runner, who can always answer, and gives nothing away", async () => {
      const { gm, player, found, take, takeAll } = await sitDown(table);
      await Promise.all([loadDice(gm, [5, 5, 3]), loadDice(player, [3])]);
      const aims = [["Monica"], [marked("spirit")], [marked("van")], []];
      // What is used in plain sight is seen.
      const prefix = standing === "on stage" ? "" : `${MARK} `;
      await takeAll(gm, FOE_NAME, aims, prefix);
      if (standing === "off stage") {
        await take(gm, marked("van"), [["Car"], ["Monica"], []], inGroups("driving", "mishap"));
        await take(gm, marked("host"), [[]], inGroups("host"));
        await take(gm, marked("IC"), [["Monica"]], [{ id: "matrix.runIc", options: {} }]);
      }
      expect(found.faults).toEqual([]);
      expect(found.taken).toBeGreaterThan(150);
      expect(found.asking.length).toBeGreaterThan(10);
    });
  });

  describe("a player", () => {
    const table = useTable(14, worldWith(STANDINGS["on stage"], ruleset), NO_DELAY);

    test("takes every action at an NPC, beside a hidden one, and learns only what a rule tells", async () => {
      const { gm, player, found, takeAll } = await sitDown(table);
      await Promise.all([loadDice(gm, [3]), loadDice(player, [5, 5, 3])]);
      await takeAll(player, "Monica", [[FOE_NAME], ["Car"], []], "");
      expect(found.faults).toEqual([]);
      expect(found.taken).toBeGreaterThan(150);
    });
  });
});
