// The short form in which a message stores its part of an exchange. Foundry sends every message to every client at each
// join, and most of a card is phrases, parts and dice. Anything else stays as it is, so plain data unpacks to itself.

import * as v from "valibot";
import { isWithin } from "../limits";
import { keysOf, recordOf } from "../lists";
import { Sum, totalOf } from "../parts";
import { Readings } from "../readings";

/** Begins a string that stands for something else. A user's own text that begins with it gets a second one. */
const SIGN = "@";
const KEYS = "SR6.";
const DICE = "@#";
const SUM = "@+";

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function hasKeys(value: unknown, ...forms: string[]): value is Fields {
  return isFields(value) && forms.includes(Object.keys(value).join());
}

function mapFields(fields: Fields, change: (value: unknown) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value)]));
}

function isPlainDie(die: unknown): die is { face: number } {
  return hasKeys(die, "face") && isWithin({ min: 1, max: 6 }, die.face);
}

function isWholeSum(value: unknown): value is Sum {
  return (
    hasKeys(value, "parts,total") &&
    v.is(Sum, value) &&
    totalOf(value.parts) === value.total &&
    value.parts.every((part) => hasKeys(part, "label,value", "label,value,ignored"))
  );
}

function packFields(fields: Fields): unknown {
  const { key, data } = fields;
  if (typeof key === "string" && /^SR6\.\w/.test(key)) {
    const name = key.slice(KEYS.length);
    if (hasKeys(fields, "key")) return SIGN + name;
    if (hasKeys(fields, "key,data") && isFields(data)) return [SIGN, name, packEach(data)];
  }
  if (isWholeSum(fields)) return [SUM, ...fields.parts.map((part) => Object.values(part).map(pack))];
  return packEach(fields);
}

export function packEach(fields: Fields): Fields {
  return mapFields(fields, pack);
}

/** Takes what JSON can hold. */
export function pack(value: unknown): unknown {
  if (typeof value === "string") return value.startsWith(SIGN) ? SIGN + value : value;
  if (!Array.isArray(value)) return isFields(value) ? packFields(value) : value;
  return value.length > 0 && value.every(isPlainDie) ? DICE + value.map(({ face }) => face).join("") : value.map(pack);
}

function unpackString(text: string): unknown {
  if (!text.startsWith(SIGN)) return text;
  if (text.startsWith(SIGN + SIGN)) return text.slice(SIGN.length);
  if (!text.startsWith(DICE)) return { key: KEYS + text.slice(SIGN.length) };
  return Array.from(text.slice(DICE.length), (face) => ({ face: Number(face) }));
}

function unpackSum(rows: unknown[]): unknown {
  const parts = rows.map((row) => {
    const [label, value, ignored] = [row].flat().map(unpack);
    return ignored === undefined ? { label, value } : { label, value, ignored };
  });
  return { parts, total: v.is(Sum.entries.parts, parts) ? totalOf(parts) : null };
}

/** Takes anything. Whoever reads the result checks it. */
export function unpack(value: unknown): unknown {
  if (typeof value === "string") return unpackString(value);
  if (!Array.isArray(value)) return isFields(value) ? mapFields(value, unpack) : value;
  const [head, ...rest]: unknown[] = value;
  if (head === SIGN) return { key: KEYS + String(rest[0]), data: unpack(rest[1]) };
  return head === SUM ? unpackSum(rest) : value.map(unpack);
}

/** What a declaration holds unless it says otherwise. Stored cards rest on these, so they never change. */
const USUAL: Fields = { ruleset: "dice", helpers: [], targets: [], costs: [], refusals: [], threshold: null };
const USUAL_READING = "summary";

export function packDeclaration({ readings, ...declaration }: Fields): Fields {
  const isUnusual = ([key, value]: [string, unknown]): boolean => JSON.stringify(value) !== JSON.stringify(USUAL[key]);
  const chosen = Object.entries(isFields(readings) ? readings : {}).filter(([, one]) => one !== USUAL_READING);
  return packEach({
    ...Object.fromEntries(Object.entries(declaration).filter(isUnusual)),
    readings: Object.fromEntries(chosen),
  });
}

export function unpackDeclaration(stored: unknown): unknown {
  const declaration = unpack(stored);
  if (!isFields(declaration) || !isFields(declaration.readings)) return declaration;
  const readings = { ...recordOf(keysOf(Readings.entries), () => USUAL_READING), ...declaration.readings };
  return { ...USUAL, ...declaration, readings };
}
