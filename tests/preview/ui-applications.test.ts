import { describe, expect, test } from "vitest";
import { openActor, useFixtureTable } from "./fixture-table.ts";

describe.each([13, 14] as const)("applications on v%i", (generation) => {
  const as = useFixtureTable(generation);

  test("options merge up the class chain, and each class gets its hooks", async () => {
    const page = await as("Player1");
    const seen = await page.evaluate(async () => {
      const hooks: string[] = [];
      class Base extends foundry.applications.api.ApplicationV2 {
        static DEFAULT_OPTIONS = { classes: ["base"], window: { title: "<b>Base</b>" } };
        _renderHTML() {}
        _replaceHTML() {}
      }
      class Derived extends Base {
        static DEFAULT_OPTIONS = { classes: ["derived"], window: { resizable: true } };
      }
      for (const name of ["renderDerived", "renderBase", "closeDerived"]) Hooks.on(name, () => hooks.push(name));
      const app = new Derived();
      const unforced = (await app.render()).rendered;
      await app.render({ force: true });
      const frame = [app.element.className, app.window.title.textContent];
      await app.close();
      return { unforced, frame, hooks, listed: foundry.applications.instances.has(app.id) };
    });
    expect(seen).toEqual({
      unforced: false,
      frame: ["application base derived", "<b>Base</b>"],
      hooks: ["renderDerived", "renderBase", "closeDerived"],
      listed: false,
    });
  });

  test.each([
    ["two-roots", "must render a single HTML element"],
    ["unknown-helper", 'Missing helper: "add"'],
    ["absent", "Could not load"],
  ])("the template %s fails to render", async (name, reason) => {
    const page = await as("Player1");
    const rendering = page.evaluate(async (name) => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      const App = HandlebarsApplicationMixin(ApplicationV2);
      App.PARTS = { body: { template: `systems/fixture/templates/${name}.hbs` } };
      await new App().render({ force: true });
    }, name);
    await expect(rendering).rejects.toThrow(reason);
  });

  test("members that are missing, deprecated or of the other version are refused", async () => {
    const page = await as("Player1");
    await expect(page.evaluate(() => foundry.applications.ux.Tabs)).rejects.toThrow("foundry.applications.ux.Tabs");
    await expect(page.evaluate(() => canvas.stage)).rejects.toThrow("canvas.stage");
    const makeMenu = (entry: object, jQuery: boolean) =>
      page.evaluate(
        (args) => void new foundry.applications.ux.ContextMenu(document.body, ".none", ...args),
        [[entry], { jQuery }],
      );
    await expect(makeMenu(generation === 13 ? { label: "A" } : { name: "A" }, false)).rejects.toThrow(`v${generation}`);
    await expect(makeMenu({}, true)).rejects.toThrow("jQuery");
    const newer = await page.evaluate(() => [
      "_onDrop" in foundry.applications.sheets.ItemSheetV2.prototype,
      "CHAT_COMMANDS" in foundry.applications.sidebar.tabs.ChatLog,
    ]);
    expect(newer).toEqual([generation === 14, generation === 14]);
  });

  test("form data is cast as Foundry casts it", async () => {
    const page = await as("Player1");
    const data = await page.evaluate(() => {
      const form = document.createElement("form");
      form.innerHTML = `<input type="number" name="blank"><input name="text" value="3">
        <input name="typed" value="3" data-dtype="Number"><input name="off" value="x" disabled>
        <input type="checkbox" name="tick" checked><input type="radio" name="radio" value="a">
        <input type="checkbox" name="list" value="a"><input type="checkbox" name="list" value="b" checked>`;
      return new foundry.applications.ux.FormDataExtended(form).object;
    });
    expect(data).toEqual({ blank: null, text: "3", typed: 3, tick: true, radio: null, list: [null, "b"] });
  });

  test("a sheet saves an edit, keeps the focus, and refuses an invalid value", async () => {
    const [page, gm] = [await as("Player1"), await as("Gamemaster")];
    const health = () => gm.evaluate(() => game.actors.getName("Ada").system.health.value);
    const sheet = await openActor(page, "Ada");
    await sheet.getByLabel("Health").fill("4");
    await page.keyboard.press("Shift+Tab");
    await expect.poll(health).toBe(4);
    await expect.poll(() => sheet.getByLabel("Health").getAttribute("value")).toBe("4");
    expect(await page.locator(":focus").getAttribute("name")).toBe("name");

    await sheet.getByLabel("Name").fill("");
    await page.keyboard.press("Tab");
    expect(await page.locator(".notification.error").textContent()).toContain("name");
    expect(await page.evaluate(() => game.actors.contents[0].name)).toBe("Ada");
  });

  test("rich text is saved, and its secrets and controls are for owners", async () => {
    const sheet = await openActor(await as("Player1"), "Ada");
    await sheet.getByRole("button", { name: "Edit" }).click();
    await sheet.locator(".editor-content").evaluate((editor) => {
      editor.innerHTML = '<p>See @UUID[Actor.Ada0000000000000]</p><section class="secret">Hush</section>';
    });
    await sheet.getByRole("button", { name: "Save" }).click();
    expect(await sheet.locator("a.content-link").textContent()).toBe("Ada");

    const observed = await openActor(await as("Player2"), "Ada");
    expect(await observed.locator(".editor-content").textContent()).toBe("See Ada");
    expect(await observed.locator(".window-content :is(input, button):visible:enabled").count()).toBe(0);
  });

  test("a window changes tab, moves, resizes and closes on Escape", async () => {
    const page = await as("Player1");
    const sheet = await openActor(page, "Ada");
    await sheet.locator('a[data-tab="tools"]').click();
    expect(await sheet.getByLabel("Health").isVisible()).toBe(false);
    await sheet.locator('a[data-tab="main"]').click();

    const before = await sheet.boundingBox();
    for (const handle of [".window-title", ".window-resize-handle"]) {
      const { x, y } = await sheet.locator(handle).boundingBox();
      await page.mouse.move(x + 5, y + 5);
      await page.mouse.down();
      await page.mouse.move(x + 35, y + 5);
      await page.mouse.up();
    }
    expect(await sheet.boundingBox()).toEqual({ ...before, x: before.x + 30, width: before.width + 30 });
    await page.keyboard.press("Escape");
    await expect.poll(() => sheet.count()).toBe(0);
  });

  test("a dialog gives its form's data, or null when dismissed", async () => {
    const page = await as("Player1");
    const ask = () =>
      page.evaluate(() => foundry.applications.api.DialogV2.input({ content: '<input type="number" name="n">' }));
    const answered = ask();
    await page.locator("dialog input").fill("7");
    await page.keyboard.press("Enter");
    expect(await answered).toEqual({ n: 7 });

    const dismissed = ask();
    await page.locator("dialog input").press("Escape");
    expect(await dismissed).toBeNull();
  });

  test("an effect's sheet edits its changes", async () => {
    const page = await as("Player1");
    await page.evaluate(async () => {
      const [effect] = await game.actors.getName("Ada").createEmbeddedDocuments("ActiveEffect", [{ name: "Tough" }]);
      await effect.sheet.render({ force: true });
    });
    await page.getByRole("button", { name: "Add Change" }).click();
    await page.getByLabel("Attribute key").fill("system.health.max");
    await page.getByLabel("Value").fill("2");
    await page.getByRole("button", { name: "Save" }).click();
    await expect.poll(() => page.evaluate(() => game.actors.getName("Ada").system.health.max)).toBe(8);
  });

  test("a notification or a tooltip is markup, unless it is given as text", async () => {
    const page = await as("Player1");
    const shown = await page.evaluate(() => {
      const name = "<b>Ada</b>";
      const tooltip = (key: string) => {
        const element = document.body.appendChild(document.createElement("span"));
        element.dataset[key] = name;
        game.tooltip.activate(element);
        element.remove();
        return game.tooltip.tooltip.textContent;
      };
      const notes = [ui.notifications.info(name), ui.notifications.info("FIXTURE.Hello", { format: { name } })];
      return [...notes.map(({ element }) => element.textContent), tooltip("tooltip"), tooltip("tooltipText")];
    });
    expect(shown).toEqual(["Ada", "Hello, <b>Ada</b>", "Ada", "<b>Ada</b>"]);
  });
});
