// Works out when a status runs out. A status counted in rounds names the combat that counts them, so it ends on time even if
// its bearer has left the tracker or was never in it. Until a combat begins around the bearer, world time counts.

import type { StoredCondition } from "../../data/actors/statuses";
import { SECONDS_A_ROUND } from "../../rules/core/clock";
import { combatAround, ownCombatOf } from "../turns/combats";

type StatusEnd = Pick<StoredCondition, "fight" | "lastRound" | "until">;

/** The end of something that lasts this many rounds, counting this one. */
export function statusEndAfter(rounds: number, actor: SR6Actor): StatusEnd {
  const combat = combatAround(actor);
  const until = game.time.worldTime + rounds * SECONDS_A_ROUND;
  if (!combat) return { fight: "", until };
  return { fight: combat.id ?? "", lastRound: Math.max(1, combat.round) + rounds - 1, until };
}

/** The combat that `lastRound` refers to, if it still exists. A status that names no combat uses its bearer's own. */
export function combatCountingRounds(actor: SR6Actor, { fight, lastRound }: StatusEnd): SR6Combat | undefined {
  if (lastRound === undefined) return undefined;
  return fight === undefined ? ownCombatOf(actor) : game.combats.get(fight);
}

export function secondsLeft(actor: SR6Actor, ending: StatusEnd): number {
  const { lastRound, until } = ending;
  const byClock = (until ?? Infinity) - game.time.worldTime;
  if (lastRound === undefined) return byClock;
  const counter = combatCountingRounds(actor, ending);
  if (!counter) return 0;
  const byRounds = (lastRound - Math.max(1, counter.round) + 1) * SECONDS_A_ROUND;
  return counter.started ? byRounds : Math.min(byRounds, byClock);
}

/** The rounds left, including the current one. Undefined for a status that is not counted in rounds. */
export function roundsLeft(actor: SR6Actor, ending: StatusEnd): number | undefined {
  const isCounted = (ending.fight ?? ending.lastRound) !== undefined;
  return isCounted ? Math.ceil(secondsLeft(actor, ending) / SECONDS_A_ROUND) : undefined;
}

/** A status's end in the rounds of the combat that is around its bearer. Undefined if that combat counts them already. */
export function statusEndInCurrentCombat(actor: SR6Actor, ending: StatusEnd): StatusEnd | undefined {
  const rounds = roundsLeft(actor, ending) ?? 0;
  const combat = rounds > 0 ? combatAround(actor) : undefined;
  return combat && combat.id !== ending.fight ? statusEndAfter(rounds, actor) : undefined;
}
