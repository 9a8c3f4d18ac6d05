import { localize } from "../../foundry/localize";
import { bookLabel, registerPdfBindings } from "../../foundry/book-names";
import { SYSTEM_ID } from "../../foundry/system";
import { phrase } from "../../rules/core/text";
import type { PageReference } from "../../rules/util/enricher-syntax";
import { menuThatOpens } from "../common/settings-menu";

/** A book and page as plain text, such as "Core rulebook, p. 253". */
export function sourceLabel({ book, page }: PageReference): string {
  const name = bookLabel(book);
  if (page === null) return localize(name);
  return localize(name ? phrase("SR6.Books.source", { book: name, page }) : phrase("SR6.Books.page", { page }));
}

export async function openPage(reference: PageReference): Promise<void> {
  await (await import("./open-page")).openBookAt(reference);
}

export function registerBooks(): void {
  registerPdfBindings();
  game.settings.registerMenu(SYSTEM_ID, "booksMenu", {
    name: "SR6.Books.title",
    label: "SR6.Books.open",
    hint: "SR6.Books.hint",
    icon: "fa-solid fa-file-pdf",
    type: menuThatOpens(async () => (await import("./books-window")).showBooksWindow()),
    restricted: true,
  });
}
