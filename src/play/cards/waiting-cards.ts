// Finds the cards that wait for a roll or for the GM. What they owe is on no actor yet, so clearing the chat keeps them.

import { ExchangeData, ReplyData } from "../../data/messages";
import type { Consequence } from "../../rules/changes/consequence";
import { CardState } from "./card-state";
import { declarationOf } from "./message-data";
import { repliesTo, rootMessageOf } from "./replies";

/** A quick check that recognizes most finished cards without replaying them. */
function endsInResult(root: SR6Message): boolean {
  const { system } = repliesTo(root).at(-1) ?? root;
  return (system instanceof ExchangeData || system instanceof ReplyData) && system.result !== null;
}

/** Whether a card waits for a roll or a waiver. An extended test stores a result after each roll, but waits until it is over. */
export function isCardWaiting(root: SR6Message): boolean {
  if (root.type !== "exchange" || (endsInResult(root) && !declarationOf(root)?.interval)) return false;
  const report = CardState.of(root)?.report;
  return !!report && !report.undone && (report.awaitsWaiver || report.prompts.some(({ optional }) => !optional));
}

/** The cards that may be waiting. Those that turn out not to be are dropped, so the log is read only once. */
let candidates: Set<SR6Message> | undefined;

export function noteStep(message: SR6Message): void {
  const root = rootMessageOf(message);
  if (root) candidates?.add(root);
}

/** The costs that waiting cards do not show yet: the points of sealed bids. */
export function sealedCosts(): Consequence[] {
  candidates ??= new Set(game.messages.filter((one) => one.type === "exchange" && !endsInResult(one)));
  for (const root of candidates) if (!game.messages.has(root.id ?? "") || !isCardWaiting(root)) candidates.delete(root);
  return [...candidates].flatMap((root) => CardState.of(root)?.exchange?.resolution?.sealedCosts?.() ?? []);
}
