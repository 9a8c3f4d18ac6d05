/** The parts of an Active Effect's data that differ between v13 and v14. */
import { isPlainObject, recordsOf, type Data } from "../../../common/objects.ts";
import { ArrayField, SchemaField, type Schema } from "../data/container-fields.ts";
import { changeTypeOf, parseOrKeep } from "../data/effect-change.ts";
import { BooleanField, NumberField, StringField } from "../data/scalar-fields.ts";
import { EFFECT_MODES } from "../constants.ts";
import { referenceTo } from "./schema.ts";

const count = (options: Data = {}): NumberField => new NumberField({ integer: true, min: 0, ...options });

export function effectFieldsV13(): Schema {
  const change = new SchemaField({
    key: new StringField({ required: true }),
    value: new StringField({ required: true }),
    mode: new NumberField({ required: true, nullable: false, integer: true, initial: EFFECT_MODES.ADD }),
    priority: new NumberField(),
  });
  return {
    changes: new ArrayField(change),
    duration: new SchemaField({
      startTime: new NumberField({ initial: null }),
      seconds: count(),
      combat: referenceTo("Combat"),
      rounds: count(),
      turns: count(),
      startRound: count(),
      startTurn: count(),
    }),
  };
}

export function effectFieldsV14(): Schema {
  const units = ["years", "months", "days", "hours", "minutes", "seconds", "rounds", "turns"];
  return {
    duration: new SchemaField({
      value: count({ required: true }),
      units: new StringField({ required: true, choices: units, initial: "seconds" }),
      expiry: new StringField({ required: true, blank: false, nullable: true }),
      expired: new BooleanField(),
    }),
    showIcon: new NumberField({ required: true, choices: [0, 1, 2], initial: 1 }),
  };
}

export function migrateEffectToV14(source: Data): void {
  if ("changes" in source) {
    const system = isPlainObject(source.system) ? source.system : {};
    system.changes ??= recordsOf(source.changes).map(({ mode, value, ...change }) => ({
      type: changeTypeOf({ mode: mode === undefined ? undefined : Number(mode) }),
      value: parseOrKeep(value),
      ...change,
    }));
    source.system = system;
    delete source.changes;
  }
  const { duration } = source;
  if (!isPlainObject(duration) || "value" in duration) return;
  const units = ["seconds", "turns", "rounds"].find((key) => typeof duration[key] === "number");
  if (units) Object.assign(duration, { value: duration[units], units });
}
