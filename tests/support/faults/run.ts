// Plays a seed's plan at a table, and audits the table after each scene.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { ready } from "../table.ts";
import { audit, compare, differences } from "./audit.ts";
import { lendHands, setScene } from "./hands.ts";
import { KINDS, planOf } from "./plan.ts";
import { booksIn, cardsIn, storedIn, watchTallies } from "./readings.ts";
import { quiet, tapWire } from "./wire.ts";
import { USERS } from "./world.ts";

const STEPS_SHOWN = 60;

async function equip(page: Page) {
  // A page that loads while two others play flat out gets little of a busy machine.
  page.setDefaultTimeout(60_000);
  for (const install of [tapWire, lendHands, watchTallies]) await install(page);
}

class Run {
  readonly log = [];
  readonly #pages: Record<string, Page> = {};
  /** The address of each user who has left, and the steps that they have still to take. */
  readonly #away = new Map<string, { url: string; left: object[] }>();
  #bounded = [];

  constructor(private readonly table) {}

  get #gm() {
    return this.#pages.Gamemaster;
  }

  get #everyone() {
    return USERS.map((user) => this.#pages[user]);
  }

  async play(plan) {
    await Promise.all(USERS.map(async (user) => equip((this.#pages[user] = await this.table.join(user)))));
    const cast = await this.#gm.evaluate(() => game.actors.map((actor) => actor.toObject()));
    for (const { isFight, bursts } of plan) {
      await this.#gm.evaluate(async () => void (await game.combat?.delete()));
      await quiet(this.#everyone);
      await setScene(this.#gm, cast, isFight);
      await quiet(this.#everyone);
      const opening = { ...(await booksIn(this.#gm)), date: Date.now() };
      await Promise.all(this.#everyone.map((page) => this.#noteBounds(page)));
      this.#bounded = [];
      for (const burst of bursts) await this.#burst(burst);
      for (const user of USERS) await this.#comeBack(user);
      if (!(await this.#check(opening, { mayWait: true }))) continue;
      await this.#applyAll();
      await this.#check(opening, { mayWait: false });
    }
  }

  async #burst({ hands, doubleClick, leaves }) {
    const turn = async ([user, { lag, steps }]) => {
      const page = this.#pages[user];
      const left = await this.#comeBack(user);
      await page.evaluate((lag) => void (wire.lag = lag), lag);
      if (doubleClick.user === user) await this.#doubleClick(doubleClick);
      const sends = leaves?.user === user ? leaves.sends : undefined;
      const outcome = await page.evaluate(
        ([steps, sends = Infinity]) => ((wire.sends = sends), hands.take(steps)),
        [[...left, ...steps], sends],
      );
      this.log.push(...outcome.taken.map((step) => ({ user, ...step })));
      await this.#noteBounds(page);
      if (leaves?.user !== user) return;
      this.#away.set(user, { url: page.url(), left: outcome.left });
      this.log.push({ user, time: Date.now(), kind: "leave" });
      await page.goto("about:blank");
    };
    await Promise.all(Object.entries(hands).map(turn));
  }

  async #comeBack(user: string) {
    const { url, left = [] } = this.#away.get(user) ?? {};
    if (!this.#away.delete(user)) return left;
    const page = this.#pages[user];
    await page.goto(url);
    await ready(page);
    await equip(page);
    this.log.push({ user, time: Date.now(), kind: "return" });
    return left;
  }

  async #doubleClick({ user, seed, pause }) {
    const page = this.#pages[user];
    const step = { user, time: Date.now(), kind: "doubleClick" };
    const button = await page.evaluate((seed) => hands.find(seed), seed);
    if (!button) return void this.log.push(step);
    await page.mouse.dblclick(button.x, button.y, { delay: pause });
    const replies = await page.evaluate((button) => hands.repliesSince(button), button);
    const error = replies > 1 ? `${replies} replies to ${button.card}` : undefined;
    this.log.push({ ...step, did: replies > 0 ? `${button.card} ${button.name}` : undefined, error });
  }

  /** Whatever still waits must go through when someone presses Apply. */
  async #applyAll() {
    for (const page of this.#everyone) {
      await page.evaluate(() => {
        for (const button of document.querySelectorAll("#chat [data-card=apply]")) button.click();
        return wire.idle();
      });
    }
  }

  /** Gives whether any card waits. */
  async #check(opening, { mayWait }) {
    const pages = this.#everyone;
    await quiet(pages);
    expect([...this.log.flatMap(({ error }) => error ?? []), ...this.table.takeErrors()]).toEqual([]);
    const [first, ...others] = await Promise.all(pages.map(storedIn));
    expect(others.flatMap((stored) => differences(first, stored))).toEqual([]);

    const books = await booksIn(this.#gm);
    await Promise.all(pages.map((page) => this.#noteBounds(page)));
    const deleted = new Set(this.log.filter(({ kind }) => kind.startsWith("delete")).map(({ did }) => did));
    let waiting = new Set();
    const faults = async () => {
      const views = await Promise.all(pages.map(cardsIn));
      waiting = new Set(views.flatMap(({ cards }) => Object.keys(cards).filter((id) => cards[id].pending)));
      return [
        ...compare(books, views),
        ...audit(books, { opening, waiting, bounded: this.#bounded, deleted }),
        ...(mayWait ? [] : [...waiting].map((id) => `${id} still waits`)),
      ];
    };
    // A card is redrawn a moment after the update.
    await expect.poll(faults, { interval: 100 }).toEqual([]);
    return waiting.size > 0;
  }

  async #noteBounds(page: Page) {
    this.#bounded.push(...(await page.evaluate(() => bounded.splice(0))));
  }
}

function lineOf({ user, kind, did = "", refused, error, cut }) {
  return `${user} ${kind} ${did}${refused ? `refused: ${refused}` : ""}${error ?? ""}${cut ? "cut off" : ""}`;
}

export async function runFaults(table, seed: number) {
  const run = new Run(table);
  try {
    await run.play(planOf(seed));
    const done = new Set(run.log.filter(({ did }) => did).map(({ kind }) => kind));
    expect(
      KINDS.filter((kind) => !done.has(kind)),
      "kinds of step that never went through",
    ).toEqual([]);
  } catch (error) {
    const last = run.log.toSorted((a, b) => a.time - b.time).slice(-STEPS_SHOWN);
    error.message += `\nSeed ${seed}, after ${run.log.length} steps. The last were:\n${last.map(lineOf).join("\n")}`;
    throw error;
  }
}
