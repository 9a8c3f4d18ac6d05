// Losing control: the handling test, the crash test that follows it, and the crash.

import * as v from "valibot";
import { participantRefOf, type Action, type ActionContext, type Plan } from "../actions/action";
import {
  consequenceEffects,
  mergeEffects,
  noteEffects,
  resolverFromEffects,
  type ActionEffects,
  type ResolutionState,
} from "../actions/action-effects";
import { sharedOptions } from "../actions/roll-options";
import { requiredTest } from "../actions/table-actions";
import { describeThreshold } from "../actions/test-actions";
import type { Consequence } from "../changes/consequence";
import { Test, testFor } from "../character/test";
import { sum, type Part } from "../core/breakdown";
import { phrase, Text } from "../core/text";
import { asVictim, resistibleDamage } from "../damage/victim";
import type { Target } from "../exchange/declaration";
import type { ResolutionProgress } from "../exchange/report";
import { verdictsOf } from "../exchange/verdicts";
import { dumpshock } from "../matrix/disconnect";
import { requireMatrixParticipant } from "../matrix/network";
import { PersonaSnapshot, personaSnapshotOf } from "../matrix/persona-snapshot";
import { registerResolver } from "../registry";
import { PILOTING } from "./pools";
import {
  clearChase,
  DRIVING_DEFAULTS,
  isMobile,
  releaseControl,
  requireVehicle,
  setDriveValue,
  type VehicleParticipant,
} from "./take-control";
import { crashDamage, describeSpeed, handlingThreshold, speedIntervalsOf, type Vehicle } from "./vehicle";

const HANDLING_TEST: Test = { ...PILOTING, label: phrase("SR6.Driving.handle") };
const CRASH_TEST: Test = { ...PILOTING, label: phrase("SR6.Driving.crashTest") };

/** The facts that a card stores about a vehicle that could crash. */
export const VehicleSnapshot = v.object({
  id: v.string(),
  uuid: v.nullable(v.string()),
  name: Text,
  speed: v.number(),
  intervals: v.number(),
  body: v.number(),
  boxesLeft: v.number(),
  /** The driver's Piloting test, and its threshold. */
  test: Test,
  threshold: v.number(),
  /** The participant ids of everyone aboard. */
  aboard: v.array(v.string()),
  /** The UUIDs of the vehicles whose chase ends if this vehicle stops: its pursuers, and itself if it is chasing another. */
  chasers: v.optional(v.array(v.string())),
});
export type VehicleSnapshot = v.InferOutput<typeof VehicleSnapshot>;

/** A snapshot of the vehicle, and everyone aboard as further targets. */
export function vehicleSnapshotOf(
  one: VehicleParticipant,
  { house }: ActionContext,
  given?: number,
): { snapshot: VehicleSnapshot; crew: Target[] } {
  const { id, uuid, name, vehicle, character } = one;
  const crew = (one.crew?.().aboard ?? []).map((passenger) => asVictim(passenger, house));
  const chasers = [...(one.crew?.().pursuers ?? []), ...(uuid && vehicle.drive.quarry ? [uuid] : [])];
  const snapshot = {
    ...(chasers.length > 0 && { chasers }),
    ...{ id, uuid, name, speed: vehicle.drive.speed, intervals: speedIntervalsOf(vehicle), body: vehicle.body },
    boxesLeft: character.monitors.physical.value,
    test: testFor(character, PILOTING),
    threshold: handlingThreshold(vehicle, house, given),
    aboard: crew.map((passenger) => passenger.id),
  };
  return { snapshot, crew };
}

export function describeDriving({ drive, rig, mode }: Vehicle): Text[] {
  return [
    phrase(`SR6.ControlMode.${mode}`),
    ...(drive.speed > 0 ? [describeSpeed(drive.speed)] : []),
    ...(drive.offRoad ? [phrase("SR6.Surface.offRoad")] : []),
    ...(rig ? [rig.label] : []),
  ];
}

function stopVehicle(snapshot: VehicleSnapshot, label: string): Consequence[] {
  const { name, chasers = [] } = snapshot;
  return [
    setDriveValue(snapshot, "speed", 0, phrase(label, { name })),
    ...chasers.flatMap((uuid) => clearChase({ uuid })),
  ];
}

function crashEffects(snapshot: VehicleSnapshot): ActionEffects {
  const { id, speed, aboard } = snapshot;
  const value = sum([{ label: phrase("SR6.Vehicle.crashAt", { speed }), value: crashDamage(speed) }]);
  return {
    threats:
      speed > 0 ? [id, ...aboard].map((victim) => resistibleDamage(`crash-${victim}`, victim, value, "physical")) : [],
    consequences: stopVehicle(snapshot, "SR6.Vehicle.crashes"),
  };
}

/** Calls for a test against the vehicle's threshold. The `failing` effects follow once the test has been rolled and failed. */
function requireDrivingTest(
  { injuryFrom }: ResolutionProgress,
  snapshot: VehicleSnapshot,
  key: string,
  test: Test,
  failing: ActionEffects,
): ActionEffects {
  const threat = requiredTest(`${key}-${snapshot.id}`, snapshot.id, test, snapshot.threshold);
  const made = injuryFrom(threat.id);
  const kept = noteEffects(phrase("SR6.Vehicle.keepsControl", { name: snapshot.name }));
  return mergeEffects({ threats: [threat] }, made && (made.boxes > 0 ? failing : kept));
}

export function requireCrashTest(
  state: ResolutionProgress,
  snapshot: VehicleSnapshot,
  extra: Part[] = [],
): ActionEffects {
  const test = { ...snapshot.test, label: CRASH_TEST.label, extra };
  return requireDrivingTest(state, snapshot, "crashTest", test, crashEffects(snapshot));
}

/** Calls for a handling test, and a crash test if that fails. A vehicle that stands still needs neither. */
export function requireHandlingTest(state: ResolutionProgress, snapshot: VehicleSnapshot): ActionEffects {
  const test = { ...snapshot.test, label: HANDLING_TEST.label };
  return snapshot.speed > 0
    ? requireDrivingTest(state, snapshot, "handling", test, requireCrashTest(state, snapshot))
    : {};
}

/** A test against the vehicle's Handling. `follows` plans what comes of it, given the vehicle and everyone aboard. */
function drivingTestAction(
  id: string,
  test: Test,
  follows: (snapshot: VehicleSnapshot, crew: Target[]) => Plan,
): Action {
  return {
    ...DRIVING_DEFAULTS,
    id,
    label: test.label,
    test,
    isFor: isMobile,
    options: sharedOptions("threshold"),
    plan(context) {
      const one = requireVehicle(context.actor);
      const { snapshot, crew } = vehicleSnapshotOf(one, context, context.options.threshold);
      const details = [...describeThreshold(test, snapshot.threshold), ...describeDriving(one.vehicle)];
      return { threshold: snapshot.threshold, ...follows(snapshot, crew), details };
    },
  };
}

export const handlingTestAction: Action = {
  ...drivingTestAction("vehicle.handle", HANDLING_TEST, (snapshot) => ({ resolver: handlingResolver(snapshot) })),
  cost: "major",
};
export const crashTestAction: Action = {
  ...drivingTestAction("vehicle.crashTest", CRASH_TEST, (snapshot, targets) => ({
    resolver: crashResolver(snapshot),
    targets,
  })),
  whileHelpless: true,
};

const handlingResolver = registerResolver("handling", VehicleSnapshot, {
  sequels: (_declaration, { success }) =>
    success === false ? [{ label: CRASH_TEST.label, action: crashTestAction.id, options: {} }] : [],
});

const crashResolver = registerResolver("crashTest", VehicleSnapshot, {
  ...resolverFromEffects<VehicleSnapshot>(({ declaration, outcome }) =>
    outcome.success === false ? crashEffects(declaration.facts) : {},
  ),
  // Everyone aboard is a target of the card, but not an opponent, so the verdict leaves them out.
  verdicts: (declaration, outcome) => verdictsOf(declaration, declaration.threshold, { ...outcome, targets: [] }, {}),
});

const BreakdownFacts = v.object({
  course: v.optional(VehicleSnapshot),
  rigger: v.optional(v.object({ id: v.string(), presence: PersonaSnapshot })),
});

/**
 * The action posted when a vehicle is wrecked or bricked, or its rigger's connection is cut. A wrecked or bricked vehicle
 * stops, and may crash.
 */
export const breakdownAction: Action = {
  ...DRIVING_DEFAULTS,
  id: "vehicle.breakDown",
  label: phrase("SR6.Driving.breakDown"),
  group: "mishap",
  isFor: () => false,
  whileHelpless: true,
  plan(context) {
    const one = requireVehicle(context.actor);
    const { rigger } = one.crew?.() ?? {};
    const { snapshot, crew } = vehicleSnapshotOf(one, context);
    const isRolling = snapshot.speed > 0 && (!!one.character.collapse || !!one.vehicle.outage);
    const resolver = breakdownResolver({
      course: isRolling ? snapshot : undefined,
      rigger: rigger && { id: rigger.id, presence: personaSnapshotOf(requireMatrixParticipant(rigger)) },
    });
    return { resolver, targets: [...(isRolling ? crew : []), ...(rigger ? [participantRefOf(rigger)] : [])] };
  },
};

/** The rigger is dumped only after the crash test, because the rigger rolls that test. */
function breakdownEffects(state: ResolutionState<v.InferOutput<typeof BreakdownFacts>>): ActionEffects {
  const { facts, actor, targets } = state.declaration;
  const { course: snapshot, rigger } = facts;
  const isOver = !snapshot || state.injuryFrom(`crashTest-${snapshot.id}`) !== undefined;
  const dumped = isOver && targets.find(({ id }) => id === rigger?.id);
  return mergeEffects(
    snapshot && isOver && consequenceEffects(stopVehicle(snapshot, "SR6.Vehicle.stops")),
    snapshot && requireCrashTest(state, snapshot),
    dumped && consequenceEffects(releaseControl(actor, dumped)),
    dumped && rigger && dumpshock({ ...dumped, ...rigger.presence }),
  );
}

const breakdownResolver = registerResolver("breakdown", BreakdownFacts, resolverFromEffects(breakdownEffects));
