import { pick } from "es-toolkit";
import { ACTOR_FIELDS, actorTallies, PERSONA_FIELDS } from "../character/actor-fields";
import { registerActorType } from "../character/actor-types";
import { LIMITS } from "../core/limits";
import { PHYSICAL_FIELDS } from "../items/common-fields";
import { choice, flag, group, list, number, optionalNumber, text } from "../items/fields";
import { DEVICE_STATES } from "../items/icon";
import { art } from "../util/art";
import { CONTROL_MODES, VEHICLE_KINDS, VEHICLE_MEDIUMS } from "./vehicle";

/** The initial statistics are those of a small car. */
const VEHICLE = {
  ...ACTOR_FIELDS,
  key: text(),
  kind: choice(VEHICLE_KINDS),
  category: text(),
  medium: choice(VEHICLE_MEDIUMS),
  handling: number(LIMITS.rating, 4),
  handlingOffRoad: optionalNumber(),
  acceleration: number(LIMITS.count, 10),
  speedInterval: number(LIMITS.count, 20),
  topSpeed: number(LIMITS.count, 150),
  body: number(LIMITS.rating, 8),
  armor: number(LIMITS.rating, 3),
  pilot: number(LIMITS.rating, 1),
  sensor: number(LIMITS.rating, 1),
  seats: number(LIMITS.rating, 4),
  ...pick(PHYSICAL_FIELDS, ["price", "availability", "legality", "source"]),
  /** The UUID of the character whose sheet lists the vehicle. */
  owner: text(),
  drive: group({
    speed: number(LIMITS.count),
    from: number(LIMITS.count),
    offRoad: flag(),
    cable: flag(),
    round: text(),
    controller: text(),
    order: text(),
    note: text(),
    quarry: text(),
    mode: choice(CONTROL_MODES),
    gaps: list(text()),
  }),
  // A vehicle is a device as well as a persona, so it has the fields of both.
  matrix: group({ ...PERSONA_FIELDS, damage: number(), state: choice(DEVICE_STATES), note: text() }),
  edge: group({ value: number() }),
  tallies: actorTallies("matrixDamage"),
};

declare module "../character/actor-types" {
  interface ActorTypes {
    vehicle: typeof VEHICLE;
  }
}

registerActorType("vehicle", { icon: art("city-car"), fields: VEHICLE, token: { actorLink: true } });
