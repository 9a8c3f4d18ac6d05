// Groups a block's lines under their labels, and keeps page numbers and page titles out of its lists.

import { refuseMany } from "../../../limits";
import { isSkill } from "../skills";
import { joinLines } from "./clean";
import {
  isHeaderRow,
  isValueTopic,
  leadingLabelOf,
  splitAtFigures,
  splitAtLabels,
  startsWithFigure,
  topicOf,
  withLostColon,
  type LineLabel,
} from "./labels";
import { depthAfter, splitList, WITH } from "./list-entries";
import { BULLET, isInCapitals, isPageNumber, isProse, isTitled, isUnfinished, withoutLineMarker } from "./patterns";

export interface LabelledSection extends LineLabel {
  /** The first is the rest of the label's own line, and may be empty. */
  lines: string[];
}

export interface StatBlockBody {
  /** The lines before the first label, and those of a table that comes after one. */
  opening: string[];
  sections: LabelledSection[];
  strays: string[];
}

/** An open section, and how many brackets are open in it. */
interface OpenSection {
  section: LabelledSection;
  depth: number;
}

const UNKNOWN_LABEL =
  /^\p{L}[\p{L} ’'/-]{1,30}(?:\([^()]{1,30}\) ?)?:(?![^:]{0,20}\b(?:DV|VD|HP|Schaden|Damage|AR):? | ?\d{1,2}[PS]\b)/iu;
const [HIGHEST_RATING, HIGHEST_POOL, LONGEST_HEADER] = [6, 24, 5];
/** No entry takes this many lines, so the limit on entries also gives a limit on a list's lines. */
const MOST_LINES_AN_ENTRY = 10;

function isExpectedNumber(figure: number, { section, depth }: OpenSection): boolean {
  const last = section.lines.at(-1) ?? "";
  if (isValueTopic(section.topic)) return last === "" || /[+/]$/.test(last);
  if (/[/+]$/.test(last)) return figure <= HIGHEST_POOL;
  if (!/\p{L}$/u.test(last.slice(-1)) || ["spell", "complexForm"].includes(section.topic)) return false;
  return figure <= (depth > 0 || ["skills", "pools"].includes(section.topic) ? HIGHEST_POOL : HIGHEST_RATING);
}

/** Whether the entry before this line is complete, and has no comma after it. */
function isAfterEntry(line: string, { section, depth }: OpenSection): boolean {
  if (depth > 0 || isValueTopic(section.topic) || ["weapon", "note"].includes(section.topic)) return false;
  const end = ["skills", "pools"].includes(section.topic) ? /[\d)]/ : /[)\]]/;
  return end.test(section.lines.at(-1)?.slice(-1) ?? "") && /^\p{L}{2}/u.test(line) && line.search(WITH) !== 0;
}

/** Whether the line is a page's title: in capitals among lower-case text, or standing apart with a page number. */
function isTitle(line: string, place: OpenSection, previous = "", next = ""): boolean {
  const { section, depth } = place;
  if (line.length > 80 || /[,;|/+[\]()]/.test(line)) return false;
  const isLoud = isInCapitals(line) && /\p{Lu}{4}|\p{Lu} \p{Lu}/u.test(line);
  if (isLoud && /\p{Ll}/u.test(section.text + (section.lines[0] ?? "")) && !/^[[(]/.test(next))
    return line.length > 5 || (depth === 0 && isPageNumber(previous));
  const isNumbered = /^\d{2,3} \D+$|^\D+ (?:[3-9]\d|\d{3})$/.test(line);
  if (isNumbered) return next === "" && depth === 0 && isUnfinished(section.lines.at(-1) ?? "");
  const isLast = section.lines.at(-1) === previous;
  const isAfterPage = isPageNumber(previous) && !isLast && (next === "" || isAfterEntry(line, place));
  return !/\d/.test(line) && (isAfterPage || (previous === "" && isPageNumber(next)));
}

function continuesSection(line: string, { section, depth }: OpenSection, isAfterGap: boolean): boolean {
  const last = section.lines.at(-1) ?? "";
  if (line.startsWith(BULLET) && !isValueTopic(section.topic))
    return section.lines[0] === "" || !UNKNOWN_LABEL.test(withoutLineMarker(line));
  if (last === "" || depth > 0 || isUnfinished(last)) return true;
  if (line.startsWith(BULLET) || (last.startsWith(BULLET) && isAfterGap)) return false;
  if (["skills", "pools"].includes(section.topic) && line.includes(":") && isSkill(line.split(":", 1).join("")))
    return true;
  if (section.topic === "actions" && /^(?:haupt|neben|major|minor)/i.test(line)) return true;
  if (UNKNOWN_LABEL.test(line)) return false;
  if (isValueTopic(section.topic)) return /^[\d(+/]|^\p{L}{1,8} \d/u.test(line) || !/\p{L}{3}|\d/u.test(last);
  if (section.topic === "note") return !isAfterGap;
  return !isProse(line) && !(isAfterGap && last.endsWith("."));
}

/** The lines of a text. A label that was broken over two lines is rejoined. */
function* linesOf(text: string): Generator<[line: string, previous?: string, next?: string]> {
  const lines = text.split("\n");
  for (let index = 0; index < lines.length; index++) {
    const [previous, next = ""] = [lines[index - 1], lines[index + 1]];
    let line = lines[index] ?? "";
    if (line.length < 30 && next.includes(":") && /^[\p{L} ’'\u00ad-]+$/u.test(line)) {
      const whole = /[-\u00ad]$/.test(line) ? line.slice(0, -1) + next : `${line} ${next}`;
      if (leadingLabelOf(whole)) [line, index] = [whole, index + 1];
    }
    // A web page may put a value on the line under its label. A column of table headers must not be joined in this way.
    const isLabel = line.length > LONGEST_HEADER && /^\d/.test(next) && startsWithFigure(`${line}:`) && topicOf(line);
    if (isLabel && !topicOf(previous ?? "")) [line, index] = [`${line.replace(/ ?:$/, "")}: ${next}`, index + 1];
    for (const part of splitAtLabels(withLostColon(line))) yield [part, previous, lines[index + 1] ?? "."];
  }
}

/** Whether the line holds stats of the block. "DR 7" does, unless it ends a list entry or a header row from the line before. */
function isFigures(line: string, previous = "", place?: OpenSection): boolean {
  if (!startsWithFigure(line) || (place?.depth ?? 0) > 0) return false;
  if (line.includes(":")) return leadingLabelOf(line)?.topic !== "metatype" || /\d/.test(line);
  const isInList =
    place !== undefined && !isValueTopic(place.section.topic) && isUnfinished(previous) && !previous.endsWith(":");
  return !isInList && !(isHeaderRow(previous) && !/\d/.test(previous));
}

/** Adds the lines of a text to `body`. */
function addLines(body: StatBlockBody, text: string): void {
  let place: OpenSection | undefined;
  const earlier = body.sections.length;
  let sectionsBeforeTable = earlier;
  const open = (line: string, label: LineLabel): OpenSection => {
    const rest = line.slice(label.text.length);
    const section = { ...label, text: withoutLineMarker(label.text), lines: [rest] };
    refuseMany(body.sections.push(section) - earlier);
    return { section, depth: depthAfter(rest, 0) };
  };
  for (const [line, previous, next] of linesOf(text)) {
    if (line === "") continue;
    const label = leadingLabelOf(line);
    // "Programs:" inside a deck's brackets is part of the deck.
    const isInside = place !== undefined && place.depth > 0 && depthAfter(line, place.depth) === 0;
    if (isFigures(line, previous, place)) {
      for (const figure of splitAtFigures(line)) {
        const own = leadingLabelOf(figure);
        if (own) place = open(figure, own);
      }
    } else if (label && !isInside) place = open(line, label);
    else if (isTitled(line)) {
      body.strays.push(line);
      place = undefined;
    } else if (body.sections.length === sectionsBeforeTable || isHeaderRow(line)) {
      body.opening.push(withoutLineMarker(line));
      [place, sectionsBeforeTable] = [undefined, body.sections.length];
    } else if (isPageNumber(line) && !(place && isExpectedNumber(Number(line), place))) continue;
    else if (!place || (!line.startsWith(BULLET) && isTitle(line, place, previous, next))) body.strays.push(line);
    else if (continuesSection(line, place, previous === "")) {
      if (line.startsWith(BULLET)) place.depth = 0;
      refuseMany(place.section.lines.push(isAfterEntry(line, place) ? `, ${line}` : line) / MOST_LINES_AN_ENTRY);
      place.depth = depthAfter(line, place.depth);
    } else {
      body.strays.push(line);
      place = undefined;
    }
  }
}

/** `above` are the labelled lines over the attributes. */
export function readBody(text: string, above: string[]): StatBlockBody {
  const body: StatBlockBody = { opening: [], sections: [], strays: [] };
  for (const part of [above.join("\n"), text]) addLines(body, part);
  return { ...body, strays: body.strays.map(withoutLineMarker) };
}

/** A bullet begins an entry. So does each line of a list that has its label above it and no commas. */
export function sectionEntries({ lines }: LabelledSection): string[] {
  const isColumn = lines[0] === "" && lines.every((line) => splitList(line).length < 2 && !/[,;]$/.test(line));
  const runs: string[][] = [];
  let depth = 0;
  for (const line of lines) {
    const mayBegin = isColumn && depth === 0 && /^[\p{Lu}\d]/u.test(line) && /\p{L}/u.test(line);
    const isNew = mayBegin && !isUnfinished(runs.at(-1)?.at(-1) ?? "");
    if (runs.length === 0 || isNew || line.startsWith(BULLET)) runs.push([]);
    runs.at(-1)?.push(withoutLineMarker(line));
    depth = depthAfter(line, depth);
  }
  return runs.flatMap((run) => splitList(joinLines(run).replace(/ [•·] /g, ", ")));
}
