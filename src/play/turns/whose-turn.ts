// Tracks whose turn it is and who has acted, as each client works it out from the updates that it receives. What the combat
// stores can be wrong for a moment: its turn is an index, the last write wins, and a write may be based on a past turn.

import * as v from "valibot";
import {
  compareInRound,
  placeIn,
  placesAfter,
  turnOf,
  TurnPlace,
  turnsIn,
  type TurnMarker,
} from "../../rules/turns/turn-order";
import { markerOf, turnEntriesOf, type TurnEntry } from "./turn-order";

export const TurnState = v.object({
  round: v.number(),
  /** The id of the combatant with the turn marker. */
  id: v.optional(v.string()),
  /** The ids of all the combatants who share that turn. */
  acting: v.array(v.string()),
  /** The places of those who are acting or have acted. None of them changes until the round is over. */
  held: v.array(v.object({ id: v.string(), place: TurnPlace })),
  /** How many times the turn has moved, as far as this client has heard. */
  moves: v.number(),
});
export type TurnState = v.InferOutput<typeof TurnState> & TurnMarker;

/** The turn state with the marker at this position. */
export function turnStateAt({ round, id }: TurnMarker, entries: TurnEntry[], moves: number): TurnState {
  const turns = round > 0 ? turnsIn(round, entries) : [];
  const at = turnOf(turns, id);
  const begun = turns.slice(0, at + 1).flat();
  const held = begun.map((one) => ({ id: one.id, place: placeIn(one, round) }));
  return { round, id, acting: turns[at]?.map((one) => one.id) ?? [], held, moves };
}

const turnStates = new WeakMap<SR6Combat, TurnState>();

/** A combat's turn state. Until it has received an update, a client goes by what is stored. */
export function turnStateOf(combat: SR6Combat): TurnState {
  const state = turnStates.get(combat) ?? turnStateAt(markerOf(combat), turnEntriesOf(combat), 0);
  turnStates.set(combat, state);
  return state;
}

export function noteTurnState(combat: SR6Combat, state: TurnState): void {
  turnStates.set(combat, state);
}

function movedTo(entry: TurnEntry, place: TurnPlace): TurnEntry {
  const isThere = JSON.stringify(placeIn(entry, place.round)) === JSON.stringify(place);
  return isThere ? entry : { ...entry, places: [...entry.places.filter(({ round }) => round !== place.round), place] };
}

/** The combatants in their correct places: those who have acted or are acting stay where they were, and the rest go below. */
export function correctedEntries(combat: SR6Combat, stored = turnEntriesOf(combat)): TurnEntry[] {
  const { round, held } = turnStateOf(combat);
  const last = held.at(-1);
  if (!last) return stored;
  return stored.map((entry) => {
    const own = held.find(({ id }) => id === entry.id);
    if (own) return movedTo(entry, own.place);
    if (placeIn(entry, round).isBack) return entry;
    const current = { ...entry, places: [last.place] };
    // A combatant who has joined the current turn does not count as above it.
    const isAbove = compareInRound(round, entry, current) < 0 && turnsIn(round, [entry, current]).length > 1;
    const [below] = isAbove ? placesAfter({ rank: entry.rank, joinsTurn: false }, round, [current]) : [];
    return below ? movedTo(entry, below) : entry;
  });
}

/** The combatants whose stored places are wrong, with the correct places. */
export function misplacedEntries(combat: SR6Combat): TurnEntry[] {
  const stored = turnEntriesOf(combat);
  return correctedEntries(combat, stored).filter((entry) => !stored.includes(entry));
}
