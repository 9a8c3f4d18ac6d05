import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { Failure } from "../failure.ts";
import { isFolder, readField } from "./files.ts";

export interface Machine {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
}

const HINT = "Foundry shows it as User Data Path, under Configure on its Setup screen.";

function usualFolders({ platform, home, env }: Machine): string[] {
  const parents =
    platform === "win32"
      ? [env.LOCALAPPDATA, join(home, "AppData", "Local")]
      : platform === "darwin"
        ? [join(home, "Library", "Application Support")]
        : [env.XDG_DATA_HOME, join(home, ".local", "share"), home];
  return [...new Set(parents)].flatMap((parent) => (parent ? join(parent, "FoundryVTT") : []));
}

/** When the user moves their data, Foundry leaves its new place in the old one's options. */
function followDataPath(folder: string): string {
  const options = join(folder, "Config", "options.json");
  const target = resolve(folder, readField(options, "dataPath") ?? ".");
  if (!isFolder(target)) throw new Failure(`${options} puts Foundry's data in ${target}, which does not exist.`);
  return target;
}

function isUserData(folder: string): boolean {
  return isFolder(join(folder, "Data")) || isFolder(join(folder, "Config"));
}

function findUserData(machine: Machine): string {
  const candidates = usualFolders(machine);
  const found = candidates.find(isUserData) ?? candidates.find(isFolder);
  if (found) return followDataPath(found);
  throw new Failure(
    `Foundry's user data folder is not at ${candidates.join(" or ")}.\n` +
      `Name it: shadowrun6e install <data folder>. ${HINT}`,
  );
}

function systemsIn(folder: string): string {
  if (!isFolder(folder)) throw new Failure(`There is no folder ${folder}. Name Foundry's user data folder. ${HINT}`);
  // Its own Data wins over its options: those of a folder that is mounted or copied name a path on another machine.
  if (isFolder(join(folder, "Data"))) return join(folder, "Data", "systems");
  if (basename(folder) === "Data") return join(folder, "systems");
  if (basename(folder) === "systems") return folder;
  if (isUserData(folder) || readdirSync(folder).length === 0) return join(followDataPath(folder), "Data", "systems");
  throw new Failure(`${folder} is not Foundry's user data folder: it holds no Data folder. ${HINT}`);
}

/** Foundry's `Data/systems`, which may not exist yet: from the folder that the user gave, or from the usual place. */
export function systemsFolder(
  given: string | undefined,
  machine: Machine = { platform: process.platform, home: homedir(), env: process.env },
): string {
  return given === undefined ? join(findUserData(machine), "Data", "systems") : systemsIn(resolve(given));
}
