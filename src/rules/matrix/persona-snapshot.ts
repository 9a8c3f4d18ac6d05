// The snapshot of a persona that a card stores, so that the card reads the same after the actor has changed.

import * as v from "valibot";
import { attributePart } from "../character/attributes";
import { boxesAwake } from "../character/character";
import type { MatrixAccess } from "../character/matrix-access";
import { INTERFACE_MODES, MATRIX_ATTRIBUTES, matrixBoxes } from "../character/persona";
import { statusLevel } from "../character/statuses";
import { Part } from "../core/breakdown";
import { confidential, type Text } from "../core/text";
import type { ParticipantRef } from "../exchange/declaration";
import { poolOf } from "../exchange/pool";
import { recordOf } from "../util/lists";
import { defenderOf, defenseAttributeLabel, effectivePersona, matrixAttributesOf, matrixDefenseTest } from "./defense";
import type { MatrixParticipant } from "./network";

export const ENDED_BY_REBOOT = ["linkLocked", "scrambled", "disrupted", "jamming"];
/** The statuses that a card may add to or end. */
const SNAPSHOT_STATUSES = [...ENDED_BY_REBOOT, "tarpitted", ...MATRIX_ATTRIBUTES.map((id) => `${id}Loss`)];
export const PAYLOADS = ["biofeedback", "blackout", "lockdown"] as const;

export const NamedItem = v.object({ uuid: v.string(), name: v.string() });

export const PersonaSnapshot = v.object({
  kind: v.picklist(["none", "device", "living", "sprite", "ic", "host"]),
  mode: v.picklist(INTERFACE_MODES),
  attributes: v.object(recordOf(MATRIX_ATTRIBUTES, () => v.number())),
  deviceRating: v.number(),
  willpower: v.number(),
  /** The device that runs the persona, with the boxes that it has left. */
  device: v.optional(v.object({ ...NamedItem.entries, id: v.string(), left: v.number(), formatted: v.boolean() })),
  /** The boxes left on the Stun monitor, or on the only monitor if there is just one. */
  awake: v.number(),
  overwatch: v.number(),
  /** The Edge that is lost on leaving the Matrix. */
  edge: v.number(),
  inside: v.string(),
  /** The UUID of the actor that stores what this persona has found: the persona's own, or for IC its host's. */
  keeper: v.string(),
  /** A reboot ends this persona's access to the `hacked` networks, and the access of the `intruders` to this one. */
  hacked: v.array(v.string()),
  intruders: v.array(v.string()),
  running: v.array(NamedItem),
  crashed: v.array(v.string()),
  /** The level of each status in `SNAPSHOT_STATUSES` that the persona has. */
  statuses: v.record(v.string(), v.number()),
  /** The effects that the persona's programs add to an attack. */
  payload: v.array(v.picklist(PAYLOADS)),
  /** Extra boxes that are added to any Matrix damage that the persona takes. */
  frailty: v.array(Part),
  /** The dice that programs add to resist biofeedback (`filter`) and data bombs (`defuse`). */
  filter: v.array(Part),
  defuse: v.array(Part),
  /** The pool that holds a link-lock made by this persona. */
  grip: v.number(),
  decoy: v.optional(v.object({ rating: v.number(), link: v.string() })),
});
export type PersonaSnapshot = v.InferOutput<typeof PersonaSnapshot>;

export type PersonaOnCard = ParticipantRef & PersonaSnapshot;

/** The name of the device that runs a persona. Others in the Matrix do not know its make, and see the persona's name instead. */
export function personaDeviceName(one: PersonaOnCard): Text {
  return one.device ? confidential(one, one.device.name, one.name) : one.name;
}

function isHacked({ probes, backdoor, access, origin }: MatrixAccess): boolean {
  return probes > 0 || backdoor !== null || (access !== "outsider" && origin !== "granted");
}

export function personaSnapshotOf(one: MatrixParticipant): PersonaSnapshot {
  const { character, uuid } = one;
  const { modifiers, attributes } = character;
  const persona = effectivePersona(one);
  const { kind, mode, deviceRating, devices, programs } = persona;
  const { icons, links, overwatch, edge, inside, intruders, crashed, decoys, master } = one.network();
  const main = icons.find(({ id }) => id === devices[0]);
  const [link] = decoys;
  const soak =
    deviceRating > attributes.body.value
      ? { label: defenseAttributeLabel("deviceRating"), value: deviceRating }
      : attributePart(attributes, "body");
  const levels = SNAPSHOT_STATUSES.map((id) => [id, statusLevel(character, id)] as const);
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
    awake: boxesAwake(character),
    edge: Math.min(edge, character.edge.value),
    keeper: (kind === "ic" && master?.uuid) || uuid,
    hacked: [...links].flatMap(([network, access]) => (isHacked(access) ? [network] : [])),
    running: programs.running.map(({ uuid: program, name }) => ({ uuid: program, name })),
    statuses: Object.fromEntries(levels.filter(([, level]) => level)),
    payload: PAYLOADS.filter((target) => modifiers.cause(target)),
    frailty: modifiers.parts("matrixDamageTaken"),
    filter: modifiers.cause("biofeedbackFilter") ? [soak] : [],
    defuse: modifiers.cause("defuse") ? [soak] : [],
    grip: poolOf(character, lock, {}).total,
    decoy: link ? { rating: modifiers.total("decoy"), link } : undefined,
  };
}
