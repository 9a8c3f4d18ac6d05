import { describe, expect, test } from "vitest";
import { MATRIX_ACTION_TABLE } from "../../src/rules/matrix/index.ts";
import { NO_DELAY, runAll } from "../support/every-action.ts";
import { update } from "../support/gestures.ts";
import { DECK, deckerWorld, loaded, TECHNOMANCER } from "../support/matrix.ts";
import { useTable } from "../support/suite.ts";

const SLOW = { timeout: 600_000 };
const FILE = { name: "Diary", type: "file", system: { matrix: { encryption: 1, bomb: 1 } } };
const plain = (ids) => ids.map((id) => ({ id, options: {} }));

/** Gives an actor every entry of a pack but the autosofts, and gives the ids of their actions. */
const giveAll = (gm, name, pack) =>
  gm.evaluate(
    async ([name, pack]) => {
      const entries = await game.packs.get(`shadowrun6e.${pack}`).getDocuments();
      const actor = game.actors.getName(name);
      const items = await actor.createEmbeddedDocuments(
        "Item",
        entries.filter(({ system }) => !system.key.endsWith("Autosoft")).map((entry) => entry.toObject()),
      );
      return game.system.api
        .actionsOf(actor)
        .flatMap(({ id }) => (items.some((item) => id.includes(item.id)) ? [id] : []));
    },
    [name, pack],
  );

const importAll = (gm, pack) =>
  gm.evaluate(async (pack) => {
    const entries = await game.packs.get(`shadowrun6e.${pack}`).getDocuments();
    const opened = [];
    for (const actor of await Actor.createDocuments(entries.map((entry) => entry.toObject()))) {
      await actor.sheet.render({ force: true });
      const faults = actor.sheet.element.innerHTML.match(/\bNaN\b|\bundefined\b|SR6\.[\w.]+/g);
      await actor.sheet.close({ animate: false });
      opened.push({ name: actor.name, faults, ids: game.system.api.actionsOf(actor).map(({ id }) => id) });
    }
    return opened;
  }, pack);

describe.each(["dice", "reserves"])("under %s", (ruleset) => {
  const world = deckerWorld({
    actors: [
      { name: "Echo", ...TECHNOMANCER },
      {
        name: "Rival",
        gear: [...DECK, loaded("armor"), "weapons.coltAmericaL36", FILE],
        system: { matrix: { mode: "hotSim" } },
      },
    ],
    settings: { "shadowrun6e.ruleset": ruleset },
  });
  const table = useTable(14, world, NO_DELAY);
  const clean = { faults: [], rulesets: [ruleset] };

  /** With Admin access to the rival, and strong enough to win. */
  async function join(name) {
    const gm = await table.join("Gamemaster");
    const network = await gm.evaluate(() => game.actors.getName("Rival").uuid);
    await update(gm, name, {
      system: {
        "skills.cracking.rank": 20,
        "skills.electronics.rank": 20,
        "matrix.links": [{ network, access: "admin" }],
      },
    });
    return gm;
  }

  test("every Matrix action, and an attack with each program, runs to its end and is undone", SLOW, async () => {
    const gm = await join("Monica");
    const deeds = MATRIX_ACTION_TABLE.map(({ id }) => `matrix.${id}`);
    expect(await runAll(gm, "Monica", "Rival", plain(deeds))).toEqual(clean);

    const programs = await giveAll(gm, "Monica", "programs");
    expect(programs).toHaveLength(20);
    for (const id of programs) {
      const { message, effects, on } = await gm.evaluate(async (id) => {
        const actor = game.actors.getName("Monica");
        const { id: message } = await game.system.api.act(actor, id);
        const effects = actor.system.persona.programs.running.flatMap(({ modifiers }) => modifiers);
        return {
          message,
          effects: effects.length,
          on: effects.map(({ on }) => on).find((on) => on?.startsWith("matrix.")),
        };
      }, id);
      const used = await runAll(gm, "Monica", "Rival", plain([on ?? "matrix.dataSpike"]));
      expect([effects > 0, used]).toEqual([true, clean]);
      await gm.evaluate(async (id) => void (await game.messages.get(id).undo()), message);
    }
  });

  test("every complex form, sprite and sprite power does", SLOW, async () => {
    const gm = await join("Echo");
    const forms = await giveAll(gm, "Echo", "complexForms");
    expect([forms.length, await runAll(gm, "Echo", "Rival", plain([...forms, "matrix.compile"]))]).toEqual([15, clean]);
    const sprites = await importAll(gm, "sprites");
    const powers = sprites.map(({ ids }) => ids.filter((id) => id.startsWith("item.")));
    expect([sprites.length, powers.flat().length]).toEqual([5, 11]);
    for (const [index, { name, faults }] of sprites.entries())
      expect([name, faults, await runAll(gm, name, "Rival", plain(powers[index]))]).toEqual([name, null, clean]);
  });

  test("every host opens and launches IC, and every kind of IC acts", SLOW, async () => {
    const gm = await table.join("Gamemaster");
    const [hosts, kinds] = [await importAll(gm, "hosts"), await importAll(gm, "ic")];
    expect([hosts.length, kinds.length]).toEqual([3, 13]);
    for (const { name, faults } of hosts)
      expect([name, faults, await runAll(gm, name, "Rival", plain(["matrix.launch"]))]).toEqual([name, null, clean]);
    for (const { name, faults } of kinds) {
      await update(gm, name, { "system.rating": 12 });
      expect([name, faults, await runAll(gm, name, "Rival", plain(["matrix.runIc"]))]).toEqual([name, null, clean]);
    }
  });
});
