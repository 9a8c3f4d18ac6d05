import { describe, expect, test } from "vitest";
import { dice, fighter } from "../../support/fight.ts";
import { button, card, script, textOf, update } from "../../support/gestures.ts";
import { useTable, worldOf } from "../../support/suite.ts";

describe("against a crowd", () => {
  const tokens = Array.from({ length: 10 }, (_, index) => ({
    actor: "Guard",
    name: `Guard ${index}`,
    column: 2 * index,
    row: 10,
  }));
  const actors = [
    { name: "Monica", skills: { firearms: 3 }, gear: ["weapons.ak97"] },
    { name: "Bollard" },
    { name: "Guard", type: "npc", system: { professionalRating: 9 } },
  ];
  const table = useTable(
    13,
    worldOf({ actors, scenes: [{ name: "Square", tokens: [{ actor: "Monica", column: 1, row: 1 }, ...tokens] }] }),
  );

  test("ten targets resolve in one reply, though one of them and the gun are gone", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await script(player, ...dice(1, 6));
    await player.evaluate(async () => {
      const actor = game.user.character;
      await game.system.api.act(actor, actor.items.contents[0], {
        mode: "FA",
        targets: canvas.scene.tokens.contents.slice(1),
      });
      await actor.items.contents[0].delete();
    });
    await gm.evaluate(() =>
      canvas.scene.tokens
        .getName("Guard 9")
        .delete()
        .then(() => void (CONFIG.Dice.randomUniform = () => 0.6)),
    );
    await button(card(gm), "Roll for all 10").click();
    const wounds = () =>
      player.evaluate(() =>
        canvas.scene.tokens.contents.slice(1).map(({ actor }) => actor.system.monitors.physical.damage),
      );
    await expect.poll(wounds).toEqual(Array(9).fill(6));
    expect(await gm.evaluate(() => game.messages.filter(({ type }) => type === "reply").length)).toBe(1);
    await expect.poll(() => textOf(card(player).locator("h3"))).toBe("AK-97");
  });

  test("an actor with several tokens is no target, and a new Professional Rating sets the team's Edge", async () => {
    const gm = await table.join("Gamemaster");
    const refusal = await gm.evaluate(() => {
      const monica = game.actors.getName("Monica");
      return game.system.api
        .act(monica, monica.items.contents[0], { targets: [game.actors.getName("Guard")] })
        .catch(({ message }) => message);
    });
    expect(refusal).toBe("Guard has several tokens on this map. Target one of them.");
    await update(gm, "Guard", { "system.professionalRating": 5 });
    await expect.poll(() => fighter(gm, "Guard 3")).toMatchObject({ edge: 5 });
  });

  test("every grunt in the compendium opens on one screen, and makes each of its attacks", async () => {
    const gm = await table.join("Gamemaster");
    const { faults, count } = await gm.evaluate(async () => {
      const faults = [];
      const entries = await game.packs.get("shadowrun6e.grunts").getDocuments();
      for (const entry of entries) {
        const actor = await Actor.create(entry.toObject());
        const { printed, defenseRating, monitors } = actor.system;
        if (
          actor.system.metatype === "human" &&
          (defenseRating.total !== printed.defenseRating || monitors.physical.max !== printed.physical)
        )
          faults.push(`${actor.name}: figures`);
        await actor.sheet.render({ force: true });
        const { element } = actor.sheet;
        const block = element.querySelector(".sr6-tab");
        faults.push(...(element.innerHTML.match(/.{0,40}(NaN|undefined|SR6\.|\[object).{0,40}/g) ?? []));
        if (block.scrollHeight > block.clientHeight)
          faults.push(`${actor.name}: ${block.scrollHeight - block.clientHeight} px too long`);
        await actor.sheet.close({ animate: false });
        for (const weapon of actor.itemTypes.weapon)
          await game.system.api.act(actor, weapon).catch(({ message }) => faults.push(message));
      }
      return { faults, count: entries.length };
    });
    expect({ faults, count }).toEqual({ faults: [], count: 21 });
  });
});
