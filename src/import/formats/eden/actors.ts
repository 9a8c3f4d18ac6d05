// Reads one eden actor, of any type.

import { uniq } from "es-toolkit";
import type { ActorType } from "../../../rules/character/actor-types";
import { MATRIX_ATTRIBUTES } from "../../../rules/character/persona";
import { phrase, type Text } from "../../../rules/core/text";
import { entriesAt, flagAt, listAt, numberAt, textAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import { blankActor, type ActorFieldValues, type ParsedActor, type ParsedModifier } from "../../parsed-actor";
import { inferMagicFields } from "../programs/complete-runner";
import { dataOf, positiveAt, vehicleFigures, withoutBlanks } from "../programs/item-fields";
import { mediumOf } from "../programs/terms";
import { edenCharacterOf, edenDamageOf, edenSkillsOf } from "./characters";
import { readEdenEffects, type EdenEffect } from "./effects";
import { markupAt, readActorItems, type EdenItem } from "./items";
import { EDEN_BONUSES } from "./modifiers";
import { lastIdAt, preservedFieldsOf } from "./preserved-fields";

const TYPES = new Map<string, ActorType>(
  Object.entries({
    ...({ player: "character", npc: "npc", critter: "npc" } as const),
    ...({ spirit: "spirit", vehicle: "vehicle", sprite: "sprite", host: "host" } as const),
  }),
);

/** Our keys for the IC types that eden names differently. */
const IC_KEYS = new Map(Object.entries({ black: "blackIc", tarbaby: "tarBaby" }));

/** Eden's groups of values that take a hand-typed modifier. Of these, the paths in `IMPORTED_TOTALS` are imported as totals. */
const MODIFIER_GROUPS = ["derived", "defensepool", "defenserating", "attackrating", "initiative"];
const IMPORTED_TOTALS = ["defenserating.physical", "initiative.physical"];

export function isEdenActorType(document: unknown): boolean {
  return TYPES.has(lettersAndDigits(textAt(document, "type")));
}

/** The Matrix attributes as offsets from the level. If they were never filled in, the actor keeps the defaults of its type. */
function offsetsOf(data: unknown, level = 1): ActorFieldValues {
  const stored = MATRIX_ATTRIBUTES.map((id) => [id, numberAt(data, `matrix.attributes.${id}`) ?? 0] as const);
  if (stored.every(([, value]) => value === 0)) return {};
  return Object.fromEntries(stored.map(([id, value]) => [`offsets.${id}`, value - level]));
}

function sprite(data: unknown): Partial<ParsedActor> {
  const level = numberAt(data, "level");
  // Only a registered sprite keeps its compiler. Eden stores no time limit for an unregistered one, which here would leave
  // at once.
  const compiler = flagAt(data, "registered") ? lastIdAt(data, "compiledBy") : undefined;
  const [boxes = 0, left = boxes] = [numberAt(data, "matrix.matrixCM.max"), numberAt(data, "matrix.matrixCM.value")];
  const figures = {
    ...{ level, services: numberAt(data, "tasksOwned"), registered: flagAt(data, "registered") },
    ...{ summoner: compiler && `Actor.${compiler}`, "monitors.physical.damage": Math.max(0, boxes - left) },
  };
  return {
    model: textAt(data, "type"),
    skills: edenSkillsOf(data),
    figures: withoutBlanks({ ...figures, ...offsetsOf(data, level) }),
  };
}

function host(data: unknown, held: EdenItem[]): Partial<ParsedActor> {
  const rating = numberAt(data, "rating");
  const kinds = held
    .flatMap(({ item }) => listAt(dataOf(item), "multiTypes"))
    .filter((kind) => typeof kind === "string");
  const roster = uniq(kinds.map((kind) => IC_KEYS.get(lettersAndDigits(kind)) ?? lettersAndDigits(kind)));
  return { figures: withoutBlanks({ rating, roster, ...offsetsOf(data, rating) }) };
}

function vehicle(data: unknown): Partial<ParsedActor> {
  const figures = withoutBlanks({
    ...vehicleFigures(data),
    ...edenDamageOf(data),
    medium: mediumOf(textAt(data, "vtype")),
  });
  return { figures, ...withoutBlanks({ owner: lastIdAt(data, "vehicle.belongs") }) };
}

/** A spirit's attributes and skills are not read, as both systems compute them from its type and Force. */
function spirit(data: unknown): Partial<ParsedActor> {
  return {
    model: textAt(data, "spiritType"),
    figures: withoutBlanks({ force: numberAt(data, "rating"), ...edenDamageOf(data) }),
  };
}

/** Our skills have no modifier field, so the modifiers typed into eden's skills become one Active Effect. */
function typedSkillEffects(data: unknown, name: string): EdenEffect[] {
  const changes = entriesAt(data, "skills").flatMap(([id, skill]) => {
    const value = numberAt(skill, "modifier", "mod");
    return value ? [{ key: `system.skills.${id}.modifier`, type: "add", value }] : [];
  });
  const effects = changes.length > 0 ? [{ _id: "edenSkillBonuses", name: "shadowrun6-eden", changes }] : [];
  return readEdenEffects({ effects }, name);
}

function typedModifiers(data: unknown): ParsedModifier[] {
  return [...EDEN_BONUSES].flatMap(([path, aim]) => {
    const value = numberAt(data, path);
    return value ? { ...aim, value } : [];
  });
}

function unmappedValueWarnings(data: unknown, type: ActorType, isPerson: boolean): Text[] {
  const modifiers = MODIFIER_GROUPS.flatMap((group) =>
    entriesAt(data, group).flatMap(([key, figure]) => {
      const path = `${group}.${key}`.toLowerCase();
      if (isPerson && (IMPORTED_TOTALS.includes(path) || EDEN_BONUSES.has(`${path}.mod`))) return [];
      const [value, dice] = [numberAt(figure, "mod"), numberAt(figure, "diceMod")];
      return [...(value ? [`${path} ${value}`] : []), ...(dice ? [`${path}.diceMod ${dice}`] : [])];
    }),
  );
  const traits = ["attributes", "skills"].flatMap((group) =>
    entriesAt(data, group).flatMap(([id, trait]) => {
      const value = !isPerson && numberAt(trait, "modifier", "mod");
      return value ? [`${group}.${id}.mod ${value}`] : [];
    }),
  );
  const autosofts = entriesAt(data, "skills").flatMap(([id, skill]) => {
    const points = type === "vehicle" && positiveAt(skill, "points");
    return points ? [`skills.${id} ${points}`] : [];
  });
  const figures = [...modifiers, ...traits, ...autosofts].join(", ");
  return figures ? [phrase("SR6.Import.Warning.edenFigures", { figures })] : [];
}

export function readEdenActor(actor: unknown, folders: ReadonlySet<string>): ParsedActor {
  const [data, theirs] = [dataOf(actor), lettersAndDigits(textAt(actor, "type"))];
  const [name, type] = [textAt(actor, "name"), TYPES.get(theirs) ?? "npc"];
  const isPerson = type === "character" || type === "npc";
  const warnings = unmappedValueWarnings(data, type, isPerson);
  if (!isEdenActorType(actor))
    warnings.push(phrase("SR6.Import.Warning.notUnderstood", { text: textAt(actor, "type") }));
  const held = readActorItems(actor, warnings);
  const own = [...readEdenEffects(actor, name), ...(isPerson ? typedSkillEffects(data, name) : [])];
  const all = [...own, ...held.flatMap(({ effects }) => effects)];
  const readers: Partial<Record<ActorType, typeof host>> = { spirit, sprite, host, vehicle };
  // A temporary effect, or one on every dice pool, is not taken to replace an item's modifier.
  const covered = own.flatMap(({ targets, isPassing }) => (isPassing ? [] : targets.filter((one) => one !== "dice")));
  const parsed: ParsedActor = {
    ...withoutBlanks({ modifiers: isPerson ? typedModifiers(data) : [] }),
    ...blankActor(type, name),
    ...(readers[type]?.(data, held) ?? edenCharacterOf(data, theirs, held, all)),
    description: markupAt(data, "description", "sculpting", "outsiderAccess", "persona.description", "notes"),
    preserved: { ...preservedFieldsOf(actor, folders), effects: own.flatMap(({ source }) => source ?? []) },
    covered: uniq(covered),
    listings: held.map(({ listing }) => listing),
    warnings: [...warnings, ...own.flatMap((effect) => effect.warnings)],
  };
  return { ...parsed, figures: { ...parsed.figures, ...withoutBlanks(inferMagicFields(parsed)) } };
}
