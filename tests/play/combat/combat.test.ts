import { describe, expect, test } from "vitest";
import { areas, beginFight, dice, fighter, nextRound, select, tracker } from "../../support/fight.ts";
import {
  button,
  card,
  cards,
  closeWindows,
  dialog,
  openSheet,
  pool,
  reload,
  script,
  showTab,
  textOf,
  token,
  update,
  warnings,
} from "../../support/gestures.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";

const MONICA = {
  skills: { firearms: 3, biotech: 3, athletics: 3 },
  gear: [
    "weapons.aresPredatorVi",
    "weapons.yamahaPulsarI",
    { from: "ammunition.heavyPistolRegular", quantity: 3 },
    { from: "ammunition.heavyPistolApds", quantity: 20 },
    "explosives.gasGrenade",
    "toxins.neuroStunViii",
    "toxins.cram",
  ],
};

const set = (gm, key, value) =>
  gm.evaluate(([key, value]) => game.settings.set("shadowrun6e", key, value).then(() => undefined), [key, value]);
const load = (page, value) =>
  page.evaluate(
    (value) => game.user.character.itemTypes.weapon[0].update({ "system.ammo.value": value }).then(() => undefined),
    value,
  );
const stock = (page) => page.evaluate(() => game.user.character.itemTypes.ammo.map(({ system }) => system.quantity));

describe("in a fight", () => {
  const table = useTable(14, worldOf({ monica: MONICA }));
  const both = async () => [await table.join("Gamemaster"), await table.join("Player1")];

  test("a gun is reloaded from stock, and refuses a burst that it has no rounds for", async () => {
    const player = await table.join("Player1");
    const sheet = await openSheet(player, "Monica");
    await load(player, 11);
    await button(sheet, /^Reload: 11\D+15/).click();
    await button(dialog(player), "Confirm").click();
    await expect
      .poll(async () => [(await fighter(player, "Monica")).loaded, await stock(player)])
      .toEqual([14, [0, 20]]);
    await button(sheet, /^Reload: 14\D+15/).click({ modifiers: ["Shift"] });
    await expect.poll(() => stock(player)).toEqual([14, 5]);
    await expect.poll(() => textOf(sheet.locator(".attacks li").first())).toMatch(/APDS.*15\/15 12 12 10 – – 2P/);
    await button(card(player), "Undo").click();
    await expect.poll(() => textOf(sheet.locator(".attacks li").first())).toMatch(/14\/15 10 10 8 – – 3P/);

    await load(player, 3);
    const refusal = await player.evaluate(() => {
      const actor = game.user.character;
      return game.system.api.act(actor, actor.itemTypes.weapon[0], { mode: "BF" }).catch(({ message }) => message);
    });
    expect(refusal).toBe("Ares Predator VI needs 4 in it for that, and has 3.");
    await expect.poll(() => fighter(player, "Monica")).toMatchObject({ loaded: 3 });
  });

  test("NPCs can roll by themselves, and a taser's status lasts two rounds", async () => {
    const [gm, player] = await both();
    await set(gm, "npcsResolve", true);
    await beginFight(gm, "Monica", "Ross");
    await script(gm, ...dice(2, 6), ...dice(2, 3));
    await script(player, ...dice(2, 6));
    await token(player, "Ross").click();
    await pool(await openSheet(player, "Monica"), "Yamaha Pulsar I").click({ modifiers: ["Shift"] });
    await expect.poll(() => fighter(player, "Ross")).toMatchObject({ stun: 2, statuses: ["Zapped"] });
    await nextRound(gm);
    await expect.poll(() => player.evaluate(() => game.combat.round)).toBe(2);
    await reload(gm);
    await expect.poll(() => fighter(gm, "Ross")).toMatchObject({ statuses: ["Zapped"] });
    await nextRound(gm);
    await expect.poll(() => fighter(player, "Ross")).toMatchObject({ statuses: [] });
  });

  test("the end of a round comes once, with the GM in two tabs and a player ending it", async () => {
    const [gm, player] = await both();
    await table.join("Gamemaster");
    await beginFight(gm, "Ross", "Monica");
    await gm.evaluate(async () => {
      await game.actors.getName("Monica").toggleStatusEffect("corrosive");
      await game.combat.nextTurn();
    });
    await showTab(player, "combat");
    await tracker(player, "End Turn").click();
    await showTab(player, "chat");
    await script(player, ...dice(0, 3));
    await button(card(player), "Roll for Monica").click();
    await expect.poll(() => fighter(gm, "Monica")).toMatchObject({ physical: 1 });
    expect(await cards(player).count()).toBe(1);
  });

  test("a poison fades each round, rolled or not, and stepping back does not end a round twice", async () => {
    const gm = await table.join("Gamemaster");
    await beginFight(gm, "Ross");
    const sheet = await openSheet(gm, "Ross");
    await sheet.getByLabel("Add a status").selectOption("poisoned");
    await button(sheet, "Raise Poisoned 1").click();
    await button(sheet, "Raise Poisoned 2").click();
    await sheet.locator("[data-action=switchTrack]").click();
    await expect.poll(() => textOf(sheet.locator(".statuses li"))).toBe("Poisoned 3 Stun");
    for (const move of ["nextTurn", "previousTurn", "nextTurn", "nextTurn"]) {
      await gm.evaluate((move) => game.combat[move]().then(() => undefined), move);
    }
    await expect.poll(() => fighter(gm, "Ross")).toMatchObject({ statuses: ["Poisoned 1"] });
    await expect.poll(() => cards(gm).locator("h3").allInnerTexts()).toEqual(["End of round 1", "End of round 2"]);
    await script(gm, ...dice(0, 6));
    for (const one of await cards(gm).all()) await button(one, "Roll for Ross").click();
    await expect.poll(() => fighter(gm, "Ross")).toMatchObject({ stun: 5, physical: 0 });
  });

  test("undo does not bring back a status whose own card is undone", async () => {
    const player = await table.join("Player1");
    await player.evaluate(async () => {
      const cover = (level) => game.system.api.act(game.user.character, "combat.takeCover", { level });
      window.taken = [await cover(1), await cover(2), await cover(3)];
      await window.taken[2].undo();
    });
    await expect.poll(() => fighter(player, "Monica")).toMatchObject({ statuses: ["Cover II"] });
    await player
      .evaluate(() => window.taken[0].undo())
      .then(
        () => expect.unreachable(),
        ({ message }) => expect(message).toContain("builds on this card: Take Cover"),
      );
    expect(await fighter(player, "Monica")).toMatchObject({ statuses: ["Cover II"] });
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => {
      const [first, second] = game.messages.filter(({ exchange }) => exchange?.action === "combat.takeCover");
      await first.undo({ waive: true });
      await second.undo();
    });
    await expect.poll(() => fighter(player, "Monica")).toMatchObject({ statuses: [] });
  });

  test("undoing a grenade takes its blast off the map, and gives it back", async () => {
    const [gm, player] = await both();
    const grenades = () =>
      gm.evaluate(() => game.actors.getName("Monica").items.getName("Gas Grenade").system.quantity);
    await beginFight(gm, "Monica", "Ross");
    await script(player, 1, 1, 3, 4, 1, ...dice(2, 6));
    await token(player, "Ross").click();
    await pool(await openSheet(player, "Monica"), "Gas Grenade").click({ modifiers: ["Shift"] });
    const state = async () => [await areas(player), await grenades(), (await fighter(gm, "Ross")).statuses.length];
    await expect.poll(state).toEqual([2, 0, 1]);
    await button(card(gm), "Undo").click();
    await expect.poll(state).toEqual([0, 1, 0]);
  });

  test("a gun stays on the mode that it was last fired in, also after the page is reloaded", async () => {
    const player = await table.join("Player1");
    const aim = async () => pool(await openSheet(player, "Monica"), "Ares Predator VI").click();
    await aim();
    await dialog(player).getByLabel("Firing mode").selectOption("BF");
    await button(dialog(player), "Roll").click();
    await expect.poll(async () => (await fighter(player, "Monica")).loaded).toBe(15 - 4);
    await player.waitForFunction(() => game.user.character.items.getName("Ares Predator VI").system.mode === "BF");
    await reload(player);
    await aim();
    expect(await dialog(player).getByLabel("Firing mode").inputValue()).toBe("BF");
  });

  test("a blast does not give a hidden foe away, and leaves the map with the fight", async () => {
    const [gm, player] = await both();
    await gm.evaluate(() =>
      canvas.scene.tokens
        .getName("Ross")
        .update({ hidden: true })
        .then(() => undefined),
    );
    await beginFight(gm, "Monica", "Ross");
    await script(player, 1, 1, 3, 4, 1, ...dice(2, 6));
    await token(player, "Bollard").click();
    await pool(await openSheet(player, "Monica"), "Gas Grenade").click({ modifiers: ["Shift"] });
    await expect.poll(() => textOf(card(gm))).toContain("Ross: Exposed");
    await expect.poll(() => areas(player)).toBe(2);
    await expect.poll(() => textOf(card(player))).toContain("Bollard: Exposed");
    expect(await textOf(card(player))).not.toMatch(/Ross|unseen/);
    await gm.evaluate(() => game.combat.delete().then(() => undefined));
    await expect.poll(() => areas(player)).toBe(0);
    await expect.poll(() => textOf(cards(gm))).toContain("Waiting for Ross: Toxin Resistance");
    expect(await textOf(player.locator("#chat"))).not.toMatch(/Ross|unseen/);
  });

  test("surprise takes the first round, and the end of the fight takes spare Edge and cover", async () => {
    const [gm, player] = await both();
    await beginFight(gm, "Ross", "Monica");
    await showTab(gm, "combat");
    await select(gm, "Monica");
    await tracker(gm, "Surprise").click();
    await script(player, ...dice(2, 6));
    await button(card(player), "Roll for Monica").click();
    await expect.poll(() => fighter(player, "Monica")).toMatchObject({ statuses: ["Surprised"] });
    const sheet = await openSheet(player, "Monica");
    await button(sheet, "Take Aim").click();
    await expect.poll(() => warnings(player)).toEqual(["Monica: Cannot do that while Surprised."]);

    await nextRound(gm);
    await expect.poll(() => fighter(player, "Monica")).toMatchObject({ statuses: [] });
    await button(sheet, "Take Cover").click({ modifiers: ["Shift"] });
    await sheet.getByLabel("Add a status").selectOption("burning");
    await expect.poll(() => fighter(gm, "Monica")).toMatchObject({ statuses: ["Burning", "Cover II"] });
    await update(gm, "Monica", { "system.edge.value": 6 });
    await update(gm, "Ross", { "system.edge.value": 1 });
    await showTab(gm, "combat");
    await tracker(gm, "End Combat").click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect.poll(() => fighter(player, "Monica")).toMatchObject({ edge: 3, statuses: ["Burning"] });
    await expect.poll(() => textOf(gm.locator("#chat"))).toContain("Monica: Burning 1");
    await expect.poll(() => fighter(player, "Ross")).toMatchObject({ edge: 1 });
  });

  test("a drug has its onset, its duration and its crash, by the world's clock", async () => {
    const [gm, player] = await both();
    const initiative = () =>
      player.evaluate(() => [
        game.user.character.system.initiative.base.total,
        game.user.character.system.initiative.dice.total,
      ]);
    const sheet = await openSheet(player, "Monica");
    await button(sheet.locator(".sr6-tabs"), "Gear").click();
    await sheet
      .getByRole("button", { name: "Cram", exact: true })
      .last()
      .click({ modifiers: ["Shift"] });
    await expect.poll(() => fighter(gm, "Monica")).toMatchObject({ statuses: ["Exposed: Cram"] });
    await expect.poll(() => textOf(card(gm))).not.toContain("Not yet");
    await button(gm.locator("#world-clock"), "+10 minutes").click();
    await expect.poll(initiative).toEqual([7, 2]);
    await expect.poll(() => textOf(sheet.locator(".statuses li"))).toBe("Dosed: Cram 9 hours Now");
    await button(gm.locator("#world-clock"), "+1 day").click();
    await expect.poll(() => fighter(player, "Monica")).toMatchObject({ stun: 6, statuses: [] });
    await expect.poll(() => initiative()).toEqual([6, 1]);
  });

  test("first aid works once on a set of injuries", async () => {
    const [gm, player] = await both();
    await update(gm, "Bollard", { "system.monitors.stun.damage": 5 });
    await token(player, "Bollard").click();
    const sheet = await openSheet(player, "Monica");
    await script(player, ...dice(2, 6), ...dice(1, 6));
    const treat = () => button(sheet, "First Aid").click({ modifiers: ["Shift"] });
    await treat();
    // Two hits, and a free one for untouched Essence.
    await expect.poll(() => fighter(player, "Bollard")).toMatchObject({ stun: 2 });
    await expect.poll(() => textOf(card(player))).not.toContain("Not yet");
    await treat();
    await expect.poll(() => warnings(player)).toEqual(["Bollard's injuries have had this treatment already."]);
    await update(gm, "Bollard", { "system.monitors.stun.damage": 3 });
    await expect.poll(() => fighter(player, "Bollard")).toMatchObject({ stun: 3 });
    await treat();
    await expect.poll(() => fighter(player, "Bollard")).toMatchObject({ stun: 1 });
  });

  test("a called shot disarms, and undo gives the weapon back", async () => {
    const gm = await table.join("Gamemaster");
    const equipped = () => gm.evaluate(() => game.actors.getName("Ross").itemTypes.weapon[0].system.equipped);
    await update(gm, "Monica", { "system.edge.value": 5 });
    await script(gm, ...dice(3, 6), ...dice(0, 6));
    await gm.evaluate(async () => {
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      await ross.createEmbeddedDocuments("Item", [{ name: "Gun", type: "weapon" }]);
      await (
        await game.system.api.act(monica, monica.itemTypes.weapon[0], { targets: [ross], boost: "disarm" })
      ).resolve();
    });
    expect(await equipped()).toBe(false);
    await button(card(gm), "Undo").click();
    await expect.poll(equipped).toBe(true);
  });

  test("a self roll that needs the GM is shown to the GM", async () => {
    const [gm, player] = await both();
    await player.locator("#roll-privacy [data-mode=self]").click();
    await token(player, "Ross").click();
    await pool(await openSheet(player, "Monica"), "Ares Predator VI").click({ modifiers: ["Shift"] });
    await expect.poll(() => textOf(card(gm))).toContain("Waiting for Ross");
  });
});

describe.each(GENERATIONS)("as v%i", (generation) => {
  const table = useTable(generation, worldOf({ monica: MONICA }));

  test("gas is aimed at an area, acts a round later, and is gone after ten", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await beginFight(gm, "Monica", "Ross", "Bollard");
    await player.getByRole("button", { name: "Place an area" }).click();
    await token(player, "Ross").click();
    await expect.poll(() => areas(gm)).toBe(1);
    await pool(await openSheet(player, "Monica"), "Gas Grenade").click();
    await dialog(player).getByLabel("Aim at").selectOption({ index: 1 });
    await dialog(player).getByLabel("Toxin").selectOption({ label: "Neuro-Stun VIII" });
    await script(player, 1, 1, 3, 4, 1, ...dice(2, 6));
    await button(dialog(player), "Roll").click();
    await expect.poll(() => areas(player)).toBe(3);
    await expect.poll(() => fighter(player, "Ross")).toMatchObject({ statuses: ["Exposed: Neuro-Stun VIII"] });

    await nextRound(gm);
    await expect.poll(() => areas(player)).toBe(2);
    await nextRound(gm);
    // Ross is in the first ring, at Power 9. Monica, 10 m away, is in the second, at 4.
    await script(player, ...dice(3, 6));
    await button(card(player), "Roll for Monica").click();
    await script(gm, ...dice(3, 6), ...dice(4, 6));
    await button(card(gm), "Roll for all 2").click();
    await expect.poll(() => fighter(player, "Ross")).toMatchObject({ stun: 6, statuses: ["Dazed"] });
    await expect.poll(() => fighter(gm, "Monica")).toMatchObject({ stun: 1, statuses: ["Dazed"] });
    await gm.evaluate(() => game.combat.update({ round: 11 }).then(() => undefined));
    await expect.poll(() => areas(player)).toBe(1);
  });

  test("a status of the GM's own changes pools, and shows on the token", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await gm.evaluate(async () =>
      (await Item.create({ name: "Queasy", type: "status" })).sheet.render({ force: true }).then(() => undefined),
    );
    const item = gm.locator(".sr6-item");
    await button(item.locator(".sr6-tabs"), "Modifiers").click();
    await button(item, "Add a modifier").click();
    await item.getByLabel("By", { exact: true }).fill("-2");
    await gm.keyboard.press("Tab");
    await closeWindows(gm);
    await (await openSheet(gm, "Monica")).getByLabel("Add a status").selectOption({ label: "Queasy" });
    await expect.poll(() => fighter(player, "Monica")).toMatchObject({ statuses: ["Queasy"] });

    await reload(player);
    const sheet = await openSheet(player, "Monica");
    await expect.poll(() => textOf(pool(sheet, "Firearms"))).toBe("4");
    expect(
      await token(player, "Monica")
        .locator("xpath=ancestor-or-self::*[@data-token-id]")
        .locator('img[src$="aura.svg"]')
        .count(),
    ).toBe(1);
    await button(sheet, "End Queasy").click();
    await expect.poll(() => textOf(pool(sheet, "Firearms"))).toBe("6");
  });
});
