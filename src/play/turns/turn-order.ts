// A combat's order. It rests only on what its combatants store, so it changes only with an update to one of them, and each
// such update is given the places that keep those who have acted above the current turn.

import * as v from "valibot";
import { readTally } from "../../data/tallies";
import { SYSTEM_ID } from "../../foundry/system";
import { actionsLeft, roundKey } from "../../rules/actions/action-economy";
import { tiesOf } from "../../rules/turns/initiative";
import {
  compareIn,
  Place,
  placesAfter,
  turnOf,
  turnsIn,
  type Entrant,
  type Marker,
} from "../../rules/turns/turn-order";
import { characterOf } from "../actions/participants";
import { groupIdOf, unitOf } from "./groups";
import { formerPlaceOf, leaversOf } from "./rejoin-combat";

type Combat = Combat.Implementation;
type Combatant = Combatant.Implementation;

export type Entry = Entrant & { combatant: Combatant };

/** What the order needs from a combatant's actor and token, which can change with no update to the combat. */
const Seeding = v.object({ ties: v.array(v.number()), lot: v.string(), group: v.string() });
type Seeding = v.InferOutput<typeof Seeding>;

const SEEDING = `flags.${SYSTEM_ID}.seeding`;
const PLACES = `flags.${SYSTEM_ID}.places`;
const Places = v.array(Place);

/** A group goes by its first member. */
function seedingNow(combatant: Combatant): Seeding {
  const [{ id, actor } = combatant] = unitOf(combatant);
  return { ties: tiesOf(characterOf(actor)), lot: id ?? foundry.utils.randomID(), group: groupIdOf(combatant.token) };
}

function storedSeeding(combatant: Combatant): Seeding | undefined {
  const stored = foundry.utils.getProperty(combatant, SEEDING);
  return v.is(Seeding, stored) ? stored : undefined;
}

function isSeeded(combatant: Combatant): boolean {
  return JSON.stringify(storedSeeding(combatant)) === JSON.stringify(seedingNow(combatant));
}

const firstSeen = new WeakMap<Combatant, Seeding>();

/** One that was made along with its combat stores none until it is updated, and so keeps the one that it was first seen with. */
function seedingOf(combatant: Combatant): Seeding {
  const seeding = storedSeeding(combatant) ?? firstSeen.get(combatant) ?? seedingNow(combatant);
  firstSeen.set(combatant, seeding);
  return seeding;
}

function entryOf(combatant: Combatant): Entry {
  const { ties, lot } = seedingOf(combatant);
  const places = foundry.utils.getProperty(combatant, PLACES);
  const rank = { score: combatant.initiative, ties, lot };
  return { id: combatant.id ?? "", rank, places: v.is(Places, places) ? places : [], combatant };
}

export function entriesOf(combat: Combat): Entry[] {
  return combat.combatants.map(entryOf);
}

export function turnOrder(a: Combatant, b: Combatant): number {
  return compareIn(a.parent.round, entryOf(a), entryOf(b));
}

export function markerOf({ round, combatant }: Combat): Marker {
  return { round, id: (round > 0 && combatant?.id) || undefined };
}

/** The turns of this round, each with those who take it, and which of them is under way. */
export function roundIn(combat: Combat): { turns: Entry[][]; at: number } {
  const turns = turnsIn(combat.round, entriesOf(combat));
  return { turns, at: turnOf(turns, markerOf(combat).id) };
}

/** How many turns of this round have ended since an actor's began. Negative while they wait. */
function turnsSince(combat: Combat, actor: Actor.Implementation): number {
  const { turns, at } = roundIn(combat);
  return at - turns.findIndex((turn) => turn.some(({ combatant }) => combatant.actor === actor));
}

/** Whether an actor's turn in this round is under way or over. */
export function hasBegun(combat: Combat, actor: Actor.Implementation): boolean {
  return turnsSince(combat, actor) >= 0;
}

export function hasActed(combat: Combat, actor: Actor.Implementation): boolean {
  return turnsSince(combat, actor) > 0;
}

/** The option of a change to the combatants that gives the turn to the best of those who are still to act. */
const REDEALT = "shadowrun6eRedealt";

/** Names a turn by how many have acted before it, so that it is the same turn whoever is given it. */
function dealOf(round: number, acted: number): string {
  return `${round}-${acted}`;
}

/** The turn that was last dealt again. It stays open while more scores are to come. */
const lastDeals = new WeakMap<Combat, string>();

/** Whether a change that has landed deals the turn again. One that crossed the end of that turn does not. */
export function followDeal(combat: Combat, options: object, round: number, acted: number): boolean {
  const isRedealt = foundry.utils.getProperty(options, REDEALT) === dealOf(round, acted);
  if (isRedealt) lastDeals.set(combat, dealOf(round, acted));
  return isRedealt;
}

function hasSpent({ combatant: { actor, parent } }: Entry): boolean {
  if (!actor || !characterOf(actor)) return false;
  const round = roundKey(parent.id ?? "", parent.round);
  const { major, minor } = actionsLeft({ major: 0, minor: 0 }, readTally(actor, "rounds"), round, false);
  return major + minor < 0;
}

/**
 * Those whom a new score cannot overtake: whoever has the turn. Until they spend an action, it is not yet theirs if it
 * fell to them before the scores were in. Then it is those of the turn before, and `options` is made to say so.
 */
function leadersOf(combat: Combat, options: object, isRescored: boolean): Entry[] {
  const { turns, at } = roundIn(combat);
  const acting = turns[at] ?? [];
  const deal = dealOf(combat.round, turns.slice(0, at).flat().length);
  const isOpening = at === 0 && combat.round === 1;
  const isUnrolled = (isOpening || lastDeals.get(combat) === deal ? turns.slice(at).flat() : acting).some(
    ({ rank }) => rank.score === null,
  );
  const isOpen = at >= 0 && isUnrolled && leaversOf(combat).length === 0;
  if (!isRescored || !isOpen || acting.some(hasSpent)) return acting;
  Object.assign(options, { [REDEALT]: deal });
  return turns[at - 1] ?? [];
}

/** The changes that go with a combatant's new score or seeding. */
function placing(combatant: Combatant, score: number | null, leaders: Entry[], options: object): object {
  const { id, parent } = combatant;
  const seeding = seedingNow(combatant);
  const rank = { score, ties: seeding.ties, lot: seeding.lot };
  const isListed = parent.combatants.get(id ?? "") === combatant;
  const former = formerPlaceOf(combatant);
  const change = {
    entrant: isListed ? entryOf(combatant) : former && { id: "", rank, places: [former] },
    rank,
    joinsTurn:
      !(REDEALT in options) &&
      seeding.group !== "" &&
      leaders.some((one) => groupIdOf(one.combatant.token) === seeding.group),
  };
  return { flags: { [SYSTEM_ID]: { seeding, places: placesAfter(change, parent.round, leaders) } } };
}

export function placeNewcomers(combat: Combat, newcomers: Combatant[], options: object): void {
  const leaders = leadersOf(combat, options, true);
  for (const newcomer of newcomers) newcomer.updateSource(placing(newcomer, newcomer.initiative, leaders, options));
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
    if (!combatant || placed.has(combatant) || (!isRescored && isSeeded(combatant))) continue;
    for (const member of unitOf(combatant).filter(({ isOwner }) => isOwner)) {
      const update = byId.get(member.id) ?? { _id: member.id };
      if (!byId.has(member.id)) updates.push(update);
      if (isRescored && update.initiative === undefined) update.initiative = initiative;
      const score = update.initiative === undefined ? member.initiative : update.initiative;
      foundry.utils.mergeObject(update, placing(member, score, leaders, options));
      placed.add(member);
    }
  }
}

/** The updates for those whose group, or whose attributes for a tie, have changed. */
export function reseedings(combat: Combat): { _id: string }[] {
  const stale = combat.combatants.filter((combatant) => !isSeeded(combatant));
  return stale.map((combatant) => ({ _id: combatant.id ?? "", [SEEDING]: seedingNow(combatant) }));
}

export async function storePlaces(combat: Combat, entries: Entry[]): Promise<void> {
  const updates = entries.map(({ id, places }) => ({ _id: id, [PLACES]: places }));
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
}

/** A round that has been taken back starts afresh, in the order of the scores. */
export function forgetLaterRounds(combat: Combat): Promise<void> {
  const entries = entriesOf(combat)
    .filter(({ combatant, places }) => combatant.isOwner && places.some(({ round }) => round > combat.round))
    .map((entry) => ({ ...entry, places: entry.places.filter(({ round }) => round <= combat.round) }));
  return storePlaces(combat, entries);
}
