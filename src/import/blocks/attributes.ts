// The table of attributes. Its headers and its values each come in order, however the copy has mixed the two.

import { type Attribute, MENTAL_ATTRIBUTES, PHYSICAL_ATTRIBUTES } from "../../rules/character/attributes";
import type { Dossier } from "../dossier";
import { refuseMany } from "../limits";
import { bare } from "../words";
import { anyOf, pattern } from "./patterns";

type Column = Attribute | "essence";

const CORE = [...PHYSICAL_ATTRIBUTES, ...MENTAL_ATTRIBUTES];
const HEADERS = ["b|k|con|bod|kon", "a|g|agi|ges", "r|réa", "s|for|str", "w|vol|wil", "l|log", "i|int", "c|cha"];
const CORE_HEADERS = HEADERS.map((header) => pattern(`^${anyOf(header)}$`));
const OPTIONAL = new Map<string, Column>([
  ...["e", "edg", "edge", "ato"].map((header) => [header, "edge"] as const),
  ...["m", "mag"].map((header) => [header, "magic"] as const),
  ...["r", "rs", "res"].map((header) => [header, "resonance"] as const),
  ["ess", "essence"],
]);

/** Five headers tell a table, so that one that is cut off after them is still found. */
const START = pattern(
  HEADERS.slice(0, 5)
    .map(anyOf)
    .join(String.raw`[\s\d()+*|–—-]{1,40}`),
  "g",
);
const HEADER = /[\s|]{0,6}(\p{L}{1,4})(?![\p{L}/:])/uy;
const VALUE =
  /([\s|]{0,6})(?:(\d{1,3}(?:[.,]\d{1,3})?)\*?(?:\s{0,2}\( ?([+-]?)(\d{1,2}(?:[.,]\d{1,3})?) ?\)\*?|(?=[\s|]|$))|\p{Pd}(?=[\s|]|$))/uy;
/** A line that is no part of any table, with values after it. */
const INTRUDER = /\n{1,2}([^\n:/]{6,80})(?=\n{1,2}\d)/y;
const MOST_CELLS = 30;
const [HIGHEST_USUAL, HIGHEST] = [12, 50];

interface Cell {
  /** Undefined for a dash. */
  natural?: number;
  augmented?: number;
  isAlone: boolean;
}

export interface Table {
  attributes: Dossier["attributes"];
  essence?: number;
  /** Set if the values do not fit the headers. */
  misfit?: { columns: number; values: number };
  strays: string[];
  /** The text after it. */
  rest: string;
}

/** Where each table of attributes begins. */
export function tableStarts(text: string): number[] {
  const starts: number[] = [];
  for (const { index } of text.matchAll(START)) refuseMany(starts.push(index));
  return starts;
}

function matchAt(sticky: RegExp, text: string, at: number): RegExpExecArray | null {
  sticky.lastIndex = at;
  return sticky.exec(text);
}

function columnOf(header: string, columns: Column[]): Column | undefined {
  const core = CORE_HEADERS[columns.length];
  if (core) return core.test(header) ? CORE[columns.length] : undefined;
  const column = OPTIONAL.get(bare(header));
  return column && !columns.includes(column) ? column : undefined;
}

function cellOf([, gap = "", plain, sign, bracketed]: RegExpExecArray, next = "\n"): Cell {
  const isAlone = gap.includes("\n") && next === "\n";
  if (plain === undefined) return { isAlone };
  const natural = Number(plain.replace(",", "."));
  if (bracketed === undefined) return { natural, isAlone };
  const figure = Number(`${sign ?? ""}${bracketed.replace(",", ".")}`);
  return { natural, augmented: Math.max(0, sign ? natural + figure : figure), isAlone };
}

/** A number alone on its line is the page's if it is too high for its company, or if the rows are full without it. */
function withoutPages(cells: Cell[], columns: number): Cell[] {
  const inRows = cells.filter((cell) => !cell.isAlone);
  if (inRows.length === columns) return inRows;
  const highest = inRows.length > 0 || cells.length > columns ? HIGHEST_USUAL : HIGHEST;
  return cells.filter((cell) => !cell.isAlone || (cell.natural ?? 0) <= highest);
}

function scan(text: string): { columns: Column[]; cells: Cell[]; strays: string[]; end: number } {
  const [columns, cells, strays]: [Column[], Cell[], string[]] = [[], [], []];
  let end = 0;
  while (cells.length < MOST_CELLS) {
    const isFull = withoutPages(cells, columns.length).length >= columns.length;
    const header = isFull && columns.includes("essence") ? null : matchAt(HEADER, text, end);
    const column = header && columnOf(header[1] ?? "", columns);
    const value = matchAt(VALUE, text, end);
    const intruder = isFull || strays.length > 1 ? null : matchAt(INTRUDER, text, end);
    if (header && column) {
      columns.push(column);
      end += header[0].length;
    } else if (value && !(isFull && /^\n+\d+ \p{L}/u.test(text.slice(end, end + 8)))) {
      end += value[0].length;
      cells.push(cellOf(value, text[end]));
    } else if (intruder) {
      strays.push(intruder[1] ?? "");
      end += intruder[0].length;
    } else break;
  }
  return { columns, cells: withoutPages(cells, columns.length), strays, end };
}

/** Reads the table that this text begins with. */
export function readTable(text: string): Table {
  const { columns, cells, strays, end } = scan(text);
  const table: Table = { attributes: {}, strays, rest: text.slice(end) };
  const isShifted = cells.some(({ natural = 0 }, index) => !Number.isInteger(natural) && columns[index] !== "essence");
  if (columns.length < CORE.length || cells.length !== columns.length || isShifted) {
    return { ...table, misfit: { columns: Math.max(columns.length, CORE.length), values: cells.length } };
  }
  for (const [index, column] of columns.entries()) {
    const { natural, augmented } = cells[index] ?? {};
    if (column === "essence") table.essence = natural;
    else if (natural === undefined && index >= CORE.length) continue;
    else table.attributes[column] = { natural: natural ?? 0, ...(augmented !== undefined && { augmented }) };
  }
  return table;
}
