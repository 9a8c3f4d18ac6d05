// The text enrichers for `@Test[…]` and `@Page[…]`, which work in any rich text.

import { localize, tryOrNotify } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import { Refusal } from "../../rules/core/text";
import { parsePageLink, parseTestLink, testLinkLabel } from "../../rules/util/enricher-syntax";
import { openPage, sourceLabel } from "../books/books";
import { closestToEvent, isDoubleClick } from "../common/dom";

type LinkKind = "test" | "page";

const LINK = "[data-sr6-link]";
const LINK_SYNTAX = /@(Test|Page)\[([^[\]]*)](?:{([^{}]*)})?/gi;

function draw(kind: LinkKind, words: string, text: string, tooltip: string, isBroken = false): string {
  const { escapeHTML } = foundry.utils;
  // Not a <button>, which a sheet disables for a user who may only read it.
  return `<a class="sr6-link" role="button" tabindex="0" data-keyboard-focus="true"
    data-sr6-link="${kind}" data-words="${escapeHTML(words)}"
    ${tooltip && `data-tooltip-text="${escapeHTML(tooltip)}"`}
    ${isBroken ? 'aria-disabled="true"' : ""}>${escapeHTML(text)}</a>`;
}

/** The markup of `@Page[words]{label}` or `@Test[words]{label}`. */
function linkHTML(kind: LinkKind, words: string, label = ""): string {
  const named = (stored: string, name: string): string => draw(kind, stored, label || name, label && name);
  try {
    if (kind === "page") return named(words, sourceLabel(parsePageLink(words)));
    const link = parseTestLink(words, localize);
    // A test's words are stored as ids, which work in any language.
    return named([link.test, link.threshold].join(" "), localize(testLinkLabel(link)));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return draw(kind, words, label || words.trim() || "?", error.reasons.map(localize).join(" "), true);
  }
}

function enrich([, kind, words = "", label]: RegExpMatchArray): HTMLElement | null {
  const html = linkHTML(kind?.toLowerCase() === "page" ? "page" : "test", words, label?.trim());
  return new DOMParser().parseFromString(html, "text/html").querySelector("a");
}

/** Follows a link, or tells the user why it is broken. Stored markup can hold anything, so its words are parsed again. */
function follow(event: MouseEvent | KeyboardEvent): void {
  const link = closestToEvent(event, LINK);
  const isKey = "key" in event;
  if (!link || (isKey && !["Enter", " "].includes(event.key))) return;
  // No parent element or Foundry shortcut may handle the event too.
  event.preventDefault();
  event.stopPropagation();
  if (isKey ? event.repeat : isDoubleClick(event)) return;
  const { sr6Link, words = "" } = link.dataset;
  void tryOrNotify(async () => {
    if (sr6Link === "page") await openPage(parsePageLink(words));
    else await (await import("./follow-link")).followLink(parseTestLink(words, localize), event.shiftKey);
  });
}

/** Shows a link's tooltip on keyboard focus. Foundry shows it only on hover. */
function onFocus(event: FocusEvent): void {
  const link = closestToEvent(event, `${LINK}[data-tooltip-text]`);
  if (link && event.type === "focusout") game.tooltip.deactivate();
  else if (link?.matches(":focus-visible")) game.tooltip.activate(link);
}

/** Foundry calls this again whenever the element moves, which is harmless: the DOM adds the same listener only once. */
function listen(root: HTMLElement): void {
  root.addEventListener("click", follow);
  root.addEventListener("keydown", follow);
  root.addEventListener("focusin", onFocus);
  root.addEventListener("focusout", onFocus);
}

export function registerLinks(): void {
  // `onRender` needs the id, which v13's types leave out.
  const enricher = { id: `${SYSTEM_ID}-link`, pattern: LINK_SYNTAX, enricher: enrich, onRender: listen };
  CONFIG.TextEditor.enrichers.push(enricher);
  // For the links that a card draws itself.
  Hooks.on("renderChatMessageHTML", (_message, element) => listen(element));
}
