// Renders chat messages as the HTML of a journal page, with everything that the GM could read of them in the chat.

import { compact } from "es-toolkit";
import { localize, localizeHTML, signed } from "../../foundry/localize";
import { CardState } from "../../play/cards/card-state";
import { withReplies } from "../../play/cards/old-messages";
import { phrase, type Text } from "../../rules/core/text";
import { detailsWithFinalDrain } from "../../rules/damage/drain";
import type { EditableNumber, RollRow } from "../../rules/exchange/report";
import { sourceLabel } from "../books/books";
import { postedItemOf } from "../card/item-card";
import type { Maybe } from "../common/templates";

const twoDigits = (value: number): string => String(value).padStart(2, "0");

/** A message's date in the GM's time zone, as YYYY-MM-DD, so that journal entries sort by date in any language. */
export function messageDate({ timestamp }: SR6Message): string {
  const date = new Date(timestamp);
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map(twoDigits).join("-");
}

export function messageTime({ timestamp }: SR6Message): string {
  const date = new Date(timestamp);
  return [date.getHours(), date.getMinutes()].map(twoDigits).join(":");
}

/** Localizes and escapes. Each "[" is wrapped, or the journal would make a link or a roll of `@UUID[…]` or `[[1d6]]`. */
function escapedText(text: Text): string {
  return localizeHTML(text).replaceAll("[", "<span>[</span>");
}

function joined(texts: Maybe<Text>[]): string {
  return compact(texts).map(escapedText).filter(Boolean).join(" · ");
}

/** Closes every open element in HTML that Foundry has already sanitized, so that it cannot swallow the messages after it. */
function wellFormedHTML(html: string): string {
  return html && `<div>${new DOMParser().parseFromString(html, "text/html").body.innerHTML}</div>`;
}

function listOf(lines: string[]): string {
  const items = lines.filter(Boolean).map((line) => `<li>${line}</li>`);
  return items.length > 0 ? `<ul>${items.join("")}</ul>` : "";
}

function figureLine({ label, total, parts }: EditableNumber): string {
  const each = parts.map(
    (part, index) =>
      `${localize(part.label)} ${index === 0 ? part.value : signed(part.value)}${part.ignored ? ` (${localize(part.ignored)})` : ""}`,
  );
  return `${localize(label)} ${total}${parts.length > 0 ? ` (${each.join(", ").trim()})` : ""}`;
}

function rowLine(name: Text, { label, rating, hits, dice, glitch, notes }: RollRow): string {
  const faces = dice.map(({ face, was }) => (was === undefined ? String(face) : `${was}→${face}`));
  const count = hits && (hits.parts.length > 1 ? figureLine(hits) : phrase("SR6.Verdict.hits", { count: hits.total }));
  const mishap = glitch !== "none" && phrase(`SR6.Glitch.${glitch}`);
  return joined([name, label, figureLine(rating), faces.join(" "), count, mishap, ...notes]);
}

function headline(name: Text, details: Text[]): string {
  return `<p><strong>${escapedText(name)}</strong> ${joined(details)}</p>`;
}

function cardOf(state: CardState): string {
  const { declaration, report } = state;
  const labels = [...report.verdicts, ...report.roster, ...report.consequences].map(({ label }) => label);
  const list = listOf([
    ...compact([report.undone && phrase("SR6.Card.undone"), ...labels, ...report.notes]).map(escapedText),
    ...report.rows.map((row) => rowLine(state.party(row.party)?.name ?? "", row)),
    ...report.figures.map((figure) => escapedText(figureLine(figure))),
  ]);
  return headline(declaration.label, detailsWithFinalDrain(declaration, report)) + list;
}

function rollLine({ formula, dice, total }: Roll): string {
  const faces = dice.flatMap(({ results }) => results.map(({ result }) => result));
  return joined([`${formula} = ${total ?? ""}`, faces.join(" ")]);
}

/** The body of a message. A card whose state cannot be rebuilt shows its stored lines instead, as it does in the chat. */
function bodyOf(message: SR6Message): string {
  try {
    const state = CardState.of(message);
    if (state) return cardOf(state);
  } catch (error) {
    console.warn(error);
  }
  const item = postedItemOf(message);
  const head = item ? headline(item.name, [...item.facts, item.reminder, sourceLabel(item.source)]) : "";
  const lines = withReplies(message).map(({ content }) => wellFormedHTML(content));
  return [head, ...lines, listOf(message.rolls.map(rollLine))].join("");
}

function headOf(message: SR6Message): string {
  const { speaker, author, whisper } = message;
  const speakers = new Set([speaker.alias, author?.name]);
  const names = game.i18n.getListFormatter().format(whisper.flatMap((id) => game.users.get(id ?? "")?.name ?? []));
  const audience = names && phrase("SR6.Archive.whispered", { names });
  return `<p><em>${joined([`${messageDate(message)} ${messageTime(message)}`, ...speakers, audience])}</em></p>`;
}

export function archivePageHTML(messages: SR6Message[]): string {
  return messages.map((message) => headOf(message) + wellFormedHTML(message.flavor) + bodyOf(message)).join("<hr>");
}
