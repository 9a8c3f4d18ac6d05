import { isWithin, LIMITS, type Limit } from "../rules/core/limits";
import { recordOf } from "../rules/util/lists";

const { ArrayField, NumberField, ObjectField, SchemaField, StringField } = foundry.data.fields;

interface Bounded {
  required: true;
  validate: (value: unknown) => boolean;
  validationError: string;
}

/**
 * Foundry would silently clamp and round a value outside `min` and `max`. A validator instead rejects the value and names
 * the field.
 */
function bounded(limit: Limit): Bounded {
  return {
    required: true,
    validate: (value) => value === null || isWithin(limit, value),
    validationError: `must be a ${limit.decimals ? "" : "whole "}number from ${limit.min} to ${limit.max}`,
  };
}

export type NumberField = foundry.data.fields.NumberField<{ required: true; nullable: false; initial: number }>;
export type OptionalNumberField = foundry.data.fields.NumberField<{ required: true; nullable: true; initial: null }>;
export type TextField = foundry.data.fields.StringField<{ required: true; blank: true; initial: string }>;
export type ChoiceField<Choice extends string> = foundry.data.fields.StringField<
  { required: true },
  Choice | null | undefined,
  Choice,
  Choice
>;
export type FlagField = foundry.data.fields.BooleanField<{ initial: boolean }>;

export function number(limit: Limit = LIMITS.rating, initial = 0): NumberField {
  return new NumberField({ ...bounded(limit), nullable: false, initial });
}

/** A number that may be null, which stands for a dash in the book. */
export function optionalNumber(limit: Limit = LIMITS.rating): OptionalNumberField {
  return new NumberField({ ...bounded(limit), nullable: true, initial: null });
}

export function text(initial = ""): TextField {
  return new StringField({ required: true, blank: true, initial });
}

export function flag(initial: boolean): FlagField {
  return new foundry.data.fields.BooleanField({ initial });
}

/** A string from a fixed list. The initial value defaults to the first choice. */
export function choice<const Choice extends string>(
  choices: readonly Choice[],
  initial = choices[0],
): ChoiceField<Choice> {
  const options = { required: true as const, choices: [...choices], initial, blank: choices.some((one) => one === "") };
  return new StringField(options);
}

/** One field of the same shape for each key. */
export function fieldPerKey<Key extends string, Field extends foundry.data.fields.DataField.Any>(
  keys: readonly Key[],
  make: (key: Key) => Field,
): foundry.data.fields.SchemaField<Record<Key, Field>> {
  return new SchemaField(recordOf(keys, make));
}

/** The receipts of one tally. They are stored as an array, because an update replaces an array whole. */
export function receiptsSchema() {
  return new SchemaField({
    /**
     * The UUID of the document that the receipts belong to. A copy or an unlinked token inherits this data, but the cards do
     * not apply to it.
     */
    holder: text(),
    receipts: new ArrayField(new ObjectField()),
    closed: new NumberField({ required: true, nullable: false, initial: 0 }),
    /** Copies of the latest writes, used to restore a write that a simultaneous one has overwritten. */
    recent: new ObjectField({ required: false, initial: undefined }),
  });
}

/** A world time, which may be before the clock's zero. */
export function worldTimeField(): NumberField {
  return new NumberField({ required: true, nullable: false, initial: 0 });
}
