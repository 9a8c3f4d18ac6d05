// Reports what a block says and the importer does not understand, with what that means for the actor.

import { get } from "es-toolkit/compat";
import { RANGES } from "../../../rules/core/range";
import { phrase, type Phrase, type Text } from "../../../rules/core/text";
import type { DocumentSource } from "../../../rules/util/document-source";
import type { ParsedItem } from "../../parsed-actor";
import { ATTACK_RATING_CAPTION, DAMAGE_CAPTION } from "./formulas";
import type { LabelTopic } from "./text/labels";
import { splitList } from "./text/list-entries";
import { pattern } from "./text/patterns";

export const LONGEST_WARNING = 200;

export interface UnreadText {
  text: string;
  effect: Phrase;
}

type UnreadEffect = "notes" | "skill" | "item" | "part" | "twice" | "reminder" | "ratings" | "damage" | "figures";

const FIGURE_LABELS: Partial<Record<LabelTopic, string>> = {
  defenseRating: "SR6.Target.defenseRating",
  initiative: "SR6.Target.initiative",
  monitors: "SR6.Target.physicalMonitor",
  physical: "SR6.Target.physicalMonitor",
  stun: "SR6.Target.stunMonitor",
  essence: "SR6.Target.essence",
};
const [NAMES_RATINGS, NAMES_DAMAGE] = [pattern(`${ATTACK_RATING_CAPTION}|/.{1,20}/`), pattern(DAMAGE_CAPTION)];

export function unread(text: string, effect: UnreadEffect, data?: Record<string, Text | number>): UnreadText {
  return { text, effect: phrase(`SR6.Import.Block.Effect.${effect}`, data) };
}

/** Reports stats that could not be read. The rules then work them out, as for a block that does not print them. */
export function figuresUnread(text: string, topics: LabelTopic[]): UnreadText {
  const labels: Text[] = topics.flatMap((topic) => (FIGURE_LABELS[topic] ? phrase(FIGURE_LABELS[topic]) : []));
  if (labels.length === 0) return unread(text, "notes");
  const figures = labels.reduce((first, second) => phrase("SR6.Import.Block.both", { first, second }));
  return unread(text, "figures", { figures });
}

/** Reports numbers in an entry's brackets that became only a note on the item. Not a grenade's, as its entry has them. */
export function unreadOn({ name, type, choice, figures = {} }: ParsedItem): UnreadText[] {
  const texts = [figures.reminder, choice].flatMap((text) => (typeof text === "string" ? splitList(text) : []));
  const lacks = (path: string): boolean => type === "weapon" && !(path in figures);
  return texts.flatMap((text) => {
    if (lacks("damage.value") && NAMES_DAMAGE.test(text)) return unread(text, "damage", { name });
    if (lacks("attackRatings.close") && NAMES_RATINGS.test(text)) return unread(text, "ratings", { name });
    return type !== "explosive" && /\d/.test(text) ? unread(text, "reminder", { name }) : [];
  });
}

/** Warns about a gun with just one Attack Rating, or a weapon with none, as when no compendium has it. */
export function attackRatingWarning({ name, type, system }: DocumentSource): Phrase | undefined {
  const ranges = RANGES.filter((range) => typeof get(system, `attackRatings.${range}`) === "number");
  if (type !== "weapon" || ranges.length > 1 || (ranges.length > 0 && system.kind !== "firearm")) return undefined;
  return phrase(`SR6.Import.Block.${ranges.length > 0 ? "oneRating" : "noRating"}`, { name });
}

export function warningOf({ text, effect }: UnreadText): Phrase {
  const short = text.length > LONGEST_WARNING ? `${text.slice(0, LONGEST_WARNING - 1)}…` : text;
  return phrase("SR6.Import.Block.unread", { text: short.replace(/\.$/, ""), effect });
}
