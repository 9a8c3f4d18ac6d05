// Losing control: the handling test, the crash test that follows it, and the crash.

import * as v from "valibot";
import { participantRefOf, type Action, type ActionContext, type Plan } from "../actions/action";
import { mergeEffects, registerEffects, type ActionEffects, type ResolutionState } from "../actions/action-effects";
import { sharedOptions } from "../actions/roll-options";
import { requiredTest } from "../actions/table-actions";
import { describeThreshold } from "../actions/test-actions";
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
import { PILOTING } from "./control";
import { clearChase, releaseControl, requireVehicle, setDriveValue, vehicleBasics } from "./take-control";
import { describeSpeed, handlingThreshold, speedIntervalsOf, type Vehicle, type VehicleParticipant } from "./vehicle";

const SPEED_PER_DAMAGE = 10;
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

/** A snapshot of a vehicle, and everyone aboard as further targets. */
type CrewedSnapshot = { snapshot: VehicleSnapshot; crew: Target[] };

export function snapshotWithCrew(one: VehicleParticipant, { house }: ActionContext, given?: number): CrewedSnapshot {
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
  const speed = drive.speed > 0 ? [describeSpeed(drive.speed)] : [];
  const surface = drive.offRoad ? [phrase("SR6.Surface.offRoad")] : [];
  return [phrase(`SR6.ControlMode.${mode}`), ...speed, ...surface, ...(rig ? [rig.label] : [])];
}

function stopVehicle(snapshot: VehicleSnapshot, label: string): ActionEffects {
  const { name, chasers = [] } = snapshot;
  const stopped = setDriveValue(snapshot, "speed", 0, phrase(label, { name }));
  return { consequences: [stopped, ...chasers.flatMap((uuid) => clearChase({ uuid }))] };
}

function crashEffects(snapshot: VehicleSnapshot): ActionEffects {
  const { id, speed, aboard } = snapshot;
  const value = sum([{ label: phrase("SR6.Vehicle.crashAt", { speed }), value: Math.ceil(speed / SPEED_PER_DAMAGE) }]);
  const victims = speed > 0 ? [id, ...aboard] : [];
  const threats = victims.map((victim) => resistibleDamage(`crash-${victim}`, victim, value, "physical"));
  return { threats, ...stopVehicle(snapshot, "SR6.Vehicle.crashes") };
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
  const kept = { notes: [phrase("SR6.Vehicle.keepsControl", { name: snapshot.name })] };
  return mergeEffects({ threats: [threat] }, made && (made.boxes > 0 ? failing : kept));
}

export function requireCrashTest(state: ResolutionProgress, snapshot: VehicleSnapshot, extra: Part[]): ActionEffects {
  const test = { ...snapshot.test, label: CRASH_TEST.label, extra };
  return requireDrivingTest(state, snapshot, "crashTest", test, crashEffects(snapshot));
}

/** Calls for a handling test, and a crash test if that fails. A vehicle that stands still needs neither. */
export function requireHandlingTest(state: ResolutionProgress, snapshot: VehicleSnapshot): ActionEffects {
  const test = { ...snapshot.test, label: HANDLING_TEST.label };
  if (snapshot.speed <= 0) return {};
  return requireDrivingTest(state, snapshot, "handling", test, requireCrashTest(state, snapshot, []));
}

/** A test against the vehicle's Handling. `follows` plans what comes of it, given the vehicle and everyone aboard. */
function drivingTestAction(name: string, test: Test, follows: (crewed: CrewedSnapshot) => Plan): Action {
  return {
    ...vehicleBasics(name),
    test,
    options: sharedOptions("threshold"),
    plan(context) {
      const one = requireVehicle(context.actor);
      const { snapshot, crew } = snapshotWithCrew(one, context, context.options.threshold);
      const details = [...describeThreshold(test, snapshot.threshold), ...describeDriving(one.vehicle)];
      return { threshold: snapshot.threshold, ...follows({ snapshot, crew }), details };
    },
  };
}

const handle = drivingTestAction("handle", HANDLING_TEST, ({ snapshot }) => ({ resolver: handlingResolver(snapshot) }));
const crashTest = drivingTestAction("crashTest", CRASH_TEST, ({ snapshot, crew }) => ({
  resolver: crashResolver(snapshot),
  targets: crew,
}));

export const handlingTestAction: Action = { ...handle, cost: "major" };
export const crashTestAction: Action = { ...crashTest, whileHelpless: true };

const handlingResolver = registerResolver("handling", VehicleSnapshot, {
  sequels: (_declaration, { success }) =>
    success === false ? [{ label: CRASH_TEST.label, action: crashTestAction.id, options: {} }] : [],
});

const crashResolver = registerEffects(
  "crashTest",
  VehicleSnapshot,
  ({ declaration, outcome }) => (outcome.success === false ? crashEffects(declaration.facts) : {}),
  // Everyone aboard is a target of the card, but not an opponent, so the verdict leaves them out.
  {
    verdicts: (declaration, outcome) => verdictsOf(declaration, declaration.threshold, { ...outcome, targets: [] }, {}),
  },
);

const BreakdownFacts = v.object({
  course: v.optional(VehicleSnapshot),
  rigger: v.optional(v.object({ id: v.string(), presence: PersonaSnapshot })),
});

/** Posted when a vehicle is wrecked or bricked, so that it stops and may crash, or when its rigger's connection is cut. */
export const breakdownAction: Action = {
  ...vehicleBasics("breakDown"),
  group: "mishap",
  isFor: () => false,
  whileHelpless: true,
  plan(context) {
    const one = requireVehicle(context.actor);
    const { rigger } = one.crew?.() ?? {};
    const { snapshot, crew } = snapshotWithCrew(one, context);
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
    snapshot && isOver && stopVehicle(snapshot, "SR6.Vehicle.stops"),
    snapshot && requireCrashTest(state, snapshot, []),
    dumped && { consequences: releaseControl(actor, dumped) },
    dumped && rigger && dumpshock({ ...dumped, ...rigger.presence }),
  );
}

const breakdownResolver = registerEffects("breakdown", BreakdownFacts, breakdownEffects);
