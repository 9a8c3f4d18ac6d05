// Reads a stat block's second table: Defense Rating, initiative, actions, monitors and movement. If there is one cell for
// each header, they are paired in order. Otherwise cells are recognised by their form, since the books wrap them and put two
// under one header.

import { withoutUndefined } from "../../../rules/util/lists";
import type { ParsedActor, StatedTotals } from "../../parsed-actor";
import {
  ASTRAL_OR_MATRIX,
  FIGURES,
  IS_ELSEWHERE,
  isActions,
  MOST_DICE,
  MYSTIC,
  parseActions,
  parseDefense,
  parseInitiative,
  parseMonitors,
  printedNumbersIn,
} from "./derived-values";
import { joinLines } from "./text/clean";
import { isHeaderRow, topicOf, VALUE_LABEL, type LabelTopic } from "./text/labels";
import { anyOf, FIGURE, isPageNumber, pattern } from "./text/patterns";
import { figuresUnread, type UnreadText } from "./unread-text";

const ACTION = String.raw`(?:a|i|maj|min)\s?${FIGURE}|\d\s?${anyOf("major|minor|haupt|neben")}`;
const SHAPES = {
  header: String.raw`${VALUE_LABEL}\.?`,
  actions: String.raw`(?:${ACTION})(?:[\s,/]{0,3}(?:${ACTION}))?`,
  move: String.raw`\d{1,3}\s?/\s?\d{1,3}\s?/\s?\+?\s?\d{1,2}(?:[.,]\d)?`,
  figure: FIGURES,
  dash: String.raw`\p{Pd}`,
  aside: String.raw`\([^()]{1,40}\)|(?:${ASTRAL_OR_MATRIX}|${anyOf("physical|physique|mystic|mystique|flying|flight|swimming|vol|nage")}):?`,
};
const CELL = pattern(
  String.raw`[\s|,;/]{0,4}(?:${Object.entries(SHAPES)
    .map(([shape, source]) => `(?<${shape}>${source})`)
    .join("|")})`,
  "y",
);
const START = pattern(String.raw`^\|? ?${anyOf("dr|sd|vw|ho|i ?/ ?(?:id|di)")}`);
const USUAL_MOVE = "10/15/+1";
const [MOST_LINES, LONGEST_LINE, HIGHEST] = [40, 400, 40];

interface Cell {
  shape: string;
  text: string;
  aside: string;
}

type Columns = Partial<Record<LabelTopic, Cell>>;

export interface DerivedTable {
  totals: StatedTotals;
  minor?: number;
  pools?: Pick<ParsedActor, "drain" | "fading">;
  /** The movement, if it is not the usual 10/15/+1. */
  notes: string[];
  strays: (string | UnreadText)[];
}

export function isUsualMove(text: string): boolean {
  return text.replace(/\s/g, "") === USUAL_MOVE;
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

/** Reads the lines between the attributes and the first label. */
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
  const moves = values
    .filter(({ shape }) => shape === "move")
    .map((cell) => joinLines((cell.text + cell.aside).split("\n")));
  const header = cells.find((cell) => cell.shape === "header" && topicOf(cell.text) === "move");
  return {
    totals,
    minor: parseActions(textOf("actions"))?.minor,
    pools: withoutUndefined({
      drain: printedNumbersIn(textOf("drain"))[0],
      fading: printedNumbersIn(textOf("fading"))[0],
    }),
    notes: moves.every(isUsualMove) ? [] : [`${header?.text ?? ""} ${moves.join(", ")}`],
    strays: [
      ...lines.slice(0, start),
      ...(lost.length > 0 ? [figuresUnread(text.replaceAll("\n", " "), lost)] : [...strays, ...asides]),
      ...near.filter((line) => line.length >= LONGEST_LINE),
    ].concat(lines.slice(start + MOST_LINES)),
  };
}
