// Plays a seed's plan at a table, and audits the table after each scene.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { ready } from "../table.ts";
import { compare, differences } from "./agreement.ts";
import { audit, auditTurns } from "./audit.ts";
import { lendHands, setScene } from "./hands.ts";
import { KINDS, planOf } from "./plan.ts";
import { booksIn, cardsIn, fightIn, listen, storedIn, takeHeard } from "./readings.ts";
import { quiet, tap } from "./wire.ts";
import { SEATS } from "./world.ts";

const STEPS_SHOWN = 60;

class Run {
  readonly log = [];
  readonly #pages: Record<string, Page> = {};
  /** The address of each tab that has left, and the steps that it has still to take. */
  readonly #away = new Map<string, { url: string; left: object[] }>();
  /** What the audit needs of the scene that is being played. */
  #scene = { opening: undefined, log: [], heard: [] };

  constructor(private readonly table) {}

  get #gm() {
    return this.#pages.Gamemaster;
  }

  get #present() {
    return Object.entries(this.#pages).flatMap(([seat, page]) => (this.#away.has(seat) ? [] : [page]));
  }

  async play(plan) {
    await this.#join("Gamemaster");
    const cast = await this.#gm.evaluate(() => game.actors.map((actor) => actor.toObject()));
    for (const { isFight, seats, bursts } of plan) {
      if (this.#present.length > seats.length) await this.#leave("Second tab");
      await Promise.all(seats.map((seat) => this.#join(seat)));
      await this.#begin(cast, isFight);
      for (const burst of bursts) {
        await this.#burst(burst);
        if (isFight && this.#present.length === seats.length) await this.#checkTurns();
      }
      await Promise.all(seats.map((seat) => this.#join(seat)));
      if (isFight) await this.#checkTurns();
      await this.#check();
    }
  }

  /** No other test is to be handed a tab that is tapped. */
  close() {
    return Promise.all(Object.values(this.#pages).map((page) => page.close()));
  }

  async #begin(cast, isFight: boolean) {
    await this.#gm.evaluate(async () => void (await game.combat?.delete()));
    await quiet(this.#present);
    await setScene(this.#gm, cast, isFight);
    await quiet(this.#present);
    await this.#gm.evaluate(async () => void (await ChatMessage.deleteDocuments([], { deleteAll: true, waive: true })));
    await this.#settle();
    this.#scene = { opening: { ...(await booksIn(this.#gm)), date: Date.now() }, log: [], heard: [] };
  }

  #note(...steps) {
    for (const log of [this.log, this.#scene.log]) log.push(...steps);
  }

  async #burst({ hands, doubleClick, leaving }) {
    // Those who come back do so while the others play.
    const turn = async ([seat, { lag, steps }]) => {
      const left = await this.#join(seat);
      const page = this.#pages[seat];
      const mishap = leaving.find((one) => one.seat === seat);
      const outcome = await page.evaluate(
        ([steps, lag, since, sends = Infinity]) => (Object.assign(wire, { lag, sends }), hands.take(steps, since)),
        [[...left, ...steps], lag, this.#scene.opening.date, mishap?.sends],
      );
      this.#note(...outcome.taken.map((step) => ({ seat, ...step })));
      if (mishap) await this.#leave(seat, outcome.left);
      else if (doubleClick.seat === seat) await this.#doubleClick(doubleClick);
    };
    await Promise.all(Object.entries(hands).map(turn));
  }

  async #leave(seat: string, left = []) {
    const page = this.#pages[seat];
    const lastPosted = await page.evaluate(() => wire.hangUp().then(() => wire.posted.at(-1)));
    this.#scene.heard.push(...(await takeHeard(page)));
    this.#away.set(seat, { url: page.url(), left });
    this.#note({ seat, time: Date.now(), kind: "leave", lastPosted });
    await page.goto("about:blank");
  }

  /** Gives the steps that a crash left untaken. */
  async #join(seat: string) {
    const { url, left = [] } = this.#away.get(seat) ?? {};
    if (this.#pages[seat] && !url) return left;
    const page = (this.#pages[seat] ??= await this.#open(seat));
    await page.goto(url ?? page.url());
    await ready(page);
    await lendHands(page);
    this.#away.delete(seat);
    this.#note({ seat, time: Date.now(), kind: "join" });
    return left;
  }

  /** What a tab writes and hears as it joins counts too, so it is tapped before its scripts run. */
  async #open(seat: string) {
    const page = await this.table.join(SEATS[seat]);
    // A page that loads while the others play flat out gets little of a busy machine.
    page.setDefaultTimeout(60_000);
    for (const script of [tap, listen]) await page.addInitScript(script);
    return page;
  }

  async #doubleClick({ seat, seed, pause }) {
    const page = this.#pages[seat];
    const step = { seat, time: Date.now(), kind: "doubleClick" };
    const button = await page.evaluate((seed) => hands.find(seed), seed);
    if (!button) return this.#note(step);
    await page.mouse.dblclick(button.x, button.y, { delay: pause });
    const replies = await page.evaluate((button) => hands.repliesSince(button), button);
    const error = replies > 1 ? `${replies} replies to ${button.card}` : undefined;
    this.#note({ ...step, did: replies > 0 ? `${button.card} ${button.name}` : undefined, error });
  }

  /** Waits for the table to come to rest, and checks that no user has met an error. */
  async #settle() {
    await quiet(this.#present);
    const { log, heard } = this.#scene;
    for (const page of this.#present) heard.push(...(await takeHeard(page)));
    // Foundry itself tells a user whose write lands on something that another has just deleted by hand.
    const isOwnDoing = ({ text }) =>
      log.some(
        ({ wasGone, refused, deletes }) =>
          (wasGone && refused === text) || text.endsWith(`"${deletes?.slice(-16)}" does not exist!`),
      );
    const shown = heard.filter((one) => one.kind === "fault" || (one.kind === "toast" && !isOwnDoing(one)));
    const errors = [...log.flatMap(({ error }) => error ?? []), ...shown.map(({ text }) => text)];
    expect([...errors, ...this.table.takeErrors()]).toEqual([]);
  }

  async #checkTurns() {
    await this.#settle();
    expect(auditTurns(await fightIn(this.#gm), this.#scene.heard)).toEqual([]);
  }

  async #check() {
    await this.#settle();
    const pages = this.#present;
    const [first, ...others] = await Promise.all(pages.map(storedIn));
    expect(others.flatMap((stored) => differences(first, stored))).toEqual([]);
    const books = await booksIn(this.#gm);
    expect(audit(books, this.#scene)).toEqual([]);
    // A card is redrawn a moment after the update.
    await expect.poll(async () => compare(books, await Promise.all(pages.map(cardsIn))), { interval: 100 }).toEqual([]);
  }
}

function lineOf({ seat, kind, did, refused, error, cut }) {
  return `${seat} ${kind} ${did || ""}${refused ? `refused: ${refused}` : ""}${error ?? ""}${cut ? "cut off" : ""}`;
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
  } finally {
    await run.close();
  }
}
