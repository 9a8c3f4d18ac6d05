// Migrates stored data in memory.

import * as v from "valibot";
import { SYSTEM_ID } from "../../foundry/system";
import { isOneOf } from "../../rules/util/lists";
import type { DocumentKind, Migration, MigrationData } from "./migration-types";

/** The flag with a document's format. It is written with the data, so an interrupted run migrates nothing twice. */
const STAMP = `flags.${SYSTEM_ID}.format`;

const Fields = v.record(v.string(), v.unknown());
const Copy = v.looseObject({ name: v.string(), type: v.string(), system: Fields });

/** The format that the last migration left a document in, or 0. */
export function formatStampOf(source: object): number {
  return Number(foundry.utils.getProperty(source, STAMP)) || 0;
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return v.is(Fields, value) ? value : {};
}

function kindOf(type: string): DocumentKind | undefined {
  if (isOneOf(Item.TYPES, type)) return "item";
  return isOneOf(Actor.TYPES, type) ? "actor" : undefined;
}

/** Migrates the documents stored inside another: add-ons, a draft's purchases, waiting vehicles, and copies kept for undo. */
function migrateCopies(value: unknown, from: number, migrations: Migration[]): void {
  if (!(value instanceof Object)) return;
  if (!v.is(Copy, value)) {
    for (const inner of Object.values(value)) migrateCopies(inner, from, migrations);
    return;
  }
  const kind = kindOf(value.type);
  if (kind) Object.assign(value, migrateSource({ kind, type: value.type }, value, from, migrations));
  migrateCopies(value.items, from, migrations);
}

/** The `system` and `flags` that `source` has after the migrations. It is in format `from`, unless it is stamped later. */
export function migrateSource(
  { kind, type, uuid }: { kind: DocumentKind; type: string; uuid?: string },
  source: object,
  from: number,
  all: Migration[],
): Pick<MigrationData, "system" | "flags"> {
  const format = Math.max(from, formatStampOf(source));
  const { system, flags } = foundry.utils.deepClone(fieldsOf(source));
  const stored = { uuid, type, system: fieldsOf(system), flags: fieldsOf(flags) };
  // Foundry has done this for a document, but not for a copy or a token's delta.
  if (kind === "actor" || kind === "item") (kind === "actor" ? Actor : Item).implementation.migrateData(stored);
  // One format at a time, so that a migration finds the copies inside as its own release stored them.
  for (let reached = format; reached <= all.length; reached++) {
    all[reached - 1]?.[kind]?.(stored);
    if (kind === "actor" || kind === "item")
      migrateCopies([stored.system, stored.flags[SYSTEM_ID]], reached, all.slice(0, reached));
    foundry.utils.setProperty(stored, STAMP, reached + 1);
  }
  return { system: stored.system, flags: stored.flags };
}
