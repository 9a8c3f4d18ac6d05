// Parses what the programs write into an item's name: a level, a choice, the size of a pack, or a list of accessories.

import { refuseMany } from "../../limits";
import type { ParsedItem } from "../../parsed-actor";

/** A higher number at the end of a name is a model number, not a rating. */
const HIGHEST_RATING = 12;
const RATING = /(?:, | \(| |^)(?:(?:rating|stufe|indice) )?(\d{1,2})\)?$/i;
/** Matches text after a comma that continues the same accessory's name, such as "Rating 3". */
const CONTINUATION = /^(?:\p{Ll}(?! )|(?:[Rr]ating|Stufe|Indice) \d+$|(?:Low-Light|Infrared|Restlicht|Infrarot)$)/u;

/** Splits the rating off a name such as "Mystic Armor 4", "Sensor array, Rating 3" or "Anti-theft system (Rating 1)". */
export function splitRating(text: string): { name: string; rating?: number } {
  const found = RATING.exec(text);
  const rating = Number(found?.[1]);
  const isWhole = found?.[0].includes("(") === text.endsWith(")");
  if (!found?.index || !isWhole || rating > HIGHEST_RATING) return { name: text };
  return { name: text.slice(0, found.index), rating };
}

/** The text in a name's last brackets: "Explosive (Caseless)" for "Rifles (10x) (Explosive (Caseless))". */
export function lastBracketOf(name: string): string {
  if (!name.endsWith(")")) return "";
  for (let index = name.length - 1, depth = 0; index > 0; index--) {
    if (name[index] === ")") depth++;
    if (name[index] === "(" && --depth === 0) return name.slice(index + 1, -1).trim();
  }
  return "";
}

/** The weapon that a Targeting autosoft is for. */
export function targetingWeaponOf(name: string): string {
  return /^(targeting|zielerfassung|acquisition)/i.test(name) ? lastBracketOf(name) : "";
}

/** Ammunition is counted in packs: "Rifles (10x)", "Fusil (x10)". */
export function packSizeOf(name: string): number | undefined {
  const [, before, after] = /\((?:(\d{1,3}) ?x|x ?(\d{1,3}))\)/i.exec(name) ?? [];
  return Number(before ?? after) || undefined;
}

/** The size of an ammunition pack, judged from its id, for when the name does not give it. */
export function packSizeById(id: string): number {
  return /^ammo_/i.test(id) && !/arrow|bolt/i.test(id) ? 10 : 1;
}

function piecesOf(list: string): string[] {
  const pieces: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: sign, index } of list.matchAll(/[()]|, /g)) {
    if (sign !== ", ") depth = Math.max(0, depth + (sign === "(" ? 1 : -1));
    else if (depth === 0) {
      refuseMany(pieces.push(list.slice(start, index)));
      start = index + sign.length;
    }
  }
  return [...pieces, list.slice(start)].map((piece) => piece.trim()).filter(Boolean);
}

export function accessoriesFrom(list: string): ParsedItem[] {
  const accessories: string[][] = [];
  for (const piece of piecesOf(list)) {
    const previous = accessories.at(-1);
    if (previous && CONTINUATION.test(piece)) previous.push(piece);
    else accessories.push([piece]);
  }
  return accessories.map((pieces) => {
    const { name, rating } = splitRating(pieces.join(", "));
    return { name, type: "gear", choice: targetingWeaponOf(name), figures: { rating } };
  });
}
