// Eden's items: what it shares with Genesis, and its own on top.

import { isPlainObject, sumBy, uniq } from "es-toolkit";
import { phrase, type Text } from "../../../rules/core/text";
import { withoutUndefined } from "../../../rules/util/lists";
import type { ItemFieldValues } from "../../build/importable-fields";
import { refuseMany } from "../../limits";
import { flagAt, jsonAt, listAt, numberAt, paragraphs, textAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import type { ParsedItem } from "../../parsed-actor";
import { readExportItem } from "../programs/foundry-items";
import { positiveAt, vehicleFigures, withoutBlanks } from "../programs/item-fields";
import { ammoTypeOf, gradeOf, titleFromId } from "../programs/terms";
import { readEdenEffects, type EdenEffect } from "./effects";
import { idAt, lastIdAt, preservedFieldsOf } from "./preserved-fields";

const UNARMED_DAMAGE = 2;

/** The types of item whose modifiers always work on their owner. */
const MODIFYING = ["gear", "mod", "quality", "adeptpower", "metamagic", "echo", "martialartstyle", "martialarttech"];

export interface EdenItem {
  item: unknown;
  listing: ParsedItem;
  effects: EdenEffect[];
}

export function dataOf(document: unknown): Record<string, unknown> {
  const data = jsonAt(document, "system", "data");
  return isPlainObject(data) ? data : {};
}

/** These fields are markup in eden too. */
export function markupAt(data: unknown, ...paths: string[]): string {
  const sections = paths.map((path) => textAt(data, path)).filter(Boolean);
  return sections.join("<hr>");
}

/** One that has been edited is the player's own. */
function isBuiltInUnarmed(item: unknown): boolean {
  const data = dataOf(item);
  const isUsual = (numberAt(data, "dmg") ?? UNARMED_DAMAGE) === UNARMED_DAMAGE && flagAt(data, "stun") !== false;
  const isBare = !numberAt(data, "attackRating.0") && listAt(item, "effects").length === 0;
  return lettersAndDigits(textAt(data, "genesisID")) === "unarmed" && isUsual && isBare;
}

/** Eden's sheets edit other keys than those that Genesis filled. */
function asGenesis(data: Record<string, unknown>): object {
  const [availability] = /^\d{1,3}/.exec(textAt(data, "availDef")) ?? [];
  const price = positiveAt(data, "priceDef", "price");
  const renamed = { devRating: numberAt(data, "matrix.deviceRating"), loyalty: numberAt(data, "loyalty", "loyality") };
  return { ...data, ...withoutUndefined({ ...renamed, price, avail: availability }) };
}

/** `more` is what mods add to its magazine. */
function roundsIn(data: unknown, more = 0): number {
  return Math.max(0, Math.min(numberAt(data, "ammocount") ?? Infinity, (positiveAt(data, "ammocap") ?? 0) + more));
}

function weaponFigures(data: unknown): ItemFieldValues {
  const [size, loaded] = [positiveAt(data, "ammocap"), textAt(data, "ammoLoaded")];
  // Strength is still to be added, so here 0 does not mean out of range.
  const close =
    lettersAndDigits(textAt(data, "skill")) === "closecombat" ? numberAt(data, "attackRating.0") : undefined;
  return {
    ...(close !== undefined && { "attackRatings.close": Math.max(0, close) }),
    ...(size && { "ammo.max": size, "ammo.value": roundsIn(data), "ammo.type": ammoTypeOf(loaded) ?? loaded }),
  };
}

function ownFigures({ type }: ParsedItem, data: unknown): ItemFieldValues {
  const isUsedUp = flagAt(data, "countable") && numberAt(data, "count") === 0 && type === "ammo";
  return withoutBlanks({
    ...(isUsedUp && { quantity: 0 }),
    ...(type === "weapon" && weaponFigures(data)),
    ...(type === "armor" && { equipped: flagAt(data, "usedForPool") }),
    ...(type === "augmentation" && { grade: gradeOf(textAt(data, "grade")) }),
    ...(flagAt(data, "matrix.wirelessActive") === false && { wireless: false }),
  });
}

function baseParsedItem(name: string, type: string, data: object, warnings: Text[]): ParsedItem {
  const asGear = (kind: string): ParsedItem | undefined => readExportItem(name, "gear", { ...data, type: kind });
  const listing = type === "mod" ? asGear("") : type === "software" ? asGear(type) : readExportItem(name, type, data);
  if (!listing) {
    warnings.push(phrase("SR6.Import.Warning.edenItem", { name, type }));
    return { name, type: "gear" };
  }
  if (type === "mod") return { ...listing, type: "accessory" };
  if (listing.type === "gear" && lettersAndDigits(textAt(data, "subtype")) === "filestorage")
    return { name, type: "file" };
  const weapon = listing.type === "augmentation" && positiveAt(data, "dmg") && asGear("WEAPON");
  if (!weapon) return listing;
  const part = { ...weapon, parts: [], figures: { ...weapon.figures, ...weaponFigures(data), price: 0 } };
  return { ...listing, parts: [...(listing.parts ?? []), part] };
}

/** What has no field here, under eden's own name for it. */
function leftovers(figures: object): string[] {
  return Object.entries(figures).flatMap(([key, value]) => (value ? [`${key}: ${String(value)}`] : []));
}

function readItem(item: unknown, host: unknown, folders: ReadonlySet<string>, warnings: Text[]): EdenItem {
  const [data, type] = [dataOf(item), lettersAndDigits(textAt(item, "type"))];
  const name = textAt(item, "name") || titleFromId(textAt(data, "genesisID") || type);
  const base = baseParsedItem(name, type, asGenesis(data), warnings);
  const effects = readEdenEffects(item, name, {
    host: type === "mod" ? host : item,
    takesModifiers: MODIFYING.includes(type),
  });
  for (const warning of effects.flatMap((effect) => effect.warnings)) warnings.push(warning);
  const rest = leftovers({ pronouns: textAt(data, "pronouns"), favors: numberAt(data, "favors") });
  const description = paragraphs(textAt(data, "explain"), ...rest) + markupAt(data, "description", "notes");
  const figures = { ...base.figures, ...ownFigures(base, data) };
  return { item, effects, listing: { ...base, description, figures, keepsakes: preservedFieldsOf(item, folders) } };
}

function withEffects({ listing, effects }: EdenItem): ParsedItem {
  if (effects.length === 0) return listing;
  const keepsakes = { ...listing.keepsakes, effects: effects.flatMap(({ source }) => source ?? []) };
  const modifiers = [...(listing.modifiers ?? []), ...effects.flatMap((effect) => effect.modifiers)];
  return {
    ...listing,
    keepsakes,
    covered: uniq(effects.flatMap(({ targets }) => targets)),
    ...withoutBlanks({ modifiers }),
  };
}

/** What an item and its mods add to a target, as things stand. */
export function bonusOn({ modifiers = [], parts = [] }: ParsedItem, target: string): number {
  const own = sumBy(modifiers, (one) => (one.target === target && !one.switched ? one.value : 0));
  return own + sumBy(parts, (part) => bonusOn(part, target));
}

function hostIdOf(item: unknown): string | undefined {
  return lastIdAt(dataOf(item), "embeddedInUuid");
}

function readAll(items: unknown[], folders: ReadonlySet<string>, warnings: Text[]): EdenItem[] {
  let parts = 0;
  const byId = new Map(items.map((item) => [idAt(item, "_id") ?? item, item]));
  return items
    .filter((item) => isPlainObject(item))
    .map((item) => {
      const read = readItem(item, byId.get(hostIdOf(item) ?? ""), folders, warnings);
      refuseMany((parts += read.listing.parts?.length ?? 0));
      return read;
    });
}

/** A vehicle among them stays an item, which has nowhere else for its figures. */
export function readLooseItems(items: unknown[], folders: ReadonlySet<string>, warnings: Text[]): ParsedItem[] {
  return readAll(items, folders, warnings).map((read) => {
    const listing = withEffects(read);
    if (listing.type !== "vehicle") return listing;
    const { price, availability, legality, quantity } = listing.figures ?? {};
    const description = paragraphs(...leftovers(vehicleFigures(dataOf(read.item)) ?? {})) + (listing.description ?? "");
    return { ...listing, description, figures: withoutBlanks({ price, availability, legality, quantity }) };
  });
}

/** The host with its mods and programs. Its `effects` are then theirs too. */
function withInstalledMods(host: EdenItem, fitted: EdenItem[]): EdenItem {
  const parts = fitted.map((read) => {
    const listing = withEffects(read);
    return listing.type === "program" ? { ...listing, figures: { ...listing.figures, active: true } } : listing;
  });
  const names = new Set(parts.map(({ name }) => name.toLowerCase()));
  const listed = (host.listing.parts ?? []).filter(({ name }) => !names.has(name.toLowerCase()));
  const listing = { ...withEffects(host), ...(parts.length > 0 && { parts: [...listed, ...parts] }) };
  const more = bonusOn(listing, "rounds");
  if (more) listing.figures = { ...listing.figures, "ammo.value": roundsIn(dataOf(host.item), more) };
  return { ...host, listing, effects: [host, ...fitted].flatMap(({ effects }) => effects) };
}

/** An actor's items, with each mod and program inside whatever it is installed in. */
export function readActorItems(actor: unknown, warnings: Text[]): EdenItem[] {
  const items = listAt(actor, "items").filter((item) => !isBuiltInUnarmed(item));
  const all = readAll(items, new Set(), warnings);
  const byId = new Map(
    all.flatMap((read) => (hostIdOf(read.item) ? [] : [[idAt(read.item, "_id") ?? read, read] as const])),
  );
  const fitted = new Map<EdenItem, EdenItem[]>([...byId.values()].map((host) => [host, []]));
  const loose = all.filter((read) => {
    const host = byId.get(hostIdOf(read.item) ?? "");
    if (host) fitted.get(host)?.push(read);
    return !host;
  });
  return loose.map((read) => {
    const whole = withInstalledMods(read, fitted.get(read) ?? []);
    const sin = byId.get(read.listing.sin ?? "")?.listing.name;
    return { ...whole, listing: { ...whole.listing, ...(sin && { sin }) } };
  });
}
