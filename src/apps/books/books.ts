import { localize, tryOrNotify } from "../../foundry/localize";
import { pagerOffset } from "../../foundry/modules";
import { pdfPages, showPdf } from "../../foundry/pdf";
import { bookLabel, bookPdfOf, registerPdfBindings } from "../../foundry/pdf-bindings";
import { SYSTEM_ID } from "../../foundry/system";
import { phrase, Refusal } from "../../rules/core/text";
import type { PageReference } from "../../rules/util/enricher-syntax";

/** A book and page as plain text, such as "Core rulebook, p. 253". */
export function sourceLabel({ book, page }: PageReference): string {
  const name = bookLabel(book);
  if (page === null) return localize(name);
  return localize(name ? phrase("SR6.Books.source", { book: name, page }) : phrase("SR6.Books.page", { page }));
}

async function askForBooks(wanted?: string): Promise<void> {
  await (await import("./books-window")).showBooksWindow(wanted);
}

/** Opens the GM's PDF of a book at a printed page, or throws a Refusal that says why not. */
export async function openPage({ book, page }: PageReference): Promise<void> {
  if (!book.trim()) throw new Refusal(phrase("SR6.Books.noBook"));
  const volume = bookPdfOf(book);
  const pdf = pdfPages().find(({ uuid }) => uuid === volume?.uuid);
  const data = { book: bookLabel(book) };
  if (!volume || !pdf) {
    if (game.user.isGM) await askForBooks(book);
    throw new Refusal(phrase(volume ? "SR6.Books.gone" : "SR6.Books.unnamed", data));
  }
  if (!pdf.testUserPermission(game.user, "OBSERVER")) throw new Refusal(phrase("SR6.Books.forbidden", data));
  if (!pdf.src) throw new Refusal(phrase("SR6.Books.noFile", data));
  const offset = pagerOffset(pdf) ? 0 : volume.offset;
  await showPdf(pdf, page === null ? null : Math.max(1, page + offset));
}

/** Foundry needs a class for a settings menu. This one only loads and opens the real window. */
class BooksMenu extends foundry.applications.api.ApplicationV2 {
  override async render(): Promise<this> {
    await tryOrNotify(askForBooks);
    return this;
  }
}

export function registerBooks(): void {
  registerPdfBindings();
  game.settings.registerMenu(SYSTEM_ID, "booksMenu", {
    name: "SR6.Books.title",
    label: "SR6.Books.open",
    hint: "SR6.Books.hint",
    icon: "fa-solid fa-file-pdf",
    type: BooksMenu,
    restricted: true,
  });
}
