import { bookPdfOf, pagerOffset, pdfPages, showPdf } from "../../foundry/pdf";
import { bookLabel } from "../../foundry/book-names";
import { refusal } from "../../rules/core/text";
import type { PageReference } from "../../rules/util/enricher-syntax";

/** Opens the GM's PDF of a book at a printed page, or throws a Refusal that says why not. */
export async function openBookAt({ book, page }: PageReference): Promise<void> {
  if (!book.trim()) throw refusal("SR6.Books.noBook");
  const volume = bookPdfOf(book);
  const pdf = pdfPages().find(({ uuid }) => uuid === volume?.uuid);
  const data = { book: bookLabel(book) };
  if (!volume || !pdf) {
    if (game.user.isGM) await (await import("./books-window")).showBooksWindow(book);
    throw refusal(volume ? "SR6.Books.gone" : "SR6.Books.unnamed", data);
  }
  if (!pdf.testUserPermission(game.user, "OBSERVER")) throw refusal("SR6.Books.forbidden", data);
  if (!pdf.src) throw refusal("SR6.Books.noFile", data);
  const offset = pagerOffset(pdf) ? 0 : volume.offset;
  await showPdf(pdf, page === null ? null : Math.max(1, page + offset));
}
