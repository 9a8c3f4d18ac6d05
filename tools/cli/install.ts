import { existsSync, lstatSync } from "node:fs";
import { cp, mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { Failure, messageOf } from "../failure.ts";
import { manifest } from "../manifest.ts";
import { readField } from "./files.ts";

function idIn(folder: string): string | undefined {
  try {
    return readField(join(folder, "system.json"), "id");
  } catch {
    // A damaged copy is a good reason to install again.
    return undefined;
  }
}

function assertReplaceable(target: string): void {
  const existing = lstatSync(target, { throwIfNoEntry: false });
  // Only the link is replaced, so what it points at does not matter.
  if (!existing || existing.isSymbolicLink()) return;
  const refuse = (reason: string) => new Failure(`${target} ${reason}. Move it away first.`);
  if (!existing.isDirectory()) throw refuse("is a file");
  if (existsSync(join(target, ".git"))) throw refuse("is a git checkout, and may hold work");
  const id = idIn(target) ?? manifest.id;
  if (id !== manifest.id) throw refuse(`holds another system, "${id}"`);
}

/** Copies beside the target and then renames, so that the target is always either the old system or the new one. */
async function replaceFolder(source: string, target: string): Promise<void> {
  const staging = await mkdtemp(`${target}.installing-`);
  const incoming = join(staging, "new");
  const outgoing = join(staging, "old");
  const isPresent = (path: string) => lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  try {
    await cp(source, incoming, { recursive: true, dereference: true });
    if (isPresent(target)) await rename(target, outgoing);
    await rename(incoming, target);
  } finally {
    // If even this fails, the old system survives in the staging folder, which the error names.
    if (isPresent(outgoing) && !isPresent(target)) await rename(outgoing, target);
    await rm(staging, { recursive: true, force: true });
  }
}

/** Puts a built system into Foundry's `Data/systems`, and returns its folder there. */
export async function installSystem(systemDir: string, systemsDir: string): Promise<string> {
  if (idIn(systemDir) !== manifest.id) throw new Failure(`${systemDir} holds no built system. Run \`npm run build\`.`);
  const target = join(systemsDir, manifest.id);
  try {
    await mkdir(systemsDir, { recursive: true });
    assertReplaceable(target);
    await replaceFolder(systemDir, target);
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(
      `Could not install in ${target}: ${messageOf(error)}\nClose Foundry, and check that you may write there.`,
    );
  }
  return target;
}
