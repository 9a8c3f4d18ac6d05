import { describe, expect, test } from "vitest";
import { areas, dice, fighter } from "../../support/fight.ts";
import {
  button,
  card,
  cards,
  dialog,
  pool,
  reload,
  script,
  showTab,
  stateOf,
  textOf,
  token,
  update,
} from "../../support/gestures.ts";
import { fillIn, itemsOf, submit, valueOf } from "../../support/life.ts";
import { advance, mageWorld, openMagic, spirits } from "../../support/magic.ts";
import { useTable } from "../../support/suite.ts";

const SPELLS = ["fireball", "invisibility", "heal", "physicalBarrier"].map((key) => `spells.${key}`);
const statuses = async (page, name) => (await stateOf(page, name)).statuses;
const quickly = { modifiers: ["Shift"] };

/** Casts Invisibility with 3 hits, and resists all its drain. */
async function hide(player, magic, target) {
  await script(player, ...dice(3, 10), ...dice(3, 6));
  await pool(magic, "Invisibility").click();
  await fillIn(player, { Target: target });
  await submit(player, "Roll");
  await button(card(player), "Roll for Monica").click();
  await expect.poll(() => textOf(card(player))).toContain("Monica Drain");
}

/** Summons air at Force 4, with 5 hits against 3. */
async function summon(player, magic) {
  await script(player, ...dice(5, 10), 5, 6, 6, 4, 3, 2, 2, 1, ...dice(0, 6));
  await pool(magic, "Summon").click();
  await fillIn(player, { Spirit: "Spirit of Fire", Force: "4" });
  await dialog(player).getByLabel("Search").check();
  await fillIn(player, { Spirit: "Spirit of Air" });
  await dialog(player).getByLabel("Psychokinesis").check();
  await submit(player, "Roll");
  await button(card(player), "Roll for Monica").click();
}

describe("undoing magic", () => {
  const table = useTable(14, mageWorld(SPELLS));
  const join = async () => [await table.join("Gamemaster"), await table.join("Player1")];

  test("sustained Invisibility hides a friend and costs 2 dice, until it is dropped", async () => {
    const [gm, player] = await join();
    const magic = await openMagic(player);
    await hide(player, magic, "Bollard");
    await expect.poll(() => statuses(gm, "Bollard")).toEqual(["invisible"]);
    await reload(gm);
    expect([await textOf(pool(magic, "Fireball")), await statuses(gm, "Bollard")]).toEqual(["8", ["invisible"]]);
    await button(magic, /^Drop$/).click();
    await expect
      .poll(async () => [await textOf(pool(magic, "Fireball")), await statuses(gm, "Bollard")])
      .toEqual(["10", []]);
    await button(card(player), "Undo").click();
    await expect
      .poll(async () => [await textOf(pool(magic, "Fireball")), await statuses(gm, "Bollard")])
      .toEqual(["8", ["invisible"]]);
  });

  test("a Fireball on three guards is one casting and one click, with Burning, then drain; undo takes it back", async () => {
    const [gm, player] = await join();
    await token(player, "Ross").click();
    await pool(await openMagic(player), "Fireball").click();
    await fillIn(player, { "Amp up": "1" });
    await expect.poll(() => textOf(dialog(player))).toContain("Drain 8");
    await script(player, ...dice(4, 10), ...dice(2, 6));
    await submit(player, "Roll");
    await script(gm, ...dice(2, 6), ...dice(3, 6), ...dice(5, 6), ...dice(1, 3), ...dice(1, 3));
    await button(card(gm), "Roll for all 3").click();
    await button(card(player), "Roll for Monica").click();
    const state = async () => {
      const all = await Promise.all(["Ross", "Guard A", "Guard B", "Monica"].map((name) => fighter(gm, name)));
      return all.map(({ physical, statuses }) => [physical, ...statuses.filter((name) => name !== "Prone")]);
    };
    await expect.poll(state).toEqual([[5, "Burning 2"], [4, "Burning 1"], [0], [6]]);
    expect(await areas(player)).toBe(1);
    await button(card(player), "Undo").click();
    await expect.poll(state).toEqual([[0], [0], [0], [0]]);
  });

  test("a Force 4 spirit, at 5 hits against 3, comes with 2 services and a token of the player's, for drain 3", async () => {
    const [gm, player] = await join();
    const magic = await openMagic(player);
    await summon(player, magic);
    const air = { name: "Spirit of Air (Monica)", isOwner: true, force: 4, services: 2, tokens: ["shown"] };
    await expect.poll(() => spirits(player)).toEqual([air]);
    await expect.poll(async () => (await stateOf(gm, "Monica")).stun).toBe(3);
    const figures = await Promise.all(
      ["attributes.reaction.value", "initiative.base.total", "monitors.physical.max"].map((path) =>
        valueOf(player, air.name, path),
      ),
    );
    const powers = await itemsOf(player, air.name);
    expect([figures, powers.includes("Psychokinesis"), powers.includes("Fear")]).toEqual([[8, 12, 10], true, false]);

    await button(magic, /^Command$/).click(quickly);
    await expect.poll(() => textOf(magic.locator(".sr6-spirits"))).toContain("Force 4 · 1 service · leaves in 6 hours");
    await expect.poll(() => textOf(cards(player).first())).toContain("builds on this card: Command");
    await button(card(player), "Undo").click();
    await button(cards(player).first(), "Undo").click();
    await expect.poll(async () => [await spirits(gm), (await stateOf(gm, "Monica")).stun]).toEqual([[], 0]);
    expect(await gm.evaluate(() => canvas.scene.tokens.size)).toBe(5);
  });
});

describe("magic", () => {
  const table = useTable(14, mageWorld([...SPELLS, { from: "foci.powerFocus", system: { rating: 2 } }]));
  const join = async () => [await table.join("Gamemaster"), await table.join("Player1")];

  test("a summoning waits on its card for a GM; the spirit can be dismissed, and leaves at dawn", async () => {
    const player = await table.join("Player1");
    const magic = await openMagic(player);
    await summon(player, magic);
    await expect.poll(() => card(player).locator(".pending").count()).toBe(1);
    expect([await spirits(player), await button(card(player), "Apply").count()]).toEqual([[], 0]);

    const gm = await table.join("Gamemaster");
    await button(magic, /^Dismiss$/).click();
    await expect.poll(() => spirits(gm)).toMatchObject([{ tokens: ["hidden"] }]);
    await button(card(player), "Undo").click();
    await expect.poll(() => spirits(gm)).toMatchObject([{ tokens: ["shown"] }]);
    await advance(gm, 5);
    expect(await spirits(gm)).toHaveLength(1);
    await advance(gm, 1);
    await expect.poll(() => spirits(player)).toEqual([]);
  });

  test("a summoning that waits for a GM counts toward the Force limit", async () => {
    const player = await table.join("Player1");
    const magic = await openMagic(player);
    await summon(player, magic);
    await pool(magic, "Summon").click();
    await fillIn(player, { Force: "12" });
    await expect.poll(() => textOf(dialog(player).getByRole("alert"))).toContain("Force of 15, and holds 4");
  });

  test("a GM's own type with Body Force + 3, summoned at Force 5, has Body 8", async () => {
    const [gm, player] = await join();
    await gm.evaluate(async () => {
      const mud = await Actor.create({ name: "Mud", type: "spirit", ownership: { default: 1 } });
      await mud.sheet.render({ force: true });
    });
    const sheet = gm.locator(".sr6-npc");
    await button(sheet, "Edit").click();
    await sheet.getByLabel("Body", { exact: true }).fill("3");
    await gm.keyboard.press("Tab");
    await expect.poll(() => valueOf(player, "Mud", "attributes.body.value")).toBe(6);
    await script(player, ...dice(1, 10), ...dice(0, 10));
    await pool(await openMagic(player), "Summon").click();
    await fillIn(player, { Spirit: "Mud", Force: "16" });
    await expect.poll(() => textOf(dialog(player).getByRole("alert"))).toContain("total Force of 15");
    await fillIn(player, { Force: "5" });
    await submit(player, "Roll");
    await expect.poll(() => spirits(player)).toHaveLength(1);
    expect(await valueOf(player, "Mud (Monica)", "attributes.body.value")).toBe(8);
  });

  test.each([
    ["passes out", (gm) => update(gm, "Monica", { "system.monitors.stun.damage": 10 })],
    ["is deleted", (gm) => gm.evaluate(async () => void (await game.actors.getName("Monica").delete()))],
    ["takes the status off", (_, player) => button(player.locator(".sr6-vitals"), /Sustaining: Invisibility/).click()],
  ])("a spell ends when its caster %s", async (_, happen) => {
    const [gm, player] = await join();
    await hide(player, await openMagic(player), "Bollard");
    await expect.poll(() => statuses(gm, "Bollard")).toEqual(["invisible"]);
    await happen(gm, player);
    await expect
      .poll(() =>
        gm.evaluate(() =>
          game.actors.contents.flatMap(({ statuses }) => [...statuses]).filter((id) => id !== "unconscious"),
        ),
      )
      .toEqual([]);
  });

  test("a spell that ended as its caster passed out is brought back by its own card's Undo", async () => {
    const [gm, player] = await join();
    await hide(player, await openMagic(player), "Bollard");
    await update(gm, "Monica", { "system.monitors.stun.damage": 10 });
    await expect.poll(() => textOf(card(player))).toContain("Invisibility ends");
    await update(gm, "Monica", { "system.monitors.stun.damage": 0 });
    await expect.poll(() => statuses(player, "Monica")).toEqual([]);
    await button(card(player), "Undo").click();
    await expect
      .poll(async () => [await statuses(gm, "Monica"), await statuses(gm, "Bollard")])
      .toEqual([["sustaining"], ["invisible"]]);
  });

  test("deleting its subject lifts the penalty; late Edge strengthens it; and dispelling weakens it", async () => {
    const [gm, player] = await join();
    const magic = await openMagic(player);
    await hide(player, magic, "Bollard");
    const level = async () => (await fighter(gm, "Bollard")).statuses;
    await player.evaluate(() => game.messages.contents.findLast(({ exchange }) => exchange).spendEdge("buyHit"));
    await expect.poll(level).toEqual(["Invisible 4"]);
    await script(player, ...dice(5, 8), ...dice(2, 6));
    await pool(magic, "Dispel").click();
    await fillIn(player, { Target: "Bollard" });
    await submit(player, "Roll");
    await expect.poll(level).toEqual(["Invisible 1"]);
    await gm.evaluate(async () => void (await game.actors.getName("Bollard").delete()));
    await expect.poll(() => statuses(player, "Monica")).toEqual([]);
  });

  test("a sustained barrier stays on the map until it is dropped", async () => {
    const [gm, player] = await join();
    await token(player, "Ross").click();
    const magic = await openMagic(player);
    await script(player, ...dice(2, 10));
    await pool(magic, "Physical Barrier").click(quickly);
    await expect.poll(() => textOf(card(gm))).toContain("Structure 7");
    await advance(gm, 1);
    await expect.poll(() => areas(player)).toBe(1);
    await button(magic, /^Drop$/).click();
    await expect.poll(() => areas(player)).toBe(0);
    await button(card(player), "Undo").click();
    await expect.poll(() => areas(player)).toBe(1);
  });

  test("Heal heals a friend's wounds once, and never drain", async () => {
    const [gm, player] = await join();
    await update(gm, "Bollard", { "system.monitors.physical.damage": 6 });
    const magic = await openMagic(player);
    await script(player, ...dice(3, 10), ...dice(0, 6));
    await pool(magic, "Heal").click();
    await fillIn(player, { Target: "Bollard" });
    await submit(player, "Roll");
    await button(card(player), "Roll for Monica").click();
    await expect
      .poll(async () => [(await stateOf(gm, "Bollard")).physical, (await stateOf(gm, "Monica")).stun])
      .toEqual([2, 3]);
    await pool(magic, "Heal").click();
    await expect.poll(() => textOf(dialog(player).getByRole("alert"))).toContain("Monica has only drain");
    await fillIn(player, { Target: "Bollard" });
    await expect.poll(() => textOf(dialog(player).getByRole("alert"))).toContain("Bollard");
  });

  test("a preparation loses Potency with the clock, and a mundane friend sets it off", async () => {
    const [gm, player] = await join();
    await player.evaluate(
      async () => void (await game.user.character.items.getName("Fireball").update({ "system.alchemical": true })),
    );
    const magic = await openMagic(player);
    const prepare = async () => {
      await script(player, ...dice(5, 10), ...dice(2, 7), ...dice(6, 6));
      await button(magic, "Prepare Fireball").click(quickly);
      await button(cards(player), "Roll for Monica").click();
    };
    await button(magic, "More on Fireball").click();
    await prepare();
    const potencies = (name) =>
      gm.evaluate(
        (name) => game.actors.getName(name).itemTypes.preparation.map(({ system }) => system.preparation.potency),
        name,
      );
    await expect.poll(() => potencies("Monica")).toEqual([3]);
    await advance(gm, 7 + 6);
    await expect.poll(() => potencies("Monica")).toEqual([2]);
    await player.waitForFunction(() => game.user.character.itemTypes.preparation.length > 0);
    await player.evaluate(async () => {
      const { character } = game.user;
      await game.system.api.act(character, "gear.give", {
        ware: character.itemTypes.preparation[0].uuid,
        targets: [game.actors.getName("Bollard")],
      });
    });
    await expect.poll(() => potencies("Bollard")).toEqual([2]);
    await prepare();

    const friend = await table.join("Player2");
    await showTab(friend, "actors");
    await button(friend.locator("#actors"), /^Bollard$/).click();
    await friend.locator("[data-action=tab][data-tab=gear]").click();
    expect(await friend.locator("[data-action=tab][data-tab=magic]").count()).toBe(0);
    await script(friend, ...dice(1, 7));
    await pool(friend.locator(".sr6-character"), "Fireball").click(quickly);
    await expect.poll(() => potencies("Bollard")).toEqual([]);
    await advance(gm, 7 + 12);
    await expect.poll(() => potencies("Monica")).toEqual([]);
  });

  test("a focus is bonded for Karma and switched, and an initiate learns a metamagic", async () => {
    const [, player] = await join();
    const magic = await openMagic(player);
    await button(magic, "Bond (12 Karma)").click();
    await expect.poll(() => textOf(pool(magic, "Fireball"))).toBe("12");
    await button(magic, /^Switch off$/).click();
    await expect.poll(() => textOf(pool(magic, "Fireball"))).toBe("10");
    await button(magic, /^Initiate$/).click();
    await fillIn(player, { Metamagic: "Centering" });
    await submit(player, "Confirm");
    await expect.poll(() => valueOf(player, "Monica", "karma")).toBe(40 - 12 - 11);
    await pool(magic, "Fireball").click();
    await dialog(player).getByLabel("Centering").check();
    await script(player, ...dice(1, 10), ...dice(0, 7));
    await submit(player, "Roll");
    await button(card(player), "Roll for Monica").click();
    await expect.poll(() => textOf(card(player).locator(".rating").last())).toContain("7");
  });
});
