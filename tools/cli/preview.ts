import { join, resolve } from "node:path";
import envPaths from "env-paths";
import open from "open";
import { startPreview } from "../../preview/server/index.ts";
import { codeOf, Failure, messageOf } from "../failure.ts";
import type { Layout } from "../layout.ts";
import { manifest } from "../manifest.ts";
import type { PreviewCommand } from "./arguments.ts";
import { readField } from "./files.ts";

const USERS = ["Gamemaster", "Player1", "Player2", "Player3", "Player4"];

function systemIdIn(systemDir: string): string {
  const file = join(systemDir, "system.json");
  const id = readField(file, "id");
  if (id === undefined) throw new Failure(`${systemDir} is not a built system: it needs a system.json with an id.`);
  if (!/^[\w-]+$/.test(id)) throw new Failure(`${file}: "${id}" is not a valid system id.`);
  return id;
}

/** A world that v14 has written is not one that v13 can read, so each version keeps its own. */
function dataDirOf(systemId: string, generation: number): string {
  return join(envPaths(manifest.id, { suffix: "" }).data, "preview", `v${generation}`, systemId);
}

function explain(error: unknown, port: number): Failure {
  const advice = "Set the PORT environment variable to another.";
  if (codeOf(error) === "EADDRINUSE") return new Failure(`Port ${port} is in use, perhaps by a preview. ${advice}`);
  return new Failure(`The preview table could not start: ${messageOf(error)}`);
}

function announce(url: string, generation: number, dataDir: string | undefined): void {
  console.log(`\nThe preview table, a stand-in for Foundry v${generation}, is at ${url}\n`);
  for (const user of USERS) console.log(`  ${user.padEnd(12)}${new URL(`?user=${user}`, url).href}`);
  console.log(dataDir ? `\nPlay is kept in ${dataDir}` : "\nThis world is a throw-away copy: nothing is kept.");
  console.log("Press Ctrl+C to stop.");
}

/** Serves the preview table until the process is told to stop. */
export async function runPreview(command: PreviewCommand, layout: Layout): Promise<void> {
  const { generation, port, delay } = command;
  const systemDir = resolve(command.system ?? layout.systemDir);
  const systemId = systemIdIn(systemDir);
  const dataDir = command.fresh ? undefined : dataDirOf(systemId, generation);
  const worldFile = systemId === manifest.id ? layout.worldFile : undefined;

  const moduleDirs = command.modules?.map((folder) => resolve(folder));

  const options = { systemDir, moduleDirs, clientDir: layout.clientDir, worldFile, dataDir, generation, port, delay };
  const preview = await startPreview(options).catch((error: unknown) => {
    throw explain(error, port);
  });
  // Not `once`: npm passes on a Ctrl+C that the terminal has already sent, and the second must not cut the save short.
  const stopped = new Promise((done) => process.on("SIGINT", done).on("SIGTERM", done));

  announce(preview.url, generation, dataDir);
  if (command.open) open(preview.url).catch(() => console.log("No browser could be opened. Use one of the links."));

  await stopped;
  await preview.close();
}
