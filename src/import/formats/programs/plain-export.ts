// The plain JSON export of Genesis and Commlink6. Genesis gives item types as ids, and Commlink6 as labels.

import { partition } from "es-toolkit";
import { recordOf, withoutUndefined } from "../../../rules/util/lists";
import { withRegisteredReaders } from "../../item-types";
import { importRefusal } from "../../limits";
import { flagAt, jsonAt, listAt, numberAt, paragraphs, textAt, wordsAt } from "../../parse/json-values";
import { attackRatingsFrom, damageFrom, magazineFrom, modesFrom } from "../../parse/weapon-stats";
import { lettersAndDigits } from "../../parse/words";
import {
  readAttributes,
  type ItemFieldValues,
  type ParsedActor,
  type ParsedFile,
  type ParsedItem,
  type ParsedSkill,
} from "../../parsed-actor";
import { completeRunner, descriptionOf, makeParsedSkill } from "./complete-runner";
import {
  deviceFigures,
  essenceAt,
  favorsOf,
  formFigures,
  kindAt,
  knowledgeOrLanguage,
  positiveAt,
  readAdeptPower,
  readEach,
  readMetamagicOrEcho,
  spellFigures,
  vehicleFigures,
  type JsonEntryReader,
} from "./item-fields";
import { lastBracketOf, packSizeOf, targetingWeaponOf } from "./names";
import { ammoTypeOf, deviceKindOf, fakeIdRatingOf, gradeOf, lifestyleOf, mediumOf, sinFigures } from "./terms";

const CORE_BOOKS = /^(crb|core|grw|grundregel|sr6|ldb|livredebase)/;

/** Reads a citation such as "Firing Squad 42". Core book citations are skipped, as the compendiums have their own. */
function sourceOf(entry: unknown): ItemFieldValues {
  const [citation = ""] = textAt(entry, "page").split(",", 1);
  const page = / (\d{1,4})$/.exec(citation);
  if (!page || CORE_BOOKS.test(lettersAndDigits(citation))) return {};
  return { "source.book": citation.slice(0, page.index), "source.page": Number(page[1]) };
}

function readPlainSection(entries: unknown[], read: JsonEntryReader): ParsedItem[] {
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
  const choice = subtype === "tools" && /^tools - /i.test(name) ? lastBracketOf(name) : "";
  return { type: "gear", kind, choice, figures: { rating, quantity } };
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

const quality: JsonEntryReader = (entry) => {
  const isPositive = flagAt(entry, "positive");
  const kind = isPositive === undefined ? undefined : isPositive ? "positive" : "negative";
  const figures = { kind, rating: positiveAt(entry, "rating") };
  return { type: "quality", id: textAt(entry, "id"), choice: textAt(entry, "choice"), figures };
};

const spell: JsonEntryReader = (entry) => {
  const figures = spellFigures(entry, wordsAt(entry, "features"), "isAlchemistic");
  return { type: "spell", id: textAt(entry, "id"), figures };
};

/** Only Genesis gives a cost, which is for all the months. */
const lifestyle: JsonEntryReader = (entry, name) => {
  const [quantity, cost] = [numberAt(entry, "paidMonths"), positiveAt(entry, "cost")];
  return {
    type: "lifestyle",
    name: textAt(entry, "customName") || name,
    id: lifestyleOf(name) ?? "",
    sin: textAt(entry, "sin"),
    description: paragraphs(...wordsAt(entry, "options")),
    figures: { quantity, price: cost && cost / (quantity || 1) },
  };
};

const contact: JsonEntryReader = (entry) => {
  const [connection, loyalty, favors] = ["influence", "loyalty", "favors"].map((key) => numberAt(entry, key));
  const figures = { role: textAt(entry, "type"), connection, loyalty };
  return { type: "contact", description: favorsOf(favors), figures };
};

const license: JsonEntryReader = (entry, name) => ({
  type: "license",
  sin: textAt(entry, "sin"),
  figures: { covers: textAt(entry, "type") || name, rating: fakeIdRatingOf(textAt(entry, "rating")) || undefined },
});

const maneuver: JsonEntryReader = (entry) => {
  const actions = [textAt(entry, "action1Name"), textAt(entry, "action2Name")].filter(Boolean).join(" + ");
  return { type: "quality", description: paragraphs(textAt(entry, "skill"), actions) };
};

/** A section whose items have no type of their own here is read as qualities, until a type is registered for it. */
const SECTIONS: Record<string, JsonEntryReader> = {
  skills: (entry, name) => knowledgeOrLanguage(textAt(entry, "id"), name, numberAt(entry, "rating")),
  qualities: quality,
  longRangeWeapons: weapon,
  closeCombatWeapons: weapon,
  armors: armor,
  items: item,
  augmentations: augmentation,
  vehicles: vehicle,
  drones: vehicle,
  matrixItems: device,
  spells: spell,
  rituals: (entry) => ({ type: "ritual", figures: { threshold: positiveAt(entry, "threshold") } }),
  adeptPowers: readAdeptPower,
  metamagic: (_, name) => readMetamagicOrEcho("metamagic", name),
  complexForms: (entry, name) => ({ type: "complexForm", choice: lastBracketOf(name), figures: formFigures(entry) }),
  echoes: (_, name) => readMetamagicOrEcho("echo", name),
  sins: (entry) => ({ type: "sin", figures: sinFigures(textAt(entry, "quality")) }),
  licenses: license,
  lifestyles: lifestyle,
  contacts: contact,
  signatureManeuvers: maneuver,
};

function byId(entries: unknown[]): Map<string, unknown> {
  return new Map(entries.map((entry) => [lettersAndDigits(textAt(entry, "id", "name")), entry]));
}

function skillsOf(json: unknown): ParsedSkill[] {
  const idOf = (entry: unknown): string => (typeof entry === "string" ? entry : textAt(entry, "id", "name"));
  const skills = listAt(json, "skills").filter((entry) => !knowledgeOrLanguage(idOf(entry), ""));
  // Commlink6 writes only a part of each pool, which is mostly 0.
  const hasPools = skills.every((entry) => (numberAt(entry, "pool") ?? Infinity) >= (numberAt(entry, "rating") ?? 0));
  return skills.flatMap((entry) => {
    const all = listAt(entry, "specializations");
    const [expertises, fields] = partition(all, (one) => flagAt(one, "expertise") === true);
    const rank = numberAt(entry, "rating") ?? 0;
    const pool = hasPools && rank > 0 ? positiveAt(entry, "pool") : undefined;
    return makeParsedSkill({ name: idOf(entry), rank, pool }, fields.map(idOf), expertises.map(idOf));
  });
}

function poolsOf(attributes: Map<string, unknown>, initiative: unknown): ParsedActor["pools"] {
  const totalOf = (id: string): number | undefined => positiveAt(attributes.get(lettersAndDigits(id)), "modifiedValue");
  return withoutUndefined({
    ...recordOf(["composure", "judgeIntentions", "memory", "liftCarry"], totalOf),
    defense: totalOf("DEFENSE_POOL_PHYSICAL") ?? totalOf("DEFENSIVE_POOL"),
    initiative: positiveAt(initiative, "value"),
  });
}

function isExport(json: unknown): boolean {
  const game = lettersAndDigits(textAt(json, "system"));
  if (/^shadowrun[1-5]/.test(game)) throw importRefusal("fifthEdition");
  if (game) return game === "shadowrun6";
  return jsonAt(json, "streetName") !== undefined && Array.isArray(jsonAt(json, "attributes"));
}

export function readPlainExport(json: unknown): ParsedFile | undefined {
  if (!isExport(json)) return undefined;
  const attributes = byId(listAt(json, "attributes"));
  const initiative = byId(listAt(json, "initiatives")).get("initiativephysical");
  const dice = textAt(initiative, "dice");
  const person = {
    realName: textAt(json, "streetName") && textAt(json, "name"),
    ...{ age: textAt(json, "age"), gender: textAt(json, "gender") },
    ...{ size: positiveAt(json, "size"), weight: positiveAt(json, "weight") },
  };
  const ratings = readAttributes((id) => {
    const [natural, augmented] = ["points", "modifiedValue"].map((key) => numberAt(attributes.get(id), key));
    // A modified Edge that is no higher than the natural one may be the points left, so it is ignored.
    return id === "edge" && (augmented ?? 0) <= (natural ?? 0) ? [natural] : [natural, augmented];
  });
  const readers = withRegisteredReaders(SECTIONS, (type) => type.plainSections);
  const parsed = completeRunner({
    type: "character",
    name: textAt(json, "streetName", "name"),
    metatype: textAt(json, "metaType"),
    tradition: textAt(json, "tradition"),
    description: descriptionOf(person, textAt(json, "notes")),
    attributes: ratings,
    skills: skillsOf(json),
    pools: poolsOf(attributes, initiative),
    totals: withoutUndefined({ initiativeDice: Number(/^\+? ?(\d)(?: ?[dw]6)?$/i.exec(dice)?.[1]) || undefined }),
    figures: {
      ...recordOf(["nuyen", "heat", "reputation", "initiation", "submersion"], (key) => numberAt(json, key)),
      karma: numberAt(json, "freeKarma"),
      powerPoints: positiveAt(attributes.get("powerpoints"), "points"),
    },
    listings: [...readers].flatMap(([key, read]) => readPlainSection(listAt(json, key), read)),
    warnings: [],
  });
  return { format: "plain", actors: [parsed] };
}
