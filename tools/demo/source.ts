// The compact form of a world. Documents refer to each other by name, and to gear as `<pack>.<key>`.
import * as v from "valibot";
import { artName } from "../sources.ts";

export const ATTRIBUTES = [
  "body",
  "agility",
  "reaction",
  "strength",
  "willpower",
  "logic",
  "intuition",
  "charisma",
  "edge",
] as const;

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const fields = v.record(v.string(), v.unknown());

const user = v.strictObject({
  name: v.string(),
  role: v.optional(v.picklist(["player", "gamemaster"]), "player"),
  /** The actor that they play, and own. */
  character: v.optional(v.string()),
  color: v.optional(v.pipe(v.string(), v.hexColor()), "#A2AFC0"),
});

const skill = v.strictObject({
  rank: count,
  specializations: v.optional(v.array(v.string()), []),
  expertise: v.optional(v.string(), ""),
});

const actor = v.strictObject({
  name: v.string(),
  art: v.optional(artName),
  hostile: v.optional(v.boolean(), false),
  metatype: v.optional(v.string(), "human"),
  /** One rating for all, or some by name; the rest are then 3. */
  attributes: v.optional(v.union([count, v.record(v.string(), count)]), {}),
  /** A rank, or a rank with specializations. */
  skills: v.optional(v.record(v.string(), v.union([count, skill])), {}),
  /** Compendium entries, or the source data of a home-made item. */
  gear: v.optional(v.array(v.union([v.string(), v.looseObject({ name: v.string(), type: v.string() })])), []),
  /** Action ids, or entries of `gear`. */
  favourites: v.optional(v.array(v.string()), []),
  /** Any other `system` fields. Each replaces the expanded field whole. */
  system: v.optional(fields, {}),
});

const token = v.strictObject({
  actor: v.string(),
  /** In squares of 1 m, from 0 at the top left. */
  column: count,
  row: count,
  linked: v.optional(v.boolean(), true),
});

const scene = v.strictObject({
  name: v.string(),
  columns: v.optional(count, 24),
  rows: v.optional(count, 16),
  tokens: v.optional(v.array(token), []),
});

export const worldSchema = v.strictObject({
  title: v.string(),
  users: v.array(user),
  actors: v.optional(v.array(actor), []),
  /** The first one is active. */
  scenes: v.optional(v.array(scene), []),
  /** HTML, posted by the first user. */
  messages: v.optional(v.array(v.string()), []),
  settings: v.optional(fields, {}),
});

export type WorldSource = v.InferInput<typeof worldSchema>;
export type UserSource = v.InferOutput<typeof user>;
export type ActorSource = v.InferOutput<typeof actor>;
export type SceneSource = v.InferOutput<typeof scene>;
