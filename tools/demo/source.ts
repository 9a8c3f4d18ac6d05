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
  /** The same, with a name, a quantity or other `system` fields of its own. Each replaces the entry's field whole. */
  v.strictObject({
    from: v.string(),
    name: v.optional(v.string()),
    quantity: v.optional(count),
    system: v.optional(fields, {}),
  }),
  /** The source data of a home-made item. */
  v.looseObject({ name: v.string(), type: v.string(), from: v.optional(v.never()) }),
]);

/** By a user's name, or `default`. */
const ownership = v.optional(v.record(v.string(), v.picklist(["none", "limited", "observer", "owner"])), {});

const everyActor = {
  /** The name of its folder in the directory. */
  folder: v.optional(v.string()),
  /** Beside what its players have. */
  ownership,
  /** It is on stage from the start, with no token. */
  revealed: v.optional(v.boolean()),
  gear: v.optional(v.array(gear), []),
  /** Any other `system` fields. Each replaces the expanded field whole. */
  system: v.optional(fields, {}),
};

/** For a vehicle alone. Each is an actor's name. */
const crew = {
  /** Their players own it too, and it is on their side and slaved to their network. */
  owner: v.optional(v.string()),
  /** They sit in it, and drive by hand. */
  driver: v.optional(v.string()),
  aboard: v.optional(v.array(v.string())),
};

/** A copy of a compendium's actor, under that one's name unless it has its own. `gear` adds to what it carries. A runner brings their vehicles. */
const packActor = v.strictObject({ ...everyActor, ...crew, from: v.string(), name: v.optional(v.string()) });

const ownActor = v.strictObject({
  ...everyActor,
  name: v.string(),
  /** An `npc` has no Edge attribute, and takes `kind`, `professionalRating` and `printed` from `system`. */
  type: v.optional(v.picklist(["character", "npc"]), "character"),
  art: v.optional(artName),
  /** Unless given, an `npc` or a host is, a vehicle follows its owner, and any other is not. */
  hostile: v.optional(v.boolean()),
  metatype: v.optional(v.string(), "human"),
  /** One rating for all, or some by name; the rest are then 3. */
  attributes: v.optional(v.union([count, v.record(v.string(), count)]), {}),
  skills,
  /** Action ids, or entries of `gear`. */
  favourites: v.optional(v.array(v.string()), []),
});

/** Its figures follow the `rating` or `level` in its `system`. A host's devices and files are its `gear`. */
const ownConstruct = v.strictObject({
  ...everyActor,
  ...v.pick(ownActor, ["name", "art", "hostile", "skills"]).entries,
  type: v.picklist(["host", "sprite"]),
});

/** Its statistics are in its `system`. Its mounts, weapons and autosofts are its `gear`. */
const ownVehicle = v.strictObject({
  ...everyActor,
  ...crew,
  ...v.pick(ownActor, ["name", "art", "hostile"]).entries,
  type: v.literal("vehicle"),
});

// A union would report only that neither form fits, and not the field that is wrong.
const actor = v.lazy((source) => {
  if (v.is(v.object({ from: v.string() }), source)) return packActor;
  if (v.is(v.object({ type: ownVehicle.entries.type }), source)) return ownVehicle;
  return v.is(v.object({ type: ownConstruct.entries.type }), source) ? ownConstruct : ownActor;
});

const token = v.strictObject({
  actor: v.string(),
  /** Unless given, the actor's. */
  name: v.optional(v.string()),
  /** In squares of 1 m, from 0 at the top left. */
  column: count,
  row: count,
  /** Unless given, a character's token, a host's or a vehicle's is, and no other. */
  linked: v.optional(v.boolean()),
  hidden: v.optional(v.boolean(), false),
});

const scene = v.strictObject({
  name: v.string(),
  columns: v.optional(count, 24),
  rows: v.optional(count, 16),
  noise: v.optional(count, 0),
  tokens: v.optional(v.array(token), []),
});

const page = v.union([
  v.strictObject({ name: v.string(), ownership, /** HTML. */ text: v.string() }),
  v.strictObject({ name: v.string(), ownership, /** The file's path. */ pdf: v.string() }),
]);

/** Unless given, players see no journal, and a page follows its journal. */
const journal = v.strictObject({ name: v.string(), ownership, pages: v.array(page) });

export const worldSchema = v.strictObject({
  title: v.string(),
  users: v.array(user),
  actors: v.optional(v.array(actor), []),
  /** The first one is active. */
  scenes: v.optional(v.array(scene), []),
  journals: v.optional(v.array(journal), []),
  /** HTML, posted by the first user. */
  messages: v.optional(v.array(v.string()), []),
  settings: v.optional(fields, {}),
});

export type WorldSource = v.InferInput<typeof worldSchema>;
export type UserSource = v.InferOutput<typeof user>;
export type ActorSource = v.InferOutput<typeof actor>;
export type OwnActorSource = v.InferOutput<typeof ownActor | typeof ownConstruct | typeof ownVehicle>;
export type CrewSource = v.InferOutput<v.ObjectSchema<typeof crew, undefined>>;
export type PackActorSource = v.InferOutput<typeof packActor>;
export type GearSource = v.InferOutput<typeof gear>;
export type JournalSource = v.InferOutput<typeof journal>;
export type SceneSource = v.InferOutput<typeof scene>;
