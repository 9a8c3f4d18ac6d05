// Reads parsed JSON as other programs really write it: keys in any case, numbers as strings, and null for nothing.

import { escape, isPlainObject } from "es-toolkit";
import { refuseMany } from "../limits";

function child(parent: unknown, key: string): unknown {
  if (Array.isArray(parent)) return parent[Number(key)];
  if (!isPlainObject(parent)) return undefined;
  if (Object.hasOwn(parent, key)) return parent[key];
  const lower = key.toLowerCase();
  const spelt = Object.keys(parent).find((own) => own.length === key.length && own.toLowerCase() === lower);
  return spelt === undefined ? undefined : parent[spelt];
}

/** The value at the first of these dotted paths that has one. */
export function jsonAt(parent: unknown, ...paths: string[]): unknown {
  for (const path of paths) {
    const value = path.split(".").reduce(child, parent);
    if (value !== undefined && value !== null) return value;
  }
  return undefined;
}

/** A number, or a string that is one: "4", " 0,4". */
export function jsonNumberOf(value: unknown): number | undefined {
  if (typeof value === "number") return value;
  const isNumeric = typeof value === "string" && /^[+-]?\d+([.,]\d+)?$/.test(value.trim());
  return isNumeric ? Number(value.replace(",", ".")) : undefined;
}

export function numberAt(parent: unknown, ...paths: string[]): number | undefined {
  return paths.map((path) => jsonNumberOf(jsonAt(parent, path))).find((value) => value !== undefined);
}

/** Replaces ligatures and no-break spaces with plain characters. */
export function normalizeText(text: string): string {
  return text.normalize().replace(/[\u00a0\u202f\ufb00-\ufb06]/g, (sign) => sign.normalize("NFKC"));
}

/** The first text at one of these paths, trimmed. Empty if there is none. */
export function textAt(parent: unknown, ...paths: string[]): string {
  const texts = paths.map((path) => jsonAt(parent, path)).filter((one) => ["string", "number"].includes(typeof one));
  return texts.map((one) => normalizeText(String(one)).trim()).find(Boolean) ?? "";
}

export function flagAt(parent: unknown, ...paths: string[]): boolean | undefined {
  const value = jsonAt(parent, ...paths);
  if (typeof value === "boolean") return value;
  const word = textAt(parent, ...paths).toLowerCase();
  return ["true", "1"].includes(word) || (["false", "0"].includes(word) ? false : undefined);
}

/** The list at one of these paths, without its nulls. A lone object counts as a list of one. */
export function listAt(parent: unknown, ...paths: string[]): unknown[] {
  const value = jsonAt(parent, ...paths);
  const list: unknown[] = Array.isArray(value) ? value : isPlainObject(value) ? [value] : [];
  refuseMany(list.length);
  return list.filter((one) => one !== null);
}

/** A list of words, each of which may also be an object with a name. */
export function wordsAt(parent: unknown, path: string): string[] {
  return listAt(parent, path).map((word) => (typeof word === "string" ? word : textAt(word, "name")));
}

export function entriesAt(parent: unknown, ...paths: string[]): [string, unknown][] {
  const value = jsonAt(parent, ...paths);
  const entries = isPlainObject(value) ? Object.entries(value) : [];
  refuseMany(entries.length);
  return entries;
}

/** Turns plain text into escaped HTML paragraphs. */
export function paragraphs(...texts: string[]): string {
  const untrimmed = escape(texts.join("\n")).split(/[\r\n]+/);
  const lines = untrimmed.map((line) => line.trim()).filter(Boolean);
  return lines.length > 0 ? `<p>${lines.join("</p><p>")}</p>` : "";
}
