// A combat's order. It rests only on what its combatants store, so it changes only with an update to one of them, and each
// such update is given the places that keep those who have acted above the current turn.

import * as v from "valibot";
import { readTally } from "../../data/tallies";
import { SYSTEM_ID } from "../../foundry/system";
import { actionsLeft, roundKey } from "../../rules/actions/action-economy";
import { tieBreakersOf } from "../../rules/turns/initiative";
import {
  compareInRound,
  placesAfter,
  turnOf,
  TurnPlace,
  turnsIn,
  type TurnMarker,
  type TurnOrderEntry,
} from "../../rules/turns/turn-order";
import { characterOf } from "../actions/participants";
import { groupIdOf, initiativeGroupOf } from "./groups";
import { formerPlaceOf, leaversOf } from "./rejoin-combat";

type Combat = Combat.Implementation;
type Combatant = Combatant.Implementation;

export type TurnEntry = TurnOrderEntry & { combatant: Combatant };

/** What the order needs from a combatant's actor and token, which can change with no update to the combat. */
const TieBreakData = v.object({ ties: v.array(v.number()), lot: v.string(), group: v.string() });
type TieBreakData = v.InferOutput<typeof TieBreakData>;

const TIE_BREAK_FLAG = `flags.${SYSTEM_ID}.seeding`;
const PLACES = `flags.${SYSTEM_ID}.places`;
const Places = v.array(TurnPlace);

/** A group goes by its first member. */
function currentTieBreak(combatant: Combatant): TieBreakData {
  const [{ id, actor } = combatant] = initiativeGroupOf(combatant);
  return {
    ties: tieBreakersOf(characterOf(actor)),
    lot: id ?? foundry.utils.randomID(),
    group: groupIdOf(combatant.token),
  };
}

function storedTieBreak(combatant: Combatant): TieBreakData | undefined {
  const stored = foundry.utils.getProperty(combatant, TIE_BREAK_FLAG);
  return v.is(TieBreakData, stored) ? stored : undefined;
}

function isTieBreakCurrent(combatant: Combatant): boolean {
  return JSON.stringify(storedTieBreak(combatant)) === JSON.stringify(currentTieBreak(combatant));
}

const firstSeen = new WeakMap<Combatant, TieBreakData>();

/** One that was made along with its combat stores none until it is updated, and so keeps the one that it was first seen with. */
function tieBreakOf(combatant: Combatant): TieBreakData {
  const seeding = storedTieBreak(combatant) ?? firstSeen.get(combatant) ?? currentTieBreak(combatant);
  firstSeen.set(combatant, seeding);
  return seeding;
}

function turnEntryOf(combatant: Combatant): TurnEntry {
  const { ties, lot } = tieBreakOf(combatant);
  const places = foundry.utils.getProperty(combatant, PLACES);
  const rank = { score: combatant.initiative, ties, lot };
  return { id: combatant.id ?? "", rank, places: v.is(Places, places) ? places : [], combatant };
}

export function turnEntriesOf(combat: Combat): TurnEntry[] {
  return combat.combatants.map(turnEntryOf);
}

export function turnOrder(a: Combatant, b: Combatant): number {
  return compareInRound(a.parent.round, turnEntryOf(a), turnEntryOf(b));
}

export function markerOf({ round, combatant }: Combat): TurnMarker {
  return { round, id: (round > 0 && combatant?.id) || undefined };
}

/** The turns of this round, each with those who take it, and which of them is under way. */
export function currentTurnsOf(combat: Combat): { turns: TurnEntry[][]; at: number } {
  const turns = turnsIn(combat.round, turnEntriesOf(combat));
  return { turns, at: turnOf(turns, markerOf(combat).id) };
}

/** How many turns of this round have ended since an actor's began. Negative while they wait. */
function turnsSince(combat: Combat, actor: Actor.Implementation): number {
  const { turns, at } = currentTurnsOf(combat);
  return at - turns.findIndex((turn) => turn.some(({ combatant }) => combatant.actor === actor));
}

/** Whether an actor's turn in this round is under way or over. */
export function hasTurnBegun(combat: Combat, actor: Actor.Implementation): boolean {
  return turnsSince(combat, actor) >= 0;
}

export function hasActed(combat: Combat, actor: Actor.Implementation): boolean {
  return turnsSince(combat, actor) > 0;
}

/** The option of a change to the combatants that gives the turn to the best of those who are still to act. */
const REASSIGNED = "shadowrun6eRedealt";

/** Names a turn by how many have acted before it, so that it is the same turn whoever is given it. */
function turnKeyOf(round: number, acted: number): string {
  return `${round}-${acted}`;
}

/** The turn that was last dealt again. It stays open while more scores are to come. */
const lastReassignedTurns = new WeakMap<Combat, string>();

/** Whether a change that has landed deals the turn again. One that crossed the end of that turn does not. */
export function noteTurnReassigned(combat: Combat, options: object, round: number, acted: number): boolean {
  const isRedealt = foundry.utils.getProperty(options, REASSIGNED) === turnKeyOf(round, acted);
  if (isRedealt) lastReassignedTurns.set(combat, turnKeyOf(round, acted));
  return isRedealt;
}

function hasSpent({ combatant: { actor, parent } }: TurnEntry): boolean {
  if (!actor || !characterOf(actor)) return false;
  const round = roundKey(parent.id ?? "", parent.round);
  const { major, minor } = actionsLeft({ major: 0, minor: 0 }, readTally(actor, "rounds"), round, false);
  return major + minor < 0;
}

/**
 * Those whom a new score cannot overtake: whoever has the turn. Until they spend an action, it is not yet theirs if it
 * fell to them before the scores were in. Then it is those of the turn before, and `options` is made to say so.
 */
function leadersOf(combat: Combat, options: object, isRescored: boolean): TurnEntry[] {
  const { turns, at } = currentTurnsOf(combat);
  const acting = turns[at] ?? [];
  const deal = turnKeyOf(combat.round, turns.slice(0, at).flat().length);
  const isOpening = at === 0 && combat.round === 1;
  const isUnrolled = (isOpening || lastReassignedTurns.get(combat) === deal ? turns.slice(at).flat() : acting).some(
    ({ rank }) => rank.score === null,
  );
  const isOpen = at >= 0 && isUnrolled && leaversOf(combat).length === 0;
  if (!isRescored || !isOpen || acting.some(hasSpent)) return acting;
  Object.assign(options, { [REASSIGNED]: deal });
  return turns[at - 1] ?? [];
}

/** The changes that go with a combatant's new score or seeding. */
function placementUpdate(combatant: Combatant, score: number | null, leaders: TurnEntry[], options: object): object {
  const { id, parent } = combatant;
  const seeding = currentTieBreak(combatant);
  const rank = { score, ties: seeding.ties, lot: seeding.lot };
  const isListed = parent.combatants.get(id ?? "") === combatant;
  const former = formerPlaceOf(combatant);
  const change = {
    entrant: isListed ? turnEntryOf(combatant) : former && { id: "", rank, places: [former] },
    rank,
    joinsTurn:
      !(REASSIGNED in options) &&
      seeding.group !== "" &&
      leaders.some((one) => groupIdOf(one.combatant.token) === seeding.group),
  };
  return { flags: { [SYSTEM_ID]: { seeding, places: placesAfter(change, parent.round, leaders) } } };
}

export function placeNewcomers(combat: Combat, newcomers: Combatant[], options: object): void {
  const leaders = leadersOf(combat, options, true);
  for (const newcomer of newcomers)
    newcomer.updateSource(placementUpdate(newcomer, newcomer.initiative, leaders, options));
}

interface Update {
  _id?: unknown;
  initiative?: number | null;
}

/** Completes updates that are about to be sent. A score that one member of a group is given is given to them all. */
export function placeUpdated(combat: Combat, updates: Update[], options: object): void {
  const rescores = ({ _id, initiative }: Update): boolean =>
    initiative !== undefined && initiative !== combat.combatants.get(String(_id))?.initiative;
  const leaders = leadersOf(combat, options, updates.some(rescores));
  const byId = new Map(updates.map((update) => [update._id, update]));
  const placed = new Set<Combatant>();
  for (const { _id, initiative } of [...updates]) {
    const combatant = combat.combatants.get(String(_id));
    const isRescored = rescores({ _id, initiative });
    if (!combatant || placed.has(combatant) || (!isRescored && isTieBreakCurrent(combatant))) continue;
    for (const member of initiativeGroupOf(combatant).filter(({ isOwner }) => isOwner)) {
      const update = byId.get(member.id) ?? { _id: member.id };
      if (!byId.has(member.id)) updates.push(update);
      if (isRescored && update.initiative === undefined) update.initiative = initiative;
      const score = update.initiative === undefined ? member.initiative : update.initiative;
      foundry.utils.mergeObject(update, placementUpdate(member, score, leaders, options));
      placed.add(member);
    }
  }
}

/** The updates for those whose group, or whose attributes for a tie, have changed. */
export function tieBreakUpdates(combat: Combat): { _id: string }[] {
  const stale = combat.combatants.filter((combatant) => !isTieBreakCurrent(combatant));
  return stale.map((combatant) => ({ _id: combatant.id ?? "", [TIE_BREAK_FLAG]: currentTieBreak(combatant) }));
}

export async function storePlaces(combat: Combat, entries: TurnEntry[]): Promise<void> {
  const updates = entries.map(({ id, places }) => ({ _id: id, [PLACES]: places }));
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}

/** A round that has been taken back starts afresh, in the order of the scores. */
export function forgetLaterRounds(combat: Combat): Promise<void> {
  const entries = turnEntriesOf(combat)
    .filter(({ combatant, places }) => combatant.isOwner && places.some(({ round }) => round > combat.round))
    .map((entry) => ({ ...entry, places: entry.places.filter(({ round }) => round <= combat.round) }));
  return storePlaces(combat, entries);
}
