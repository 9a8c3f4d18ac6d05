// Parses a weapon's stats as the English, German and French books print them.

import { findKey } from "es-toolkit";
import type { Track } from "../../rules/character/monitors";
import { RANGES } from "../../rules/core/range";
import type { ItemFieldValues } from "../parsed-actor";
import { jsonNumberOf } from "./json-values";

const TRACK_LETTERS: Partial<Record<string, Track>> = { p: "physical", k: "physical", s: "stun", b: "stun", e: "stun" };

/** The English, German and French codes for each firing mode. */
const MODE_CODES = { SS: ["ss", "em", "cc"], SA: ["sa", "hm"], BF: ["bf", "sm", "tr"], FA: ["fa", "am", "ta"] };

const FEED_CODES = new Map(
  Object.entries({
    ...{ c: "clip", m: "magazine", cy: "cylinder", b: "break", d: "drum", ml: "muzzle", belt: "belt" },
    ...{ s: "clip", tr: "cylinder", k: "break", t: "drum", v: "muzzle", g: "belt", gurt: "belt", bande: "belt" },
  }),
);

/** Parses a damage code: "3P", "4B(e)". */
export function damageFrom(code: string): ItemFieldValues | undefined {
  const [, value, letter = "", note = ""] = /^(\d{1,3}) ?([pksbe])(?!\p{L}) ?(\(e\))?/iu.exec(code.trim()) ?? [];
  const type = TRACK_LETTERS[letter.toLowerCase()];
  if (!type) return undefined;
  return { "damage.value": Number(value), "damage.type": type, ...(note && { "damage.element": "electricity" }) };
}

/** Parses Attack Ratings: "10/9/7/—/—", or a list in which 0 means out of range. */
export function attackRatingsFrom(code: string | unknown[]): ItemFieldValues | undefined {
  const cells = typeof code === "string" ? code.split("/", RANGES.length).map((cell) => cell.replace("*", "")) : code;
  const ratings = RANGES.map((_, index) => jsonNumberOf(cells[index]) || null);
  if (ratings.every((rating) => rating === null)) return undefined;
  return Object.fromEntries(RANGES.map((range, index) => [`attackRatings.${range}`, ratings[index]]));
}

/** Parses firing modes: "SA/BF". Undefined unless every word is a mode. */
export function modesFrom(code: string): ItemFieldValues | undefined {
  const words = code.toLowerCase().match(/[^\s/,*]+/g) ?? [];
  const modes = words.flatMap((word) => findKey(MODE_CODES, (codes) => codes.includes(word)) ?? []);
  return modes.length > 0 && modes.length === words.length ? { modes: [...new Set(modes)] } : undefined;
}

/** Parses a magazine: "15(c)". The weapon starts fully loaded. */
export function magazineFrom(code: string): ItemFieldValues | undefined {
  const [, rounds, feed = ""] = /^(\d{1,4}) ?(?:\((\p{L}+)\)|$)/u.exec(code.trim()) ?? [];
  const size = Number(rounds);
  if (!size) return undefined;
  return { "ammo.max": size, "ammo.value": size, "ammo.feed": FEED_CODES.get(feed.toLowerCase()) };
}
