// A later roll on a card counts what the earlier ones have done, also where that has not been applied yet. So a pool is the same
// whether a card is resolved in one click or roll by roll.

import type { ActorData } from "../../data/actors/character";
import { conditionsOn } from "../../data/actors/statuses";
import { readTally } from "../../data/tallies";
import { actorAt } from "../../foundry/documents";
import type { Consequence } from "../../rules/changes/consequence";
import { diffReceipt, settleTally, tallyOf, type CardRef } from "../../rules/changes/tally";
import { TRACKS } from "../../rules/character/monitors";
import { statusesAfterChanges } from "../../rules/character/status-changes";
import type { LiveActors } from "../../rules/exchange/ruleset";
import { recordOf } from "../../rules/util/lists";
import type { SystemView } from "../actors/actor-extensions";
import { sealedCosts } from "../cards/waiting-cards";
import { mayInspect, mayKnowNumbers } from "../secrets/knowledge";
import { characterOf } from "./participants";

/** Gives the rules the actors' current state, as this user may know it. */
export const liveActors: LiveActors = {
  characterOf: ({ uuid }) => characterOf(actorAt(uuid)),
  mayKnow: ({ uuid }) => mayInspect(uuid),
  mayCount: mayKnowNumbers,
  sealedCosts,
};

/** Stands for a card that has not been posted yet, and so has no receipts. */
const UNPOSTED: CardRef = { id: "", date: Infinity };

function afterCard<System extends ActorData>(system: System, card: CardRef, all: Consequence[]): System {
  const actor = system.parent;
  const own = (tally: string): Consequence[] => all.filter((one) => one.uuid === actor.uuid && tallyOf(one) === tally);
  const filed = readTally(actor, "monitors");
  const { counts } = settleTally(filed, card, own("monitors"), system.bounds) ?? filed;
  const changes = diffReceipt(readTally(actor, "marks"), card, own("marks")).toApply.map(({ change }) => change);
  if (counts === filed.counts && changes.length === 0) return system;
  const monitors = recordOf(TRACKS, (track) => ({ damage: counts[track] ?? 0, drain: counts[`${track}Drain`] }));
  return Object.assign({}, system, system.figuresWith(statusesAfterChanges(conditionsOn(actor), changes), monitors));
}

/** The actors as they will be once a card's consequences so far are applied. */
export function liveActorsAfter(consequences: Consequence[], card = UNPOSTED): LiveActors {
  const view: SystemView = (system) => afterCard(system, card, consequences);
  return { ...liveActors, characterOf: ({ uuid }) => characterOf(actorAt(uuid), view) };
}
