// Takes the place of src/play/migrations/migrations.ts, to build a release that is two formats on. Neither migration may run twice.
import { MIGRATIONS as RELEASED } from "../../src/play/migrations/migrations.ts";

const doubling = {
  actor({ system, flags }) {
    if (system.nuyen !== undefined) system.nuyen *= 2;
    if (system.monitors?.physical?.damage) system.monitors.physical.damage -= 1;
    delete flags.shadowrun6e?.retired;
  },
  item({ system }) {
    if (system.price === globalThis.cursedPrice && system.price) throw new Error("Cursed");
    if (system.price !== undefined) system.price *= 2;
  },
};

function count({ flags }) {
  flags.world = { migrated: (flags.world?.migrated ?? 0) + 1 };
}

const adding = {
  item({ system }) {
    if (system.price !== undefined) system.price += 1;
  },
  effect: count,
  message: count,
  combat: count,
  combatant: count,
};

export const MIGRATIONS = [...RELEASED, ...[doubling, adding].map((migration) => () => Promise.resolve(migration))];
export const DATA_FORMAT = MIGRATIONS.length + 1;
