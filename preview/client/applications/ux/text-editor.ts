import { type Document, fromUuid } from "../../core/index.ts";
import { closest, h, icon, parseHTML } from "../dom.ts";
import { openSheet } from "../sheets/registry.ts";
import { getDragData, setDragData } from "./drag-drop.ts";

interface EnrichmentOptions {
  secrets?: boolean;
  documents?: boolean;
  custom?: boolean;
  relativeTo?: Document;
  rollData?: unknown;
}

type Replacer = (match: RegExpExecArray) => Promise<Node | null> | Node | null;

interface Enricher {
  id?: string;
  pattern: RegExp;
  enricher: (match: RegExpExecArray, options: EnrichmentOptions) => ReturnType<Replacer>;
  replaceParent?: boolean;
  onRender?: (element: HTMLElement) => void;
}

/** `CONFIG.TextEditor`. */
export const textEditorConfig: { enrichers: Enricher[] } = { enrichers: [] };

/** Wraps an enricher's output, so that its `onRender` runs wherever the markup ends up. */
export class HTMLEnrichedContentElement extends HTMLElement {
  static tagName = "enriched-content";

  connectedCallback(): void {
    textEditorConfig.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
  }
}

function textNodes(root: Node): Text[] {
  return [...root.childNodes].flatMap((node) => (node instanceof Text ? [node] : textNodes(node)));
}

async function replaceText(root: Node, pattern: RegExp, replace: Replacer, replaceParent = false): Promise<void> {
  for (const text of textNodes(root)) {
    // From the last match back, so that splitting the node leaves the earlier offsets true.
    for (const match of [...text.data.matchAll(pattern)].reverse()) {
      const replacement = await replace(match);
      if (!replacement) continue;
      const parent = text.parentElement;
      if (replaceParent && parent && parent !== root && parent.textContent === match[0]) {
        parent.replaceWith(replacement);
      } else {
        const matched = text.splitText(match.index);
        matched.splitText(match[0].length);
        matched.replaceWith(replacement);
      }
    }
  }
}

async function contentLink([, uuid = "", label]: RegExpExecArray, relative?: Document): Promise<HTMLElement> {
  const linked = await fromUuid(uuid, { relative }).catch(() => null);
  if (!linked) return h("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
  const data = { "data-link": true, "data-uuid": linked.uuid, "data-type": linked.documentName };
  return h("a", { class: "content-link", draggable: "true", ...data }, icon("fa-solid fa-link"), label ?? linked.name);
}

/** Makes the content links anywhere on the page open and drag their documents. */
export function activateContentLinks(): void {
  document.addEventListener("click", (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) void fromUuid(uuid).then(openSheet);
  });
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) setDragData(event, { type, uuid });
  });
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Foundry's is a class of static methods.
export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  /** Enriching does not clean: markup that goes in comes out. */
  static async enrichHTML(content: string | null | undefined, options: EnrichmentOptions = {}): Promise<string> {
    const { secrets = false, documents = true, custom = true, relativeTo } = options;
    const root = h("div", {}, parseHTML(content ?? ""));
    if (!secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    if (documents) {
      await replaceText(root, /@UUID\[([^#\]]+)[^\]]*](?:{([^}]+)})?/g, (match) => contentLink(match, relativeTo));
    }
    for (const { id, pattern, enricher, replaceParent, onRender } of custom ? textEditorConfig.enrichers : []) {
      const replace: Replacer = async (match) => {
        const result = await enricher(match, options);
        if (!result || !id || !onRender) return result;
        const wrapper = document.createElement(HTMLEnrichedContentElement.tagName);
        wrapper.setAttribute("enricher", id);
        wrapper.append(result);
        return wrapper;
      };
      await replaceText(root, pattern, replace, replaceParent);
    }
    return root.innerHTML;
  }

  static getDragEventData(event: DragEvent): Record<string, unknown> {
    return getDragData(event);
  }
}
