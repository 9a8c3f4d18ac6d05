import { itemSystemOf } from "../../data/items/models";
import { bookKey, bookLabel, OUR_BOOKS } from "../../foundry/book-names";
import { localize, localizeKey, tryOrNotify } from "../../foundry/localize";
import { bookPdfOf, pdfBindings, pdfPages, storePdfBindings, type BookPdf } from "../../foundry/pdf";
import { template } from "../../foundry/system";
import {
  blankChoice,
  byLabel,
  numberField,
  readNumber,
  selectField,
  type Field,
  type SelectChoice,
} from "../common/fields";
import { LiveWindow, type RenderContext, type RenderOptions } from "../common/live-window";

/** The books to list: the system's own, and then each other book once, in the first spelling found. */
function knownBooks(wanted: string): string[] {
  // eslint-disable-next-line no-restricted-properties -- Only a GM opens this window.
  const items = [...game.items, ...game.actors.contents.flatMap((actor) => actor.items.contents)];
  const typed = items.flatMap((item) => itemSystemOf(item)?.source.book ?? []);
  const books = new Map<string, string>();
  for (const book of [...OUR_BOOKS, ...pdfBindings().map((volume) => volume.book), ...typed, wanted])
    if (bookKey(book) && !books.has(bookKey(book))) books.set(bookKey(book), book.trim());
  const others = [...books.values()].slice(OUR_BOOKS.length);
  return [...OUR_BOOKS, ...others.sort((a, b) => a.localeCompare(b, game.i18n.lang))];
}

function choiceOf({ uuid, name, parent }: ReturnType<typeof pdfPages>[number]): SelectChoice {
  return { value: uuid, label: localizeKey("SR6.Books.choice", { journal: parent?.name ?? "", page: name }) };
}

type BookView = Record<"book" | "name", string> & { fields: Field[] };

function viewOfBook(book: string, index: number, pdfs: SelectChoice[]): BookView {
  const { uuid = "", offset = 0 } = bookPdfOf(book) ?? {};
  const name = localize(bookLabel(book));
  const choices = [blankChoice("SR6.Books.none"), ...pdfs];
  if (!choices.some(({ value }) => value === uuid))
    choices.push({ value: uuid, label: localizeKey("SR6.Books.deleted") });
  const fields = [
    selectField(`pdf${index}`, "SR6.Books.pdf", uuid, choices),
    numberField(`offset${index}`, "SR6.Books.offset", offset, "modifier", true),
  ];
  for (const field of fields) field.label = localizeKey("SR6.Books.field", { book: name, field: field.label });
  return { book, name, fields };
}

function readBookPdfs(form: HTMLElement): BookPdf[] {
  return [...form.querySelectorAll<HTMLElement>("[data-book]")].flatMap((row) => {
    const uuid = row.querySelector("select")?.value;
    const offset = row.querySelector("input");
    return uuid && offset ? { book: row.dataset.book ?? "", uuid, offset: readNumber(offset) ?? 0 } : [];
  });
}

/** The window in which the GM picks a PDF for each book. */
class BooksWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "sr6-books",
    tag: "form",
    classes: ["sr6", "sr6-books"],
    window: { title: "SR6.Books.title" },
    position: { width: 560 },
    form: {
      handler(this: BooksWindow): Promise<void> {
        return tryOrNotify(async () => {
          await storePdfBindings(readBookPdfs(this.element));
          await this.close();
        });
      },
    },
  };

  static override PARTS = { body: { template: template("books") } };

  /** A book that a page link asked for. It is listed even if no item cites it. */
  wanted = "";

  protected override async _prepareContext(options: RenderOptions): Promise<RenderContext> {
    const pdfs = pdfPages().map(choiceOf).sort(byLabel);
    const books = knownBooks(this.wanted).map((book, index) => viewOfBook(book, index, pdfs));
    return Object.assign(await super._prepareContext(options), { books, hasPdfs: pdfs.length > 0 });
  }
}

const booksWindow = new BooksWindow();

export async function showBooksWindow(wanted = ""): Promise<void> {
  booksWindow.wanted = wanted;
  await booksWindow.render({ force: true });
}
