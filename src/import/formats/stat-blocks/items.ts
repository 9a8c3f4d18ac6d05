// Parses an entry of any list except the skills and the weapons.

import { clamp, omit, remove } from "es-toolkit";
import { LANGUAGE_LEVELS } from "../../../rules/actions/test-actions";
import { keysOf, withoutUndefined } from "../../../rules/util/lists";
import { choiceFrom, gradeFrom } from "../../match/vocabulary";
import { exactTermLookup } from "../../parse/words";
import type { ItemFieldValues, ParsedItem } from "../../parsed-actor";
import { splitAtWith, splitEntry, splitList, type ListEntry } from "./text/list-entries";
import { anyOf, isProse, pattern } from "./text/patterns";

/** The stand-ins for a device that is given by its rating alone, from rating 1 up. Of two consoles, it is the cheaper. */
const DEVICE_MODELS = {
  cyberdeck: ["erikaMcd6", "spinradFalcon", "mct360", "renrakuKitsune", "shiawaseCyber6", "fairlightExcalibur"],
  rcc: [
    "scratchBuiltJunk",
    "allegianceControlCenter",
    "essyMotorsDronemaster",
    "horizonOverseer",
    "vulcanLiegelord",
    "transysEidolon",
  ],
  commlink: ["metaLink", "sonyEmperor", "renrakuSensei", "erikaElite", "hermesIkon", "transysAvalon"],
};
type ModelKind = keyof typeof DEVICE_MODELS;

const NAMES: Record<ModelKind, string> = {
  cyberdeck: String.raw`(?:[ck]yber ?)?deck(?!\p{L}| of )`,
  rcc: String.raw`${anyOf("rcc|ccr")}|rigger.{0,12}[ck]on[sz]ole|console de (?:commande|contrôle)(?: pour| de)?(?: rigger)?`,
  commlink: "[ck]omm?link",
};
const KINDS = keysOf(NAMES).map((kind) => [kind, pattern(NAMES[kind])] as const);
const UNNAMED = pattern(`^(?:${Object.values(NAMES).join("|")})$`);
const HARDWARE = ["matrix.rating", "attack", "sleaze", "dataProcessing", "firewall", "slots"] as const;

function deviceKindInName(name: string): ModelKind | undefined {
  return KINDS.find(([, shape]) => shape.test(name))?.[0];
}

/** The item as a Matrix device. Undefined unless its name or its stats are those of a device. */
function deviceOf(listing: ParsedItem, figures: ItemFieldValues): ParsedItem | undefined {
  const named = deviceKindInName(`${listing.name} ${listing.choice ?? ""}`);
  if (!named && !HARDWARE.some((path) => path in figures)) return undefined;
  const kind = named ?? ("attack" in figures ? "cyberdeck" : "firewall" in figures ? "commlink" : undefined);
  const { rating, ...rest } = figures;
  const known = { ...(rating !== undefined && { "matrix.rating": rating }), ...rest, ...(kind && { kind }) };
  const level = known["matrix.rating"] ?? (UNNAMED.test(listing.name) ? 1 : undefined);
  const standIn =
    kind && typeof level === "number" && DEVICE_MODELS[kind][clamp(level, 1, DEVICE_MODELS[kind].length) - 1];
  return { ...listing, type: "device", figures: known, ...(standIn && { standIn }) };
}

type Type = ParsedItem["type"];

const RATING = anyOf("rating|rtg|r|level|force|stufe|kraftstufe|ks|indice|niveau|rang|puissance|hodnocení|stupeň");
const DEVICE_RATING = anyOf("device rating|dr|gerätestufe|gs|indice d'appareil|ia|hodnocení zařízení|hz");
const DEFENSE_RATING = anyOf("dr|defense rating|vw|verteidigungswert|sd|ho");
const UNITS = "x|×|drams?|drachmes?|doses?|dosen|dosis|rounds?|shots?|schuss|stück|balles|cartouches|unités?|uses";
const PAIR = String.raw`(\d{1,2}) ?/ ?(\d{1,2})`;

/** The patterns that may stand in an entry's brackets, and the fields that their numbers go to. */
const DETAILS: [RegExp, (keyof ItemFieldValues)[]][] = [
  detail(String.raw`(?:${RATING}\.? ?:? ?)?(\d{1,2})`, "rating"),
  detail(String.raw`${DEVICE_RATING} ?:? ?(\d{1,2})`, "matrix.rating"),
  detail(String.raw`${anyOf("capacity|kapazität|capacité")} ?:? ?(\d{1,2})`, "capacity"),
  detail(String.raw`(\d{1,4}) ?(?:${UNITS})`, "quantity"),
  detail(String.raw`[x×] ?(\d{1,4})`, "quantity"),
  detail(String.raw`(?:${DEFENSE_RATING} ?:? ?)?\+ ?(\d{1,2})(?: dr| vw| sd)?`, "defenseRating"),
  detail(`(?:d|t|tdd|td) ?/ ?f ?:? ?${PAIR}`, "dataProcessing", "firewall"),
  detail(`a ?/ ?[sc] ?:? ?${PAIR}`, "attack", "sleaze"),
  detail(`a/?[sc]/?[dt]/?f ?:? ?${PAIR} ?/ ?${PAIR}`, "attack", "sleaze", "dataProcessing", "firewall"),
  detail(String.raw`(?:active )?(?:program slots|programmplätze) ?:? ?(\d{1,2})`, "slots"),
];

const SIN = pattern(anyOf("sins?"));
const ARMOR = pattern(anyOf("armou?r(?:ed)?|jacket|vest|coat|duster|suit|jumpsuit|clothing|helmet|shield"));
const FOCUS = pattern("fo[ck]us");
const LICENSE = pattern("licen[sc]e|lizenz|permis");
const COUNTED =
  /^(\d{1,4}) ?[x×] ?(?=\p{L})(?<=[ ×])|^(\d{1,4}) (?!m |meters? |mètres? |kg )(?=\p{L})| [x×] ?(\d{1,4})$/iu;
const RATED = pattern(String.raw`^${RATING} ?(\d{1,2}) |,? (?:${RATING} ?(\d{1,2})|(1[0-2]|\d))$`);
const RATED_DEVICE = pattern(String.raw`^${DEVICE_RATING} ?(\d{1,2}) | ${DEVICE_RATING} ?:? ?(\d{1,2})$`);
const LEVELS = ["1|basic|grundkenntnisse", "\\+?2|s|specialist|spezialist|spécialiste", "\\+?3|e|experte?"]
  .concat("4|n|m|native|muttersprache|natale?|(?:langue )?maternelle")
  .map((words) => pattern(`^(?:${words})$`));
const CONTACT = pattern(String.raw`^(?:[cei]\p{L}* ?|r\p{L}* ?)?:? ?(\d{1,2}) ?[,;/] ?(?:l\p{L}* ?)?:? ?(\d{1,2})$`);
const BOUGHT: Type[] = ["gear", "accessory", "augmentation", "vehicle", "program", "license", "preparation"];
const UNRATED: Type[] = ["spell", "ritual", "knowledge", "vehicle", "mentor", "lifestyle"];
const LONGEST_NAME = 80;
/** Grades from other books, which are kept as they are written. */
const OTHER_GRADE = pattern(
  String.raw`^(?:(?:omega|gamma)(?:ware)?|gr[ae]yware|\p{L}{3,20}[ -]grade|grade \p{L}{3,20})$`,
);
const COST = pattern(
  String.raw`^${anyOf("drain(?: value)?|dv|vd|entzug|odliv|fade(?: value)?|fading|fv|schwund")} ?:? ?(\d{1,2})$`,
);
const SPELL_RANGES = { sight: "LOS, Line of sight, BF, LDV", touch: "Berührung, Contact", area: "", self: "" };
const DURATIONS = { instant: "Sofort, Instantané", sustained: "Aufrechterhalten, Maintenu", permanent: "" };
const [rangeFrom, durationFrom] = [exactTermLookup(SPELL_RANGES), exactTermLookup(DURATIONS)];

function detail(source: string, ...paths: (keyof ItemFieldValues)[]): [RegExp, (keyof ItemFieldValues)[]] {
  return [pattern(`^${source}$`), paths];
}

export function gradeIn(text: string): string | undefined {
  const words = text.replace(/^(?:all|alles|tout) /i, "");
  return gradeFrom(words) ?? (OTHER_GRADE.test(words) ? words : undefined);
}

/** Reads "Drain 5, LOS, Combat". With no drain or fade value, such words are a choice and not stats: "Detect (Illusion)". */
function castFigures(type: Type, asides: string[]): ItemFieldValues {
  const path = type === "spell" ? "drain" : type === "complexForm" ? "fade" : undefined;
  const [cost] = path ? remove(asides, (one) => COST.test(one)) : [];
  if (!path || !cost) return {};
  const figures: ItemFieldValues = { [path]: Number(COST.exec(cost)?.[1]) };
  remove(asides, (one) => {
    const category = choiceFrom("category", one);
    const found = withoutUndefined({ range: rangeFrom(one), duration: durationFrom(one), category });
    Object.assign(figures, found);
    return Object.keys(found).length > 0;
  });
  return figures;
}

/** Under the label "Armor", gear that no compendium has is worn, and its number is its Defense Rating. */
export function asArmor(listing: ParsedItem): ParsedItem {
  if (listing.type !== "gear") return listing;
  const stated = withoutUndefined({ defenseRating: listing.figures?.rating });
  return { ...listing, likely: "armor", figures: { ...listing.figures, ...stated, equipped: true } };
}

function figuresOf(text: string, type: Type, name: string): ItemFieldValues | undefined {
  // DR is a Device Rating, but on armor a Defense Rating.
  const [, defense] = (type === "gear" && ARMOR.test(name) ? /^dr ?:? ?(\d{1,2})$/i.exec(text) : null) ?? [];
  if (defense) return { defenseRating: Number(defense) };
  const grade = type === "augmentation" ? gradeIn(text) : undefined;
  if (grade) return { grade };
  for (const [shape, paths] of DETAILS) {
    const numbers = shape.exec(text)?.slice(1).map(Number);
    const fits = type === "gear" || paths[0] === "rating" || (paths[0] === "quantity" && BOUGHT.includes(type));
    if (numbers && (fits || (deviceKindInName(name) && paths[0] !== "defenseRating")))
      return Object.fromEntries(paths.map((path, index) => [path, numbers[index]]));
    // An implant has no field for a cyberjack's D/F or a plating's bonus.
    if (numbers && type === "augmentation") return { reminder: text };
  }
  return undefined;
}

/** Takes "2 x" off a name. */
export function splitQuantity(words: string): [name: string, figures: ItemFieldValues] {
  const [found = "", before, bare, after] = COUNTED.exec(words) ?? [];
  const quantity = before ?? bare ?? after;
  return quantity === undefined ? [words, {}] : [words.replace(found, ""), { quantity: Number(quantity) }];
}

function splitNameAndValues(words: string, type: Type): [name: string, figures: ItemFieldValues] {
  const [name, figures] = BOUGHT.includes(type) ? splitQuantity(words) : [words, {}];
  const armor = type === "gear" ? /^(.+) \+(\d{1,2})$/.exec(name) : null;
  if (armor) return [armor[1] ?? "", { ...figures, defenseRating: Number(armor[2]) }];
  const shape = deviceKindInName(name) && RATED_DEVICE.test(name) ? RATED_DEVICE : RATED;
  const [, before, after, bare] = (UNRATED.includes(type) ? null : shape.exec(name)) ?? [];
  const rating = before ?? after ?? bare;
  return rating === undefined ? [name, figures] : [name.replace(shape, ""), { ...figures, rating: Number(rating) }];
}

/** Makes gear into armor, a device or a SIN, if its stats or its name say so. */
function classifyGear(listing: ParsedItem, figures: ItemFieldValues): ParsedItem {
  if (figures.defenseRating !== undefined)
    return { ...listing, type: "armor", figures: { ...figures, equipped: true } };
  return deviceOf(listing, figures) ?? (SIN.test(listing.name) ? { ...listing, type: "sin" } : listing);
}

/** Parses an accessory or another part. If it cannot be parsed, its whole text becomes its name. */
export function parseItemPart(text: string, type: Type): ParsedItem {
  return parseItemEntry(text, LICENSE.test(text) ? "license" : type, true) ?? { name: text, type };
}

function languageOf({ words, brackets }: ListEntry): ParsedItem {
  const [, name = words, last = ""] = /^(.+) (\S+)$/.exec(words) ?? [];
  const levelOf = (text: string): string | undefined => LANGUAGE_LEVELS.find((_, index) => LEVELS[index]?.test(text));
  const level = levelOf(last) ?? brackets.map(levelOf).find(Boolean);
  const asides = brackets.filter((aside) => !levelOf(aside)).map((aside) => ` (${aside})`);
  return { name: (levelOf(last) ? name : words) + asides.join(""), type: "language", figures: level ? { level } : {} };
}

function contactOf({ words, brackets }: ListEntry): ParsedItem {
  const details = brackets.flatMap((bracket) => splitList(bracket));
  const rated = details.findIndex((one) => /\d/.test(one));
  const [, connection, loyalty] = CONTACT.exec(details.slice(rated).join(",")) ?? [];
  const role = (connection ? details.slice(0, rated) : details).join(", ");
  const ratings = connection && { connection: Number(connection), loyalty: Number(loyalty) };
  return { name: words, type: "contact", figures: { ...ratings, ...(role && { role }) } };
}

/** The device inside an implanted commlink or deck, which is imported as both an implant and a device. */
export function deviceIn(implant: ParsedItem): ParsedItem | undefined {
  const figures = omit(implant.figures ?? {}, ["reminder", "grade"]);
  const isRated = "rating" in figures || "matrix.rating" in figures;
  if (!isRated || !deviceKindInName(implant.name)) return undefined;
  return deviceOf({ name: implant.name, type: "device" }, figures);
}

/** "Cybereyes [Rating 2, w/ smartlink]", "2 x stim patch (Rating 3)", "Diffusion (Firewall)" */
export function parseItemEntry(text: string, type: Type, isPart = false): ParsedItem | undefined {
  // A list with an entry to a line often has a colon or a dash in place of brackets.
  const entry = splitEntry(text.replace(/^([^:()[\]]{1,80}?)(?: ?:| [–—-]) ([^()[\]]{1,200})$/, "$1 ($2)"));
  if (!entry || !/\p{L}/u.test(entry.words) || entry.words.length > 2 * LONGEST_NAME) return undefined;
  const split = (words: string): [string, string[]] =>
    BOUGHT.includes(type) && !isPart ? splitAtWith(words) : [words, []];
  const [own, parts] = split(entry.words);
  if (own === "" || own.length > LONGEST_NAME || isProse(own)) return undefined;
  if (type === "language") return languageOf(entry);
  if (type === "contact") return contactOf(entry);

  const [name, figures] = splitNameAndValues(own, type);
  const isRatedByName = "rating" in figures;
  const asides: string[] = [];
  for (const [details, fitted] of entry.brackets.map(split)) {
    const listed = splitList(details);
    for (const [index, one] of [...listed, ...fitted].entries()) {
      const found = figuresOf(one, type, name);
      if (found?.reminder && figures.reminder) figures.reminder = [figures.reminder, one].join(", ");
      else if (found) Object.assign(figures, found);
      else (index < listed.length ? asides : parts).push(one);
    }
  }
  // The German books list accessories with no word such as "mit" before them.
  const isHousing = "capacity" in figures || (type === "augmentation" && ("rating" in figures || asides.length > 1));
  const isFilled = isHousing && !isPart && !(isRatedByName && asides.length === 1);
  if (isFilled) parts.push(...remove(asides, (one) => !/\+ ?\d/.test(one)));
  Object.assign(figures, castFigures(type, asides));
  const aside = asides.join(", ");
  const hasStats = Object.keys(figures).some((path) => path !== "quantity") || /\d/.test(aside);
  const isChoice = type !== "gear" || FOCUS.test(name) || !hasStats;
  if (aside && !isChoice) figures.reminder = aside;

  const partType = type === "augmentation" ? type : "defenseRating" in figures ? "accessory" : "gear";
  const listing: ParsedItem = { name, type, figures, ...(aside && isChoice && { choice: aside }) };
  if (parts.length > 0) listing.parts = parts.map((part) => parseItemPart(part, partType));
  return type === "gear" && !isPart ? classifyGear(listing, figures) : listing;
}
