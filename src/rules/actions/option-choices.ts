// Helpers for actions that list an option's values and give reasons for refusing.

import { phrase, refusal, type Phrase, type Text } from "../core/text";
import type { OptionChoice } from "./options";

export function toOptionChoices(things: readonly { id: string; name: Text }[]): OptionChoice[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

/** The entry with this id, or else the first. If the list is empty, throws a Refusal with this language key. */
export function chosenOrFirst<T extends { id: string }>(list: readonly T[], id: string | undefined, key: string): T {
  const one = list.find((entry) => entry.id === id) ?? list[0];
  if (!one) throw refusal(key);
  return one;
}

/** A refusal text for each reason whose value is truthy. The reasons are keyed by their language keys under `SR6.Cannot`. */
export function refusalsFor(reasons: Record<string, unknown>, data: Phrase["data"] = {}): Text[] {
  return Object.entries(reasons).flatMap(([id, holds]) => (holds ? [phrase(`SR6.Cannot.${id}`, data)] : []));
}

/** These values as choices, labelled by the language keys `<prefix>.<value>`. */
export function labelledChoices(values: readonly string[], prefix: string): OptionChoice[] {
  return values.map((value) => ({ value, label: phrase(`${prefix}.${value}`) }));
}
