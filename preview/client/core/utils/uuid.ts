import type { Data } from "../../../common/objects.ts";
import type { CompendiumCollection } from "../collections/compendium.ts";
import type { WorldCollection } from "../collections/world.ts";
import type { ClientDocument } from "../documents/client-document.ts";
import { configOf, game } from "../globals.ts";

export interface ParsedUuid {
  uuid: string;
  collection: WorldCollection | CompendiumCollection | undefined;
  type: string | undefined;
  id: string | undefined;
  primaryType: string | undefined;
  primaryId: string | undefined;
  documentId: string | undefined;
  /** Pairs of a document name and an id, below the primary document. */
  embedded: string[];
}

interface UuidOptions {
  relative?: ClientDocument | undefined;
  strict?: boolean;
}

export function getDocumentClass(documentName: string): typeof ClientDocument {
  return configOf(documentName).documentClass;
}

/** `.id` names a sibling of the relative document, and `.Name.id` a child. */
function makeAbsolute(uuid: string, relative: ClientDocument): string {
  const hasName = uuid.split(".").length % 2 === 1;
  return (hasName ? relative.uuid : relative.uuid.replace(/\.[^.]+$/, "")) + uuid;
}

export function parseUuid(text: unknown, { relative }: UuidOptions = {}): ParsedUuid | null {
  if (typeof text !== "string" || !text) return null;
  const uuid = text.startsWith(".") && relative ? makeAbsolute(text, relative) : text;
  const parts = uuid.split(".");
  const packId = parts[0] === "Compendium" ? parts.splice(0, 3).slice(1).join(".") : undefined;
  const [primaryType, primaryId, ...embedded] = parts;
  return {
    uuid,
    collection: packId === undefined ? game.collections.get(primaryType) : game.packs.get(packId),
    type: embedded.at(-2) ?? primaryType,
    id: embedded.at(-1) ?? primaryId,
    primaryType: embedded.length ? primaryType : undefined,
    primaryId: embedded.length ? primaryId : undefined,
    documentId: primaryId,
    embedded,
  };
}

export function descend(
  document: ClientDocument | null | undefined,
  [name, id, ...rest]: string[],
): ClientDocument | null {
  if (!document || name === undefined) return document ?? null;
  return descend(document.getEmbeddedDocument(name, id ?? ""), rest);
}

export async function fromUuid(uuid: unknown, options: UuidOptions = {}): Promise<ClientDocument | null> {
  const { collection, documentId = "", embedded = [] } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  const primary = "getDocument" in collection ? await collection.getDocument(documentId) : collection.get(documentId);
  return descend(primary, embedded);
}

/** A pack's document comes back as its index entry, even when loaded: Foundry's cache can drop it at any time. */
export function fromUuidSync(uuid: unknown, options: UuidOptions = {}): ClientDocument | Data | null {
  const { collection, documentId = "", embedded = [] } = parseUuid(uuid, options) ?? {};
  if (!collection) return null;
  if (!("index" in collection)) return descend(collection.get(documentId), embedded);
  if (embedded.length === 0) {
    const entry = collection.index.get(documentId);
    return entry ? { ...entry, pack: collection.collection } : null;
  }
  if (options.strict === false) return null;
  throw new Error(`fromUuidSync cannot reach ${String(uuid)}, which is embedded in a compendium document.`);
}
