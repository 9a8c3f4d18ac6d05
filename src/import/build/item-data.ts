// The stored fields of an item that the importer reads and sets. A module's entry may lack any of them.

import { groupBy, isPlainObject, pick, sumBy, toMerged } from "es-toolkit";
import { get, set } from "es-toolkit/compat";
import { CHOICE_PLACEHOLDER, valuesAtRating } from "../../rules/core/item-modifiers";
import { isWithin, LIMITS } from "../../rules/core/limits";
import { atGrade } from "../../rules/gear/implants";
import { COMMON_FIELDS, PHYSICAL_FIELDS } from "../../rules/items/common-fields";
import { withInitials } from "../../rules/items/field-values";
import type { ValuesOf } from "../../rules/items/fields";
import { itemTypes } from "../../rules/items/item-types";
import type { DocumentSource } from "../../rules/util/document-source";
import { derivedId } from "../../rules/util/ids";
import type { ParsedModifier } from "../parsed-actor";

/** The key by which modifiers are compared. An Attack Rating modifier for one range has the same key as one for all ranges. */
function kindOf({ target, on = "" }: ParsedModifier): string {
  return `${target.replace(/^ratingAt\..*/, "attackRating")} ${on}`;
}

function isConditional({ situation, switched }: ParsedModifier): boolean {
  return Boolean(situation) || switched === true;
}

/** The modifiers by derived ids, which the next import gives again. Modifiers that differ only in value are added up. */
export function storableModifiers(modifiers: readonly ParsedModifier[]): Record<string, ParsedModifier> {
  const alike = groupBy(modifiers, (one) => JSON.stringify([one.target, one.on, one.situation, one.switched]));
  const stored: Record<string, ParsedModifier> = {};
  for (const [key, same] of Object.entries(alike)) {
    const value = sumBy(same, (one) => one.value);
    if (same[0] && value && isWithin(LIMITS.amount, value)) stored[derivedId(key)] = { ...same[0], value };
  }
  return stored;
}

/** Gives an item the modifiers that its file states. They replace the compendium entry's modifiers on the same targets. */
export function setModifiers(item: DocumentSource, listed: readonly ParsedModifier[] = []): void {
  if (listed.length === 0) return;
  const working = new Set(listed.filter((one) => !isConditional(one)).map(kindOf));
  const own = Object.entries(knownFieldsOf(item).modifiers);
  const kept = own.filter(([, one]) => !working.has(kindOf(one)));
  // Where the file has switched a modifier off, the entry's own modifier is used instead, as that knows when it applies.
  const added = listed.filter((one) => !kept.some(([, other]) => kindOf(other) === kindOf(one)));
  // Keeps the entry's stacking group, so that a smartgun still does not stack with a laser sight.
  const grouped = added.map((one) => {
    const group = isConditional(one) ? "" : own.find(([, other]) => kindOf(other) === kindOf(one))?.[1].group;
    return group ? { ...one, group } : one;
  });
  item.system.modifiers = { ...Object.fromEntries(kept), ...storableModifiers(grouped) };
}

const KNOWN_FIELDS = {
  ...pick(COMMON_FIELDS, ["key", "chooses", "choice", "rating", "perRating", "ratingTable", "modifiers"]),
  ...pick(PHYSICAL_FIELDS, ["equipped", "mountsOn"]),
};

export function knownFieldsOf({ system }: DocumentSource): ValuesOf<typeof KNOWN_FIELDS> {
  return withInitials(KNOWN_FIELDS, system);
}

/** All of the item's fields, with the initial value for each one that it lacks. */
export function systemWithInitials({ type, system }: DocumentSource): ValuesOf<typeof COMMON_FIELDS> & typeof system {
  return withInitials(itemTypes.get(type)?.fields ?? COMMON_FIELDS, system);
}

type ImplantStats = ReturnType<typeof atGrade>;

/** An implant's stats at its grade. Any other item has no grade, and keeps its stats. */
export function atOwnGrade({ system: { grade } }: DocumentSource, given: Partial<ImplantStats>): ImplantStats {
  const stats = { essence: 0, price: 0, availability: 0, ...given };
  return typeof grade === "string" ? atGrade(stats, grade) : stats;
}

export function isSource(value: unknown): value is DocumentSource {
  if (!isPlainObject(value)) return false;
  return typeof value.type === "string" && typeof value.name === "string" && isPlainObject(value.system);
}

export interface AddOnSource {
  mount: string;
  builtIn: boolean;
  item: DocumentSource;
}

/** The item's add-ons with their ids, leaving out any that is not an item. */
export function addOnsOf({ system: { addOns } }: DocumentSource): [id: string, AddOnSource][] {
  return Object.entries(withInitials(pick(PHYSICAL_FIELDS, ["addOns"]), { addOns }).addOns).flatMap(
    ([id, { item, ...place }]) => (isSource(item) ? [[id, { ...place, item }]] : []),
  );
}

/** The item, with the values that its rating gives. */
export function atRating(item: DocumentSource): DocumentSource {
  const figures = valuesAtRating(knownFieldsOf(item), (path): unknown => get(item.system, path));
  const changes = figures.reduce((all, [path, value]) => set(all, path, value), {});
  return figures.length > 0 ? { ...item, system: toMerged(item.system, changes) } : item;
}

/** Sets a field. The field stops following the rating, unless the rating already gives that value. */
export function setItemField(item: DocumentSource, path: string, value: unknown): void {
  const { perRating, ratingTable } = item.system;
  if (Array.isArray(perRating) && Array.isArray(ratingTable) && perRating.length + ratingTable.length > 0) {
    if (get(atRating(item).system, path) === value) return;
    item.system.perRating = perRating.filter((other) => other !== path);
    item.system.ratingTable = ratingTable.filter((row) => get(row, "path") !== path);
  }
  set(item.system, path, value);
}

/** Whether a modifier of the item depends on its choice. */
export function needsChoice({ modifiers }: Pick<ValuesOf<typeof COMMON_FIELDS>, "modifiers">): boolean {
  return Object.values(modifiers).some(({ target, on }) => `${target} ${on}`.includes(`.${CHOICE_PLACEHOLDER}`));
}

/** Drops the modifiers on these targets from an item and its add-ons. */
export function dropTargets(item: DocumentSource, targets: readonly string[] = []): void {
  if (targets.length === 0) return;
  dropModifiers(item, (target) => targets.includes(target));
  for (const [, addOn] of addOnsOf(item)) dropTargets(addOn.item, targets);
}

export function dropModifiers(item: DocumentSource, isDropped: (target: string) => boolean): void {
  const { modifiers, choice } = knownFieldsOf(item);
  const kept = Object.entries(modifiers).filter(([, { target }]) => !isDropped(target.replace("choice", () => choice)));
  if (kept.length < Object.keys(modifiers).length) item.system.modifiers = Object.fromEntries(kept);
}
