import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";

export function formatJson(data: unknown): string {
  return `${JSON.stringify(data, null, 2)}\n`;
}

export async function writeJson(file: string, data: unknown): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  await writeFile(file, formatJson(data));
}
