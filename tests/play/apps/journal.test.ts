import type { Locator, Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { idOf } from "../../../tools/demo/documents.ts";
import { select } from "../../support/fight.ts";
import { button, cards, closeWindows, dialog, script, showTab, textOf, warnings } from "../../support/gestures.ts";
import { GENERATIONS, useTable, worldOf } from "../../support/suite.ts";

const NOTES = `<p>@Test[Perception&nbsp;(3)] or @Test[influence + LOGIC]{Talk &lt;b&gt;fast&lt;/b&gt;}, then
  @Test[Body + Willpower (3)] and @Test[composure 2]. @Test[Jug"gling &lt;i&gt;x (2)] is not in the rules.</p>
  <p>See @Page[CORE 253], @Page[core 36]{tests}, @Page[seattle 335], @Page[berlin 9] and @Page[Vol. 2 Extras 7].</p>`;

const pdfAt = (index: number) =>
  `JournalEntry.${idOf("JournalEntry", "Shelf")}.JournalEntryPage.${idOf("JournalEntryPage", "Shelf", index)}`;

const homeMade = (name: string, book: string) => ({
  name,
  type: "gear",
  system: { source: { book, page: 4 }, description: "<p>Spot it with @Test[Perception 2].</p>" },
});

const world = worldOf({
  monica: { skills: { perception: 2, influence: 1 }, attributes: { logic: 5 } },
  ross: { gear: [homeMade("Bug", "No. 1 <Gear>"), homeMade("Tag", "no. 1 <gear>"), homeMade("Pin", "Core")] },
  journals: [
    {
      name: "Notes",
      ownership: { default: "observer" },
      pages: [
        { name: "Pier", text: NOTES },
        { name: "Twist", text: "<p>Ross is a spy.</p>", ownership: { default: "none" } },
      ],
    },
    {
      name: "Shelf",
      pages: [
        { name: "Seattle", pdf: "books/seattle.pdf" },
        { name: "Rules", pdf: "books/core rules.pdf", ownership: { Player1: "observer" } },
      ],
    },
  ],
  settings: {
    "shadowrun6e.readingChosen": true,
    "shadowrun6e.books": [
      { book: "core", uuid: pdfAt(1), offset: 2 },
      { book: "seattle", uuid: pdfAt(0), offset: 0 },
      { book: "berlin", uuid: pdfAt(9), offset: 0 },
    ],
  },
});

const journal = (page: Page, name: string) => page.locator(".journal-entry", { hasText: `Journal Entry: ${name}` });

async function openNotes(page: Page) {
  await showTab(page, "journal");
  await button(page.locator("#journal"), "Notes").click();
  await showTab(page, "chat");
  await journal(page, "Notes").locator("article").waitFor();
  return journal(page, "Notes");
}

const viewer = (page: Page) => journal(page, "Shelf").frameLocator("iframe").locator("output").textContent();

/** By the keyboard, which reaches a link under another window. */
async function refusal(link: Locator) {
  await link.page().evaluate(() => ui.notifications.clear());
  await link.press("Enter");
  await link.page().locator(".notification.warning").waitFor();
  return (await warnings(link.page())).join(" ").trim();
}

const lastRoll = (page: Page) => page.evaluate(() => game.messages.contents.at(-1)?.exchange);

describe.each(GENERATIONS)("links on v%i", (generation) => {
  const table = useTable(generation, world);

  test("a player rolls a journal's tests by mouse and by keyboard", async () => {
    const player = await table.join("Player1");
    const notes = await openNotes(player);
    expect(await notes.locator(".toc button").allInnerTexts()).toEqual(["Pier"]);

    await script(player, 5, 6, 2, 2, 3);
    await button(notes, "Perception (3)").click();
    expect(await dialog(player).getByLabel("Threshold").inputValue()).toBe("3");
    await dialog(player).locator(".sr6-main").click();
    await expect.poll(() => lastRoll(player)).toMatchObject({ pool: 5, hits: 2, success: false });

    await script(player, 5, 5, 5, 2, 3, 4);
    await button(notes, "Talk <b>fast</b>").press("Shift+Space");
    await expect.poll(() => lastRoll(player)).toMatchObject({ pool: 6, hits: 3 });
    expect(await textOf(cards(player).last())).toContain("Influence");

    // Foundry calls `onRender` again for an element that is moved, as to another window.
    await notes.evaluate((element) => document.body.append(element));
    await script(player, 5, 5, 2, 2, 3, 4);
    await button(notes, "Composure (2)").dblclick({ modifiers: ["Shift"] });
    await expect.poll(() => lastRoll(player)).toMatchObject({ pool: 6, hits: 2, success: true });
    await expect.poll(() => cards(player).count()).toBe(3);
  });

  test("a page link opens the PDF at its page, or says why not", async () => {
    const player = await table.join("Player1");
    const notes = await openNotes(player);
    await button(notes, "Core rulebook, p. 253").click();
    await expect.poll(() => viewer(player)).toBe("page 255 of books/core rules.pdf");
    await button(notes, "tests").press("Enter");
    await expect.poll(() => viewer(player)).toBe("page 38 of books/core rules.pdf");

    expect(await refusal(button(notes, "Seattle edition, p. 335"))).toContain("You may not see the PDF for Seattle");
    expect(await refusal(button(notes, "Berlin edition, p. 9"))).toContain("Berlin edition has been deleted");
    expect(await refusal(button(notes, "Vol. 2 Extras, p. 7"))).toContain("No PDF is named for Vol. 2 Extras.");
    expect(await player.locator(".sr6-books").count()).toBe(0);
  });

  test("links work in chat, also when they were enriched before they were stored", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await gm.evaluate(async () => {
      const drawn = await foundry.applications.ux.TextEditor.implementation.enrichHTML("@Test[Perception 1]");
      await ChatMessage.create({ content: `<p>${drawn} @Page[core 10]</p>` });
    });
    const chat = player.locator("#chat");
    await script(player, 5, 2, 2, 2, 3);
    await button(chat, "Perception (1)").click({ modifiers: ["Shift"] });
    await expect.poll(() => lastRoll(gm)).toMatchObject({ pool: 5, hits: 1, success: true });
    await button(chat, "Core rulebook, p. 10").click();
    await expect.poll(() => viewer(player)).toBe("page 12 of books/core rules.pdf");
    expect(await cards(player).count()).toBe(1);
  });
});

describe("links", () => {
  const table = useTable(14, world);

  test("one that is not understood says why, and shows its words as text", async () => {
    const player = await table.join("Player1");
    const notes = await openNotes(player);
    const broken = notes.getByRole("button", { disabled: true });
    const reason = 'There is no skill, attribute or test called "Jug"gling <i>x".';
    expect(await broken.textContent()).toBe('Jug"gling <i>x (2)');
    await button(notes, "Composure (2)").press("Tab");
    expect(await player.locator("#tooltip").textContent()).toBe(reason);
    expect(await refusal(broken)).toBe(reason);
    expect(await notes.locator("article :is(b, i)").count()).toBe(0);
  });

  test("the GM's click asks the party, or the selected tokens, and a player's rolls any pair", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const asked = () =>
      gm.evaluate(() => game.messages.contents.findLast((one) => one.exchange)?.exchange.waitingFor.length);
    await button(await openNotes(gm), "Perception (3)").click();
    await expect.poll(asked).toBe(2);
    await script(player, 5, 5, 5, 2, 3);
    await button(cards(player).last(), "Roll for Monica").click();
    await expect
      .poll(() => cards(gm).last().locator(".verdict").allInnerTexts())
      .toEqual(["Monica succeeds, 0 net hits"]);

    await closeWindows(gm);
    await select(gm, "Ross");
    await button(await openNotes(gm), "Body + Willpower (3)").press("Enter");
    await expect.poll(() => cards(gm).last().innerText()).toContain("Waiting for Ross: Body + Willpower");
    await script(player, 5, 5, 5, 5, 2, 3);
    await button(await openNotes(player), "Body + Willpower (3)").press("Shift+Enter");
    await expect.poll(() => lastRoll(gm)).toMatchObject({ pool: 6, success: true });
  });

  test("a test rolls from the description of an item that the player may only read", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    await gm.evaluate(
      async (item) => void (await Item.create({ ...item, ownership: { default: 2 } })),
      homeMade("Bug", ""),
    );
    await showTab(player, "items");
    await button(player.locator("#items"), "Bug").click();
    await player.locator('.sr6 [data-action="tab"][data-tab="description"]').click();
    await script(player, 5, 5, 2, 2, 3);
    await button(player.locator(".sr6-prose"), "Perception (2)").click({ modifiers: ["Shift"] });
    await expect.poll(() => lastRoll(gm)).toMatchObject({ pool: 5, success: true });
  });
});

describe("books", () => {
  const table = useTable(13, world);

  test("the GM names a PDF for a book that has none, and it then opens for a player", async () => {
    const [gm, player] = [await table.join("Gamemaster"), await table.join("Player1")];
    const stored = () => player.evaluate(() => game.settings.get("shadowrun6e", "books"));
    expect(await refusal(button(await openNotes(gm), "Vol. 2 Extras, p. 7"))).toContain("No PDF is named");
    const books = gm.locator(".sr6-books");
    expect(await books.locator("[data-book] > b").allInnerTexts()).toEqual([
      "Core rulebook",
      "Seattle edition",
      "Berlin edition",
      "No. 1 <Gear>",
      "Vol. 2 Extras",
    ]);
    const berlin = books.getByLabel("Berlin edition: PDF");
    expect(await berlin.locator(":checked").textContent()).toBe("A PDF that was deleted");
    await berlin.selectOption("None");
    await books.getByLabel("Vol. 2 Extras: PDF").selectOption("Shelf: Rules");

    await books.getByLabel("Vol. 2 Extras: Offset").fill("two");
    expect(await refusal(button(books, "Save"))).toContain("Vol. 2 Extras: Offset must be a whole number");
    await books.getByLabel("Vol. 2 Extras: Offset").fill("-3");
    await button(books, "Save").click();
    await books.waitFor({ state: "detached" });
    await expect.poll(stored).toEqual([
      { book: "core", uuid: pdfAt(1), offset: 2 },
      { book: "seattle", uuid: pdfAt(0), offset: 0 },
      { book: "Vol. 2 Extras", uuid: pdfAt(1), offset: -3 },
    ]);
    await button(await openNotes(player), "Vol. 2 Extras, p. 7").click();
    await expect.poll(() => viewer(player)).toBe("page 4 of books/core rules.pdf");

    await showTab(gm, "settings");
    await gm.getByRole("button", { name: "Configure Settings" }).click();
    await gm.getByText("Name your PDFs").click();
    expect(await books.getByLabel("Vol. 2 Extras: Offset").inputValue()).toBe("-3");
  });

  test("a PDF that is not its journal's first page is found", async () => {
    const gm = await table.join("Gamemaster");
    const notes = await openNotes(gm);
    await button(notes, "Core rulebook, p. 253").click();
    await expect.poll(() => viewer(gm)).toBe("page 255 of books/core rules.pdf");
    await button(notes, "Seattle edition, p. 335").press("Enter");
    await expect.poll(() => viewer(gm)).toBe("page 335 of books/seattle.pdf");
  });

  test("a PDF is turned to its page though the journal draws it late, or keeps a viewer that stays put", async () => {
    const player = await table.join("Player1");
    await player.evaluate(() => {
      Hooks.on("renderJournalEntrySheet", (_sheet, html) => {
        const loader = html.querySelector(".load-pdf");
        const view = loader?.parentElement;
        loader?.remove();
        globalThis.drawPage = () => view.append(loader);
      });
    });
    const notes = await openNotes(player);
    await button(notes, "Core rulebook, p. 253").click();
    await journal(player, "Shelf").locator("article").waitFor();
    await player.evaluate(() => drawPage());
    await expect.poll(() => viewer(player)).toBe("page 255 of books/core rules.pdf");

    await player.evaluate(() => {
      const { sheet } = game.journal.getName("Shelf");
      sheet.render = async () => sheet;
      const { contentWindow } = sheet.element.querySelector("iframe");
      contentWindow.removeEventListener("hashchange", contentWindow.show);
    });
    await button(notes, "tests").press("Enter");
    await expect.poll(() => viewer(player)).toBe("page 38 of books/core rules.pdf");
  });

  test("a journal that is drawn some other way still opens, with the page to turn to", async () => {
    const player = await table.join("Player1");
    await player.evaluate(() => {
      Hooks.on("renderJournalEntrySheet", (_sheet, html) => html.querySelector(".load-pdf")?.removeAttribute("class"));
    });
    await button(await openNotes(player), "Core rulebook, p. 253").click();
    expect(await player.locator(".notification.info").innerText()).toContain("Turn to page 255 of the PDF.");
    await button(journal(player, "Shelf"), "Load PDF").click();
    await expect.poll(() => viewer(player)).toBe("page 1 of books/core rules.pdf");
  });
});

describe("with PDF Pager", () => {
  const table = useTable(14, world);

  test("a page is moved by one offset: the module's if it has one, and otherwise ours", async () => {
    const gm = await table.join("Gamemaster");
    const notes = await openNotes(gm);
    await gm.evaluate((uuid) => {
      game.modules.set("pdf-pager", { id: "pdf-pager", active: true });
      const page = fromUuidSync(uuid);
      globalThis.turned = [];
      // It adds the offset that it keeps on the PDF to the anchor's page.
      page.parent.sheet.render = async ({ anchor } = {}) =>
        anchor && turned.push(Number(anchor.slice(5)) + (page.flags["pdf-pager"]?.pageOffset ?? 0));
    }, pdfAt(1));
    await notes.getByText("tests", { exact: true }).click();
    await gm.evaluate(
      async (uuid) => void (await fromUuidSync(uuid).update({ "flags.pdf-pager.pageOffset": 3 })),
      pdfAt(1),
    );
    await notes.getByText("tests", { exact: true }).click();
    await expect.poll(() => gm.evaluate(() => turned)).toEqual([36 + 2, 36 + 3]);
  });
});
