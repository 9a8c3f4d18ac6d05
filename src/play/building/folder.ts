// A draft as it is kept on its character, until it is finished.

import { isEqual } from "es-toolkit";
import * as v from "valibot";
import { updatePaths } from "../../foundry/casts";
import { Draft } from "../../rules/creation/draft";
import { phrase, Refusal } from "../../rules/text";
import { inTurn } from "../queue";

type Actor = Actor.Implementation;

const DRAFT = "flags.shadowrun6e.draft";

/** An item or a vehicle. */
const Entry = v.object({
  source: v.looseObject({ _id: v.string(), name: v.string(), type: v.string(), system: v.looseObject({}) }),
  /** The id of the entry that it is fitted to. */
  host: v.optional(v.string(), ""),
  mount: v.optional(v.string(), ""),
});
export type Entry = v.InferOutput<typeof Entry>;

/** One whose host is gone would be on no row. */
function loosened(entries: Entry[]): Entry[] {
  const ids = new Set(entries.map(({ source }) => source._id));
  return entries.map((entry) => (ids.has(entry.host) ? entry : { ...entry, host: "" }));
}

export const Folder = v.object({
  name: v.string(),
  plan: v.optional(Draft, {}),
  entries: v.optional(v.pipe(v.array(Entry), v.transform(loosened)), () => []),
  /** What a ready runner brings along. */
  favourites: v.optional(v.array(v.string()), () => []),
  img: v.optional(v.string(), ""),
  biography: v.optional(v.string(), ""),
});
export type Folder = v.InferOutput<typeof Folder>;

export function storedDraft(actor: Actor): unknown {
  return foundry.utils.deepClone(foundry.utils.getProperty(actor, DRAFT));
}

/** A copy, which may be changed. */
export function folderOf(actor: Actor): Folder | undefined {
  const { success, output } = v.safeParse(Folder, storedDraft(actor));
  return success ? output : undefined;
}

export function storeFolder(actor: Actor, folder: Folder | null): Promise<void> {
  return updatePaths(actor, { [DRAFT]: folder });
}

/** A list is one value. */
function pathsIn(folder: Folder): Map<string, unknown> {
  return new Map(Object.entries(foundry.utils.flattenObject({ [DRAFT]: folder })));
}

/** In turn, so that quick clicks all count. Only what changes is written, as the GM may be editing the rest. */
export function editFolder(actor: Actor, edit: (folder: Folder) => void): Promise<void> {
  return inTurn(async () => {
    const folder = folderOf(actor);
    if (!folder) throw new Refusal(phrase("SR6.Builder.gone"));
    const before = pathsIn(foundry.utils.deepClone(folder));
    edit(folder);
    const changes = [...pathsIn(v.parse(Folder, folder))].filter(([path, value]) => !isEqual(value, before.get(path)));
    if (changes.length > 0) await updatePaths(actor, Object.fromEntries(changes));
  });
}
