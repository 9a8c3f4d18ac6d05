// Where Foundry does something that is easy to overlook: with sight, updates, tokens, regions and windows.
import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { dice, select } from "../../support/fight.ts";
import {
  button,
  card,
  dialog,
  openSheet,
  pool,
  reload,
  script,
  showTab,
  stateOf,
  textOf,
  token,
  update,
  warnings,
} from "../../support/gestures.ts";
import { valueOf } from "../../support/life.ts";
import { named, openStored, worldLeftWaiting } from "../../support/stored.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const LOW_LIGHT = "shadowrun6eLowLight";

/** The vision modes of an actor's prototype, and of a token that is placed from it now. */
const modesOf = (gm: Page, name: string) =>
  gm.evaluate(async (name) => {
    const actor = game.actors.getName(name);
    const [placed] = await canvas.scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument()).toObject()]);
    return [actor.prototypeToken, placed].map(({ sight }) => sight.visionMode);
  }, name);

const createElf = (gm: Page, name: string) =>
  gm.evaluate(
    async (name) => void (await Actor.create({ name, type: "character", system: { metatype: "elf" } })),
    name,
  );

describe("low-light vision", () => {
  const table = useTable(14);

  test("raises dim light to bright with no tint, unless the GM has chosen otherwise", async () => {
    const gm = await table.join("Gamemaster");
    await createElf(gm, "Elf");
    expect(await modesOf(gm, "Elf")).toEqual([LOW_LIGHT, LOW_LIGHT]);
    const [mode, sight] = await gm.evaluate(
      (id) => [CONFIG.Canvas.visionModes[id].toObject(), game.actors.getName("Elf").prototypeToken.sight],
      LOW_LIGHT,
    );
    expect([mode.canvas, mode.lighting]).toEqual([{}, { levels: { 1: 2 } }]);
    expect(sight).toMatchObject({ brightness: 0, saturation: 0, contrast: 0, range: 0 });

    await update(gm, "Elf", { "prototypeToken.sight.visionMode": "basic" });
    await gm.evaluate(async () => void (await game.actors.getName("Elf").clone({ name: "Twin" }, { save: true })));
    expect([await modesOf(gm, "Elf"), await modesOf(gm, "Twin")].flat()).toEqual(Array(4).fill("basic"));
    await update(gm, "Elf", { "system.metatype": "troll" });
    const placed = () =>
      gm.evaluate(() => canvas.scene.tokens.filter(({ name }) => name === "Elf").map(({ sight }) => sight.visionMode));
    await expect.poll(placed).toEqual(["darkvision", "basic", "basic"]);
    expect(await modesOf(gm, "Elf")).toEqual(["basic", "basic"]);
    // Choosing the mode of their eyes hands it back.
    await update(gm, "Twin", { "prototypeToken.sight.visionMode": LOW_LIGHT });
    await update(gm, "Twin", { "system.metatype": "troll" });
    await expect.poll(() => modesOf(gm, "Twin")).toEqual(["darkvision", "darkvision"]);

    await gm.evaluate(async () => void (await game.settings.set("shadowrun6e", "tokenSight", false)));
    await createElf(gm, "Plain");
    await update(gm, "Monica", { "system.metatype": "ork" });
    expect([await modesOf(gm, "Plain"), await modesOf(gm, "Monica")].flat()).toEqual(Array(4).fill("basic"));
  });
});

test("the tokens and prototypes that format 1 gave Light Amplification lose its green", async () => {
  const world = worldLeftWaiting();
  const green = { visionMode: "lightAmplification", saturation: -0.5, brightness: 1, range: 3 };
  const tokens = world.scenes.flatMap(({ tokens }) => tokens);
  named(world.actors, "Monica").system.metatype = "elf";
  for (const name of ["Monica", "Bollard"])
    for (const one of [named(world.actors, name).prototypeToken, named(tokens, name)])
      one.sight = { ...one.sight, ...green };
  const gm = await (await openStored(world, 13)).join("Gamemaster");
  await gm.locator(".notification", { hasText: "is up to date" }).waitFor();
  const sightOf = (name) =>
    gm.evaluate(
      (name) => [game.actors.getName(name).prototypeToken.sight, canvas.scene.tokens.getName(name).sight],
      name,
    );
  const clear = { visionMode: LOW_LIGHT, saturation: 0, brightness: 0, range: 3 };
  expect(await sightOf("Monica")).toMatchObject([clear, clear]);
  // A human has it only by the GM's choice.
  expect(await sightOf("Bollard")).toMatchObject([green, green]);
});

describe("at the table", () => {
  const gear = ["weapons.rugerSuperWarhawk", "devices.erikaMcd6", { from: "explosives.smokeGrenade", quantity: 9 }];
  const table = useTable(14, worldOf({ monica: { skills: { firearms: 3, athletics: 3, electronics: 3 }, gear } }));

  test("Undo puts a deck's order back, though Foundry refills the stored list", async () => {
    const gm = await table.join("Gamemaster");
    const order = () => valueOf(gm, "Monica", "matrix.order");
    const before = await order();
    await gm.evaluate(async () => {
      const options = { swap: "attack", swapWith: "sleaze" };
      await game.system.api.act(game.actors.getName("Monica"), "matrix.reconfigure", options);
    });
    await expect.poll(order).toEqual(["sleaze", "attack", "dataProcessing", "firewall"]);
    await button(card(gm), "Undo").click();
    await expect.poll(order).toEqual(before);
  });

  test("a card outlasts the linking of the token that it names, and a link to its former actor goes", async () => {
    const gm = await table.join("Gamemaster");
    await script(gm, ...dice(3, 6));
    await gm.evaluate(async () => {
      const data = await game.actors.getName("Ross").getTokenDocument({ name: "Double", actorLink: false });
      const [double] = await canvas.scene.createEmbeddedDocuments("Token", [data.toObject()]);
      const monica = game.actors.getName("Monica");
      await game.system.api.act(monica, monica.itemTypes.weapon[0], { targets: [double.actor], distance: 10 });
      await monica.update({ "system.matrix.links": [{ network: double.actor.uuid, access: "user" }] });
      await double.update({ actorLink: true });
    });
    await expect.poll(() => valueOf(gm, "Monica", "matrix.links")).toEqual([]);
    await reload(gm);
    await expect.poll(() => textOf(card(gm))).toContain("Ruger Super Warhawk");
    await button(card(gm), "Undo").click();
    await expect.poll(() => textOf(card(gm))).toContain("Undone");
  });

  test("a blast lands in the middle of a region of any shape, and on its level", async () => {
    const gm = await table.join("Gamemaster");
    const size = await gm.evaluate(() => canvas.scene.grid.size);
    const square = { type: "token", x: 4 * size, y: 6 * size, width: 2, height: 2, shape: 4 };
    const turned = { type: "rectangle", x: 6 * size, y: 5 * size, width: 4 * size, height: 2 * size, rotation: 90 };
    const regions = [
      { name: "Aura", shapes: [{ type: "emanation", base: square, radius: size }] },
      { name: "Squares", shapes: [{ type: "grid", offsets: [6, 7].map((i) => ({ i, j: i - 2 })) }] },
      { name: "Crate", shapes: [square] },
      { name: "Turned", shapes: [turned], levels: ["defaultLevel0000"] },
      { name: "Roof", shapes: [square], levels: ["roof000000000000"] },
      { name: "Stairs", shapes: [square], behaviors: [{ type: "teleportToken" }] },
      { name: "Empty", shapes: [] },
    ];
    await gm.evaluate(async (all) => void (await canvas.scene.createEmbeddedDocuments("Region", all)), regions);
    /** Where its circle is, in squares, and on which levels. */
    const thrownAt = async (name: string) => {
      await script(gm, 1, 1, 3, 4, ...dice(20, 20));
      return gm.evaluate(async (name) => {
        const monica = game.actors.getName("Monica");
        const [region, target] = [canvas.scene.regions.getName(name), canvas.scene.tokens.getName(name)];
        const aim = region ? { area: region.uuid } : { targets: [target] };
        await game.system.api.act(monica, monica.itemTypes.explosive[0], aim);
        const { shapes, levels } = canvas.scene.regions.contents.at(-1);
        return [shapes[0].x / canvas.scene.grid.size, shapes[0].y / canvas.scene.grid.size, ...levels];
      }, name);
    };
    for (const name of ["Aura", "Squares", "Crate", "Turned"])
      expect(await thrownAt(name), name).toEqual([5, 7, "defaultLevel0000"]);
    expect(await thrownAt("Roof")).toEqual([5, 7, "roof000000000000"]);
    await gm.evaluate(
      async () => void (await canvas.scene.tokens.getName("Ross").update({ level: "cellar0000000000" })),
    );
    expect(await thrownAt("Ross")).toEqual([1.5, 11.5, "cellar0000000000"]);

    await pool(await openSheet(gm, "Monica"), "Smoke Grenade").click();
    await expect
      .poll(async () => (await dialog(gm).locator("[name=area] option").allTextContents()).slice(1))
      .toEqual(["1. Aura", "2. Squares", "3. Crate", "4. Turned"]);
  });

  test("the token's controls end total blindness, and a waiting card is announced once", async () => {
    const gm = await table.join("Gamemaster");
    const blind = () =>
      gm.evaluate(async () => {
        const flags = { shadowrun6e: { condition: { status: "blinded", level: 3 } } };
        const effect = { name: "Blinded III", statuses: ["blinded", "blind"], flags };
        await game.actors.getName("Ross").createEmbeddedDocuments("ActiveEffect", [effect]);
      });
    await blind();
    const toggled = await gm.evaluate(async () => {
      const ross = game.actors.getName("Ross");
      const kept = [await ross.toggleStatusEffect("blinded", { active: true }), ross.effects.size];
      return [...kept, await ross.toggleStatusEffect("blinded"), ross.effects.size];
    });
    expect(toggled).toEqual([true, 1, false, 0]);
    await blind();
    await select(gm, "Ross");
    await token(gm, "Ross").click({ button: "right" });
    await gm.locator('#token-hud [data-status-id="blinded"]').click();
    await expect.poll(async () => (await stateOf(gm, "Ross")).statuses).toEqual([]);

    await showTab(gm, "actors");
    await script(gm, ...dice(3, 6), ...dice(0, 20));
    await gm.evaluate(async () => {
      const [monica, ross] = ["Monica", "Ross"].map((name) => game.actors.getName(name));
      globalThis.shot = await game.system.api.act(monica, monica.itemTypes.weapon[0], {
        targets: [ross],
        distance: 10,
      });
    });
    const notices = gm.locator("#chat-notifications .sr6-card");
    await notices.waitFor();
    const announced = await gm.evaluate(async () => {
      const { notify } = ui.chat;
      let count = 0;
      ui.chat.notify = (...details) => (count++, notify.apply(ui.chat, details));
      await shot.spendEdge("rerollDie");
      return count;
    });
    expect([announced, await notices.count()]).toEqual([0, 1]);
  });

  test("a detached sheet opens its dialog and its items in its own window", async () => {
    const player = await table.join("Player1");
    await openSheet(player, "Monica");
    const opening = player.waitForEvent("popup");
    await player.evaluate(async () => void (await game.user.character.sheet.detachWindow()));
    const popup = await opening;
    const sheet = popup.locator(".sr6-character");
    await pool(sheet, "Firearms").dispatchEvent("click");
    await expect.poll(() => dialog(popup).count()).toBe(1);
    await sheet.locator("[data-action=openItem]").first().dispatchEvent("click");
    await expect.poll(() => popup.locator(".sr6-item").count()).toBe(1);
    await popup.close();
  });

  test("the build that cannot place a numbered token is warned of", async () => {
    const gm = await table.join("Gamemaster");
    expect(await warnings(gm)).toEqual([]);
    await gm.route("**/systems/shadowrun6e/shadowrun6e.js*", async (route) => {
      const body = `${await (await route.fetch()).text()};Hooks.once("init", () => (game.release.build = 362));`;
      await route.fulfill({ body, contentType: "text/javascript" });
    });
    await reload(gm);
    await gm.unrouteAll();
    await expect.poll(() => warnings(gm)).toEqual([expect.stringContaining("14.363")]);
  });
});
