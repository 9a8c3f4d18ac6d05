import { CONST, game, type JournalEntry, type JournalEntryPage } from "../../core/index.ts";
import { ask } from "../api/dialog.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { replaceContent } from "../api/plain-application.ts";
import type { Context, Options, RenderOptions } from "../api/types.ts";
import { formRow, h, parseHTML, select } from "../dom.ts";
import { asText } from "../handlebars/choices.ts";
import { attempt } from "../notifications.ts";
import { TextEditor } from "../ux/text-editor.ts";

/** A PDF is not fetched until its button is clicked, and each drawing brings the button back. */
function drawPdf({ name, src }: JournalEntryPage): Node {
  if (!src) return h("p", { class: "hint" }, "This page has no file.");
  const viewer = `scripts/pdfjs/web/viewer.html?${new URLSearchParams({ file: src }).toString()}`;
  const onclick = (): void => loader.replaceWith(h("iframe", { src: viewer, title: name }));
  const loader = h("div", { class: "load-pdf" }, h("button", { type: "button", onclick }, "Load PDF"));
  return loader;
}

async function drawText(page: JournalEntryPage): Promise<Node> {
  const html = await TextEditor.enrichHTML(page.text.content, { secrets: page.isOwner, relativeTo: page });
  return h("section", { class: "journal-page-content" }, parseHTML(html));
}

/** Shows one page at a time. */
export class JournalEntrySheet extends DocumentSheetV2<JournalEntry> {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["journal-sheet", "journal-entry"],
    // A page can be shown to someone who has no access to its journal.
    viewPermission: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE,
    window: { resizable: true },
    position: { width: 760, height: 560 },
  };

  #pageId: unknown;

  protected override async _renderHTML(_context: Context, options: RenderOptions): Promise<Node[]> {
    if ("pageId" in options) this.#pageId = options.pageId;
    const pages = this.document.pages
      .filter((page) => page.testUserPermission(game.user, "OBSERVER"))
      .sort((a, b) => a.sort - b.sort);
    const shown = pages.find(({ id }) => id === this.#pageId) ?? pages[0];
    const contents = this.#drawContents(pages, shown);
    if (!shown) return [contents];
    const body = shown.type === "pdf" ? drawPdf(shown) : await drawText(shown);
    const attributes = { class: `journal-entry-page ${shown.type}`, "data-page-id": shown.id };
    return [contents, h("article", attributes, h("h1", {}, shown.name), body)];
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceContent(result, content);
  }

  /** A reader can still turn the pages and load a PDF. A button in a page's text is not spared. */
  protected override _toggleDisabled(disabled: boolean): void {
    super._toggleDisabled(disabled);
    for (const own of this.element.querySelectorAll(".toc button, .load-pdf button")) own.removeAttribute("disabled");
  }

  #turnTo(pageId: string | undefined): Promise<this> {
    this.#pageId = pageId;
    return this.render();
  }

  #drawContents(pages: JournalEntryPage[], shown: JournalEntryPage | undefined): HTMLElement {
    const rows = pages.map(({ id, name }) => {
      const state = { "data-focus": id, "aria-current": id === shown?.id && "page" };
      const onclick = (): void => attempt(() => this.#turnTo(id));
      return h("li", { "data-page-id": id }, h("button", { type: "button", ...state, onclick }, name));
    });
    const add = h("button", { type: "button", onclick: () => attempt(() => this.#addPage()) }, "Add Page");
    return h("nav", { class: "toc", "aria-label": "Pages" }, h("ol", { class: "plain" }, rows), this.isEditable && add);
  }

  async #addPage(): Promise<void> {
    const answer = await ask("Add Page", "Add Page", [
      formRow("Name", h("input", { type: "text", name: "name", required: true, autofocus: true })),
      formRow("Type", select({ name: "type" }, Object.entries({ text: "Text", pdf: "PDF" }), "text")),
      formRow("Content", h("textarea", { name: "content", rows: 6 }), "The page's HTML, or the path of its PDF."),
    ]);
    if (!answer) return;
    const { name, type } = answer;
    const content = asText(answer.content);
    const sort = Math.max(0, ...this.document.pages.map((page) => page.sort)) + 1;
    const data = { name, type, sort, ...(type === "pdf" ? { src: content } : { text: { content } }) };
    const [page] = await this.document.createEmbeddedDocuments("JournalEntryPage", [data]);
    await this.#turnTo(page?.id);
  }
}
