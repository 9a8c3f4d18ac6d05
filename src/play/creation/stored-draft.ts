// A draft as it is kept on its character, until it is finished.

import { isPlainObject } from "es-toolkit";
import * as v from "valibot";
import { updatePaths } from "../../foundry/casts";
import { replaceKeyUpdate } from "../../foundry/compat";
import { diffUpdate } from "../../foundry/diff-update";
import { phrase, Refusal } from "../../rules/core/text";
import { Draft } from "../../rules/creation/draft";
import { runInQueue } from "../commit/queue";

type Actor = Actor.Implementation;

const FLAGS = "flags.shadowrun6e";
const DRAFT = `${FLAGS}.draft`;

/** An item or a vehicle. */
const DraftEntry = v.object({
  source: v.looseObject({ _id: v.string(), name: v.string(), type: v.string(), system: v.looseObject({}) }),
  /** The id of the entry that it is fitted to. */
  host: v.optional(v.string(), ""),
  mount: v.optional(v.string(), ""),
  /** Where it is listed. It has none until it is stored. */
  order: v.optional(v.number()),
});
export type DraftEntry = v.InferOutput<typeof DraftEntry>;

/** One whose host is gone would be on no row. Nor would two that two users have fitted to each other at once. */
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
  /** What a ready runner brings along. */
  favourites: v.optional(v.array(v.string()), () => []),
  img: v.optional(v.string(), ""),
  biography: v.optional(v.string(), ""),
});
export type StoredDraft = v.InferOutput<typeof StoredDraft>;

/** An edit that crosses another user's removal of its entry leaves only its own fields behind, which are no entry. */
function entriesInOrder(stored: Record<string, unknown>): unknown[] {
  const orderOf = (entry: unknown): number => Number(isPlainObject(entry) && entry.order);
  return Object.entries(stored)
    .filter(([, entry]) => !isPlainObject(entry) || "order" in entry)
    .sort(([one, a], [other, b]) => orderOf(a) - orderOf(b) || (one < other ? -1 : 1))
    .map(([, entry]) => entry);
}

/** Reads a draft as it is stored: with its entries by id. */
export const DraftFlag = v.object({
  ...StoredDraft.entries,
  entries: v.optional(
    v.pipe(v.custom<Record<string, unknown>>(isPlainObject), v.transform(entriesInOrder), DraftEntries),
    {},
  ),
});

/** A new entry goes after the others, which keep their numbers. */
function asStored(folder: StoredDraft): object {
  let last = Math.max(-1, ...folder.entries.map(({ order = -1 }) => order));
  const entries = folder.entries.map(
    (entry) => [entry.source._id, { ...entry, order: entry.order ?? ++last }] as const,
  );
  return { ...folder, entries: Object.fromEntries(entries) };
}

/** An edit that crosses the end of a draft leaves a few fields, and never all of these. They are no draft. */
export function rawDraftFlag(actor: Actor): unknown {
  const stored: unknown = foundry.utils.getProperty(actor, DRAFT);
  const isScrap = isPlainObject(stored) && !("name" in stored && "plan" in stored);
  return isScrap ? undefined : foundry.utils.deepClone(stored);
}

/** A copy, which may be changed. */
export function storedDraftOf(actor: Actor): StoredDraft | undefined {
  const { success, output } = v.safeParse(DraftFlag, rawDraftFlag(actor));
  return success ? output : undefined;
}

/** It replaces, or two users who start at once would get the items of both their runners. */
export function storeDraft(actor: Actor, folder: StoredDraft | null): Promise<void> {
  return updatePaths(actor, folder ? replaceKeyUpdate(FLAGS, "draft", asStored(folder)) : { [DRAFT]: null });
}

/** In turn, so that quick clicks all count. Only what changes is written, as the GM may be editing the rest. */
export function editStoredDraft(actor: Actor, edit: (folder: StoredDraft) => void): Promise<void> {
  return runInQueue(async () => {
    const folder = storedDraftOf(actor);
    if (!folder) throw new Refusal(phrase("SR6.Builder.gone"));
    const before = foundry.utils.deepClone(folder);
    edit(folder);
    const after = v.parse(StoredDraft, folder);
    const changes = diffUpdate(DRAFT, asStored(before), asStored(after));
    if (Object.keys(changes).length > 0) await updatePaths(actor, changes);
  });
}
