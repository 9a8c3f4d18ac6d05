// Whose turn it is, and who has had theirs, as each client works it out from the updates that it hears. What the combat stores
// can be wrong for a moment: its turn is an index, the last write wins, and a write may have been reckoned from a past turn.

import * as v from "valibot";
import { compareIn, Place, placeIn, placesAfter, turnOf, turnsIn, type Marker } from "../../rules/turns/turn-order";
import { entriesOf, markerOf, type Entry } from "./turn-order";

type Combat = Combat.Implementation;

export const Standing = v.object({
  round: v.number(),
  /** The one with the marker. */
  id: v.optional(v.string()),
  /** All who share that turn. */
  acting: v.array(v.string()),
  /** Their places, and those of all who have acted. None of these changes until the round is over. */
  held: v.array(v.object({ id: v.string(), place: Place })),
  /** How many times the turn has moved, as far as this client has heard. */
  moves: v.number(),
});
export type Standing = v.InferOutput<typeof Standing>;

export function markerIn({ round, id }: Standing): Marker {
  return { round, id };
}

/** How a round stands with the marker here. */
export function standingAt({ round, id }: Marker, entries: Entry[], moves: number): Standing {
  const turns = round > 0 ? turnsIn(round, entries) : [];
  const at = turnOf(turns, id);
  const held = turns
    .slice(0, at + 1)
    .flatMap((turn) => turn.map((one) => ({ id: one.id, place: placeIn(one, round) })));
  return { round, id, acting: turns[at]?.map((one) => one.id) ?? [], held, moves };
}

const standings = new WeakMap<Combat, Standing>();

/** Until it has heard an update, a client goes by what is stored. */
export function standingOf(combat: Combat): Standing {
  const standing = standings.get(combat) ?? standingAt(markerOf(combat), entriesOf(combat), 0);
  standings.set(combat, standing);
  return standing;
}

export function noteStanding(combat: Combat, standing: Standing): void {
  standings.set(combat, standing);
}

function movedTo(entry: Entry, place: Place): Entry {
  const isThere = JSON.stringify(placeIn(entry, place.round)) === JSON.stringify(place);
  return isThere ? entry : { ...entry, places: [...entry.places.filter(({ round }) => round !== place.round), place] };
}

/** The combatants as they should stand: those who have acted or are acting where they were, and all others below them. */
export function rightEntries(combat: Combat, stored = entriesOf(combat)): Entry[] {
  const { round, held } = standingOf(combat);
  const last = held.at(-1);
  if (!last) return stored;
  return stored.map((entry) => {
    const own = held.find(({ id }) => id === entry.id);
    if (own) return movedTo(entry, own.place);
    if (placeIn(entry, round).isBack) return entry;
    const current = { ...entry, places: [last.place] };
    // One who has joined the turn that is under way is not above it.
    const isAbove = compareIn(round, entry, current) < 0 && turnsIn(round, [entry, current]).length > 1;
    const [below] = isAbove ? placesAfter({ rank: entry.rank, joinsTurn: false }, round, [current]) : [];
    return below ? movedTo(entry, below) : entry;
  });
}

/** Those whose stored places are wrong, with the right ones. */
export function misplacedIn(combat: Combat): Entry[] {
  const stored = entriesOf(combat);
  return rightEntries(combat, stored).filter((entry) => !stored.includes(entry));
}
