// A combat's turn order. It depends only on what the combatants store, so it changes only when one is updated. Each such
// update is given the places that keep those who have acted above the current turn.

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
import { readAt } from "../read-at";
import { groupIdOf, initiativeGroupOf } from "./groups";
import { formerPlaceOf, leaversOf } from "./rejoin-combat";

type Combat = Combat.Implementation;
type Combatant = Combatant.Implementation;

export type TurnEntry = TurnOrderEntry & { combatant: Combatant };

/**
 * What the order needs from a combatant's actor and token. It is stored on the combatant, as those can change with no update
 * to the combat.
 */
const TieBreakData = v.object({ ties: v.array(v.number()), lot: v.string(), group: v.string() });
type TieBreakData = v.InferOutput<typeof TieBreakData>;

const TIE_BREAK_FLAG = `flags.${SYSTEM_ID}.seeding`;
const PLACES = `flags.${SYSTEM_ID}.places`;
const Places = v.array(TurnPlace);

/** A combatant's tie-break data as it is now. A group uses its first member's. */
function currentTieBreak(combatant: Combatant): TieBreakData {
  const [{ id, actor } = combatant] = initiativeGroupOf(combatant);
  return {
    ties: tieBreakersOf(characterOf(actor)),
    lot: id ?? foundry.utils.randomID(),
    group: groupIdOf(combatant.token),
  };
}

function storedTieBreak(combatant: Combatant): TieBreakData | undefined {
  return readAt(TieBreakData, combatant, TIE_BREAK_FLAG);
}

function isTieBreakCurrent(combatant: Combatant): boolean {
  return JSON.stringify(storedTieBreak(combatant)) === JSON.stringify(currentTieBreak(combatant));
}

const firstSeen = new WeakMap<Combatant, TieBreakData>();

/**
 * A combatant's stored tie-break data. One created along with its combat stores none until it is updated, and keeps the data
 * that it was first seen with.
 */
function tieBreakOf(combatant: Combatant): TieBreakData {
  const tieBreak = storedTieBreak(combatant) ?? firstSeen.get(combatant) ?? currentTieBreak(combatant);
  firstSeen.set(combatant, tieBreak);
  return tieBreak;
}

function turnEntryOf(combatant: Combatant): TurnEntry {
  const { ties, lot } = tieBreakOf(combatant);
  const rank = { score: combatant.initiative, ties, lot };
  return { id: combatant.id ?? "", rank, places: readAt(Places, combatant, PLACES) ?? [], combatant };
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

/** How many turns of this round have ended since an actor's turn began. Negative if it has not begun. */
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

/** The update option that reassigns the current turn to the best of those who have yet to act. */
const REASSIGNED = "shadowrun6eRedealt";

/** Identifies a turn by its round and by how many have acted before it, so that the key is the same whoever gets the turn. */
function turnKeyOf(round: number, acted: number): string {
  return `${round}-${acted}`;
}

/** The turn that was last reassigned. It can be reassigned again while more scores are to come. */
const lastReassignedTurns = new WeakMap<Combat, string>();

/** Whether a received update reassigns the current turn. One that arrived after that turn ended does not. */
export function noteTurnReassigned(combat: Combat, options: object, round: number, acted: number): boolean {
  const isReassigned = foundry.utils.getProperty(options, REASSIGNED) === turnKeyOf(round, acted);
  if (isReassigned) lastReassignedTurns.set(combat, turnKeyOf(round, acted));
  return isReassigned;
}

function hasSpent({ combatant: { actor, parent } }: TurnEntry): boolean {
  if (!actor || !characterOf(actor)) return false;
  const round = roundKey(parent.id ?? "", parent.round);
  const { major, minor } = actionsLeft({ major: 0, minor: 0 }, readTally(actor, "rounds"), round, false);
  return major + minor < 0;
}

/**
 * The combatants whom a new score cannot overtake: normally those who have the turn. But if they got it before all scores
 * were in and have spent no action, the turn can be reassigned. Then it returns those of the turn before, and notes that in
 * `options`.
 */
function leadersOf(combat: Combat, options: object, isRescored: boolean): TurnEntry[] {
  const { turns, at } = currentTurnsOf(combat);
  const acting = turns[at] ?? [];
  const turnKey = turnKeyOf(combat.round, turns.slice(0, at).flat().length);
  const isOpening = at === 0 && combat.round === 1;
  const isUnrolled = (isOpening || lastReassignedTurns.get(combat) === turnKey ? turns.slice(at).flat() : acting).some(
    ({ rank }) => rank.score === null,
  );
  const isOpen = at >= 0 && isUnrolled && leaversOf(combat).length === 0;
  if (!isRescored || !isOpen || acting.some(hasSpent)) return acting;
  Object.assign(options, { [REASSIGNED]: turnKey });
  return turns[at - 1] ?? [];
}

/** The flags to write with a combatant's new score or tie-break data. */
function placementUpdate(combatant: Combatant, score: number | null, leaders: TurnEntry[], options: object): object {
  const { id, parent } = combatant;
  const tieBreak = currentTieBreak(combatant);
  const rank = { score, ties: tieBreak.ties, lot: tieBreak.lot };
  const isListed = parent.combatants.get(id ?? "") === combatant;
  const former = formerPlaceOf(combatant);
  const change = {
    entrant: isListed ? turnEntryOf(combatant) : former && { id: "", rank, places: [former] },
    rank,
    joinsTurn:
      !(REASSIGNED in options) &&
      tieBreak.group !== "" &&
      leaders.some((one) => groupIdOf(one.combatant.token) === tieBreak.group),
  };
  return { flags: { [SYSTEM_ID]: { seeding: tieBreak, places: placesAfter(change, parent.round, leaders) } } };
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

/** Adds places to combatant updates that are about to be sent. A score given to one member of a group is given to them all. */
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

/** The updates for the combatants whose group or tie-break attributes have changed. */
export function tieBreakUpdates(combat: Combat): { _id: string }[] {
  const stale = combat.combatants.filter((combatant) => !isTieBreakCurrent(combatant));
  return stale.map((combatant) => ({ _id: combatant.id ?? "", [TIE_BREAK_FLAG]: currentTieBreak(combatant) }));
}

export async function storePlaces(combat: Combat, entries: TurnEntry[]): Promise<void> {
  const updates = entries.map(({ id, places }) => ({ _id: id, [PLACES]: places }));
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}

/** Clears the places of rounds that the GM has stepped back from, so that they start afresh in score order. */
export function forgetLaterRounds(combat: Combat): Promise<void> {
  const entries = turnEntriesOf(combat)
    .filter(({ combatant, places }) => combatant.isOwner && places.some(({ round }) => round > combat.round))
    .map((entry) => ({ ...entry, places: entry.places.filter(({ round }) => round <= combat.round) }));
  return storePlaces(combat, entries);
}
