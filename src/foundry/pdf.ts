import * as v from "valibot";
import { bookKey } from "./book-names";
import { localizeKey } from "./localize";
import { SYSTEM_ID } from "./system";

type Page = JournalEntryPage.Implementation;

export function pdfPages(): Page[] {
  return game.journal.contents.flatMap((journal) => journal.pages.filter(({ type }) => type === "pdf"));
}

const pageSelector = ({ id }: Page): string => `[data-page-id="${id ?? ""}"]`;

/** Turns to a page, for which Foundry has no API. The sheet's button loads PDF.js, which reads the page number from its URL. */
function goToPdfPage(journal: HTMLElement, page: Page, number: number): boolean {
  const view = pageSelector(page);
  journal.querySelector<HTMLElement>(`${view} .load-pdf button`)?.click();
  const viewer = journal.querySelector<HTMLIFrameElement>(`${view} iframe`);
  // A viewer that has already loaded may ignore a change of URL, so replace the iframe.
  viewer?.replaceWith(Object.assign(viewer.cloneNode(), { src: viewer.src.replace(/(#.*)?$/, `#page=${number}`) }));
  return Boolean(viewer);
}

/** How long to wait for a journal to draw its page, in milliseconds, before telling the user which page to turn to. */
const RENDER_TIMEOUT = 2000;

let watcher: MutationObserver | undefined;

/** A journal may draw its page after `render` has resolved, so this also turns to the page after the next redraw. */
function goToPageWhenDrawn(journal: HTMLElement, page: Page, number: number): void {
  let isTurned = goToPdfPage(journal, page, number);
  watcher = new MutationObserver((_changes, observer) => {
    if (!journal.querySelector(`${pageSelector(page)} .load-pdf`)) return;
    observer.disconnect();
    isTurned = goToPdfPage(journal, page, number);
  });
  watcher.observe(journal, { childList: true, subtree: true });
  setTimeout(() => isTurned || tellPage(number), RENDER_TIMEOUT);
}

function tellPage(number: number): void {
  ui.notifications.info(localizeKey("SR6.Books.turnTo", { page: number }), { console: false });
}

/** Opens a PDF's journal at page `number` of the file. If it cannot turn to that page, it tells the user the number. */
export async function showPdf(page: Page, number: number | null): Promise<void> {
  watcher?.disconnect();
  const sheet = page.parent?.sheet;
  const options = { pageId: page.id, ...(number !== null && { anchor: `page=${number}` }) };
  const isCurrent = sheet instanceof foundry.applications.api.ApplicationV2;
  // A module may have registered an Application V1 sheet, which renders some time later.
  await (isCurrent ? sheet.render({ force: true, ...options }) : sheet?.render(true, options));
  // PDF Pager follows the anchor, which Foundry ignores.
  if (number === null || game.modules.get("pdf-pager")?.active) return;
  if (isCurrent && sheet.rendered) goToPageWhenDrawn(sheet.element, page, number);
  else tellPage(number);
}

const BookPdf = v.object({
  book: v.string(),
  /** The UUID of a journal's PDF page. */
  uuid: v.string(),
  /** The page number in the file, minus the printed page number. */
  offset: v.pipe(v.number(), v.integer()),
});

export type BookPdf = v.InferOutput<typeof BookPdf>;

export function pdfBindings(): BookPdf[] {
  return game.settings.get(SYSTEM_ID, "books").filter((entry) => v.is(BookPdf, entry));
}

export function bookPdfOf(book: string): BookPdf | undefined {
  return pdfBindings().find((volume) => bookKey(volume.book) === bookKey(book));
}

export async function storePdfBindings(volumes: BookPdf[]): Promise<void> {
  await game.settings.set(SYSTEM_ID, "books", volumes);
}

/** The offset that PDF Pager adds to this PDF's page numbers. */
export function pagerOffset(pdf: JournalEntryPage.Implementation): number {
  const isActive = game.modules.get("pdf-pager")?.active;
  return (isActive && Number(foundry.utils.getProperty(pdf, "flags.pdf-pager.pageOffset"))) || 0;
}
