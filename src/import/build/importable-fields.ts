// The fields that a file may set, by their paths under `system`. A value that fails its schema is reported and left out, so
// that Foundry never rejects the document.

import * as v from "valibot";
import { LANGUAGE_LEVELS } from "../../rules/actions/test-actions";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { TRACKS } from "../../rules/character/monitors";
import { DEVICE_KINDS, MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { MAGIC_SKILLS } from "../../rules/character/skills";
import { NPC_KINDS } from "../../rules/character/stat-block";
import { AMMO_TYPES } from "../../rules/combat/ammunition";
import { ELEMENTS, FEEDS, FIRING_MODES } from "../../rules/combat/weapon";
import { LIMITS } from "../../rules/core/limits";
import { RANGES } from "../../rules/core/range";
import { within } from "../../rules/core/validation";
import { LEGALITIES } from "../../rules/gear/trade-item";
import { ACTIVATIONS, SPELL_CATEGORIES, SPELL_DURATIONS, SPELL_RANGES } from "../../rules/magic/spells/spell";
import { recordOf } from "../../rules/util/lists";
import { VEHICLE_MEDIUMS } from "../../rules/vehicles/vehicle";
import type { ActorType, ItemType } from "../parsed-actor";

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
const common = { ...cited, rating, reminder: text, active: flag };
const physical = {
  ...common,
  ...sold,
  quantity: count,
  equipped: flag,
  wireless: flag,
  capacity: rating,
  "matrix.rating": rating,
};
const element = v.picklist(["", ...ELEMENTS]);
const effect = { ...common, mana: flag, range: v.picklist(SPELL_RANGES), duration: v.picklist(SPELL_DURATIONS) };

export const IMPORTABLE_ITEM_FIELDS = {
  weapon: {
    ...physical,
    ...under("attackRatings.", RANGES, v.nullable(rating)),
    ...{ "damage.value": rating, "damage.type": v.picklist(TRACKS), "damage.element": element },
    ...{ "ammo.value": count, "ammo.max": count, "ammo.feed": v.picklist(FEEDS), "ammo.type": v.picklist(AMMO_TYPES) },
    modes: v.array(v.picklist(FIRING_MODES)),
    maxRange: within(LIMITS.distance),
  },
  ammo: { ...physical, type: v.picklist(AMMO_TYPES) },
  armor: { ...physical, defenseRating: rating },
  augmentation: { ...physical, essence: within(LIMITS.essence), grade: text },
  device: { ...physical, ...under("", MATRIX_ATTRIBUTES, rating), slots: rating, kind: v.picklist(DEVICE_KINDS) },
  focus: { ...physical, bonded: flag },
  sin: { ...physical, real: flag },
  license: { ...physical, covers: text },
  contact: { ...common, role: text, ...under("", ["connection", "loyalty"], within(LIMITS.contact)) },
  quality: { ...common, kind: v.picklist(["positive", "negative"]), karma: count },
  language: { ...common, level: v.picklist(LANGUAGE_LEVELS) },
  spell: {
    ...effect,
    ...{ category: v.picklist(SPELL_CATEGORIES), drain: rating, alchemical: flag },
    ...{ "damage.type": v.picklist(TRACKS), "damage.element": element, "damage.direct": flag },
  },
  ritual: { ...common, threshold: rating },
  adeptPower: { ...common, cost: within(LIMITS.essence), activation: v.picklist(ACTIVATIONS) },
  critterPower: { ...effect, activation: v.picklist(ACTIVATIONS) },
  complexForm: { ...common, fade: rating, duration: v.picklist(["instant", "sustained", "permanent"]) },
  ...recordOf(["gear", "accessory", "explosive", "toxin", "program", "lifestyle", "preparation"], () => physical),
  ...recordOf(["knowledge", "mentor", "metamagic", "echo", "spritePower", "file", "faction", "status"], () => common),
} satisfies Record<ItemType, v.ObjectEntries>;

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
} satisfies Record<ActorType, v.ObjectEntries>;

export type FieldValue = string | number | boolean | string[] | null | undefined;

type PathsOf<Table> = Table[keyof Table] extends infer Entries
  ? Entries extends object
    ? keyof Entries
    : never
  : never;

export type ItemFieldValues = Partial<Record<PathsOf<typeof IMPORTABLE_ITEM_FIELDS>, FieldValue>>;
export type ActorFieldValues = Partial<Record<PathsOf<typeof IMPORTABLE_ACTOR_FIELDS>, FieldValue>>;
