// A vehicle's own actions: changing speed, its Stealth and Perception tests, and returning to autopilot.

import { defineAction, participantRefOf, type Action } from "../actions/action";
import { refusalsFor } from "../actions/option-choices";
import { checkboxOption, numberOption, selectOption } from "../actions/options";
import { planTest, testAction } from "../actions/test-actions";
import { MACHINES } from "../character/nature";
import { skillTest, traitTest, type Test } from "../character/test";
import { phrase, Refusal } from "../core/text";
import { breakdownAction } from "./crashes";
import { statisticPart } from "./pools";
import { DRIVING_DEFAULTS, isMobile, releaseControl, requireVehicle, setDriveValue } from "./take-control";
import { describeSpeed, speedIntervalsOf } from "./vehicle";

/** Changes a vehicle's speed or surface. With no speed given, the action only keeps the vehicle under control. */
export const driveAction = defineAction({
  ...DRIVING_DEFAULTS,
  id: "vehicle.drive",
  label: phrase("SR6.Driving.drive"),
  isFor: isMobile,
  options: {
    /** In metres a round. */
    speed: numberOption("SR6.Dialog.speed", "count", {
      range: (actor) => actor?.vehicle && { min: 0, max: actor.vehicle.topSpeed },
    }),
    way: selectOption("SR6.Option.surface"),
  },
  cost: "minor",
  choicesIn({ actor }) {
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
    const [least, most] = [Math.max(0, from - acceleration), Math.min(topSpeed, from + acceleration)];
    return {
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
      refusals: refusalsFor(reasons, { name, acceleration, topSpeed, least, most }),
    };
  },
});

function vehicleTestAction(name: string, test: Test): Action {
  const action = testAction(`vehicle.${name}`, "driving", { ...test, label: phrase(`SR6.Driving.${name}`) });
  return { ...action, by: MACHINES, isFor: ({ vehicle }) => !!vehicle };
}

const sneak: Action = { ...vehicleTestAction("stealth", skillTest("stealth")), cost: "major" };
const perceive = vehicleTestAction("perception", skillTest("perception"));
const JAMMING = { ...traitTest(["cracking", "logic"]), specialization: "electronicWarfare" };
const jam: Action = { ...vehicleTestAction("electronicWarfare", JAMMING), cost: "major" };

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
export const releaseControlAction = defineAction({
  ...DRIVING_DEFAULTS,
  id: "vehicle.letGo",
  label: phrase("SR6.Driving.letGo"),
  isFor: ({ vehicle }) => !!vehicle?.drive.controller,
  options: { severed: checkboxOption("SR6.Dialog.severed") },
  whileHelpless: true,
  choicesIn: ({ actor }) => (requireVehicle(actor).vehicle.drive.mode === "jumpedIn" ? {} : { severed: [] }),
  plan(context) {
    const one = requireVehicle(context.actor);
    const { rigger } = one.crew?.() ?? {};
    if (rigger && context.options.severed) return breakdownAction.plan(context);
    return { cost: rigger && "minor", costs: releaseControl(one, rigger && participantRefOf(rigger)) };
  },
});

export const VEHICLE_TEST_ACTIONS = [sneak, perceive, jam, comprehend];
