// What a card keeps of someone in the Matrix, so that it reads the same after they have changed.

import * as v from "valibot";
import { attributeLabel } from "../character/attributes";
import { INTERFACE_MODES, MATRIX_ATTRIBUTES, matrixBoxes } from "../character/persona";
import { statusLevel } from "../character/statuses";
import { Part } from "../core/breakdown";
import { confidential, type Text } from "../core/text";
import type { ParticipantRef } from "../exchange/declaration";
import { poolOf } from "../exchange/pool";
import { recordOf } from "../util/lists";
import { defenderOf, defenseAttributeLabel, effectivePersona, matrixAttributesOf, matrixDefenseTest } from "./defense";
import type { MatrixParticipant } from "./network";

/** The statuses that a card may add to or end. */
const SNAPSHOT_STATUSES = [
  ...["linkLocked", "scrambled", "disrupted", "jamming", "tarpitted"],
  ...MATRIX_ATTRIBUTES.map((id) => `${id}Loss`),
];

const Named = v.object({ uuid: v.string(), name: v.string() });

export const PersonaSnapshot = v.object({
  kind: v.picklist(["none", "device", "living", "sprite", "ic", "host"]),
  mode: v.picklist(INTERFACE_MODES),
  attributes: v.object(recordOf(MATRIX_ATTRIBUTES, () => v.number())),
  deviceRating: v.number(),
  willpower: v.number(),
  /** What carries the persona, with the boxes that it has left. */
  device: v.optional(v.object({ ...Named.entries, id: v.string(), left: v.number(), formatted: v.boolean() })),
  /** Boxes left on the Stun monitor, or on the only one. */
  awake: v.number(),
  overwatch: v.number(),
  /** The Edge that goes when they leave. */
  edge: v.number(),
  inside: v.string(),
  /** Who keeps what they have found: for IC, its host. */
  keeper: v.string(),
  /** The networks that a reboot loses, and those who lose this one. */
  hacked: v.array(v.string()),
  intruders: v.array(v.string()),
  running: v.array(Named),
  crashed: v.array(v.string()),
  /** The level of each of `STATUSES` that they have. */
  statuses: v.record(v.string(), v.number()),
  /** What their programs add to an attack. */
  payload: v.array(v.picklist(["biofeedback", "blackout", "lockdown"])),
  /** Boxes that come on top of any Matrix damage. */
  frailty: v.array(Part),
  /** What their programs add against biofeedback, and against a data bomb. */
  filter: v.array(Part),
  defuse: v.array(Part),
  /** The dice that hold a link-lock of theirs. */
  grip: v.number(),
  decoy: v.optional(v.object({ rating: v.number(), link: v.string() })),
});
export type PersonaSnapshot = v.InferOutput<typeof PersonaSnapshot>;

export type PersonaOnCard = ParticipantRef & PersonaSnapshot;

/** The name of what carries a persona. To others in the Matrix that is the persona itself, and its make is not known. */
export function personaDeviceName(one: PersonaOnCard): Text {
  return one.device ? confidential(one, one.device.name, one.name) : one.name;
}

export function personaSnapshotOf(one: MatrixParticipant): PersonaSnapshot {
  const { character, uuid } = one;
  const { modifiers, attributes, monitors } = character;
  const persona = effectivePersona(one);
  const { kind, mode, deviceRating, devices, programs } = persona;
  const { icons, links, overwatch, edge, inside, intruders, crashed, decoys, master } = one.network();
  const main = icons.find(({ id }) => id === devices[0]);
  const [link] = decoys;
  const soak =
    deviceRating > attributes.body.value
      ? { label: defenseAttributeLabel("deviceRating"), value: deviceRating }
      : { label: attributeLabel("body"), value: attributes.body.value };
  const lock = matrixDefenseTest(defenderOf(one), { against: ["charisma", "dataProcessing"] });
  return {
    ...{ kind, mode, deviceRating, overwatch, inside, intruders, crashed },
    attributes: matrixAttributesOf(persona),
    willpower: attributes.willpower.value,
    device: main && {
      ...{ id: main.id, uuid: main.uuid, name: main.name },
      left: matrixBoxes(main.rating) - main.damage,
      formatted: main.state === "formatted",
    },
    awake: monitors[monitors.stun.max > 0 ? "stun" : "physical"].value,
    edge: Math.min(edge, character.edge.value),
    keeper: (kind === "ic" && master?.uuid) || uuid,
    hacked: [...links].flatMap(([network, held]) =>
      held.probes > 0 || held.backdoor !== null || (held.access !== "outsider" && held.origin !== "granted")
        ? [network]
        : [],
    ),
    running: programs.running.map(({ uuid: program, name }) => ({ uuid: program, name })),
    statuses: Object.fromEntries(
      SNAPSHOT_STATUSES.flatMap((id) => (statusLevel(character, id) ? [[id, statusLevel(character, id)]] : [])),
    ),
    payload: (["biofeedback", "blackout", "lockdown"] as const).filter((target) => modifiers.cause(target)),
    frailty: modifiers.parts("matrixDamageTaken"),
    filter: modifiers.cause("biofeedbackFilter") ? [soak] : [],
    defuse: modifiers.cause("defuse") ? [soak] : [],
    grip: poolOf(character, lock, {}).total,
    decoy: link ? { rating: modifiers.total("decoy"), link } : undefined,
  };
}
