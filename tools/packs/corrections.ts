// Works out what has changed in each entry from one release to the next.

import { isEqual, pick, union } from "es-toolkit";
import {
  identityOf,
  type Correction,
  type EntryPart,
  type ReleaseCorrections,
} from "../../src/import/corrections/correction.ts";
import type { DocumentSource } from "../../src/rules/util/document-source.ts";
import type { Recorded, Release } from "./released.ts";

/** What newly follows a rating must not override a figure that was edited, which takes the released one to tell. */
const BY_RATING = ["perRating", "ratingTable"];

function partsOf({ items, system }: DocumentSource): EntryPart[] {
  const addOns = Object.entries((system.addOns ?? {}) as Record<string, { item: DocumentSource }>);
  return items?.map((item) => ({ id: item._id ?? "", item })) ?? addOns.map(([id, { item }]) => ({ id, item }));
}

function changedFields({ system: before }: DocumentSource, { system: after }: DocumentSource): string[] {
  const fields = union(Object.keys(before), Object.keys(after)).filter((field) => field !== "addOns");
  const changed = fields.filter((field) => !isEqual(before[field], after[field]));
  return changed.some((field) => BY_RATING.includes(field)) ? fields : changed;
}

function isEmpty({ before, after, parts, gained, lost }: Correction): boolean {
  return isEqual(before, after) && parts.length + gained.length + lost.length === 0;
}

/** `corrected` has the identities of the entries that have changed. */
function compare(
  id: string,
  key: unknown,
  old: DocumentSource,
  current: DocumentSource,
  corrected: ReadonlySet<string>,
): Correction {
  const fields = changedFields(old, current);
  const figuresOf = (source: DocumentSource): DocumentSource => ({
    ...{ name: source.name, type: old.type, system: pick(source.system, fields) },
    ...(old.img !== current.img && { img: source.img }),
  });
  const [had, has] = [partsOf(old), partsOf(current)];
  const without = (parts: EntryPart[], others: EntryPart[]): EntryPart[] =>
    parts.filter((part) => !others.some((other) => other.id === part.id));
  const parts = had.flatMap(({ id: partId, item }) => {
    const now = has.find((other) => other.id === partId);
    const correction = now && compare(partId, item.system.key, item, now.item, corrected);
    const isNeeded = correction && (!isEmpty(correction) || corrected.has(identityOf(item.type, item.system.key)));
    return isNeeded ? [correction] : [];
  });
  const { choice } = old.system;
  return {
    ...{ id, key: String(key), before: figuresOf(old), after: figuresOf(current) },
    ...{ parts, gained: without(has, had), lost: without(had, has) },
    ...(typeof choice === "string" && choice && { choice }),
  };
}

export function correctionsBetween(released: readonly Recorded[], current: readonly Recorded[]): Correction[] {
  const byId = new Map(current.map((entry) => [entry._id, entry]));
  const all = (corrected: ReadonlySet<string>): Correction[] =>
    released.flatMap((old) => {
      const now = byId.get(old._id);
      const correction = now && compare(old._id, old.key, old, now, corrected);
      return correction && !isEmpty(correction) ? [correction] : [];
    });
  return all(new Set(all(new Set()).map(({ before, key }) => identityOf(before.type, key))));
}

export function stepsTo(current: readonly Recorded[], releases: readonly Release[]): ReleaseCorrections[] {
  return releases.map(({ version, entries }, index) => ({
    from: version,
    entries: correctionsBetween(entries, releases[index + 1]?.entries ?? current),
  }));
}
