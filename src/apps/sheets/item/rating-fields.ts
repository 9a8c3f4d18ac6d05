// The fields for the stats that depend on an item's rating.

import type { ItemData } from "../../../data/items/common";
import { localize } from "../../../foundry/localize";
import { isWithin, LIMITS } from "../../../rules/core/limits";
import { phrase, Refusal } from "../../../rules/core/text";
import { outOfLimit } from "../../../rules/core/validation";
import { LEGALITIES } from "../../../rules/items/trade-item";
import {
  blankChoice,
  checkField,
  parseNumber,
  selectField,
  textField,
  type Field,
  type FieldSection,
} from "../../common/fields";
import { fieldsOf } from "../../common/schema-fields";

type Table = ItemData["ratingTable"];

const PER_RATING_PATHS = [
  "price",
  "essence",
  "capacity",
  "capacityCost",
  "availability",
  "karma",
  "monthly",
  "ward.uses",
];

/** The prefix of the control names in the rating table's rows. */
export const TABLE_ROW = "table";

/** The `ratingLabel` of a type that has no use for a rating. The field shows only if a rating is stored anyway. */
export function labelIfRated({ rating }: ItemData): string | false {
  return rating !== null && "SR6.Item.rating";
}

/**
 * Adjusts the fields that depend on the rating. A value from the rating table is shown as computed, and locked. A value that
 * is multiplied by the rating says so in its label.
 */
export function withRatingScaling(system: ItemData, sections: FieldSection[]): FieldSection[] {
  const { ratingTable, perRating } = system._source;
  const rated = (field: Field): Field => {
    const path = field.name.replace("system.", "");
    if (perRating.includes(path))
      return { ...field, label: localize(phrase("SR6.Item.timesRating", { label: field.label })) };
    if (!ratingTable.some((row) => row.path === path)) return field;
    const value = String(foundry.utils.getProperty(system, path));
    return {
      ...field,
      choices: undefined,
      value: field.choices?.find((one) => one.value === value)?.label ?? value,
      locked: true,
    };
  };
  return sections.map(({ label, fields }) => ({ label, fields: fields.map(rated) }));
}

/**
 * The section for an item's rating range and rating table. `fields` are the item's other fields: any number among them can
 * be given a row in the table.
 */
export function ratingSection(system: ItemData, fields: Field[], alwaysPerRating: string[] = []): FieldSection {
  const { perRating, ratingTable } = system._source;
  const labels = new Map(
    fields
      .filter(
        ({ name, limit }) => (limit && /^system\.(?!rating|source|quantity)/.test(name)) || name === "system.legality",
      )
      .map(({ name, label }) => [name.replace("system.", ""), label]),
  );
  const free = [...labels].filter(([path]) => !ratingTable.some((row) => row.path === path));
  const multiplied = PER_RATING_PATHS.filter((path) => labels.has(path) && !alwaysPerRating.includes(path));
  const rows = ratingTable.map(({ path, values, words }, index) => ({
    ...textField(`${TABLE_ROW}.${index}`, "", [...values, ...words.map(legalityName)].join("; "), { wide: true }),
    label: localize(phrase("SR6.Item.tableRow", { label: labels.get(path) ?? path })),
  }));
  return {
    label: "SR6.Item.byRating",
    fields: [
      ...fieldsOf(system, ["minRating", "maxRating"]),
      selectField(`${TABLE_ROW}.add`, "SR6.Item.addRow", "", [
        blankChoice(),
        ...free.map(([value, label]) => ({ value, label })),
      ]),
      ...multiplied.map((path) =>
        checkField(
          `ticked.perRating.${path}`,
          phrase("SR6.Item.timesRating", { label: phrase(`SR6.Multiplied.${path.replace("ward.", "")}`) }),
          perRating.includes(path),
        ),
      ),
      ...rows,
    ],
  };
}

function legalityName(id: string): string {
  return localize(phrase(`SR6.Legality.${id}`));
}

function rowOf(path: string, typed: string): Table[number] {
  const cells = typed
    .split(/[;/]/)
    .map((cell) => cell.trim())
    .filter(Boolean);
  if (path === "legality") {
    const words = cells.map((cell) => {
      const word = LEGALITIES.find((id) =>
        [id, legalityName(id)].some((name) => name.toLowerCase() === cell.toLowerCase()),
      );
      const expected = LEGALITIES.map(legalityName).join(", ");
      if (!word)
        throw new Refusal(
          phrase("SR6.Invalid.value", { field: phrase("SR6.Item.legality"), value: `"${cell}"`, expected }),
        );
      return word;
    });
    return { path, values: [], words };
  }
  const limit = path === "essence" ? LIMITS.essence : LIMITS.price;
  const values = cells.map((cell) => {
    const value = parseNumber(cell, limit);
    if (!isWithin(limit, value)) throw new Refusal(outOfLimit(phrase("SR6.Item.tableCell"), `"${cell}"`, limit));
    return value;
  });
  return { path, values, words: [] };
}

/** Reads the rating table back from its controls. An emptied row is removed. Throws a Refusal that names any invalid cell. */
export function readRatingTable(
  { _source: source }: ItemData,
  { add = "", ...typed }: Partial<Record<string, string>>,
): Table {
  const start = foundry.utils.getProperty(source, add);
  return [
    ...source.ratingTable.map((row, index) => rowOf(row.path, typed[index] ?? "")),
    ...(add ? [rowOf(add, typeof start === "string" || typeof start === "number" ? String(start) : "0")] : []),
  ].filter(({ values, words }) => values.length + words.length > 0);
}
