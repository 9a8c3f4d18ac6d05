// Getting into a running Foundry as one of its users.
import type { Browser, Page } from "playwright-core";
import { Failure } from "../../tools/failure.ts";
import { closeWindows } from "../support/gestures.ts";

export interface User {
  name: string;
  password: string;
}

/** Waits for the game, and clears the way to the chat log. Nothing here outlasts this browser. */
export async function settle(page: Page) {
  await page.waitForFunction(() => globalThis.game?.ready);
  await page.evaluate(() => {
    if ("nue" in foundry) foundry.nue.Tour.activeTour?.exit();
    if ("expand" in ui.sidebar) ui.sidebar.expand();
    ui.sidebar.changeTab("chat", "primary");
  });
  await closeWindows(page);
}

export async function joinAs(browser: Browser, address: URL, { name, password }: User) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const joinPage = new URL(`${address.pathname.replace(/\/(join|game)?\/?$/, "")}/join`, address).href;
  const failing = (message: string) => (cause: Error) => {
    throw new Failure(`${message} (${cause.message.split("\n")[0]})`, { cause });
  };

  const answer = await page.goto(joinPage).catch(failing(`Nothing answers at ${joinPage}.`));
  if (!answer?.ok()) throw new Failure(`There is no join page at ${joinPage}.`);
  // v13 lists the users, and later builds of v14 ask for a name.
  const [list, box] = [page.locator("select[name=userid]"), page.locator("input[name=username]")];
  await list
    .or(box)
    .first()
    .waitFor({ state: "attached" })
    .catch(failing(`No world is running at ${joinPage}.`));
  if ((await box.count()) > 0) await box.fill(name);
  else {
    const free = (await list.locator("option:enabled").allTextContents()).map((text) => text.trim());
    if (!free.includes(name)) throw new Failure(`"${name}" is not a user of that world, or is logged in already.`);
    await list.selectOption({ label: name }, { force: true });
  }
  await page.locator("input[name=password]").fill(password);
  await page.locator("button[name=join]").click();
  await settle(page).catch(failing(`"${name}" did not get into the game. Check the name and the password.`));

  // The scenario reads English. The language is a setting of the browser, not of the world.
  if (await page.evaluate(() => game.i18n.lang !== "en")) {
    await page.evaluate(async () => void (await game.settings.set("core", "language", "en")));
    await page.reload();
    await settle(page);
  }
  return page;
}
