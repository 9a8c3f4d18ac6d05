// Reads one eden actor, of any type.

import { round, sumBy, uniq } from "es-toolkit";
import type { ActorType } from "../../../rules/character/actor-types";
import type { Attribute } from "../../../rules/character/attributes";
import { FULL_ESSENCE } from "../../../rules/character/essence";
import { MATRIX_ATTRIBUTES } from "../../../rules/character/persona";
import { phrase, type Text } from "../../../rules/core/text";
import { recordOf } from "../../../rules/util/lists";
import { entriesAt, flagAt, jsonAt, listAt, numberAt, textAt } from "../../parse/json-values";
import { lettersAndDigits } from "../../parse/words";
import {
  blankActor,
  finalRating,
  readAttributes,
  type ActorFieldValues,
  type ParsedActor,
  type ParsedAttributes,
  type ParsedModifier,
  type ParsedSkill,
  type StatedTotals,
} from "../../parsed-actor";
import { inferMagicFields } from "../programs/complete-runner";
import { attributesFrom, skillsFrom } from "../programs/foundry-export";
import { dataOf, positiveAt, vehicleFigures, withoutBlanks } from "../programs/item-fields";
import { mediumOf } from "../programs/terms";
import { readEdenEffects, type EdenEffect } from "./effects";
import { bonusOn, markupAt, readActorItems, type EdenItem } from "./items";
import { EDEN_BONUSES } from "./modifiers";
import { lastIdAt, preservedFieldsOf } from "./preserved-fields";

const MOST_AUGMENTATION = 4;
const BOXES = 8;

const DRAIN_ATTRIBUTES = ["logic", "charisma", "intuition", "willpower", "magic"];

/** Ignores the stored `pool`, which is stale: eden recomputes it. `isWhole` makes attributes final, whatever we would add. */
function attributesOf(data: unknown, isWhole: boolean): ParsedAttributes {
  const stored = attributesFrom(data);
  return readAttributes((id) => {
    const natural = stored[id]?.natural;
    const typed = id === "edge" ? 0 : (numberAt(data, `attributes.${id.slice(0, 3)}.mod`) ?? 0);
    return natural && (typed !== 0 || isWhole) ? [natural, natural + Math.min(typed, MOST_AUGMENTATION)] : [natural];
  });
}

function edenSkillsOf(data: unknown): ParsedSkill[] {
  const skills = entriesAt(data, "skills").map(([id, skill]): [string, object] => {
    const more = listAt(skill, "expandedSpecializations").filter((field) => typeof field === "string");
    const specialization = [textAt(skill, "specialization"), ...more].join();
    return [id, { points: numberAt(skill, "points", "rank"), specialization, expertise: textAt(skill, "expertise") }];
  });
  return skillsFrom({ skills: Object.fromEntries(skills) });
}

function edenDamageOf(data: unknown): ActorFieldValues {
  const physical = (positiveAt(data, "physical.dmg") ?? 0) + (positiveAt(data, "overflow.dmg") ?? 0);
  return { "monitors.physical.damage": physical };
}

function figuresOf(data: unknown): ActorFieldValues {
  const drain = lettersAndDigits(textAt(data, "tradition.attribute"));
  const bonusTo = (id: string): number | undefined => positiveAt(data, `persona.living.mod.${id.charAt(0)}`);
  return withoutBlanks({
    ...edenDamageOf(data),
    ...recordOf(["nuyen", "karma", "heat", "reputation"], (key) => numberAt(data, key)),
    ...Object.fromEntries(MATRIX_ATTRIBUTES.map((id) => [`matrix.bonus.${id}`, bonusTo(id)])),
    "monitors.stun.damage": positiveAt(data, "stun.dmg") ?? 0,
    "edge.value": numberAt(data, "edge.value"),
    "tradition.attribute": DRAIN_ATTRIBUTES.find((id) => id.slice(0, 3) === drain),
    initiation: positiveAt(data, "attributes.mag.initiation"),
    submersion: positiveAt(data, "attributes.res.submersion"),
  });
}

/** An NPC's monitors include its `effects`, because a printed monitor size does not follow its attribute. */
function totalsOf(data: unknown, attributes: ParsedAttributes, held: EdenItem[], effects?: EdenEffect[]): StatedTotals {
  const typed = (path: string): number => numberAt(data, path) ?? 0;
  const valueOf = (id: Attribute): number => finalRating(attributes, id) ?? 1;
  const bonuses = (effects ?? []).flatMap((effect) => effect.bonuses);
  const boxes = (track: string, id: Attribute): number | undefined => {
    const bonus = sumBy(bonuses, ({ target, value }) => (target === `attribute.${id}` ? value : 0));
    const half = Math.ceil((valueOf(id) + Math.min(bonus, MOST_AUGMENTATION)) / 2);
    // Commlink6 writes half of the attribute as the modifier.
    const extra = typed(`${track}.base`) === BOXES && typed(`${track}.mod`) === half ? 0 : typed(`${track}.mod`);
    return effects || extra ? BOXES + half + extra : undefined;
  };
  const worn = held.filter(({ listing }) => listing.figures?.equipped !== false);
  const modded = sumBy(worn, ({ listing }) => bonusOn(listing, "defenseRating"));
  const defense = sumBy(held, ({ listing: { figures } }) => Number(figures?.equipped && figures.defenseRating) || 0);
  const implanted = sumBy(held, ({ listing }) => Number(listing.figures?.essence) || 0);

  const [rank, armor] = [valueOf("reaction") + valueOf("intuition"), typed("defenserating.physical.mod")];
  // Genesis writes the whole rank as the modifier.
  const speed = typed("initiative.physical.mod") === rank ? 0 : typed("initiative.physical.mod");
  const dice = (numberAt(data, "initiative.physical.dice") ?? 1) + typed("initiative.physical.diceMod");
  const essence = positiveAt(data, "attributes.essence.pool") ?? FULL_ESSENCE;
  return withoutBlanks({
    physical: boxes("physical", "body"),
    stun: boxes("stun", "willpower"),
    initiative: speed ? rank + speed : undefined,
    initiativeDice: dice > 1 ? dice : undefined,
    defenseRating: armor ? valueOf("body") + armor + modded + defense : undefined,
    essence: essence === FULL_ESSENCE ? undefined : round(essence - implanted, 2),
  });
}

/** Reads a Player, an NPC or a Critter. Eden stores a modifier that was typed into a sheet, but not one from an effect. */
function character(data: unknown, type: string, held: EdenItem[], effects: EdenEffect[]): Partial<ParsedActor> {
  const isPlayer = type === "player";
  const isGrunt = type === "npc" && ["", "npc", "mundane"].includes(lettersAndDigits(textAt(data, "type")));
  const metatype = textAt(data, "gruntmeta", "metatype").replace(/^(npc|critter)$/i, "");
  // This system adds a grunt's metatype bonuses to its attributes, and eden does not.
  const attributes = attributesOf(data, isGrunt && !["", "human"].includes(lettersAndDigits(metatype)));
  const block = { kind: isGrunt ? "grunt" : "critter", professionalRating: isGrunt ? numberAt(data, "rating") : 0 };
  const talent = textAt(data, "mortype");
  return {
    ...withoutBlanks({ metatype, talent, tradition: textAt(jsonAt(data, "tradition"), "genesisID", "name") }),
    attributes,
    skills: edenSkillsOf(data),
    totals: totalsOf(data, attributes, held, isPlayer ? undefined : effects),
    figures: { ...figuresOf(data), ...(!isPlayer && withoutBlanks(block)) },
  };
}

const SAME_TYPES = recordOf(["npc", "spirit", "vehicle", "sprite", "host"], (type) => type);
const TYPES = new Map(Object.entries<ActorType>({ ...SAME_TYPES, player: "character", critter: "npc" }));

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
  const all = withoutBlanks({ ...figures, ...offsetsOf(data, level) });
  return { model: textAt(data, "type"), skills: edenSkillsOf(data), figures: all };
}

function host(data: unknown, held: EdenItem[]): Partial<ParsedActor> {
  const rating = numberAt(data, "rating");
  const listed = held.flatMap(({ item }) => listAt(dataOf(item), "multiTypes"));
  const kinds = listed.filter((kind) => typeof kind === "string").map(lettersAndDigits);
  const roster = uniq(kinds.map((kind) => IC_KEYS.get(kind) ?? kind));
  return { figures: withoutBlanks({ rating, roster, ...offsetsOf(data, rating) }) };
}

function vehicle(data: unknown): Partial<ParsedActor> {
  const medium = mediumOf(textAt(data, "vtype"));
  const figures = withoutBlanks({ ...vehicleFigures(data), ...edenDamageOf(data), medium });
  return { figures, ...withoutBlanks({ owner: lastIdAt(data, "vehicle.belongs") }) };
}

/** A spirit's attributes and skills are not read, as both systems compute them from its type and Force. */
function spirit(data: unknown): Partial<ParsedActor> {
  const figures = withoutBlanks({ force: numberAt(data, "rating"), ...edenDamageOf(data) });
  return { model: textAt(data, "spiritType"), figures };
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
  const lines: string[] = [];
  const note = (path: string, value: number | undefined): unknown => value && lines.push(`${path} ${value}`);
  for (const group of MODIFIER_GROUPS)
    for (const [key, figure] of entriesAt(data, group)) {
      const path = `${group}.${key}`.toLowerCase();
      if (isPerson && (IMPORTED_TOTALS.includes(path) || EDEN_BONUSES.has(`${path}.mod`))) continue;
      note(path, numberAt(figure, "mod"));
      note(`${path}.diceMod`, numberAt(figure, "diceMod"));
    }
  for (const group of ["attributes", "skills"])
    for (const [id, trait] of entriesAt(data, group))
      if (!isPerson) note(`${group}.${id}.mod`, numberAt(trait, "modifier", "mod"));
  if (type === "vehicle")
    for (const [id, skill] of entriesAt(data, "skills")) note(`skills.${id}`, positiveAt(skill, "points"));
  const figures = lines.join(", ");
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
    ...(readers[type]?.(data, held) ?? character(data, theirs, held, all)),
    description: markupAt(data, "description", "sculpting", "outsiderAccess", "persona.description", "notes"),
    preserved: { ...preservedFieldsOf(actor, folders), effects: own.flatMap(({ source }) => source ?? []) },
    covered: uniq(covered),
    listings: held.map(({ listing }) => listing),
    warnings: [...warnings, ...own.flatMap((effect) => effect.warnings)],
  };
  return { ...parsed, figures: { ...parsed.figures, ...withoutBlanks(inferMagicFields(parsed)) } };
}
