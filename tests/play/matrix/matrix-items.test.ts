import { mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, closeWindows, dialog, openSheet, showTab, textOf, warnings } from "../../support/gestures.ts";
import { addModifier, edit } from "../../support/item-sheets.ts";
import { drop, fillIn, turnTo, valueOf } from "../../support/life.ts";
import { writePackage } from "../../support/packages.ts";
import { useTable, worldOf } from "../../support/suite.ts";

const WORLD = worldOf({ monica: { system: { nuyen: 5000 } } });

const worldPacksDir = mkdtempSync(join(tmpdir(), "shadowrun6e-matrix-"));

beforeAll(() => {
  const deck = { kind: "cyberdeck", matrix: { rating: 4 }, attack: 7, sleaze: 6, slots: 8, price: 900 };
  const link = { kind: "commlink", matrix: { rating: 5 }, dataProcessing: 3, firewall: 1, price: 100 };
  const form = { duration: "instant", skill: "cracking", against: { first: "willpower", second: "firewall" } };
  const items = [
    { name: "Our Deck", type: "device", system: deck },
    { name: "Our Link", type: "device", system: link },
    { name: "Our Pick", type: "program", system: { key: "ourPick", kind: "hacking", price: 250 } },
    { name: "Our Tutor", type: "program", system: { kind: "skillsoft", price: 50 } },
    { name: "Our Spike", type: "complexForm", system: { ...form, fade: 4 } },
    { name: "Our Hum", type: "complexForm", system: { duration: "sustained", fade: 2 } },
    { name: "Our Snare", type: "spritePower", system: form },
    { name: "Our Echo", type: "echo", system: { most: 2, chooses: "matrixAttribute" } },
  ];
  return writePackage("world", worldPacksDir, {
    id: "test",
    title: "Test",
    packs: [{ name: "ours", label: "Ours", items }],
  });
});
afterAll(() => rm(worldPacksDir, { recursive: true, force: true }));

/** Makes an item in the sidebar, which opens its sheet. */
async function make(page, type, name) {
  await closeWindows(page);
  await showTab(page, "items");
  await button(page, "Create Item").click();
  const asked = page.locator("dialog");
  await asked.getByLabel("Type").selectOption({ label: type });
  await asked.getByLabel("Name").fill(name);
  await page.keyboard.press("Enter");
  const sheet = page.locator(".sr6-item");
  await sheet.waitFor();
  return sheet;
}

const stored = (page, name) => page.evaluate((name) => game.items.getName(name).toObject().system, name);

/** Gives Monica a copy of one of the world's items. */
function give(page, name) {
  return page.evaluate(async (name) => {
    await game.actors.getName("Monica").createEmbeddedDocuments("Item", [game.items.getName(name).toObject()]);
  }, name);
}

const facts = (sheet) => expect.poll(() => textOf(sheet.locator(".sr6-facts li")));
const control = (sheet, path) => sheet.locator(`[name='system.${path}']`);

async function expectWords(sheet) {
  expect(await sheet.textContent()).not.toMatch(/SR6\.|TYPES\.|undefined|\{\w+\}/);
}

describe("home-made Matrix items", () => {
  const table = useTable(14, WORLD, { worldPacksDir });

  test("a deck has the attributes of its kind, and gives its owner a persona", async () => {
    const gm = await table.join("Gamemaster");
    const sheet = await make(gm, "Device", "Breadboard");
    expect(await control(sheet, "attack").count()).toBe(0);
    await edit(gm, sheet, { Kind: "Cyberdeck", "Device Rating": "4", Attack: "7", Sleaze: "6", "Program slots": "8" });
    expect(await control(sheet, "firewall").count()).toBe(0);
    expect(await control(sheet, "rating").count()).toBe(0);
    await facts(sheet).toMatch(/^Device Rating 4 A\/S 7\/6 Cyberdeck 8 program slots/);
    await give(gm, "Breadboard");
    expect(await valueOf(gm, "Monica", "persona.attackRating.total")).toBe(13);

    await edit(gm, sheet, { Kind: "Commlink", "Data Processing": "3", Firewall: "1", "Matrix damage": "10" });
    await facts(sheet).toMatch(/^Device Rating 4 D\/F 3\/1 Matrix damage 10\/10 Bricked Commlink/);
    await expectWords(sheet);
  });

  test("a gun has electronics, and plain armor has none", async () => {
    const gm = await table.join("Gamemaster");
    const sheet = await make(gm, "Weapon", "Zip Gun");
    expect(await control(sheet, "matrix.rating").getAttribute("placeholder")).toBe("2");
    const note = "<b>Mine</b>";
    await edit(gm, sheet, { "Device Rating": "3", State: "Shut down", "Not slaved": true, Hidden: true });
    await edit(gm, sheet, { "Note on its icon": note });
    const { matrix } = await stored(gm, "Zip Gun");
    expect(matrix).toMatchObject({ rating: 3, state: "shutDown", apart: true, silent: true, note });
    await facts(sheet).toMatch(/^Shut down/);
    await edit(gm, sheet, { "Device Rating": "", State: "Working" });
    expect((await stored(gm, "Zip Gun")).matrix).toMatchObject({ rating: null, state: "" });
    expect(await control(await make(gm, "Armor", "Coat"), "matrix.state").count()).toBe(0);
  });

  test("a program aids one Matrix action, and is loaded or crashed", async () => {
    const gm = await table.join("Gamemaster");
    const sheet = await make(gm, "Program", "Crowbar");
    await edit(gm, sheet, { Kind: "Hacking", Loaded: true });
    await facts(sheet).toMatch(/^Hacking Loaded/);
    await edit(gm, sheet, { Crashed: true });
    await facts(sheet).toMatch(/^Hacking Crashed/);
    await turnTo(sheet, "modifiers");
    await addModifier(gm, sheet, { On: "Matrix: Crack File" });
    expect(Object.values((await stored(gm, "Crowbar")).modifiers)).toMatchObject([{ on: "matrix.crackFile" }]);
    expect(await sheet.textContent()).not.toContain("Send Message");
    await expectWords(sheet);
  });

  test("a file is encrypted and mined", async () => {
    const gm = await table.join("Gamemaster");
    const sheet = await make(gm, "File", "Payroll");
    await edit(gm, sheet, { Encryption: "4", "Data bomb": "3", "Bomb deletes it": true, Hidden: true });
    await edit(gm, sheet, { "Note on its icon": "A ledger" });
    const { matrix } = await stored(gm, "Payroll");
    expect(matrix).toEqual({ encryption: 4, bomb: 3, deletes: true, silent: true, note: "A ledger" });
    await facts(sheet).toBe("Encryption 4 Data bomb 3 Hidden");
    await expectWords(sheet);
  });

  test("a form lowers the attribute that is chosen, for each net hit", async () => {
    const gm = await table.join("Gamemaster");
    const sheet = await make(gm, "Complex form", "Rust");
    await edit(gm, sheet, { Fade: "4", Duration: "Sustained", "Falls on": "One target", "Resonance plus": "Cracking" });
    await edit(gm, sheet, { "Opposed by": "Willpower", "Opposed by, plus": "Firewall" });
    await turnTo(sheet, "modifiers");
    await edit(gm, sheet, { "Its owner chooses": "A Matrix attribute" });
    await addModifier(gm, sheet, { Changes: "Persona: as chosen", "Per hit": true, By: "-1" });
    await turnTo(sheet, "details");
    expect(await textOf(control(sheet, "choice").locator("option:checked"))).toBe("Chosen each time");
    await edit(gm, sheet, { Choice: "Sleaze" });
    expect(await gm.evaluate(() => game.items.getName("Rust").system.form)).toMatchObject({
      ...{ fade: 4, duration: "sustained", subject: "target", skill: "cracking", against: ["willpower", "firewall"] },
      ...{ forAttribute: true, choice: "sleaze", modifiers: [{ target: "persona.choice", value: -1, perHit: true }] },
    });
    await facts(sheet).toBe("Sleaze Fade 4 Sustained Cracking + Resonance Against Willpower + Firewall");
    await expectWords(sheet);
  });

  test("a form that runs a program suggests those of the world and the compendiums", async () => {
    const gm = await table.join("Gamemaster");
    await make(gm, "Program", "Crowbar");
    const sheet = await make(gm, "Complex form", "Mimic");
    await edit(gm, sheet, { Effect: "Runs a program", "Resonance plus": "No test" });
    const offered = await sheet.locator("datalist option").evaluateAll((all) => all.map(({ value }) => value));
    expect(offered).toEqual(expect.arrayContaining(["Crowbar", "Our Pick"]));
    expect(offered).not.toContain("Our Tutor");
    await edit(gm, sheet, { Choice: "our pick " });
    expect((await stored(gm, "Mimic")).choice).toBe("Our Pick");
    await edit(gm, sheet, { Choice: "ourPick" });
    await facts(sheet).toBe("Our Pick Fade 0 Instant No test");
  });

  test("a sprite's power has no fade, and an echo raises what was chosen", async () => {
    const gm = await table.join("Gamemaster");
    const power = await make(gm, "Sprite power", "Smudge");
    expect(await control(power, "fade").count()).toBe(0);
    await edit(gm, power, { Effect: "Hides a file in another", Threshold: "2" });
    expect(await stored(gm, "Smudge")).toMatchObject({ effect: "conceal", threshold: 2 });
    await expectWords(power);

    const echo = await make(gm, "Echo", "Thick Skin");
    await edit(gm, echo, { "Times it can be had": "2" });
    await turnTo(echo, "modifiers");
    await edit(gm, echo, { "Its owner chooses": "A Matrix attribute" });
    await addModifier(gm, echo, { Changes: "Persona: as chosen" });
    await turnTo(echo, "details");
    await edit(gm, echo, { Choice: "Firewall" });
    await facts(echo).toBe("Firewall Up to 2 times for each attribute");
    await expectWords(echo);
    await give(gm, "Thick Skin");
    expect(await valueOf(gm, "Monica", "persona.attributes.firewall.total")).toBe(1);
  });

  test("the browser sorts and filters them, and sells devices and programs", async () => {
    const gm = await table.join("Gamemaster");
    await showTab(gm, "compendium");
    await button(gm, "Compendium browser").click();
    const browser = gm.locator("#sr6-browser");
    const rows = () => expect.poll(() => textOf(browser.locator("tbody tr > *")));
    const show = (kind) => browser.locator(`[data-kind=${kind}]`).click();
    await browser.getByLabel("Search by name").fill("Our ");
    await fillIn(gm, { Compendium: "Ours (Test)" }, browser);

    await show("complexForm");
    await fillIn(gm, { "Opposed by": "Firewall" }, browser);
    await rows().toMatch(/^Our Spike .*Instant Cracking Willpower, Firewall( –)? 4$/);
    await show("spritePower");
    await rows().toMatch(/^Our Snare .*Instant Cracking Willpower, Firewall/);
    await show("echo");
    await rows().toMatch(/^Our Echo .*A Matrix attribute 2$/);
    await show("device");
    await rows().toMatch(/^Our Deck .*Cyberdeck 4 7\/6 .*Our Link .*Commlink 5 .*3\/1/);
    await button(browser.locator("thead"), "Price").click();
    await rows().toMatch(/^Our Link/);
    await expectWords(browser);

    await browser.locator("[name=buyer]").selectOption({ label: "Monica" });
    for (const [kind, name] of Object.entries({ device: "Our Deck", program: "Our Pick" })) {
      await show(kind);
      await button(browser, `Buy ${name}`).click();
      await dialog(gm).locator("[type=submit]").click();
      await gm.waitForFunction((name) => game.actors.getName("Monica").items.getName(name), name);
    }
    expect(await valueOf(gm, "Monica", "nuyen")).toBe(3850);
  });
});

describe("a drop on a Matrix actor", () => {
  const table = useTable(14, WORLD);

  test.each([
    ["host", ["device", "file"]],
    ["ic", ["file"]],
  ])("leaves the %s only what it can hold, and says why", async (type, kept) => {
    const gm = await table.join("Gamemaster");
    const types = ["device", "file", "ammo", "spell"];
    const uuids = await gm.evaluate(
      async ([type, types]) => {
        await Actor.create({ name: "Vault", type });
        return (await Item.createDocuments(types.map((type) => ({ name: type, type })))).map(({ uuid }) => uuid);
      },
      [type, types],
    );
    const sheet = await openSheet(gm, "Vault");
    for (const uuid of uuids) await drop(sheet.locator(".sr6-header"), uuid);

    const refused = types.filter((one) => !kept.includes(one)).map((one) => `Vault cannot hold ${one}.`);
    await expect.poll(async () => (await warnings(gm)).sort()).toEqual(refused.sort());
    const held = () => gm.evaluate(() => game.actors.getName("Vault").items.map(({ type }) => type));
    await expect.poll(async () => (await held()).sort()).toEqual(kept);
  });
});
