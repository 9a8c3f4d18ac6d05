import * as v from "valibot";
import { TRACKS } from "../character/monitors";
import { Text } from "../text";

const amount = v.pipe(v.number(), v.integer());

/** A change to one actor or item. */
export const Change = v.variant("type", [
  v.object({ type: v.literal("damage"), track: v.picklist(TRACKS), amount }),
  v.object({ type: v.literal("heal"), track: v.picklist(TRACKS), amount }),
  /** Leaves overflow one box short of death. */
  v.object({ type: v.literal("cheatDeath") }),
  v.object({ type: v.literal("edge"), amount }),
  v.object({ type: v.literal("burnEdge") }),
  v.object({ type: v.literal("ammo"), amount }),
  v.object({ type: v.literal("status"), status: v.string() }),
]);
export type Change = v.InferOutput<typeof Change>;

/** A change that an exchange calls for. */
export const Consequence = v.object({
  /** Tells it from the exchange's other consequences, and stays the same when the exchange is worked out again. */
  key: v.string(),
  /** The actor or item that it falls on. Null is nobody's, such as a bare opposing pool's. */
  uuid: v.nullable(v.string()),
  change: Change,
  label: Text,
});
export type Consequence = v.InferOutput<typeof Consequence>;
