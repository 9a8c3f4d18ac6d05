// The turn order of a round. Combatants who have acted are always above the current turn. The round and the turn, which are
// all that a player may write, are therefore enough to say who has still to act. So a new Initiative Score moves only a
// combatant who is waiting, and no higher than just below the current turn. Every round starts in the order of the scores.

import * as v from "valibot";

/** The values that decide who goes first. The members of a group share one rank. */
const InitiativeRank = v.object({
  score: v.nullable(v.number()),
  /** The attributes that break a tie, in their order. */
  ties: v.array(v.number()),
  /** An id that breaks the last tie, in place of a coin toss. */
  lot: v.string(),
});
type InitiativeRank = v.InferOutput<typeof InitiativeRank>;

/** A combatant's place in a round in which their rank has changed. Combatants with the same `ranks` take one turn together. */
export const TurnPlace = v.object({
  round: v.number(),
  /** The combatant's own rank comes last. Any ranks before it belong to combatants whom they outrank but have to follow. */
  ranks: v.array(InitiativeRank),
  /** The order within a shared turn. A combatant who joins a turn that is under way is listed below those who began it. */
  seat: v.number(),
  /** The combatant had this place before leaving the tracker, and so may return above the current turn. */
  isBack: v.optional(v.boolean()),
});
export type TurnPlace = v.InferOutput<typeof TurnPlace>;

export interface TurnOrderEntry {
  id: string;
  rank: InitiativeRank;
  places: TurnPlace[];
}

/** A round, and whose turn it is. */
export interface TurnMarker {
  round: number;
  id: string | undefined;
}

export type TrackerMove = "nextTurn" | "nextRound" | "previousTurn" | "previousRound";

function compareText(a: string, b: string): number {
  return Number(a > b) - Number(a < b);
}

/** Negative when `a` goes first. */
export function compareRanks(a: InitiativeRank, b: InitiativeRank): number {
  if (a.score !== b.score) return (b.score ?? -Infinity) - (a.score ?? -Infinity);
  const leads = a.ties.map((value, index) => (b.ties[index] ?? 0) - value);
  return leads.find((lead) => lead !== 0) ?? compareText(a.lot, b.lot);
}

/** Compares two lists of ranks lexicographically. */
function compareLists([a, ...restOfA]: InitiativeRank[], [b, ...restOfB]: InitiativeRank[]): number {
  return a && b ? compareRanks(a, b) || compareLists(restOfA, restOfB) : Number(!!a) - Number(!!b);
}

export function placeIn({ rank, places }: TurnOrderEntry, round: number): TurnPlace {
  return places.find((place) => place.round === round) ?? { round, ranks: [rank], seat: 0 };
}

export function compareInRound(round: number, a: TurnOrderEntry, b: TurnOrderEntry): number {
  const [one, other] = [placeIn(a, round), placeIn(b, round)];
  return compareLists(one.ranks, other.ranks) || one.seat - other.seat || compareText(a.id, b.id);
}

/** The turns of a round in order, each as the list of combatants who take it. */
export function turnsIn<One extends TurnOrderEntry>(round: number, combatants: One[]): One[][] {
  const turns: One[][] = [];
  for (const combatant of combatants.toSorted((a, b) => compareInRound(round, a, b))) {
    const last = turns.at(-1);
    const isShared = last?.[0] && compareLists(placeIn(last[0], round).ranks, placeIn(combatant, round).ranks) === 0;
    if (isShared) last.push(combatant);
    else turns.push([combatant]);
  }
  return turns;
}

/** The index of the turn that this combatant takes, or -1 if there is none. */
export function turnOf(turns: TurnOrderEntry[][], id: string | undefined): number {
  return turns.findIndex((turn) => turn.some((combatant) => combatant.id === id));
}

interface RankChange {
  /** Undefined for a combatant who is only joining the fight. */
  entrant?: TurnOrderEntry;
  rank: InitiativeRank;
  /** Whether the combatant is in a group with someone whose turn it is. */
  joinsTurn: boolean;
}

/** The places to store when a combatant's rank changes. `current` are the combatants whose turn it is. */
export function placesAfter(change: RankChange, round: number, current: TurnOrderEntry[]): TurnPlace[] {
  const { entrant, rank, joinsTurn } = change;
  // The place in the previous round is kept so that Previous Turn can go back to it.
  const earlier = entrant && entrant.rank.score !== null && round > 1 ? [placeIn(entrant, round - 1)] : [];
  const now = current.map((one) => placeIn(one, round)).at(-1);
  if (!now) return earlier;
  const held = entrant && placeIn(entrant, round);
  if (held && compareLists(held.ranks, now.ranks) <= 0) return [...earlier, held];
  if (joinsTurn) return [...earlier, { round, ranks: now.ranks, seat: now.seat + 1 }];
  const outranked = now.ranks.findIndex((other) => compareRanks(other, rank) < 0);
  const followed = outranked < 0 ? now.ranks : now.ranks.slice(0, outranked);
  return [...earlier, { round, ranks: [...followed, rank], seat: 0 }];
}

/**
 * The round and turn that a move of the tracker leads to. `takerOf` picks the combatant who gets a turn's marker, or
 * undefined to skip that turn. If every turn is skipped, the marker goes on the first combatant of the round.
 */
export function markerAfter<One extends TurnOrderEntry>(
  move: TrackerMove,
  { round, id }: TurnMarker,
  combatants: One[],
  takerOf: (turn: One[]) => One | undefined,
): TurnMarker {
  const takers = (turns: One[][]): One[] => turns.flatMap((turn) => takerOf(turn) ?? []);
  const turns = round > 0 ? turnsIn(round, combatants) : [];
  const at = turnOf(turns, id);
  const next = move === "nextTurn" && takers(turns.slice(at + 1))[0];
  const previous = move === "previousTurn" && takers(turns.slice(0, Math.max(0, at))).at(-1);
  const within = next || previous;
  if (within) return { round, id: within.id };

  const isForward = move === "nextTurn" || move === "nextRound";
  const other = Math.max(0, round + (isForward ? 1 : -1));
  const others = other > 0 ? turnsIn(other, combatants) : [];
  return { round: other, id: (takers(others).at(isForward ? 0 : -1) ?? others[0]?.[0])?.id };
}

/** The combatants whose turn in the round of `from` ends when the marker moves from `from` to `to`. */
export function turnsEndedBetween<One extends TurnOrderEntry>(from: TurnMarker, to: TurnMarker, all: One[]): One[] {
  if (from.round < 1 || to.round < from.round) return [];
  const turns = turnsIn(from.round, all);
  const end = to.round > from.round ? turns.length : turnOf(turns, to.id);
  return turns.slice(Math.max(0, turnOf(turns, from.id)), Math.max(0, end)).flat();
}
