// Runs the system in Node, on the preview's own server and documents. All of it starts but `apps/`, which needs a page.
// Foundry's globals belong to the process, so one user is connected at a time.
import { once } from "node:events";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, afterEach, beforeAll, expect, vi } from "vitest";
import { WebSocket } from "ws";
import { startPreview } from "../../preview/server/index.ts";
import { idOf, loadCore } from "../../preview/testing.ts";
import { inProject } from "../../tools/project.ts";

const GENERATION = 14;
const USERS = Object.entries({ Gamemaster: 4, Player1: 1, Player2: 1 });

// Every browser that Foundry supports has this, and Node 20 does not.
Map.groupBy ??= (items, keyOf) =>
  [...items].reduce((groups, item) => groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]), new Map());

let url: string;
let revision: () => number;
let socket: WebSocket | undefined;
let problems: unknown[] = [];
let dice: number[] = [];
const timers = vi.spyOn(globalThis, "setTimeout");

/** The system's modules, as the connected user has loaded them. */
export let play: Awaited<ReturnType<typeof startSystem>>;
/** Answers the GM's question whether to waive a lock. */
export const askWaiver = vi.fn();

async function startSystem() {
  await import("../../src/rules/subsystems");
  await import("../../src/data/subsystems");
  await import("../../src/play/subsystems");
  const modules = {
    ...(await import("../../src/data/outbox")),
    ...(await import("../../src/data/register")),
    ...(await import("../../src/data/tallies")),
    ...(await import("../../src/dice/roll")),
    ...(await import("../../src/documents/register")),
    ...(await import("../../src/foundry/areas")),
    ...(await import("../../src/foundry/localize")),
    ...(await import("../../src/foundry/settings")),
    ...(await import("../../src/play/actions/find-action")),
    ...(await import("../../src/play/actions/perform")),
    ...(await import("../../src/play/cards/steps")),
    ...(await import("../../src/play/commit/change-handlers")),
    ...(await import("../../src/play/commit/queue")),
    ...(await import("../../src/play/commit/races")),
    ...(await import("../../src/play/hooks")),
    ...(await import("../../src/play/secrets/knowledge")),
    ...(await import("../../src/play/windows")),
    ...(await import("../../src/play/world-open")),
  };
  modules.registerDocumentClasses();
  modules.registerDataModels();
  CONFIG.Dice.rolls.push(modules.SR6Roll);
  modules.provideSecretReader(modules.discloseSecret);
  modules.registerSettings(() => undefined);
  modules.provideWindows({ askWaiver, redrawCard() {}, redrawLocked() {}, redrawFor() {} });
  modules.registerPlayHooks();
  return modules;
}

/** Waits until this user has nothing left to write. */
export async function settled() {
  for (let before; before !== revision();) {
    before = revision();
    await play.runInQueue(() => new Promise((resolve) => setTimeout(resolve)));
  }
}

async function leave() {
  if (!socket) return;
  await settled();
  // A closed tab's debounced work never runs. Here it would, on the next user's globals.
  for (const [index, [, delay]] of timers.mock.calls.entries())
    if (delay > 0) clearTimeout(timers.mock.results[index].value);
  socket.close();
  await once(socket, "close");
  socket = undefined;
}

/** Connects a user in place of the last one. */
export async function joinAs(user: string) {
  await leave();
  await loadCore(GENERATION);
  const { connect } = await import("../../preview/client/core/connection.ts");
  const startup = await import("../../preview/client/core/startup.ts");
  socket = new WebSocket(`${url}socket?user=${user}`, { origin: new URL(url).origin });
  const welcome = await connect(socket);
  startup.createGame(welcome);
  vi.stubGlobal("canvas", (await import("../../preview/client/canvas/canvas.ts")).canvas);
  vi.stubGlobal("PACKS_DIGEST", "");
  // The preview's applications need a page. `casts.ts` makes the sheets' base classes as it loads, and nothing here uses them.
  foundry.applications = { api: { HandlebarsApplicationMixin() {} }, sheets: {} };
  const complain = (text) => problems.push(text);
  ui.notifications = { info: complain, warn: complain, error: complain };
  CONFIG.Dice.randomUniform = () => {
    if (dice.length === 0) throw new Error("A die was rolled that the test did not script.");
    return 1 - (dice.shift() - 0.5) / 6;
  };

  play = await startSystem();
  await startup.loadLanguage(() => readFile(inProject("lang/en.json"), "utf8"));
  startup.buildWorld(welcome);
  Hooks.callAll("setup");
  startup.becomeReady();
  await vi.waitUntil(play.isWorldOpen, { interval: 1 });
  await settled();
}

/** Opens a table for the tests of a file, with the GM connected. A test fails if anything is logged or notified. */
export function useTable() {
  let close;
  beforeAll(async () => {
    const folder = await mkdtemp(join(tmpdir(), "sr6-commit-"));
    const manifest = JSON.parse(await readFile(inProject("system.json"), "utf8"));
    const worldFile = join(folder, "world.json");
    const users = USERS.map(([name, role]) => ({ _id: idOf(name), name, role }));
    await writeFile(join(folder, "system.json"), JSON.stringify({ ...manifest, version: "1.0.0", packs: [] }));
    await writeFile(worldFile, JSON.stringify({ users }));
    await writeFile(join(folder, "index.html"), "");
    const where = { systemDir: folder, clientDir: folder, worldFile };
    const preview = await startPreview({ ...where, generation: GENERATION, port: 0, delay: 0 });
    [url, revision] = [preview.url, preview.revisionSent];
    close = () => preview.close().then(() => rm(folder, { recursive: true }));
    vi.spyOn(console, "error").mockImplementation((error) => problems.push(error));
    await joinAs("Gamemaster");
  }, 60_000);
  afterEach(async () => {
    await settled();
    expect([takeProblems(), dice.splice(0)]).toEqual([[], []]);
  });
  afterAll(() => leave().then(close));
}

/** What has been logged or notified since the last call. */
export function takeProblems() {
  const taken = problems;
  problems = [];
  return taken;
}

/** The next dice that are rolled. A test fails if any are left over. */
export function script(...faces: number[]) {
  dice = faces;
}

/** A runner with 3 in every attribute, and so 10 boxes on each monitor. */
export function createRunner(system = {}, { name = "Ada", owner = "Player1", items = [] } = {}) {
  const ids = "body agility reaction strength willpower logic intuition charisma edge".split(" ");
  const attributes = Object.fromEntries(ids.map((id) => [id, { base: 3 }]));
  const ownership = { [idOf(owner)]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER };
  return Actor.implementation.create({ name, type: "character", ownership, items, system: { attributes, ...system } });
}

/** Performs one of the system's actions. */
export async function act(actor, action, { targets, ...options } = {}) {
  const card = await play.performAction(actor, action, { options, targets }, false);
  await settled();
  return card;
}

/** Posts a card that rolls nothing and calls for these changes, each as `[document, change, itemData]`. */
export async function post(actor, ...changes) {
  const costs = changes.map(([{ uuid }, change, cargo], index) => ({ key: `test${index}`, uuid, change, cargo }));
  const action = { ...play.findAction(actor, "money.pay"), label: "A test", plan: () => ({ kind: "plain", costs }) };
  const card = await play.runInQueue(() => play.performNow(actor, action, {}));
  await settled();
  return card;
}

export async function undo(card, overrule = false) {
  await play.undoCard(card, overrule);
  await settled();
}

/** The language key of the reason that some work is refused for. */
export function refusalOf(work: Promise<unknown>) {
  return work.then(
    () => "not refused",
    (error) => error.reasons?.[0].key ?? Promise.reject(error),
  );
}

export const nuyen = (amount: number) => ({ type: "count", count: "nuyen", amount, note: "Test" });
export const wound = (amount: number) => ({ type: "damage", track: "physical", amount });
export const gear = (name: string, system = {}) => ({ name, type: "gear", system });
export const damageOf = (actor) => actor.system.monitors.physical.damage;
