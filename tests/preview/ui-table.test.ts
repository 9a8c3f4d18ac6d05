import type { Page } from "playwright-core";
import { describe, expect, test } from "vitest";
import { openActor, say, showTab, useFixtureTable } from "./fixture-table.ts";

const cards = (page: Page) => page.locator("#chat .chat-message");
const token = (page: Page, name: string) => page.locator("#board").getByRole("button", { name, exact: true });

describe.each([13, 14] as const)("the table on v%i", (generation) => {
  const as = useFixtureTable(generation);

  test("the directory shows what a user may see, and the GM creates, shares and deletes", async () => {
    const [gm, player] = [await as("Gamemaster"), await as("Player1")];
    const names = () => player.locator("#actors .entry-name").allTextContents();
    expect(await names()).toEqual(["Ada"]);

    await showTab(gm, "actors");
    await gm.getByRole("button", { name: "Create Actor" }).click();
    await gm.locator("dialog").getByLabel("Name").fill("<i>Cy</i>");
    await gm.keyboard.press("Enter");
    expect(await gm.locator(".hero .window-title").textContent()).toBe("Hero: <i>Cy</i>");

    const choose = async (name: string) => {
      await gm.locator("#actors").getByText("Cy").click({ button: "right" });
      await gm.getByRole("menuitem", { name }).click();
    };
    await choose("Configure Ownership");
    await gm.locator("dialog").getByLabel("Player1").selectOption("Limited");
    await gm.locator("dialog").getByRole("button", { name: "Save" }).click();
    await expect.poll(names).toEqual(["<i>Cy</i>", "Ada"]);
    await choose("Delete");
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect.poll(names).toEqual(["Ada"]);
  });

  test("compendium entries are searched, dropped on a sheet, sorted and put on the hotbar", async () => {
    const page = await as("Player1");
    const sheet = await openActor(page, "Ada");
    await sheet.locator('a[data-tab="tools"]').click();
    await showTab(page, "compendium");
    await page.locator('[data-pack="fixture.tools"]').click();
    const pack = page.locator(".compendium-directory");
    const tools = sheet.locator("[data-item-id]");

    await pack.locator("[data-entry-id]", { hasText: "Rope" }).dragTo(sheet);
    await pack.getByRole("searchbox").fill("anv");
    expect(await pack.locator(".folder .entry-name").allTextContents()).toEqual(["Anvil"]);
    await pack.getByRole("button", { name: "Anvil" }).press("ContextMenu");
    await page.getByRole("menuitem", { name: "Add to Hero: Ada" }).press("Enter");
    await expect.poll(() => tools.allTextContents()).toEqual(["Rope", "Anvil"]);
    await tools.first().dragTo(tools.last());
    await expect.poll(() => tools.allTextContents()).toEqual(["Anvil", "Rope"]);

    await page.evaluate(() => {
      Hooks.once("hotbarDrop", (_hotbar, { type }, slot) => {
        const command = `ui.notifications.info("Used an ${type}")`;
        void Macro.create({ name: "Use", type: "script", command }).then((m) => game.user.assignHotbarMacro(m, slot));
        return false;
      });
    });
    await tools.first().dragTo(page.locator('#hotbar [data-slot="3"]'));
    await page.locator("#hotbar").getByRole("button", { name: "Use" }).press("3");
    expect(await page.locator(".notification").textContent()).toBe("Used an Item");
  });

  test("typed text stays text, each card is drawn twice, and an unknown command is an error", async () => {
    const page = await as("Player1");
    await page.evaluate(() => {
      globalThis.seen = [];
      Hooks.once("chatMessage", (_log, message) => void seen.push(message));
      Hooks.on("renderChatMessageHTML", () => seen.push("drawn"));
    });
    await say(page, "hello");
    const typed = generation === 13 ? "hello" : "<p>hello</p>";
    await expect.poll(() => page.evaluate(() => seen)).toEqual([typed, "drawn", "drawn"]);
    await say(page, "<b>bold</b>");
    await expect.poll(() => cards(page).last().locator(".message-content").textContent()).toBe("<b>bold</b>");
    await say(page, "/dance");
    expect(await page.locator(".notification.error").textContent()).toContain("/dance is not a valid");
  });

  test("a private roll is a placeholder to others, and a whisper is nothing until it is redrawn", async () => {
    const [player, gm, bystander] = [await as("Player1"), await as("Gamemaster"), await as("Player2")];
    const total = (page: Page) => cards(page).last().locator(".dice-total").textContent();
    await showTab(player, "chat");
    await player.locator('#roll-privacy [data-mode="gm"]').click();
    await player.locator('#roll-privacy [data-mode="gm"][aria-pressed="true"]').waitFor();
    await say(player, "/r 1d1 + 4");
    expect([await total(player), await total(gm), await total(bystander)]).toEqual(["5", "5", "?"]);

    await say(player, "/w Gamemaster psst");
    await bystander.waitForFunction(() => game.messages.contents.at(-1).content === "psst");
    expect(await cards(bystander).getByText("psst").count()).toBe(0);
    await bystander.evaluate(() => ui.chat.updateMessage(game.messages.contents.at(-1)));
    expect(await cards(bystander).getByText("psst").count()).toBe(1);
  });

  if (generation === 14) {
    test("a system can add a chat command", async () => {
      const page = await as("Player2");
      await page.evaluate(() => {
        const fn = (_command, match, chatData) => void (chatData.content = match[1].toUpperCase());
        foundry.applications.sidebar.tabs.ChatLog.CHAT_COMMANDS.shout = { rgx: /^\/shout (.*)$/, fn };
      });
      await say(page, "/shout hey");
      await expect.poll(() => cards(page).last().locator(".message-content").textContent()).toBe("HEY");
    });
  }

  test("hidden messages count towards a batch of 100, and the GM clears the log", async () => {
    const [gm, page] = [await as("Gamemaster"), await as("Player2")];
    await gm.evaluate(async () => {
      const hidden = { content: "hidden", whisper: [game.userId] };
      await ChatMessage.createDocuments([...Array.from({ length: 99 }, () => ({ ...hidden })), { content: "shown" }]);
    });
    await page.reload();
    await page.waitForFunction(() => globalThis.game?.ready);
    expect(await cards(page).locator(".message-content").allTextContents()).toEqual(["shown"]);

    await showTab(gm, "chat");
    await gm.getByRole("button", { name: "Clear Chat Log" }).click();
    await gm.getByRole("button", { name: "Yes" }).click();
    await expect.poll(() => cards(page).count()).toBe(0);
  });

  test("a player selects their token, targets another with one click, and moves", async () => {
    const page = await as("Player1");
    const state = () =>
      page.evaluate(() => [canvas.tokens.controlled, [...game.user.targets]].map((all) => all[0]?.name));
    const distance = () => page.locator(".token.targeted .token-distance").textContent();
    await token(page, "Ada").click();
    await token(page, "Brute").click();
    expect(await state()).toEqual(["Ada", "Brute"]);
    expect(await distance()).toBe("5 m");

    await token(page, "Ada").press("ArrowLeft");
    await expect.poll(distance).toBe("6 m");
    const { x, y, width } = await token(page, "Ada").boundingBox();
    await page.mouse.move(x + 9, y + 9);
    await page.mouse.down();
    await page.mouse.move(x + 9 + 3 * width, y + 9);
    await page.mouse.up();
    await token(page, "Brute").hover();
    await expect.poll(distance).toBe("3 m");
    await page.keyboard.press("t");
    expect(await state()).toEqual(["Ada", undefined]);
  });

  test("the GM edits a token through its controls, runs a combat and hides the token", async () => {
    const [gm, player] = [await as("Gamemaster"), await as("Player1")];
    const hud = gm.locator("#token-hud");
    const brute = player.locator('[data-token-id^="TokenBrute"]');
    await token(gm, "Brute").click({ button: "right" });
    await hud.locator('[name="bar1"]').fill("-2");
    await gm.keyboard.press("Enter");
    await expect.poll(() => brute.locator(".bar1").getAttribute("data-value")).toBe("4");
    await hud.locator('[data-status-id="dead"]').click();
    await expect.poll(() => brute.locator(".token-statuses img").count()).toBe(1);

    await hud.getByRole("button", { name: "In Combat" }).click();
    await showTab(gm, "combat");
    await gm.getByRole("button", { name: "Roll Initiative for Brute" }).click();
    await gm.getByRole("button", { name: "Begin Combat" }).click();
    await expect.poll(() => player.locator("#combat h2").textContent()).toBe("Round 1");
    expect(await player.locator("[data-combatant-id] .token-initiative").textContent()).toMatch(/^[1-6]$/);

    await token(gm, "Brute").click({ button: "right" });
    await hud.getByRole("button", { name: "Hide" }).click();
    await expect.poll(() => brute.isVisible()).toBe(false);
  });

  test("an actor that is dropped on the map becomes a token, which opens its sheet", async () => {
    const gm = await as("Gamemaster");
    await showTab(gm, "actors");
    await gm.locator("#actors [data-entry-id]", { hasText: "Brute" }).dragTo(gm.locator("#board"));
    await expect.poll(() => gm.locator("[data-token-id]").count()).toBe(3);
    await gm.locator("[data-token-id]").last().dblclick();
    expect(await gm.locator(".hero .window-title").textContent()).toBe("[Token] Hero: Brute");

    await gm.evaluate(() => void canvas.tokens.controlled[0].actor.update({ system: { health: { value: 1 } } }));
    await expect.poll(() => gm.locator(".hero").getByLabel("Health").inputValue()).toBe("1");
    await gm.locator("#actors").getByText("Ada").click({ button: "right" });
    await gm.getByRole("menuitem", { name: "Place on Map" }).click();
    await expect.poll(() => gm.locator("[data-token-id]").count()).toBe(4);
  });

  test("the GM changes a setting, and the theme, which leaves the chat log light", async () => {
    const [gm, player] = [await as("Gamemaster"), await as("Player1")];
    await showTab(gm, "settings");
    await gm.getByRole("button", { name: "Configure Settings" }).click();
    await gm.getByLabel("Luck").fill("3");
    await gm.getByRole("button", { name: "Save Changes" }).click();
    await expect.poll(() => player.evaluate(() => game.settings.get("fixture", "luck"))).toBe(3);

    await gm.getByLabel("Theme").selectOption("dark");
    expect(await gm.locator("body.theme-dark #chat .chat-log.themed.theme-light").count()).toBe(1);
  });
});
