// Parses what a user writes between the brackets of the enrichers `@Test[…]` and `@Page[…]`.

import { attributeLabel, ATTRIBUTES } from "../character/attributes";
import { skillLabel, SKILLS } from "../character/skills";
import { ATTRIBUTE_TESTS } from "../character/test";
import { isWithin, LIMITS, type Limit } from "../core/limits";
import { phrase, refusal, Refusal, type Text } from "../core/text";
import { outOfLimit } from "../core/validation";
import { keysOf } from "./lists";

export interface TestLink {
  /** An action's id, or traits joined by "+" with any skill first. An attribute may stand alone. */
  test: string;
  threshold?: number;
}

/** A book, and optionally a page in it. */
export interface PageReference {
  book: string;
  page: number | null;
}

interface TestLinkTerm {
  kind: "skill" | "attribute" | "test";
  id: string;
  label: Text;
}

const TERMS: TestLinkTerm[] = [
  ...SKILLS.map((id): TestLinkTerm => ({ kind: "skill", id, label: skillLabel(id) })),
  ...ATTRIBUTES.map((id): TestLinkTerm => ({ kind: "attribute", id, label: attributeLabel(id) })),
  ...keysOf(ATTRIBUTE_TESTS).map((id): TestLinkTerm => ({ kind: "test", id, label: ATTRIBUTE_TESTS[id].label })),
];

/** Collapses whitespace, including the no-break spaces that a rich-text editor inserts. */
function tidy(words: string): string {
  return words.replace(/\s+/g, " ").trim();
}

function normalizeTermName(name: string): string {
  return name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function numberIn(typed: string, field: string, limit: Limit): number {
  const number = /^\d+$/.test(typed.trim()) ? Number(typed) : NaN;
  if (!isWithin(limit, number)) throw new Refusal(outOfLimit(phrase(field), `"${typed}"`, limit));
  return number;
}

/** Finds a skill, attribute or test by name. Ids come before translated labels, so an id means the same in every language. */
function termNamed(name: string, localize: (text: Text) => string): TestLinkTerm {
  const wanted = normalizeTermName(name);
  if (!wanted) throw refusal("SR6.Link.testForm");
  const term =
    TERMS.find(({ kind, id }) => [id, kind + id].map(normalizeTermName).includes(wanted)) ??
    TERMS.find(({ label }) => normalizeTermName(localize(label)) === wanted);
  if (!term) throw refusal("SR6.Link.unknown", { name: name.trim() });
  return term;
}

function testOf(terms: TestLinkTerm[]): string {
  const [first, second] = terms;
  if (first && !second) return first.kind === "attribute" ? first.id : `${first.kind}.${first.id}`;
  const skills = terms.filter(({ kind }) => kind === "skill");
  const attributes = terms.filter(({ kind }) => kind === "attribute");
  if (terms.length > 2 || attributes.length === 0 || skills.length + attributes.length < 2)
    throw refusal("SR6.Link.sum");
  return [...skills, ...attributes].map(({ id }) => id).join("+");
}

/** Reads "Perception (3)" or "body + willpower 3". Throws a Refusal that says why not. */
export function parseTestLink(words: string, localize: (text: Text) => string): TestLink {
  const [, names = "", bracketed, bare] = /^(.*?)(?:\(([^()]*)\)| ([-−]?\d\S*))?$/.exec(tidy(words)) ?? [];
  const test = testOf(names.split("+").map((name) => termNamed(name, localize)));
  const typed = bracketed ?? bare;
  return typed === undefined ? { test } : { test, threshold: numberIn(typed, "SR6.Link.threshold", LIMITS.pool) };
}

export function testLinkLabel({ test, threshold }: TestLink): Text {
  const [first = test, second] = test
    .split("+")
    .flatMap((part) => TERMS.find(({ kind, id }) => part === id || part === `${kind}.${id}`)?.label ?? []);
  const name = second ? phrase("SR6.Test.pair", { first, second }) : first;
  return threshold === undefined ? name : phrase("SR6.Link.against", { test: name, threshold });
}

/** Reads "core 253", or a book alone. Throws a Refusal that says why not. */
export function parsePageLink(words: string): PageReference {
  const [, book = "", typed] = /^(.*?)(?:(?:^|,? )([-−]?\d\S*))?$/.exec(tidy(words)) ?? [];
  if (!book) throw refusal("SR6.Link.pageForm");
  return { book, page: typed === undefined ? null : numberIn(typed, "SR6.Link.page", LIMITS.count) };
}
