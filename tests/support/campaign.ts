// The demo world, with a campaign's worth of earlier and later runs off stage.
import type { Page } from "playwright-core";
import { DEFAULT_MATRIX_ACCESS } from "../../src/rules/character/matrix-access.ts";
import { idOf } from "../../tools/demo/documents.ts";
import { readDemoSource, type World } from "../../tools/demo/world.ts";
import { reload } from "./gestures.ts";

const GRUNTS = [
  ...["humanisGoon", "terraFirstShaman", "eyeFiverGoGanger", "mafiaDebtCollector", "cuttersDataHarvester"],
  ...["loneStarPatrolman", "minutemanSecurityRigger", "mafiaSoldato", "yakuzaBlademaster", "loneStarCombatMage"],
  ...["docWagonHtrOfficer", "renrakuRedSamurai", "tirGhost"],
];
const BOSSES = ["adept", "shaman", "technomancer", "face"];
const HOSTS = ["cornerShop", "corporateOffice", "secretLaboratory"];
const A_YEAR = 365 * 24 * 3600;

/** Twenty actors. Six of the grunts have two unlinked tokens each on the run's map. */
function runOf(number: number) {
  const named = (name: string) => `${name} of run ${number}`;
  const grunts = GRUNTS.map((key) => ({ from: `grunts.${key}`, name: named(key) }));
  const rigger = named("minutemanSecurityRigger");
  const spiders = [`Actor.${idOf("Actor", named("cuttersDataHarvester"))}`];
  // The host of an earlier run still knows the decker.
  const links = [{ ...DEFAULT_MATRIX_ACCESS, network: `Actor.${idOf("Actor", "Wren")}`, sight: "found" }];
  const others = [
    { from: `runners.${BOSSES[number % BOSSES.length]}`, name: named("Boss"), ownership: { default: "none" } },
    {
      from: `hosts.${HOSTS[number % HOSTS.length]}`,
      name: named("Host"),
      system: { spiders, matrix: { alerted: true, links } },
    },
    { from: "vehicles.gmNissanDoberman", name: named("Doberman"), owner: rigger },
    { from: "vehicles.mctNissanRotoDrone", name: named("Roto-Drone"), owner: rigger },
    { from: "vehicles.mctGnat", name: named("Gnat") },
    { from: "critters.hellHound", name: named("Hound") },
    { from: "spirits.watcher", name: named("Watcher") },
  ];
  const mooks = [0, 1, 2, 3, 4, 5].map((index) => grunts[(number + index) % grunts.length]);
  const placed = [...mooks, ...mooks, others[0], others[2]];
  const tokens = placed.map(({ name }, index) => ({ actor: name, column: index, row: 3, hidden: index % 5 === 4 }));
  return { actors: [...grunts, ...others], scene: { name: `Run ${number}`, tokens } };
}

function status(id: string, more = {}) {
  return {
    _id: idOf("ActiveEffect", id),
    name: id,
    statuses: [id],
    flags: { shadowrun6e: { condition: { status: id, ...more } } },
  };
}

const wounded = (damage: number, ...effects: object[]) => ({ system: { monitors: { physical: { damage } } }, effects });

/** What a fight leaves of a map's first few tokens. */
const AFTERMATH = [
  wounded(20, status("dead"), status("prone")),
  wounded(20, status("dead"), status("burning", { level: 2 })),
  wounded(12, status("unconscious")),
  wounded(4, status("prone")),
  wounded(2, status("fatigued", { until: A_YEAR })),
  wounded(3),
];

/** So that one player can open every kind of sheet. */
const GRANTED = { Vesper: 3, Wren: 3, Bollard: 3, Bulldog: 3, Doberman: 3, Ross: 3, "Pier 9 Logistics": 1 };

/** The options of a table with this many runs off stage. */
export async function campaignOf(runs: number, log: World["messages"] = []) {
  const world = await readDemoSource();
  for (const { actors, scene } of Array.from({ length: runs }, (_, number) => runOf(number))) {
    world.actors.push(...actors);
    world.scenes.push(scene);
  }
  const amend = ({ actors, scenes, messages }: World) => {
    messages.push(...log);
    for (const { tokens } of scenes.slice(1))
      for (const [index, delta] of AFTERMATH.entries()) tokens[index].delta = structuredClone(delta);
    for (const { name, ownership } of actors) if (name in GRANTED) ownership[idOf("User", "Player1")] = GRANTED[name];
  };
  return { world, amend };
}

/** It runs before Foundry's own script, and so waits for that to publish its hooks. */
const NOTE_PREPARED = `{
  globalThis.preparedOffStage = new Set();
  const watch = () => {
    const { prepareData } = Actor.prototype;
    Actor.prototype.prepareData = function () {
      if (this.token && !this.token.parent.active) preparedOffStage.add(this.uuid);
      return prepareData.call(this);
    };
  };
  Object.defineProperty(globalThis, "Hooks", { configurable: true, set(value) {
    Object.defineProperty(globalThis, "Hooks", { value, writable: true });
    value.once("init", watch);
  } });
}`;

/** Loads a page again. Until the session that it gives is detached, each load notes the tokens off stage whose actors are prepared. */
export async function notePrepared(page: Page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Page.enable");
  await session.send("Page.addScriptToEvaluateOnNewDocument", { source: NOTE_PREPARED });
  await reload(page);
  return session;
}

export const preparedOffStage = (page: Page): Promise<number> => page.evaluate("preparedOffStage.size");
