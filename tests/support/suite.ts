import { afterEach, beforeEach, expect, inject } from "vitest";
import type { WorldSource } from "../../tools/demo/source.ts";
import { openTable, type TableOptions } from "./table.ts";
import { sharedBrowser } from "./tabs.ts";

export const GENERATIONS = [13, 14] as const;

/** Monica and Ross are all threes, 10 m apart. */
export function worldOf({ monica = {}, ross = {}, bollard = {}, ...more } = {}): WorldSource {
  return {
    title: "Test",
    users: [
      { name: "Gamemaster", role: "gamemaster" },
      { name: "Player1", character: "Monica" },
      { name: "Player2", character: "Bollard" },
    ],
    actors: [
      { name: "Monica", attributes: 3, skills: { firearms: 3 }, gear: ["weapons.rugerSuperWarhawk"], ...monica },
      { name: "Ross", attributes: 3, hostile: true, gear: ["armor.armorVest"], ...ross },
      { name: "Bollard", attributes: 3, ...bollard },
    ],
    scenes: [
      {
        name: "Pier",
        tokens: [
          { actor: "Monica", column: 1, row: 1 },
          { actor: "Ross", column: 1, row: 11 },
          { actor: "Bollard", column: 3, row: 1 },
        ],
      },
    ],
    settings: { "shadowrun6e.readingChosen": true },
    ...more,
  };
}

/** Gives each test of a suite a fresh table on the release zip. An error in any page's console fails the test. */
export function useTable(generation: 13 | 14, world = worldOf(), more: Partial<TableOptions> = {}) {
  let table: Awaited<ReturnType<typeof openTable>>;

  beforeEach(async () => {
    const built = { systemDir: inject("systemDir"), clientDir: inject("clientDir"), isFixed: true };
    table = await openTable({ browser: await sharedBrowser(), generation, world, isInStep: true, ...built, ...more });
  });
  afterEach(async ({ task }) => {
    const errors = [...table.errors];
    // A test that has timed out may still be using its tabs.
    await table.close({ keepTabs: task.result?.state !== "fail" });
    expect(errors).toEqual([]);
  });

  return {
    join: (user: string, scheme?: "light" | "dark") => table.join(user, scheme),
    /** Takes the errors so far, for a test that expects some. */
    takeErrors: () => table.errors.splice(0),
  };
}
