// The compact form of a world. Documents refer to each other by name, and to compendium entries as `<pack>.<key>`.
import * as v from "valibot";
import { skills } from "../actors.ts";
import { artName, count, fields } from "../sources.ts";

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

const user = v.strictObject({
  name: v.string(),
  role: v.optional(v.picklist(["player", "gamemaster"]), "player"),
  /** The actor that they play, and own. */
  character: v.optional(v.string()),
  color: v.optional(v.pipe(v.string(), v.hexColor()), "#A2AFC0"),
});

const gear = v.union([
  /** A compendium entry. */
  v.string(),
  /** The same, with a quantity or other `system` fields of its own. Each replaces the entry's field whole. */
  v.strictObject({ from: v.string(), quantity: v.optional(count), system: v.optional(fields, {}) }),
  /** The source data of a home-made item. */
  v.looseObject({ name: v.string(), type: v.string(), from: v.optional(v.never()) }),
]);

const everyActor = {
  gear: v.optional(v.array(gear), []),
  /** Any other `system` fields. Each replaces the expanded field whole. */
  system: v.optional(fields, {}),
};

/** A copy of a compendium's actor, under that one's name unless it has its own. `gear` adds to what it carries. */
const packActor = v.strictObject({ ...everyActor, from: v.string(), name: v.optional(v.string()) });

const ownActor = v.strictObject({
  ...everyActor,
  name: v.string(),
  /** An `npc` has no Edge attribute, and takes `kind`, `professionalRating` and `printed` from `system`. */
  type: v.optional(v.picklist(["character", "npc"]), "character"),
  art: v.optional(artName),
  /** Unless given, an `npc` is and a character is not. */
  hostile: v.optional(v.boolean()),
  metatype: v.optional(v.string(), "human"),
  /** One rating for all, or some by name; the rest are then 3. */
  attributes: v.optional(v.union([count, v.record(v.string(), count)]), {}),
  skills,
  /** Action ids, or entries of `gear`. */
  favourites: v.optional(v.array(v.string()), []),
});

// A union would report only that neither form fits, and not the field that is wrong.
const actor = v.lazy((source) => (v.is(v.object({ from: v.string() }), source) ? packActor : ownActor));

const token = v.strictObject({
  actor: v.string(),
  /** Unless given, the actor's. */
  name: v.optional(v.string()),
  /** In squares of 1 m, from 0 at the top left. */
  column: count,
  row: count,
  /** Unless given, a character's token is and an `npc`'s is not. */
  linked: v.optional(v.boolean()),
  hidden: v.optional(v.boolean(), false),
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
export type OwnActorSource = v.InferOutput<typeof ownActor>;
export type PackActorSource = v.InferOutput<typeof packActor>;
export type GearSource = v.InferOutput<typeof gear>;
export type SceneSource = v.InferOutput<typeof scene>;
