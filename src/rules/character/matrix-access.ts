// A hacker's access to one network, and what they have found in it. It is stored on the hacker's actor, which their player
// can write to.

import * as v from "valibot";

export const ACCESS_LEVELS = ["outsider", "user", "admin"] as const;
export type AccessLevel = (typeof ACCESS_LEVELS)[number];

/** Only forced access is noticed round by round, and only granted access survives a reboot. */
export const ACCESS_ORIGINS = ["forced", "backdoor", "granted"] as const;
export const SIGHT_STATES = ["", "found", "lost"] as const;

/** For each distance band: its upper limit in metres, and its noise. */
export const DISTANCE_NOISE = {
  near: [100, 0],
  km1: [1000, 1],
  km10: [10_000, 3],
  km100: [100_000, 5],
  far: [Infinity, 8],
} as const;

export const MatrixAccess = v.object({
  access: v.picklist(ACCESS_LEVELS),
  origin: v.picklist(ACCESS_ORIGINS),
  sight: v.picklist(SIGHT_STATES),
  /** The hacker has looked closely enough to see all of a PAN's devices. */
  searched: v.boolean(),
  /** The ids of the hidden icons that the hacker has found. */
  found: v.optional(v.array(v.string())),
  /** The number of Probe rolls so far. */
  probes: v.number(),
  /** The net hits of the Probe rolls, or null with no backdoor. `until` is the world time at which it closes. */
  backdoor: v.nullable(v.number()),
  until: v.number(),
  /** The id of the device that carried the network when access was gained. */
  device: v.string(),
  /** A key of `DISTANCE_NOISE`, or empty to measure the distance on the map. */
  remoteness: v.string(),
});
export type MatrixAccess = v.InferOutput<typeof MatrixAccess>;

export const NO_BACKDOOR = { probes: 0, backdoor: null, until: 0 } as const;
export const NO_ACCESS = { access: "outsider", origin: "forced", device: "" } as const;
export const DEFAULT_MATRIX_ACCESS: MatrixAccess = {
  ...NO_ACCESS,
  ...NO_BACKDOOR,
  sight: "",
  searched: false,
  found: [],
  remoteness: "",
};

export function meetsAccessLevel(access: AccessLevel, needed: AccessLevel): boolean {
  return ACCESS_LEVELS.indexOf(access) >= ACCESS_LEVELS.indexOf(needed);
}
