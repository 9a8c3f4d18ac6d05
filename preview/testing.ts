/** A real server with a small made-up system, and clients that run the data layer without a page. */
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { onTestFinished, vi } from "vitest";
import { WebSocket } from "ws";
import { startPreview, type PreviewOptions } from "./server/index.ts";
import type { Generation } from "./common/protocol.ts";

export const idOf = (name: string) => name.padEnd(16, "0");

export const MANIFEST = {
  id: "toy",
  title: "Toy",
  version: "1.2.3",
  documentTypes: { Actor: { hero: { htmlFields: ["story"] } }, Item: { tool: {} }, ChatMessage: { card: {} } },
  primaryTokenAttribute: "health",
  initiative: "@might + (@might)d6",
  socket: true,
};

const unlinkedToken = (name: string) => ({ _id: idOf(name), name, actorId: idOf("Orc") });

const WORLD = {
  users: Object.entries({ Gamemaster: 4, Player1: 1, Player2: 1 }).map(([name, role]) => ({
    _id: idOf(name),
    name,
    role,
  })),
  actors: [
    { _id: idOf("Ada"), name: "Ada", type: "hero", ownership: { default: 1, [idOf("Player1")]: 3 } },
    { _id: idOf("Orc"), name: "Orc", type: "hero", items: [{ _id: idOf("Axe"), name: "Axe", type: "tool" }] },
  ],
  scenes: [{ _id: idOf("Yard"), name: "Yard", active: true, tokens: [unlinkedToken("Left"), unlinkedToken("Right")] }],
};

type Core = typeof import("./client/core/index.ts");

function registerSystem({ CONFIG, TypeDataModel, fields }: Core) {
  const count = (initial: number) =>
    new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, initial });
  CONFIG.Actor.dataModels.hero = class Hero extends TypeDataModel {
    static override defineSchema() {
      return {
        might: count(2),
        health: new fields.SchemaField({ value: count(10), max: count(10) }),
        tags: new fields.ArrayField(new fields.StringField()),
        notes: new fields.TypedObjectField(new fields.SchemaField({ text: new fields.StringField(), rank: count(1) })),
        story: new fields.HTMLField(),
      };
    }

    static override migrateData(source) {
      if ("strength" in source) source.might = source.strength;
      return source;
    }

    static override validateJoint({ health }) {
      if (health.value > health.max) throw new Error("Health is above its maximum.");
    }

    override prepareBaseData() {
      this.bonus = 0;
    }

    override prepareDerivedData() {
      this.lift = this.might * 10;
    }
  };
}

export async function temporaryFolder() {
  const folder = await mkdtemp(path.join(tmpdir(), "preview-test-"));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return folder;
}

export async function serve(options: Partial<PreviewOptions> = {}, { manifest = {}, world = {} } = {}) {
  const folder = options.systemDir ?? (await temporaryFolder());
  const worldFile = path.join(folder, "seed.json");
  await writeFile(path.join(folder, "system.json"), JSON.stringify({ ...MANIFEST, ...manifest }));
  await writeFile(path.join(folder, "index.html"), "<script></script>");
  await writeFile(worldFile, JSON.stringify({ ...WORLD, ...world }));
  const defaults = { systemDir: folder, clientDir: folder, worldFile, generation: 14, port: 0, delay: 0 } as const;
  const preview = await startPreview({ ...defaults, ...options });
  onTestFinished(() => preview.close());
  return preview;
}

/** A fresh copy of the data layer, as a new tab would load it. */
export async function loadCore(generation: Generation): Promise<Core> {
  const stored = new Map<string, string>();
  vi.resetModules();
  vi.stubGlobal("previewGeneration", generation);
  vi.stubGlobal("localStorage", { getItem: (key) => stored.get(key) ?? null, setItem: stored.set.bind(stored) });
  return import("./client/core/index.ts");
}

export async function join(url: string, generation: Generation, user: string, onInit?: (core: Core) => void) {
  const core = await loadCore(generation);
  const { connect } = await import("./client/core/connection.ts");
  const startup = await import("./client/core/startup.ts");
  const socket = new WebSocket(`${url}socket?user=${user}`, { origin: new URL(url).origin });
  const welcome = await connect(socket);
  startup.createGame(welcome);
  registerSystem(core);
  onInit?.(core);
  await startup.loadLanguage(() => Promise.resolve("{}"));
  startup.buildWorld(welcome);
  startup.becomeReady();
  const { actors, scenes } = core.game;
  const [left, right] = scenes.active.tokens;
  return { ...core, ada: actors.getName("Ada"), orc: actors.getName("Orc"), left, right, leave: () => socket.close() };
}

/** Starts a table, and returns a function that joins it. */
export async function openTable(generation: Generation, contents?: Parameters<typeof serve>[1]) {
  const { url } = await serve({ generation }, contents);
  return (user: string, onInit?: (core: Core) => void) => join(url, generation, user, onInit);
}

/** Collects what Foundry would only log. */
export function captureErrors() {
  const errors: string[] = [];
  const spy = vi.spyOn(console, "error").mockImplementation((error) => errors.push(String(error)));
  onTestFinished(() => spy.mockRestore());
  return errors;
}
