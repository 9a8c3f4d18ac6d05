// What actors and devices store of the Matrix.

import { ACCESS_LEVELS, ACCESS_ORIGINS, SIGHT_STATES } from "../../rules/character/matrix-access";
import { INTERFACE_MODES, MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { LIMITS } from "../../rules/core/limits";
import { DEVICE_STATES } from "../../rules/matrix/network";
import { DEFENSE_ATTRIBUTES } from "../../rules/matrix/resonance/complex-form";
import { choice, fieldPerKey, flag, number, optionalNumber, text, worldTimeField } from "../fields";

const { ArrayField, SchemaField } = foundry.data.fields;

export function personaFields() {
  return {
    mode: choice(INTERFACE_MODES),
    silent: flag(false),
    order: new ArrayField(text()),
    preset: new ArrayField(text()),
    bonus: fieldPerKey(MATRIX_ATTRIBUTES, () => number()),
    overwatch: number(LIMITS.count),
    /** Points of Edge that the Matrix gave. */
    edge: number(),
    /** They have taken an illegal action since their last reboot. */
    flagged: flag(false),
    /** For a host: it knows of an intruder, and launches IC. */
    alerted: flag(false),
    /** Of their surroundings, beside the map's. */
    noise: number(),
    /** The UUIDs of the host that they are in, and of the network that theirs is part of. */
    inside: text(),
    master: text(),
    /** The UUID of the vehicle that they are jumped into. */
    jumpedInto: text(),
    /** A list, as a UUID's dots would split a key. */
    links: new ArrayField(
      new SchemaField({
        network: text(),
        access: choice(ACCESS_LEVELS),
        origin: choice(ACCESS_ORIGINS),
        sight: choice(SIGHT_STATES),
        searched: flag(false),
        found: new ArrayField(text()),
        probes: number(LIMITS.count),
        backdoor: optionalNumber(LIMITS.count),
        until: worldTimeField(),
        device: text(),
        remoteness: text(),
      }),
    ),
  };
}

export function iconSchema() {
  return new SchemaField({
    /** Its Device Rating. Null leaves it to what is usual for its kind. */
    rating: optionalNumber(),
    damage: number(),
    state: choice(DEVICE_STATES),
    /** The world time at which a reboot is over. */
    until: worldTimeField(),
    apart: flag(false),
    silent: flag(false),
    note: text(),
  });
}

export function defenseAttributesSchema() {
  return fieldPerKey(["first", "second"], () => choice(["", ...DEFENSE_ATTRIBUTES]));
}
