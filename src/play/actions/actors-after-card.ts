// A later roll on a card counts what the earlier ones have done, also where that has not been applied yet. So a pool is the same
// whether a card is resolved in one click or roll by roll.

import type { CharacterData } from "../../data/actors/character";
import { conditionsOn } from "../../data/actors/statuses";
import { readTally } from "../../data/tallies";
import { actorAt } from "../../foundry/documents";
import type { Consequence } from "../../rules/changes/consequence";
import { outstanding, settle, tallyOf, type Card } from "../../rules/changes/tally";
import { TRACKS } from "../../rules/character/monitors";
import { afterChanges } from "../../rules/character/status-changes";
import type { Present } from "../../rules/exchange/ruleset";
import { recordOf } from "../../rules/util/lists";
import { characterOf, present, type Figures } from "./participants";

/** Stands for a card that has not been posted yet, and so has no receipts. */
const UNPOSTED: Card = { id: "", date: Infinity };

function afterCard<System extends CharacterData>(system: System, card: Card, all: Consequence[]): System {
  const actor = system.parent;
  const own = (tally: string): Consequence[] => all.filter((one) => one.uuid === actor.uuid && tallyOf(one) === tally);
  const filed = readTally(actor, "monitors");
  const { counts } = settle(filed, card, own("monitors"), system.bounds) ?? filed;
  const changes = outstanding(readTally(actor, "marks"), card, own("marks")).toApply.map(({ change }) => change);
  if (counts === filed.counts && changes.length === 0) return system;
  const monitors = recordOf(TRACKS, (track) => ({ damage: counts[track] ?? 0, drain: counts[`${track}Drain`] }));
  return Object.assign({}, system, system.figuresWith(afterChanges(conditionsOn(actor), changes), monitors));
}

/** The table as it is once a card's consequences so far are applied. */
export function presentAfter(consequences: Consequence[], card = UNPOSTED): Present {
  const figures: Figures = (system) => afterCard(system, card, consequences);
  return { ...present, characterOf: ({ uuid }) => characterOf(actorAt(uuid), figures) };
}
