import { describe, expect, test } from "vitest";
import { WORLD } from "../evening/cast.ts";
import { FIGHT } from "../evening/fight.ts";
import { INFILTRATION } from "../evening/infiltration.ts";
import { LEGWORK } from "../evening/legwork.ts";
import { MEET } from "../evening/meet.ts";
import { PREP } from "../evening/prep.ts";
import { WRAP_UP } from "../evening/wrap-up.ts";
import { GENERATIONS, useTable } from "../support/suite.ts";

const STEPS = Object.entries({ ...PREP, ...LEGWORK, ...MEET, ...INFILTRATION, ...FIGHT, ...WRAP_UP });

describe.each(GENERATIONS)("an evening, as v%i", (generation) => {
  const { join: open, takeErrors } = useTable(generation, WORLD);

  /** Five tabs redraw at once, so a click can wait longer than in other tests. */
  async function join(user: string) {
    const page = await open(user);
    page.setDefaultTimeout(60_000);
    return page;
  }

  test("a GM and four players play its 29 steps", { timeout: 900_000 }, async () => {
    expect(STEPS).toHaveLength(29);
    const table = { join, gm: await join("Gamemaster") };
    for (const user of ["sam", "mage", "dex", "rig"]) table[user] = await join(user);
    for (const [title, play] of STEPS) {
      try {
        await play(table);
        expect(takeErrors()).toEqual([]);
      } catch (error) {
        error.message = `Step ${title}\n${error.message}`;
        throw error;
      }
    }
  });
});
