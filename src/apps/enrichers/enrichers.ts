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

/** A link's words, with a test's as ids that work in any language, and its default label. Throws a Refusal if invalid. */
function read(kind: LinkKind, words: string): { words: string; name: string } {
  if (kind === "page") return { words, name: sourceLabel(parsePageLink(words)) };
  const link = parseTestLink(words, localize);
  return { words: [link.test, link.threshold].join(" "), name: localize(testLinkLabel(link)) };
}

function draw(kind: LinkKind, words: string, text: string, tooltip: string, isBroken = false): string {
  const { escapeHTML } = foundry.utils;
  // Not a <button>, which a sheet disables for a user who may only read it.
  return `<a class="sr6-link" role="button" tabindex="0" data-keyboard-focus="true"
    data-sr6-link="${kind}" data-words="${escapeHTML(words)}"
    ${tooltip && `data-tooltip-text="${escapeHTML(tooltip)}"`}
    ${isBroken ? 'aria-disabled="true"' : ""}>${escapeHTML(text)}</a>`;
}

/** The markup of `@Page[words]{label}` or `@Test[words]{label}`. It also works in a chat card, which is never enriched. */
export function linkHTML(kind: LinkKind, words: string, label = ""): string {
  try {
    const link = read(kind, words);
    return draw(kind, link.words, label || link.name, label && link.name);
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
function follow(event: MouseEvent | KeyboardEvent, { dataset: { sr6Link, words = "" } }: HTMLElement): void {
  void tryOrNotify(async () => {
    if (sr6Link === "page") await openPage(parsePageLink(words));
    else await (await import("./follow-link")).followLink(parseTestLink(words, localize), event.shiftKey);
  });
}

/** The link that an event happened on, if any. It stops the event, so that no parent or Foundry shortcut handles it too. */
function claimLinkEvent(event: Event): HTMLElement | null {
  const link = closestToEvent(event, LINK);
  if (link) {
    event.preventDefault();
    event.stopPropagation();
  }
  return link;
}

function onClick(event: MouseEvent): void {
  const link = claimLinkEvent(event);
  if (link && !isDoubleClick(event)) follow(event, link);
}

function onKey(event: KeyboardEvent): void {
  const link = ["Enter", " "].includes(event.key) && claimLinkEvent(event);
  if (link && !event.repeat) follow(event, link);
}

/** Shows a link's tooltip on keyboard focus. Foundry shows it only on hover. */
function onFocus(event: FocusEvent): void {
  const link = closestToEvent(event, `${LINK}[data-tooltip-text]`);
  if (link && event.type === "focusout") game.tooltip.deactivate();
  else if (link?.matches(":focus-visible")) game.tooltip.activate(link);
}

/** Foundry calls this again whenever the element moves, which is harmless: the DOM adds the same listener only once. */
function listen(root: HTMLElement): void {
  root.addEventListener("click", onClick);
  root.addEventListener("keydown", onKey);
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
