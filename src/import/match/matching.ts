// Finds the compendium entry that a file means. It never guesses: an unmatched item is better than a wrong one.

import { memoize } from "es-toolkit";
import type { Grade } from "../../rules/gear/implants";
import { withoutUndefined } from "../../rules/util/lists";
import { importedItemType } from "../item-types";
import { comparableForms, LONGEST_LABEL, wordsOf } from "../parse/words";
import { ammoKeyOf } from "./ammo-keys";
import type { LibraryEntry } from "./library";
import { AUTOSOFT_SECTION, buildSearchIndex, IMPLANT_SECTION, isSystemEntry, type IndexedEntry } from "./search-index";
import { gradeFrom } from "./vocabulary";

/** One way to split a name. */
interface NameParts {
  /** The name to look for in the compendiums. */
  term: string;
  rating?: number;
  grade?: Grade;
  choice?: string;
}

const MOST_NOTES = 6;

const QUANTITY = /(?<![\p{L}\d-])(?:\d{1,4} ?[x×]|[x×] ?\d{1,4})(?![\p{L}\d])/giu;
const RATING = /(?<!\p{L}|device )(?:rating|rtg\.?|level|(?:kraft)?stufe|indice|niveau|r) ?(\d{1,2})(?![\p{L}\d])/iu;
const FORCE = /(?<!\p{L})(?:force|puissance) (\d{1,2})(?!\d)/iu;
const GRADE = /(?<!\p{L})(?:(?:alpha|b[eé]ta|delta)(?:ware|[ -]grade)|used|gebraucht\p{L}?|d['’]occasion)(?!\p{L})/iu;
const LAST_NUMBER = /(?<![\d+-])(\d{1,2})$/;
const BREAK = /[()[\],;:]| [-–—] /;

/** Any grade but standard, as that word is just as often part of a name: "Crossbow, standard". */
function specialGradeFrom(words: string): Grade | undefined {
  const grade = gradeFrom(words);
  return grade === "standard" ? undefined : grade;
}

/** The sets of notes to try as part of the term: all of them, then ever fewer, then each alone, and then none. */
function noteCombinations(notes: string[]): string[][] {
  const few = notes.slice(0, MOST_NOTES);
  return [...few.map((_, dropped) => few.slice(0, few.length - dropped)), ...few.slice(1).map((note) => [note]), []];
}

/**
 * The ways to split a name, starting with those that keep most of it in the term. In the name of gear, whatever follows a
 * comma stays in the term: "Sword, monofilament" must not match "Sword".
 */
function namePartsOf(name: string, isGear: boolean): NameParts[] {
  const [rated = "", stated] = RATING.exec(name) ?? (isGear ? FORCE.exec(name) : null) ?? [];
  const [graded = ""] = (isGear ? GRADE.exec(name) : null) ?? [];
  const rest = name.replace(rated, " ").replace(graded, " ").replace(QUANTITY, " ");
  const pieces = rest.split(BREAK).map((piece) => piece.trim());
  const [head = "", ...tail] = pieces.filter(Boolean);
  const number = stated ?? tail.find((piece) => /^\d{1,2}$/.test(piece));
  const grade = isGear ? [graded, ...tail].map(specialGradeFrom).find(Boolean) : undefined;
  const notes = tail.filter((piece) => /\p{L}/u.test(piece) && !(grade && specialGradeFrom(piece)));
  const unbracketed = new Set(isGear ? (rest.split(/[([]/)[0] ?? "").split(/[,;]/).map((piece) => piece.trim()) : []);

  const ways = noteCombinations(notes).flatMap((picked) => {
    const left = notes.filter((note) => !picked.includes(note));
    if (left.some((note) => unbracketed.has(note))) return [];
    const way = (words: string[], rating: string | undefined): NameParts => ({
      term: words.join(" "),
      rating: rating === undefined ? undefined : Number(rating),
      grade,
      choice: left.join(", ") || undefined,
    });
    const words = [head, ...picked];
    const numbered = words.flatMap((piece, index) => {
      const [, last] = LAST_NUMBER.exec(piece) ?? [];
      return last ? [way(words.with(index, piece.slice(0, -last.length)), stated ?? last)] : [];
    });
    return [way(words, number), ...numbered];
  });
  return [{ term: name }, ...ways];
}

export interface MatchQuery {
  /** The type of an item or an actor. */
  type: string;
  name: string;
  id?: string;
  variant?: string;
  choice?: string;
  rating?: number;
  /** The type of the item or actor that this is part of. */
  host?: string;
}

/** The matched entry, and any rating, choice or grade that the name or the id gave. The choice is in the file's words. */
export interface CompendiumMatch {
  entry: LibraryEntry;
  rating?: number;
  choice?: string;
  grade?: Grade;
}

/** In order of preference. An implant or a shield comes before the weapon of the same name, as it includes that weapon. */
const PURCHASABLE_TYPES = [
  ...["gear", "accessory", "armor", "device", "augmentation", "weapon", "ammo", "explosive", "toxin"],
  ...["focus", "sin", "license", "program", "lifestyle", "preparation", "vehicle"],
];

const BROAD = new Set(["gear", "accessory"]);

/** The other types that an item may turn out to be, the likeliest first. */
function relatedTypes(type: string): string[] {
  if (!BROAD.has(type)) return importedItemType(type).alsoMatches ?? [];
  return PURCHASABLE_TYPES.filter((other) => other !== "vehicle" || type === "gear");
}

const labelsOf = memoize((type: string) =>
  wordsOf(type === "vehicle" ? "drone drohne" : (importedItemType(type).labels ?? "")),
);

/** Older Genesis ids have the choice in them: `allergy_seasonal_mild`. */
const CHOICE_IN_ID = /^(allergy|addiction|prejudiced|(?:spirit|sprite)_(?:bane|affinity))_(\D+)$/i;

/** Each of these ids stands for several cyberlimbs, so without a variant the name is more precise. */
const LIMB_ID = /^cyber(arm|leg|skull|torso)$/i;

function indexSectionsFor({ type, name, host, variant = "" }: MatchQuery, isRated: boolean): string[] {
  const isFitted = host === "augmentation" || /^(cyber|bodyware|implant)/i.test(variant);
  const first = isFitted && (BROAD.has(type) || type === "augmentation") ? [IMPLANT_SECTION, "augmentation"] : [];
  // "Armor" is not the program where it is on a vehicle, or adds to a Defense Rating.
  const runs =
    type === "program" || ([undefined, "device", "gear", "augmentation"].includes(host) && !/\+\d/.test(name));
  const programs = runs ? ["program"] : [];
  const software = host === "vehicle" || isRated ? [AUTOSOFT_SECTION, ...programs] : [...programs, AUTOSOFT_SECTION];
  return [...first, type, ...relatedTypes(type)].flatMap((section) => (section === "program" ? software : section));
}

/** An export may give the id `spurs` to "Spurs (retractable)", and leave out the variant. */
function isVariantOf(narrow: LibraryEntry, wide: LibraryEntry): boolean {
  const words = wordsOf(narrow.key);
  return narrow.type === wide.type && wordsOf(wide.key).every((word) => words.includes(word));
}

/** Indexes the entries once, so that a lookup's time does not depend on their number. */
export function createMatcher(entries: readonly LibraryEntry[]): (sought: MatchQuery) => CompendiumMatch | undefined {
  const inSection = buildSearchIndex(entries);

  function byTerm(term: string, sections: string[], isBroad: boolean): IndexedEntry | undefined {
    const words = wordsOf(term);
    const forms = comparableForms(words);
    const found = sections.flatMap((section) => {
      const labels = labelsOf(section);
      const unlabelled = labels.length > 0 ? comparableForms(words.filter((word) => !labels.includes(word))) : [];
      return inSection(section, [...forms, ...unlabelled]) ?? [];
    });
    const [first] = found;
    return found.find(({ entry }) => isSystemEntry(entry) && (isBroad || entry.type === first?.entry.type)) ?? first;
  }

  function byText(text: string, sought: MatchQuery): CompendiumMatch | undefined {
    const { type, name, variant = "", choice = "" } = sought;
    const mayBeRounds = type === "ammo" || BROAD.has(type);
    const key = mayBeRounds ? ammoKeyOf(text, type === "ammo", `${variant} ${choice}`, name) : undefined;
    const ways = namePartsOf(text, PURCHASABLE_TYPES.includes(type));
    for (const { term, ...said } of key ? [{ term: text }, { term: key }] : ways) {
      const isRated = Boolean(sought.rating) || "rating" in withoutUndefined(said);
      const found = byTerm(term, indexSectionsFor(sought, isRated), BROAD.has(type));
      if (found) return { ...withoutUndefined(said), ...withoutUndefined(found), entry: found.entry };
    }
    return undefined;
  }

  return (given) => {
    const cut = (text = ""): string => text.slice(0, LONGEST_LABEL).normalize("NFKC").replace(/\s+/g, " ");
    const sought = { ...given, name: cut(given.name), variant: cut(given.variant), choice: cut(given.choice) };
    const id = cut(given.id).replace(CHOICE_IN_ID, "$1 ($2)").replaceAll("_", " ");
    const byVariant = id && sought.variant ? byText(`${id} ${sought.variant}`, sought) : undefined;
    const byId = byVariant ?? (id ? byText(id, sought) : undefined);
    const byName = byText(sought.name, sought);
    if (!byId || !byName) return byId ?? byName;
    const isNarrower = !byVariant && (LIMB_ID.test(id) || isVariantOf(byName.entry, byId.entry));
    return isNarrower || byName.entry === byId.entry ? { ...byId, ...byName } : byId;
  };
}
