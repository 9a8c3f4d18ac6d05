// Reads a labelled line that holds one figure, such as "Initiative: 7 + 2D6" or "Edge: 3".

import { phrase, type Phrase } from "../../../rules/core/text";
import { keysOf } from "../../../rules/util/lists";
import type { Dossier } from "../../parsed-actor";
import { ratingOf } from "./attribute-table";
import { isUsualMove } from "./derived-table";
import { actionsOf, defenseOf, ELSEWHERE, initiativeOf, monitorsOf, MOST_DICE, type Value } from "./derived-values";
import { readDrain, readTradition } from "./drain";
import type { Attributes } from "./formulas";
import { metatypeOf } from "./heading";
import { joined } from "./text/clean";
import type { ValueTopic } from "./text/labels";
import { NOTHING, pattern, unmarked } from "./text/patterns";
import type { Section } from "./text/sections";
import { figuresUnread, LONGEST_WARNING, unread, type Unread } from "./unread-text";

/** A dossier in the making. */
export interface Draft {
  dossier: Dossier;
  /** How many Minor Actions the block gives. */
  minor?: number;
  notes: string[];
  /** They go into the actor's notes too. */
  strays: Unread[];
  /** They stay on an item. */
  asides: Unread[];
  warnings: Phrase[];
}

const IS_ELSEWHERE = pattern(ELSEWHERE);

function diceOf(text: string): Value | undefined {
  const initiativeDice = Number(/^\+?(\d)(?: ?[dwk]6)?$/i.exec(text)?.[1]);
  return initiativeDice > 0 && initiativeDice <= MOST_DICE ? { totals: { initiativeDice } } : undefined;
}

function essenceOf(text: string): Value | undefined {
  const essence = ratingOf(text)?.natural;
  return essence === undefined ? undefined : { totals: { essence } };
}

/** `aside` is what the label has in brackets, as in "Condition Monitor (Stun)". */
const READERS: Partial<Record<ValueTopic, (text: string, attributes: Attributes, aside: string) => Value | undefined>> =
  {
    initiative: initiativeOf,
    initiativeDice: diceOf,
    actions: actionsOf,
    essence: essenceOf,
    defenseRating: (text, attributes, aside) => {
      const value = defenseOf(text, attributes);
      return value && IS_ELSEWHERE.test(aside) ? { totals: { astralDefense: value.totals.defenseRating } } : value;
    },
    monitors: (text, attributes, aside) => monitorsOf(aside ? `${text} (${aside})` : text, attributes),
    physical: monitorsOf,
    stun: (text) => monitorsOf(`${text} stun`),
  };

export function wholeOf({ text, lines }: Section): string {
  return joined([text.trim()].concat(lines.map(unmarked)));
}

function keepTotals(draft: Draft, { totals, minor, hasMore }: Value, whole: string): void {
  const known = draft.dossier.totals;
  const isSecond = keysOf(totals).some((figure) => known[figure] !== undefined && known[figure] !== totals[figure]);
  draft.dossier.totals = { ...totals, ...known };
  draft.minor ??= minor;
  if (isSecond || hasMore) draft.strays.push(unread(whole, isSecond ? "twice" : "part"));
}

export function readFigure(draft: Draft, section: Section, topic: ValueTopic): void {
  const { dossier, strays } = draft;
  const [text, whole] = [
    joined(section.lines.map(unmarked))
      .slice(0, LONGEST_WARNING)
      .replace(/[.,;]$/, ""),
    wholeOf(section),
  ];
  // The rules work out the astral and Matrix initiatives.
  if (NOTHING.test(text) || (topic === "initiative" && IS_ELSEWHERE.test(section.aside))) return;
  const read = READERS[topic];
  if (read) {
    const value = read(text, dossier.attributes, section.aside);
    if (value) keepTotals(draft, value, whole);
    else strays.push(figuresUnread(whole, [topic]));
  } else if (topic === "edge" || topic === "magic" || topic === "resonance") {
    const { natural, augmented } = ratingOf(text) ?? {};
    if (natural === undefined) strays.push(unread(whole, "notes"));
    else if (
      (dossier.attributes[topic] ??= { natural, ...(augmented !== undefined && { augmented }) }).natural !== natural
    )
      strays.push(unread(whole, "twice"));
  } else if (topic === "initiation" || topic === "submersion" || topic === "professionalRating") {
    const [, digits, rest = ""] = /^(?:\p{L}{1,8} )?(\d{1,2})(?!\d)(.*)/u.exec(text) ?? [];
    if (digits) dossier.figures[topic] = Number(digits);
    if (!digits || /[\p{L}\d]/u.test(rest)) strays.push(unread(whole, digits ? "part" : "notes"));
  } else if (topic === "tradition") readTradition(dossier, text);
  else if (topic === "drain" || topic === "fading") {
    if (!readDrain(dossier, text, topic)) strays.push(unread(whole, "notes"));
  } else if (topic === "metatype") dossier.metatype = metatypeOf(text);
  else if (topic === "move" && !isUsualMove(text)) draft.notes.push(whole);
}

/** Everyone has one Minor Action more than Initiative Dice, so either figure gives the other. */
export function settleActions({ dossier: { totals }, minor, warnings }: Draft): void {
  if (minor === undefined) return;
  if (totals.initiativeDice === undefined && minor > 1 && minor <= MOST_DICE) totals.initiativeDice = minor - 1;
  const value = (totals.initiativeDice ?? 1) + 1;
  if (value !== minor) warnings.push(phrase("SR6.Import.Block.actions", { minor, value }));
}
