import { chunk } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { runAll, NO_DELAY } from "../support/every-action.ts";
import { update } from "../support/gestures.ts";
import { mageWorld } from "../support/magic.ts";
import { useTable } from "../support/suite.ts";

const TYPES = ["spell", "ritual", "adeptPower", "critterPower", "focus", "mentor", "metamagic"];

/** These all have an action. Of the rest, one with none must have a modifier or a reminder. */
const ACTIVE = ["spell", "ritual", "focus"];

describe.each(["dice", "reserves"])("under %s", (ruleset) => {
  const table = useTable(14, mageWorld([], { "shadowrun6e.ruleset": ruleset }), NO_DELAY);

  test("every spell and power in the packs is used through to its end, and undone", { timeout: 600_000 }, async () => {
    const gm = await table.join("Gamemaster");
    await update(gm, "Monica", { system: { talent: "mysticAdept", powerPoints: 1 } });
    await update(gm, "Ross", { "system.monitors.physical.damage": 4 });
    const entries = await gm.evaluate(
      (types) => game.packs.contents.flatMap(({ index }) => index.filter(({ type }) => types.includes(type))),
      TYPES,
    );
    expect(entries).toHaveLength(186);
    // Every write prepares all of an actor's items, so she has a few at a time.
    for (const some of chunk(entries, 8)) {
      const { ids, idle } = await gm.evaluate(
        async ([some, active]) => {
          const actor = game.actors.getName("Monica");
          await actor.deleteEmbeddedDocuments("Item", [], { deleteAll: true });
          const sources = await Promise.all(some.map(async ({ uuid }) => (await fromUuid(uuid)).toObject()));
          const items = await actor.createEmbeddedDocuments("Item", sources);
          const ids = game.system.api.actionsOf(actor).flatMap(({ id }) => (id.startsWith("item.") ? [id] : []));
          const idle = items
            .filter((item) => !ids.some((id) => id.includes(item.id)))
            .filter(({ type, system }) => active.includes(type) || (!system.contribute().length && !system.reminder));
          return { ids, idle: idle.map(({ name }) => name) };
        },
        [some, ACTIVE],
      );
      const { faults, rulesets } = await runAll(
        gm,
        "Monica",
        "Ross",
        ids.map((id) => ({ id, options: {} })),
      );
      expect([faults, idle, rulesets.filter((id) => id !== ruleset)]).toEqual([[], [], []]);
    }
  });

  test("every spirit and critter opens, and uses each of its powers and attacks", { timeout: 600_000 }, async () => {
    const gm = await table.join("Gamemaster");
    const uuids = await gm.evaluate(() =>
      ["spirits", "critters"].flatMap((name) => game.packs.get(`shadowrun6e.${name}`).index.map(({ uuid }) => uuid)),
    );
    expect(uuids).toHaveLength(25);
    for (const uuid of uuids) {
      const { name, ids, text } = await gm.evaluate(async (uuid) => {
        const actor = await Actor.create((await fromUuid(uuid)).toObject());
        await actor.sheet.render({ force: true });
        const text = actor.sheet.element.innerHTML;
        await actor.sheet.close({ animate: false });
        return {
          name: actor.name,
          text,
          ids: game.system.api.actionsOf(actor).flatMap(({ id }) => (id.startsWith("item.") ? [id] : [])),
        };
      }, uuid);
      const { faults } = await runAll(
        gm,
        name,
        "Ross",
        ids.map((id) => ({ id, options: {} })),
      );
      expect([name, faults, text.match(/\bNaN\b|\bundefined\b|SR6\.[\w.]+/g)]).toEqual([name, [], null]);
    }
  });
});
