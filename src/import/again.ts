// Importing into an actor that is there already: the file says what they are, and the table what has happened to them.

import { omit, toMerged } from "es-toolkit";
import { get, has, set } from "es-toolkit/compat";
import { fold } from "../rules/text";
import type { Source } from "./library";

const ACTOR_STATE = ["monitors", "edge"] as const;
const ITEM_STATE = [
  "tallies",
  "mode",
  "ammo.type",
  "wireless",
  "active",
  "matrix.damage",
  "matrix.state",
  "burned",
  "told",
];

export interface Renewal {
  changes: Record<string, unknown>;
  added: Source[];
  /** Each has the whole of its `system`. */
  replaced: Source[];
  removed: string[];
}

function isImported(item: Source): boolean {
  return get(item, "flags.shadowrun6e.imported") === true;
}

function likeness({ type, name }: Source): string {
  return `${type}.${fold(name)}`;
}

/** An item that was added at the table, and that the file now lists too, is the same item. */
function withOwnIds(incoming: Source[], present: Source[]): Source[] {
  const known = new Set(present.map(({ _id }) => _id));
  const listed = new Set(incoming.map(({ _id }) => _id));
  const spare = new Map(present.flatMap((item) => (listed.has(item._id) ? [] : [[likeness(item), item._id]])));
  const ids = new Map<unknown, string | undefined>();
  for (const item of incoming.filter(({ _id }) => !known.has(_id))) {
    ids.set(item._id, spare.get(likeness(item)));
    spare.delete(likeness(item));
  }
  return incoming.map((item) => {
    const links = ["sin", "choice", "paidBy"].flatMap((field) => {
      const id = ids.get(item.system[field]);
      return id ? [[field, id] as const] : [];
    });
    return { ...item, _id: ids.get(item._id) ?? item._id, system: { ...item.system, ...Object.fromEntries(links) } };
  });
}

function asPlayed(item: Source, old: Source): Source {
  const system = toMerged({}, item.system);
  for (const path of ITEM_STATE) if (has(old.system, path)) set(system, path, get(old.system, path));
  if (old.system.description) Object.assign(system, { description: old.system.description });
  const [loaded, size]: unknown[] = [get(old.system, "ammo.value"), get(system, "ammo.max")];
  if (typeof loaded === "number" && typeof size === "number") set(system, "ammo.value", Math.min(loaded, size));
  return { ...item, system };
}

export function renewal(present: Source, { name, system, img, prototypeToken, flags, items = [] }: Source): Renewal {
  const old = new Map((present.items ?? []).map((item) => [item._id, item]));
  const incoming = withOwnIds(items, [...old.values()]);
  const listed = new Set(incoming.map(({ _id }) => _id));
  const isBlank = old.size === 0 && !has(present, "flags.shadowrun6e.importedAs");
  const told = isBlank ? system : omit(system, ACTOR_STATE);
  const wasNamedAlike = get(present, "prototypeToken.name") === present.name;
  return {
    changes: {
      ...{ name, flags, system: present.system.biography ? omit(told, ["biography"]) : told },
      ...(wasNamedAlike && { prototypeToken: { name } }),
      ...(isBlank && typeof img === "string" && { img, prototypeToken }),
    },
    added: incoming.filter(({ _id }) => !old.has(_id)),
    replaced: incoming.flatMap((item) => {
      const before = old.get(item._id);
      return before ? asPlayed(item, before) : [];
    }),
    removed: [...old.values()].flatMap((item) => (isImported(item) && !listed.has(item._id) && item._id) || []),
  };
}
