// Adapts a vehicle's tests to its control mode.

import type { Character } from "../character/character";
import { isInVR, type Autosoft } from "../character/persona";
import { traitTest, type Test } from "../character/test";
import type { Part } from "../core/breakdown";
import { phrase } from "../core/text";
import { bestAutosoft } from "./autosofts";
import { statisticLabel, type Vehicle } from "./vehicle";

/** `VEHICLE_TAG` is on every test that a control rig helps with. `DRIVING_TAG` is on the tests that keep a vehicle on course. */
export const VEHICLE_TAG = "vehicle";
export const DRIVING_TAG = "driving";

export const PILOTING: Test = { ...traitTest(["piloting"]), tags: [DRIVING_TAG] };

const CRAFT_SPECIALIZATIONS = { ground: "groundCraft", water: "watercraft", air: "aircraft" };

/** For each kind of autosoft, the vehicle statistic that is rolled with it. */
const ROLLED_WITH = {
  maneuvering: "pilot",
  evasion: "pilot",
  stealth: "pilot",
  targeting: "sensor",
  clearsight: "sensor",
  electronicWarfare: "sensor",
} as const;

const AUTOSOFT_BY_SKILL: Partial<Record<string, Autosoft["kind"]>> = {
  piloting: "maneuvering",
  stealth: "stealth",
  perception: "clearsight",
  cracking: "electronicWarfare",
};

function autosoftKindOf({ kind, skill, tags, standIns }: Test): Autosoft["kind"] | undefined {
  if (kind || standIns) return undefined;
  if (tags.includes("test.defense")) return "evasion";
  return tags.includes("attack") ? "targeting" : AUTOSOFT_BY_SKILL[skill ?? ""];
}

export function statisticPart(vehicle: Vehicle, id: "pilot" | "sensor" | "armor"): Part {
  return { label: statisticLabel(id), value: vehicle[id] };
}

function byAutopilot(vehicle: Vehicle, task: Autosoft["kind"], { tags }: Test): Partial<Test> {
  const { weapons } = vehicle.mounting;
  const weapon = weapons.find(({ id }) => tags.includes(id));
  const aimed = weapon && { name: weapon.name, isFirst: weapon === (weapons.find(({ mount }) => mount) ?? weapons[0]) };
  const autosoft = bestAutosoft(vehicle.autosofts.running, task, aimed);
  const lacking = { label: phrase("SR6.Vehicle.noAutosoft", { name: phrase(`SR6.Autosoft.${task}`) }), value: -1 };
  return {
    attributes: [],
    standIns: {
      attribute: statisticPart(vehicle, ROLLED_WITH[task]),
      skill: autosoft ? { label: autosoft.name, value: autosoft.rating } : lacking,
    },
  };
}

function byOperator(vehicle: Vehicle, task: Autosoft["kind"], { persona, skills }: Character): Partial<Test> {
  const { mode, medium, mounting, sensor } = vehicle;
  const isImmersed = mode !== "manual" && isInVR(persona);
  switch (task) {
    case "maneuvering":
    case "evasion":
      return {
        skill: "piloting",
        specialization: CRAFT_SPECIALIZATIONS[medium],
        attributes: [isImmersed ? "intuition" : "reaction"],
      };
    case "targeting":
      return mode === "manual" && mounting.isManual
        ? {}
        : { skill: "engineering", specialization: "gunnery", attributes: ["logic"] };
    case "stealth":
      return { attributes: [isImmersed ? "logic" : "agility"] };
    case "clearsight":
      return sensor > skills.perception.value ? { standIns: { skill: statisticPart(vehicle, "sensor") } } : {};
    case "electronicWarfare":
      return {};
  }
}

/**
 * Adapts a test to whoever controls the vehicle: the `operator`, or the autopilot if there is none. A vehicle takes no
 * reactions, and a vehicle that cannot move does not defend.
 */
export function adaptTest(vehicle: Vehicle, operator: Character | undefined, test: Test): Test {
  const task = autosoftKindOf(test);
  if (!task) return test;
  const { reactions, ...plain } = test;
  if (task === "evasion" && vehicle.topSpeed < 1) return { ...plain, kind: "bare", attributes: [], extra: [] };
  const isOperating = task !== "clearsight" && task !== "electronicWarfare";
  return {
    ...plain,
    ...(operator ? byOperator(vehicle, task, operator) : byAutopilot(vehicle, task, test)),
    tags: [...new Set([...test.tags, ...(isOperating ? [VEHICLE_TAG] : [])])],
  };
}
