// What the chat log stores: the JSON of its messages, which Foundry sends to every client at each join.
import { median } from "es-toolkit";
import { addToLog, agreeToArchive, archiveQuestion, bytesOf, copyOfLog, storedLog } from "../support/chat-log.ts";
import { reload } from "../support/gestures.ts";
import type { TableOptions } from "../support/table.ts";
import { openEvening } from "./evening.ts";
import { profilerOn } from "./profile.ts";
import { atMost, atTable, noted } from "./rows.ts";

const EVENINGS = 40;
const A_WEEK = 7 * 24 * 3600 * 1000;
const LONG_LOG = 20_000;
const JOINS = 5;

/** A copy of the log for each of so many weeks, which end with this one. */
const weeksOf = (log, count: number) =>
  Array.from({ length: count }, (_, week) => copyOfLog(log, week, (week - count) * A_WEEK));

async function playEvening(table) {
  const evening = await openEvening(table);
  const fireball = await evening.fireball(true);
  const { cards, log } = await evening.playAll();
  const { targets } = await evening.gm.evaluate((id) => game.messages.get(id).exchange, fireball[0]._id);
  if (targets.length !== 6) throw new Error(`The fireball caught ${targets.length}.`);
  const largest = (some) => Math.max(...some.map(bytesOf)) / 1000;
  const posted = log.filter(({ type }) => type === "exchange").length;
  const rows = [
    atMost("Chat stored for a shot: the largest of 135", largest(cards.shots), 5, " kB"),
    atMost(`For a fireball on six, answered in ${fireball.length - 1} rolls`, largest([fireball]), 30, " kB"),
    ...["fireballs", "hacks", "payments", "tests", "rounds"].map((kind) =>
      noted(`The largest of the evening's ${kind}`, largest(cards[kind]), " kB"),
    ),
    atMost(`For the evening: ${posted} cards in ${log.length} messages`, bytesOf(log) / 1e6, 1.2, " MB"),
  ];
  return { log, rows };
}

/** The GM joins after each evening, and says yes whenever the archive is offered. */
async function playCampaign(table, log) {
  const gm = await table.join("Gamemaster");
  gm.setDefaultTimeout(120_000);
  const sizes = [];
  let offers = 0;
  for (const evening of weeksOf(log, EVENINGS)) {
    await addToLog(gm, evening);
    await reload(gm);
    await gm.waitForLoadState("networkidle");
    sizes.push(bytesOf(await storedLog(gm)));
    if ((await archiveQuestion(gm).count()) === 0) continue;
    await agreeToArchive(gm);
    offers++;
  }
  return atMost(
    `For ${EVENINGS} evenings, at its largest; ${offers} offers accepted`,
    Math.max(...sizes) / 1e6,
    15,
    " MB",
  );
}

async function timeArchiving(table) {
  const gm = await table.join("Gamemaster");
  gm.setDefaultTimeout(300_000);
  await archiveQuestion(gm).waitFor();
  const count = await gm.evaluate(() => game.messages.size);
  const start = performance.now();
  await agreeToArchive(gm);
  return noted(`Archiving a log of ${count} messages`, (performance.now() - start) / 1000, " s");
}

async function timeJoining(table, measure: string) {
  const page = await table.join("Player1");
  const time = await profilerOn(page);
  const times = [];
  for (let run = 0; run < JOINS; run++) times.push(await time(() => reload(page)));
  const cards = await page.locator("#chat .sr6-card").count();
  return noted(`${measure}, which draws ${cards} cards`, median(times), " ms");
}

export async function measureChat(options: TableOptions) {
  const { log, rows } = await atTable(options, playEvening);
  const holding = (some: object[]) => ({ ...options, amend: (world) => void (world.messages = some) });
  const cardsAlone = log.filter(({ type }) => type === "exchange").slice(-100);
  const ids = cardsAlone.map(({ _id }) => _id);
  // The log draws the latest 100 messages, so the replies are dated earlier.
  const replies = log.filter(({ system }) => ids.includes(system.root)).map((reply) => ({ ...reply, timestamp: 0 }));
  return [
    ...rows,
    await atTable(options, (table) => playCampaign(table, log)),
    await atTable(holding(weeksOf(log, Math.ceil(LONG_LOG / log.length)).flat()), timeArchiving),
    await atTable(holding([]), (table) => timeJoining(table, "Our time in a player's join")),
    await atTable(holding([...replies, ...cardsAlone]), (table) => timeJoining(table, "Our time in one")),
  ];
}
