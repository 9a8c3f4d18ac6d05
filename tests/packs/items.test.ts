import { describe, expect, test } from "vitest";
import { NO_DELAY, skipLayout } from "../support/every-action.ts";
import { openSheet } from "../support/gestures.ts";
import { turnTo } from "../support/life.ts";
import { useTable, worldOf } from "../support/suite.ts";

describe("every entry of every item pack", () => {
  const table = useTable(14, worldOf({ monica: { gear: [] } }), NO_DELAY);

  test("can be dropped on a character and opened, with no error, NaN or raw key", { timeout: 600_000 }, async () => {
    const player = await table.join("Player1");
    await turnTo(await openSheet(player, "Monica"), "gear");
    await skipLayout(player);
    const { faults, count, expected } = await player.evaluate(async () => {
      const actor = game.user.character;
      const packs = game.packs.filter(({ documentName }) => documentName === "Item");
      const faults = [];
      let count = 0;
      const rowsOf = ({ id }) => actor.sheet.element.querySelectorAll(`[data-item-id="${id}"]`).length;
      const check = (name, { innerHTML }) =>
        faults.push(
          ...(innerHTML.match(/\bNaN\b|\bundefined\b|SR6\.[\w.]+|TYPES\.[\w.]+|\[object|\{\w+\}/g) ?? []).map(
            (fault) => `${name}: ${fault}`,
          ),
        );
      const until = async (fault, holds) => {
        for (let tries = 0; !holds(); tries++) {
          if (tries === 1000) throw new Error(fault);
          await new Promise((resolve) => setTimeout(resolve, 10));
        }
      };
      // Each entry is dropped on an empty character, whose sheet is then drawn once for the whole pack.
      const { sheet } = actor;
      Reflect.deleteProperty(actor.apps, sheet.id);
      for (const { index, title } of packs) {
        const taken = [];
        for (const { uuid, name } of index) {
          const dataTransfer = new DataTransfer();
          dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
          sheet.element
            .querySelector(".sr6-favourites")
            .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
          await until(`${name} was not taken`, () => actor.items.size > 0);
          const [item] = actor.items;
          await item.sheet.render({ force: true });
          check(name, item.sheet.element);
          if (item.system.equipped === false) faults.push(`${name}: stowed`);
          taken.push(item.toObject());
          await item.sheet.close({ animate: false });
          await item.delete();
        }
        const items = await actor.createEmbeddedDocuments("Item", taken);
        await sheet.render();
        for (const item of items) {
          await until(`${item.name} has no row`, () => {
            // The Matrix tab comes with the item, and is drawn only while it is shown.
            sheet.element.querySelector('[data-action="tab"][data-tab="matrix"]:not(.active)')?.click();
            return rowsOf(item) > 0;
          });
          count += rowsOf(item);
        }
        check(title, sheet.element);
        await actor.deleteEmbeddedDocuments(
          "Item",
          items.map(({ id }) => id),
        );
        await sheet.render();
        await until(`${title} kept a row`, () => items.every((item) => rowsOf(item) === 0));
      }
      return { faults, count, expected: packs.reduce((total, { index }) => total + index.size, 0) };
    });
    expect(faults).toEqual([]);
    expect(count).toBe(expected);
    expect(count).toBeGreaterThan(570);
  });
});
