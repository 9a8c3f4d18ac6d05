import * as v from "valibot";
import type { ModifierTarget } from "../core/modifier-targets";
import { Text } from "../core/text";
import { TRACKS } from "./monitors";

export const StoredModifierSpec = v.object({
  target: v.custom<ModifierTarget>((target) => typeof target === "string"),
  value: v.number(),
  on: v.optional(v.string()),
  group: v.optional(v.string()),
  situation: v.optional(Text),
  assumed: v.optional(v.boolean()),
});

/** A status on a particular actor. With neither `rounds` nor `seconds`, it lasts until it is ended. */
export const Condition = v.object({
  status: v.string(),
  level: v.optional(v.number()),
  /** The duration in rounds, including the current round. */
  rounds: v.optional(v.number()),
  seconds: v.optional(v.number()),
  /** For ongoing damage that is not Physical. */
  track: v.optional(v.picklist(TRACKS)),
  /** For a status that differs each time, such as a drug's effect: its cause, and its modifiers. */
  cause: v.optional(v.string()),
  modifiers: v.optional(v.array(StoredModifierSpec)),
  /** The affliction that follows when the status expires. */
  sequel: v.optional(v.unknown()),
  /** For a status that lasts while a spell is sustained: the id of the card that cast the spell, or empty on that card itself. */
  link: v.optional(v.string()),
  /** The UUID of the caster who sustains the status, or of whoever runs the Lockdown that holds a link-lock (no `link`). */
  sustainer: v.optional(v.string()),
  /** On the caster's status: the spell and its subjects. */
  sustained: v.optional(v.unknown()),
  /** On the caster's status: decides whether a focus or concentration removes the penalty. */
  burden: v.optional(v.object({ category: v.string(), drain: v.number() })),
  /** For a status that changes by the hour, or does damage each round: the world time that it is counted from. */
  since: v.optional(v.number()),
});
export type Condition = v.InferOutput<typeof Condition>;
