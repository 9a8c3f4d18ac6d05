import { mkdtempSync } from "node:fs";
import { rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Locator, Page } from "playwright-core";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { button, openSheet, showTab, textOf, token, update, warnings } from "../../support/gestures.ts";
import { writePackage } from "../../support/packages.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";

const MARKUP = '<img src=x onerror="throw 1"> & <b>Co</b>';
const folder = mkdtempSync(join(tmpdir(), "shadowrun6e-packages-"));
const packages = { moduleDirs: [join(folder, "bazaar")], worldPacksDir: join(folder, "world") };

beforeAll(async () => {
  const blade = { category: "blade", damage: { value: 4 }, attackRatings: { close: 11 } };
  const items = [
    {
      name: "Épée Žluťoučká",
      type: "weapon",
      system: { ...blade, price: 1500, availability: 3, reminder: "<i>Sharp</i>" },
    },
    { name: "Bare", type: "weapon" },
    { name: "Junk", type: "weapon", img: 5, system: { category: "railgun", damage: "lots", price: "dear", modes: 3 } },
    { name: MARKUP, type: "gear", system: { price: 250, perRating: ["price"], rating: 1, maxRating: 6 } },
    { name: "Odd", type: "bazaar.relic", system: { price: 7 } },
  ];
  const hidden = { PLAYER: "NONE", ASSISTANT: "OWNER" };
  await writePackage("module", packages.moduleDirs[0], {
    id: "bazaar",
    title: "Bazaar",
    languages: [{ lang: "en", path: "en.json" }],
    packs: [
      { name: "wares", label: "Wares", items },
      { name: "secrets", label: "Secrets", ownership: hidden, items: [{ name: "Prototype X", type: "gear" }] },
    ],
  });
  await writeFile(join(packages.moduleDirs[0], "en.json"), JSON.stringify({ "TYPES.Item.bazaar.relic": "Relic" }));
  const own = [{ name: "wares", label: "Home-made", items: [{ name: "Lucky Coin", type: "quality" }] }];
  await writePackage("world", packages.worldPacksDir, { id: "test", title: "Test", packs: own });
});
afterAll(() => rm(folder, { recursive: true, force: true }));

async function openBrowser(page: Page) {
  await showTab(page, "compendium");
  await button(page.locator("#compendium .header-actions"), "Compendium browser").click();
  const browser = page.locator("#sr6-browser");
  await browser.locator("tbody tr").first().waitFor();
  return browser;
}

const search = (browser: Locator) => browser.getByLabel("Search by name");
const names = (browser: Locator) => browser.locator("tbody .name").allTextContents();
const row = (browser: Locator, name: string) => browser.locator("tbody tr", { hasText: name });
const cells = (browser: Locator, name: string) => row(browser, name).locator("td:not(.trade)").allTextContents();
const showKind = (browser: Locator, name: string) => button(browser.locator(".sr6-kinds"), name).click();
const choose = (browser: Locator, name: string, label: string) =>
  browser.getByRole("combobox", { name }).selectOption({ label });

describe("the compendium browser", () => {
  const table = useTable(14, worldOf({ monica: { system: { nuyen: 1200 } } }), packages);

  test("loads on first use, runs nothing twice, and loads no document", async () => {
    const page = await table.join("Player1");
    const scripts = () =>
      page.evaluate(() =>
        performance
          .getEntriesByType("resource")
          .map(({ name }) => new URL(name).pathname)
          .filter((path) => /systems\/.*(\.js$|browser)/.test(path)),
      );
    const atStart = await scripts();
    expect(atStart).toContain("/table/systems/shadowrun6e/shadowrun6e.js");
    expect(atStart.join()).not.toContain("browser");
    const hooks = () => page.evaluate(() => Hooks.events.userConnected.length);
    const before = await hooks();

    await page.evaluate(() => ui.compendium.render());
    await openBrowser(page);
    const added = (await scripts()).slice(atStart.length).filter((path) => path.endsWith(".js"));
    // Its own code, the translated names that it searches, the windows' base class, and a helper of the bundler's.
    expect(added.map((path) => /chunks\/(\w+)-/.exec(path)?.[1]).sort()).toEqual(["browser", "fr", "live", "rolldown"]);
    expect(added[0]).toMatch(/^\/table\/systems\/shadowrun6e\/chunks\/browser-[\w-]+\.js$/);
    // Were it to import the entry, an address that differs by so much as a query would run the system again.
    expect(await (await page.request.get(new URL(added[0], page.url()).href)).text()).not.toContain("shadowrun6e.js");
    expect(await hooks()).toBe(before);
    expect(await page.evaluate(() => game.packs.filter((pack) => pack.size > 0).length)).toBe(0);
  });

  test("searches, sorts and draws more, all from the keyboard", async () => {
    const page = await table.join("Player1");
    const browser = await openBrowser(page);
    await page.keyboard.type("ZLUT pee");
    for (let step = 0; step < 3; step++) await page.keyboard.press("ArrowLeft");
    await page.keyboard.type("e");
    await expect.poll(() => names(browser)).toEqual(["Épée Žluťoučká"]);
    expect(await search(browser).evaluate((input) => [input.matches(":focus"), input.selectionStart])).toEqual([
      true,
      6,
    ]);
    expect(await textOf(browser.getByRole("status"))).toBe("1 entry");
    await page.keyboard.press("ArrowDown");
    await page.keyboard.press("Enter");
    const sheet = page.locator(".sr6-item", { hasText: "Épée Žluťoučká" });
    await sheet.locator("[data-action=close]").click();

    await search(browser).fill("no such thing");
    await browser.getByText("Nothing matches.").waitFor();
    await button(browser.locator(".sr6-results"), "Clear filters").click();
    await showKind(browser, "Weapons");
    await browser.getByRole("columnheader", { name: "Modes" }).waitFor();
    const total = parseInt(await textOf(browser.getByRole("status")));
    expect((await names(browser)).length).toBeLessThan(total / 2);

    await button(browser, "Price").focus();
    for (const order of ["ascending", "descending"]) {
      await page.keyboard.press("Enter");
      await expect.poll(() => textOf(browser.locator(`[aria-sort=${order}]`))).toBe("Price (¥)");
    }
    await expect
      .poll(async () => {
        await browser.locator("tbody .name").last().focus();
        return (await names(browser)).length;
      })
      .toBe(total);
    expect((await names(browser)).slice(-2)).toEqual(["Bare", "Junk"]);
    const texts = await browser.locator("tbody td:nth-last-child(2)").allTextContents();
    const prices = texts.map((text) => Number(text.replace(/[^\d.]/g, "")));
    expect(prices).toEqual(prices.toSorted((a, b) => b - a));
    expect(await button(browser, "Show more").count()).toBe(0);
  });

  test("filters by what the buyer can afford, as their money changes", async () => {
    const [page, gm] = [await table.join("Player1"), await table.join("Gamemaster")];
    const browser = await openBrowser(page);
    expect(await textOf(browser.locator(".sr6-buyer"))).toBe("Buyer No buyerMonica 1,200 ¥");
    await showKind(browser, "Weapons");
    await choose(browser, "Category", "Blade");
    await browser.getByLabel("Can afford").check();
    await expect.poll(() => names(browser)).not.toContain("Épée Žluťoučká");
    expect(await names(browser)).toContain("Katana");
    await update(gm, "Monica", { "system.nuyen": 1500 });
    await expect.poll(() => names(browser)).toContain("Épée Žluťoučká");
    expect(await textOf(browser.locator(".nuyen"))).toBe("1,500 ¥");

    await search(browser).fill("epee");
    for (const [label, tooLow, enough] of [
      ["Most Availability", "2", "3"],
      ["Most price", "1,499", "1,500"],
    ]) {
      await browser.getByLabel(label).fill(tooLow);
      await expect.poll(() => names(browser)).toEqual([]);
      await browser.getByLabel(label).fill(enough);
      await expect.poll(() => names(browser)).toEqual(["Épée Žluťoučká"]);
    }
    expect(await textOf(row(browser, "Épée").locator(".trade"))).toBe("Find Buy");
    await choose(browser, "Legality", "Illegal");
    await expect.poll(() => names(browser)).toEqual([]);
    await browser.getByLabel("Most price").fill("cheap");
    await page.keyboard.press("Tab");
    await expect.poll(() => warnings(page)).toEqual([expect.stringContaining('not "cheap"')]);
  });

  test("asks a GM for a buyer, and takes the selected token's", async () => {
    const gm = await table.join("Gamemaster");
    const browser = await openBrowser(gm);
    expect(await browser.getByLabel("Can afford").count()).toBe(0);
    await button(browser, /^Buy /).first().click();
    await expect.poll(() => warnings(gm)).toEqual([expect.stringContaining("Choose a buyer first.")]);
    await choose(browser, "Buyer", "Monica");
    await expect.poll(() => textOf(browser.locator(".nuyen"))).toBe("1,200 ¥");
    await browser.locator("[data-action=close]").click();
    await token(gm, "Bollard").click();
    await openBrowser(gm);
    expect(await textOf(browser.locator("[name=buyer] option:checked"))).toBe("Bollard");
  });

  test("shows an entry as it has been edited, though the pack's index is not kept current", async () => {
    const gm = await table.join("Gamemaster");
    await gm.evaluate(async () => {
      const { CompendiumCollection } = foundry.documents.collections;
      const pack = await CompendiumCollection.createCompendium({ label: "Finds", type: "Item" });
      await Item.create({ name: "Moon Rock", type: "gear", system: { price: 111 } }, { pack: pack.collection });
      const index = structuredClone([...(await pack.getIndex({ fields: ["system"] }))]);
      pack.getIndex = async () => index;
    });
    const browser = await openBrowser(gm);
    await search(browser).fill("Moon Rock");
    await expect.poll(() => textOf(browser.locator("tbody"))).toContain("111");
    await gm.evaluate(async () => {
      const [rock] = await game.packs.get("world.finds").getDocuments();
      await rock.update({ "system.price": 222 });
    });
    await expect.poll(() => textOf(browser.locator("tbody"))).toContain("222");
  });

  test("names a pack that cannot be read, shows the rest, and reads it again when it changes", async () => {
    const page = await table.join("Player1");
    await page.evaluate(() => {
      game.packs.get("bazaar.wares").getIndex = () => Promise.reject(new Error("Unreadable"));
    });
    const browser = await openBrowser(page);
    expect(await warnings(page)).toEqual([expect.stringContaining("Wares (Bazaar) could not be read")]);
    await search(browser).fill("epee zlut");
    await browser.getByText("Nothing matches.").waitFor();
    // The preview's packs cannot be written to, so this says what Foundry would.
    await page.evaluate(() => {
      const pack = game.packs.get("bazaar.wares");
      delete pack.getIndex;
      Hooks.callAll("updateCompendium", pack, [], {}, game.user.id);
    });
    await expect.poll(() => names(browser)).toEqual(["Épée Žluťoučká"]);
  });
});

describe.each(GENERATIONS)("the compendium browser on v%i", (generation) => {
  const table = useTable(generation, worldOf({ monica: { system: { nuyen: 1200 } } }), packages);

  test("shows a module's and the world's packs, whatever they hold, to those who may see them", async () => {
    const browser = await openBrowser(await table.join("Player1"));
    await choose(browser, "Compendium", "Wares (Bazaar)");
    await expect.poll(() => names(browser)).toEqual([MARKUP, "Bare", "Épée Žluťoučká", "Junk", "Odd"]);
    expect(await cells(browser, "onerror")).toEqual(["Gear", "1–6", "", "250 × R"]);
    expect(await textOf(row(browser, "Épée").locator("small"))).toBe("Wares (Bazaar) <i>Sharp</i>");
    await showKind(browser, "Weapons");
    await expect.poll(() => cells(browser, "Épée")).toEqual(["Blade", "4P", "11/–/–/–/–", "", "", "3", "1,500"]);
    expect((await cells(browser, "Junk")).join("")).toBe("railgun");
    expect(await textOf(row(browser, "Bare"))).toBe("Bare Wares (Bazaar)");
    await showKind(browser, "Relic");
    await expect.poll(() => cells(browser, "Odd")).toEqual(["7"]);
    await showKind(browser, "Qualities");
    await choose(browser, "Compendium", "Home-made (Test)");
    await expect.poll(() => names(browser)).toEqual(["Lucky Coin"]);
    expect(await textOf(browser.locator("option"))).not.toMatch(/Secrets|Grunts|Critters/);
    await choose(browser, "Compendium", "Any");
    await showKind(browser, "Actors");
    await expect
      .poll(() => names(browser))
      .toEqual([
        ...["Bollard", "Cairn", "Courier Sprite", "Crack Sprite", "Data Sprite", "Fault Sprite", "Gilt", "Heron"],
        ...["Machine Sprite", "Moth", "Rivet", ...Array(6).fill(expect.stringMatching(/^Spirit of /))],
        ...["Vesper", "Watcher", "Wren"],
      ]);

    const gm = await table.join("Gamemaster");
    const gms = await openBrowser(gm);
    await search(gms).fill("prototype x");
    await expect.poll(() => names(gms)).toEqual(["Prototype X"]);
    await search(gms).fill("humanis goon");
    await showKind(gms, "Actors");
    await expect.poll(() => cells(gms, "Humanis Goon")).toEqual(["Grunt", "Human", "0"]);
    await row(gms, "Humanis Goon").locator("td").first().click();
    await gm.locator(".sr6-sheet .window-title", { hasText: "Humanis Goon" }).waitFor();
  });

  test("drags a module's entry to a sheet", async () => {
    const page = await table.join("Player1");
    await page.setViewportSize({ width: 2300, height: 900 });
    const sheet = await openSheet(page, "Monica");
    await page.evaluate(() => void game.user.character.sheet.setPosition({ left: 0 }));
    const browser = await openBrowser(page);
    await search(browser).fill("epee");
    await expect.poll(() => names(browser)).toHaveLength(1);
    await row(browser, "Épée").dragTo(sheet.locator(".sr6-favourites"));
    const price = () => page.evaluate(() => game.user.character.items.getName("Épée Žluťoučká")?.system.price);
    await expect.poll(price).toBe(1500);
  });
});
