import { phrase } from "../rules/text";
import { localize } from "./localize";

type Page = JournalEntryPage.Implementation;

export function pdfPages(): Page[] {
  return game.journal.contents.flatMap((journal) => journal.pages.filter(({ type }) => type === "pdf"));
}

/** Foundry has no call for this. Its sheet holds a button that loads PDF.js, which takes a page from its address. */
function turnViewer(journal: HTMLElement | null, { id }: Page, number: number): boolean {
  const view = `[data-page-id="${id ?? ""}"]`;
  journal?.querySelector<HTMLElement>(`${view} .load-pdf button`)?.click();
  const viewer = journal?.querySelector<HTMLIFrameElement>(`${view} iframe`);
  if (viewer) viewer.src = viewer.src.replace(/(#.*)?$/, `#page=${number}`);
  return Boolean(viewer);
}

/** Opens a PDF's journal, at the file's page `number` if it can. If it cannot, it says which page to turn to. */
export async function showPdf(page: Page, number: number | null): Promise<void> {
  const sheet = page.parent?.sheet;
  const options = { pageId: page.id, ...(number !== null && { anchor: `page=${number}` }) };
  const isCurrent = sheet instanceof foundry.applications.api.ApplicationV2;
  // A module may have put in a sheet of the old kind, which is drawn some time later.
  await (isCurrent ? sheet.render({ force: true, ...options }) : sheet?.render(true, options));
  // PDF Pager follows the anchor, which Foundry ignores.
  if (number === null || game.modules.get("pdf-pager")?.active) return;
  if (isCurrent && turnViewer(sheet.element, page, number)) return;
  ui.notifications.info(localize(phrase("SR6.Books.turnTo", { page: number })), { console: false });
}
