// Handles what happens to a vehicle with nobody acting: it breaks down, loses its rigger, or is left to its autopilot. The
// active GM's client posts each on a card, which can be undone.

import { actorsWith } from "../../data/actors/actor-index";
import { readTally } from "../../data/tallies";
import { vehicleOf } from "../../data/vehicles/vehicle";
import { actorAt, isActiveGM, isReplacing } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import type { Action } from "../../rules/actions/action";
import { actionsTakenIn } from "../../rules/actions/action-economy";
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
import { onPlay } from "../events";
import { addToMastersCombat } from "../matrix/join-combat";
import { matrixParticipantOf } from "../matrix/visible-icons";
import { isMigration } from "../world-open";
import { controllerOf, riggerOf, vehiclesOfActor } from "./occupants";

const TAKING_CONTROL = ["vehicle.board", "matrix.controlDevice", "matrix.jumpIntoRiggedDevice"];

/** A crash writes its damage a moment before it stops the vehicle. */
const SETTLING_TIME = 500;

/** The vehicles in trouble at this client's last check. Only new trouble gets a card, or an undone one would be posted again. */
let vehiclesInTrouble = new Set<string>();

function isInTrouble(actor: SR6Actor): boolean {
  const system = vehicleOf(actor);
  if (!system) return false;
  const isDead = !!system.collapse || !!system.vehicle.outage;
  const rigger = riggerOf(system) && controllerOf(system);
  return rigger ? isDead || isCutOff(system.vehicle, rigger) : isDead && system.drive.speed > 0;
}

function post(actor: SR6Actor, action: Action, goal: string): Promise<void> {
  return onceAcrossTabs(goal, () => tryOrNotify(() => performUnlessDeleted(actor, action, { visibility: "public" })));
}

/** Returns the vehicles whose trouble is new since the last check. */
function noteVehicleTroubles(): SR6Actor[] {
  const now = actorsWith("driven").filter(isInTrouble);
  const fresh = now.filter(({ uuid }) => !vehiclesInTrouble.has(uuid));
  vehiclesInTrouble = new Set(now.map(({ uuid }) => uuid));
  return fresh;
}

/** The vehicles whose operator had Matrix access to them at this client's last check. */
let vehiclesWithAccess = new Set<string>();

function isOperatedRemotely(actor: SR6Actor): boolean {
  const mode = vehicleOf(actor)?.drive.mode;
  return !!mode && mode !== "manual" && !!operatorOf(actor);
}

function hasAccess(actor: SR6Actor): boolean {
  const operator = operatorOf(actor);
  return !!operator && accessTo(matrixParticipantOf(operator), matrixParticipantOf(actor)) !== "outsider";
}

/** Returns the vehicles whose operator has just lost access. An operator who took control by a waiver never had any. */
function noteOperatorAccess(): SR6Actor[] {
  const operated = actorsWith("driven").filter(isOperatedRemotely);
  const now = operated.filter(hasAccess);
  const lost = operated.filter((actor) => vehiclesWithAccess.has(actor.uuid) && !now.includes(actor));
  vehiclesWithAccess = new Set(now.map(({ uuid }) => uuid));
  return lost;
}

const reviewVehicles = foundry.utils.debounce(() => {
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
async function endDriversTurn(driver: SR6Actor, round: string, goal: string): Promise<void> {
  const moving = vehiclesOfActor(driver).filter((one) => !!vehicleOf(one)?.drive.speed && operatorOf(one) === driver);
  const taken = moving.length > 0 ? actionsTakenIn(readTally(driver, "rounds"), round) : [];
  const isKept = (vehicle: SR6Actor): boolean =>
    [...TAKING_CONTROL, ...actionsFor(vehicle).map(({ id }) => id)].some((id) => taken.includes(id));
  for (const one of moving.filter((each) => !isKept(each))) await post(one, releaseControlAction, `${goal}-drive`);
}

/** The option that flags an update that gives a drone a command. Repeating a command changes no data. */
const ORDERED = "shadowrun6eOrdered";

/** A drone that is given a command joins its owner's fight. */
function onDroneCommand(actor: SR6Actor): void {
  const owner = actorAt(vehicleOf(actor)?.owner);
  if (!owner) return;
  const join = (): Promise<void> => unlessDeleted(actor, () => addToMastersCombat(actor, owner));
  enqueue(() => onceAcrossTabs(`enlist-${actor._stats.modifiedTime ?? 0}`, join));
}

export function registerControlListeners(): void {
  onPlay("preUpdateActor", (_actor, changed, options) => {
    if (foundry.utils.getProperty(changed, "system.drive.order") && !isReplacing(options))
      Object.assign(options, { [ORDERED]: true });
  });
  // Undoing a breakdown's card brings the trouble back, which must not count as new.
  onPlay("cardUndone", ({ action, actor }) => {
    if (actor.uuid && action === breakdownAction.id) vehiclesInTrouble.add(actor.uuid);
  });
  onPlay("turnEnded", endDriversTurn);
  onPlay("init", () => {
    Hooks.on("updateActor", (actor, _changed, options) => {
      if (isMigration(options)) return;
      if (ORDERED in options && isActiveGM()) onDroneCommand(actor);
      // A new operator may lose their access again before the next check.
      if (game.user.isGM && isOperatedRemotely(actor) && hasAccess(actor)) vehiclesWithAccess.add(actor.uuid);
    });
    for (const hook of ["updateActor", "updateItem", "updateToken", "updateScene", "createActiveEffect"] as const)
      Hooks.on(hook, (...details: unknown[]) => {
        if (!details.some(isMigration)) reviewVehicles();
      });
    for (const note of [noteVehicleTroubles, noteOperatorAccess]) Hooks.once("ready", () => void note());
  });
}
