// A hacker's access to one network, and what they have found in it. It is stored on the hacker's actor, which their player
// can write to.

import * as v from "valibot";

export const ACCESS_LEVELS = ["outsider", "user", "admin"] as const;
export type AccessLevel = (typeof ACCESS_LEVELS)[number];

/**
 * How access was gained. Forced access is noticed round by round. Backdoor access is not, and granted access also survives a
 * reboot.
 */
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
  /**
   * The hacker has looked closely enough to see all of a PAN's devices. `found` has the ids of the hidden icons that they
   * found.
   */
  searched: v.boolean(),
  found: v.optional(v.array(v.string())),
  /**
   * `probes` counts the Probe rolls so far, and `backdoor` is their net hits, or null with no backdoor. `until` is the world
   * time at which it closes.
   */
  probes: v.number(),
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
