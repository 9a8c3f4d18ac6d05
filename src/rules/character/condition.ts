import * as v from "valibot";
import { Text } from "../core/text";
import { TRACKS } from "./monitors";

export const StoredModifierSpec = v.object({
  target: v.string(),
  value: v.number(),
  on: v.optional(v.string()),
  group: v.optional(v.string()),
  situation: v.optional(Text),
  assumed: v.optional(v.boolean()),
});

/** A status as someone has it. With neither `rounds` nor `seconds`, it lasts until it is ended. */
export const Condition = v.object({
  status: v.string(),
  /** Its level or its rating. */
  level: v.optional(v.number()),
  /** Counts this one. */
  rounds: v.optional(v.number()),
  seconds: v.optional(v.number()),
  /** For ongoing damage that is not Physical. */
  track: v.optional(v.picklist(TRACKS)),
  /** For one that differs each time, such as a drug's effect: its cause, and what it does. */
  cause: v.optional(v.string()),
  modifiers: v.optional(v.array(StoredModifierSpec)),
  /** The affliction that follows when its time is up. */
  sequel: v.optional(v.unknown()),
  /** It lasts while a spell is sustained: the id of the card that cast it, empty on that card itself, and the caster's UUID. */
  link: v.optional(v.string()),
  /** For a link-lock, which has no `link`: whoever runs the Lockdown that holds it. */
  sustainer: v.optional(v.string()),
  /** For the caster: the spell and its subjects, and what decides whether something else can bear it. */
  sustained: v.optional(v.unknown()),
  burden: v.optional(v.object({ category: v.string(), drain: v.number() })),
  /** For one that changes by the hour, or does damage each round: the world time that it is counted from. */
  since: v.optional(v.number()),
});
export type Condition = v.InferOutput<typeof Condition>;
