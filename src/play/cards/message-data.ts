// Unpacks the exchange data that one chat message stores.

import * as v from "valibot";
import { ExchangeData, ReplyData } from "../../data/messages";
import { Declaration } from "../../rules/exchange/declaration";
import { unpack, unpackDeclaration } from "../../rules/exchange/packing";
import { StoredResult } from "../../rules/exchange/stored-result";

interface MessageContents {
  /** Null for a reply, and for a declaration that cannot be read. */
  declaration: Declaration | null;
  steps: unknown[];
  moment: string;
  result: StoredResult | undefined;
}

/** A cache keyed by a message's list of steps, which Foundry replaces when the message changes. */
const unpacked = new WeakMap<object, MessageContents>();

export function messageContentsOf({ system }: SR6Message): MessageContents {
  if (!(system instanceof ExchangeData || system instanceof ReplyData))
    return { declaration: null, steps: [], moment: "", result: undefined };
  const known = unpacked.get(system.steps);
  if (known) return known;

  const declaration = system instanceof ExchangeData && unpackDeclaration(system.declaration);
  const result = unpack(system.result);
  const contents = {
    declaration: v.is(Declaration, declaration) ? declaration : null,
    steps: system.steps.map(unpack),
    moment: system.moment,
    result: v.is(StoredResult, result) ? result : undefined,
  };
  unpacked.set(system.steps, contents);
  return contents;
}

export function declarationOf(root: SR6Message | undefined): Declaration | null {
  return root ? messageContentsOf(root).declaration : null;
}

/** A key for the current moment in the game: the world time, and the current round of the exchange's combat. */
export function currentMomentKey({ round }: Pick<Declaration, "round">): string {
  const fight = round ? game.combats.find(({ id }) => round.startsWith(`${id}-`)) : undefined;
  return [game.time.worldTime, ...(fight ? [fight.round] : [])].join(" ");
}
