// Makes form controls from a type's stored fields. A control's kind, limits and choices come from its field, and its label
// from Foundry's `LOCALIZATION_PREFIXES`. Foundry's `formGroup` does not draw it: its number input takes no decimal comma
// or thousands separator, and cannot name the field when it refuses a value. Only lazily loaded code imports this.

import { localizeKey } from "../../foundry/localize";
import { actorFieldsOf } from "../../rules/character/actor-types";
import { LIMITS } from "../../rules/core/limits";
import { fieldAt } from "../../rules/items/field-values";
import type { Field as StoredField, Fields } from "../../rules/items/fields";
import { itemFieldsOf } from "../../rules/items/item-types";
import { keysOf } from "../../rules/util/lists";
import { checkField, localizedChoices, selectField, type Field, type FieldSection, type SelectChoice } from "./fields";
import type { Maybe } from "./templates";

interface Model {
  _source: object;
  schema: { getField(path: string): { label?: string } | undefined };
  parent: { documentName: string; type: string };
}

/** The dotted path of every field and group in stored data. */
type PathIn<Source> = {
  [Key in keyof Source & string]: Source[Key] extends readonly unknown[]
    ? Key
    : Source[Key] extends object
      ? Key | `${Key}.${PathIn<Source[Key]>}`
      : Key;
}[keyof Source & string];

interface FieldOptions extends Partial<Omit<Field, "choices">> {
  /** A language key, in place of the field's own label. */
  label?: string;
  /** The prefix of the language keys for a group's fields, or for the choices. Choices default to `SR6.Fields.<type>.<path>`. */
  names?: string;
  /** The language key for the empty choice. */
  blank?: string;
  /** In place of the field's own choices. This makes a select of a text field. */
  choices?: SelectChoice[];
}

/** A form's entry: a path, a path with options or just their `names`, or a control. A group's path stands for its fields. */
export type FieldEntry<Data extends Model> = Maybe<PathEntry<PathIn<Data["_source"]>> | Field>;
type PathEntry<Path> = Path | readonly [Path, string | FieldOptions];

/** Each section's entries, by the language key of its heading. To repeat a heading, add a space and a number to the key. */
export type SectionEntries<Data extends Model> = Record<string, Maybe<FieldEntry<Data>[]>>;

function storedFieldsOf({ parent: { documentName, type } }: Model): Fields {
  return documentName === "Actor" ? actorFieldsOf(type) : itemFieldsOf(type);
}

function valuesOf(field: StoredField): readonly string[] | undefined {
  if (field.kind === "list") return valuesOf(field.of);
  if (field.kind === "text") return field.suggestions && ["", ...field.suggestions];
  return field.kind === "choice" ? field.choices : undefined;
}

function controlsAt(system: Model, root: string, path: string, options: FieldOptions = {}): Field[] {
  const field = fieldAt(storedFieldsOf(system), path);
  const { label: key, names, blank = "SR6.None", choices: given, ...more } = options;
  if (field?.kind === "group")
    return Object.keys(field.fields).flatMap((name) =>
      controlsAt(system, root, `${path}.${name}`, { label: names && `${names}.${name}`, choices: given, ...more }),
    );

  const value = foundry.utils.getProperty(system._source, path);
  const label = key ? localizeKey(key) : system.schema.getField(path)?.label || path;
  const control = { name: `${root}.${path}`, label, ...more };
  const values = field && valuesOf(field);
  const prefix = names ?? `SR6.Fields.${system.parent.type}.${path}`;
  const choices = given ?? (values && localizedChoices(values, prefix, values.includes("") ? blank : undefined));
  switch (field?.kind) {
    case "flag":
      return [{ value: value === true, checkbox: true, ...control }];
    case "number":
    case "optionalNumber": {
      const limit = keysOf(LIMITS).find((id) => LIMITS[id] === field.limit) ?? "money";
      const optional = field.kind === "optionalNumber";
      const placeholder = optional ? "–" : "";
      return [{ value: value === null ? null : Number(value), limit, optional, placeholder, ...control }];
    }
    case "text":
    case "choice":
      if (!choices) return [{ value: String(value), ...control }];
      return [{ ...selectField("", "", String(more.value ?? value), choices), ...control }];
    case "list": {
      const list: unknown[] = Array.isArray(value) ? value : [];
      // The item sheet reads these checkboxes back into a list by their names.
      if (choices)
        return choices.map(({ value: id, label }) => checkField(`ticked.${path}.${id}`, label, list.includes(id)));
      return field.of.kind === "text" || "value" in more ? [{ value: list.join(", "), wide: true, ...control }] : [];
    }
    default:
      return [];
  }
}

/** The controls for a list of a model's fields, which hold the stored values. `root` is the path of the model in the form. */
export function fieldsOf<Data extends Model>(system: Data, entries: FieldEntry<Data>[], root = "system"): Field[] {
  return entries.flatMap((entry) => {
    if (!entry) return [];
    if (typeof entry === "string") return controlsAt(system, root, entry);
    if ("name" in entry) return entry;
    const [path, options] = entry;
    return controlsAt(system, root, path, typeof options === "string" ? { names: options } : options);
  });
}

/** The controls for every field that a type has beyond the `shared` ones. */
export function fieldsBeyond(system: Model, shared: Fields): Field[] {
  const own = Object.keys(storedFieldsOf(system)).filter((name) => !(name in shared) && name !== "tallies");
  return own.flatMap((name) => controlsAt(system, "system", name));
}

/** A section with no controls is left out. */
export function sectionsOf<Data extends Model>(system: Data, sections: SectionEntries<Data>): FieldSection[] {
  return Object.entries(sections)
    .map(([key, entries]) => ({ label: key.replace(/ \d+$/, ""), fields: fieldsOf(system, entries || []) }))
    .filter(({ fields }) => fields.length > 0);
}
