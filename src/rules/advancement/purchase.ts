// What every improvement shares: it is paid for in Karma, and has a line in the ledger.

import type { Participant, Plan } from "../actions/action";
import { forFree, type Change, type Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { BEINGS, NOTHING } from "../character/nature";
import { phrase, Refusal, type Text } from "../core/text";
import { payingKarma } from "../magic/magic-state";
import type { Price } from "./costs";

export type Pupil = Participant & { character: Character };
type Value = Extract<Change, { type: "set" }>["value"];

/** The figures of a spirit, a machine or anything in the Matrix follow from something else. */
export function canAdvance({ spirit, sprite, vehicle, construct }: Character & { construct?: unknown }): boolean {
  return !(spirit ?? sprite ?? vehicle ?? construct);
}

export function pupil(one: Participant): Pupil {
  const { character, name } = one;
  if (!character || !canAdvance(character)) throw new Refusal(phrase("SR6.Cannot.advance", { name }));
  return { ...one, character };
}

export const PURCHASE = {
  group: "advance",
  by: BEINGS,
  to: NOTHING,
  test: null,
  isFor: canAdvance,
  audience: "quiet",
  whileHelpless: true,
} as const;

export function timeOf({ training: { count, unit } }: Price): Text {
  return phrase(`SR6.Advance.${unit}`, { count });
}

export function trainingFor(price: Price): Text[] {
  return price.training.count > 0 ? [phrase("SR6.Advance.training", { time: timeOf(price) })] : [];
}

/** Changes a stored value. Its price holds only for a change `from` this one. */
export function improving(uuid: string | null, path: string, from: Value, value: Value): Consequence {
  return { key: path.replaceAll(".", "-"), uuid, change: { type: "set", path, from, value } };
}

export function gaining({ uuid }: Pupil, name: string, cargo: unknown): Consequence {
  return { key: "learn", uuid, change: { type: "gain", name }, cargo };
}

/** `note` says what is bought, on the card and in the ledger. */
export function purchase(buyer: Pupil, price: Price, note: Text, changes: Consequence[], refusals: Text[] = []): Plan {
  const paid = payingKarma(buyer, price.karma, note);
  return {
    kind: "plain",
    details: [note, ...trainingFor(price)],
    costs: [...(price.karma > 0 ? paid.costs : [forFree(buyer, "karma", note)]), ...changes],
    refusals: [...refusals, ...paid.refusals],
  };
}
