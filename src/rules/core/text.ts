import * as v from "valibot";

/** A language key with its placeholders, so that each reader sees it in their own language. */
export interface Phrase {
  key: string;
  data?: Record<string, Text | number>;
}

/** Something to show. A plain string is a user's own words: never translated, and never markup. */
export type Text = string | Phrase;

export const Text: v.GenericSchema<Text> = v.union([
  v.string(),
  v.object({ key: v.string(), data: v.optional(v.record(v.string(), v.union([v.number(), v.lazy(() => Text)]))) }),
]);

export function phrase(key: string, data?: Phrase["data"]): Phrase {
  return data ? { key, data } : { key };
}

/** Reads "name: what". */
export function captioned(name: Text, what: Text): Phrase {
  return phrase("SR6.Sheet.named", { name, what });
}

/** The language key that wraps a name that not every user may read. */
export const HIDDEN_NAME_KEY = "SR6.Party.hidden";
/** The language key that wraps a value that not every user may read. */
export const CONFIDENTIAL_KEY = "SR6.Party.confidential";

/**
 * Wraps one of an actor's stats or belongings for use in a shared text. Users who may not know it read `otherwise`, or else
 * a question mark. A line that consists only of such a secret is left out for them.
 */
export function confidential<Value extends Text | number>(
  { uuid }: { uuid: string | null },
  value: Value,
  otherwise?: Text,
): Value | Phrase {
  return uuid === null ? value : phrase(CONFIDENTIAL_KEY, { of: uuid, value, ...(otherwise && { otherwise }) });
}

/** A name for a permanent record, such as the ledger. A hidden one becomes readable to whoever later gets to know the actor. */
export function nameForRecord({ uuid, name }: { uuid: string | null; name: Text }): Text {
  if (!uuid || typeof name === "string" || name.key !== HIDDEN_NAME_KEY) return name;
  return phrase(HIDDEN_NAME_KEY, { ...name.data, of: uuid });
}

/** Marks a veiled name. The character is from Unicode's private use area, so no user's own text begins with it. */
const VEIL = "\ue000";

/**
 * Hides the name of a spell, a toxin or the like, for a status or an area that outlasts its card. If whoever used it is
 * hidden, only the users who knew them can read the name; after a private roll, only the GM can. The result is still a
 * string, which is all that a status can store.
 */
export function veiled({ name: user, covert }: { name: Text; covert?: boolean }, name: string): string {
  const to = covert ? "" : typeof user !== "string" && user.key === HIDDEN_NAME_KEY && user.data?.to;
  return typeof to === "string" && !name.startsWith(VEIL) ? ["", to, name].join(VEIL) : name;
}

/** The phrase that a veiled name stands for. Any other text is left as it is. */
export function unveiled(text: Text): Text {
  if (typeof text !== "string" || !text.startsWith(VEIL)) return text;
  const [, to = "", name = ""] = text.split(VEIL);
  return phrase(HIDDEN_NAME_KEY, { name, to, otherwise: phrase("SR6.Party.unknown") });
}

/** A text, and every text inside it. */
export function textsIn(text: Text | number): Text[] {
  if (typeof text === "number") return [];
  return [text, ...(typeof text === "string" ? [] : Object.values(text.data ?? {}).flatMap(textsIn))];
}

export function holdsSecret(text: Text): boolean {
  const texts = textsIn(text).map(unveiled);
  return texts.some((one) => typeof one !== "string" && [HIDDEN_NAME_KEY, CONFIDENTIAL_KEY].includes(one.key));
}

/** An error that says why something cannot be done, in words for the user. */
export class Refusal extends Error {
  readonly reasons: Text[];

  constructor(...reasons: Text[]) {
    super(JSON.stringify(reasons));
    this.reasons = reasons;
  }
}

export function refusal(key: string, data?: Phrase["data"]): Refusal {
  return new Refusal(phrase(key, data));
}

/** The letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN_LETTERS: Record<string, string> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", "’": "'" };
const SPECIAL_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

export function foldCaseAndAccents(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(SPECIAL_LETTERS, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

/** A refusal text for each reason whose value is truthy. The reasons are keyed by their language keys under `SR6.Cannot`. */
export function refusalsFor(reasons: Record<string, unknown>, data: Phrase["data"] = {}): Text[] {
  return Object.entries(reasons).flatMap(([id, holds]) => (holds ? [phrase(`SR6.Cannot.${id}`, data)] : []));
}
