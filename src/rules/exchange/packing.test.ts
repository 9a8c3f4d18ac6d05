import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { beginExchange } from "../rulesets";
import { DEFAULT_RULE_VARIANTS } from "../settings/rule-variants";
import { pack, packDeclaration, unpack, unpackDeclaration } from "./packing";

const SEEDED = { seed: 15, numRuns: 3000 };

const stored = (value) => JSON.parse(JSON.stringify(value));

const frozen = JSON.parse(readFileSync(new URL("../../../tests/stored/format-1.json", import.meta.url), "utf8"));
const cards = frozen.messages
  .filter(({ type }) => type === "exchange")
  .map(({ _id, system }) => {
    const replies = frozen.messages.filter((one) => one.system?.root === _id).map((one) => one.system);
    return { declaration: system.declaration, steps: [system, ...replies].flatMap(({ steps }) => steps) };
  });

/** Every object and list in a value. */
const within = (value) => (value instanceof Object ? [value, ...Object.values(value).flatMap(within)] : []);
const real = within(cards).filter((one) => JSON.stringify(one).length < 600);

const text = fc.oneof(
  fc.string(),
  fc.constantFrom("@", "@@", "@+", "@#", "@#123", "@=", "@~0", "@~1.Item.a", "@/a", "@roll", "@spot", "@Test.defense"),
  fc.constantFrom("SR6.Test.defense", "SR6.@", "SR6.", "systems/shadowrun6e/assets/icons/@.svg", "Actor.a.Item.b", ""),
  fc.string().map((rest) => `@${rest}`),
);
const key = fc.oneof(
  text,
  fc.constantFrom("key", "data", "face", "parts", "total", "label", "value", "0", "__proto__"),
);

/** Any JSON, often near to what is packed: a real part of a card, with some of its values or keys replaced. */
const { json } = fc.letrec((tie) => ({
  json: fc
    .oneof(
      { maxDepth: 3 },
      fc.oneof(text, fc.integer({ min: 0, max: 7 }), fc.jsonValue({ maxDepth: 1 })),
      fc.array(tie("json"), { maxLength: 3 }),
      fc.array(fc.tuple(key, tie("json")), { maxLength: 3 }).map(Object.fromEntries),
      fc.tuple(fc.constantFrom(...real), fc.nat(), fc.option(key), tie("json")).map(([model, place, name, value]) => {
        const entries = Object.entries(model);
        const at = place % (entries.length + 1);
        const changed = entries.map((entry, index) => (index === at ? [name ?? entry[0], value] : entry));
        return Array.isArray(model) ? changed.map(([, one]) => one) : Object.fromEntries(changed);
      }),
    )
    .map(stored),
}));

describe("the short form", () => {
  test("gives back any JSON, with its fields in their order", () => {
    const property = fc.property(json, (value) => {
      expect(JSON.stringify(unpack(stored(pack(value))))).toBe(JSON.stringify(value));
    });
    fc.assert(property, SEEDED);
  });

  test("gives back a declaration, whatever its facts, names and UUIDs", () => {
    const target = fc.record({ uuid: fc.option(text), name: text, opposition: fc.oneof(json, text), facts: json });
    const given = fc.record({ facts: json, label: text, targets: fc.array(target, { maxLength: 4 }) });
    const property = fc.property(fc.constantFrom(...cards), given, ({ declaration }, changes) => {
      const changed = stored({ ...declaration, ...changes });
      expect(unpackDeclaration(stored(packDeclaration(changed)))).toEqual(changed);
    });
    fc.assert(property, { ...SEEDED, numRuns: 500 });
  });

  test("leaves plain data as it is", () => {
    for (const { declaration, steps } of cards) {
      expect(unpackDeclaration(declaration)).toEqual(declaration);
      expect(JSON.stringify(unpack(steps))).toBe(JSON.stringify(steps));
    }
  });

  test("reads whatever anyone may have written, without an error", () => {
    const written = fc.record({ actor: json, targets: fc.oneof(json, fc.array(json)), readings: json, facts: json });
    const property = fc.property(fc.oneof(json, written), (value) => {
      expect(() => [unpack(value), unpackDeclaration(value)]).not.toThrow();
    });
    fc.assert(property, { ...SEEDED, numRuns: 500 });
  });

  test("keeps each reading, whether or not it is the usual one", () => {
    const [{ declaration }] = cards;
    for (const readings of [
      DEFAULT_RULE_VARIANTS,
      { ...DEFAULT_RULE_VARIANTS, wildDieCancels: "summary", smackdown: "book" },
    ])
      expect(unpackDeclaration(packDeclaration({ ...declaration, readings }))).toEqual({ ...declaration, readings });
  });

  test("folds each card of format 1 to the same report, byte for byte", () => {
    const reportOf = (declaration, steps) => {
      const exchange = beginExchange(declaration);
      for (const step of steps) expect(exchange.take(step, { isGM: true, owns: () => true })).toBe(true);
      return JSON.stringify(exchange.report());
    };
    expect(cards.length).toBeGreaterThan(5);
    for (const { declaration, steps } of cards) {
      const short = stored({ declaration: packDeclaration(declaration), steps: pack(steps) });
      expect(reportOf(unpackDeclaration(short.declaration), unpack(short.steps))).toBe(reportOf(declaration, steps));
    }
  });

  test("is still read as it was stored", () => {
    expect(unpack({ type: "roll", "@roll": ["lead-0", ["@+", ["@Attribute.body", 2]], 2, "@#15"] })).toEqual({
      ...{ type: "roll", prompt: "lead-0", method: "roll", base: 2, dice: [{ face: 1 }, { face: 5 }], awards: [] },
      pool: { parts: [{ label: { key: "SR6.Attribute.body" }, value: 2 }], total: 2 },
    });
  });
});
