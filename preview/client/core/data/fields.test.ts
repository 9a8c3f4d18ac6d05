import { describe, expect, it } from "vitest";
import { DataModel, fields } from "../index.ts";

const { ArrayField, BooleanField, FilePathField, JSONField, NumberField, ObjectField } = fields;
const { SchemaField, SetField, StringField, TypedObjectField } = fields;

describe("cleaning", () => {
  it.each([
    ["an optional number starts undefined", new NumberField(), undefined, undefined],
    ["a required number starts null", new NumberField({ required: true }), undefined, null],
    ["a blank number is null", new NumberField(), "", null],
    ["null becomes the initial value", new NumberField({ nullable: false, initial: 3 }), null, 3],
    ["numeric text is cast", new NumberField(), "4.5", 4.5],
    ["an integer is rounded", new NumberField({ integer: true }), 2.6, 3],
    ["a number is clamped", new NumberField({ min: 0, max: 9 }), -4, 0],
    ["a number snaps to its step", new NumberField({ step: 0.1 }), 0.26, 0.3],
    ["a required string starts blank", new StringField({ required: true }), undefined, ""],
    ["a string is trimmed", new StringField(), " a ", "a"],
    ["a boolean reads text", new BooleanField(), "false", false],
    ["an object starts empty", new ObjectField(), undefined, {}],
    ["a form's numbered keys make an array", new ArrayField(new NumberField()), { 0: "1", 1: "2" }, [1, 2]],
    ["a set is stored as an array", new SetField(new StringField()), new Set(["a"]), ["a"]],
    ["JSON is serialised", new JSONField(), { a: 1 }, '{"a":1}'],
    ["a schema drops unknown keys", new SchemaField({ a: new BooleanField() }), { b: 1 }, { a: false }],
    ["each keyed entry is cleaned", new TypedObjectField(new NumberField()), { a: "1" }, { a: 1 }],
  ])("%s", (_, field, given, expected) => {
    expect(field.clean(given)).toEqual(expected);
  });

  it("gives each model its own copy of an initial value", () => {
    const field = new ArrayField(new StringField(), { initial: ["a"] });
    expect(field.clean(undefined)).not.toBe(field.clean(undefined));
  });
});

describe("validation", () => {
  it.each([
    [new NumberField(), "many", "must be a finite number"],
    [new NumberField({ positive: true }), 0, "must be a positive number"],
    [new NumberField({ required: true, nullable: false }), null, "may not be undefined"],
    [new NumberField({ validate: (n) => n % 2 === 0, validationError: "is odd" }), 1, "is odd"],
    [new StringField({ choices: { a: "A" } }), "b", "b is not a valid choice"],
    [new StringField({ choices: () => ["a"] }), "", "may not be a blank string"],
    [new FilePathField({ categories: ["IMAGE"] }), "a.txt", "valid file extension"],
    [new fields.ColorField(), "red", "hexadecimal"],
    [new fields.DocumentIdField(), "short", "16-character"],
    [new ArrayField(new NumberField()), [1, "x"], "1: must be a finite number"],
  ])("refuses case %#", (field, given, message) => {
    expect(field.validate(field.clean(given))?.toString()).toContain(message);
  });

  it("refuses a field that already has a parent", () => {
    const shared = new NumberField();
    expect(() => new SchemaField({ a: shared, b: shared })).toThrow("already belongs");
  });
});

describe("a model", () => {
  class Crate extends DataModel {
    static defineSchema() {
      return {
        size: new SchemaField({ width: new NumberField({ initial: 1 }), height: new NumberField({ initial: 1 }) }),
        marks: new SetField(new StringField()),
      };
    }
  }

  it("keeps its source apart from its prepared values", () => {
    const crate = new Crate({ marks: ["a"] });
    crate.size.width = 5;
    expect(crate.marks).toEqual(new Set(["a"]));
    expect([crate.toObject().size.width, crate.toObject(false).size.width]).toEqual([1, 5]);
    crate.reset();
    expect(crate.size.width).toBe(1);
  });

  it("returns only what an update changed", () => {
    expect(new Crate().updateSource({ "size.width": "2", "size.height": 1, junk: 1 })).toEqual({ size: { width: 2 } });
  });

  it("changes nothing when one value is invalid, and names the field", () => {
    const crate = new Crate();
    expect(() => crate.updateSource({ size: { width: 2, height: "tall" } })).toThrow(/height: must be a finite/);
    expect(crate.toObject().size).toEqual({ width: 1, height: 1 });
  });

  it("validates changes, cleaning them in place on request", () => {
    const changes = { size: { width: "3" } };
    expect(() => new Crate().validate({ changes })).toThrow("must be a number");
    expect(new Crate().validate({ changes, clean: true })).toBe(true);
    expect(changes).toEqual({ size: { width: 3 } });
  });

  it("falls back to initial values only when it is not strict", () => {
    expect(() => new Crate({ size: { width: "wide" } })).toThrow("validation errors");
    expect(Crate.fromSource({ size: { width: "wide" } }).size.width).toBe(1);
  });

  it("finds a field by its path", () => {
    expect(Crate.schema.getField("size.width").fieldPath).toBe("size.width");
    expect(Crate.schema.getField("size.depth")).toBeUndefined();
  });
});
