// Reads the text above an attribute table: the end of the previous block, and then a name and the lines that describe it.

import { metatypeFrom } from "../../match/vocabulary";
import { joinLines } from "./text/clean";
import { fromCzech } from "./text/czech";
import { isValueTopic, leadingLabelOf, startsWithFigure, startsWithLabel } from "./text/labels";
import {
  anyOf,
  BULLET,
  isInCapitals,
  isPageNumber,
  isProse,
  isTitled,
  isUnfinished,
  pattern,
  withoutLineMarker,
} from "./text/patterns";

const SEX = "male|female|non-?binary|männlich(?:er?)?|weiblich(?:er?)?|homme|femme|m[âa]le|femelle|muž|žena";
const METATYPE =
  "human|elf|elven|dwarf|dwarven|or[kc]|troll|mensch(?:in|enfrau)?|elfe|elfin|zwerg(?:in)?|orkin|trollin" +
  "|humaine?|naine?|orke|orque|trolle|člověk|trpaslík";
const ADEPT = "adept(?:e|in)?";
const LIEUTENANT = "lieutenante?|leutnant|anführer(?:in)?|poručík";
const ROLE =
  `${ADEPT}|${LIEUTENANT}|mystic|mystique|mage|magician|magicien(?:ne)?|magier(?:in)?|s?c?haman(?:e|in)?` +
  "|technoman(?:cer(?:in)?|cien(?:ne)?|t(?:in)?)|grunt|scherge|prime runner|critter";

const RATING = String.raw`${anyOf("prof(?:essional|\\.)? rating|professionalität(?:sstufe)?|profesionální hodnocení|ph|(?:indice de |niveau de )?professionnalisme|pr|ps")} ?:? ?(\d{1,2})`;
const METATYPE_LABEL = `${anyOf("métatype?|race|rasse|rasa")} ?:`;
const RATED = pattern(String.raw`(?:[,;]| [|·–—-])? ?[([]?${RATING}[)\]]?`);
const DESCRIBING = pattern(anyOf(`${SEX}|${METATYPE}|${ROLE}`), "g");
const DESCRIPTOR = pattern(String.raw`^${anyOf(SEX)}|^${anyOf(METATYPE)} ?[,(]|^${METATYPE_LABEL}`);
const PARTICULARS = pattern(
  String.raw`^${anyOf("alter|age|âge|größe|einflussstufe|connection rating")}.{0,12}\d|^bevorzugte zahlungsmethode`,
);
const CALLED_BY_METATYPE = pattern(`^${anyOf(METATYPE)}`);
const NAMES_METATYPE = pattern(`${anyOf(METATYPE)}|^${METATYPE_LABEL}`);
const [NAMES_ADEPT, NAMES_LIEUTENANT] = [pattern(anyOf(ADEPT)), pattern(anyOf(LIEUTENANT))];
const SMALL_WORDS = "of|the|and|der|die|das|des|von|und|de|du|la|le|les|et|en|à";
const [SMALL, RUNS_ON] = [pattern(`^${anyOf(SMALL_WORDS)}$`), pattern(` ${anyOf(SMALL_WORDS)}$`)];
const INITIALS = /^(?:[B-DF-HJ-NP-TV-XZ]+|[IVX]+|AG|SWAT|SEAL|UCAS|CAS|ADL|DOC|KE)$/;
const [MOST_LINES, LONGEST_NAME] = [60, 80];

export interface Heading {
  name: string;
  metatype?: string;
  /** True if a label such as "Metatype:" introduced the metatype, so that it is not just a word such as "Female". */
  isMetatypeLabelled: boolean;
  professionalRating?: number;
  isLieutenant: boolean;
  isAdept: boolean;
  /** Lines that were understood, but have no field to go to. */
  notes: string[];
  strays: string[];
  /** Labelled lines between the name and the attributes. They are read like the lines below the attributes. */
  body: string[];
}

function isDescriptor(line: string): boolean {
  const bare = line.replace(RATED, "");
  const isRatingFirst = bare !== line && line.search(RATED) === 0;
  const isWordless = !/\p{L}/u.test(bare.replace(DESCRIBING, ""));
  return isRatingFirst || isWordless || /^\([^()]*\)$/.test(line) || DESCRIPTOR.test(line) || PARTICULARS.test(line);
}

/** Like `isDescriptor`, for a line that may still have its marker. */
function isTag(line: string): boolean {
  return isDescriptor(withoutLineMarker(line));
}

function mayBeName(line: string): boolean {
  return line.length <= LONGEST_NAME && /\p{L}/u.test(line);
}

/** Whether the line belongs to the lists of the previous block. */
function isListed(line: string): boolean {
  if (mayBeName(line) && isDescriptor(line)) return false;
  return startsWithLabel(line) || /\]|\d ?\/ ?\+?\d/.test(line.replace(RATED, ""));
}

/** Splits the name off a line. In a paste with no line breaks, the name is on the same line as whatever came before it. */
function splitOffName(line: string): string[] {
  const tail = line.slice(-2 * LONGEST_NAME);
  const bare = tail.replace(RATED, (rating) => " ".repeat(rating.length));
  const from = Math.max(bare.lastIndexOf("]"), bare.search(/[\d)][^\d)]*\p{Lu}{3}[^\d]*$/u)) + 1;
  const isAfterBlock = line.includes(":");
  const start = isAfterBlock ? from : 0;
  const capitals = /(?<![^ ])\p{Lu}[^\p{Ll} ]+(?: [^\p{Ll} (]+)*(?![^ ])/u.exec(bare.slice(start));
  const first = start + (isAfterBlock ? (capitals?.index ?? 0) : 0);
  const described = bare.slice(first).search(pattern(` ${anyOf(SEX)}`));
  const last = capitals ? start + capitals.index + capitals[0].length : first + described;
  const end = described > 0 ? first + described : last > first ? last : tail.length;
  const parts = [line.slice(0, line.length - tail.length + first), tail.slice(first, end), tail.slice(end)];
  return parts.map((part) => part.trim()).filter(Boolean);
}

function toTitleCase(name: string): string {
  if (!isInCapitals(name)) return name;
  return name.replace(/[\p{L}\d]+/gu, (word, at: number) => {
    const isElided = /['’]/.test(name[at + word.length] ?? "");
    const isPossessive = word === "S" && /['’]/.test(name[at - 1] ?? "");
    if (at > 0 && (SMALL.test(word) || isPossessive || (isElided && /^[DL]$/.test(word)))) return word.toLowerCase();
    return INITIALS.test(word) || /\d/.test(word) ? word : word.charAt(0) + word.slice(1).toLowerCase();
  });
}

/**
 * The index of the line that is the name, or -1. Names are set in capitals, as footers are, but are not next to a page
 * number. `starts` holds the lines after a gap or a weapon, which cannot be the end of a list.
 */
function nameIn(lines: string[], before: string | undefined, starts: Set<number>): number {
  const usable = [...lines.keys()].filter((index) => mayBeName(lines[index] ?? ""));
  const names = usable.filter((index) => {
    const [line = "", previous = ""] = [lines[index], lines[index - 1] ?? before];
    const isContinued = isUnfinished(previous) && !isInCapitals(line);
    return !isDescriptor(line) && !isContinued && (isInCapitals(line) || !(isProse(line) || line.endsWith(".")));
  });
  const apart = names.filter((index) => !isPageNumber(lines[index - 1]) && !isPageNumber(lines[index + 1]));
  const isLoud = (index: number): boolean => isInCapitals(lines[index]?.replace(/\(.*/, "") ?? "");
  const isShouted = isInCapitals(before ?? "");
  const loud = apart.findLast(isLoud) ?? names.find(isLoud);
  // "Elf decker" under a name only describes it.
  const [above = -1, last = -1] = apart.slice(-2);
  const isDescribed = above === last - 1 && starts.has(above) && CALLED_BY_METATYPE.test(lines[last] ?? "");
  const plain = before === undefined && apart.length < 3 ? apart[0] : isDescribed ? above : apart.at(-1);
  const tag = usable.find((index) => isDescriptor(lines[index] ?? ""));
  return (isShouted ? names.findLast(isLoud) : loud) ?? plain ?? names.at(-1) ?? tag ?? -1;
}

/** The metatype in words that the rest of the importer knows. A Czech name becomes our id. */
export function metatypeOf(words: string): string {
  if (metatypeFrom(words)) return words;
  const translated = words.split(/\P{L}+/u, 9).map(fromCzech);
  return translated.find(Boolean) ?? words;
}

function describe(name: string, lines: string[], body: string[]): Heading {
  const tags = lines.filter((line) => line.length <= LONGEST_NAME && !isProse(line));
  const known = new Set(tags.filter((line) => isDescriptor(line) || NAMES_METATYPE.test(line)));
  const rating = RATED.exec([name, ...known].join("\n"))?.[1];
  const words = [...known].map((line) => line.replace(RATED, "").replace(/^[ ,;:(|·–—-]+(?:([^()]*)\)$)?/, "$1"));
  const bracketed = /\(([^()]+)\)/.exec(name)?.[1] ?? "";
  const descriptor = [...words, bracketed].find((line) => NAMES_METATYPE.test(line));
  const unrated = name.replace(RATED, "");
  const bare = unrated.replace(/^([^(,]*), ?([^(]*\))$/, "$1 ($2").trim();
  const metatype = descriptor?.replace(/^[^:]*: ?/, "");
  const notes = words.filter((line) => line !== descriptor && /\p{L}/u.test(line.replace(DESCRIBING, "")));
  const hasFigure = (line: string): boolean => /\d/.test(line) && !PARTICULARS.test(line);
  return {
    name: toTitleCase(bare.includes("(") && !bare.includes(")") ? `${bare})` : bare),
    metatype: metatype && metatypeOf(metatype),
    isMetatypeLabelled: metatype !== descriptor,
    professionalRating: rating === undefined ? undefined : Number(rating),
    // With no Professional Rating, the word in a name is only a rank.
    isLieutenant: NAMES_LIEUTENANT.test([rating === undefined ? "" : name, ...words].join(" ")),
    isAdept: NAMES_ADEPT.test([name, ...tags].join(" ")),
    notes: notes.filter((line) => !hasFigure(line)),
    strays: lines.filter((line) => !known.has(line)).concat(notes.filter(hasFigure)),
    body,
  };
}

/** Whether the line holds a stat or a list of the block, and is not only a description. */
function isLabelled(line: string): boolean {
  return (startsWithLabel(line) || startsWithFigure(line)) && !isTag(line);
}

function isList(line: string): boolean {
  const topic = leadingLabelOf(line)?.topic;
  return topic !== undefined && topic !== "note" && !isValueTopic(topic);
}

/**
 * The index of the line that the markup or the labels mark as the name, or -1. A title that is followed by a list belongs to
 * the previous block. The exception is when no name can follow the list, as when a block has its lists above its attributes.
 */
function titleIn(lines: string[], isFirst: boolean): number {
  const list = lines.findLastIndex(isList);
  const isPlain = (line: string): boolean => !isLabelled(line) && !line.startsWith(BULLET) && !isTag(line);
  const hasListsAbove = list >= 0 && !lines.slice(list + 1).some(isPlain);
  const from = isFirst || hasListsAbove ? 0 : list + 1;
  const isName = (line = ""): boolean => isTitled(line) && !isTag(line) && line.length <= LONGEST_NAME;
  const titles = [...lines.keys()].filter((index) => index >= from && isName(lines[index]));
  const isAfterGap = (index: number): boolean => (index > 0 ? lines[index - 1] === "" : isFirst);
  if (hasListsAbove && titles.length === 0)
    return lines.findLastIndex((line, index) => isPlain(line) && !isListed(line) && isAfterGap(index));
  const bare = (line = ""): string => withoutLineMarker(line).replace(RATED, "").toLowerCase();
  const nameAt = (index: number): string => bare(lines[index]);
  const [above = -1, last = -1] = [titles.at(-2), titles.at(-1)];
  // A table may repeat the name, and "Ork bouncer" under a name only describes it.
  const isSecond = nameAt(above) === nameAt(last) || (above === last - 1 && CALLED_BY_METATYPE.test(nameAt(last)));
  return above >= 0 && isSecond ? above : last;
}

function underTitle(name: string, above: string[], below: string[]): Heading {
  const start = below.findIndex(isLabelled);
  const [first, rest] = start < 0 ? [below, []] : [below.slice(0, start), below.slice(start)];
  const isOwnTag = (line: string): boolean => line.includes(":") && isTag(line);
  const lines = [...above, ...first, ...rest.filter(isOwnTag)].map(withoutLineMarker);
  const isNews = (line: string): boolean => line !== "" && !name.toLowerCase().startsWith(line.toLowerCase());
  const body = rest.filter((line) => !isOwnTag(line));
  return describe(name, lines.filter(isNews), body);
}

/** Divides the text before a table into the rest of the previous block, if there was one, and this block's heading. */
export function readHeading(text: string, isFirst: boolean): { before: string; heading: Heading } {
  const all = text.split("\n");
  all.push(...splitOffName(all.pop() ?? ""));
  const marked = all.splice(-MOST_LINES);
  const title = titleIn(marked, isFirst);
  if (title >= 0) {
    // Front matter or a chapter's title may give the rating above the name.
    const [above, below] = [marked.slice(0, title), marked.slice(title + 1)];
    const top = 1 + above.findLastIndex((line) => !isTag(line) || (!isFirst && startsWithLabel(line)));
    const heading = underTitle(withoutLineMarker(marked[title] ?? ""), above.slice(top), below);
    return { before: all.concat(marked.slice(0, top)).join("\n"), heading };
  }

  const end = marked.findLastIndex((line) => isList(line) || !(isLabelled(line) || isTag(line))) + 1;
  const isNamed = end > 0 && !isListed(marked[end - 1] ?? "");
  const body = isNamed ? marked.slice(end).filter(isLabelled) : [];
  const near = marked.flatMap((line, index) =>
    index < end ? line : isNamed && isLabelled(line) ? [] : withoutLineMarker(line),
  );
  const from = isFirst ? 0 : near.findLastIndex(isListed) + 1;
  const places = [...near.keys()].filter((index) => index >= from && near[index] !== "");
  const lines = places.map((index) => withoutLineMarker(near[index] ?? ""));
  const starts = new Set([...places.keys()].filter((index) => /(?:^|\])$/.test(near[(places[index] ?? 0) - 1] ?? "")));
  const last = nameIn(lines, isFirst ? undefined : (near[from - 1] ?? ""), starts);
  const above = lines[last - 1] ?? "";
  const isWrapped = isInCapitals(above) && (/[-\u00ad]$/.test(above) || RUNS_ON.test(above));
  const first = isWrapped ? last - 1 : last;
  // A chapter prints the rating once, above the name.
  const hasRatingAbove = (lines[first - 1] ?? "").search(RATED) === 0;
  const start = hasRatingAbove ? first - 1 : first;
  const described = [...lines.slice(last + 1), ...lines.slice(start, first)];
  const name = last < 0 ? "" : joinLines(lines.slice(first, last + 1));
  const before = all.concat(near.slice(0, places[start] ?? near.length)).join("\n");
  return { before, heading: describe(name, last < 0 && !isFirst ? [] : described, body) };
}
