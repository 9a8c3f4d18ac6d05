// Reports data that neither the file nor a compendium gives, together with the stats that it would change.

import { groupBy, isNil, omitBy, uniq } from "es-toolkit";
import { attributeLabel, ATTRIBUTES, hasAttribute } from "../../rules/character/attributes";
import type { Character } from "../../rules/character/character";
import { metatypes } from "../../rules/character/metatypes";
import { skillLabel, SKILLS, SPECIALIZATIONS, trainedSpecializations } from "../../rules/character/skills";
import { skillTest } from "../../rules/character/test";
import { CHARACTER_TARGETS, ROLL_TARGETS } from "../../rules/core/modifier-targets";
import { phrase, type Text } from "../../rules/core/text";
import { poolOf } from "../../rules/exchange/pool";
import { knownGrade } from "../../rules/gear/implants";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf, recordOf } from "../../rules/util/lists";
import { importedItemType } from "../item-types";
import { isWholeMetatype, metatypeFrom, skillFrom } from "../match/vocabulary";
import { textAt } from "../parse/json-values";
import type { ParsedActor, ParsedItem } from "../parsed-actor";
import { weaponClassOf } from "./item";
import { atRating, knownFieldsOf } from "./item-data";
import { withSubject, type BuiltItem, type ImportJob } from "./job";

/** Fields that depend on a rating but affect no roll. */
const HARMLESS = ["price", "availability", "legality", "karma", "capacity", "capacityCost", "monthly"];

function warning(key: string, data: Record<string, Text | number>): Text {
  return phrase(`SR6.Import.Warning.${key}`, data);
}

function namesOf(items: readonly BuiltItem[]): string {
  return uniq(items.map(({ item }) => item.name)).join(", ");
}

function missingLabels({ item, listing: { figures = {} } }: BuiltItem, which: "needs" | "assumes"): string[] {
  const stated = Object.keys(omitBy(figures, isNil));
  const stats = importedItemType(item.type)[which] ?? {};
  return Object.keys(omitBy(stats, (paths) => paths.some((path) => stated.includes(path))));
}

function assumedOf(one: BuiltItem): string[] {
  const isGuessed = one.item.type === "weapon" && !skillFrom(one.listing.skill ?? "") && !weaponClassOf(one.listing);
  return isGuessed ? ["SR6.Item.skill"] : missingLabels(one, "assumes");
}

function figureGaps(homeMade: readonly BuiltItem[]): Text[] {
  const gaps = homeMade.flatMap((one) => {
    const missing = missingLabels(one, "needs");
    const [key, labels] = missing.length > 0 ? ["missing", missing] : ["assumed", assumedOf(one)];
    return labels.map((label) => ({ ...one, key, label }));
  });
  return Object.values(groupBy(gaps, ({ key, label }) => key + label)).flatMap((same) =>
    same.slice(0, 1).map(({ key, label }) => warning(key, { figure: phrase(label), names: namesOf(same) })),
  );
}

function labelOf(target: string): Text {
  const [, id] = target.split(".");
  if (isOneOf(ATTRIBUTES, id)) return attributeLabel(id);
  if (isOneOf(SKILLS, id)) return skillLabel(id);
  if (target === "cost") return phrase("SR6.Magic.powerPoints");
  const isNamed = isOneOf([...ROLL_TARGETS, ...CHARACTER_TARGETS], target);
  return phrase(isNamed ? `SR6.Target.${target}` : "SR6.Import.Figure.own");
}

/** The modifier targets and the item's own fields that depend on its rating. */
function ratingDependents(item: DocumentSource): string[] {
  const { modifiers, perRating, ratingTable, choice } = knownFieldsOf(item);
  const targets = Object.values(modifiers).flatMap((one) => (one.perRating ? one.target : []));
  const paths = [...perRating, ...ratingTable.map(({ path }) => path)].filter((path) => !HARMLESS.includes(path));
  return [...targets.map((target) => target.replace("choice", () => choice)), ...paths];
}

function ratingGaps({ attributes }: ParsedActor, job: ImportJob): Text[] {
  return job.unrated.flatMap((item) => {
    const figures = uniq(ratingDependents(item).map((target) => job.say(labelOf(target)))).join(", ");
    const rating = knownFieldsOf(item).rating ?? attributes.magic?.natural ?? 0;
    return figures ? warning("rating", { name: item.name, rating, figures }) : [];
  });
}

/** Whether a stat block's totals fail to cover this item's stats. Weapons are reported separately. */
function isUncounted({ item }: BuiltItem, { totals }: ParsedActor): boolean {
  if (item.type === "armor") return totals.defenseRating === undefined;
  return item.type === "augmentation" ? totals.essence === undefined : ["spell", "complexForm"].includes(item.type);
}

/** Reports missing data on the items that were built since the last call. */
export function reportItemGaps(parsed: ParsedActor, job: ImportJob): void {
  if (parsed.isPrinted) job.warnings.push(...figureGaps(job.homeMade.filter((one) => isUncounted(one, parsed))));
  else job.warnings.push(...figureGaps(job.homeMade), ...ratingGaps(parsed, job));
  job.homeMade.length = job.unrated.length = 0;
}

export function lacksEssence({ homeMade }: ImportJob): boolean {
  return homeMade.some((one) => one.item.type === "augmentation" && missingLabels(one, "needs").length > 0);
}

/** Whether the character has a metatype, a trait or a rating whose effect the importer does not know. */
export function hasUnknownTraits({ metatype = "" }: ParsedActor, { homeMade, unrated }: ImportJob): boolean {
  if (metatype && !isWholeMetatype(metatype)) return true;
  if (homeMade.some(({ item }) => importedItemType(item.type).isInnate)) return true;
  return unrated.some((item) => ratingDependents(item).includes("defenseRating"));
}

function metatypeGaps({ metatype: name = "" }: ParsedActor, { defenseRating, monitors }: Character): Text[] {
  if (!name || isWholeMetatype(name)) return [];
  const parent = metatypes[metatypeFrom(name) ?? ""];
  const data = { name, defense: defenseRating.total, boxes: monitors.physical.max };
  return [parent ? warning("metavariant", { ...data, parent: phrase(parent.label) }) : warning("metatype", data)];
}

function attributeGaps({ attributes, type }: ParsedActor, job: ImportJob): Text[] {
  const needed = ATTRIBUTES.filter((id) => hasAttribute("mundane", id) && (id !== "edge" || type === "character"));
  const names = needed.flatMap((id) => (attributes[id] ? [] : job.say(attributeLabel(id)))).join(", ");
  return names ? [warning("attributes", { names })] : [];
}

function gradeGaps(held: readonly BuiltItem[]): Text[] {
  return held.flatMap(({ item, listing }) => {
    const grade = textAt(item.system, "grade");
    if (!grade || knownGrade(grade)) return [];
    const essence = Number(atRating(item).system.essence) || 0;
    const key = listing.figures?.essence === undefined ? "grade" : "gradeStated";
    return withSubject(item.name, warning(key, { grade, essence }));
  });
}

function isPack({ id = "", kind = "" }: ParsedItem): boolean {
  return /^(starter)?pack_/i.test(id) || /^pack\b/i.test(kind);
}

function gearGaps(parsed: ParsedActor, held: readonly BuiltItem[], { defenseRating }: Character): Text[] {
  const unknown = held.filter(({ item }) => !item._stats);
  const packs = unknown.filter(({ listing }) => isPack(listing));
  const untyped = unknown.filter(({ item, listing }) => item.type === "gear" && !listing.kind && !isPack(listing));
  // Armor that the rules ignore might really stack with the rest, if no compendium has it or the file marks it as worn.
  const isWorn = ({ item, listing }: BuiltItem): boolean =>
    item._stats ? listing.figures?.equipped === true : knownFieldsOf(item).equipped;
  const ignored = defenseRating.parts.flatMap((part) => (part.ignored && part.value > 0 ? part.label : []));
  const outranked = held.filter((one) => one.item.type === "armor" && isWorn(one) && ignored.includes(one.item.name));
  const isStated = (parsed.defenseRating ?? parsed.totals.defenseRating) !== undefined;
  const lists = { pack: packs, untyped: parsed.isSave ? untyped : [], outranked: isStated ? [] : outranked };
  return Object.entries(lists).flatMap(([key, list]) =>
    list.length > 0 ? warning(key, { names: namesOf(list), defense: defenseRating.total }) : [],
  );
}

/** A stat block names no weapon's skill, so a ranged weapon of unknown class is taken for a firearm. */
function firearmGaps(held: readonly BuiltItem[], character: Character): Text[] {
  const firearms = held.filter(({ item }) => !item._stats && item.system.kind === "firearm");
  const guessed = firearms.filter(({ listing }) => !weaponClassOf(listing));
  if (guessed.length === 0) return [];
  const pools = recordOf(["firearms", "athletics"], (id) => poolOf(character, skillTest(id), {}).total);
  return [phrase("SR6.Import.Block.firearm", { names: namesOf(guessed), ...pools })];
}

/** Warns of unknown combat specializations: an attack gets a specialization's dice only if its weapon names it. */
function specializationGaps({ skills }: Character): Text[] {
  return (["firearms", "closeCombat"] as const).flatMap((id) =>
    trainedSpecializations(skills[id])
      .filter((field) => !SPECIALIZATIONS.includes(field))
      .map((field) => phrase("SR6.Import.Block.unknownField", { field, skill: skillLabel(id) })),
  );
}

export function characterGaps(parsed: ParsedActor, held: BuiltItem[], character: Character, job: ImportJob): Text[] {
  const gaps = parsed.isPrinted
    ? [gradeGaps(held), firearmGaps(held, character), specializationGaps(character)]
    : [metatypeGaps(parsed, character), attributeGaps(parsed, job), gradeGaps(held), gearGaps(parsed, held, character)];
  return gaps.flat();
}
