// Which PDF the GM has named for each book.

import * as v from "valibot";
import { phrase, type Text } from "../rules/core/text";
import { isOneOf } from "../rules/util/lists";
import { SYSTEM_ID } from "./system";

/** The books that the compendiums cite. */
export const OUR_BOOKS = ["core", "seattle", "berlin"] as const;

const BookPdf = v.object({
  book: v.string(),
  /** Of a journal's PDF page. */
  uuid: v.string(),
  /** The file's page less the printed one. */
  offset: v.pipe(v.number(), v.integer()),
});
export type BookPdf = v.InferOutput<typeof BookPdf>;

/** What two spellings of one book have in common. */
export function bookKey(book: string): string {
  return book.replace(/\s+/g, " ").trim().toLowerCase();
}

export function bookLabel(book: string): Text {
  const key = bookKey(book);
  return isOneOf(OUR_BOOKS, key) ? phrase(`SR6.Books.names.${key}`) : book.trim();
}

/** A list, as a dot in a book's name would split a key. */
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
