import { describe, expect, test } from "vitest";
import { NO_DELAY, skipLayout } from "../support/every-action.ts";
import { useTable, worldOf } from "../support/suite.ts";

describe.each(["dice", "reserves"])("under %s", (ruleset) => {
  const world = worldOf();
  world.settings["shadowrun6e.ruleset"] = ruleset;
  const table = useTable(14, world, NO_DELAY);

  test("the pool on a hurt actor's button is the pool that is rolled", { timeout: 600_000 }, async () => {
    const gm = await table.join("Gamemaster");
    await skipLayout(gm);
    const { faults, count } = await gm.evaluate(async () => {
      const { act, actionsOf } = game.system.api;
      const entriesOf = (pack) => game.packs.get(`shadowrun6e.${pack}`).getDocuments();
      const others = await Promise.all(["grunts", "critters", "spirits", "sprites", "ic", "vehicles"].map(entriesOf));
      const [faults, seen] = [[], new Set()];
      let count = 0;
      for (const entry of [...(await entriesOf("runners")), ...others.map(([first]) => first)]) {
        const actor = await Actor.create(entry.toObject());
        await actor.update({ "system.monitors.physical.damage": 3 });
        for (const { id, label, pool } of actionsOf(actor)) {
          const isCommon = /^(skill|test|combat|social)\./.test(id);
          if (!pool || (isCommon && seen.has(actor.type + id))) continue;
          seen.add(actor.type + id);
          // One that cannot be taken without a target or a choice has no pool to compare.
          const message = await act(actor, id, { waive: true }).catch((error) =>
            error.reasons ? null : Promise.reject(error),
          );
          if (!message) continue;
          count++;
          // Jack Out and Reboot Device roll nothing unless something stands in their way.
          if (![0, pool].includes(message.exchange.pool))
            faults.push(`${actor.name}, ${label}: ${pool}, ${message.exchange.pool}`);
          await message.undo({ waive: true });
          await message.delete();
        }
      }
      return { faults, count };
    });
    expect(faults).toEqual([]);
    expect(count).toBeGreaterThan(300);
  });
});
