import { deepClone, isPlainObject, recordsOf, type Data } from "./objects.ts";
import { mergeChanges } from "./changes.ts";
import type { Generation } from "./protocol.ts";

export interface DocumentKind {
  /** The key that holds documents of this kind, in the world or in a parent. */
  collection: string;
  /** The names of the documents that it embeds. */
  embedded?: string[];
  /** The subtypes that exist without a manifest. Kinds that have no `type` leave this out. */
  coreTypes?: string[];
  /** Whether a system may add subtypes, with `system` data. */
  hasTypeData?: boolean;
  /** The core fields that hold HTML. */
  html?: string[];
  /** Set for a kind that has no `_stats`. */
  unstamped?: true;
  /** Set for a kind that the preview has in one version only. */
  onlyIn?: Generation;
}

const typed = { coreTypes: ["base"], hasTypeData: true };

export const DOCUMENT_KINDS: Record<string, DocumentKind> = {
  ActiveEffect: { collection: "effects", ...typed, html: ["description"] },
  Actor: { collection: "actors", ...typed, embedded: ["Item", "ActiveEffect"] },
  ActorDelta: { collection: "delta" },
  Card: { collection: "cards", ...typed },
  Cards: { collection: "cards", coreTypes: ["deck", "hand", "pile"], hasTypeData: true },
  ChatMessage: { collection: "messages", ...typed, html: ["content", "flavor"] },
  Combat: { collection: "combats", ...typed, embedded: ["Combatant"] },
  Combatant: { collection: "combatants", ...typed },
  Folder: { collection: "folders" },
  Item: { collection: "items", ...typed, embedded: ["ActiveEffect"] },
  JournalEntry: { collection: "journal", embedded: ["JournalEntryPage"] },
  JournalEntryPage: {
    collection: "pages",
    coreTypes: ["text", "image", "pdf", "video"],
    hasTypeData: true,
    html: ["text.content"],
  },
  Macro: { collection: "macros", coreTypes: ["script", "chat"] },
  MeasuredTemplate: { collection: "templates", unstamped: true, onlyIn: 13 },
  Region: { collection: "regions", unstamped: true, onlyIn: 14 },
  Scene: { collection: "scenes", embedded: ["Token", "MeasuredTemplate", "Region"] },
  Setting: { collection: "settings" },
  Token: { collection: "tokens", unstamped: true },
  User: { collection: "users" },
};

/** The documents that a world holds, in the order in which they are built. */
export const WORLD_DOCUMENTS = [
  "Setting",
  "User",
  "Folder",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "JournalEntry",
  "Macro",
  "ChatMessage",
];

export function kindOf(documentName: string): DocumentKind {
  const kind = Object.hasOwn(DOCUMENT_KINDS, documentName) ? DOCUMENT_KINDS[documentName] : undefined;
  if (!kind) throw new Error(`The preview table does not implement ${documentName} documents.`);
  return kind;
}

export function existsIn(generation: Generation, documentName: string): boolean {
  return (kindOf(documentName).onlyIn ?? generation) === generation;
}

/** The names of the documents that a kind embeds in one version. */
export function embeddedIn(generation: Generation, documentName: string): string[] {
  return (kindOf(documentName).embedded ?? []).filter((name) => existsIn(generation, name));
}

/** A UUID's pairs of a document name and an id, within its world or its pack. */
export function pathWithin(uuid: string | null): string[] {
  const parts = uuid?.split(".") ?? [];
  return parts[0] === "Compendium" ? parts.slice(3) : parts;
}

/** Calls `visit` for a document's source and for each source nested in it. */
export function visitSources(name: string, source: Data, visit: (name: string, source: Data) => void): void {
  visit(name, source);
  for (const child of kindOf(name).embedded ?? []) {
    for (const nested of recordsOf(source[kindOf(child).collection])) visitSources(child, nested, visit);
  }
}

/**
 * The source of an unlinked token's actor. The delta's items and effects replace those of the base
 * actor by id, and a tombstone removes one.
 */
export function applyDelta(base: Data, delta: unknown): Data {
  const actor = deepClone(base);
  if (!isPlainObject(delta)) return actor;
  const { _id, items, effects, ...fields } = delta;
  for (const [key, overrides] of Object.entries({ items, effects })) {
    const byId = new Map([...recordsOf(actor[key]), ...deepClone(recordsOf(overrides))].map((one) => [one._id, one]));
    actor[key] = [...byId.values()].filter((one) => !one._tombstone);
  }
  return mergeChanges(actor, Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== null)));
}
