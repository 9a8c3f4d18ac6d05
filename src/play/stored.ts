// What one message holds of an exchange.

import * as v from "valibot";
import { ExchangeData, ReplyData } from "../data/messages";
import { Declaration } from "../rules/exchange/declaration";
import type { Card } from "../rules/exchange/tally";
import { dateOf } from "./replies";

type Message = ChatMessage.Implementation;

export function contentsOf({ system }: Message): { steps: unknown[]; report: unknown } {
  return system instanceof ExchangeData || system instanceof ReplyData ? system : { steps: [], report: null };
}

export function declarationOf(root: Message | undefined): Declaration | null {
  const declaration = root?.system instanceof ExchangeData ? root.system.declaration : null;
  return v.is(Declaration, declaration) ? declaration : null;
}

export function cardOf(root: Message): Card {
  return { id: root.id ?? "", date: dateOf(root) };
}
