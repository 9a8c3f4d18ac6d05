// Passing the turn. Foundry stores it as an index, and the last write wins, so a move that crosses someone else's move, or a
// change to the list, can land on the wrong combatant. Each move therefore says where it set out from. Every client sees the
// same updates in the same order and can tell where it should have led, and its author puts the marker there.

import * as v from "valibot";
import { announceMove, updatePaths } from "../foundry/casts";
import { attempt } from "../foundry/localize";
import { endedBetween, markerAfter, turnsIn, type Marker, type Move } from "../rules/combat/turns";
import { stamp, stampOn } from "./claims";
import { actingIn, entriesOf, forgetLaterRounds, markerOf, roundIn, type Entry } from "./order";

type Combat = Combat.Implementation;
type Combatant = Combatant.Implementation;

const MOVE = "shadowrun6eMove";
const CORRECTION = "shadowrun6eCorrection";

const Asked = v.object({
  move: v.picklist(["nextTurn", "nextRound", "previousTurn", "previousRound"]),
  round: v.number(),
  /** Whose turn it was. */
  acting: v.array(v.string()),
  /** Those who are about to be deleted. */
  leaving: v.array(v.string()),
});
type Asked = v.InferOutput<typeof Asked>;

interface State extends Marker {
  turn: number | null;
  acted: string[];
  acting: string[];
}

/** How each combat stood before the update that is being handled. */
const states = new WeakMap<Combat, State>();

const idsOf = (entries: Entry[]): string[] => entries.map(({ id }) => id);

/** Gives the state that this one replaces. */
function noteState(combat: Combat): State {
  const { turns, at } = roundIn(combat);
  const acted = idsOf(turns.slice(0, Math.max(0, at)).flat());
  const now = { ...markerOf(combat), turn: combat.turn, acted, acting: idsOf(turns[at] ?? []) };
  const before = states.get(combat) ?? now;
  states.set(combat, now);
  return before;
}

export function noteFirstState(combat: Combat): void {
  if (!states.has(combat)) noteState(combat);
}

function destination(combat: Combat, from: Marker, { move, leaving }: Asked): Marker {
  return markerAfter(move, from, entriesOf(combat), (turn) => {
    const staying = turn.filter(({ id }) => !leaving.includes(id));
    const standing = staying.find(({ combatant }) => !combatant.isDefeated);
    return standing ?? (combat.settings.skipDefeated ? undefined : staying[0]);
  });
}

/** A marker as Foundry stores it. */
function positionOf(combat: Combat, { round, id = "" }: Marker): { round: number; turn: number | null } {
  const turn = idsOf(turnsIn(round, entriesOf(combat)).flat()).indexOf(id);
  return { round, turn: turn < 0 ? null : turn };
}

async function send(combat: Combat, move: Move, leaving: string[]): Promise<void> {
  const asked = { move, round: combat.round, acting: idsOf(actingIn(combat)), leaving };
  const changes = positionOf(combat, destination(combat, markerOf(combat), asked));
  const direction = move === "nextTurn" || move === "nextRound" ? 1 : -1;
  if (direction < 0 && !combat.started) return;
  const delta = combat.getTimeDelta(combat.round, combat.turn, changes.round, changes.turn);
  const options = { direction, worldTime: { delta } };
  announceMove(changes.round === combat.round ? "combatTurn" : "combatRound", combat, changes, options);
  await updatePaths(combat, changes, { ...options, ...stamp(), [MOVE]: asked });
  if (direction < 0) await forgetLaterRounds(combat);
}

/** This tab's moves that the server has yet to answer. */
const underWay = new WeakMap<Combat, Promise<void>>();

/** A second click before the first has landed does nothing more, and nor does a player's once their turn is over. */
export async function pass(combat: Combat, move: Move): Promise<void> {
  const isTheirs = game.user.isGM || actingIn(combat).some(({ combatant }) => combatant.isOwner);
  if (move === "nextTurn" && !isTheirs) return;
  const work = underWay.get(combat) ?? send(combat, move, []).finally(() => underWay.delete(combat));
  underWay.set(combat, work);
  await work;
}

/** Ends the turn if all who are taking it are about to be deleted. Foundry would hand the last turn to someone who has acted. */
export async function passBeforeLeaving(combat: Combat, leaving: string[]): Promise<void> {
  const acting = idsOf(actingIn(combat));
  const isVacated = acting.length > 0 && acting.every((id) => leaving.includes(id));
  if (isVacated && leaving.length < combat.combatants.size) await send(combat, "nextTurn", leaving);
}

function correct(combat: Combat, marker: Marker, delta = 0): void {
  const options = { diff: false, turnEvents: false, worldTime: { delta }, [CORRECTION]: true };
  void attempt(() => updatePaths(combat, positionOf(combat, marker), options));
}

export interface Passage {
  /** Somebody else had moved on first, so it counts for nothing. */
  isVoid: boolean;
  from: number;
  to: number;
  /** Those whose turn it ended, or passed over. */
  ended: Combatant[];
}

/** What an update to a combat comes to. Call it once for each, on every client. */
export function followMove(combat: Combat, options: object): Passage {
  const before = noteState(combat);
  const given = foundry.utils.getProperty(options, MOVE);
  const asked = v.is(Asked, given) ? given : undefined;
  const isSameTurn = asked?.acting.some((id) => before.acting.includes(id)) || before.acting.length === 0;
  const isVoid = !!asked && (asked.round !== before.round || (asked.move.endsWith("Turn") && !isSameTurn));
  const landed = markerOf(combat);
  const due = isVoid ? before : asked ? destination(combat, before, asked) : landed;

  if (asked && stampOn(options)?.isOurs) {
    const { round, turn } = positionOf(combat, due);
    const passed = Number(foundry.utils.getProperty(options, "worldTime.delta") ?? 0);
    const delta = combat.getTimeDelta(before.round, before.turn, round, turn) - passed;
    if (round !== landed.round || due.id !== landed.id || delta !== 0) correct(combat, due, delta);
  }
  if (CORRECTION in options) return { isVoid: false, from: combat.round, to: combat.round, ended: [] };
  const ended = endedBetween(before, due, entriesOf(combat)).filter(({ id }) => !asked?.leaving.includes(id));
  return { isVoid, from: before.round, to: due.round, ended: ended.map(({ combatant }) => combatant) };
}

/** After a change to the combatants, the turn is that of the first who has not acted. Call it on every client. */
export function followList(combat: Combat, userId: string): void {
  const { acted, acting } = noteState(combat);
  if (userId !== game.user.id || acting.length === 0) return;
  const { turns, at } = roundIn(combat);
  const due = turns.findIndex((turn) => turn.some(({ id }) => !acted.includes(id)));
  if (due >= 0 && due !== at) correct(combat, { round: combat.round, id: turns[due]?.[0]?.id });
  else if (due < 0 && turns.length > 0) void attempt(() => pass(combat, "nextRound"));
}
