// The order of a round. Those who have acted are always those above the current turn, so the round and the turn, which are
// all that a player may write, say who is still to act. A new score therefore moves only someone who is waiting, and no
// higher than just below the current turn. Every round starts in the order of the scores.

import * as v from "valibot";

/** What decides who goes first. A group's members have the same one. */
const InitiativeRank = v.object({
  score: v.nullable(v.number()),
  /** The attributes that break a tie, in their order. */
  ties: v.array(v.number()),
  /** An id, which stands in for chance. */
  lot: v.string(),
});
export type InitiativeRank = v.InferOutput<typeof InitiativeRank>;

/** Where someone stands in a round in which their rank has changed. Those with the same `ranks` take one turn together. */
export const TurnPlace = v.object({
  round: v.number(),
  /** Their own comes last. Any before it are of those whom they outrank but have to follow. */
  ranks: v.array(InitiativeRank),
  /** One who joins a turn that is under way sits below those who began it. */
  seat: v.number(),
  /** They had it before they left the tracker, and so may come in above the current turn. */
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

/** As words are in a dictionary. */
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

/** The turns of a round, each with those who take it. */
export function turnsIn<One extends TurnOrderEntry>(round: number, entrants: One[]): One[][] {
  const turns: One[][] = [];
  for (const entrant of entrants.toSorted((a, b) => compareInRound(round, a, b))) {
    const last = turns.at(-1);
    const isShared = last?.[0] && compareLists(placeIn(last[0], round).ranks, placeIn(entrant, round).ranks) === 0;
    if (isShared) last.push(entrant);
    else turns.push([entrant]);
  }
  return turns;
}

/** Which of these turns is someone's. -1 if none is. */
export function turnOf(turns: TurnOrderEntry[][], id: string | undefined): number {
  return turns.findIndex((turn) => turn.some((entrant) => entrant.id === id));
}

interface RankChange {
  /** Missing for a newcomer. */
  entrant?: TurnOrderEntry;
  rank: InitiativeRank;
  /** They are in one group with someone whose turn it is. */
  joinsTurn: boolean;
}

/** The places to store with a new rank, while it is the turn of those in `current`. */
export function placesAfter(
  { entrant, rank, joinsTurn }: RankChange,
  round: number,
  current: TurnOrderEntry[],
): TurnPlace[] {
  // The last round's is kept for Previous Turn.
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
 * Where a move leads. `takerOf` gives the one on whom a turn's marker goes, or nobody for a turn that is passed over.
 * With nobody to stop at, the marker goes on the first of the round.
 */
export function markerAfter<One extends TurnOrderEntry>(
  move: TrackerMove,
  { round, id }: TurnMarker,
  entrants: One[],
  takerOf: (turn: One[]) => One | undefined,
): TurnMarker {
  const takers = (turns: One[][]): One[] => turns.flatMap((turn) => takerOf(turn) ?? []);
  const turns = round > 0 ? turnsIn(round, entrants) : [];
  const at = turnOf(turns, id);
  const next = move === "nextTurn" && takers(turns.slice(at + 1))[0];
  const previous = move === "previousTurn" && takers(turns.slice(0, Math.max(0, at))).at(-1);
  const within = next || previous;
  if (within) return { round, id: within.id };

  const isForward = move === "nextTurn" || move === "nextRound";
  const other = Math.max(0, round + (isForward ? 1 : -1));
  const others = other > 0 ? turnsIn(other, entrants) : [];
  return { round: other, id: (takers(others).at(isForward ? 0 : -1) ?? others[0]?.[0])?.id };
}

/** Those whose turn in the round of `from` is over once the marker is at `to`, and was not before. */
export function turnsEndedBetween<One extends TurnOrderEntry>(
  from: TurnMarker,
  to: TurnMarker,
  entrants: One[],
): One[] {
  if (from.round < 1 || to.round < from.round) return [];
  const turns = turnsIn(from.round, entrants);
  const end = to.round > from.round ? turns.length : turnOf(turns, to.id);
  return turns.slice(Math.max(0, turnOf(turns, from.id)), Math.max(0, end)).flat();
}
