// The fields for the stats that depend on an item's rating.

import { compact } from "es-toolkit";
import type { ItemData } from "../../../data/items/common";
import { localizeKey } from "../../../foundry/localize";
import { isWithin, LIMITS } from "../../../rules/core/limits";
import { phrase, Refusal, refusal, type Text } from "../../../rules/core/text";
import { outOfLimit } from "../../../rules/core/validation";
import { LEGALITIES } from "../../../rules/items/trade-item";
import { blankChoice, checkField, parseNumber, selectField, type Field, type FieldSection } from "../../common/fields";
import { fieldsOf } from "../../common/schema-fields";

type Table = ItemData["ratingTable"];

const COST_PATHS = ["price", "essence", "capacity", "capacityCost", "availability", "karma", "monthly"];
const PER_RATING_PATHS = [...COST_PATHS, "ward.uses"];

/** The prefix of the control names in the rating table's rows. */
export const TABLE_ROW = "table";

/** The `ratingLabel` of a type that has no use for a rating. The field shows only if a rating is stored anyway. */
export function labelIfRated({ rating }: ItemData): string | false {
  return rating !== null && "SR6.Item.rating";
}

function timesRating(label: Text): string {
  return localizeKey("SR6.Item.timesRating", { label });
}

/** Locks each field whose value comes from the rating table, and labels each one that is multiplied by the rating. */
export function withRatingScaling(system: ItemData, sections: FieldSection[]): FieldSection[] {
  const { ratingTable, perRating } = system._source;
  const rated = (field: Field): Field => {
    const path = field.name.replace("system.", "");
    if (perRating.includes(path)) return { ...field, label: timesRating(field.label) };
    if (!ratingTable.some((row) => row.path === path)) return field;
    const value = String(foundry.utils.getProperty(system, path));
    const shown = field.choices?.find((one) => one.value === value)?.label ?? value;
    return { ...field, choices: undefined, value: shown, locked: true };
  };
  return sections.map(({ label, fields }) => ({ label, fields: fields.map(rated) }));
}

/** The section for an item's rating range and table. Any number among `fields`, its other fields, can have a row there. */
export function ratingSection(system: ItemData, fields: Field[], alwaysPerRating: string[] = []): FieldSection {
  const { perRating, ratingTable } = system._source;
  const scalable = fields.filter(
    ({ name, limit }) => (limit && /^system\.(?!rating|source|quantity)/.test(name)) || name === "system.legality",
  );
  const labels = new Map(scalable.map(({ name, label }) => [name.replace("system.", ""), label]));
  const free = [...labels].filter(([path]) => !ratingTable.some((row) => row.path === path));
  const choices = [blankChoice(), ...free.map(([value, label]) => ({ value, label }))];
  const boxes = PER_RATING_PATHS.filter((path) => labels.has(path) && !alwaysPerRating.includes(path)).map((path) => {
    const label = timesRating(phrase(`SR6.Multiplied.${path.replace("ward.", "")}`));
    return checkField(`ticked.perRating.${path}`, label, perRating.includes(path));
  });
  const rows = ratingTable.map(({ path, values, words }, index) => ({
    name: `${TABLE_ROW}.${index}`,
    label: localizeKey("SR6.Item.tableRow", { label: labels.get(path) ?? path }),
    value: [...values, ...words.map(legalityName)].join("; "),
    wide: true,
  }));
  const add = selectField(`${TABLE_ROW}.add`, "SR6.Item.addRow", "", choices);
  const range = fieldsOf(system, ["minRating", "maxRating"]);
  return { label: "SR6.Item.byRating", fields: [...range, add, ...boxes, ...rows] };
}

function legalityName(id: string): string {
  return localizeKey(`SR6.Legality.${id}`);
}

function parseLegality(cell: string): (typeof LEGALITIES)[number] {
  const typed = cell.toLowerCase();
  const word = LEGALITIES.find((id) => [id, legalityName(id).toLowerCase()].includes(typed));
  if (word) return word;
  const expected = LEGALITIES.map(legalityName).join(", ");
  throw refusal("SR6.Invalid.value", { field: phrase("SR6.Item.legality"), value: `"${cell}"`, expected });
}

function rowOf(path: string, typed: string): Table[number] {
  const cells = compact(typed.split(/[;/]/).map((cell) => cell.trim()));
  if (path === "legality") return { path, values: [], words: cells.map(parseLegality) };
  const limit = path === "essence" ? LIMITS.essence : LIMITS.price;
  const values = cells.map((cell) => {
    const value = parseNumber(cell, limit);
    if (!isWithin(limit, value)) throw new Refusal(outOfLimit(phrase("SR6.Item.tableCell"), `"${cell}"`, limit));
    return value;
  });
  return { path, values, words: [] };
}

/** Reads the rating table back from its controls. An emptied row is removed. Throws a Refusal that names any invalid cell. */
export function readRatingTable({ _source: source }: ItemData, controls: Partial<Record<string, string>>): Table {
  const { add = "", ...typed } = controls;
  const start = foundry.utils.getProperty(source, add);
  return [
    ...source.ratingTable.map((row, index) => rowOf(row.path, typed[index] ?? "")),
    ...(add ? [rowOf(add, typeof start === "string" || typeof start === "number" ? String(start) : "0")] : []),
  ].filter(({ values, words }) => values.length + words.length > 0);
}
