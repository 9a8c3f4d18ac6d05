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

/** The key of a name that not every user may read. */
export const HIDDEN = "SR6.Party.hidden";
/** The key of a figure that not every user may read. */
export const CONFIDENTIAL = "SR6.Party.confidential";

/** One of an actor's figures, for a text that others read too. */
export function confidential({ uuid }: { uuid: string | null }, value: Text | number): Text | number {
  return uuid === null ? value : phrase(CONFIDENTIAL, { of: uuid, value });
}

/** A text, and every text inside it. */
export function textsIn(text: Text | number): Text[] {
  if (typeof text === "number") return [];
  return [text, ...(typeof text === "string" ? [] : Object.values(text.data ?? {}).flatMap(textsIn))];
}

export function holdsSecret(text: Text): boolean {
  return textsIn(text).some((one) => typeof one !== "string" && [HIDDEN, CONFIDENTIAL].includes(one.key));
}

/** Something that cannot be done, and why. */
export class Refusal extends Error {
  readonly reasons: Text[];

  constructor(...reasons: Text[]) {
    super(JSON.stringify(reasons));
    this.reasons = reasons;
  }
}

/** The letters that Unicode does not take apart into a plain letter and an accent. */
const PLAIN: Partial<Record<string, string>> = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", "’": "'" };
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");

/** Without case or accents. */
export function fold(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .replace(UNPLAIN, (letter) => PLAIN[letter] ?? letter);
}
