import { parseArgs } from "node:util";
import { Failure } from "../failure.ts";

export interface PreviewCommand {
  name: "preview";
  port: number;
  open: boolean;
  fresh: boolean;
  generation: 13 | 14;
  system?: string;
  modules?: string[];
  delay?: number;
}

export type Command =
  | PreviewCommand
  | { name: "install"; folder?: string }
  | { name: "convert"; file: string }
  | { name: "help" }
  | { name: "version" };

/** Not Foundry's own 30000, so that the two can run side by side. */
const DEFAULT_PORT = 30600;
const MAX_PORT = 65535;
const MAX_DELAY = 60_000;

export const USAGE = `Usage: shadowrun6e <command>

  preview                 Play on the preview table, a stand-in for Foundry, in your browser.
    --no-open             Do not open the browser.
    --fresh               Use a throw-away copy of the demo world. Otherwise play is kept.
    --foundry 13|14       The version of Foundry to stand in for (default: 14).
    --system DIR          Load another built system, in an empty world.
    --module DIR          Switch on a built module. Repeat it for more.
    --delay MS            Hold back the server's replies, as a network would.
    The PORT environment variable sets the port (default: ${DEFAULT_PORT}; 0 picks a free one).

  install [data folder]   Copy the system into Foundry's user data folder, or the usual one if none is given.
                          Its Data or Data/systems folder will also do.

  convert FILE            Print the actors in a character file or a stat block as a JSON list, and any loose items
                          after them. Warnings go to standard error. A FILE of - is standard input.

  --help, --version`;

function wholeNumber(label: string, text: string, max: number): number {
  if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
  throw new Failure(`${label} must be a whole number from 0 to ${max}, not "${text}".`);
}

function parsePreview(args: string[], env: NodeJS.ProcessEnv): PreviewCommand {
  const { values } = parseArgs({
    args,
    options: {
      "no-open": { type: "boolean" },
      fresh: { type: "boolean" },
      foundry: { type: "string" },
      system: { type: "string" },
      module: { type: "string", multiple: true },
      delay: { type: "string" },
    },
  });
  const { foundry = "14", fresh = false, system, module: modules, delay } = values;
  if (foundry !== "13" && foundry !== "14") throw new Failure(`--foundry must be 13 or 14, not "${foundry}".`);
  if (system === "") throw new Failure("--system needs a folder.");
  if (modules?.includes("")) throw new Failure("--module needs a folder.");
  return {
    name: "preview",
    port: env.PORT ? wholeNumber("PORT", env.PORT, MAX_PORT) : DEFAULT_PORT,
    open: !values["no-open"],
    fresh,
    generation: foundry === "13" ? 13 : 14,
    system,
    modules,
    delay: delay === undefined ? undefined : wholeNumber("--delay", delay, MAX_DELAY),
  };
}

function parseInstall(args: string[]): Command {
  const [folder, ...rest] = parseArgs({ args, allowPositionals: true }).positionals;
  if (rest.length > 0) throw new Failure("install takes one folder. Put a path that has spaces in quotes.");
  // An unset shell variable must not be taken to mean the usual folder, or this one.
  if (folder === "") throw new Failure("The data folder's name is empty.");
  return { name: "install", folder };
}

function parseConvert(args: string[]): Command {
  const [file, ...rest] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!file || rest.length > 0) throw new Failure("convert takes one file. Put a path that has spaces in quotes.");
  return { name: "convert", file };
}

export function parseCommand(argv: readonly string[], env: NodeJS.ProcessEnv): Command {
  const [name, ...args] = argv;
  if (name === "help" || argv.includes("--help") || argv.includes("-h")) return { name: "help" };
  if (name === "--version" || name === "-v") return { name: "version" };
  if (name === "preview") return parsePreview(args, env);
  if (name === "convert") return parseConvert(args);
  if (name === "install") return parseInstall(args);
  throw new Failure(`${name === undefined ? "Name a command." : `There is no command "${name}".`}\n\n${USAGE}`);
}
