// Builds all the items of one actor. Each add-on goes into its parent item, and nothing is added twice.

import { isEqual, isPlainObject, omit } from "es-toolkit";
import { get, set } from "es-toolkit/compat";
import { metatypes } from "../../rules/character/metatypes";
import { isWithin } from "../../rules/core/limits";
import { foldCaseAndAccents, phrase } from "../../rules/core/text";
import { POWER_POINTS_PER_FORCE } from "../../rules/magic/magic-state";
import type { DocumentSource } from "../../rules/util/document-source";
import { derivedId } from "../../rules/util/ids";
import { importedItemType } from "../item-types";
import type { CompendiumMatch } from "../match/matching";
import { listAt, textAt } from "../parse/json-values";
import type { ParsedItem } from "../parsed-actor";
import { buildItem, findMatch } from "./item";
import { addOnsOf, dropTargets, knownFieldsOf } from "./item-data";
import type { BuiltItem, ImportJob } from "./job";

/** The items of one actor, as far as they are built. */
interface BuiltItems {
  job: ImportJob;
  held: BuiltItem[];
  /** Vehicles become actors, so they are not built here. */
  vehicles: ParsedItem[];
}

const REPEATS = { min: 2, max: 12 };

const PARENT_TYPES: readonly string[] = ["weapon", "armor", "augmentation", "gear", "accessory", "sin", "device"];
const ADD_ONS: readonly string[] = ["accessory", "augmentation", "gear", "license"];

function acceptsAddOn(parent: DocumentSource, part: DocumentSource): boolean {
  const isBuiltIn = part.type === "weapon" && ["weapon", "augmentation"].includes(parent.type);
  return PARENT_TYPES.includes(parent.type) && (ADD_ONS.includes(part.type) || isBuiltIn);
}

/** Empty for an item that has no key. */
function compendiumKeyOf(item: DocumentSource): string {
  const key = textAt(item.system, "key");
  return key && `${item.type}.${key}`;
}

/** Makes ids for items. An item gets the same id at the next import, so that favourites survive. */
function stableIdMaker(): (item: DocumentSource) => string {
  const seen = new Map<string, number>();
  const used = new Set<string>();
  return ({ _id, type, name }) => {
    const seed = `${type}.${foldCaseAndAccents(name)}`;
    seen.set(seed, (seen.get(seed) ?? 0) + 1);
    const id = _id && !used.has(_id) ? _id : derivedId(`${seed}.${seen.get(seed) ?? 0}`);
    used.add(id);
    return id;
  };
}

function addOnInstaller(parent: DocumentSource): (part: BuiltItem) => void {
  const keyed = addOnsOf(parent).filter(([, { item }]) => compendiumKeyOf(item));
  const builtIns = new Map(keyed.map(([, { item }]) => [compendiumKeyOf(item), item]));
  const taken = new Set<string>();
  const idOf = stableIdMaker();
  let notes = typeof parent.system.description === "string" ? parent.system.description : "";
  return ({ item: part, listing }) => {
    // Foundry cleans the markup of a document's own description, but not of one that is stored inside it.
    const effects = listAt(part, "effects").filter(isPlainObject);
    if (effects.length > 0) part.effects = effects.map((effect) => omit(effect, ["description"]));
    const builtIn = builtIns.get(compendiumKeyOf(part));
    if (builtIn) {
      builtIns.delete(compendiumKeyOf(part));
      if (listing.modifiers ?? listing.covered) builtIn.system.modifiers = part.system.modifiers;
      if (effects.length > 0) builtIn.effects = part.effects;
      return;
    }
    const { mountsOn } = knownFieldsOf(part);
    const mount = mountsOn.find((one) => !taken.has(one)) ?? mountsOn[0] ?? "";
    taken.add(mount);
    const { description, ...system } = part.system;
    const told = [description, ...effects.map((effect) => textAt(effect, "description"))];
    for (const one of told) if (typeof one === "string") parent.system.description = notes += one;
    const _id = idOf(part);
    set(parent.system, ["addOns", _id], { mount, builtIn: false, item: { ...part, _id, system } });
  };
}

/** The stand-in model for a device that no compendium has. A warning in the preview names the model. */
function standInFor({ name, type, standIn }: ParsedItem, job: ImportJob): CompendiumMatch | undefined {
  const match = standIn === undefined ? undefined : job.find({ type, name: "", id: standIn });
  if (match) job.warnings.push(phrase("SR6.Import.Block.standIn", { name, model: match.entry.name }));
  return match && { entry: match.entry };
}

/** Builds an item with its add-ons. Vehicles, and parts that the item cannot hold, are added to `all` instead. */
async function buildWithParts(listing: ParsedItem, all: BuiltItems, parent?: string): Promise<BuiltItem | undefined> {
  const { job } = all;
  const match = findMatch(listing, job, parent) ?? standInFor(listing, job);
  if (listing.type === "vehicle" || match?.entry.type === "vehicle") {
    all.vehicles.push(listing);
    return undefined;
  }
  const item = await buildItem(listing, job, match);
  const install = addOnInstaller(item);
  for (const part of listing.parts ?? []) {
    const made = await buildWithParts(part, all, PARENT_TYPES.includes(item.type) ? item.type : parent);
    if (made && acceptsAddOn(item, made.item)) install(made);
    else if (made) all.held.push(made);
  }
  dropTargets(item, listing.covered);
  // Attack Ratings that equal those of a gun's compendium entry cannot include a smartlink or a sight.
  const stock = listing.isFinal && match && item.system.kind !== "melee" && (await job.load(match.entry));
  const isFinal = listing.isFinal && !(stock && isEqual(item.system.attackRatings, stock.system.attackRatings));
  return { item, listing: { ...listing, isFinal } };
}

/** Removes items that a file lists twice: a cyberjack is also listed among the devices, and spurs among the weapons. */
function withoutRepeats(held: BuiltItem[]): BuiltItem[] {
  const own = new Set(held.flatMap(({ item, listing }) => (item.type === listing.type && compendiumKeyOf(item)) || []));
  for (const { item } of held.filter(({ item: { type } }) => type === "augmentation")) {
    for (const [id, { builtIn, item: part }] of addOnsOf(item))
      if (builtIn && part.type === "weapon" && own.has(compendiumKeyOf(part)))
        Reflect.deleteProperty(get(item.system, "addOns", {}) ?? {}, id);
  }
  const isMisfiled = ({ item, listing }: BuiltItem): boolean =>
    item.type === "augmentation" && ["device", "armor", "weapon"].includes(listing.type);
  return held.filter((one) => !isMisfiled(one) || !own.has(compendiumKeyOf(one.item)));
}

/** Puts each licence into its SIN. Gives a lifestyle the id of its SIN, and a weapon focus the id of its weapon. */
function linkSinsAndFoci(held: BuiltItem[]): BuiltItem[] {
  const named = (type: string): Map<string, DocumentSource> =>
    new Map(held.flatMap(({ item }) => (item.type === type ? [[foldCaseAndAccents(item.name), item]] : [])));
  const [sins, weapons] = [named("sin"), named("weapon")];
  const installers = new Map([...sins.values()].map((sin) => [sin, addOnInstaller(sin)]));
  return held.filter(({ item, listing }) => {
    const sin = sins.get(foldCaseAndAccents(listing.sin ?? ""));
    const { chooses, choice } = knownFieldsOf(item);
    if (chooses === "weapon") item.system.choice = weapons.get(foldCaseAndAccents(choice))?._id ?? "";
    if (sin && item.type === "lifestyle") item.system.sin = sin._id;
    if (sin && item.type === "license") installers.get(sin)?.({ item, listing });
    return !(sin && item.type === "license");
  });
}

/** Replaces the name or the id by which a file refers to another item with that item's id. */
function linkReferences(held: readonly BuiltItem[]): void {
  const termsOf = ({ item, listing: { id = "", name } }: BuiltItem): string[] =>
    [name, id].filter(Boolean).map((term) => `${item.type}.${foldCaseAndAccents(term)}`);
  const ids = new Map(held.flatMap((one) => termsOf(one).map((term) => [term, one.item._id] as const)));
  for (const { item, listing } of held)
    for (const [path, type] of Object.entries(importedItemType(item.type).references ?? {})) {
      const term = textAt(listing.figures, path);
      if (term) item.system[path] = ids.get(`${type}.${foldCaseAndAccents(term)}`) ?? "";
    }
}

/** An export lists the power that a qi focus holds among the adept's own, at no cost. */
function linkQiFoci(held: readonly BuiltItem[]): void {
  const headOf = (name: string): string => foldCaseAndAccents(name.replace(/[(\d].*/s, "").trim());
  const free = held.filter(({ item, listing }) => item.type === "adeptPower" && listing.figures?.cost === 0);
  const powers = new Map(free.map(({ item }) => [headOf(item.name), item]));
  for (const { item: focus } of held.filter(({ item }) => item.type === "focus" && item.system.kind === "qi")) {
    const { choice, rating: force } = knownFieldsOf(focus);
    const power = powers.get(headOf(choice));
    const points = power ? Number(power.system.cost) * (knownFieldsOf(power).rating ?? 1) : Infinity;
    if (power && points <= POWER_POINTS_PER_FORCE * (force ?? 1)) power.system.paidBy = focus._id;
    powers.delete(headOf(choice));
  }
}

/**
 * Stops a metatype's traits from counting twice, as character generators also list them as qualities. Such a quality stays,
 * but adds only the levels beyond the trait. A save file gives only the levels that were bought on top.
 */
export function discountMetatypeTraits(held: readonly BuiltItem[], metatype: string, isSave = false): void {
  for (const { label, modifiers } of metatypes[metatype]?.traits ?? []) {
    const trait = label.split(".").at(-1) ?? "";
    const found = held.find(({ item }) => item.type === "quality" && knownFieldsOf(item).key.startsWith(trait));
    if (!found) continue;
    const { item: quality, listing } = found;
    const [{ target, value } = { target: "", value: 0 }] = modifiers;
    const { rating: listed } = knownFieldsOf(quality);
    const isBought = isSave && (listing.figures?.rating !== undefined || listing.isLevelOne);
    const rating = listed !== null && isBought ? listed + value : listed;
    const excess = rating === null ? 0 : rating - value;
    Object.assign(quality.system, { karma: 0, modifiers: excess > 0 ? { excess: { target, value: excess } } : {} });
    if (rating !== null) quality.system.rating = Math.max(rating, value);
  }
}

/** The Mentor Spirit quality only names a mentor. In this system the mentor is an item of its own. */
function mentorsAmong(held: BuiltItem[], job: ImportJob): ParsedItem[] {
  if (held.some(({ item }) => item.type === "mentor")) return [];
  return held.flatMap(({ item }) => {
    const { key, choice } = knownFieldsOf(item);
    const mentor: ParsedItem = { type: "mentor", name: choice, isUnnamed: true };
    return key === "mentorSpirit" && choice && findMatch(mentor, job) ? mentor : [];
  });
}

/** Splits a metamagic or an echo that was taken several times into that many items, as this system gives them no rating. */
function splitRepeats(listing: ParsedItem, job: ImportJob): ParsedItem[] {
  const { rating, ...figures } = listing.figures ?? {};
  const isRepeated = ["metamagic", "echo"].includes(listing.type) && isWithin(REPEATS, rating) && !listing.preserved;
  if (isRepeated) job.copies.add(listing, rating - 1);
  return isRepeated ? Array.from({ length: rating }, () => ({ ...listing, figures })) : [listing];
}

/** `stock` is the items of the actor's compendium model. `parent` is the actor's type, where that matters to a match. */
export async function buildItems(
  listings: readonly ParsedItem[],
  job: ImportJob,
  stock: readonly DocumentSource[] = [],
  parent?: string,
): Promise<BuiltItems> {
  const all: BuiltItems = { job, held: [], vehicles: [] };
  const add = async (listing: ParsedItem): Promise<void> => {
    const made = await buildWithParts(listing, all, parent);
    if (made) all.held.push(made);
  };
  // The items are built in order, but their compendium entries are fetched all at once.
  const entries = new Set(listings.flatMap((listing) => findMatch(listing, job, parent)?.entry ?? []));
  await Promise.all([...entries].map((entry) => job.load(entry)));
  for (const listing of listings.flatMap((one) => splitRepeats(one, job))) await add(listing);
  for (const mentor of mentorsAmong(all.held, job)) await add(mentor);

  const listed = new Set(all.held.map(({ item }) => compendiumKeyOf(item)));
  const unlisted = stock.filter((item) => !compendiumKeyOf(item) || !listed.has(compendiumKeyOf(item)));
  const held = unlisted.map((item): BuiltItem => ({ item, listing: { type: "gear", name: item.name } }));
  held.push(...withoutRepeats(all.held));
  const idOf = stableIdMaker();
  for (const { item } of held) item._id = idOf(item);
  linkReferences(held);
  linkQiFoci(held);
  return { ...all, held: linkSinsAndFoci(held) };
}
