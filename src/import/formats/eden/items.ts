// Reads eden's items: first the keys that eden shares with Genesis, then its own.

import { compact, isPlainObject, sumBy, uniq } from "es-toolkit";
import { phrase, type Text } from "../../../rules/core/text";
import { withoutUndefined } from "../../../rules/util/lists";
import { importedItemType } from "../../item-types";
import { refuseMany } from "../../limits";
import { flagAt, listAt, numberAt, paragraphs, textAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import type { ItemFieldValues, ParsedItem } from "../../parsed-actor";
import { readExportItem } from "../programs/foundry-items";
import { dataOf, positiveAt, vehicleFigures, withoutBlanks } from "../programs/item-fields";
import { ammoTypeOf, gradeOf, titleFromId } from "../programs/terms";
import { readEdenEffects, type EdenEffect } from "./effects";
import { idAt, lastIdAt, preservedFieldsOf } from "./preserved-fields";

const UNARMED_DAMAGE = 2;

export interface EdenItem {
  item: unknown;
  listing: ParsedItem;
  effects: EdenEffect[];
}

/** Joins the text at these paths. It is not escaped, as these fields are HTML in eden too. */
export function markupAt(data: unknown, ...paths: string[]): string {
  return compact(paths.map((path) => textAt(data, path))).join("<hr>");
}

/** Whether an item is eden's default Unarmed weapon. An edited one counts as the player's own item. */
function isBuiltInUnarmed(item: unknown): boolean {
  const data = dataOf(item);
  const isUsual = (numberAt(data, "dmg") ?? UNARMED_DAMAGE) === UNARMED_DAMAGE && flagAt(data, "stun") !== false;
  const isBare = !numberAt(data, "attackRating.0") && listAt(item, "effects").length === 0;
  return lettersAndDigits(textAt(data, "genesisID")) === "unarmed" && isUsual && isBare;
}

/** Copies values from the keys that eden's sheets edit to the keys that Genesis fills. */
function asGenesis(data: Record<string, unknown>): object {
  const [availability] = /^\d{1,3}/.exec(textAt(data, "availDef")) ?? [];
  const price = positiveAt(data, "priceDef", "price");
  const renamed = { devRating: numberAt(data, "matrix.deviceRating"), loyalty: numberAt(data, "loyalty", "loyality") };
  return { ...data, ...withoutUndefined({ ...renamed, price, avail: availability }) };
}

/** The rounds loaded in a weapon. `more` is the capacity that mods add to its magazine. */
function roundsIn(data: unknown, more = 0): number {
  return Math.max(0, Math.min(numberAt(data, "ammocount") ?? Infinity, (positiveAt(data, "ammocap") ?? 0) + more));
}

function weaponFigures(data: unknown): ItemFieldValues {
  const [size, loaded] = [positiveAt(data, "ammocap"), textAt(data, "ammoLoaded")];
  // Eden's close Attack Rating does not include Strength yet, so here 0 does not mean out of range.
  const isMelee = lettersAndDigits(textAt(data, "skill")) === "closecombat";
  const close = isMelee ? numberAt(data, "attackRating.0") : undefined;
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

/** Lines of text for the values that have no field in this system, each under eden's name for it. */
function leftovers(figures: object): string[] {
  return Object.entries(figures).flatMap(([key, value]) => (value ? [`${key}: ${String(value)}`] : []));
}

function readItem(item: unknown, parent: unknown, folders: ReadonlySet<string>, warnings: Text[]): EdenItem {
  const [data, type] = [dataOf(item), lettersAndDigits(textAt(item, "type"))];
  const name = textAt(item, "name") || titleFromId(textAt(data, "genesisID") || type);
  const base = baseParsedItem(name, type, asGenesis(data), warnings);
  // Only some items' modifiers always apply to their owner. A critter power's may be for its target.
  const takesModifiers =
    ["gear", "mod", "echo"].includes(type) ||
    (type !== "critterpower" && importedItemType(base.type).isInnate === true);
  const effects = readEdenEffects(item, name, { parent: type === "mod" ? parent : item, takesModifiers });
  for (const warning of effects.flatMap((effect) => effect.warnings)) warnings.push(warning);
  const rest = leftovers({ pronouns: textAt(data, "pronouns"), favors: numberAt(data, "favors") });
  const description = paragraphs(textAt(data, "explain"), ...rest) + markupAt(data, "description", "notes");
  const figures = { ...base.figures, ...ownFigures(base, data) };
  return { item, effects, listing: { ...base, description, figures, preserved: preservedFieldsOf(item, folders) } };
}

function withEffects({ listing, effects }: EdenItem): ParsedItem {
  if (effects.length === 0) return listing;
  const preserved = { ...listing.preserved, effects: effects.flatMap(({ source }) => source ?? []) };
  const modifiers = [...(listing.modifiers ?? []), ...effects.flatMap((effect) => effect.modifiers)];
  const covered = uniq(effects.flatMap(({ targets }) => targets));
  return { ...listing, preserved, covered, ...withoutBlanks({ modifiers }) };
}

/** The total that an item and its mods currently add to a modifier target. */
export function bonusOn({ modifiers = [], parts = [] }: ParsedItem, target: string): number {
  const own = sumBy(modifiers, (one) => (one.target === target && !one.switched ? one.value : 0));
  return own + sumBy(parts, (part) => bonusOn(part, target));
}

function parentIdOf(item: unknown): string | undefined {
  return lastIdAt(dataOf(item), "embeddedInUuid");
}

function readAll(items: unknown[], folders: ReadonlySet<string>, warnings: Text[]): EdenItem[] {
  let parts = 0;
  const byId = new Map(items.map((item) => [idAt(item, "_id") ?? item, item]));
  return items.filter(isPlainObject).map((item) => {
    const read = readItem(item, byId.get(parentIdOf(item) ?? ""), folders, warnings);
    refuseMany((parts += read.listing.parts?.length ?? 0));
    return read;
  });
}

/** Reads items that belong to no actor. A vehicle among them stays an item, so its statistics go into its description. */
export function readLooseItems(items: unknown[], folders: ReadonlySet<string>, warnings: Text[]): ParsedItem[] {
  return readAll(items, folders, warnings).map((read) => {
    const listing = withEffects(read);
    if (listing.type !== "vehicle") return listing;
    const { price, availability, legality, quantity } = listing.figures ?? {};
    const description = paragraphs(...leftovers(vehicleFigures(dataOf(read.item)))) + (listing.description ?? "");
    return { ...listing, description, figures: withoutBlanks({ price, availability, legality, quantity }) };
  });
}

/** An item with its mods and programs installed. The result's `effects` include theirs. */
function withInstalledMods(parent: EdenItem, fitted: EdenItem[]): EdenItem {
  const parts = fitted.map((read) => {
    const listing = withEffects(read);
    return listing.type === "program" ? { ...listing, figures: { ...listing.figures, active: true } } : listing;
  });
  const names = new Set(parts.map(({ name }) => name.toLowerCase()));
  const listed = (parent.listing.parts ?? []).filter(({ name }) => !names.has(name.toLowerCase()));
  const listing = { ...withEffects(parent), ...(parts.length > 0 && { parts: [...listed, ...parts] }) };
  const more = bonusOn(listing, "rounds");
  if (more) listing.figures = { ...listing.figures, "ammo.value": roundsIn(dataOf(parent.item), more) };
  return { ...parent, listing, effects: [parent, ...fitted].flatMap(({ effects }) => effects) };
}

/** An actor's items, with each mod and program inside whatever it is installed in. */
export function readActorItems(actor: unknown, warnings: Text[]): EdenItem[] {
  const items = listAt(actor, "items").filter((item) => !isBuiltInUnarmed(item));
  const all = readAll(items, new Set(), warnings);
  const unfitted = all.filter(({ item }) => !parentIdOf(item));
  const byId = new Map(unfitted.map((read) => [idAt(read.item, "_id") ?? read, read]));
  const fitted = new Map<EdenItem | undefined, EdenItem[]>([undefined, ...unfitted].map((parent) => [parent, []]));
  for (const read of all) fitted.get(byId.get(parentIdOf(read.item) ?? ""))?.push(read);
  // The items that are in no parent.
  return (fitted.get(undefined) ?? []).map((read) => {
    const whole = withInstalledMods(read, fitted.get(read) ?? []);
    const sin = byId.get(read.listing.sin ?? "")?.listing.name;
    return { ...whole, listing: { ...whole.listing, ...(sin && { sin }) } };
  });
}
