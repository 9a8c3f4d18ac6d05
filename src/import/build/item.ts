// Builds one item: its compendium entry, if there is one, with the file's name and stats on top.

import { difference, omit, range, sum } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { isWithin, LIMITS } from "../../rules/core/limits";
import { phrase } from "../../rules/core/text";
import { PHYSICAL_FIELDS } from "../../rules/items/common-fields";
import { itemFieldsOf, type ItemType } from "../../rules/items/item-types";
import type { DocumentSource } from "../../rules/util/document-source";
import { withoutUndefined } from "../../rules/util/lists";
import { importedItemType } from "../item-types";
import { weaponClassFrom, weaponClassOfName } from "../match/categories";
import type { CompendiumMatch } from "../match/matching";
import { choiceFrom, skillFrom, specializationFrom } from "../match/vocabulary";
import { exactTermLookup, LONGEST_LABEL, termFinder } from "../parse/words";
import type { FieldValue, ParsedItem } from "../parsed-actor";
import { atOwnGrade, atRating, knownFieldsOf, needsChoice, setItemField, setModifiers } from "./item-data";
import { validFields, validPreservedFields, type ImportJob } from "./job";

/** The scales of each entry, by its key. A scale lists the terms for its steps. Each step after the first adds a level. */
const SCALES = new Map([
  [
    "allergy",
    [
      [
        "rare, selten",
        "uncommon, ungewöhnlich, gelegentlich, peu commun, peu courant, inhabituel, inhabituelle",
        "seasonal, saisonal, saisonnier",
        "common, häufig, verbreitet, commun, courant, fréquent",
      ],
      ["mild, leicht, léger", "moderate, mittel, mittlere, mittelschwer, modéré", "severe, schwer, grave", "extreme"],
    ].map(stepFinder),
  ],
]);

/** A term that stands alone wins over one among other words, which may be the player's own text: "Common, Mild, Rare earths". */
function stepFinder(steps: string[]): (pieces: string[]) => number | undefined {
  const terms = Object.fromEntries(steps.map((step) => [step.split(",")[0] ?? "", step]));
  const lookups = [exactTermLookup(terms), termFinder(terms)];
  return (pieces) => {
    const id = lookups.flatMap((lookup) => pieces.map(lookup)).find(Boolean);
    return id ? Object.keys(terms).indexOf(id) : undefined;
  };
}

/** Rates an item by its words: "Common, Mild" is level 4. A scale that they omit counts at its first step, and is reported. */
function withLevel(listing: ParsedItem, match: CompendiumMatch | undefined, job: ImportJob): ParsedItem {
  const scales = match && SCALES.get(match.entry.key);
  // Character generators write a rating of 1 for a quality that they give no levels.
  if (!scales || Number(listing.figures?.rating) > 1 || match.rating) return listing;
  const { name, choice = "", id = "", description = "" } = listing;
  // Only a description's first paragraph is the player's explanation. A later one may be the rule, which has every term.
  const [explanation = ""] = description.split(/<\/p>|<hr>/);
  const pieces = [choice, name, id, explanation.length > LONGEST_LABEL ? "" : explanation].flatMap((text) =>
    text.slice(0, LONGEST_LABEL).split(/<[^>]*>|[()[\],;:/]/),
  );
  const steps = scales.map((stepIn) => stepIn(pieces));
  const rating = 1 + sum(steps.map((step = 0) => step));
  if (steps.includes(undefined)) job.warnings.push(phrase("SR6.Import.Warning.level", { name, rating }));
  return { ...listing, figures: { ...listing.figures, rating } };
}

export function findMatch(listing: ParsedItem, job: ImportJob, parent?: string): CompendiumMatch | undefined {
  const { type, name, id, variant, choice, figures: { rating, real } = {} } = listing;
  const { isPersonal, key = id } = importedItemType(type);
  if (isPersonal || real) return undefined;
  const sought = { type, name, id: key, variant, choice, rating: (typeof rating === "number" && rating) || undefined };
  return job.find({ ...sought, host: listing.likely === "augmentation" ? listing.likely : parent });
}

function isRanged({ figures = {} }: ParsedItem): boolean {
  return figures.modes !== undefined || typeof figures["attackRatings.near"] === "number";
}

/** The weapon class that the file gives, or else the one that the name implies, if the stats agree with it. */
export function weaponClassOf(listing: ParsedItem): ReturnType<typeof weaponClassFrom> {
  const { kind = "", skill = "", name, figures: { modes } = {} } = listing;
  const named = skillFrom(skill) ? undefined : weaponClassOfName(name);
  const isGun = Array.isArray(modes) && modes.some((mode) => mode !== "SS");
  const fits = isGun ? named?.kind === "firearm" : isRanged(listing) === (named?.kind !== "melee");
  return weaponClassFrom(kind) ?? (fits ? named : undefined);
}

function unmatchedWeaponSystem(listing: ParsedItem): DocumentSource["system"] {
  const { skill = "", specialization = "" } = listing;
  const guess = isRanged(listing) ? { kind: "firearm", skill: "firearms" } : { kind: "melee", skill: "closeCombat" };
  const told = { skill: skillFrom(skill), specialization: specializationFrom(specialization) };
  const system = { ...guess, ...weaponClassOf(listing), ...withoutUndefined(told) };
  return { ...system, ratingAttribute: system.kind === "melee" ? "strength" : "" };
}

/** The `system` data that an item with no compendium match needs in order to work. */
function unmatchedItemSystem(listing: ParsedItem, type: ItemType): DocumentSource["system"] {
  const words = `${listing.kind ?? ""} ${listing.name}`;
  if (type === "weapon") return unmatchedWeaponSystem(listing);
  if (type === "augmentation") return { kind: /bio/i.test(listing.kind ?? "") ? "bioware" : "cyberware" };
  if (type === "program") return { kind: "other" };
  if (type !== "armor") return {};
  return { slot: /helm|casque/i.test(words) ? "helmet" : /shield|schild|bouclier/i.test(words) ? "shield" : "worn" };
}

/** A file gives an implant's stats with its grade applied, and we store them without it. */
function beforeGrade(item: DocumentSource, path: string, value: FieldValue): FieldValue {
  if (item.type !== "augmentation" || typeof value !== "number") return value;
  const scale = atOwnGrade(item, { essence: 1, price: 1000, availability: 10 });
  if (path === "essence") return Math.round((1000 * value) / scale.essence) / 1000;
  if (path === "price") return Math.round((1000 * value) / scale.price);
  return path === "availability" ? Math.max(0, value + 10 - scale.availability) : value;
}

/** Commlink6 leaves out some ratings, but gives the Essence or the power points that they come to. */
function impliedRating(item: DocumentSource, { essence, cost }: Record<string, FieldValue>): number | undefined {
  const { maxRating, cost: each } = item.system;
  if (typeof cost === "number" && typeof each === "number" && each > 0) return Math.round(cost / each);
  const ratings = typeof maxRating === "number" && typeof essence === "number" ? range(1, maxRating + 1) : [];
  const essenceAt = (rating: number): unknown =>
    atRating({ ...item, system: { ...item.system, rating } }).system.essence;
  return ratings.find((rating) => essenceAt(rating) === beforeGrade(item, "essence", essence));
}

function setFigures(item: DocumentSource, listing: ParsedItem, job: ImportJob, match?: CompendiumMatch): void {
  // A field of the type that the file gives may mean something else in the type that the item has turned out to be.
  const foreign = item.type === listing.type ? [] : Object.keys(itemFieldsOf(listing.type));
  const fields = omit(itemFieldsOf(item.type), difference(foreign, Object.keys(PHYSICAL_FIELDS)));
  const { rating, grade, ...rest } = Object.fromEntries(validFields(listing, fields, job));
  if (item.type === "augmentation") Object.assign(item.system, withoutUndefined({ grade: grade ?? match?.grade }));
  const { rating: usual, modifiers } = knownFieldsOf(item);
  // A critter power with no rating uses Magic. That is right for a power that is cast, but seldom for one such as Armor.
  const isOpen = item.type === "critterPower" && Object.values(modifiers).some(({ perRating }) => perRating);
  const isRated = usual !== null || isOpen;
  const isCast = isOpen && get(item.system, "activation", "passive") !== "passive";
  const first = match && listing.isLevelOne ? 1 : undefined;
  const level = Number(rating) || match?.rating || impliedRating(item, rest) || first;
  if (match && isRated && !isCast && !level) job.unrated.push(item);
  if (isWithin(LIMITS.rating, level) && level > 0 && (!match || isRated)) {
    item.system.rating = level;
    if (level > Number(item.system.maxRating ?? Infinity)) item.system.maxRating = level;
  }
  // A power's cost is stored for each level.
  if (typeof rest.cost === "number") rest.cost = match ? 0 : rest.cost / (knownFieldsOf(item).rating ?? 1);
  for (const [path, value] of Object.entries(rest)) {
    // Character generators write 0 for a value that they do not know, and price ammunition by the box.
    const isUnknown = ["price", "availability", "capacity", "karma", "cost"].includes(path) && value === 0;
    if (!match || !(isUnknown || (path === "price" && item.type === "ammo")))
      setItemField(item, path, beforeGrade(item, path, value));
  }
}

/** Genesis lists an implant's Defense Rating as free armor. This makes it a modifier, so that it stacks with worn armor. */
function stackImplantArmor({ type, system }: DocumentSource, { id = "" }: ParsedItem): void {
  if (type !== "armor" || !id.endsWith("_armor") || system.price !== 0 || !system.defenseRating) return;
  const modifiers = { armor: { target: "defenseRating", value: system.defenseRating } };
  Object.assign(system, { defenseRating: 0, modifiers });
}

function setChoice(item: DocumentSource, words: string | undefined, job: ImportJob): void {
  const { chooses, modifiers } = knownFieldsOf(item);
  const choice = words && choiceFrom(chooses || "text", words);
  if (choice) Object.assign(item.system, { choice, chooses: chooses || "text" });
  if (!choice && needsChoice({ modifiers }) && !importedItemType(item.type).choosesAtUse)
    job.warnings.push(phrase("SR6.Import.Warning.choice", { name: item.name }));
}

/** Builds the item without its parts. */
export async function buildItem(given: ParsedItem, job: ImportJob, match?: CompendiumMatch): Promise<DocumentSource> {
  const listing = withLevel(given, match, job);
  const type = listing.likely ?? (listing.type === "vehicle" ? "gear" : listing.type);
  const name = listing.name || job.say(phrase(`TYPES.Item.${type}`));
  const entry = match && (await job.load(match.entry));
  if (!entry && !importedItemType(type).isPersonal && !listing.figures?.real) job.unmatched.push(name);
  const item: DocumentSource = {
    ...(entry
      ? { type: entry.type, img: entry.img, system: entry.system, effects: entry.effects }
      : { type, system: unmatchedItemSystem(listing, type) }),
    name: entry && listing.isUnnamed ? entry.name : name,
    ...validPreservedFields(listing.preserved),
    ...(match && { _stats: { compendiumSource: match.entry.uuid } }),
  };
  if (item.type === "focus") Object.assign(item.system, { bonded: true, active: true });
  setFigures(item, listing, job, match);
  if (!entry) stackImplantArmor(item, listing);
  if (!entry) job.homeMade.push({ item, listing });
  setModifiers(item, listing.modifiers);
  setChoice(item, listing.choice || (knownFieldsOf(item).chooses && match?.choice), job);
  if (listing.description) item.system.description = listing.description;
  return item;
}
