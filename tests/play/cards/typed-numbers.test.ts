import { describe, expect, test } from "vitest";
import { closeWindows, openSheet, textOf, update, warnings } from "../../support/gestures.ts";
import { valueOf } from "../../support/life.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const world = worldOf();
world.actors.push(
  { from: "critters.hellHound", name: "Hound" },
  { from: "spirits.air", name: "Breeze" },
  { from: "sprites.fault", name: "Glitch" },
  { from: "ic.killer", name: "Killer" },
  { name: "Vault", type: "host" },
  { from: "vehicles.fordAmericar", name: "Car" },
);

describe("the sheets of every type", () => {
  const table = useTable(14, world);

  test("each number box has the limit of what it stores, and puts back what is refused", async () => {
    const gm = await table.join("Gamemaster");
    const mismatches = await gm.evaluate(async () => {
      const items = await Item.createDocuments(
        Object.keys(CONFIG.Item.dataModels).map((type) => ({ name: type, type })),
      );
      const found = [];
      let boxes = 0;
      const { warn } = ui.notifications;
      let said = "";
      ui.notifications.warn = (text) => (said = text);
      for (const document of [...game.actors, ...items]) {
        const { sheet } = document;
        sheet.isEditing = true;
        await sheet.render({ force: true });
        for (const input of sheet.element.querySelectorAll("input[data-limit][name^='system.']")) {
          const field = document.system.schema.getField(input.name.slice("system.".length));
          input.value = "nonsense";
          input.dispatchEvent(new Event("change", { bubbles: true }));
          const ends = /from (\S+) to ([\d,]+)/
            .exec(said)
            .slice(1)
            .map((end) => Number(end.replace("−", "-").replaceAll(",", "")));
          if (field && ends.some((end) => field.validate(end))) found.push(`${document.name} ${input.name}`);
          boxes++;
        }
        await sheet.close({ animate: false });
      }
      ui.notifications.warn = warn;
      return boxes > 200 ? found : [`only ${boxes} boxes`];
    });
    expect(mismatches).toEqual([]);

    const force = (await openSheet(gm, "Breeze")).getByLabel("Force", { exact: true });
    const before = await force.inputValue();
    for (const typed of ["0", "-2"]) {
      await force.fill(typed);
      await gm.keyboard.press("Tab");
      await expect.poll(() => force.inputValue()).toBe(before);
    }
    expect(await warnings(gm)).toEqual(Array(2).fill(expect.stringContaining("from 1 to 99")));

    await gm.evaluate(() => void Hooks.once("preUpdateActor", () => false));
    await force.fill("9");
    await gm.keyboard.press("Tab");
    await expect.poll(() => force.inputValue()).toBe(before);
  });

  test("Edge, a full reserve and a full gun follow their maximum", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => void (await Actor.create({ name: "Newcomer", type: "character" })));
    const sheet = await openSheet(gm, "Newcomer");
    for (const rank of [4, 44, 3]) {
      await sheet.locator("[name='system.attributes.edge.base']").fill(String(rank));
      await gm.keyboard.press("Tab");
      await expect.poll(() => textOf(sheet.locator(".sr6-edge h3"))).toBe(`Edge ${rank}`);
    }
    await update(gm, "Monica", { "system.reserves.physical.value": 1 });
    await update(gm, "Monica", { "system.reserves.physical.value": 3 });
    await update(gm, "Monica", { "system.attributes.body.base": 7 });
    expect(await valueOf(gm, "Monica", "reserves.physical.value")).toBe(5);
    const loaded = await gm.evaluate(async () => {
      const gun = await Item.create({ name: "Zip Gun", type: "weapon" });
      return (await gun.update({ "system.ammo.max": 40 })).system.ammo.value;
    });
    expect(loaded).toBe(40);
  });

  test("what is no person is not described as one", async () => {
    const gm = await table.join("Gamemaster");
    const read = async (name) => {
      await closeWindows(gm);
      const sheet = await openSheet(gm, name);
      return {
        text: await sheet.innerText(),
        offered: await sheet.locator("[data-statuses] option").allInnerTexts(),
        sheet,
      };
    };
    const hound = await read("Hound");
    expect(await textOf(hound.sheet.locator(".kind"))).not.toMatch(/Human|Mundane/);
    expect(hound.offered).toContain("Prone");
    const { offered } = await read("Car");
    expect(["Prone", "Nauseated", "Burning"].filter((status) => offered.includes(status))).toEqual(["Burning"]);
    await update(gm, "Killer", { "system.monitors.physical.damage": 30 });
    await expect.poll(() => gm.evaluate(() => [...game.actors.getName("Killer").statuses])).toEqual(["crashed"]);
    expect((await read("Killer")).text).not.toContain("−1");
    for (const name of ["Vault", "Killer", "Glitch"]) {
      const { text, offered } = await read(name);
      expect([text, ...offered].join()).not.toMatch(/Prone|Wet|commlink|Physical|Overflow|Unconscious|Dead/i);
    }
  });
});
