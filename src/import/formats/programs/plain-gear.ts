// Reads the gear in the plain JSON export. Genesis gives item types as ids, and Commlink6 as labels.

import { flagAt, jsonAt, listAt, numberAt, paragraphs, textAt } from "../../parse/json-values";
import { attackRatingsFrom, damageFrom, magazineFrom, modesFrom } from "../../parse/weapon-stats";
import { lettersAndDigits } from "../../parse/words";
import type { ItemFieldValues, ParsedItem } from "../../parsed-actor";
import {
  deviceFigures,
  essenceAt,
  kindAt,
  positiveAt,
  readEach,
  vehicleFigures,
  type JsonEntryReader,
} from "./item-fields";
import { lastBracketOf, packSizeOf, targetingWeaponOf } from "./names";
import { ammoTypeOf, deviceKindOf, gradeOf, mediumOf } from "./terms";

const CORE_BOOKS = /^(crb|core|grw|grundregel|sr6|ldb|livredebase)/;

/** Reads a citation such as "Firing Squad 42". Core book citations are skipped, as the compendiums have their own. */
function sourceOf(entry: unknown): ItemFieldValues {
  const [citation = ""] = textAt(entry, "page").split(",", 1);
  const page = / (\d{1,4})$/.exec(citation);
  if (!page || CORE_BOOKS.test(lettersAndDigits(citation))) return {};
  return { "source.book": citation.slice(0, page.index), "source.page": Number(page[1]) };
}

export function readPlainSection(entries: unknown[], read: JsonEntryReader): ParsedItem[] {
  return readEach(entries, (entry) => {
    const name = textAt(entry, "name", "customName", "id");
    const details = name ? read(entry, name) : undefined;
    if (!details) return undefined;
    const parts = readPlainSection([...listAt(entry, "accessories"), ...listAt(entry, "programs")], item);
    const description = paragraphs(textAt(entry, "description"), textAt(entry, "notes")) + (details.description ?? "");
    return { name, parts, ...details, description, figures: { ...sourceOf(entry), ...details.figures } };
  });
}

const weapon: JsonEntryReader = (entry) => {
  const ratings = jsonAt(entry, "attackRating");
  // This system has no rotary barrel (RB) firing mode.
  const modes = textAt(entry, "mode").replace(/\bRB\b/i, "");
  const figures = {
    ...damageFrom(textAt(entry, "damage")),
    ...attackRatingsFrom(Array.isArray(ratings) ? ratings : textAt(entry, "attackRating")),
    ...modesFrom(modes),
    ...magazineFrom(/^[^),/]*\)?/.exec(textAt(entry, "ammunition"))?.[0] ?? ""),
    quantity: positiveAt(entry, "count"),
  };
  return { type: "weapon", kind: kindAt(entry), skill: textAt(entry, "skill"), isFinal: true, figures };
};

const item: JsonEntryReader = (entry, name) => {
  const [type, subtype] = [lettersAndDigits(textAt(entry, "type")), lettersAndDigits(textAt(entry, "subtype"))];
  const [kind, rating, quantity] = [kindAt(entry), positiveAt(entry, "rating"), positiveAt(entry, "count")];
  if (/munition/.test(type) && !/gr[ae]na[dt]|ro(ck|qu)et|rakete|missile|explosi|spreng/.test(subtype)) {
    const rounds = (quantity ?? 1) * (packSizeOf(name) ?? 1);
    return { type: "ammo", kind, figures: { rating, quantity: rounds, type: ammoTypeOf(lastBracketOf(name)) } };
  }
  if (type === "software" || /program|soft/.test(subtype))
    return { type: "program", kind, choice: targetingWeaponOf(name), figures: { rating } };
  return {
    type: "gear",
    kind,
    choice: subtype === "tools" && /^tools - /i.test(name) ? lastBracketOf(name) : "",
    figures: { rating, quantity },
  };
};

const armor: JsonEntryReader = (entry) => ({
  type: "armor",
  figures: { defenseRating: numberAt(entry, "rating"), equipped: flagAt(entry, "isIgnored") ? false : undefined },
});

const augmentation: JsonEntryReader = (entry) => {
  const grade = gradeOf(textAt(entry, "quality"));
  const figures = { rating: positiveAt(entry, "level"), essence: essenceAt(entry), grade };
  return { type: "augmentation", figures };
};

const vehicle: JsonEntryReader = (entry) => {
  const figures = { quantity: positiveAt(entry, "count"), medium: mediumOf(textAt(entry, "subtype")) };
  return { type: "vehicle", kind: kindAt(entry), figures: { ...vehicleFigures(entry), ...figures } };
};

const device: JsonEntryReader = (entry) => {
  const subtype = textAt(entry, "subtype");
  if (lettersAndDigits(subtype) === "livingpersona") return undefined;
  return { type: "device", kind: kindAt(entry), figures: { kind: deviceKindOf(subtype), ...deviceFigures(entry) } };
};

export const GEAR_SECTIONS: Record<string, JsonEntryReader> = {
  longRangeWeapons: weapon,
  closeCombatWeapons: weapon,
  armors: armor,
  items: item,
  augmentations: augmentation,
  vehicles: vehicle,
  drones: vehicle,
  matrixItems: device,
};
