// Building blocks for the stat block readers' regular expressions, and tests for what kind of line a line is.

const SPELLINGS = new Map(Object.entries({ ß: "(?:ß|ss)", "'": "['’‘`´]", " ": "\\s" }));
for (const letter of "éèâäüáíúůýěčňřšž") SPELLINGS.set(letter, `[${letter}${letter.normalize("NFD").charAt(0)}]`);

/** The markers that begin a line whose markup made it a title, or a list item. */
export const [TITLE, BULLET] = ["# ", "• "];

/** A pattern for any of these alternatives, as whole words. It also matches them without accents, which capitals often lack. */
export function anyOf(alternatives: string): string {
  // A character class is left as it is.
  const spelt = alternatives.replace(/\[[^\]]*\]|[^a-z]/g, (letter) => SPELLINGS.get(letter) ?? letter);
  return `(?<!\\p{L})(?:${spelt})(?!\\p{L})`;
}

export function isTitled(line: string): boolean {
  return `${line} `.startsWith(TITLE);
}

export function withoutLineMarker(line: string): string {
  return line.replace(/^[#•](?: |$)/, "");
}

export function pattern(source: string, flags = ""): RegExp {
  return new RegExp(source, `iu${flags}`);
}

export function isInCapitals(text: string): boolean {
  return !/[^\P{Ll}ß]/u.test(text) && /\p{Lu}{2}/u.test(text);
}

export function isPageNumber(line: string | undefined): boolean {
  return line !== undefined && /^\d{1,3}$/.test(line);
}

/** Whether the line is a sentence, or part of one. */
export function isProse(line: string): boolean {
  if (/[\d[\]()]/.test(line)) return false;
  const longestClause = Math.max(...line.split(",", 20).map((clause) => clause.trim().split(" ", 9).length));
  return longestClause > 7 || (longestClause > 4 && /[.!?…]["”»“]?$/.test(line));
}

/** Whether the line must continue on the next, as when it ends in a comma or a hyphen. */
export function isUnfinished(line: string): boolean {
  return /(?:[,;:|/([\u00ad]|[\p{L}\d]-)$/u.test(line.slice(-2));
}

/** A printed figure, with the augmented one in brackets after it: "10", "10(12)", "9 (+2)". */
export const FIGURE = String.raw`\d{1,3}\*?(?:\s?\(\+?\d{1,3}\))?`;

export function augmentedValueOf(figure: string): number {
  const [plain = 0, bracketed = 0] = (figure.match(/\d+/g) ?? []).map(Number);
  return figure.includes("(+") ? plain + bracketed : Math.max(plain, bracketed);
}

export const NONE_PATTERN = pattern(String.raw`^(?:none|keine?|aucune?|žádn[áéý]|n/a|\p{Pd})\.?$`);
