// All that start-up loads of this folder.

import { attempt } from "../../foundry/localize";
import { orReload } from "../../play/load";
import type * as Cards from "./card";

type Message = ChatMessage.Implementation;

let cards: typeof Cards | undefined;

async function loadCards(): Promise<typeof Cards> {
  return (cards = await orReload(import("./card")));
}

export async function drawCard(message: Message, content: HTMLElement): Promise<void> {
  await (cards ?? (await loadCards())).drawCard(message, content);
}

/** News can come for a card that is too far up the log to have been drawn. */
export function redrawCard(message: Message, isNews = false): void {
  if (cards) cards.redrawCard(message, isNews);
  else if (isNews) void attempt(async () => (await loadCards()).redrawCard(message, isNews));
}

export function redrawCardsOf(actor?: Actor.Implementation): void {
  cards?.redrawCardsOf(actor);
}
