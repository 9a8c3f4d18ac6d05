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

export type TurnEntry = TurnOrderEntry & { combatant: SR6Combatant };

/** What the order needs from an actor and its token. The combatant stores it, as they can change with no combat update. */
const TieBreakData = v.object({ ties: v.array(v.number()), lot: v.string(), group: v.string() });
type TieBreakData = v.InferOutput<typeof TieBreakData>;

const TIE_BREAK_FLAG = `flags.${SYSTEM_ID}.seeding`;
const PLACES = `flags.${SYSTEM_ID}.places`;
const Places = v.array(TurnPlace);

/** A combatant's tie-break data as it is now. A group uses its first member's. */
function currentTieBreak(combatant: SR6Combatant): TieBreakData {
  const [{ id, actor } = combatant] = initiativeGroupOf(combatant);
  const lot = id ?? foundry.utils.randomID();
  return { ties: tieBreakersOf(characterOf(actor)), lot, group: groupIdOf(combatant.token) };
}

function storedTieBreak(combatant: SR6Combatant): TieBreakData | undefined {
  return readAt(TieBreakData, combatant, TIE_BREAK_FLAG);
}

function isTieBreakCurrent(combatant: SR6Combatant): boolean {
  return JSON.stringify(storedTieBreak(combatant)) === JSON.stringify(currentTieBreak(combatant));
}

/** A combatant created along with its combat stores no tie-break data until it is updated, and keeps what it first had. */
const firstSeen = new WeakMap<SR6Combatant, TieBreakData>();

function turnEntryOf(combatant: SR6Combatant): TurnEntry {
  const tieBreak = storedTieBreak(combatant) ?? firstSeen.get(combatant) ?? currentTieBreak(combatant);
  firstSeen.set(combatant, tieBreak);
  const rank = { score: combatant.initiative, ties: tieBreak.ties, lot: tieBreak.lot };
  return { id: combatant.id ?? "", rank, places: readAt(Places, combatant, PLACES) ?? [], combatant };
}

export function turnEntriesOf(combat: SR6Combat): TurnEntry[] {
  return combat.combatants.map(turnEntryOf);
}

export function idsInOrder(round: number, entries: TurnEntry[]): string[] {
  return turnsIn(round, entries).flatMap((turn) => turn.map(({ id }) => id));
}

export function turnOrder(a: SR6Combatant, b: SR6Combatant): number {
  return compareInRound(a.parent.round, turnEntryOf(a), turnEntryOf(b));
}

export function markerOf({ round, combatant }: SR6Combat): TurnMarker {
  return { round, id: (round > 0 && combatant?.id) || undefined };
}

/** The turns of this round, each with those who take it, and which of them is under way. */
export function currentTurnsOf(combat: SR6Combat): { turns: TurnEntry[][]; at: number } {
  const turns = turnsIn(combat.round, turnEntriesOf(combat));
  return { turns, at: turnOf(turns, markerOf(combat).id) };
}

/** How many turns of this round have ended since an actor's turn began. Negative if it has not begun. */
export function turnsSinceOwn(combat: SR6Combat, actor: SR6Actor): number {
  const { turns, at } = currentTurnsOf(combat);
  return at - turns.findIndex((turn) => turn.some(({ combatant }) => combatant.actor === actor));
}

export function hasActed(combat: SR6Combat, actor: SR6Actor): boolean {
  return turnsSinceOwn(combat, actor) > 0;
}

/** The update option that reassigns the current turn to the best of those who have yet to act. */
const REASSIGNED = "shadowrun6eRedealt";

/** Identifies a turn by its round and by how many have acted before it, so that the key is the same whoever gets the turn. */
const turnKeyOf = (round: number, acted: number): string => `${round}-${acted}`;

/** The turn that was last reassigned. It can be reassigned again while more scores are to come. */
const lastReassignedTurns = new WeakMap<SR6Combat, string>();

/** Whether a received update reassigns the current turn. One that arrived after that turn ended does not. */
export function noteReassigned(combat: SR6Combat, options: object, round: number, acted: number): boolean {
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
function leadersOf(combat: SR6Combat, options: object, isRescored: boolean): TurnEntry[] {
  const { turns, at } = currentTurnsOf(combat);
  const acting = turns[at] ?? [];
  const turnKey = turnKeyOf(combat.round, turns.slice(0, at).flat().length);
  const isOpening = at === 0 && combat.round === 1;
  const contenders = isOpening || lastReassignedTurns.get(combat) === turnKey ? turns.slice(at).flat() : acting;
  const isOpen = at >= 0 && contenders.some(({ rank }) => rank.score === null) && leaversOf(combat).length === 0;
  if (!isRescored || !isOpen || acting.some(hasSpent)) return acting;
  Object.assign(options, { [REASSIGNED]: turnKey });
  return turns[at - 1] ?? [];
}

/** The flags to write with a combatant's new score or tie-break data. */
function placementUpdate(combatant: SR6Combatant, score: number | null, leaders: TurnEntry[], options: object): object {
  const { id, parent } = combatant;
  const tieBreak = currentTieBreak(combatant);
  const rank = { score, ties: tieBreak.ties, lot: tieBreak.lot };
  const isListed = parent.combatants.get(id ?? "") === combatant;
  const former = formerPlaceOf(combatant);
  const entrant = isListed ? turnEntryOf(combatant) : former && { id: "", rank, places: [former] };
  const isGroupActing = leaders.some((one) => groupIdOf(one.combatant.token) === tieBreak.group);
  const change = { entrant, rank, joinsTurn: tieBreak.group !== "" && isGroupActing && !(REASSIGNED in options) };
  return { flags: { [SYSTEM_ID]: { seeding: tieBreak, places: placesAfter(change, parent.round, leaders) } } };
}

export function placeNewcomers(combat: SR6Combat, newcomers: SR6Combatant[], options: object): void {
  const leaders = leadersOf(combat, options, true);
  for (const one of newcomers) one.updateSource(placementUpdate(one, one.initiative, leaders, options));
}

interface Update {
  _id?: unknown;
  initiative?: number | null;
}

/** Adds places to combatant updates that are about to be sent. A score given to one member of a group is given to them all. */
export function placeUpdated(combat: SR6Combat, updates: Update[], options: object): void {
  const rescores = ({ _id, initiative }: Update): boolean =>
    initiative !== undefined && initiative !== combat.combatants.get(String(_id))?.initiative;
  const leaders = leadersOf(combat, options, updates.some(rescores));
  const byId = new Map(updates.map((update) => [update._id, update]));
  const placed = new Set<SR6Combatant>();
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
export function tieBreakUpdates(combat: SR6Combat): { _id: string }[] {
  const stale = combat.combatants.filter((combatant) => !isTieBreakCurrent(combatant));
  return stale.map((combatant) => ({ _id: combatant.id ?? "", [TIE_BREAK_FLAG]: currentTieBreak(combatant) }));
}

export async function storePlaces(combat: SR6Combat, entries: TurnEntry[]): Promise<void> {
  const updates = entries.map(({ id, places }) => ({ _id: id, [PLACES]: places }));
  await combat.updateEmbeddedDocuments("Combatant", updates);
}
