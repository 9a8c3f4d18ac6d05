// Which PDF the GM has named for each book.

import * as v from "valibot";
import { phrase, type Text } from "../rules/core/text";
import { isOneOf } from "../rules/util/lists";
import { SYSTEM_ID } from "./system";

/** The books that the compendiums cite. */
export const OUR_BOOKS = ["core", "seattle", "berlin"] as const;

const BookPdf = v.object({
  book: v.string(),
  /** The UUID of a journal's PDF page. */
  uuid: v.string(),
  /** The page number in the file, minus the printed page number. */
  offset: v.pipe(v.number(), v.integer()),
});
export type BookPdf = v.InferOutput<typeof BookPdf>;

/** Normalizes a book's name, so that spellings that differ only in case or spacing match. */
export function bookKey(book: string): string {
  return book.replace(/\s+/g, " ").trim().toLowerCase();
}

export function bookLabel(book: string): Text {
  const key = bookKey(book);
  return isOneOf(OUR_BOOKS, key) ? phrase(`SR6.Books.names.${key}`) : book.trim();
}

/** The setting is an array, because Foundry would split an object key at a dot in a book's name. */
export function registerPdfBindings(): void {
  game.settings.register(SYSTEM_ID, "books", { scope: "world", config: false, type: Array, default: [] });
}

export function pdfBindings(): BookPdf[] {
  return game.settings.get(SYSTEM_ID, "books").filter((entry) => v.is(BookPdf, entry));
}

export function bookPdfOf(book: string): BookPdf | undefined {
  return pdfBindings().find((volume) => bookKey(volume.book) === bookKey(book));
}

export async function storePdfBindings(volumes: BookPdf[]): Promise<void> {
  await game.settings.set(SYSTEM_ID, "books", volumes);
}
