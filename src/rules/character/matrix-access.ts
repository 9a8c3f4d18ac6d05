// How a hacker stands with one network. A link is stored on the hacker, who may write it.

import * as v from "valibot";

export const ACCESS_LEVELS = ["outsider", "user", "admin"] as const;
export type AccessLevel = (typeof ACCESS_LEVELS)[number];

/** Forced access is noticed round by round. A backdoor's is not, and what is granted outlasts a reboot too. */
export const ACCESS_ORIGINS = ["forced", "backdoor", "granted"] as const;
export const SIGHT_STATES = ["", "found", "lost"] as const;

/** The noise of each step of distance, by the metres that it reaches to. */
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
  /** They have looked closely enough to see all of a PAN's devices, and the ids of the hidden icons that they found. */
  searched: v.boolean(),
  found: v.optional(v.array(v.string())),
  /** Probe's rolls so far, their net hits, and the world time at which the backdoor closes. Null is no backdoor. */
  probes: v.number(),
  backdoor: v.nullable(v.number()),
  until: v.number(),
  /** The id of the device that carried the network when access was gained. */
  device: v.string(),
  /** One of `REMOTENESS`, or empty to go by the map. */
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
