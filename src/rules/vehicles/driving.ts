// A vehicle's own actions: changing speed, its Stealth and Perception tests, and returning to autopilot.

import { participantRefOf, type Action, type OptionChoices } from "../actions/action";
import { refusalsFor } from "../actions/option-choices";
import { planTest, testAction } from "../actions/test-actions";
import { MACHINES, NO_NATURES } from "../character/nature";
import { skillTest, traitTest, type Test } from "../character/test";
import { phrase, Refusal } from "../core/text";
import { breakdownAction } from "./crashes";
import { statisticPart } from "./pools";
import { isMobile, releaseControl, requireVehicle, setDriveValue } from "./take-control";
import { describeSpeed, speedIntervalsOf } from "./vehicle";

/** Changes a vehicle's speed or surface. With no speed given, the action only keeps the vehicle under control. */
export const driveAction: Action = {
  id: "vehicle.drive",
  label: phrase("SR6.Driving.drive"),
  group: "driving",
  by: MACHINES,
  to: NO_NATURES,
  test: null,
  isFor: isMobile,
  terms: ["speed", "way"],
  cost: "minor",
  choicesIn({ actor }): OptionChoices {
    const { drive: now, handlingOffRoad } = requireVehicle(actor).vehicle;
    const surfaces = handlingOffRoad === null ? [] : now.offRoad ? ["offRoad", "road"] : ["road", "offRoad"];
    return { way: surfaces.map((value) => ({ value, label: phrase(`SR6.Surface.${value}`) })) };
  },
  plan({ actor, options, fight }) {
    const { vehicle, name } = requireVehicle(actor);
    const { drive: now, acceleration, topSpeed } = vehicle;
    const { speed = now.speed, way } = options;
    // A vehicle that has crashed this round starts from a standstill.
    const from = fight?.round === now.round && now.speed > 0 ? now.from : now.speed;
    const intervals = speedIntervalsOf({ ...vehicle, drive: { ...now, speed } });
    if (speed > topSpeed) throw new Refusal(phrase("SR6.Cannot.topSpeed", { name, topSpeed }));
    const reasons = { acceleration: Math.abs(speed - from) > acceleration };
    return {
      kind: "plain",
      details: [
        describeSpeed(speed),
        phrase("SR6.Vehicle.covers", { metres: (from + speed) / 2 }),
        ...(intervals > 0 ? [phrase("SR6.Vehicle.penalty", { count: intervals })] : []),
        ...(way ? [phrase(`SR6.Surface.${way}`)] : []),
      ],
      costs: [
        setDriveValue(actor, "speed", speed),
        ...(fight ? [setDriveValue(actor, "round", fight.round), setDriveValue(actor, "from", from)] : []),
        ...(way ? [setDriveValue(actor, "offRoad", way === "offRoad")] : []),
      ],
      refusals: refusalsFor(reasons, {
        name,
        acceleration,
        topSpeed,
        least: Math.max(0, from - acceleration),
        most: Math.min(topSpeed, from + acceleration),
      }),
    };
  },
};

function vehicleTestAction(name: string, test: Test): Action {
  const label = phrase(`SR6.Driving.${name}`);
  return {
    ...testAction(`vehicle.${name}`, "driving", { ...test, label }),
    by: MACHINES,
    isFor: ({ vehicle }) => !!vehicle,
  };
}

const sneak: Action = { ...vehicleTestAction("stealth", skillTest("stealth")), cost: "major" };
const perceive = vehicleTestAction("perception", skillTest("perception"));
const jam: Action = {
  ...vehicleTestAction("electronicWarfare", {
    ...traitTest(["cracking", "logic"]),
    specialization: "electronicWarfare",
  }),
  cost: "major",
};

/** The autopilot's test to understand a strange or unclear command. */
const comprehend: Action = {
  ...vehicleTestAction("comprehend", traitTest(["logic", "intuition"])),
  isFor: ({ vehicle }) => vehicle?.mode === "autopilot",
  plan(context) {
    const pilot = statisticPart(requireVehicle(context.actor).vehicle, "pilot");
    const test = { label: comprehend.label, attributes: [], tags: [], standIns: { attribute: pilot, skill: pilot } };
    return planTest(test, context);
  },
};

/** Returns a vehicle to its autopilot. With the `severed` option, a rigger is dumped instead of jumping out. */
export const releaseControlAction: Action = {
  id: "vehicle.letGo",
  label: phrase("SR6.Driving.letGo"),
  group: "driving",
  by: MACHINES,
  to: NO_NATURES,
  test: null,
  isFor: ({ vehicle }) => !!vehicle?.drive.controller,
  terms: ["severed"],
  whileHelpless: true,
  choicesIn: ({ actor }) => (requireVehicle(actor).vehicle.drive.mode === "jumpedIn" ? {} : { severed: [] }),
  plan(context) {
    const one = requireVehicle(context.actor);
    const { rigger } = one.crew?.() ?? {};
    if (rigger && context.options.severed) return breakdownAction.plan(context);
    return { kind: "plain", cost: rigger && "minor", costs: releaseControl(one, rigger && participantRefOf(rigger)) };
  },
};

export const VEHICLE_TEST_ACTIONS = [sneak, perceive, jam, comprehend];
