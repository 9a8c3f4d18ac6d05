import * as v from "valibot";
import { StoredModifierSpec } from "../character/condition";
import { TRACKS } from "../character/monitors";

export const VECTORS = ["contact", "inhalation", "injection", "ingestion"] as const;

export const StatusList = v.array(v.object({ id: v.string(), level: v.number() }));
export type StatusList = v.InferOutput<typeof StatusList>;

/** A toxin or a drug. */
export const Substance = v.object({
  name: v.string(),
  drug: v.boolean(),
  /** Seconds until it acts. */
  speed: v.number(),
  power: v.number(),
  damage: v.nullable(v.picklist(TRACKS)),
  /** It lasts `seconds` times the count, less Body and plus dice as it says, and at least once. */
  duration: v.object({ seconds: v.number(), count: v.number(), lessBody: v.boolean(), dice: v.number() }),
  statuses: StatusList,
  modifiers: v.array(StoredModifierSpec),
  crash: v.object({
    stun: v.number(),
    length: v.number(),
    statuses: StatusList,
    modifiers: v.array(StoredModifierSpec),
  }),
  /** The ways in which it can reach someone. With none, nothing keeps it out. */
  vectors: v.optional(v.array(v.picklist(VECTORS))),
});
export type Substance = v.InferOutput<typeof Substance>;

/** A substance as a weapon or a cloud brings it: by those of these ways that it has, if it has any. */
export function deliveredBy(substance: Substance, ...ways: (typeof VECTORS)[number][]): Substance {
  const vectors = ways.filter((way) => substance.vectors?.includes(way));
  return vectors.length > 0 ? { ...substance, vectors } : substance;
}

export function substanceDuration(
  { duration: { seconds, count, lessBody, dice } }: Substance,
  body: number,
  roll: number,
): number {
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

/** A gas's Power this many ranges from its source. The round of its release is 1. */
export function gasPower(power: number, ranges: number, round: number, sealed = false): number {
  const ring = RINGS[Math.max(0, Math.ceil(ranges) - 1)] ?? [];
  const halvings = ring.findIndex((last) => (sealed && round <= SEALED_ROUNDS ? 1 : round) <= last);
  return halvings < 0 ? 0 : Math.floor(power / 2 ** halvings);
}
