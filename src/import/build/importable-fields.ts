// The fields that a file may set, by their paths under `system`. A value that fails its schema is reported and left out, so
// that Foundry never rejects the document.

import * as v from "valibot";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { MAGIC_SKILLS } from "../../rules/character/skills";
import { NPC_KINDS } from "../../rules/character/stat-block";
import { LIMITS } from "../../rules/core/limits";
import { within } from "../../rules/core/validation";
import { LEGALITIES } from "../../rules/items/trade-item";
import { VEHICLE_MEDIUMS } from "../../rules/vehicles/vehicle";

const [rating, count, price] = [within(LIMITS.rating), within(LIMITS.count), within(LIMITS.price)];
const [flag, text] = [v.boolean(), v.string()];
const level = within({ ...LIMITS.rating, min: 1 });

function under<const Prefix extends string, const Key extends string, Schema extends v.GenericSchema>(
  prefix: Prefix,
  keys: readonly Key[],
  schema: Schema,
): Record<`${Prefix}${Key}`, Schema> {
  return v.entriesFromList(
    keys.map((key) => `${prefix}${key}` as const),
    schema,
  );
}

const cited = { "source.book": text, "source.page": count };
const sold = { price, availability: rating, legality: v.picklist(LEGALITIES) };

const character = {
  ...under("monitors.", ["physical.damage", "stun.damage"], count),
  ...under("", ["edge.value", "heat", "initiation", "submersion", "powerPoints"], rating),
  ...{ nuyen: within(LIMITS.money), karma: count, reputation: within(LIMITS.modifier) },
  ...{ aspect: v.picklist(MAGIC_SKILLS), "tradition.attribute": v.picklist(ATTRIBUTES) },
  ...under("matrix.bonus.", MATRIX_ATTRIBUTES, rating),
  "matrix.order": v.array(v.picklist(MATRIX_ATTRIBUTES)),
};
const summonedActor = { ...character, services: rating, summoner: text };
const matrixEntity = { ...summonedActor, ...under("offsets.", MATRIX_ATTRIBUTES, within(LIMITS.modifier)) };

export const IMPORTABLE_ACTOR_FIELDS = {
  character,
  npc: { ...character, kind: v.picklist(NPC_KINDS), professionalRating: rating },
  spirit: { ...summonedActor, force: level },
  sprite: { ...matrixEntity, level, registered: flag },
  host: { ...matrixEntity, rating: level, roster: v.array(text) },
  ic: { ...matrixEntity, rating: level },
  vehicle: {
    ...{ ...cited, ...sold, "monitors.physical.damage": count, medium: v.picklist(VEHICLE_MEDIUMS) },
    ...under("", ["handling", "handlingOffRoad", "body", "armor", "pilot", "sensor", "seats"], rating),
    ...under("", ["acceleration", "speedInterval", "topSpeed"], count),
  },
} satisfies Record<string, v.ObjectEntries>;

type PathsOf<Table> = Table[keyof Table] extends infer Entries
  ? Entries extends object
    ? keyof Entries
    : never
  : never;

export type ActorFieldValues = Partial<
  Record<PathsOf<typeof IMPORTABLE_ACTOR_FIELDS>, string | number | boolean | string[] | null | undefined>
>;
