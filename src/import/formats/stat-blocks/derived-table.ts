// Reads a block's Defense Rating, initiative, actions, monitors and movement, from its second table or from behind a label.

import { recordOf, withoutUndefined } from "../../../rules/util/lists";
import type { ParsedActor, ParsedAttributes, StatedTotals } from "../../parsed-actor";
import { evaluateFormula } from "./formulas";
import { joinLines } from "./text/clean";
import { isHeaderRow, topicOf, VALUE_LABEL, type LabelTopic } from "./text/labels";
import { anyOf, augmentedValueOf, FIGURE, isPageNumber, pattern } from "./text/patterns";
import { figuresUnread, type UnreadText } from "./unread-text";

/** One figure or two: "10", "10(12)/2", "7 + 2W6", "8/1 (10/3)". */
const FIGURES =
  String.raw`${FIGURE}(?:\s?\(?[ps]\)?(?=\s?/))?(?:\s?(?:/|\+(?=\s?\d\S{0,4}\s?[dwk]6))\s?${FIGURE}(?:\s?[dwk]6|[sm](?!\p{L}))?)?` +
  String.raw`(?:\s?\(\d{1,2}\s?[/+]\s?\d{1,2}(?:[dwk]6)?\))?`;

/** Words that mark an astral or a Matrix value. The rules work out those initiatives themselves. */
const ASTRAL_OR_MATRIX = anyOf("astrale?|astrální|matrix|matrice|matricielle|[av]r|r[av]|(?:hot|cold)[ -]?sim");
const MYSTIC = pattern(anyOf("m|mystic|mystique|mystisch|astrale?"));
export const MOST_DICE = 6;

const LEADING = pattern(`^${FIGURES}`);
const OTHER_INITIATIVE = pattern(String.raw`\([^()]{0,60}\)|[^,;()]{1,60}`, "g");
export const IS_ELSEWHERE = pattern(ASTRAL_OR_MATRIX);
const ACTIONS = pattern(String.raw`${anyOf("maj(?:or|eures?)?|haupt|hlavní")}|(?<!\p{L})a ?\d|^\W*[12] ?/ ?\d\W*$`);
const STUN = pattern(String.raw`stun|betäub|geistig|[ée]tourd|omráč|${anyOf("s|e|b|g|o")}`);
const PHYSICAL = pattern(String.raw`phys|körper|fyzi|${anyOf("p|k|f")}`);
/** A number up to this is a count of Major Actions, as no monitor has so few boxes. */
const MOST_MAJOR = 2;

export interface ParsedValue {
  totals: StatedTotals;
  /** The number of Minor Actions that the text gives. */
  minor?: number;
  /** True if the text has another number besides those that were read. */
  hasMore?: boolean;
}

function printedNumbersIn(text = ""): number[] {
  const bare = text.slice(0, 80).replace(/(?<=[\d) ])[dwk]6/gi, "");
  const augmented = /^[\d /+]+\((\d+ ?[/+] ?\d+)\)/.exec(bare)?.[1];
  return ((augmented ?? bare).match(new RegExp(FIGURE, "g")) ?? []).map(augmentedValueOf);
}

/** "1/2" is one Major Action and two Minor ones. */
function isActions(text: string): boolean {
  const [major = Infinity, minor] = printedNumbersIn(text);
  return major <= MOST_MAJOR && minor !== undefined && !/[dwk]6/i.test(text);
}

/** "A1, I2", "1 Haupt, 3 Neben", "1/2" */
export function parseActions(text: string): ParsedValue | undefined {
  const [major, minor] = printedNumbersIn(text);
  return major === undefined || minor === undefined ? undefined : { totals: {}, minor: Math.max(major, minor) };
}

/** Parses an initiative: "7+2D6", "2D6+7", "7 (2D6)" or "REA+INT+1D6". The actions may follow. */
export function parseInitiative(given: string, attributes: ParsedAttributes = {}): ParsedValue | undefined {
  const text = given
    .replace(/^\p{L}{1,10}:? (?=\d)/u, (word) => (PHYSICAL.test(word) ? "" : word))
    .replace(/(?<=^|\+ ?)(?=[dwk]6)/i, "1")
    .replace(/^(\d ?[dwk]6) ?\+ ?(\d{1,2})/i, "$2+$1")
    .replace(/^(\d{1,2})(?:,? (\d[dwk]6)| ?\(\+?(\d[dwk]6)\))/i, "$1+$2$3")
    .replace(/^[^,;]{3,40}?(?= ?\+ ?\d ?[dwk]6)/i, (base) => String(evaluateFormula(base, attributes) ?? base));
  const [figures = ""] = LEADING.exec(text) ?? [];
  const [initiative, initiativeDice = 1] = printedNumbersIn(figures);
  if (initiative === undefined || initiativeDice < 1 || initiativeDice > MOST_DICE) return undefined;
  const rest = text.slice(figures.length).replace(OTHER_INITIATIVE, (part) => (IS_ELSEWHERE.test(part) ? "" : part));
  const minor = ACTIONS.test(rest) ? parseActions(rest)?.minor : undefined;
  const hasMore = minor === undefined && /\d/.test(rest);
  return { totals: { initiative, ...(printedNumbersIn(figures).length > 1 && { initiativeDice }) }, minor, hasMore };
}

/** Parses condition monitors. Physical comes first, unless the words say otherwise. */
export function parseMonitors(text: string, attributes: ParsedAttributes = {}): ParsedValue | undefined {
  const result = text.includes("+") ? evaluateFormula(text, attributes) : undefined;
  const [first, second, third] = result === undefined ? printedNumbersIn(text) : [result];
  if (first === undefined || first <= MOST_MAJOR || (result === undefined && /[^(]\+/.test(text))) return undefined;
  const [stunAt, physicalAt] = [text.search(STUN), text.search(PHYSICAL)];
  const isStunFirst = stunAt >= 0 && (physicalAt < 0 ? second === undefined : stunAt < physicalAt);
  const isPair = second !== undefined && (stunAt >= 0 || /[/,]/.test(text.replace(/\([^()]*\)/g, "")));
  const [physical, stun] = isStunFirst ? [isPair ? second : undefined, first] : [first, isPair ? second : undefined];
  return { totals: withoutUndefined({ physical, stun }), hasMore: (isPair ? third : second) !== undefined };
}

/** Parses a Defense Rating. A second number, such as a dragon has, is the rating against magic. */
export function parseDefense(text: string, attributes: ParsedAttributes = {}): ParsedValue | undefined {
  const isSum = /^[^(]*\+/.test(text);
  const result = text.includes("+") && !text.includes("(+") ? evaluateFormula(text, attributes) : undefined;
  const [defenseRating, second] = result === undefined ? printedNumbersIn(text) : [result];
  if (defenseRating === undefined || (isSum && result === undefined)) return undefined;
  const isMystic = second !== undefined && (text.includes("/") || MYSTIC.test(text));
  if (isMystic) return { totals: { defenseRating, astralDefense: second } };
  return { totals: { defenseRating }, hasMore: second !== undefined };
}

const ACTION = String.raw`(?:a|i|maj|min)\s?${FIGURE}|\d\s?${anyOf("major|minor|haupt|neben")}`;
const SHAPES = {
  header: String.raw`${VALUE_LABEL}\.?`,
  actions: String.raw`(?:${ACTION})(?:[\s,/]{0,3}(?:${ACTION}))?`,
  move: String.raw`\d{1,3}\s?/\s?\d{1,3}\s?/\s?\+?\s?\d{1,2}(?:[.,]\d)?`,
  figure: FIGURES,
  dash: String.raw`\p{Pd}`,
  aside: String.raw`\([^()]{1,40}\)|(?:${ASTRAL_OR_MATRIX}|${anyOf("physical|physique|mystic|mystique|flying|flight|swimming|vol|nage")}):?`,
};
const NAMED_SHAPES = Object.entries(SHAPES).map(([shape, source]) => `(?<${shape}>${source})`);
const CELL = pattern(String.raw`[\s|,;/]{0,4}(?:${NAMED_SHAPES.join("|")})`, "y");
const START = pattern(String.raw`^\|? ?${anyOf("dr|sd|vw|ho|i ?/ ?(?:id|di)")}`);
const [MOST_LINES, LONGEST_LINE, HIGHEST] = [40, 400, 40];

interface Cell {
  shape: string;
  text: string;
  aside: string;
}

type Columns = Partial<Record<LabelTopic, Cell>>;

interface DerivedTable {
  totals: StatedTotals;
  minor?: number;
  pools?: Pick<ParsedActor, "drain" | "fading">;
  /** The movement, if it is not the usual 10/15/+1. */
  notes: string[];
  strays: (string | UnreadText)[];
}

export function isUsualMove(text: string): boolean {
  return text.replace(/\s/g, "") === "10/15/+1";
}

/** The first "5/10/+2" among these notes. Any later one is for flying or swimming. */
export function moveIn(notes: string[]): Pick<ParsedActor, "move"> {
  const [, walk, sprint, perHit] = /(?<![\d/])(\d{1,3}) ?\/ ?(\d{1,3}) ?\/ ?\+ ?(\d{1,2})/.exec(notes.join("\n")) ?? [];
  return walk ? { move: { walk: Number(walk), sprint: Number(sprint), perHit: Number(perHit) } } : {};
}

/** Splits the text into cells, and the lines or ends of lines that are not cells. */
function scan(text: string): { cells: Cell[]; strays: string[] } {
  const [cells, strays]: [Cell[], string[]] = [[], []];
  for (let at = 0; at < text.length;) {
    CELL.lastIndex = at;
    const found = CELL.exec(text);
    const groups: Partial<Record<string, string>> = found?.groups ?? {};
    const [shape, cell = ""] = Object.entries(groups).find(([, matched]) => matched !== undefined) ?? [];
    const last = cells.at(-1);
    if (!found || shape === undefined) {
      const end = `${text}\n`.indexOf("\n", at + 1);
      strays.push(text.slice(at, end).trim());
      at = end;
      continue;
    }
    if (shape !== "aside") cells.push({ shape, text: cell, aside: "" });
    else if (last) last.aside += ` ${cell}`;
    at += found[0].length;
  }
  return { cells, strays: strays.filter((stray) => /[\p{L}\d]/u.test(stray)) };
}

function hasDice({ shape, text }: Cell): boolean {
  const [, dice = Infinity] = printedNumbersIn(text);
  return shape === "figure" && dice <= MOST_DICE;
}

function isActionsCell({ shape, text }: Cell): boolean {
  return shape === "actions" || (shape === "figure" && isActions(text));
}

function fits(topic: LabelTopic, cell: Cell): boolean {
  if (cell.shape === "dash") return true;
  if (topic === "actions") return isActionsCell(cell);
  if (topic === "move") return cell.shape !== "actions";
  if (topic === "initiative") return hasDice(cell) || /^\d+$/.test(cell.text);
  return cell.shape === "figure" && !isActionsCell(cell);
}

function byPlace(headers: LabelTopic[], values: Cell[]): Columns | undefined {
  const isPaired =
    headers.length === values.length && values.every((cell, index) => fits(headers[index] ?? "note", cell));
  return isPaired ? Object.fromEntries(headers.map((topic, index) => [topic, values[index]])) : undefined;
}

function byShape(headers: LabelTopic[], values: Cell[]): Columns {
  const hasDefense = headers.includes("defenseRating");
  const at = values.findIndex((cell, index) => hasDice(cell) && !isActionsCell(cell) && (index > 0 || !hasDefense));
  if (at < 0) return {};
  const [physical, last] = [values[at - 2], values[at - 1]];
  const defense =
    physical && last && MYSTIC.test(last.aside) ? { ...last, text: `${physical.text}/${last.text}` } : last;
  const later = values.slice(at + 1);
  const actions = later.findIndex(isActionsCell);
  const monitors = later.slice(actions + 1).find((cell) => !isActionsCell(cell) && !hasDice(cell));
  return {
    ...(hasDefense && (!physical || defense !== last) && { defenseRating: defense }),
    ...{ initiative: values[at], actions: later[actions] },
    ...(monitors?.shape === "figure" && { monitors }),
  };
}

/**
 * Reads the lines between the attributes and the first label. If there is one cell for each header, they are paired in order.
 * Otherwise cells are recognised by their form, since the books wrap them and put two under one header.
 */
export function readDerivedTable(lines: string[]): DerivedTable {
  const start = lines.findIndex((line) => START.test(line) || isHeaderRow(line));
  if (start < 0) return { totals: {}, notes: [], strays: lines };
  const near = lines.slice(start, start + MOST_LINES).filter((line) => !isPageNumber(line) || Number(line) <= HIGHEST);
  const text = near.filter((line) => line.length < LONGEST_LINE).join("\n");
  const { cells, strays } = scan(text);
  const headers = cells.flatMap((cell) => (cell.shape === "header" && topicOf(cell.text)) || []);
  const values = cells.filter(({ shape }) => shape !== "header");
  const columns = byPlace(headers, values) ?? byShape(headers, values);
  const textOf = (topic: LabelTopic): string => columns[topic]?.text.replaceAll("\n", " ") ?? "";
  const read = {
    defenseRating: parseDefense(textOf("defenseRating")),
    initiative: parseInitiative(textOf("initiative")),
    monitors: parseMonitors(textOf("monitors")),
    physical: parseMonitors(textOf("physical")),
    stun: parseMonitors(`${textOf("stun")} stun`),
  };
  const totals = Object.values(read).reduce((all: StatedTotals, value) => ({ ...all, ...value?.totals }), {});
  const lost = Object.entries(read).flatMap(([name, value]) => {
    const topic = headers.find((header) => header === name);
    return topic && !value && columns[topic]?.shape !== "dash" ? topic : [];
  });
  // A bracket such as "(9 with a shield)" has a figure that only the GM can apply.
  const asides = values
    .filter(({ shape, aside }) => shape === "figure" && /\d/.test(aside) && !IS_ELSEWHERE.test(aside))
    .map((cell) => cell.text + cell.aside);
  const moveCells = values.filter(({ shape }) => shape === "move");
  const moves = moveCells.map((cell) => joinLines((cell.text + cell.aside).split("\n")));
  const header = cells.find((cell) => cell.shape === "header" && topicOf(cell.text) === "move");
  return {
    totals,
    minor: parseActions(textOf("actions"))?.minor,
    pools: withoutUndefined(recordOf(["drain", "fading"], (topic) => printedNumbersIn(textOf(topic))[0])),
    notes: moves.every(isUsualMove) ? [] : [`${header?.text ?? ""} ${moves.join(", ")}`],
    strays: [
      ...lines.slice(0, start),
      ...(lost.length > 0 ? [figuresUnread(text.replaceAll("\n", " "), lost)] : [...strays, ...asides]),
      ...near.filter((line) => line.length >= LONGEST_LINE),
    ].concat(lines.slice(start + MOST_LINES)),
  };
}
