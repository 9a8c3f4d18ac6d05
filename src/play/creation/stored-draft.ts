// Reads and writes the draft that is stored in a character's flags until it is finished.

import { isPlainObject, keyBy } from "es-toolkit";
import * as v from "valibot";
import { updatePaths } from "../../foundry/casts";
import { replaceKeyUpdate } from "../../foundry/compat";
import { diffUpdate } from "../../foundry/diff-update";
import { refusal } from "../../rules/core/text";
import { Draft } from "../../rules/creation/draft";
import { runInQueue } from "../commit/queue";

const FLAGS = "flags.shadowrun6e";
const DRAFT = `${FLAGS}.draft`;

/** An item or a vehicle. */
const DraftEntry = v.object({
  source: v.looseObject({ _id: v.string(), name: v.string(), type: v.string(), system: v.looseObject({}) }),
  /** The id of the entry that this one is installed in. */
  host: v.optional(v.string(), ""),
  mount: v.optional(v.string(), ""),
  /** The entry's position in the list. Undefined until it is stored. */
  order: v.optional(v.number()),
});
export type DraftEntry = v.InferOutput<typeof DraftEntry>;

/** Uninstalls entries that no row would show: one whose parent is gone, or two that racing users installed in each other. */
function detachOrphans(entries: DraftEntry[]): DraftEntry[] {
  const hosts = new Map(entries.map(({ source, host }) => [source._id, host]));
  const isWithinItself = (id: string): boolean => {
    const seen = new Set<string>();
    for (let host = hosts.get(id); host && !seen.has(host); host = hosts.get(host)) seen.add(host);
    return seen.has(id);
  };
  return entries.map((entry) =>
    hosts.has(entry.host) && !isWithinItself(entry.source._id) ? entry : { ...entry, host: "" },
  );
}

const DraftEntries = v.pipe(v.array(DraftEntry), v.transform(detachOrphans));

export const StoredDraft = v.object({
  name: v.string(),
  plan: v.optional(Draft, {}),
  entries: v.optional(DraftEntries, () => []),
  /** The favourites, portrait and biography that come with a ready runner. */
  favourites: v.optional(v.array(v.string()), () => []),
  img: v.optional(v.string(), ""),
  biography: v.optional(v.string(), ""),
});
export type StoredDraft = v.InferOutput<typeof StoredDraft>;

/** The stored entries in order. It skips the fragment that is left when an edit races with the removal of its entry. */
function entriesInOrder(stored: Record<string, unknown>): unknown[] {
  const orderOf = (entry: unknown): number => Number(isPlainObject(entry) && entry.order);
  return Object.entries(stored)
    .filter(([, entry]) => !isPlainObject(entry) || "order" in entry)
    .sort(([one, a], [other, b]) => orderOf(a) - orderOf(b) || (one < other ? -1 : 1))
    .map(([, entry]) => entry);
}

const EntriesById = v.pipe(v.custom<Record<string, unknown>>(isPlainObject), v.transform(entriesInOrder), DraftEntries);

/** Parses a draft in its stored form, where the entries are keyed by id. */
export const DraftFlag = v.object({ ...StoredDraft.entries, entries: v.optional(EntriesById, {}) });

/** A draft in its stored form. New entries are numbered after the others, which keep their numbers. */
function asStored(stored: StoredDraft): Record<string, unknown> {
  let last = Math.max(-1, ...stored.entries.map(({ order = -1 }) => order));
  const entries = stored.entries.map((entry) => ({ ...entry, order: entry.order ?? ++last }));
  return { ...stored, entries: keyBy(entries, ({ source }) => source._id) };
}

/** The unparsed draft flag. An edit that races with the draft's deletion leaves a fragment, which counts as no draft. */
export function rawDraftFlag(actor: SR6Actor): unknown {
  const stored: unknown = foundry.utils.getProperty(actor, DRAFT);
  const isScrap = isPlainObject(stored) && !("name" in stored && "plan" in stored);
  return isScrap ? undefined : foundry.utils.deepClone(stored);
}

/** A copy of the actor's draft, which the caller may change. */
export function storedDraftOf(actor: SR6Actor): StoredDraft | undefined {
  const { success, output } = v.safeParse(DraftFlag, rawDraftFlag(actor));
  return success ? output : undefined;
}

/** Replaces the whole draft. Merging would give two users who start at the same time the items of both their runners. */
export function storeDraft(actor: SR6Actor, stored: StoredDraft | null): Promise<void> {
  return updatePaths(actor, stored ? replaceKeyUpdate(FLAGS, "draft", asStored(stored)) : { [DRAFT]: null });
}

/** Edits the draft in the queue, so that every quick click counts. It writes only the changes: the GM may be editing too. */
export function editStoredDraft(actor: SR6Actor, edit: (stored: StoredDraft) => void): Promise<void> {
  return runInQueue(async () => {
    const stored = storedDraftOf(actor);
    if (!stored) throw refusal("SR6.Builder.gone");
    const before = foundry.utils.deepClone(stored);
    edit(stored);
    const after = v.parse(StoredDraft, stored);
    const changes = diffUpdate(DRAFT, asStored(before), asStored(after));
    if (Object.keys(changes).length > 0) await updatePaths(actor, changes);
  });
}
