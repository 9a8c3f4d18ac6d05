// Packs an exchange into the short form that a chat message stores. Foundry sends every message to every client that joins,
// and most of a card is phrases, parts, dice and field names. Anything else is left as it is, so plain data unpacks to
// itself. Fields keep their order, because a receipt identifies its change by the change's JSON.

import * as v from "valibot";
import { Sum, totalOf } from "../core/breakdown";
import { isWithin, MAX_TARGETS } from "../core/limits";
import { RuleVariants } from "../settings/rule-variants";
import { keysOf, recordOf } from "../util/lists";
import { expandRow, rowAt, type FieldEntry } from "./packed-rows";

/** The prefix of a packed string or key. A user's own text that begins with it is escaped by doubling it. */
const SIGN = "@";
const KEYS = "SR6.";
const DICE = "@#";
const SUM = "@+";
const ICON = "@/";
const ICONS = "systems/shadowrun6e/assets/icons/";
/** Followed by an index, stands for the UUID of that participant in the declaration, also at the start of their items' UUIDs. */
const PARTY = "@~";
/** Stands for a field that has the same value as on the previous target. */
const DITTO = "@=";

type Fields = Record<string, unknown>;

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function hasKeys(value: unknown, ...forms: string[]): value is Fields {
  return isFields(value) && forms.includes(Object.keys(value).join());
}

function mapFields(fields: Fields, change: (value: unknown, key: string) => unknown): Fields {
  return Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));
}

function isPlainDie(die: unknown): die is { face: number } {
  return hasKeys(die, "face") && isWithin({ min: 1, max: 6 }, die.face);
}

function isWholeSum(value: unknown): value is Sum {
  if (!hasKeys(value, "parts,total") || !v.is(Sum, value) || totalOf(value.parts) !== value.total) return false;
  return value.parts.every((part) => hasKeys(part, "label,value", "label,value,ignored"));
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

function escaped(text: string): string {
  return text.startsWith(SIGN) ? SIGN + text : text;
}

export function packEach(fields: Fields): Fields {
  const entries = Object.entries(fields);
  const packed: FieldEntry[] = [];
  let next = 0;
  for (const [index, [key, value]] of entries.entries()) {
    if (index < next) continue;
    const row = rowAt(entries, index);
    packed.push(row ? [SIGN + row.name, row.values.map(pack)] : [escaped(key), pack(value)]);
    next = index + (row?.length ?? 1);
  }
  return Object.fromEntries(packed);
}

/** Packs any JSON value. */
export function pack(value: unknown): unknown {
  if (typeof value === "string") return value.startsWith(ICONS) ? ICON + value.slice(ICONS.length) : escaped(value);
  if (!Array.isArray(value)) return isFields(value) ? packFields(value) : value;
  return value.length > 0 && value.every(isPlainDie) ? DICE + value.map(({ face }) => face).join("") : value.map(pack);
}

function unpackString(text: string): unknown {
  if (!text.startsWith(SIGN)) return text;
  if (text.startsWith(SIGN + SIGN)) return text.slice(SIGN.length);
  if (text.startsWith(ICON)) return ICONS + text.slice(ICON.length);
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

function unpackEntry([key, value]: FieldEntry): FieldEntry[] {
  if (key.startsWith(SIGN + SIGN)) return [[key.slice(SIGN.length), unpack(value)]];
  if (!key.startsWith(SIGN) || !Array.isArray(value)) return [[key, unpack(value)]];
  return expandRow(key.slice(SIGN.length), value.map(unpack)) ?? [[key, value]];
}

/** Unpacks any value, without validating it. The caller must check the result. */
export function unpack(value: unknown): unknown {
  if (typeof value === "string") return unpackString(value);
  if (!Array.isArray(value))
    return isFields(value) ? Object.fromEntries(Object.entries(value).flatMap(unpackEntry)) : value;
  const list: unknown[] = value;
  const [head, ...rest] = list;
  if (head === SIGN) return { key: KEYS + String(rest[0]), data: unpack(rest[1]) };
  return head === SUM ? unpackSum(rest) : value.map(unpack);
}

/** The defaults that a packed declaration leaves out. Stored cards depend on them, so they must never change. */
const DECLARATION_DEFAULTS: Fields = {
  ...{ ruleset: "dice", kind: "plain", options: {}, details: [], helpers: [], targets: [], costs: [], refusals: [] },
  ...{ test: null, threshold: null, needsHit: false, readings: { wildDieCancels: "book", bruteForceBonus: "book" } },
};
/** The variant of every rule that a packed `readings` leaves out. */
const DEFAULT_VARIANT = "summary";

function isSame(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((one) => mapStrings(one, change));
  return isFields(value) ? mapFields(value, (one) => mapStrings(one, change)) : value;
}

/** Maps every string of a packed declaration except the participants' own `uuid` fields. Those UUIDs are passed to `change`. */
function withUuids(packed: Fields, change: (text: string, uuids: unknown[]) => string): Fields {
  const parties: unknown[] = [packed.actor, packed.targets].flat();
  const uuids = parties.map((party) => (isFields(party) ? party.uuid : undefined));
  const inValue = (value: unknown): unknown => mapStrings(value, (text) => change(text, uuids));
  const inParty = (party: unknown): unknown =>
    isFields(party) ? mapFields(party, (value, key) => (key === "uuid" ? value : inValue(value))) : party;
  return mapFields(packed, (value, key) => {
    if (key === "targets" && Array.isArray(value)) return value.map(inParty);
    return key === "actor" ? inParty(value) : inValue(value);
  });
}

function shortenUuid(text: string, uuids: unknown[]): string {
  const [owner = ""] = text.split(".Item.");
  const place = uuids.indexOf(owner);
  return place < 0 ? text : `${PARTY}${place}${text.slice(owner.length)}`;
}

function expandUuid(text: string, uuids: unknown[]): string {
  if (!text.startsWith(PARTY)) return text;
  const [place = ""] = text.slice(PARTY.length).split(".");
  const uuid = uuids[Number(place)];
  return typeof uuid === "string" ? uuid + text.slice(PARTY.length + place.length) : text;
}

/** The target fields that `DITTO` can replace. Targets of one blast mostly roll the same test, against the same ratings. */
const SHARED = ["opposition", "ratings"];

function withDittos(target: unknown, index: number, targets: unknown[]): unknown {
  const before = targets[index - 1];
  if (!isFields(target) || !isFields(before)) return target;
  return mapFields(target, (value, key) => (SHARED.includes(key) && isSame(value, before[key]) ? DITTO : value));
}

function withoutDittos(targets: unknown[]): unknown[] {
  const latest: Fields = {};
  const filled = (value: unknown, key: string): unknown =>
    SHARED.includes(key) ? (latest[key] = value === DITTO ? latest[key] : value) : value;
  return targets.map((target) => (isFields(target) ? mapFields(target, filled) : target));
}

export function packDeclaration({ readings, ...rest }: Fields): Fields {
  const chosen = Object.entries(isFields(readings) ? readings : {}).filter(([, one]) => one !== DEFAULT_VARIANT);
  const entries = Object.entries({ ...rest, readings: Object.fromEntries(chosen) });
  const unusual = Object.fromEntries(entries.filter(([key, value]) => !isSame(value, DECLARATION_DEFAULTS[key])));
  const packed = withUuids(packEach(unusual), shortenUuid);
  return Array.isArray(packed.targets) ? { ...packed, targets: packed.targets.map(withDittos) } : packed;
}

export function unpackDeclaration(stored: unknown): unknown {
  if (!isFields(stored)) return stored;
  const { targets = [] } = stored;
  if (!Array.isArray(targets) || targets.length > MAX_TARGETS) return undefined;
  const whole = { ...DECLARATION_DEFAULTS, ...stored, targets: withoutDittos(targets) };
  const declaration = unpack(withUuids(whole, expandUuid));
  if (!isFields(declaration) || !isFields(declaration.readings)) return declaration;
  const usual = recordOf(keysOf(RuleVariants.entries), () => DEFAULT_VARIANT);
  return { ...declaration, readings: { ...usual, ...declaration.readings } };
}
