// Reads how a stat block resists drain or fading: the tradition's attribute, and the pool.

import type { Attribute } from "../../../rules/character/attributes";
import { isOneOf } from "../../../rules/util/lists";
import { attributeFrom, traditionFrom } from "../../match/vocabulary";
import { finalRating, type ParsedActor } from "../../parsed-actor";
import { columnOf } from "./attribute-columns";
import { augmentedValueOf, FIGURE } from "./text/patterns";

/** The likeliest first. */
const DRAIN_ATTRIBUTES = ["logic", "charisma", "intuition"] as const;

/** "11", "9 (11)" and "11 (WIL + LOG)", but not the 5 of "5 + 3". */
const LEADING = new RegExp(String.raw`^${FIGURE}(?!\d| ?\+)`);
const RESULT = /= ?(\d{1,2})(?!\d)|^[^\d]*[^\d+ ] ?(\d{1,2})\D*$/;

/** A single letter is an attribute only in a sum. */
function attributeIn(text: string): Attribute | undefined {
  const named = text
    .split(/\P{L}+/u)
    .map((word) => (word.length > 1 || text.includes("+")) && (attributeFrom(word) ?? columnOf(word)));
  return named.find((id) => isOneOf(DRAIN_ATTRIBUTES, id));
}

/** Reads a text such as "Willpower + Intuition (11)". Returns false if it gives neither an attribute nor a pool. */
export function readDrain(parsed: ParsedActor, text: string, topic: "drain" | "fading" = "drain"): boolean {
  const [, sum, only] = RESULT.exec(text) ?? [];
  const [attribute, pool] = [attributeIn(text), LEADING.exec(text)?.[0] ?? sum ?? only];
  if (attribute && topic === "drain") parsed.figures["tradition.attribute"] = attribute;
  if (pool) parsed[topic] = augmentedValueOf(pool);
  return (attribute ?? pool) !== undefined;
}

/** "Chaos Magic (Logic)", "Wicca, Willpower + Intuition" */
export function readTradition(parsed: ParsedActor, text: string): void {
  const [, name = "", rest = ""] = /^(.+?) ?(?:[([,;]| [–—-] )(.*)$/.exec(text) ?? [];
  parsed.tradition = readDrain(parsed, rest.replace(/[)\]]$/, "")) ? name : text;
}

/**
 * If a block names neither a drain attribute nor a known tradition, this picks the attribute that adds up with Willpower to
 * its drain pool.
 */
export function implyDrainAttribute({ attributes, drain, figures, talent, tradition = "" }: ParsedActor): void {
  if (figures["tradition.attribute"] || traditionFrom(tradition) || !isOneOf(["magician", "mysticAdept"], talent))
    return;
  const valueOf = (id: Attribute): number => finalRating(attributes, id) ?? 0;
  const implied = DRAIN_ATTRIBUTES.find((id) => valueOf("willpower") + valueOf(id) === drain);
  if (implied) figures["tradition.attribute"] = implied;
}
