// Reads the entries of a save file. Each has an id and the player's choices.

import { round, sum } from "es-toolkit";
import { FULL_ESSENCE } from "../../../rules/character/essence";
import { phrase } from "../../../rules/core/text";
import { recordOf } from "../../../rules/util/lists";
import { refuseMany } from "../../limits";
import { jsonNumberOf, paragraphs } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import type { ParsedActor, ParsedItem, ParsedModifier } from "../../parsed-actor";
import { favorsOf, knowledgeOrLanguage, readEach, withoutBlanks } from "./item-fields";
import { packSizeById } from "./names";
import { ammoTypeOf, fakeIdRatingOf, gradeOf, isImplantKind, sinFigures, titleFromId } from "./terms";
import { xmlChildren, xmlListEntries, xmlNumber, xmlText, type XmlTree } from "./xml";

const UNIT = 1000;

export interface EssenceRecord {
  /** The Essence cost of each implant, by its UUID. */
  costs: Map<string, number>;
  /** The Essence that anything other than an implant adds, by its id. */
  changes: Map<string, number>;
  /** The Essence hole: what removed implants cost, and later ones have not filled. */
  hole: number;
  /** The character's Essence. Undefined unless every implant is in the log. */
  total: number | undefined;
}

function isImplanted(item: XmlTree): boolean {
  return lettersAndDigits(xmlText(item, "mode")) === "implanted";
}

/** Reads Commlink6's log of Essence lost and regained, which counts in thousandths. `items` has every item, by UUID. */
export function essenceRecordOf(root: XmlTree, items: ReadonlyMap<string, XmlTree>): EssenceRecord {
  const lines = xmlListEntries(root, "essencechanges");
  refuseMany(lines.length);
  const [costs, changes] = [new Map<string, number>(), new Map<string, number>()];
  let hole = 0;
  for (const line of lines) {
    const [type, value] = [lettersAndDigits(xmlText(line, "type")), xmlNumber(line, "value") ?? 0];
    const [uuid, id] = [xmlText(line, "id").toLowerCase(), xmlText(line, "ref")];
    // A removed implant keeps its line, and a later line of type "text" gives the hole that it left.
    if (type === "text" && value < 0) hole -= value;
    else if (type !== "carried") changes.set(id, (changes.get(id) ?? 0) - value / UNIT);
    else if (items.has(uuid)) {
      costs.set(uuid, value / UNIT);
      hole = Math.max(0, hole - value);
    }
  }
  // Essence that a quality gives back makes room for implants, and never raises Essence above 6.
  let room = sum([...costs.values()]) + hole / UNIT;
  for (const [id, value] of changes) {
    changes.set(id, round(Math.min(value, room), 3));
    room -= Math.min(value, room);
  }
  const isWhole = lines.length > 0 && [...items].every(([uuid, item]) => costs.has(uuid) || !isImplanted(item));
  return { costs, changes, hole: hole / UNIT, total: isWhole ? round(FULL_ESSENCE - room, 3) : undefined };
}

/** The names of the SINs and the gear, by the UUIDs that other entries use to refer to them. */
type NamesByUuid = ReadonlyMap<string, string>;

export type SaveEntryReader = (entry: XmlTree, names: NamesByUuid) => ParsedItem | undefined;

const GRADE_DECISION = "c2d17c87-1cfe-4355-9877-a20fe09c170c";
const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

/** Commlink6 always writes `ref`. Genesis may name the attribute after the entry: `<qualityval quality>`. */
export function saveEntryId(entry: XmlTree): string {
  return xmlText(entry, "ref", entry.name.replace(/(val|value|ref)$/, ""), "spell", "power", "id");
}

function saveEntryUuid(entry: XmlTree): string {
  return xmlText(entry, "uniqueid", "uuid").toLowerCase();
}

function saveEntryName(entry: XmlTree): string {
  return xmlText(entry, "customname", "custname", "name") || titleFromId(saveEntryId(entry));
}

/** An entry's rating, grade and choices. Few decisions keep their UUID between versions, so the first number is the rating. */
function decisionsOf(entry: XmlTree): { rating: number | undefined; grade: string; choices: string[] } {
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

function saveEntryNotes(entry: XmlTree): string {
  return paragraphs(xmlText(entry, "description"), xmlText(entry, "notes"));
}

export function readSaveEntry(entry: XmlTree, type: ParsedItem["type"], names: NamesByUuid): ParsedItem | undefined {
  const name = saveEntryName(entry);
  if (!name) return undefined;
  const { rating, choices } = decisionsOf(entry);
  const isLevelOne = xmlText(entry, "val") === "1";
  // Genesis writes a `val` of 1 for an entry that has no levels.
  const level = xmlNumber(entry, "rating", "value", "level") || (isLevelOne ? 0 : xmlNumber(entry, "val"));
  return {
    type,
    name,
    id: saveEntryId(entry),
    variant: xmlText(entry, "variant"),
    ...(!xmlText(entry, "customname", "custname", "name") && { isUnnamed: true }),
    ...(isLevelOne && { isLevelOne }),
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

function withAccessories(items: XmlTree[]): XmlTree[] {
  return items.flatMap((item) => [item, ...withAccessories(xmlListEntries(item, "accessories"))]);
}

/**
 * Reads the gear, with mounted guns inside their vehicles. Genesis lists a mounted gun a second time among the gear. A gun
 * in a drone's built-in mount is listed only among the gear, and refers to a UUID that the drone has generated.
 */
function readSaveGear(items: XmlTree[], names: NamesByUuid, costs: EssenceRecord["costs"]): ParsedItem[] {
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

/** The lists that need no "not understood" warning: they are read separately, or are the programs' own bookkeeping. */
const KNOWN = [
  ...["attributes", "items", "gear", "history", "rewards", "rules", "datasets", "decisions", "permittedplugins"],
  ...["essencechanges", "asdfmap", "tradition"],
];

function typed(type: ParsedItem["type"]): SaveEntryReader {
  return (entry, names) => readSaveEntry(entry, type, names);
}

function sinOf(entry: XmlTree, names: NamesByUuid): string {
  return names.get(xmlText(entry, "sin").toLowerCase()) ?? "";
}

const knowledge: SaveEntryReader = (entry) => {
  const { rating, choices } = decisionsOf(entry);
  const name = choices[0] ?? rating?.toString() ?? saveEntryName(entry);
  return knowledgeOrLanguage(saveEntryId(entry), name, xmlNumber(entry, "value", "val"));
};

const spell: SaveEntryReader = (entry, names) => {
  const listing = readSaveEntry(entry, "spell", names);
  const isAlchemical = lettersAndDigits(xmlText(entry, "alchemistic", "alchemic")) === "true";
  return listing && { ...listing, figures: { alchemical: isAlchemical || undefined } };
};

/** Commlink6's `type` is a category, and `typename` the player's own words. */
const contact: SaveEntryReader = (entry) => {
  const type = xmlText(entry, "type");
  const role = xmlText(entry, "typename") || (entry.name === "contact" ? titleFromId(type) : type);
  return {
    type: "contact",
    name: xmlText(entry, "name") || role,
    description: saveEntryNotes(entry) + favorsOf(xmlNumber(entry, "favors")),
    figures: { role, connection: xmlNumber(entry, "rat", "infl"), loyalty: xmlNumber(entry, "loy") },
  };
};

const license: SaveEntryReader = (entry, names) => {
  const covers = xmlText(entry, "name") || titleFromId(xmlText(entry, "type", "ref"));
  const rating = fakeIdRatingOf(xmlText(entry, "rating", "quality")) || undefined;
  return { type: "license", name: covers, sin: sinOf(entry, names), figures: { covers, rating } };
};

const lifestyle: SaveEntryReader = (entry, names) => {
  const listing = readSaveEntry(entry, "lifestyle", names);
  const figures = { quantity: xmlNumber(entry, "months", "value") };
  return listing && { ...listing, sin: sinOf(entry, names), figures };
};

const maneuver: SaveEntryReader = (entry) => {
  const [skill = "", ...actions] = ["skill", "action1", "action2"].map((key) => titleFromId(xmlText(entry, key)));
  const description = paragraphs(skill, actions.filter(Boolean).join(" + "));
  return { type: "quality", name: saveEntryName(entry), description };
};

const sin: SaveEntryReader = (entry) => {
  const figures = sinFigures(xmlText(entry, "quality"));
  return { type: "sin", name: saveEntryName(entry), description: saveEntryNotes(entry), figures };
};

/**
 * The reader for each list, by the list's name. Metamagics and echoes share one list. A list whose items have no type of
 * their own here is read as qualities, until a type is registered for it.
 */
export function saveListReaders(isTechnomancer: boolean): Record<string, SaveEntryReader> {
  return {
    skills: knowledge,
    ...recordOf(["qualities", "qpaths", "shifteraddons"], () => typed("quality")),
    maneuvers: maneuver,
    spells: spell,
    rituals: typed("ritual"),
    ...recordOf(["adeptpowers", "powers"], () => typed("adeptPower")),
    critterpowers: typed("critterPower"),
    complexforms: typed("complexForm"),
    ...recordOf(["metaechoes", "metamagics", "echoes"], () => typed(isTechnomancer ? "echo" : "metamagic")),
    foci: typed("focus"),
    datastructures: typed("gear"),
    sins: sin,
    licenses: license,
    lifestyles: lifestyle,
    ...recordOf(["contacts", "connections"], () => contact),
  };
}

/** Puts each Essence change on the quality that causes it. Returns the remaining changes and the Essence hole, as modifiers. */
function placeEssence({ changes, hole }: EssenceRecord, listings: ParsedItem[]): ParsedModifier[] {
  const loose = [...changes].flatMap(([id, value]) => {
    const cause = listings.find((listing) => listing.id === id);
    if (cause) cause.modifiers = [{ target: "essence", value }];
    return cause ? [] : value;
  });
  return [...loose, -hole].filter(Boolean).map((value) => ({ target: "essence", value }));
}

type SaveItems = Pick<ParsedActor, "listings" | "warnings" | "totals" | "modifiers">;

export function readSaveItems(root: XmlTree, readers: Map<string, SaveEntryReader>): SaveItems {
  const items = xmlListEntries(root, "items", "gear");
  const named = [...xmlListEntries(root, "sins"), ...withAccessories(items)].filter(saveEntryUuid);
  const names = new Map(named.map((entry) => [saveEntryUuid(entry), saveEntryName(entry)]));
  const readList = ([list, read]: [string, SaveEntryReader]): ParsedItem[] =>
    readEach(xmlListEntries(root, list), (entry) => read(entry, names));
  const listings = [...readers].flatMap(readList);
  const essence = essenceRecordOf(root, new Map(named.map((entry) => [saveEntryUuid(entry), entry])));
  const unknown = root.children.filter(({ name }) => !readers.has(name) && !KNOWN.includes(name));
  const unread = unknown.filter((list) => list.children.length > 0 || xmlText(list, "ref"));
  refuseMany(unread.length);
  const texts = new Set(unread.map((list) => `${list.name} ${xmlText(list, "ref")}`.trim()));
  return {
    ...withoutBlanks({ modifiers: placeEssence(essence, listings) }),
    totals: { essence: essence.total },
    listings: [...listings, ...readSaveGear(items, names, essence.costs)],
    warnings: [...texts].map((text) => phrase("SR6.Import.Warning.notUnderstood", { text })),
  };
}
