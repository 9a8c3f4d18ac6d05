// Reads the entries of a save file. Each has an id and the player's choices.

import { jsonNumberOf, paragraphs } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import type { ParsedItem } from "../../parsed-actor";
import { readEach } from "./item-fields";
import { packSizeById } from "./names";
import { isImplanted, type EssenceRecord } from "./save-essence";
import { ammoTypeOf, gradeOf, isImplantKind, titleFromId } from "./terms";
import { xmlChildren, xmlListEntries, xmlNumber, xmlText, type XmlTree } from "./xml";

/** The names of the SINs and the gear, by the UUIDs that other entries use to refer to them. */
export type NamesByUuid = ReadonlyMap<string, string>;

export type SaveEntryReader = (entry: XmlTree, names: NamesByUuid) => ParsedItem | undefined;

const GRADE_DECISION = "c2d17c87-1cfe-4355-9877-a20fe09c170c";
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Commlink6 always writes `ref`. Genesis may name the attribute after the entry: `<qualityval quality>`. */
export function saveEntryId(entry: XmlTree): string {
  return xmlText(entry, "ref", entry.name.replace(/(val|value|ref)$/, ""), "spell", "power", "id");
}

export function saveEntryUuid(entry: XmlTree): string {
  return xmlText(entry, "uniqueid", "uuid").toLowerCase();
}

export function saveEntryName(entry: XmlTree): string {
  return xmlText(entry, "customname", "custname", "name") || titleFromId(saveEntryId(entry));
}

/**
 * An entry's rating, grade and other choices. Few decisions keep their UUID between program versions, so the first numeric
 * value is taken as the rating.
 */
export function decisionsOf(entry: XmlTree): { rating: number | undefined; grade: string; choices: string[] } {
  const decisions = xmlChildren(entry, "decision");
  const grade = decisions.find((one) => xmlText(one, "choice").toLowerCase() === GRADE_DECISION);
  const values = decisions.filter((one) => one !== grade).map((one) => xmlText(one, "value"));
  const level = values.findIndex((value) => /^\d{1,2}$/.test(value));
  return {
    rating: jsonNumberOf(values[level]),
    grade: grade ? xmlText(grade, "value") : xmlText(entry, "qual"),
    choices: [xmlText(entry, "choice"), ...values.filter((_, index) => index !== level)].filter(Boolean),
  };
}

/** A choice is an id, the UUID of something else in the file, or the player's own words. */
function choiceOf(choices: string[], names: NamesByUuid): string {
  const words = choices.map((choice) => {
    if (UUID.test(choice)) return names.get(choice.toLowerCase());
    return /^[a-z][a-z\d_-]*$|^[A-Z]+_[A-Z_]+$/.test(choice) ? titleFromId(choice) : choice;
  });
  return words.filter(Boolean).join(", ");
}

export function saveEntryNotes(entry: XmlTree): string {
  return paragraphs(xmlText(entry, "description"), xmlText(entry, "notes"));
}

export function readSaveEntry(entry: XmlTree, type: ParsedItem["type"], names: NamesByUuid): ParsedItem | undefined {
  const name = saveEntryName(entry);
  if (!name) return undefined;
  const { rating, choices } = decisionsOf(entry);
  // Genesis writes a `val` of 1 for an entry that has no levels.
  const level =
    xmlNumber(entry, "rating", "value", "level") || (xmlText(entry, "val") === "1" ? 0 : xmlNumber(entry, "val"));
  return {
    type,
    name,
    id: saveEntryId(entry),
    variant: xmlText(entry, "variant"),
    ...(!xmlText(entry, "customname", "custname", "name") && { isUnnamed: true }),
    ...(xmlText(entry, "val") === "1" && { isLevelOne: true }),
    choice: choiceOf(choices, names),
    description: saveEntryNotes(entry),
    figures: { rating: level || rating },
  };
}

/** Genesis names an item's type. Commlink6 says only whether the item is implanted, or how much Essence it takes. */
function likelyTypeOf(entry: XmlTree, essence: number | undefined): ParsedItem["likely"] {
  const type = lettersAndDigits(xmlText(entry, "type"));
  if (essence || isImplanted(entry) || isImplantKind(type)) return "augmentation";
  return type === "armor" ? type : type.startsWith("weapon") ? "weapon" : undefined;
}

function itemOf(entry: XmlTree, names: NamesByUuid, essence: number | undefined): ParsedItem | undefined {
  const isSoftware = lettersAndDigits(xmlText(entry, "slot")).startsWith("software");
  const listing = readSaveEntry(entry, isSoftware ? "program" : "gear", names);
  if (!listing) return undefined;
  const { id = "", choice = "" } = listing;
  const grade = gradeOf(decisionsOf(entry).grade);
  const count = (xmlNumber(entry, "count") || 1) * packSizeById(id);
  const isIgnored = xmlChildren(entry, "flag").some(({ text }) => lettersAndDigits(text) === "ignoreforcalculations");
  const figures = {
    ...listing.figures,
    // Genesis gives every item the standard grade, even a pistol.
    grade: grade === "standard" ? undefined : grade,
    essence,
    quantity: count > 1 ? count : undefined,
    equipped: isIgnored ? false : undefined,
    type: /^ammo_/i.test(id) ? ammoTypeOf(choice) : undefined,
  };
  const kind = [xmlText(entry, "type"), xmlText(entry, "subtype")].join(" ").trim();
  return { ...listing, kind, likely: likelyTypeOf(entry, essence), figures };
}

export function withAccessories(items: XmlTree[]): XmlTree[] {
  return items.flatMap((item) => [item, ...withAccessories(xmlListEntries(item, "accessories"))]);
}

/**
 * Reads the gear, with mounted guns inside their vehicles. Genesis lists a mounted gun a second time among the gear. A gun
 * in a drone's built-in mount is listed only among the gear, and refers to a UUID that the drone has generated.
 */
export function readSaveGear(items: XmlTree[], names: NamesByUuid, costs: EssenceRecord["costs"]): ParsedItem[] {
  const parentOf = (item: XmlTree): string => xmlText(item, "embedin").toLowerCase();
  const placed = withAccessories(items.filter((item) => !parentOf(item)));
  const parents = new Map<string, XmlTree>();
  for (const item of placed) {
    const generated = xmlListEntries(item, "generateduuids").map(({ text }) => text.slice(text.indexOf("|") + 1));
    for (const uuid of [saveEntryUuid(item), ...generated]) if (uuid) parents.set(uuid.toLowerCase(), item);
  }
  const mounted = new Map<XmlTree, XmlTree[]>();
  const loose = items.filter((item) => {
    const parent = parents.get(parentOf(item));
    if (parent && !mounted.has(parent)) mounted.set(parent, []);
    if (parent && !parents.has(saveEntryUuid(item))) mounted.get(parent)?.push(item);
    return !parent;
  });
  const read = (item: XmlTree): ParsedItem | undefined => {
    const listing = itemOf(item, names, costs.get(saveEntryUuid(item)));
    const parts = [...xmlListEntries(item, "accessories", "enhancements"), ...(mounted.get(item) ?? [])];
    return listing && { ...listing, parts: readEach(parts, read) };
  };
  return readEach(loose, read);
}
