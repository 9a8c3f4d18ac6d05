// Handles what happens to a vehicle with nobody acting: it breaks down, loses its rigger, or is left to its autopilot. The
// active GM's client posts each on a card, which can be undone.

import { actorsWith } from "../../data/actors/actor-index";
import { readTally } from "../../data/tallies";
import { vehicleOf } from "../../data/vehicles/vehicle";
import { actorAt, isActiveGM, isReplacing } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import type { Action } from "../../rules/actions/action";
import { actionsTakenIn } from "../../rules/actions/action-economy";
import type { Declaration } from "../../rules/exchange/declaration";
import { accessTo } from "../../rules/matrix/visibility";
import { isCutOff } from "../../rules/vehicles/control";
import { breakdownAction } from "../../rules/vehicles/crashes";
import { releaseControlAction } from "../../rules/vehicles/driving";
import { actionsFor } from "../actions/available-actions";
import { operatorOf } from "../actions/participants";
import { performUnlessDeleted } from "../actions/perform";
import { enqueue } from "../commit/queue";
import { unlessDeleted } from "../commit/races";
import { onceAcrossTabs } from "../commit/tab-lock";
import { addToMastersCombat } from "../matrix/join-combat";
import { matrixParticipantOf } from "../matrix/visible-icons";
import { controllerOf, riggerOf, vehiclesOfActor } from "./occupants";

type Actor = Actor.Implementation;

const TAKING_CONTROL = ["vehicle.board", "matrix.controlDevice", "matrix.jumpIntoRiggedDevice"];

/** A crash writes its damage a moment before it stops the vehicle. */
const SETTLING_TIME = 500;

/**
 * The vehicles that were in trouble at this client's last check. Only new trouble gets a card, or an undone card would be
 * posted again.
 */
const vehiclesInTrouble = new Set<string>();

function isInTrouble(actor: Actor): boolean {
  const system = vehicleOf(actor);
  if (!system) return false;
  const isDead = !!system.collapse || !!system.vehicle.outage;
  const rigger = riggerOf(system) && controllerOf(system);
  return rigger ? isDead || isCutOff(system.vehicle, rigger) : isDead && system.drive.speed > 0;
}

/** Undoing a breakdown's card brings the trouble back. This keeps it from counting as new. */
export function noteBreakdownUndone({ action, actor }: Declaration): void {
  if (actor.uuid && action === breakdownAction.id) vehiclesInTrouble.add(actor.uuid);
}

function post(actor: Actor, action: Action, goal: string): Promise<void> {
  return onceAcrossTabs(goal, () => tryOrNotify(() => performUnlessDeleted(actor, action, { visibility: "public" })));
}

/** Returns the vehicles whose trouble is new since the last check. */
export function noteVehicleTroubles(): Actor[] {
  const now = actorsWith("driven").filter(isInTrouble);
  const fresh = now.filter(({ uuid }) => !vehiclesInTrouble.has(uuid));
  vehiclesInTrouble.clear();
  for (const { uuid } of now) vehiclesInTrouble.add(uuid);
  return fresh;
}

/** The vehicles whose operator had Matrix access to them at this client's last check. */
const vehiclesWithAccess = new Set<string>();

function isOperatedRemotely(actor: Actor): boolean {
  const mode = vehicleOf(actor)?.drive.mode;
  return !!mode && mode !== "manual" && !!operatorOf(actor);
}

function hasAccess(actor: Actor): boolean {
  const operator = operatorOf(actor);
  return !!operator && accessTo(matrixParticipantOf(operator), matrixParticipantOf(actor)) !== "outsider";
}

/** Notes the operator's access when a vehicle is updated, as a new operator may lose it again before the next check. */
export function noteOperator(actor: Actor): void {
  if (game.user.isGM && isOperatedRemotely(actor) && hasAccess(actor)) vehiclesWithAccess.add(actor.uuid);
}

/** Returns the vehicles whose operator has just lost access. An operator who took control by a waiver never had any. */
export function noteOperatorAccess(): Actor[] {
  const operated = actorsWith("driven").filter(isOperatedRemotely);
  const now = operated.filter(hasAccess);
  const lost = operated.filter((actor) => vehiclesWithAccess.has(actor.uuid) && !now.includes(actor));
  vehiclesWithAccess.clear();
  for (const { uuid } of now) vehiclesWithAccess.add(uuid);
  return lost;
}

export const reviewVehicles = foundry.utils.debounce(() => {
  if (!game.user.isGM) return;
  enqueue(async () => {
    const [fresh, lost] = [noteVehicleTroubles(), noteOperatorAccess()];
    for (const actor of isActiveGM() ? new Set([...fresh, ...lost]) : []) {
      const action = fresh.includes(actor) ? breakdownAction : releaseControlAction;
      await post(actor, action, `mishap-${actor._stats.modifiedTime ?? 0}`);
    }
  });
}, SETTLING_TIME);

/** Hands a moving vehicle to its autopilot if its driver spent no action on it. Call it inside `runInQueue`. */
export async function endDriversTurn(driver: Actor, round: string, goal: string): Promise<void> {
  const moving = vehiclesOfActor(driver).filter((one) => !!vehicleOf(one)?.drive.speed && operatorOf(one) === driver);
  const taken = moving.length > 0 ? actionsTakenIn(readTally(driver, "rounds"), round) : [];
  const isKept = (vehicle: Actor): boolean =>
    [...TAKING_CONTROL, ...actionsFor(vehicle).map(({ id }) => id)].some((id) => taken.includes(id));
  for (const vehicle of moving.filter((one) => !isKept(one))) await post(vehicle, releaseControlAction, goal);
}

const ORDERED = "shadowrun6eOrdered";

/**
 * Flags an outgoing update that gives a drone a command. Repeating a command changes no data, so the flag goes in the
 * options.
 */
export function noteDroneCommand(_actor: Actor, changed: object, options: object): void {
  if (foundry.utils.getProperty(changed, "system.drive.order") && !isReplacing(options))
    Object.assign(options, { [ORDERED]: true });
}

/** A drone that is given a command joins its owner's fight. */
export function onDroneCommand(actor: Actor, options: object): void {
  const owner = actorAt(vehicleOf(actor)?.owner ?? null);
  if (owner && isActiveGM() && ORDERED in options)
    enqueue(() =>
      onceAcrossTabs(`enlist-${actor._stats.modifiedTime ?? 0}`, () =>
        unlessDeleted(actor, () => addToMastersCombat(actor, owner)),
      ),
    );
}
