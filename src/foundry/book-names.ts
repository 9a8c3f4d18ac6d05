// The names of books, and the setting that says which PDF the GM has named for each.

import { phrase, type Text } from "../rules/core/text";
import { isOneOf } from "../rules/util/lists";
import { SYSTEM_ID } from "./system";

/** The books that the compendiums cite. */
export const OUR_BOOKS = ["core", "seattle", "berlin"] as const;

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
