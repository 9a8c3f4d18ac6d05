import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as joinPath } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import * as backstage from "../evening/backstage.ts";
import { WORLD } from "../evening/cast.ts";
import { FIGHT } from "../evening/fight.ts";
import { INFILTRATION } from "../evening/infiltration.ts";
import { LEGWORK } from "../evening/legwork.ts";
import { MEET } from "../evening/meet.ts";
import { PREP } from "../evening/prep.ts";
import { WRAP_UP } from "../evening/wrap-up.ts";
import { writePackage } from "../support/packages.ts";
import { watched } from "../support/secrets.ts";
import { GENERATIONS, useTable } from "../support/suite.ts";

const STEPS = Object.entries({ ...PREP, ...LEGWORK, ...MEET, ...INFILTRATION, ...FIGHT, ...WRAP_UP });

const PLANTED = {
  ...WORLD,
  actors: [...WORLD.actors, ...backstage.BACKSTAGE],
  scenes: [{ ...WORLD.scenes[0], tokens: backstage.HIDDEN_TOKENS }, backstage.OTHER_MAP],
};

const worldPacksDir = mkdtempSync(joinPath(tmpdir(), "shadowrun6e-backstage-"));
beforeAll(() => writePackage("world", worldPacksDir, { id: "test", title: "Test", packs: [backstage.GM_PACK] }));
afterAll(() => rm(worldPacksDir, { recursive: true, force: true }));

describe.each(GENERATIONS)("an evening, as v%i", (generation) => {
  const { join: open, takeErrors } = useTable(generation, PLANTED, { worldPacksDir });

  /** Five tabs redraw at once, so a click can wait longer than in other tests. A mark in a player's page is an error. */
  async function join(user: string) {
    const page = await open(user);
    page.setDefaultTimeout(60_000);
    return user === "Gamemaster" ? page : watched(page, backstage.MARKED_NUMBERS);
  }

  test(
    "a GM and four players play its 29 steps, and no player finds anything of what is off stage",
    { timeout: 900_000 },
    async () => {
      expect(STEPS).toHaveLength(29);
      const table = { join, gm: await join("Gamemaster") };
      for (const user of ["sam", "mage", "dex", "rig"]) table[user] = await join(user);
      await backstage.plantItems(table.gm);
      for (const [index, [title, play]] of STEPS.entries()) {
        try {
          await play(table);
          await backstage.playBackstage(table, index + 1);
          expect(takeErrors()).toEqual([]);
        } catch (error) {
          error.message = `Step ${title}\n${error.message}`;
          throw error;
        }
      }
    },
  );
});
