// The second table: Defense Rating, initiative, actions, monitors and movement. Cells are told by their shapes, since
// the books differ in their columns and wrap their cells.

import type { Totals } from "../dossier";
import { joined } from "./clean";
import { anyOf, FIGURE, isPageNumber, pattern, totalOf } from "./patterns";

const SHAPES = {
  header: String.raw`${anyOf(
    "i ?/ ?(?:id|di)|dr|sd|vw|ac|pa|cm|me|zm|move(?:ment)?|dépl(?:a|acement)?|drain|techno|fad(?:e|ing)",
  )}\.?`,
  actions: String.raw`(?:a|i|maj|min)\s?${FIGURE}`,
  move: String.raw`\d{1,3}\s?/\s?\d{1,3}\s?/\s?\+?\s?\d{1,2}(?:[.,]\d)?`,
  figure:
    String.raw`${FIGURE}(?:\s?\(?[ps]\)?(?=\s?/))?(?:\s?(?:/|\+(?=\s?\d\S{0,4}[dw]6))\s?${FIGURE}(?:\s?[dw]6|[sm](?!\p{L}))?)?` +
    String.raw`(?:\s?\(\d{1,2}\s?/\s?\d{1,2}\))?`,
  dash: String.raw`\p{Pd}`,
  aside: String.raw`\([^()]{1,40}\)|${anyOf(
    "astrale?|physical|physique|mystic|mystique|matrix|matrice|[av]r|r[av]|flying|flight|swimming|vol|nage",
  )}:?`,
};
const CELL = pattern(
  String.raw`[\s|,;/]{0,4}(?:${Object.entries(SHAPES)
    .map(([shape, source]) => `(?<${shape}>${source})`)
    .join("|")})`,
  "y",
);
const START = pattern(String.raw`^\|? ?${anyOf("dr|sd|vw|i ?/ ?(?:id|di)")}`);
const DEFENSE = pattern(anyOf("dr|sd|vw"));
const MYSTIC = pattern(anyOf("m|mystic|mystique|mystisch|astrale?"));
const USUAL_MOVE = "10/15/+1";
const [MOST_LINES, LONGEST_LINE, MOST_DICE, HIGHEST] = [40, 400, 6, 40];

interface Cell {
  shape: string;
  text: string;
  aside: string;
}

export interface Derived {
  totals: Totals;
  /** Movement, if it is not everyone's. */
  notes: string[];
  strays: string[];
}

/** The one or two totals of "10", "10(12)/2", "7 + 2W6" or "8/1 (10/3)". */
function totalsOf(text = ""): number[] {
  const bare = text.slice(0, 80).replace(/(?<=[\d) ])[dw]6/gi, "");
  const augmented = /^[\d /+]+\((\d+ ?[/+] ?\d+)\)/.exec(bare)?.[1];
  return ((augmented ?? bare).match(new RegExp(FIGURE, "g")) ?? []).slice(0, 2).map(totalOf);
}

export function initiativeOf(text: string): Totals | undefined {
  const [initiative, initiativeDice = 0] = totalsOf(text);
  if (initiative === undefined) return undefined;
  return { initiative, ...(initiativeDice > 0 && initiativeDice <= MOST_DICE && { initiativeDice }) };
}

export function monitorsOf(text: string): Totals | undefined {
  const [physical, stun] = totalsOf(text);
  return physical === undefined ? undefined : { physical, ...(stun !== undefined && { stun }) };
}

/** A dragon's second figure is against magic. */
export function defenseOf(text: string): Totals | undefined {
  const [defenseRating, second] = totalsOf(text);
  const isMystic = second !== undefined && (text.includes("/") || MYSTIC.test(text));
  return defenseRating === undefined ? undefined : { defenseRating, ...(isMystic && { astralDefense: second }) };
}

export function isUsualMove(text: string): boolean {
  return text.replace(/\s/g, "") === USUAL_MOVE;
}

/** The cells, and the lines or ends of lines that are none. */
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

function totalsFrom(cells: Cell[]): Totals {
  const hasDefense = cells.some(({ shape, text }) => shape === "header" && DEFENSE.test(text));
  const values = cells.filter(({ shape }) => shape !== "header");
  const at = values.findIndex(({ shape, text }, index) => {
    const [, dice = Infinity] = totalsOf(text);
    return shape === "figure" && dice <= MOST_DICE && (index > 0 || !hasDefense);
  });
  if (at < 0) return { ...(hasDefense && defenseOf(values[0]?.text ?? "")) };
  const [physical, last] = [values[at - 2], values[at - 1]];
  const defense = physical && last && MYSTIC.test(last.aside) ? `${physical.text}/${last.text}` : (last?.text ?? "");
  const actions = values.findIndex(({ shape }) => shape === "actions");
  const monitors = values.slice(Math.max(at, actions) + 1).find(({ shape }) => shape !== "actions");
  return {
    ...(hasDefense && defenseOf(defense)),
    ...initiativeOf(values[at]?.text ?? ""),
    ...(monitors?.shape === "figure" && monitorsOf(monitors.text)),
  };
}

/** Reads the lines between the attributes and the first label. */
export function readDerived(lines: string[]): Derived {
  const start = lines.findIndex((line) => START.test(line));
  if (start < 0) return { totals: {}, notes: [], strays: lines };
  const near = lines.slice(start, start + MOST_LINES).filter((line) => !isPageNumber(line) || Number(line) <= HIGHEST);
  const text = near.filter((line) => line.length < LONGEST_LINE).join("\n");
  const { cells, strays } = scan(text);
  const totals = totalsFrom(cells);
  const moves = cells
    .filter(({ shape }) => shape === "move")
    .map((cell) => joined((cell.text + cell.aside).split("\n")));
  const header = cells.find(({ shape, text: word }) => shape === "header" && /^(?:move|d[ée]pl)/i.test(word));
  const isWhole = totals.initiative !== undefined && totals.physical !== undefined;
  return {
    totals,
    notes: moves.every(isUsualMove) ? [] : [`${header?.text ?? ""} ${moves.join(", ")}`],
    strays: lines.slice(0, start).concat(
      isWhole ? strays : [text.replaceAll("\n", " ")],
      near.filter((line) => line.length >= LONGEST_LINE),
      lines.slice(start + MOST_LINES),
    ),
  };
}
