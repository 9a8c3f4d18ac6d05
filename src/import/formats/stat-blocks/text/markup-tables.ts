// Rewrites tables that have cells, from Markdown, a wiki or a spreadsheet, as the lines of a printed block.

import { chunk, partition } from "es-toolkit";
import { refuseMany } from "../../../limits";
import { ATTACK_RATING_CAPTION, DAMAGE_CAPTION } from "../formulas";
import { columnOf, CORE_COLUMNS, isHeaderRow, isValueTopic, topicOf } from "./labels";
import { anyOf, BULLET, pattern, TITLE } from "./patterns";

type Row = string[];

const named = (names: string): RegExp => pattern(String.raw`^${anyOf(names)}\.?$`);
const NAME = named("name|npc|nsc|pnj|nom|jméno|název|grunt|character|");
const KEY = named("attributes?|attributs?|atributy?|stats?|statistic|property|field|trait|eigenschaft|wert|");
const VALUE = named("values?|rating|ranks?|score|level|wert|stufe|valeur|indice|rang|niveau|hodnota|stupeň|");
const SKILL = named("skills?|fertigkeit(?:en)?|compétences?|dovednosti?");
const FIELD = pattern("^sp[eé][cz]");
const POOL = pattern("pool|dice|würfel|réserve|fond");
const LINKED = named("(?:linked )?attributes?|attributs?|atribut|attr");
const ITEM = named("items?|gegenstand|objet|předmět");
const AUGMENTED = named("aug(?:mented)?|modified|verstärkt|augmentée?s?");
const QUANTITY = named("qty|quantity|anzahl|quantité|počet");
const BAND = named("close|near|medium|far|extreme|c|n|m|f|e|sehr nah|nah|mittel|weit|extrem");
const PLAIN = named(
  "type|typ|category|kategorie|catégorie|modes?|modus|ammo|munitions?|notes?|accessories|zubehör|accessoires",
);
const [DAMAGE, RATINGS] = [pattern(`^${DAMAGE_CAPTION}$`), pattern(`^${ATTACK_RATING_CAPTION}`)];

const RULE = /^[\s|:+=┌┐└┘├┤┬┴┼╔╗╚╝╠╣╦╩╬╭╮╰╯╞╡╪─━═-]+$/;
const MOST_CELLS = 40;

/** Whether a line is a table's ruled line. Single dashes are not enough, as they could be a row of empty values. */
function isRule(line: string): boolean {
  return RULE.test(line) && /--|==|:-|-:|[─━═]|^\|?(?:-\|)+-?$/.test(line);
}

function isEmpty(cell = ""): boolean {
  return /^\p{Pd}*$/u.test(cell);
}

function isFigure(header: string): boolean {
  const topic = topicOf(header);
  return columnOf(header) !== undefined || (topic !== undefined && isValueTopic(topic));
}

/** A wiki's table may have a line for each cell. */
function withWikiRows(lines: string[]): string[] {
  const rows: string[] = [];
  let isInside = false;
  for (const line of lines) {
    if (line.startsWith("{|") || (isInside && /^\|[-}]/.test(line))) {
      isInside = !line.startsWith("|}");
      rows.push(line.startsWith("|-") && rows.at(-1) ? "|--|" : "");
    } else if (isInside && line.startsWith("|+")) rows.push(TITLE + line.slice(2).trim());
    else if (isInside && /^[|!]/.test(line)) {
      const styled = line.slice(1).split(/\|\||!!/, MOST_CELLS);
      const cells = styled.map((cell) => cell.split("|").at(-1));
      const before = /^\|[^-]/.test(rows.at(-1) ?? "") ? rows.pop() : "|";
      rows.push(`${before ?? ""} ${cells.join(" | ")} |`);
    } else rows.push(line.startsWith("^ ") ? line.replaceAll("^", "|") : line);
  }
  return rows;
}

/** The separator of a table's cells. Outer bars are optional. A semicolon, comma or tab needs a row of mostly known headers. */
function separatorOf(line: string, next = ""): string | undefined {
  if (/^ *[|│║]/.test(line) || (line.includes("|") && isRule(next))) return "|";
  return ["|", "\t", ";", ","].find((separator) => {
    const [headers, values] = [line, next].map((row) => row.split(separator, MOST_CELLS));
    if (!headers || headers.length < 3 || headers.length !== values?.length || /\d/.test(line)) return false;
    return headers.filter((header) => isFigure(header.replace(/[*"]/g, "").trim())).length > headers.length / 2;
  });
}

/** Reads a table whose cells are separated only by spaces. It must have both the attributes and the derived stats in one row. */
function spacedRows(line: string, next = ""): Row[] | undefined {
  if (!isHeaderRow(line)) return undefined;
  const [headers = [], values = []] = [line, next.replace(/, | \+ | (?=\()/g, (gap) => gap.trim())].map((row) =>
    row.trim().split(/\s+/, MOST_CELLS),
  );
  const isMixed = headers.some((header) => columnOf(header) === "body") && headers.some((header) => !columnOf(header));
  return isMixed && headers.length === values.length && headers.every(isFigure) ? [headers, values] : undefined;
}

function labelled(key: string, value: string): string {
  return `${key.replace(/ ?:$/, "")}: ${value}`;
}

/** Turns a row into labelled lines. The attributes come first, as a block is found by them. */
function figuresOf(headers: Row, row: Row): string[] {
  const pairs = headers.map((header, index) => [header, row[index] ?? ""] as const);
  const attributes = pairs.filter(([header, value]) => columnOf(header) && value !== "");
  const others = pairs.filter(([header, value]) => !columnOf(header) && !isEmpty(value));
  return [
    ...others.flatMap(([header, value]) => (NAME.test(header) ? TITLE + value : [])),
    ...attributes.map((pair) => labelled(...pair)),
    ...others.flatMap(([header, value]) => (NAME.test(header) ? [] : labelled(header, value))),
  ];
}

function hasRanks(headers: Row): boolean {
  return headers.slice(1).some((header) => VALUE.test(header));
}

function skillRowText(headers: Row, [name = "", ...cells]: Row): string {
  const parts = cells.map((cell, index) => {
    const header = headers[index + 1] ?? "";
    if (isEmpty(cell) || LINKED.test(header)) return "";
    if (POOL.test(header)) return hasRanks(headers) ? `(pool ${cell})` : cell;
    return VALUE.test(header) ? cell : FIELD.test(header) ? `(${cell})` : `(${header} ${cell})`;
  });
  return [name, ...parts].join(" ");
}

function itemRowText(headers: Row, [name = "", ...cells]: Row): string {
  const details = cells.map((cell, index) => [headers[index + 1] ?? "", cell] as const);
  const bands = details.filter(([header]) => BAND.test(header)).map(([, cell]) => cell || "-");
  const fields = details.flatMap(([header, cell]) => {
    if (isEmpty(cell) || BAND.test(header)) return [];
    return QUANTITY.test(header) ? `${cell} x` : PLAIN.test(header) ? cell : `${header} ${cell}`;
  });
  if (bands.length > 0) fields.push(`AR ${bands.join("/")}`);
  return fields.length > 0 ? `${name} [${fields.join(", ")}]` : name;
}

/** Turns a table into a list. The list's label is in the first header, or above the table. */
function listOf(headers: Row, rows: Row[]): string[] | undefined {
  const [first = ""] = headers;
  const entries = (label: string, entryOf: typeof itemRowText): string[] => [
    ...(label ? [`${label}:`] : []),
    ...rows.map((row) => BULLET + entryOf(headers, row)),
  ];
  if (SKILL.test(first)) {
    const hasPoolsOnly = !hasRanks(headers) && headers.some((header) => POOL.test(header));
    return entries(hasPoolsOnly ? "Dice Pools" : "Skills", skillRowText);
  }
  if (headers.some((header) => DAMAGE.test(header) || RATINGS.test(header))) return entries("Weapons", itemRowText);
  const topic = topicOf(first);
  if (topic && !isValueTopic(topic)) return entries(first, itemRowText);
  if (ITEM.test(first)) return entries("Gear", itemRowText);
  return first && NAME.test(first) ? entries("", itemRowText) : undefined;
}

/** Reads a table whose cells alternate between a label and its value. */
function pairsOf(rows: Row[]): string[] {
  const pairs = rows.flatMap((row) => chunk(row, 2)).filter(([key = "", value = ""]) => key + value !== "");
  const lines = pairs.flatMap(([key = "", value = ""]) => {
    if (KEY.test(key) && VALUE.test(value)) return [];
    return { key, line: key && value ? labelled(key, value) : key + value };
  });
  // Two lists side by side would otherwise leave other figures among the attributes.
  const first = lines.findIndex(({ key }) => columnOf(key));
  const [attributes, others] = partition(lines.slice(Math.max(0, first)), ({ key }) => columnOf(key) !== undefined);
  return [...lines.slice(0, Math.max(0, first)), ...attributes, ...others].map(({ line }) => line);
}

function isHeaders(row: Row): boolean {
  return !row.some((cell) => /\d/.test(cell)) && row.filter(isFigure).length >= Math.max(2, row.length / 3);
}

/** Merges a row of augmented ratings into the natural ones above it, so that it is not read as a second block. */
function withAugmented(rows: Row[]): Row[] {
  const [natural = [], augmented = []] = rows;
  if (rows.length !== 2 || !AUGMENTED.test(augmented[0] ?? "")) return rows;
  const cellOf = (cell: string, index: number): string =>
    isEmpty(augmented[index]) || augmented[index] === cell ? cell : `${cell}(${augmented[index] ?? ""})`;
  return [natural.map(cellOf).with(0, "")];
}

function linesOf(rows: Row[]): string[] {
  const [headers = [], ...body] = rows;
  if (isHeaders(headers)) {
    const isFormula = (cell: string, index: number): boolean =>
      /^[\p{L}(]/u.test(cell) && CORE_COLUMNS.some((one) => one === columnOf(headers[index] ?? ""));
    const isWhole = body.length > 0 && body.every((row) => row.length === headers.length && !row.some(isFormula));
    if (!isWhole) return rows.map((row) => row.join(" "));
    return withAugmented(body).flatMap((row) => figuresOf(headers, row));
  }
  const isKeyed =
    headers.length === 2 && topicOf(headers[0] ?? "") && (body.length === 0 || /[\d,]/.test(headers[1] ?? ""));
  const list = isKeyed ? undefined : listOf(headers, body);
  const isNamed = headers.length === 2 && body.some(([key = ""]) => isFigure(key));
  if (list && !isNamed) return list;
  return rows.every((row) => row.length % 2 === 0) ? pairsOf(rows) : rows.map((row) => row.join(" | "));
}

/** Splits a table into its parts. A table may hold a second one under its own row of headers, and labelled rows under that. */
function partsOf(rows: Row[]): Row[][] {
  const parts: Row[][] = [];
  for (const row of rows) {
    const isLabelled = topicOf(row[0] ?? "") !== undefined && isHeaders(parts.at(-1)?.[0] ?? []);
    if (parts.length === 0 || isHeaders(row) || isLabelled) parts.push([]);
    parts.at(-1)?.push(row);
  }
  return parts;
}

/** Removes empty trailing columns, as a spreadsheet pads each row to the widest. */
function unpadded(rows: Row[]): Row[] {
  const width = Math.max(...rows.map((row) => row.findLastIndex(Boolean) + 1));
  return rows.map((row) => row.slice(0, width));
}

/** `plainOf` takes the markup off a cell. */
export function flattenTables(given: string[], plainOf: (cell: string) => string): string[] {
  const lines = withWikiRows(given).map((line) => line.replace(/[│║]/g, "|"));
  const plain: string[] = [];
  for (let index = 0; index < lines.length;) {
    const line = lines[index] ?? "";
    const separator = /^\|\|.*\|\|$/.test(line) ? undefined : separatorOf(line, lines[index + 1]);
    const spaced = separator ? undefined : spacedRows(line, lines[index + 1]);
    if (!separator) {
      if (spaced) plain.push(...linesOf(spaced));
      else plain.push(/[+┌└╔╚╭╰]/.test(line) && isRule(line) ? "" : line);
      index += spaced?.length ?? 1;
      continue;
    }
    const isBarred = line.trimStart().startsWith("|");
    const width = line.split(separator).length;
    const isRow = (row = ""): boolean =>
      isRule(row) || (isBarred ? row.trimStart().startsWith("|") : row.split(separator).length === width);
    const rows: Row[] = [];
    do {
      const row = lines[index] ?? "";
      const inner = isBarred ? row.trim().replace(/^\||\|$/g, "") : row;
      const unescaped = inner.replaceAll("\\|", ",").replace(/<br ?\/?>/gi, ", ");
      const cells = unescaped.split(separator);
      if (!isRule(row) && /[\p{L}\d]/u.test(row))
        refuseMany(rows.push(cells.map((cell) => plainOf(cell.trim().replace(/^"(.*)"$/, "$1")))));
    } while (isRow(lines[++index]));
    for (const part of partsOf(rows)) for (const one of linesOf(unpadded(part))) plain.push(one);
  }
  return plain;
}
