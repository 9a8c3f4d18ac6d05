// What actors and devices store of the Matrix.

import { ACCESS_LEVELS, ORIGINS, SIGHTS } from "../../rules/character/matrix-access";
import { MATRIX_ATTRIBUTES, MODES } from "../../rules/character/persona";
import { LIMITS } from "../../rules/core/limits";
import { DEVICE_STATES } from "../../rules/matrix/network";
import { GUARDS } from "../../rules/matrix/resonance/complex-form";
import { choice, each, flag, moment, number, optionalNumber, text } from "../fields";

const { ArrayField, SchemaField } = foundry.data.fields;

export function personaFields() {
  return {
    mode: choice(MODES),
    silent: flag(false),
    order: new ArrayField(text()),
    preset: new ArrayField(text()),
    bonus: each(MATRIX_ATTRIBUTES, () => number()),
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
        origin: choice(ORIGINS),
        sight: choice(SIGHTS),
        searched: flag(false),
        found: new ArrayField(text()),
        probes: number(LIMITS.count),
        backdoor: optionalNumber(LIMITS.count),
        until: moment(),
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
    until: moment(),
    apart: flag(false),
    silent: flag(false),
    note: text(),
  });
}

export function guardsSchema() {
  return each(["first", "second"], () => choice(["", ...GUARDS]));
}
