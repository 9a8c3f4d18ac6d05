import { describe, expect, test } from "vitest";
import { NO_DELAY, skipLayout } from "../support/every-action.ts";
import { useTable } from "../support/suite.ts";
import { garageWorld } from "../support/vehicles.ts";

describe.each(["dice", "reserves"])("under %s", (ruleset) => {
  const world = garageWorld([]);
  world.settings["shadowrun6e.ruleset"] = ruleset;
  const table = useTable(14, world, NO_DELAY);

  test("every vehicle opens and rolls in each control mode", { timeout: 600_000 }, async () => {
    const gm = await table.join("Gamemaster");
    await skipLayout(gm);
    const { count, faults } = await gm.evaluate(async (ruleset) => {
      const { act, actionsOf } = game.system.api;
      const monica = game.actors.getName("Monica");
      const entries = await game.packs.get("shadowrun6e.vehicles").getDocuments();
      const faults = [];
      const garbled = (text) => text.match(/\bNaN\b|\bundefined\b|SR6\.[\w.]+|\[object/g) ?? [];
      for (const entry of entries) {
        const source = entry.toObject();
        source.items.push({
          name: "Interface",
          type: "gear",
          system: { modifiers: [{ target: "riggerInterface", value: 1 }] },
        });
        const vehicle = await Actor.create(source);
        const { pilot, sensor, topSpeed, seats } = vehicle.system;
        // Piloting 5 with Reaction 3, or with Intuition 4 and the rig's 2. A turret can only look about.
        const pools =
          topSpeed > 0
            ? { autopilot: pilot - 1, manual: 8, remote: 8, jumpedIn: 11 }
            : { autopilot: sensor - 1, remote: sensor + 4, jumpedIn: sensor + 4 };
        if (seats === 0) delete pools.manual;
        const id = topSpeed > 0 ? "vehicle.handle" : "vehicle.perception";
        await vehicle.sheet.render({ force: true });
        for (const [mode, pool] of Object.entries(pools)) {
          const isIn = mode === "jumpedIn";
          const matrix = { mode: isIn ? "coldSim" : "ar", jumpedInto: isIn ? vehicle.uuid : "" };
          await Promise.all([
            monica.update({ system: { matrix, riding: mode === "manual" ? vehicle.uuid : "" } }),
            vehicle.update({ "system.drive": { mode, controller: mode === "autopilot" ? "" : monica.uuid } }),
          ]);
          const message = await act(vehicle, id);
          const { exchange } = message;
          const rolled = ruleset === "dice" ? exchange.pool : pool;
          const seen = garbled((await message.renderHTML()).textContent + vehicle.sheet.element.textContent);
          const listed = actionsOf(vehicle).find((action) => action.id === id).pool;
          if (exchange.ruleset !== ruleset || rolled !== pool || !Number.isInteger(listed) || seen.length > 0)
            faults.push(`${vehicle.name}, ${mode}: ${rolled} for ${pool} ${seen}`);
          await message.delete();
        }
        await vehicle.sheet.close({ animate: false });
        await vehicle.delete();
      }
      return { count: entries.length, faults };
    }, ruleset);
    expect({ count, faults }).toEqual({ count: 53, faults: [] });
  });
});
