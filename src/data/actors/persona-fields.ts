// The Matrix fields of actors and devices.

import { ACCESS_LEVELS, ACCESS_ORIGINS, SIGHT_STATES } from "../../rules/character/matrix-access";
import { INTERFACE_MODES, MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { LIMITS } from "../../rules/core/limits";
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
    /** The points of Edge that were gained in the Matrix. */
    edge: number(),
    /** True if the persona has taken an illegal action since its last reboot. */
    flagged: flag(false),
    /** For a host: true once it knows of an intruder, and so launches IC. */
    alerted: flag(false),
    /** Noise from the actor's surroundings, in addition to the scene's. */
    noise: number(),
    /**
     * `inside` is the UUID of the host that the persona is in. `master` is the UUID of the network that its own network is
     * part of.
     */
    inside: text(),
    master: text(),
    /** The UUID of the vehicle that the actor is jumped into. */
    jumpedInto: text(),
    /** An array, not an object keyed by UUID, because Foundry would split such a key at its dots. */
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

export function defenseAttributesSchema() {
  return fieldPerKey(["first", "second"], () => choice(["", ...DEFENSE_ATTRIBUTES]));
}
