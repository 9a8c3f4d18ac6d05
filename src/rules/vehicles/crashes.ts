// Losing control: the handling test, the crash test that follows it, and the crash.

import * as v from "valibot";
import { partyOf, type Action, type Circumstances, type Kind } from "../actions/action";
import { causing, kindOf, noting, together, type Fallout, type Unfolding } from "../actions/action-effects";
import { check } from "../actions/table-actions";
import { describeThreshold } from "../actions/test-actions";
import type { Consequence } from "../changes/consequence";
import { MACHINES, NOTHING } from "../character/nature";
import { Test, testFor } from "../character/test";
import { asVictim, damageThreat } from "../combat/victim";
import { sum, type Part } from "../core/breakdown";
import { phrase, Text } from "../core/text";
import type { Target } from "../exchange/declaration";
import { verdictsOf } from "../exchange/verdicts";
import { dumpshock } from "../matrix/disconnect";
import { node } from "../matrix/network";
import { Presence, presenceOf } from "../matrix/persona-snapshot";
import { PILOTING } from "./pools";
import { driving, endingChase, isMobile, releasing, ride, type Ride } from "./take-control";
import { crashDamage, describeSpeed, intervalsOf, thresholdOf, type Vehicle } from "./vehicle";

const HANDLING_TEST: Test = { ...PILOTING, label: phrase("SR6.Driving.handle") };
const CRASH_TEST: Test = { ...PILOTING, label: phrase("SR6.Driving.crashTest") };

/** What a card keeps of a vehicle that could crash on it. */
export const Course = v.object({
  id: v.string(),
  uuid: v.nullable(v.string()),
  name: Text,
  speed: v.number(),
  intervals: v.number(),
  body: v.number(),
  boxesLeft: v.number(),
  /** Its driver's test, and the threshold. */
  test: Test,
  threshold: v.number(),
  /** The ids of the parties in it. */
  aboard: v.array(v.string()),
  /** The UUIDs of the vehicles whose chase ends if it stops: its pursuers, and itself if it is one. */
  chasers: v.optional(v.array(v.string())),
});
export type Course = v.InferOutput<typeof Course>;

/** The vehicle, and those in it as further targets. */
export function courseOf(one: Ride, { house }: Circumstances, given?: number): { course: Course; crew: Target[] } {
  const { id, uuid, name, vehicle, character } = one;
  const crew = (one.crew?.().aboard ?? []).map((passenger) => asVictim(passenger, house));
  const chasers = [...(one.crew?.().pursuers ?? []), ...(uuid && vehicle.drive.quarry ? [uuid] : [])];
  const course = {
    ...(chasers.length > 0 && { chasers }),
    ...{ id, uuid, name, speed: vehicle.drive.speed, intervals: intervalsOf(vehicle), body: vehicle.body },
    boxesLeft: character.monitors.physical.value,
    test: testFor(character, PILOTING),
    threshold: thresholdOf(vehicle, house, given),
    aboard: crew.map((passenger) => passenger.id),
  };
  return { course, crew };
}

export function describeCourse({ drive, rig, mode }: Vehicle): Text[] {
  return [
    phrase(`SR6.ControlMode.${mode}`),
    ...(drive.speed > 0 ? [describeSpeed(drive.speed)] : []),
    ...(drive.offRoad ? [phrase("SR6.Surface.offRoad")] : []),
    ...(rig ? [rig.label] : []),
  ];
}

function stopping(course: Course, label: string): Consequence[] {
  const { name, chasers = [] } = course;
  return [driving(course, "speed", 0, phrase(label, { name })), ...chasers.flatMap((uuid) => endingChase({ uuid }))];
}

function crashing(course: Course): Fallout {
  const { id, speed, aboard } = course;
  const value = sum([{ label: phrase("SR6.Vehicle.crashAt", { speed }), value: crashDamage(speed) }]);
  return {
    threats: speed > 0 ? [id, ...aboard].map((party) => damageThreat(`crash-${party}`, party, value, "physical")) : [],
    consequences: stopping(course, "SR6.Vehicle.crashes"),
  };
}

/** Gives `failing` once the test has been made and missed. */
function testing({ injuryFrom }: Unfolding, course: Course, key: string, test: Test, failing: Fallout): Fallout {
  const threat = check(`${key}-${course.id}`, course.id, test, course.threshold);
  const made = injuryFrom(threat.id);
  const kept = noting(phrase("SR6.Vehicle.keepsControl", { name: course.name }));
  return together({ threats: [threat] }, made && (made.boxes > 0 ? failing : kept));
}

export function riskingCrash(unfolding: Unfolding, course: Course, extra: Part[] = []): Fallout {
  return testing(unfolding, course, "crashTest", { ...course.test, label: CRASH_TEST.label, extra }, crashing(course));
}

/** One that stands still has nothing to keep control of. */
export function swerving(unfolding: Unfolding, course: Course): Fallout {
  const test = { ...course.test, label: HANDLING_TEST.label };
  return course.speed > 0 ? testing(unfolding, course, "handling", test, riskingCrash(unfolding, course)) : {};
}

function againstHandling(id: string, test: Test, kind: string): Action {
  return {
    id,
    label: test.label,
    group: "driving",
    by: MACHINES,
    to: NOTHING,
    test,
    isFor: isMobile,
    terms: ["threshold"],
    plan(circumstances) {
      const one = ride(circumstances.actor);
      const { course, crew } = courseOf(one, circumstances, circumstances.options.threshold);
      const { threshold } = course;
      return {
        ...{ kind, threshold, facts: course },
        targets: kind === "crashTest" ? crew : [],
        details: [...describeThreshold(test, threshold), ...describeCourse(one.vehicle)],
      };
    },
  };
}

export const handle: Action = { ...againstHandling("vehicle.handle", HANDLING_TEST, "handling"), cost: "major" };
export const crashTest: Action = {
  ...againstHandling("vehicle.crashTest", CRASH_TEST, "crashTest"),
  whileHelpless: true,
};

export const handling: Kind = {
  sequels: (_declaration, { success }) =>
    success === false ? [{ label: CRASH_TEST.label, action: crashTest.id, options: {} }] : [],
};

export const crashTesting: Kind = {
  ...kindOf(({ declaration: { facts }, outcome: { success } }) =>
    success === false && v.is(Course, facts) ? crashing(facts) : {},
  ),
  // Those aboard are no opponents.
  verdicts: (declaration, outcome) => verdictsOf(declaration, declaration.threshold, { ...outcome, targets: [] }, {}),
};

const Failure = v.object({
  course: v.optional(Course),
  rigger: v.optional(v.object({ id: v.string(), presence: Presence })),
});

/** A vehicle is wrecked or bricked, or its rigger's link is cut. One that is dead stops, safely or not. */
export const breakDown: Action = {
  id: "vehicle.breakDown",
  label: phrase("SR6.Driving.breakDown"),
  group: "mishap",
  by: MACHINES,
  to: NOTHING,
  test: null,
  isFor: () => false,
  terms: [],
  whileHelpless: true,
  plan(circumstances) {
    const one = ride(circumstances.actor);
    const { rigger } = one.crew?.() ?? {};
    const { course, crew } = courseOf(one, circumstances);
    const isRolling = course.speed > 0 && (!!one.character.collapse || !!one.vehicle.outage);
    const facts: v.InferOutput<typeof Failure> = {
      course: isRolling ? course : undefined,
      rigger: rigger && { id: rigger.id, presence: presenceOf(node(rigger)) },
    };
    return { kind: "breakdown", facts, targets: [...(isRolling ? crew : []), ...(rigger ? [partyOf(rigger)] : [])] };
  },
};

/** The rigger is thrown out only after the crash test, which is theirs to make. */
export const breakdown = kindOf((unfolding) => {
  const { facts, actor, targets } = unfolding.declaration;
  if (!v.is(Failure, facts)) return {};
  const { course, rigger } = facts;
  const party = targets.find(({ id }) => id === rigger?.id);
  const isOver = !course || unfolding.injuryFrom(`crashTest-${course.id}`) !== undefined;
  return together(
    course && isOver && causing(stopping(course, "SR6.Vehicle.stops")),
    course && riskingCrash(unfolding, course),
    party &&
      rigger &&
      isOver &&
      together(causing(releasing(actor, party)), dumpshock({ ...party, ...rigger.presence })),
  );
});
