import * as v from "valibot";
import { Condition } from "../character/condition";
import { TRACKS } from "../character/monitors";
import { Text } from "../text";

const amount = v.pipe(v.number(), v.integer());

/** A change to one actor, item or map. */
export const Change = v.variant("type", [
  v.object({ type: v.literal("damage"), track: v.picklist(TRACKS), amount }),
  v.object({ type: v.literal("heal"), track: v.picklist(TRACKS), amount }),
  /** Leaves overflow one box short of death. */
  v.object({ type: v.literal("cheatDeath") }),
  v.object({ type: v.literal("edge"), amount }),
  v.object({ type: v.literal("burnEdge") }),
  v.object({ type: v.literal("ammo"), amount }),
  v.object({ type: v.literal("stock"), amount }),
  /** What is used up in a round of a fight. `anytime` actions can be taken before one's turn. */
  v.object({
    type: v.literal("round"),
    round: v.string(),
    /** The id of the action that used it. */
    action: v.optional(v.string()),
    major: v.optional(amount),
    minor: v.optional(amount),
    anytime: v.optional(v.boolean()),
    edge: v.optional(amount),
    initiative: v.optional(amount),
  }),
  v.object({ type: v.literal("status"), ...Condition.entries }),
  v.object({ type: v.literal("end"), status: v.string() }),
  /** One of the few stored values that are not counted up and down. */
  v.object({
    type: v.literal("set"),
    path: v.picklist(["ammo.type", "equipped", "defenseRating", "treated.firstAid", "treated.medkit"]),
    value: v.union([v.string(), v.number(), v.boolean()]),
  }),
  /** A circle on a map, in metres. */
  v.object({
    type: v.literal("area"),
    x: v.number(),
    y: v.number(),
    radius: v.number(),
    name: v.string(),
    cloud: v.optional(v.unknown()),
  }),
]);
export type Change = v.InferOutput<typeof Change>;

/** A change that an exchange calls for. */
export const Consequence = v.object({
  /** Tells it from the exchange's other consequences, and stays the same when the exchange is worked out again. */
  key: v.string(),
  /** The document that it falls on. Null is nobody's, such as a bare opposing pool's. */
  uuid: v.nullable(v.string()),
  change: Change,
  /** Bookkeeping has none, and is not shown. */
  label: v.optional(Text),
});
export type Consequence = v.InferOutput<typeof Consequence>;
