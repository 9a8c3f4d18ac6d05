import { existsSync, readFileSync, statSync } from "node:fs";
import { Failure, messageOf } from "../failure.ts";

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** A text field of a JSON file, or nothing if either is missing. Throws for a file that cannot be read as JSON. */
export function readField(file: string, field: string): string | undefined {
  if (!existsSync(file)) return undefined;
  try {
    // Editors on Windows may begin a file with a byte-order mark.
    const data = JSON.parse(readFileSync(file, "utf8").replace(/^\uFEFF/, "")) as Record<string, unknown> | null;
    const value = data?.[field];
    return typeof value === "string" && value !== "" ? value : undefined;
  } catch (error) {
    throw new Failure(`Could not read ${file}: ${messageOf(error)}`);
  }
}
