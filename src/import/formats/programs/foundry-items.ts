// Reads one item from the keys that Genesis, Commlink6 and shadowrun6-eden share.

import { FIRING_MODES } from "../../../rules/combat/weapon";
import { THIS_ITEM } from "../../../rules/core/item-modifiers";
import { RANGES } from "../../../rules/core/range";
import { withRegisteredReaders } from "../../item-types";
import { flagAt, jsonAt, numberAt, paragraphs, textAt } from "../../parse/json-values";
import { attackRatingsFrom, damageFrom } from "../../parse/weapon-stats";
import { lettersAndDigits } from "../../parse/words";
import type { ItemFieldValues, ParsedItem } from "../../parsed-actor";
import {
  deviceFigures,
  effectFigures,
  essenceAt,
  formFigures,
  kindAt,
  knowledgeOrLanguage,
  positiveAt,
  readAdeptPower,
  readMetamagicOrEcho,
  spellFigures,
  vehicleFigures,
  withoutBlankFields,
  type ItemDetails,
  type JsonEntryReader,
} from "./item-fields";
import { accessoriesFrom, lastBracketOf, packSizeById, packSizeOf, splitRating, targetingWeaponOf } from "./names";
import {
  activationOf,
  ammoTypeOf,
  deviceKindOf,
  isImplantKind,
  mediumOf,
  qualityKindOf,
  sinFigures,
  titleFromId,
} from "./terms";

function legalityOf(availability: string): string | undefined {
  const letter = /\d ?\(?([LIRFEV])\)?$/i.exec(availability)?.[1]?.toUpperCase();
  return letter && ("LRE".includes(letter) ? "licensed" : "illegal");
}

function weaponFigures(data: unknown): ItemFieldValues {
  const [value, isStun, ratings] = [numberAt(data, "dmg"), flagAt(data, "stun"), jsonAt(data, "attackRating")];
  return {
    ...damageFrom(textAt(data, "dmgDef")),
    ...(value !== undefined && { "damage.value": value }),
    ...(isStun !== undefined && { "damage.type": isStun ? "stun" : "physical" }),
    // Foundry stores a list that a form has edited as an object with numbers for keys.
    ...attackRatingsFrom(typeof ratings === "string" ? ratings : RANGES.map((_, index) => jsonAt(ratings, `${index}`))),
    modes: FIRING_MODES.filter((mode) => flagAt(data, `modes.${mode}`)),
  };
}

function ammo(name: string, data: unknown): ItemDetails {
  const isRenamed = textAt(data, "customName") !== "";
  const rounds = packSizeOf(name) ?? (isRenamed ? packSizeById(textAt(data, "genesisID")) : 1);
  const price = numberAt(data, "price");
  const quantity = (positiveAt(data, "count") ?? 1) * rounds;
  return { type: "ammo", figures: { type: ammoTypeOf(lastBracketOf(name)), quantity, price: price && price / rounds } };
}

function detailsOf(name: string, data: unknown): ItemDetails {
  const [type, subtype] = [lettersAndDigits(textAt(data, "type")), lettersAndDigits(textAt(data, "subtype"))];
  if (type.startsWith("weapon")) {
    const [skill, specialization] = [textAt(data, "skill"), textAt(data, "skillSpec")];
    const modifiers = flagAt(data, "wild") ? [{ target: "wildDie", value: 1, on: THIS_ITEM }] : [];
    return { type: "weapon", skill, specialization, figures: weaponFigures(data), modifiers };
  }
  if (/^(vehicle|drone)/.test(type)) {
    const medium = mediumOf(subtype) ?? mediumOf(textAt(data, "vtype"));
    return { type: "vehicle", figures: { ...vehicleFigures(data), medium } };
  }
  if (isImplantKind(type) || essenceAt(data))
    return { type: "augmentation", figures: { essence: essenceAt(data), capacity: positiveAt(data, "capacity") } };
  if (type === "armor") return { type, figures: { defenseRating: numberAt(data, "defense") } };
  if (type === "software") return { type: "program", choice: targetingWeaponOf(name) };
  if (type === "ammunition" && !/grenade|rocket|missile|explosive/.test(subtype)) return ammo(name, data);
  const kind = type === "electronics" ? deviceKindOf(subtype) : undefined;
  if (kind) return { type: "device", figures: { kind, ...deviceFigures(data) } };
  return { type: "gear", choice: type === "tools" && !textAt(data, "customName") ? lastBracketOf(name) : "" };
}

/** A `gear` item is anything from a pistol to a van. */
function readExportGear(data: unknown, name: string): ParsedItem {
  const details = detailsOf(name, data);
  const figures = {
    rating: positiveAt(data, "rating"),
    quantity: positiveAt(data, "count"),
    price: numberAt(data, "price"),
    availability: positiveAt(data, "avail"),
    legality: legalityOf(textAt(data, "availDef")),
    ...details.figures,
  };
  const parts = ["accessories", "gearMods"].flatMap((key) => accessoriesFrom(textAt(data, key)));
  return { name, kind: kindAt(data), ...details, figures, parts };
}

/** The level in a quality's name is preferred, as it includes the levels from the metatype and `value` does not. */
const quality: JsonEntryReader = (data, title) => {
  const hasLevels = flagAt(data, "level");
  const { name, rating = positiveAt(data, "value") } = splitRating(title);
  const kind = qualityKindOf(textAt(data, "category"));
  return hasLevels ? { name, type: "quality", figures: { rating, kind } } : { type: "quality", figures: { kind } };
};

const critterPower: JsonEntryReader = (data) => {
  const [activation, rating] = [activationOf(textAt(data, "action")), positiveAt(data, "rating", "level")];
  return { type: "critterPower", figures: { ...effectFigures(data), activation, rating } };
};

const contact: JsonEntryReader = (data) => {
  const role = textAt(data, "type").replace(/^NOT_SET$/i, "");
  const figures = { role, connection: numberAt(data, "rating"), loyalty: numberAt(data, "loyalty") };
  return { type: "contact", figures };
};

const lifestyle: JsonEntryReader = (data) => {
  const figures = { quantity: numberAt(data, "paid"), price: positiveAt(data, "cost") };
  return { type: "lifestyle", id: textAt(data, "type", "genesisID"), sin: textAt(data, "sin"), figures };
};

const knowledge: JsonEntryReader = (data, name) => {
  const known = knowledgeOrLanguage(textAt(data, "genesisID", "skill"), name, numberAt(data, "points"));
  return { type: "knowledge", ...known, id: "" };
};

/** Items that have no type of their own here are read as qualities, until a type is registered for them. */
const READERS: Record<string, JsonEntryReader> = {
  gear: readExportGear,
  quality,
  spell: (data) => ({ type: "spell", figures: spellFigures(data, [textAt(data, "combatSpellType")], "alchemic") }),
  contact,
  lifestyle,
  adeptpower: readAdeptPower,
  critterpower: critterPower,
  metamagic: (data, name) => readMetamagicOrEcho("metamagic", name, flagAt(data, "level") === true),
  echo: (data, name) => readMetamagicOrEcho("echo", name, flagAt(data, "level") === true),
  skill: knowledge,
  skillvalue: knowledge,
  ritual: (data) => ({ type: "ritual", figures: { threshold: positiveAt(data, "threshold") } }),
  complexform: (data) => ({ type: "complexForm", figures: formFigures(data) }),
  spritepower: () => ({ type: "spritePower" }),
  // A listed focus counts as bonded, as the programs charge Karma for every one.
  focus: (data) => ({ type: "focus", figures: { rating: positiveAt(data, "rating"), bonded: true } }),
  sin: (data) => ({ type: "sin", figures: sinFigures(textAt(data, "quality")) }),
};

/**
 * Returns undefined for an unknown item type. The caller handles what differs between the programs: whether Attack Ratings
 * are final, whether armor is worn, and whether a price is for one unit or for all.
 */
export function readExportItem(title: string, type: string, data: unknown): ParsedItem | undefined {
  const id = textAt(data, "genesisID");
  const name = title || textAt(data, "customName") || titleFromId(id || type);
  const read = withRegisteredReaders(READERS, ({ foundryTypes }) => foundryTypes).get(lettersAndDigits(type));
  const listing = read?.(data, name);
  if (!listing) return undefined;
  const description = paragraphs(...["explain", "description", "notes"].map((key) => textAt(data, key)));
  return withoutBlankFields({ id, name, description, ...listing, choice: listing.choice || textAt(data, "choice") });
}
