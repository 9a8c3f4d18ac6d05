// Moves the combat turn. A move that races with another user's move, or with a change to the combatants, can land on the
// wrong combatant. So each move records where it started. Every client sees the same updates in the same order, and can work
// out where the move should have led. Its author corrects the turn marker, or anyone else does if the author has left.

import * as v from "valibot";
import { callCombatHook, updatePaths } from "../../foundry/casts";
import { isActiveGM } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import { markerAfter, turnsEndedBetween, type TrackerMove, type TurnMarker } from "../../rules/turns/turn-order";
import { stampOn, stampOptions } from "../commit/tab-lock";
import { readAt } from "../read-at";
import { mayWriteCombatantFlags } from "./combatant-flags";
import { idsInOrder, markerOf, noteReassigned, storePlaces, turnEntriesOf } from "./turn-order";
import { correctedEntries, misplacedEntries, noteTurnState, TurnState, turnStateAt, turnStateOf } from "./whose-turn";

const MOVE = "shadowrun6eMove";
const CORRECTION = "shadowrun6eCorrection";

const MoveRequest = v.object({
  move: v.picklist(["nextTurn", "nextRound", "previousTurn", "previousRound"]),
  round: v.number(),
  /** The ids of the combatants whose turn it was. */
  acting: v.array(v.string()),
  /** The ids of the combatants that are about to be deleted. */
  leaving: v.array(v.string()),
  moves: v.number(),
});
type MoveRequest = v.InferOutput<typeof MoveRequest>;

function destination(combat: SR6Combat, from: TurnMarker, { move, leaving }: MoveRequest): TurnMarker {
  return markerAfter(move, from, correctedEntries(combat), (turn) => {
    const staying = turn.filter(({ id }) => !leaving.includes(id));
    const undefeated = staying.find(({ combatant }) => !combatant.isDefeated);
    return undefeated ?? (combat.settings.skipDefeated ? undefined : staying[0]);
  });
}

/** A marker as Foundry stores it. */
function positionOf(combat: SR6Combat, { round, id = "" }: TurnMarker): { round: number; turn: number | null } {
  const turn = idsInOrder(round, turnEntriesOf(combat)).indexOf(id);
  return { round, turn: turn < 0 ? null : turn };
}

async function sendMove(combat: SR6Combat, move: TrackerMove, leaving: string[]): Promise<void> {
  const state = turnStateOf(combat);
  const asked = { move, round: state.round, acting: state.acting, leaving, moves: state.moves };
  const changes = positionOf(combat, destination(combat, state, asked));
  const direction = move === "nextTurn" || move === "nextRound" ? 1 : -1;
  if (direction < 0 && !combat.started) return;
  const delta = combat.getTimeDelta(combat.round, combat.turn, changes.round, changes.turn);
  const options = { direction, worldTime: { delta } };
  callCombatHook(changes.round === combat.round ? "combatTurn" : "combatRound", combat, changes, options);
  await updatePaths(combat, changes, { ...options, ...stampOptions(), [MOVE]: asked });
}

function isMarkerRight(combat: SR6Combat): boolean {
  const [{ round, id }, stored] = [turnStateOf(combat), markerOf(combat)];
  return round === stored.round && id === stored.id;
}

/** Writes the correct turn marker. The update carries the turn state, for a client that joined while the stored one was wrong. */
function correctMarker(combat: SR6Combat, delta = 0): Promise<void> {
  const state = turnStateOf(combat);
  const options = { diff: false, turnEvents: false, worldTime: { delta }, [CORRECTION]: state, ...stampOptions() };
  return updatePaths(combat, positionOf(combat, state), options);
}

/** Makes one write towards the correct order and marker. Its author checks again when the write arrives. */
function correctTurnOrder(combat: SR6Combat): void {
  const misplaced = misplacedEntries(combat).filter(({ combatant }) => mayWriteCombatantFlags(combatant));
  if (misplaced.length > 0) void tryOrNotify(() => storePlaces(combat, misplaced));
  else if (!isMarkerRight(combat)) void tryOrNotify(() => correctMarker(combat));
}

/** Checks every combat when a user joins or leaves. One who left may have written wrongly, which a newcomer cannot detect. */
export function reviewTurns(): void {
  for (const combat of game.combats.filter((one) => !isMarkerRight(one) || misplacedEntries(one).length > 0))
    void tryOrNotify(() => correctMarker(combat));
}

/** This tab's moves that the server has yet to answer. */
const movesUnderWay = new WeakMap<SR6Combat, Promise<void>>();

/** The writes that are still under way after a step back has shown. The next move waits for them, so that it is not lost. */
const pendingRoundResets = new WeakMap<SR6Combat, Promise<void>>();

/** Clears the places of rounds that the GM has stepped back from, so that they start afresh in score order. */
async function forgetLaterRounds(combat: SR6Combat): Promise<void> {
  const entries = turnEntriesOf(combat)
    .filter(({ combatant, places }) => combatant.isOwner && places.some(({ round }) => round > combat.round))
    .map((entry) => ({ ...entry, places: entry.places.filter(({ round }) => round <= combat.round) }));
  if (entries.length > 0) await storePlaces(combat, entries);
}

async function makeMove(combat: SR6Combat, move: TrackerMove): Promise<void> {
  await sendMove(combat, move, []).finally(() => movesUnderWay.delete(combat));
  if (move === "nextTurn" || move === "nextRound") return;
  const work = forgetLaterRounds(combat).finally(() => pendingRoundResets.delete(combat));
  pendingRoundResets.set(combat, work);
  await work;
}

/**
 * Moves the turn or the round. A second click before the first has landed is ignored, and so is a player's click once their
 * turn is over. If the marker is wrong, the click was not meant for the real current turn, so it only corrects the marker.
 */
export async function moveTurn(combat: SR6Combat, move: TrackerMove): Promise<void> {
  if (pendingRoundResets.has(combat)) await pendingRoundResets.get(combat);
  if (!isMarkerRight(combat)) return correctMarker(combat);
  const isTheirs = game.user.isGM || turnStateOf(combat).acting.some((id) => combat.combatants.get(id)?.isOwner);
  if (move === "nextTurn" && !isTheirs) return;
  const work = movesUnderWay.get(combat) ?? makeMove(combat, move);
  movesUnderWay.set(combat, work);
  await work;
}

/** Ends the turn if all who are taking it are about to be deleted. Foundry would hand the last turn to someone who has acted. */
export async function endTurnBeforeDeletion(combat: SR6Combat, leaving: string[]): Promise<void> {
  const { acting } = turnStateOf(combat);
  const isVacated = acting.length > 0 && acting.every((id) => leaving.includes(id));
  if (isVacated && leaving.length < combat.combatants.size) await sendMove(combat, "nextTurn", leaving);
}

interface TurnMoveResult {
  /** True if another user moved the turn first, so that this move is ignored. */
  isVoid: boolean;
  from: number;
  to: number;
  /** The combatants whose turn the move ended or skipped. */
  ended: SR6Combatant[];
}

function isVoidAt(before: TurnState, { move, round, acting }: MoveRequest): boolean {
  const isSameTurn = before.acting.length === 0 || acting.some((id) => before.acting.includes(id));
  return round !== before.round || (move.endsWith("Turn") && !isSameTurn);
}

/** Works out what a combat update did to the turn. Call it once for each update, on every client. */
export function onTurnMoved(combat: SR6Combat, changed: object, options: object): TurnMoveResult {
  const before = turnStateOf(combat);
  const isOurs = stampOn(options)?.isOurs === true;
  const [asked, correction] = [readAt(MoveRequest, options, MOVE), readAt(TurnState, options, CORRECTION)];
  const stays = { isVoid: false, from: before.round, to: before.round, ended: [] };
  if (correction) {
    if (correction.moves >= before.moves) noteTurnState(combat, { id: undefined, ...correction });
    if (isOurs || (isActiveGM() && misplacedEntries(combat).length > 0)) correctTurnOrder(combat);
    return stays;
  }
  if (!asked && !("round" in changed || "turn" in changed)) return stays;

  const isVoid = !!asked && isVoidAt(before, asked);
  const entries = asked ? correctedEntries(combat) : turnEntriesOf(combat);
  const target = asked ? destination(combat, before, asked) : markerOf(combat);
  const due = isVoid ? before : target;
  const moves = Math.max(before.moves, asked?.moves ?? 0) + Number(!isVoid);
  noteTurnState(combat, turnStateAt(due, entries, moves));

  if (asked && isOurs) {
    const [from, to] = [positionOf(combat, before), positionOf(combat, due)];
    const passed = Number(foundry.utils.getProperty(options, "worldTime.delta") ?? 0);
    const delta = combat.getTimeDelta(from.round, from.turn, to.round, to.turn) - passed;
    if (delta === 0) correctTurnOrder(combat);
    else void tryOrNotify(() => correctMarker(combat, delta));
  }
  const ended = turnsEndedBetween(before, due, entries).filter(({ id }) => !asked?.leaving.includes(id));
  return { isVoid, from: before.round, to: due.round, ended: ended.map(({ combatant }) => combatant) };
}

/** Keeps the turn in place after the combatants change. A reassigned or vacated turn goes to the first who has not acted. */
export function onCombatantsChanged(combat: SR6Combat, options: object, userId: string): void {
  const before = turnStateOf(combat);
  const { round, id, acting, moves } = before;
  const acted = before.held.filter((one) => !acting.includes(one.id));
  const isReassigned = noteReassigned(combat, options, round, acted.length);
  const held = isReassigned ? acted : before.held;
  noteTurnState(combat, { ...before, held });
  const entries = correctedEntries(combat);
  const inOrder = idsInOrder(round, entries);
  const staying = isReassigned ? undefined : [id ?? "", ...acting].find((one) => inOrder.includes(one));
  const next = staying ?? inOrder.find((one) => !held.some((other) => other.id === one));
  const isUnderWay = acting.length > 0;
  const due = isUnderWay && next ? { round, id: next } : markerOf(combat);
  noteTurnState(combat, turnStateAt(due, entries, moves + Number(due.id !== id)));
  if (userId !== game.user.id || !isUnderWay) return;
  if (next) correctTurnOrder(combat);
  else if (entries.length > 0) void tryOrNotify(() => moveTurn(combat, "nextRound"));
}
