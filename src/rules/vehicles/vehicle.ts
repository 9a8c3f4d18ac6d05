// The data of a vehicle: its statistics, its speed, and the effects of damage.

import type { Participant } from "../actions/action";
import { ATTRIBUTES, type Attribute } from "../character/attributes";
import type { Character } from "../character/character";
import type { Autosoft, Hardware, Program } from "../character/persona";
import { NOTHING_PRINTED, type StatBlock } from "../character/stat-block";
import { partIf, sum, type Sum } from "../core/breakdown";
import { labelModifiers, type Modifier } from "../core/modifiers";
import { phrase, type Text } from "../core/text";
import type { OptionalRules } from "../settings/optional-rules";
import { recordOf } from "../util/lists";
import type { WeaponMounts } from "./mounts";

export const VEHICLE_KINDS = ["vehicle", "drone", "turret"] as const;
export const VEHICLE_MEDIUMS = ["ground", "water", "air"] as const;

/** The control modes, from the lowest priority to the highest. */
export const CONTROL_MODES = ["autopilot", "manual", "remote", "jumpedIn"] as const;
export type ControlMode = (typeof CONTROL_MODES)[number];

export const VEHICLE_STATISTICS = [
  ...(["handling", "acceleration", "speedInterval", "topSpeed"] as const),
  ...(["body", "armor", "pilot", "sensor", "seats"] as const),
];

interface VehicleStatistics extends Record<(typeof VEHICLE_STATISTICS)[number], number> {
  kind: (typeof VEHICLE_KINDS)[number];
  medium: (typeof VEHICLE_MEDIUMS)[number];
  /** The off-road Handling. Null if Handling is the same on every surface. */
  handlingOffRoad: number | null;
  price: number;
}

/** The stored state of how a vehicle is being driven. */
export interface DriveState {
  speed: number;
  offRoad: boolean;
  /** The combat round in which the speed last changed, and the speed before that round. */
  round: string;
  from: number;
  /** The UUID of the character who has taken control, and the control mode that they took. */
  controller: string;
  mode: ControlMode;
  cable: boolean;
  /** The last command given to the vehicle. */
  order: string;
  note: string;
  /** The UUID of the vehicle that this one is chasing. `gaps` has the gap before the first round, and after each round. */
  quarry: string;
  gaps: string[];
}

export interface Vehicle extends VehicleStatistics {
  drive: DriveState;
  /** The UUID of the owner. */
  owner: string;
  damage: number;
  /** The reason that the vehicle's electronics do not work. */
  outage?: Text;
  hasInterface: boolean;
  mounting: WeaponMounts;
  /** The autosofts that the autopilot can use, and how many of its own the vehicle can run. */
  autosofts: { max: number; running: Autosoft[] };
  /** The control mode and the operator in effect. A controller who is gone, unconscious or cut off does not count. */
  mode: ControlMode;
  operator?: { uuid: string; name: Text };
  /** The operator's control rig, while the operator is jumped in. */
  rig?: { label: Text; value: number };
  attackRating: Sum;
}

export type VehicleParticipant = Participant & { character: Character; vehicle: Vehicle };

/** The modifier targets of a rigger's implant and of a vehicle's mods. */
export const MOD_TARGETS = ["controlRig", "riggerInterface", "standardMount", "heavyMount", "manualOperation"] as const;

/** The id of the device that represents a vehicle in the Matrix. */
export const VEHICLE_DEVICE_ID = "vehicle";

const BASE_BOXES = 8;
const BOXES_PER_POINT = 3;
const KMH_PER_SPEED = 1.2;

export function statisticLabel(id: (typeof VEHICLE_STATISTICS)[number]): Text {
  return phrase(`SR6.Vehicle.${id}`);
}

export function speedIntervalsOf({ drive, speedInterval }: Pick<Vehicle, "drive" | "speedInterval">): number {
  return speedInterval > 0 ? Math.floor(drive.speed / speedInterval) : 0;
}

export function describeSpeed(speed: number): Text {
  return phrase("SR6.Vehicle.speedFigure", { speed, kmh: Math.round(speed * KMH_PER_SPEED) });
}

export function handlingOf({ handling, handlingOffRoad, drive, damage }: Vehicle, offRoad = drive.offRoad): Sum {
  const isOffRoad = offRoad && handlingOffRoad !== null;
  const label = isOffRoad ? phrase("SR6.Vehicle.handlingOffRoad") : statisticLabel("handling");
  const damaged = partIf(phrase("SR6.Vehicle.damage"), Math.floor(damage / BOXES_PER_POINT));
  return sum([{ label, value: isOffRoad ? handlingOffRoad : handling }, ...damaged]);
}

/** A handling or crash test's threshold: Handling, unless `given` by the GM. An optional rule lets a control rig lower it. */
export function handlingThreshold(vehicle: Vehicle, { rigLowersThreshold }: OptionalRules, given?: number): number {
  const threshold = given ?? handlingOf(vehicle).total;
  return Math.max(Math.min(1, threshold), threshold - (rigLowersThreshold ? (vehicle.rig?.value ?? 0) : 0));
}

/** The speed penalty, as modifiers to the rolls with these tags. */
export function speedModifiers(vehicle: Vehicle, tags: string[]): Modifier[] {
  const value = -speedIntervalsOf(vehicle);
  const effects = tags.map((on) => ({ target: "dice" as const, value, on }));
  return labelModifiers("speed", phrase("SR6.Vehicle.speed"), value ? effects : []);
}

/** A vehicle's stats as a character's, for the common rules. Pilot stands in for each physical and mental attribute but Body. */
export function vehicleCharacterStats(
  { body, armor, pilot }: VehicleStatistics,
  { droneInitiativeDice }: OptionalRules,
): { attributes: Record<Attribute, { base: number }>; block: StatBlock } {
  const own: Partial<Record<Attribute, number>> = { body, edge: 0, magic: 0, resonance: 0 };
  const printed = {
    ...NOTHING_PRINTED,
    physical: BASE_BOXES + Math.ceil(body / 2),
    defenseRating: pilot + armor,
    initiative: 2 * pilot,
    initiativeDice: droneInitiativeDice,
  };
  return {
    attributes: recordOf(ATTRIBUTES, (id) => ({ base: own[id] ?? pilot })),
    block: { kind: "critter", professionalRating: 0, twoMonitors: false, printed },
  };
}

/** Every vehicle's modifiers. Damage raises its Handling in place of a wound modifier, and it cannot dive from a blast. */
export function vehicleModifiers({ armor }: VehicleStatistics): Modifier[] {
  const machine = (["painless", "rooted"] as const).map((target) => ({ target, value: 1 }));
  const armored = labelModifiers("armor", statisticLabel("armor"), [{ target: "wornArmor", value: armor }]);
  return [...labelModifiers("machine", phrase("SR6.Part.machine"), machine), ...armored];
}

/** A vehicle as a Matrix device. Sensor is its Device Rating, and also its Data Processing and Firewall unless it is slaved. */
export function electronicsOf({ sensor }: VehicleStatistics, name: string, damage: number): Hardware {
  const attributes = { attack: 0, sleaze: 0, dataProcessing: sensor, firewall: sensor };
  return { id: VEHICLE_DEVICE_ID, name, kind: "commlink", rating: sensor, slots: 0, damage, ...attributes };
}

declare module "../actions/action" {
  interface Participant {
    /** For a vehicle: its occupants, the rigger who is jumped in, and the UUIDs of its pursuers. */
    crew?: () => { aboard: Participant[]; rigger?: Participant; pursuers: string[] };
  }
}

declare module "../character/character" {
  interface Character {
    vehicle?: Vehicle;
  }
}

declare module "../core/modifier-targets" {
  interface ModifierTargets {
    vehicles: (typeof MOD_TARGETS)[number];
  }
}

export function autosoftsIn(programs: readonly Program[]): Autosoft[] {
  return programs.flatMap(({ autosoft }) => autosoft ?? []);
}

/** The autosofts that run, up to half of Pilot, rounded up. Those past the limit stay loaded, but do nothing. */
export function runningAutosofts(loaded: readonly Program[], pilot: number): { max: number; running: Autosoft[] } {
  const max = Math.ceil(pilot / 2);
  return { max, running: autosoftsIn(loaded).slice(0, max) };
}
