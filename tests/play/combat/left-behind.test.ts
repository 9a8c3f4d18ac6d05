import { describe, expect, test } from "vitest";
import { beginFight, dice, fighter } from "../../support/fight.ts";
import { button, card, openSheet, script, stateOf, textOf } from "../../support/gestures.ts";
import { combatants, DECK, deckerWorld, loaded } from "../../support/matrix.ts";
import { useTable } from "../../support/suite.ts";

describe("what is over leaves nothing behind", () => {
  const world = deckerWorld({
    gear: [loaded("lockdown"), "weapons.rugerSuperWarhawk"],
    actors: [
      { name: "Vault", type: "host", system: { rating: 3 } },
      { name: "Guard", type: "npc", system: { professionalRating: 1 } },
    ],
  });
  world.actors[1].gear = [...DECK];
  world.scenes[0].tokens.push({ actor: "Guard", column: 1, row: 6 });
  const table = useTable(13, world);

  test("a status ends with its item, and the GM ends what a fight has left in one click", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => {
      const item = await Item.create({ name: "Queasy", type: "status" });
      for (const actor of [game.actors.getName("Monica"), canvas.scene.tokens.getName("Guard").actor])
        await actor.toggleStatusEffect(`item${item.id}`);
      await item.delete();
    });
    for (const name of ["Monica", "Guard"]) await expect.poll(() => fighter(gm, name)).toMatchObject({ statuses: [] });

    await gm.evaluate(async () => {
      const orphan = { name: "Cursed", statuses: ["itemDeletedLongAgo"] };
      await game.actors.getName("Monica").createEmbeddedDocuments("ActiveEffect", [orphan]);
      await game.actors.getName("Monica").toggleStatusEffect("fatigued");
    });
    await button(await openSheet(gm, "Monica"), "End Cursed").click();
    await beginFight(gm, "Monica", "Ross");
    await gm.evaluate(async () => {
      for (const name of ["Monica", "Ross", "Guard"])
        for (const status of ["blinded", "deafened", "dazed"])
          await canvas.scene.tokens.getName(name).actor.toggleStatusEffect(status);
      await game.combat.delete();
    });
    const note = gm.locator("#chat [data-message-id]", { hasText: "until they are ended" });
    await expect.poll(() => textOf(note)).toContain("Guard: Blinded I, Deafened I, Dazed");
    await button(note, "End them all").click();
    await button(note, "End them all").waitFor({ state: "detached" });
    for (const name of ["Ross", "Guard"]) expect((await fighter(gm, name)).statuses).toEqual([]);
    expect((await stateOf(gm, "Monica")).statuses).toEqual(["fatigued"]);
  });

  test("a card goes on without a target whose token is deleted", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => {
      CONFIG.Dice.randomUniform = () => 0.25;
      const [monica, guard] = [game.actors.getName("Monica"), canvas.scene.tokens.getName("Guard")];
      await game.system.api.act(monica, monica.itemTypes.weapon[0], { targets: [guard], dialog: false });
      await guard.delete();
    });
    await card(gm).locator(".sr6-main").click();
    await card(gm).locator(".sr6-main").waitFor({ state: "detached" });
    expect(await textOf(card(gm))).not.toMatch(/takes|flees|Prone|Composure/);
    expect(await textOf(card(gm))).toContain("Guard is no longer in the world");
  });

  test("a link-lock ends with its Lockdown", async () => {
    const gm = await table.join("Gamemaster");
    await script(gm, ...dice(3, 12), ...dice(0, 40));
    await gm.evaluate(async () => {
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      await (await game.system.api.act(monica, "matrix.dataSpike", { targets: [ross], dialog: false })).resolve();
    });
    expect((await stateOf(gm, "Ross")).statuses).toEqual(["linkLocked"]);
    await gm.evaluate(async () => {
      const monica = game.actors.getName("Monica");
      await game.system.api.act(monica, monica.items.getName("Lockdown"), { dialog: false });
    });
    await expect.poll(() => stateOf(gm, "Ross")).toMatchObject({ statuses: [] });
  });

  test("a link-lock ends on a card, which leaves the locks of others and can be undone", async () => {
    const gm = await table.join("Gamemaster");
    const locks = () => gm.evaluate(() => game.actors.getName("Ross").effects.size);
    await script(gm, ...dice(3, 12), ...dice(0, 40));
    const unloading = await gm.evaluate(async () => {
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      await ross.createEmbeddedDocuments("ActiveEffect", [{ name: "Held by IC", statuses: ["linkLocked"] }]);
      await (await game.system.api.act(monica, "matrix.dataSpike", { targets: [ross], dialog: false })).resolve();
      return (await game.system.api.act(monica, monica.items.getName("Lockdown"), { dialog: false })).id;
    });
    await expect.poll(() => textOf(card(gm))).toMatch(/Lockdown has stopped.*Ross/);
    await expect.poll(locks).toBe(1);

    await gm.evaluate((id) => game.messages.get(id).undo(), unloading);
    await button(card(gm, "Lockdown has stopped"), "Undo").click();
    await expect.poll(locks).toBe(2);
  });

  test("undoing the launches of IC ends the fight that they started", async () => {
    const gm = await table.join("Gamemaster");
    const launches = await gm.evaluate(async () => {
      const vault = game.actors.getName("Vault");
      const matrix = { inside: vault.uuid, links: [{ network: vault.uuid, access: "user", origin: "forced" }] };
      await game.actors.getName("Monica").update({ system: { matrix } });
      const launch = async () => (await game.system.api.act(vault, "matrix.launch", { dialog: false })).id;
      return [await launch(), await launch()];
    });
    const undo = (id) => gm.evaluate((id) => game.messages.get(id).undo(), id);
    expect(await combatants(gm)).toHaveLength(3);
    await undo(launches[0]);
    expect(await combatants(gm)).toHaveLength(2);
    await undo(launches[1]);
    await expect.poll(() => gm.evaluate(() => game.combats.size)).toBe(0);
  });
});
