import * as v from "valibot";
import { StoredModifierSpec } from "../character/condition";
import { TRACKS } from "../character/monitors";

export const VECTORS = ["contact", "inhalation", "injection", "ingestion"] as const;

export const StatusList = v.array(v.object({ id: v.string(), level: v.number() }));
export type StatusList = v.InferOutput<typeof StatusList>;

const EFFECTS = { statuses: StatusList, modifiers: v.array(StoredModifierSpec) };

/** A toxin or a drug. */
export const Substance = v.object({
  name: v.string(),
  drug: v.boolean(),
  /** The seconds until the substance takes effect. */
  speed: v.number(),
  power: v.number(),
  damage: v.nullable(v.picklist(TRACKS)),
  /** The duration is `seconds` × (`count`, minus Body if `lessBody`, plus the roll if `dice`). The multiplier is at least 1. */
  duration: v.object({ seconds: v.number(), count: v.number(), lessBody: v.boolean(), dice: v.number() }),
  ...EFFECTS,
  crash: v.object({ stun: v.number(), length: v.number(), ...EFFECTS }),
  /** The vectors by which the substance can reach someone. With none, no seal keeps it out. */
  vectors: v.optional(v.array(v.picklist(VECTORS))),
});
export type Substance = v.InferOutput<typeof Substance>;

/** Narrows a substance's vectors to the `ways` in which a weapon or a cloud delivers it, if it has any of those. */
export function deliveredBy(substance: Substance, ...ways: (typeof VECTORS)[number][]): Substance {
  const vectors = ways.filter((way) => substance.vectors?.includes(way));
  return vectors.length > 0 ? { ...substance, vectors } : substance;
}

export function substanceDuration({ duration }: Substance, body: number, roll: number): number {
  const { seconds, count, lessBody, dice } = duration;
  return seconds * Math.max(1, count - (lessBody ? body : 0) + (dice > 0 ? roll : 0));
}

export const CLOUD_ROUNDS = 10;
const SEALED_ROUNDS = 9;

/** For each ring of a cloud, the last round at full, half and quarter Power. */
const RINGS = [
  [5, 8, 10],
  [0, 5, 8],
  [0, 4, 6],
  [0, 0, 5],
];

export const CLOUD_RINGS = RINGS.length;

/** A gas's Power at a distance from its source, in multiples of the cloud's range. `round` is 1 at its release. */
export function gasPower(power: number, ranges: number, round: number, sealed = false): number {
  const ring = RINGS[Math.max(0, Math.ceil(ranges) - 1)] ?? [];
  const halvings = ring.findIndex((last) => (sealed && round <= SEALED_ROUNDS ? 1 : round) <= last);
  return halvings < 0 ? 0 : Math.floor(power / 2 ** halvings);
}
