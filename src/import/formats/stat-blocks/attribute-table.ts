// Reads a block's attributes: a row of headers and a row of values, however a copy has mixed them, or pairs such as "B 4, A 3".

import { attributeLabel } from "../../../rules/character/attributes";
import { phrase, type Phrase, type Text } from "../../../rules/core/text";
import { refuseMany } from "../../limits";
import { makeParsedAttribute, type ParsedAttributes } from "../../parsed-actor";
import { ANY_COLUMN, COLUMN_NAMES, columnOf, CORE_COLUMNS, type AttributeColumn } from "./text/labels";
import { anyOf, pattern } from "./text/patterns";

/** The start of an attribute table. Five headers are enough, so that a table that is cut off after them is still found. */
const START = pattern(
  String.raw`(?:(?<=^|[\n•] ?)${ANY_COLUMN}|${anyOf(COLUMN_NAMES.body)})` +
    String.raw`(?:[\s\d()[\]+*|,;:=./•·#?–—-]{1,40}${ANY_COLUMN}){4}`,
  "g",
);
const RATING = String.raw`(\d{1,3}(?:[.,]\d{1,3})?)\*?(?:\s{0,2}[([] ?([+-]?)(\d{1,2}(?:[.,]\d{1,3})?) ?[)\]]\*?)?`;
const HEADER = /[\s|]{0,6}(\p{L}{1,16})(?![\p{L}/:])\.?/uy;
const MORE_HEADERS = pattern(String.raw`(?:[\s|]{1,6}${ANY_COLUMN}){1,4}[\s|]{1,6}[\d\p{Pd}]`, "y");
const VALUE = pattern(String.raw`([\s|]{0,6})(?:${RATING}(?:(?<=[)\]*])|(?=[\s|]|$))|\p{Pd}(?=[\s|]|$))`, "y");
const PAIR = pattern(
  String.raw`[\s|,;/•·#–—-]{0,12}(\p{L}{1,16})\.?(?: ?\(${ANY_COLUMN}\))? ?(?:[:=|] ?|\p{Pd} (?=\d))?` +
    String.raw`(?:${RATING}(?![\d\p{L}+]|/\d)|\p{Pd}(?![\d\p{L}]))(?: ?\(([^()\n]{1,60})\))?`,
  "y",
);
const FORMULA = /^[^\n]{0,80}\n?[^\n]{0,12}(?<!\p{L})(?:F|KS|P)(?: ?[+–-] ?\d|[ ,\n])/u;
/** A stray line in the middle of a table, with more values after it. */
const INTRUDER = /\n{1,2}([^\n:/]{6,80})(?=\n{1,2}\d)/y;
const [MOST_CELLS, LONGEST_TABLE, MOST_TRIES] = [30, 2000, 10];
const [HIGHEST_USUAL, HIGHEST] = [12, 50];

interface Cell {
  /** Undefined for a dash. */
  natural?: number;
  augmented?: number;
  /** True if the cell has a line to itself. */
  isAlone?: boolean;
}

interface Scan {
  columns: AttributeColumn[];
  cells: Cell[];
  strays: string[];
  end: number;
}

export interface AttributeTable {
  attributes: ParsedAttributes;
  essence?: number;
  /** Why the table cannot be read: the last part of a refusal's language key, and the data for that message. */
  fault?: { cause: string } & Record<string, Text | number>;
  strays: string[];
  warnings: Phrase[];
  /** True if each name is followed by its own value, as in "B 4, A 3". */
  isPaired: boolean;
  start: number;
  end: number;
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

function cellOf(plain?: string, sign = "", bracketed?: string): Cell {
  if (plain === undefined) return {};
  const natural = Number(plain.replace(",", "."));
  if (bracketed === undefined) return { natural };
  const figure = Number(`${sign}${bracketed.replace(",", ".")}`);
  return { natural, augmented: Math.max(0, sign ? natural + figure : figure) };
}

/** Parses a text that is exactly one rating: "3", "3(4)" or "5.2". */
export function parseRating(text: string): Cell | undefined {
  const found = matchAt(VALUE, text, 0);
  return found?.[0] === text ? cellOf(found[2], found[3], found[4]) : undefined;
}

/** Drops page numbers: a number alone on its line that is too high for an attribute, or without which the rows are full. */
function withoutPages(cells: Cell[], columns: number): Cell[] {
  const inRows = cells.filter((cell) => !cell.isAlone);
  if (inRows.length === columns) return inRows;
  const highest = inRows.length > 0 || cells.length > columns ? HIGHEST_USUAL : HIGHEST;
  return cells.filter((cell) => !cell.isAlone || (cell.natural ?? 0) <= highest);
}

function scanRows(text: string): Scan {
  const [columns, cells, strays]: [AttributeColumn[], Cell[], string[]] = [[], [], []];
  let end = 0;
  while (cells.length < MOST_CELLS) {
    const isFull = withoutPages(cells, columns.length).length >= columns.length;
    const isOver = isFull && columns.length >= CORE_COLUMNS.length && !matchAt(MORE_HEADERS, text, end);
    const header = isOver ? null : matchAt(HEADER, text, end);
    const column = header && columnOf(header[1] ?? "", columns);
    const value = matchAt(VALUE, text, end);
    const intruder = isFull || strays.length > 1 ? null : matchAt(INTRUDER, text, end);
    if (header && column && !columns.includes(column)) {
      columns.push(column);
      end += header[0].length;
    } else if (value && !(isFull && /^\n+\d+ \p{L}/u.test(text.slice(end, end + 8)))) {
      end += value[0].length;
      const isAlone = value[1]?.includes("\n") && (text[end] ?? "\n") === "\n";
      cells.push({ ...cellOf(value[2], value[3], value[4]), isAlone });
    } else if (intruder) {
      strays.push(intruder[1] ?? "");
      end += intruder[0].length;
    } else break;
  }
  return { columns, cells: withoutPages(cells, columns.length), strays, end };
}

function scanPairs(text: string): Scan {
  const scan: Scan = { columns: [], cells: [], strays: [], end: 0 };
  for (let found; (found = matchAt(PAIR, text, scan.end));) {
    const [whole, name = "", plain, sign, bracketed, aside] = found;
    const column = columnOf(name, scan.columns);
    if (!column || scan.columns.includes(column)) break;
    scan.columns.push(column);
    scan.cells.push(cellOf(plain, sign, bracketed));
    if (aside) scan.strays.push(`${name} (${aside})`);
    scan.end += whole.length;
  }
  return scan;
}

function faultOf({ columns, cells, end }: Scan, text: string, isPaired: boolean): AttributeTable["fault"] {
  const missing = CORE_COLUMNS.find((column) => !columns.includes(column));
  const isShifted = cells.some(({ natural = 0 }, index) => !Number.isInteger(natural) && columns[index] !== "essence");
  if (!missing && cells.length === columns.length && !isShifted) return undefined;
  if (FORMULA.test(text.slice(end))) return { cause: "formulaBlock" };
  if (isPaired && missing && missing !== "essence") {
    const rest = text.slice(end).replace(/^[\s,;|•]+/, "");
    const [near = ""] = rest.split("\n", 1);
    return { cause: "attributeMissing", attribute: attributeLabel(missing), text: near.slice(0, 30) || "…" };
  }
  const [, header] = /^ ([^\s\d]{1,30})/.exec(text.slice(end)) ?? [];
  if (header && cells.length === 0) return { cause: "attributeHeader", text: header };
  const counts = { columns: Math.max(columns.length, CORE_COLUMNS.length), values: cells.length };
  return { cause: counts.columns === counts.values ? "attributeOrder" : "attributeRow", ...counts };
}

/** Reads the table that this text begins with. */
function readTable(text: string, start: number): AttributeTable {
  const isPaired = /^\p{L}+\.?(?: ?\(\p{L}+\))?(?: ?[:=]|[ |–—-]{0,3}\d)/u.test(text);
  const scan = isPaired ? scanPairs(text) : scanRows(text);
  const { columns, cells, strays, end } = scan;
  const table: AttributeTable = { attributes: {}, strays, warnings: [], isPaired, start, end: start + end };

  // A lone E is Edge, unless its value can only be an Essence.
  const edge = columns.indexOf("edge");
  if (edge >= 0 && !columns.includes("essence") && /(?<!\p{L})E(?!\p{L})/iu.test(text.slice(0, end))) {
    const { natural = 0 } = cells[edge] ?? {};
    if (Number.isInteger(natural)) table.warnings.push(phrase("SR6.Import.Block.edgeOrEssence", { value: natural }));
    else columns[edge] = "essence";
  }
  const fault = faultOf(scan, text, isPaired);
  if (fault) return { ...table, fault };
  for (const [index, column] of columns.entries()) {
    const { natural, augmented } = cells[index] ?? {};
    if (column === "essence") table.essence = natural;
    else if (natural === undefined && !CORE_COLUMNS.includes(column)) continue;
    else table.attributes[column] = makeParsedAttribute(natural ?? 0, augmented);
  }
  return table;
}

/** Whether these headers start a table. A sentence may list attributes too, but with no values. */
function isStart(headers: string): boolean {
  const names = headers.match(/\p{L}+/gu) ?? [];
  const columns = names.reduce<AttributeColumn[]>((before, name) => before.concat(columnOf(name, before) ?? []), []);
  return new Set(columns).size === names.length && (/\d/.test(headers) || !/[,;/+]/.test(headers));
}

export function findAttributeTables(text: string): AttributeTable[] {
  const tables: AttributeTable[] = [];
  let [at, tries] = [0, 0];
  for (let found; (found = matchAt(START, text, at));) {
    const { 0: headers, index } = found;
    const table = isStart(headers) && readTable(text.slice(index, index + LONGEST_TABLE), index);
    refuseMany(table ? tables.push(table) : ++tries / MOST_TRIES);
    at = table ? Math.max(table.end, index + headers.length) : index + 1;
  }
  return tables;
}
