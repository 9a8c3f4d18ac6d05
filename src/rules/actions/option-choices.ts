// For an action that lists what can be chosen, and says why it is refused.

import { phrase, Refusal, type Text } from "../core/text";

export function toOptionChoices(things: readonly { id: string; name: Text }[]): { value: string; label: Text }[] {
  return things.map(({ id, name }) => ({ value: id, label: name }));
}

/** The one that an option names, or else the first. `missing` is the language key for there being none. */
export function chosenOrFirst<One extends { id: string }>(
  things: readonly One[],
  id: string | undefined,
  missing: string,
): One {
  const one = things.find((thing) => thing.id === id) ?? things[0];
  if (!one) throw new Refusal(phrase(missing));
  return one;
}

/** The reasons, by their keys under `SR6.Cannot`, that hold. */
export function refusalsFor(reasons: Record<string, unknown>, data: Record<string, Text | number>): Text[] {
  return Object.entries(reasons).flatMap(([id, holds]) => (holds ? [phrase(`SR6.Cannot.${id}`, data)] : []));
}
