// Helpers for reading items, shared by the Foundry export, the plain export and the save file.

import { isPlainObject, omitBy, round } from "es-toolkit";
import { MATRIX_ATTRIBUTES } from "../../../rules/character/persona";
import { recordOf } from "../../../rules/util/lists";
import { countItems, refuseMany } from "../../limits";
import { flagAt, jsonAt, numberAt, paragraphs, textAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import type { ActorFieldValues, ItemFieldValues, ParsedItem } from "../../parsed-actor";
import { lastBracketOf, splitRating } from "./names";
import { activationOf, durationFromWord, languageLevelOf, spellCategoryFromWord, spellRangeFromWord } from "./terms";

/** Reads one entry of a JSON export. It may leave the name to the caller, and returns undefined for what is not an item. */
export type JsonEntryReader = (data: unknown, name: string) => (ItemDetails & { name?: string }) | undefined;

export type ItemDetails = Omit<ParsedItem, "name">;

export function withoutBlanks<Fields extends object>(fields: Fields): Partial<Fields> {
  return omitBy(fields, (value) => value === undefined || value === "" || (Array.isArray(value) && value.length === 0));
}

/** The item and its parts, without the fields that the file left blank. */
export function withoutBlankFields(listing: ParsedItem): ParsedItem {
  const { name, type, figures = {}, parts = [] } = listing;
  const filled = { ...listing, figures: withoutBlanks(figures), parts: parts.map(withoutBlankFields) };
  return { name, type, ...withoutBlanks(filled) };
}

/** Reads each entry, and stops as soon as there are too many. */
export function readEach<Entry>(entries: Entry[], read: (entry: Entry) => ParsedItem | undefined): ParsedItem[] {
  refuseMany(entries.length);
  let size = 0;
  return entries.flatMap((entry) => {
    const listing = read(entry);
    if (listing) refuseMany((size += countItems([listing])));
    return listing ?? [];
  });
}

/** The first positive number at these paths. The programs write 0 for a value that does not apply, and -1 for one that varies. */
export function positiveAt(parent: unknown, ...paths: string[]): number | undefined {
  return paths.map((path) => numberAt(parent, path)).find((value) => value !== undefined && value > 0);
}

/** The programs list knowledge skills and languages among the skills. Gives the item for either, and none for another skill. */
export function knowledgeOrLanguage(id: string, name: string, points?: number): ParsedItem | undefined {
  const type = lettersAndDigits(id);
  if (type === "language") return { name, type, figures: { level: languageLevelOf(points) } };
  return type === "knowledge" ? { name, type } : undefined;
}

/** Commlink6 counts in thousandths, and one of its exports divides by a thousand once too often. */
export function essenceAt(parent: unknown): number | undefined {
  const written = numberAt(parent, "essence");
  if (written === undefined) return undefined;
  if (written < 0.01) return round(written * 1000, 3);
  return round(written >= 10 ? written / 1000 : written, 3);
}

export function effectFigures(data: unknown): ItemFieldValues {
  const type = lettersAndDigits(textAt(data, "type"));
  return {
    mana: type ? type.startsWith("m") : undefined,
    range: spellRangeFromWord(textAt(data, "range")),
    duration: durationFromWord(textAt(data, "duration")),
  };
}

/** `features` are the ids of the spell's features. `alchemyKey` is the format's flag for an alchemical spell. */
export function spellFigures(data: unknown, features: string[], alchemyKey: string): ItemFieldValues {
  const manner = features.map(lettersAndDigits).find((feature) => feature.endsWith("direct"));
  const category = spellCategoryFromWord(textAt(data, "category"));
  const track = /^(physical|stun)/.exec(lettersAndDigits(textAt(data, "damage")))?.[0];
  return {
    ...effectFigures(data),
    category,
    drain: positiveAt(data, "drain"),
    ...(category === "combat" && { "damage.type": track, "damage.direct": manner && !manner.endsWith("indirect") }),
    alchemical: flagAt(data, alchemyKey) || undefined,
  };
}

export function formFigures(data: unknown): ItemFieldValues {
  const duration = durationFromWord(textAt(data, "duration"));
  return { fade: positiveAt(data, "fading"), duration: duration === "limited" ? undefined : duration };
}

export const readAdeptPower: JsonEntryReader = (data, title) => {
  const { name, rating = positiveAt(data, "level") } = splitRating(title);
  const figures = { rating, cost: numberAt(data, "cost"), activation: activationOf(textAt(data, "activation")) };
  return { type: "adeptPower", name, choice: lastBracketOf(name), figures };
};

export function readMetamagicOrEcho(type: "metamagic" | "echo", title: string, hasLevels = true): ParsedItem {
  const { name, rating } = hasLevels ? splitRating(title) : { name: title };
  return { type, name, choice: lastBracketOf(name), figures: { rating } };
}

export function deviceFigures(data: unknown): ItemFieldValues {
  return {
    "matrix.rating": positiveAt(data, "devRating", "deviceRating"),
    ...recordOf(MATRIX_ATTRIBUTES, (id) => positiveAt(data, id.charAt(0), id)),
    slots: positiveAt(data, "progSlots", "concurrentPrograms"),
  };
}

/** A vehicle's statistics, from the keys of either the Foundry export or the plain export. */
export function vehicleFigures(data: unknown): ActorFieldValues {
  return {
    handling: numberAt(data, "handlOn"),
    handlingOffRoad: numberAt(data, "handlOff"),
    acceleration: numberAt(data, "accOn", "accelOn"),
    speedInterval: numberAt(data, "spdiOn", "speedIntOn"),
    topSpeed: numberAt(data, "tspd", "speed"),
    body: numberAt(data, "bod", "body"),
    armor: numberAt(data, "arm", "armor"),
    pilot: numberAt(data, "pil", "pilot"),
    sensor: numberAt(data, "sen", "sensor"),
    seats: positiveAt(data, "sea", "seats"),
  };
}

/** A Foundry document's system data, under either of its names. */
export function dataOf(document: unknown): Record<string, unknown> {
  return [jsonAt(document, "system"), jsonAt(document, "data")].find(isPlainObject) ?? {};
}

/** An item's type and subtype, such as "WEAPON_FIREARMS PISTOLS_HEAVY". */
export function kindAt(data: unknown): string {
  return [...new Set([textAt(data, "type"), textAt(data, "subtype")])].join(" ").trim();
}

/** A contact has no field for favors, so they become a line of its description. */
export function favorsOf(favors: number | undefined): string {
  return favors ? paragraphs(`Favors: ${favors}`) : "";
}
