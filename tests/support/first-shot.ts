// The main scenario. It also runs on a real Foundry, so it uses only our own selectors and Foundry's documented API.
import { isDeepStrictEqual } from "node:util";
import type { Locator, Page } from "playwright-core";
import { button, dialog, pool, script, stateOf, textOf } from "./gestures.ts";

export const TWO_HITS = [5, 6, 2, 2, 3, 4];
export const ONE_RESISTED = [5, 3, 1];

const PATIENCE = 30_000;

/** The shooter is the player's, with a Ruger Super Warhawk and Firearms 3. The victim wears a vest. Both are all threes. */
export interface Range {
  gm: Page;
  player: Page;
  shooter: string;
  victim: string;
  /** Opens the gun's dialog with `open`, and has it aim at the victim from 10 m. */
  aim: (open: () => Promise<void>) => Promise<void>;
  /** Loads a page again, until its chat log is in view. */
  reload: (page: Page) => Promise<void>;
  /** Hears of each check that has passed. One that fails throws. */
  passed?: (check: string) => void;
}

async function until(read: () => Promise<unknown>, expected: unknown) {
  const deadline = Date.now() + PATIENCE;
  for (let seen = await read(); !isDeepStrictEqual(seen, expected); seen = await read()) {
    if (Date.now() > deadline) throw new Error(`Expected ${JSON.stringify(expected)}, and saw ${JSON.stringify(seen)}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}

/** What a card says, without the buttons that depend on who reads it. */
const storyOf = (card: Locator) => textOf(card.locator(".verdict, .consequences, .roll > header, .sr6-dice"));

export async function playFirstShot({ gm, player, shooter, victim, aim, reload, passed }: Range) {
  const both = [gm, player];
  // Foundry can draw a message a second time, as a notification.
  const card = (page: Page) => page.locator(".sr6-card:visible", { hasText: shooter }).first();
  const says = (place: Locator, text: string) =>
    until(async () => ((await textOf(place)).includes(text) ? text : textOf(place)), text);
  const roundsOf = (page: Page) =>
    page.evaluate((name) => game.actors.getName(name).itemTypes.weapon[0].system.ammo.value, shooter);

  async function everywhere(expected: { physical: number; statuses: string[]; edge: number; rounds: number }) {
    for (const page of both) {
      await until(async () => {
        const [{ physical, statuses }, { edge }] = [await stateOf(page, victim), await stateOf(page, shooter)];
        return { physical, statuses, edge, rounds: await roundsOf(page) };
      }, expected);
    }
  }

  async function check(title: string, body: () => Promise<unknown>) {
    await body().catch((cause) => {
      throw new Error(`${title}: ${cause.message}`, { cause });
    });
    passed?.(title);
  }

  /** Both users see this, and each the same card before and after a reload. */
  async function settles(title: string, words: string, expected: Parameters<typeof everywhere>[0]) {
    await check(title, async () => {
      await everywhere(expected);
      for (const page of both) await says(card(page), words);
    });
    await check("A reload changes nothing", async () => {
      const stories = await Promise.all(both.map((page) => storyOf(card(page))));
      await Promise.all(both.map(reload));
      for (const [index, page] of both.entries()) await until(() => storyOf(card(page)), stories[index]);
      await everywhere(expected);
    });
  }

  await check("The player's sheet opens the gun's dialog, at Near range", async () => {
    await player.evaluate(
      async (name) => void (await game.actors.getName(name).sheet.render({ force: true })),
      shooter,
    );
    await aim(() => pool(player.locator(".sr6-character"), "Ruger Super Warhawk").click());
    await says(dialog(player), "Near, 10 m");
  });
  await check("Enter fires, and Attack Rating 11 against Defense Rating 6 gives a point of Edge", async () => {
    await script(player, ...TWO_HITS);
    await player.keyboard.press("Enter");
    await says(card(gm), `${shooter} +1 Edge: AR 11 against DR 6`);
    await says(card(player), `${shooter} +1 Edge: AR 11 against DR ?`);
  });

  await check("The GM defends and resists in one click", async () => {
    await script(gm, ...TWO_HITS, ...ONE_RESISTED);
    await button(card(gm), `Roll for ${victim}`).click();
  });
  const hit = { physical: 3, statuses: [], edge: 4, rounds: 5 };
  await settles("4P, less 1 resisted, fills 3 boxes", `${victim} takes 3 Physical`, hit);

  await check("The player spends Edge from the card", async () => {
    await script(player, 5);
    await button(card(player), "Edge 4").click();
    await button(card(player), "Reroll a 2").click();
  });
  const harder = { physical: 4, statuses: ["prone"], edge: 3, rounds: 5 };
  await settles("The new hit makes it 4 boxes, and Prone", `${victim} takes 4 Physical`, harder);

  await check("The player undoes the shot", () => button(card(player), "Undo").click());
  await settles("Damage, Prone, Edge and the round are back", "Undone", {
    physical: 0,
    statuses: [],
    edge: 3,
    rounds: 6,
  });
}
