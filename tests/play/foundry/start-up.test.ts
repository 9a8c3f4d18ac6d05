import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, inject, test } from "vitest";
import { readDemoSource } from "../../../tools/demo/world.ts";
import { dice } from "../../support/fight.ts";
import { script } from "../../support/gestures.ts";
import { FIRST_SHOT, throughFirstShot } from "../../support/start-up.ts";
import { useTable } from "../../support/suite.ts";

describe("loading", async () => {
  const table = useTable(14, await readDemoSource());

  test("keeps within its size and its requests through the first shot", async () => {
    const { kB, requests, elsewhere } = await throughFirstShot(await table.join("Player1"), inject("systemDir"));
    expect(kB).toBeLessThan(FIRST_SHOT.kB);
    expect(requests).toBeLessThanOrEqual(FIRST_SHOT.requests);
    expect(elsewhere).toBe(0);
  });

  test("leaves a macro able to list what everyone does", async () => {
    const gm = await table.join("Gamemaster");
    const actionsOf = (name) => gm.evaluate((name) => game.system.api.actionsOf(game.actors.getName(name)), name);
    const [mage, decker] = [await actionsOf("Vesper"), await actionsOf("Wren")];
    expect(mage.map(({ label }) => label)).toEqual(expect.arrayContaining(["Fireball", "Summon"]));
    expect(decker.map(({ id }) => id)).toContain("matrix.bruteForce");
    expect(decker.map(({ id }) => id)).not.toContain("magic.summon");
  });
});

test("the entry file is the same in every release, so a cached one still finds what it loads", async () => {
  const entry = await readFile(join(inject("systemDir"), "shadowrun6e.js"), "utf8");
  expect(entry.trim()).toMatch(/^import ?"\.\/chunks\/start\.js";$/);
});

describe("a client that has played nothing yet", () => {
  const table = useTable(13);

  test("gives a module the first card as it arrives, and then its steps", async () => {
    const [player, bystander] = [await table.join("Player1"), await table.join("Player2")];
    await bystander.evaluate(() => {
      globalThis.heard = [];
      Hooks.on("createChatMessage", ({ exchange }) => heard.push(exchange));
      Hooks.on("shadowrun6e.step", (_message, { type }) => heard.push(type));
    });
    await script(player, ...dice(3, 6));
    const ross = await player.evaluate(async () => {
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      await game.system.api.act(monica, monica.itemTypes.weapon[0], { targets: [ross] });
      return ross.uuid;
    });
    await expect
      .poll(() => bystander.evaluate(() => heard))
      .toMatchObject([{ pool: 6, hits: 3, waitingFor: [ross], targets: [{ uuid: ross, name: "Ross" }] }, "roll"]);
  });
});
