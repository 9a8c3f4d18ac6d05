// Reads a labelled line that holds one figure, such as "Initiative: 7 + 2D6" or "Edge: 3".

import type { Attribute } from "../../../rules/character/attributes";
import { phrase, type Phrase } from "../../../rules/core/text";
import { isOneOf, keysOf } from "../../../rules/util/lists";
import { attributeFrom, traditionFrom } from "../../match/vocabulary";
import { finalRating, makeParsedAttribute, type ParsedActor, type ParsedAttributes } from "../../parsed-actor";
import { parseRating } from "./attribute-table";
import {
  IS_ELSEWHERE,
  isUsualMove,
  MOST_DICE,
  parseActions,
  parseDefense,
  parseInitiative,
  parseMonitors,
  type ParsedValue,
} from "./derived-table";
import { metatypeOf } from "./heading";
import { joinLines } from "./text/clean";
import { columnOf, isValueTopic, type ValueTopic } from "./text/labels";
import { augmentedValueOf, FIGURE, NONE_PATTERN, withoutLineMarker } from "./text/patterns";
import type { LabelledSection } from "./text/sections";
import { figuresUnread, LONGEST_WARNING, unread, type UnreadText } from "./unread-text";

/** The likeliest first. */
const DRAIN_ATTRIBUTES = ["logic", "charisma", "intuition"] as const;

/** "11", "9 (11)" and "11 (WIL + LOG)", but not the 5 of "5 + 3". */
const LEADING = new RegExp(String.raw`^${FIGURE}(?!\d| ?\+)`);
const RESULT = /= ?(\d{1,2})(?!\d)|^[^\d]*[^\d+ ] ?(\d{1,2})\D*$/;

/** A single letter is an attribute only in a sum. */
function attributeIn(text: string): Attribute | undefined {
  const words = text.split(/\P{L}+/u).filter((word) => word.length > 1 || text.includes("+"));
  const named = words.map((word) => attributeFrom(word) ?? columnOf(word));
  return named.find((id) => isOneOf(DRAIN_ATTRIBUTES, id));
}

/** Reads a text such as "Willpower + Intuition (11)". Returns false if it gives neither an attribute nor a pool. */
function readDrain(parsed: ParsedActor, text: string, topic: "drain" | "fading" = "drain"): boolean {
  const [, sum, only] = RESULT.exec(text) ?? [];
  const [attribute, pool] = [attributeIn(text), LEADING.exec(text)?.[0] ?? sum ?? only];
  if (attribute && topic === "drain") parsed.figures["tradition.attribute"] = attribute;
  if (pool) parsed[topic] = augmentedValueOf(pool);
  return (attribute ?? pool) !== undefined;
}

/** "Chaos Magic (Logic)", "Wicca, Willpower + Intuition" */
function readTradition(parsed: ParsedActor, text: string): void {
  const [, name = "", rest = ""] = /^(.+?) ?(?:[([,;]| [–—-] )(.*)$/.exec(text) ?? [];
  parsed.tradition = readDrain(parsed, rest.replace(/[)\]]$/, "")) ? name : text;
}

/** With no drain attribute and no known tradition, picks the attribute that adds up with Willpower to the block's drain pool. */
export function implyDrainAttribute({ attributes, drain, figures, talent, tradition = "" }: ParsedActor): void {
  if (figures["tradition.attribute"] || traditionFrom(tradition) || !isOneOf(["magician", "mysticAdept"], talent))
    return;
  const valueOf = (id: Attribute): number => finalRating(attributes, id) ?? 0;
  const implied = DRAIN_ATTRIBUTES.find((id) => valueOf("willpower") + valueOf(id) === drain);
  if (implied) figures["tradition.attribute"] = implied;
}

/** A stat block that is still being read. */
export interface StatBlockDraft {
  parsed: ParsedActor;
  /** How many Minor Actions the block gives. */
  minor?: number;
  notes: string[];
  /** Unread text that is reported, and also goes into the actor's notes. */
  strays: UnreadText[];
  /** Unread text that is reported, and stays on an item. */
  asides: UnreadText[];
  warnings: Phrase[];
}

function diceOf(text: string): ParsedValue | undefined {
  const initiativeDice = Number(/^\+?(\d)(?: ?[dwk]6)?$/i.exec(text)?.[1]);
  return initiativeDice > 0 && initiativeDice <= MOST_DICE ? { totals: { initiativeDice } } : undefined;
}

function essenceOf(text: string): ParsedValue | undefined {
  const essence = parseRating(text)?.natural;
  return essence === undefined ? undefined : { totals: { essence } };
}

/** `aside` is what the label has in brackets, as in "Condition Monitor (Stun)". */
type ValueReader = (text: string, attributes: ParsedAttributes, aside: string) => ParsedValue | undefined;

const READERS: Partial<Record<ValueTopic, ValueReader>> = {
  initiative: parseInitiative,
  initiativeDice: diceOf,
  actions: parseActions,
  essence: essenceOf,
  defenseRating: (text, attributes, aside) => {
    const value = parseDefense(text, attributes);
    return value && IS_ELSEWHERE.test(aside) ? { totals: { astralDefense: value.totals.defenseRating } } : value;
  },
  monitors: (text, attributes, aside) => parseMonitors(aside ? `${text} (${aside})` : text, attributes),
  physical: parseMonitors,
  stun: (text) => parseMonitors(`${text} stun`),
};

export function sectionText({ text, lines }: LabelledSection): string {
  return joinLines([text.trim()].concat(lines.map(withoutLineMarker)));
}

function keepTotals(draft: StatBlockDraft, { totals, minor, hasMore }: ParsedValue, whole: string): void {
  const known = draft.parsed.totals;
  const isSecond = keysOf(totals).some((figure) => known[figure] !== undefined && known[figure] !== totals[figure]);
  draft.parsed.totals = { ...totals, ...known };
  draft.minor ??= minor;
  if (isSecond || hasMore) draft.strays.push(unread(whole, isSecond ? "twice" : "part"));
}

function readLabelledValue(draft: StatBlockDraft, section: LabelledSection, topic: ValueTopic): void {
  const { parsed, strays } = draft;
  const joined = joinLines(section.lines.map(withoutLineMarker));
  const [text, whole] = [joined.slice(0, LONGEST_WARNING).replace(/[.,;]$/, ""), sectionText(section)];
  // The rules work out the astral and Matrix initiatives.
  if (NONE_PATTERN.test(text) || (topic === "initiative" && IS_ELSEWHERE.test(section.aside))) return;
  const read = READERS[topic];
  if (read) {
    const value = read(text, parsed.attributes, section.aside);
    if (value) keepTotals(draft, value, whole);
    else strays.push(figuresUnread(whole, [topic]));
  } else if (topic === "edge" || topic === "magic" || topic === "resonance") {
    const { natural, augmented } = parseRating(text) ?? {};
    const known =
      natural === undefined ? undefined : (parsed.attributes[topic] ??= makeParsedAttribute(natural, augmented));
    if (!known || known.natural !== natural) strays.push(unread(whole, known ? "twice" : "notes"));
  } else if (topic === "initiation" || topic === "submersion" || topic === "professionalRating") {
    const [, digits, rest = ""] = /^(?:\p{L}{1,8} )?(\d{1,2})(?!\d)(.*)/u.exec(text) ?? [];
    if (digits) parsed.figures[topic] = Number(digits);
    if (!digits || /[\p{L}\d]/u.test(rest)) strays.push(unread(whole, digits ? "part" : "notes"));
  } else if (topic === "tradition") readTradition(parsed, text);
  else if (topic === "drain" || topic === "fading") {
    if (!readDrain(parsed, text, topic)) strays.push(unread(whole, "notes"));
  } else if (topic === "metatype") parsed.metatype = metatypeOf(text);
  else if (topic === "move" && !isUsualMove(text)) draft.notes.push(whole);
}

export function readLabelledValues(draft: StatBlockDraft, sections: LabelledSection[]): void {
  for (const section of sections) if (isValueTopic(section.topic)) readLabelledValue(draft, section, section.topic);
  // Everyone has one Minor Action more than Initiative Dice, so either figure gives the other.
  const [{ minor, warnings }, { totals }] = [draft, draft.parsed];
  if (minor === undefined) return;
  if (totals.initiativeDice === undefined && minor > 1 && minor <= MOST_DICE) totals.initiativeDice = minor - 1;
  const value = (totals.initiativeDice ?? 1) + 1;
  if (value !== minor) warnings.push(phrase("SR6.Import.Block.actions", { minor, value }));
}
