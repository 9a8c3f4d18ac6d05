import { isPlainObject, type Data } from "../../../common/objects.ts";
import { ArrayField, SchemaField, TypedObjectField } from "../data/container-fields.ts";
import type { DataField } from "../data/field.ts";
import type { DataModel } from "../data/model.ts";
import { game } from "../globals.ts";
import { getProperty, mergeObject } from "../utils/objects.ts";

/** Expands dotted keys. A key that is both a string and the start of another key spoils the whole file. */
export function expandTranslations(flat: Data, into: Data = {}): Data {
  for (const [path, value] of Object.entries(flat)) {
    const [key = "", ...rest] = path.split(".");
    const inner = rest.length ? { [rest.join(".")]: value } : value;
    const current = into[key] ?? (isPlainObject(inner) ? {} : inner);
    if (isPlainObject(current) !== isPlainObject(inner))
      throw new Error(`The language key "${path}" clashes with another.`);
    into[key] = isPlainObject(inner) && isPlainObject(current) ? expandTranslations(inner, current) : inner;
  }
  return into;
}

function localizeField(field: DataField, rules: unknown): void {
  if (!isPlainObject(rules)) return;
  if (typeof rules.label === "string") field.label = rules.label;
  if (typeof rules.hint === "string") field.hint = rules.hint;
  if (field instanceof SchemaField) for (const [key, inner] of field.entries()) localizeField(inner, rules[key]);
  if (field instanceof ArrayField || field instanceof TypedObjectField) localizeField(field.element, rules.element);
}

export class Localization {
  lang = "en";
  /** Empty until after the init hook. */
  translations: Data = {};
  _fallback: Data = {};

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const rules = {};
    for (const prefix of prefixes) {
      for (const strings of [game.i18n._fallback, game.i18n.translations]) {
        mergeObject(rules, getProperty(strings, `${prefix}.FIELDS`) ?? {});
      }
    }
    localizeField(model.schema, rules);
  }

  has(key: string, fallback = true): boolean {
    const sources = fallback ? [this.translations, this._fallback] : [this.translations];
    return sources.some((strings) => typeof getProperty(strings, key) === "string");
  }

  localize(key: string): string {
    const found = [this.translations, this._fallback].map((strings) => getProperty(strings, key));
    return found.find((text) => typeof text === "string") ?? key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
