// Losing control: the handling test, the crash test that follows it, and the crash.

import * as v from "valibot";
import { participantRefOf, type Action, type ActionContext, type OutcomeResolver } from "../actions/action";
import {
  consequenceEffects,
  mergeEffects,
  noteEffects,
  resolverFromEffects,
  type ActionEffects,
  type ResolutionState,
} from "../actions/action-effects";
import { requiredTest } from "../actions/table-actions";
import { describeThreshold } from "../actions/test-actions";
import type { Consequence } from "../changes/consequence";
import { MACHINES, NO_NATURES } from "../character/nature";
import { Test, testFor } from "../character/test";
import { asVictim, resistibleDamage } from "../combat/victim";
import { sum, type Part } from "../core/breakdown";
import { phrase, Text } from "../core/text";
import type { Target } from "../exchange/declaration";
import { verdictsOf } from "../exchange/verdicts";
import { dumpshock } from "../matrix/disconnect";
import { requireMatrixParticipant } from "../matrix/network";
import { PersonaSnapshot, personaSnapshotOf } from "../matrix/persona-snapshot";
import { PILOTING } from "./pools";
import {
  clearChase,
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
): { course: VehicleSnapshot; crew: Target[] } {
  const { id, uuid, name, vehicle, character } = one;
  const crew = (one.crew?.().aboard ?? []).map((passenger) => asVictim(passenger, house));
  const chasers = [...(one.crew?.().pursuers ?? []), ...(uuid && vehicle.drive.quarry ? [uuid] : [])];
  const course = {
    ...(chasers.length > 0 && { chasers }),
    ...{ id, uuid, name, speed: vehicle.drive.speed, intervals: speedIntervalsOf(vehicle), body: vehicle.body },
    boxesLeft: character.monitors.physical.value,
    test: testFor(character, PILOTING),
    threshold: handlingThreshold(vehicle, house, given),
    aboard: crew.map((passenger) => passenger.id),
  };
  return { course, crew };
}

export function describeDriving({ drive, rig, mode }: Vehicle): Text[] {
  return [
    phrase(`SR6.ControlMode.${mode}`),
    ...(drive.speed > 0 ? [describeSpeed(drive.speed)] : []),
    ...(drive.offRoad ? [phrase("SR6.Surface.offRoad")] : []),
    ...(rig ? [rig.label] : []),
  ];
}

function stopVehicle(course: VehicleSnapshot, label: string): Consequence[] {
  const { name, chasers = [] } = course;
  return [
    setDriveValue(course, "speed", 0, phrase(label, { name })),
    ...chasers.flatMap((uuid) => clearChase({ uuid })),
  ];
}

function crashEffects(course: VehicleSnapshot): ActionEffects {
  const { id, speed, aboard } = course;
  const value = sum([{ label: phrase("SR6.Vehicle.crashAt", { speed }), value: crashDamage(speed) }]);
  return {
    threats:
      speed > 0 ? [id, ...aboard].map((party) => resistibleDamage(`crash-${party}`, party, value, "physical")) : [],
    consequences: stopVehicle(course, "SR6.Vehicle.crashes"),
  };
}

/** Calls for a test against the vehicle's threshold. The `failing` effects follow once the test has been rolled and failed. */
function requireDrivingTest(
  { injuryFrom }: ResolutionState,
  course: VehicleSnapshot,
  key: string,
  test: Test,
  failing: ActionEffects,
): ActionEffects {
  const threat = requiredTest(`${key}-${course.id}`, course.id, test, course.threshold);
  const made = injuryFrom(threat.id);
  const kept = noteEffects(phrase("SR6.Vehicle.keepsControl", { name: course.name }));
  return mergeEffects({ threats: [threat] }, made && (made.boxes > 0 ? failing : kept));
}

export function requireCrashTest(
  unfolding: ResolutionState,
  course: VehicleSnapshot,
  extra: Part[] = [],
): ActionEffects {
  return requireDrivingTest(
    unfolding,
    course,
    "crashTest",
    { ...course.test, label: CRASH_TEST.label, extra },
    crashEffects(course),
  );
}

/** Calls for a handling test, and a crash test if that fails. A vehicle that stands still needs neither. */
export function requireHandlingTest(unfolding: ResolutionState, course: VehicleSnapshot): ActionEffects {
  const test = { ...course.test, label: HANDLING_TEST.label };
  return course.speed > 0
    ? requireDrivingTest(unfolding, course, "handling", test, requireCrashTest(unfolding, course))
    : {};
}

function handlingThresholdAction(id: string, test: Test, kind: string): Action {
  return {
    id,
    label: test.label,
    group: "driving",
    by: MACHINES,
    to: NO_NATURES,
    test,
    isFor: isMobile,
    terms: ["threshold"],
    plan(context) {
      const one = requireVehicle(context.actor);
      const { course, crew } = vehicleSnapshotOf(one, context, context.options.threshold);
      const { threshold } = course;
      return {
        ...{ kind, threshold, facts: course },
        targets: kind === "crashTest" ? crew : [],
        details: [...describeThreshold(test, threshold), ...describeDriving(one.vehicle)],
      };
    },
  };
}

export const handlingTestAction: Action = {
  ...handlingThresholdAction("vehicle.handle", HANDLING_TEST, "handling"),
  cost: "major",
};
export const crashTestAction: Action = {
  ...handlingThresholdAction("vehicle.crashTest", CRASH_TEST, "crashTest"),
  whileHelpless: true,
};

export const handlingTestResolver: OutcomeResolver = {
  sequels: (_declaration, { success }) =>
    success === false ? [{ label: CRASH_TEST.label, action: crashTestAction.id, options: {} }] : [],
};

export const crashTestResolver: OutcomeResolver = {
  ...resolverFromEffects(({ declaration: { facts }, outcome: { success } }) =>
    success === false && v.is(VehicleSnapshot, facts) ? crashEffects(facts) : {},
  ),
  // Everyone aboard is a target of the card, but not an opponent, so the verdict leaves them out.
  verdicts: (declaration, outcome) => verdictsOf(declaration, declaration.threshold, { ...outcome, targets: [] }, {}),
};

const BreakdownFacts = v.object({
  course: v.optional(VehicleSnapshot),
  rigger: v.optional(v.object({ id: v.string(), presence: PersonaSnapshot })),
});

/**
 * The action posted when a vehicle is wrecked or bricked, or its rigger's connection is cut. A wrecked or bricked vehicle
 * stops, and may crash.
 */
export const breakdownAction: Action = {
  id: "vehicle.breakDown",
  label: phrase("SR6.Driving.breakDown"),
  group: "mishap",
  by: MACHINES,
  to: NO_NATURES,
  test: null,
  isFor: () => false,
  terms: [],
  whileHelpless: true,
  plan(context) {
    const one = requireVehicle(context.actor);
    const { rigger } = one.crew?.() ?? {};
    const { course, crew } = vehicleSnapshotOf(one, context);
    const isRolling = course.speed > 0 && (!!one.character.collapse || !!one.vehicle.outage);
    const facts: v.InferOutput<typeof BreakdownFacts> = {
      course: isRolling ? course : undefined,
      rigger: rigger && { id: rigger.id, presence: personaSnapshotOf(requireMatrixParticipant(rigger)) },
    };
    return {
      kind: "breakdown",
      facts,
      targets: [...(isRolling ? crew : []), ...(rigger ? [participantRefOf(rigger)] : [])],
    };
  },
};

/** The rigger is dumped only after the crash test, because the rigger rolls that test. */
export const breakdownResolver = resolverFromEffects((unfolding) => {
  const { facts, actor, targets } = unfolding.declaration;
  if (!v.is(BreakdownFacts, facts)) return {};
  const { course, rigger } = facts;
  const party = targets.find(({ id }) => id === rigger?.id);
  const isOver = !course || unfolding.injuryFrom(`crashTest-${course.id}`) !== undefined;
  return mergeEffects(
    course && isOver && consequenceEffects(stopVehicle(course, "SR6.Vehicle.stops")),
    course && requireCrashTest(unfolding, course),
    party &&
      rigger &&
      isOver &&
      mergeEffects(consequenceEffects(releaseControl(actor, party)), dumpshock({ ...party, ...rigger.presence })),
  );
});
