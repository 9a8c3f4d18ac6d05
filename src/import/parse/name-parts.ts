// Splits an item's name into a search term, a rating, a grade and a choice: "Wired reflexes 2 (alphaware)", "Diffusion
// (Firewall)".

import type { Grade } from "../../rules/gear/implants";
import { gradeFrom } from "../match/vocabulary";

/** One way to split a name. */
export interface NameParts {
  /** The name to look for in the compendiums. */
  term: string;
  rating?: number;
  grade?: Grade;
  choice?: string;
}

const MOST_NOTES = 6;

const QUANTITY = /(?<![\p{L}\d-])(?:\d{1,4} ?[x×]|[x×] ?\d{1,4})(?![\p{L}\d])/giu;
const RATING = /(?<!\p{L}|device )(?:rating|rtg\.?|level|(?:kraft)?stufe|indice|niveau|r) ?(\d{1,2})(?![\p{L}\d])/iu;
const FORCE = /(?<!\p{L})(?:force|puissance) (\d{1,2})(?!\d)/iu;
const GRADE = /(?<!\p{L})(?:(?:alpha|b[eé]ta|delta)(?:ware|[ -]grade)|used|gebraucht\p{L}?|d['’]occasion)(?!\p{L})/iu;
const LAST_NUMBER = /(?<![\d+-])(\d{1,2})$/;
const BREAK = /[()[\],;:]| [-–—] /;

/** Any grade but standard, as that word is just as often part of a name: "Crossbow, standard". */
function specialGradeFrom(words: string): Grade | undefined {
  const grade = gradeFrom(words);
  return grade === "standard" ? undefined : grade;
}

/** The sets of notes to try as part of the term: all of them, then ever fewer, then each alone, and then none. */
function noteCombinations(notes: string[]): string[][] {
  const few = notes.slice(0, MOST_NOTES);
  return [...few.map((_, dropped) => few.slice(0, few.length - dropped)), ...few.slice(1).map((note) => [note]), []];
}

/**
 * The ways to split a name, starting with those that keep most of it in the term. In the name of gear, whatever follows a
 * comma stays in the term: "Sword, monofilament" must not match "Sword".
 */
export function namePartsOf(name: string, isGear: boolean): NameParts[] {
  const [rated = "", stated] = RATING.exec(name) ?? (isGear ? FORCE.exec(name) : null) ?? [];
  const [graded = ""] = (isGear ? GRADE.exec(name) : null) ?? [];
  const rest = name.replace(rated, " ").replace(graded, " ").replace(QUANTITY, " ");
  const pieces = rest.split(BREAK).map((piece) => piece.trim());
  const [head = "", ...tail] = pieces.filter(Boolean);
  const number = stated ?? tail.find((piece) => /^\d{1,2}$/.test(piece));
  const grade = isGear ? [graded, ...tail].map(specialGradeFrom).find(Boolean) : undefined;
  const notes = tail.filter((piece) => /\p{L}/u.test(piece) && !(grade && specialGradeFrom(piece)));
  const unbracketed = new Set(isGear ? (rest.split(/[([]/)[0] ?? "").split(/[,;]/).map((piece) => piece.trim()) : []);

  const ways = noteCombinations(notes).flatMap((picked) => {
    const left = notes.filter((note) => !picked.includes(note));
    if (left.some((note) => unbracketed.has(note))) return [];
    const way = (words: string[], rating: string | undefined): NameParts => ({
      term: words.join(" "),
      rating: rating === undefined ? undefined : Number(rating),
      grade,
      choice: left.join(", ") || undefined,
    });
    const words = [head, ...picked];
    const numbered = words.flatMap((piece, index) => {
      const [, last] = LAST_NUMBER.exec(piece) ?? [];
      return last ? [way(words.with(index, piece.slice(0, -last.length)), stated ?? last)] : [];
    });
    return [way(words, number), ...numbered];
  });
  return [{ term: name }, ...ways];
}
