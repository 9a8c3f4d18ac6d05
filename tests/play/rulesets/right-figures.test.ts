import { describe, expect, test } from "vitest";
import { beginFight, dice, fighter, select, tracker } from "../../support/fight.ts";
import {
  button,
  card,
  closeWindows,
  dialog,
  script,
  showTab,
  stateOf,
  textOf,
  unrolled,
  update,
} from "../../support/gestures.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const actors = [
  {
    name: "Monica",
    attributes: 3,
    skills: { firearms: 3, sorcery: 5 },
    system: { talent: "magician" },
    gear: ["weapons.rugerSuperWarhawk", "spells.manabolt", "spells.powerbolt", "spells.heal"],
  },
  { name: "Bollard", attributes: 3 },
  { name: "Van", from: "vehicles.fordAmericar", owner: "Bollard" },
  { name: "Guard", type: "npc", attributes: 3, system: { professionalRating: 2 }, gear: ["weapons.rugerSuperWarhawk"] },
];
const tokens = [
  ...["Monica", "Bollard", "Van"].map((actor, index) => ({ actor, column: 1 + 3 * index, row: 1 })),
  ...[1, 2, 3].map((number) => ({ actor: "Guard", name: `Guard ${number}`, column: 2 * number, row: 10 })),
];

/** Has a token's actor take an action, or use the item of that name, at other tokens. Gives the card's id, or the refusal. */
function act(page, name, what, { targets = [], ...options } = {}) {
  return page.evaluate(
    ([name, what, targets, options]) => {
      const { tokens } = canvas.scene;
      const actor = name && tokens.getName(name).actor;
      const given = { ...options, targets: targets.map((target) => tokens.getName(target)) };
      const acting = game.system.api.act(actor, actor?.items.getName(what) ?? what, given);
      return options.dialog ? undefined : acting.then(({ id }) => id).catch(({ message }) => message);
    },
    [name, what, targets, options],
  );
}

const resolve = (page, id) => page.evaluate(async (id) => void (await game.messages.get(id).resolve()), id);

const onToken = (page, name, changes) =>
  page.evaluate(
    async ([name, changes]) => void (await canvas.scene.tokens.getName(name).actor.update(changes)),
    [name, changes],
  );

describe("at the table", () => {
  const table = useTable(14, worldOf({ actors, scenes: [{ name: "Pier", tokens }] }));

  test("a van is no target for a mana spell or for Heal, opposes with 15 dice, and helps nobody", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await update(gm, "Monica", { "system.attributes.magic.base": 5 });
    for (const spell of ["Manabolt", "Heal"])
      expect(await act(player, "Monica", spell, { targets: ["Van"] })).toContain(
        "That does not work on Van (a machine).",
      );

    const offered = async (what) => {
      await act(player, "Monica", what, { dialog: true });
      const targets = dialog(player).locator("select[name=target]");
      await targets.waitFor({ state: "attached" });
      const helpers = await dialog(player).locator("input[name^=helper]").count();
      const hasVan = (await textOf(targets.locator("option"))).includes("Van");
      await closeWindows(player);
      return { hasVan, helpers };
    };
    expect(await offered("Manabolt")).toEqual({ hasVan: false, helpers: 0 });
    expect(await offered("Ruger Super Warhawk")).toEqual({ hasVan: true, helpers: 1 });

    await script(player, ...dice(4, 10));
    const id = await act(player, "Monica", "Powerbolt", { targets: ["Van"], object: "processed" });
    await script(gm, ...dice(5, 15), ...dice(6, 6));
    await resolve(gm, id);
    expect([await unrolled(gm), (await stateOf(gm, "Van")).physical]).toEqual([[], 0]);
  });

  test("a roll counts what its card has done so far, and what has befallen its party since it began", async () => {
    const gm = await table.join("Gamemaster");
    const shoot = async (name) => {
      await script(gm, ...dice(2, 6));
      return act(gm, "Monica", "Ruger Super Warhawk", { targets: [name] });
    };
    // 4 + 2 net hits are 6 boxes, which take 3 dice off Composure.
    await shoot("Guard 1");
    await script(gm, ...dice(0, 6), ...dice(0, 3), ...dice(2, 3));
    await button(card(gm), /^Roll for/).click();
    await expect.poll(() => fighter(gm, "Guard 1")).toMatchObject({ physical: 6 });
    expect(await unrolled(gm)).toEqual([]);

    // Tied down, he defends with Intuition alone. With 4 boxes he is out after 6 more, and tests no nerve.
    const id = await shoot("Guard 2");
    await onToken(gm, "Guard 2", { "system.monitors.physical.damage": 4 });
    await gm.evaluate(
      async () => void (await canvas.scene.tokens.getName("Guard 2").actor.toggleStatusEffect("immobilized")),
    );
    await script(gm, ...dice(0, 3 - 2), ...dice(0, 3));
    await resolve(gm, id);
    expect([await unrolled(gm), (await fighter(gm, "Guard 2")).physical]).toEqual([[], 10]);

    // Wounds take 3 dice off the first day's 6, and none once the overflow has healed.
    await update(gm, "Bollard", { "system.monitors.physical.damage": 11 });
    const rest = await act(gm, null, "table.rest", { targets: ["Bollard", "Van"], way: "day", quantity: 3 });
    await script(gm, ...dice(1, 3), ...dice(1, 6), ...dice(1, 6));
    await resolve(gm, rest);
    expect([await unrolled(gm), (await stateOf(gm, "Bollard")).physical]).toEqual([[], 8]);

    // One who dies while a rest waits is past healing.
    const tooLate = await act(gm, null, "table.rest", { targets: ["Bollard"], way: "day", quantity: 1 });
    await update(gm, "Bollard", { "system.monitors.physical.damage": 16 });
    await resolve(gm, tooLate);
    expect((await stateOf(gm, "Bollard")).physical).toBe(16);
    await expect.poll(() => textOf(card(gm))).toContain("That does not work on Bollard (dead).");
  });

  test("each of a group fires a round, and wounds and new dice move initiative each by its own setting", async () => {
    const gm = await table.join("Gamemaster");
    await beginFight(gm, "Monica", "Guard 1", "Guard 2", "Guard 3");
    await select(gm, "Guard 1", "Guard 2", "Guard 3");
    await showTab(gm, "combat");
    await tracker(gm, "Group").click();
    await expect
      .poll(() => gm.evaluate(() => game.combat.turns.filter(({ token }) => token.flags.shadowrun6e?.group).length))
      .toBe(3);
    await gm.evaluate(() => void (CONFIG.Dice.randomUniform = () => 0.6));
    await act(gm, "Guard 1", "Ruger Super Warhawk", { targets: ["Bollard"] });
    for (const name of ["Guard 1", "Guard 2", "Guard 3"]) expect(await fighter(gm, name)).toMatchObject({ loaded: 5 });

    const score = () => gm.evaluate(() => game.combat.combatants.getName("Monica").initiative);
    await gm.evaluate(async () => {
      await game.settings.set("shadowrun6e", "initiativeWounds", "book");
      await game.combat.rollInitiative([game.combat.combatants.getName("Monica").id]);
      const monica = game.actors.getName("Monica");
      await monica.update({ "system.monitors.physical.damage": 6 });
      const modifiers = { [foundry.utils.randomID()]: { target: "initiativeDice", value: 1 } };
      await monica.createEmbeddedDocuments("Item", [{ name: "Quick", type: "quality", system: { modifiers } }]);
    });
    await expect.poll(score).toBe(6 + 3 + 3);
    await gm.evaluate(async () => {
      await game.settings.set("shadowrun6e", "initiativeWounds", "both");
      await game.settings.set("shadowrun6e", "initiativeNewDice", "book");
      const monica = game.actors.getName("Monica");
      await monica.items.getName("Quick").delete();
    });
    await expect.poll(score).toBe(6 - 2 + 3 + 3);
  });
});
