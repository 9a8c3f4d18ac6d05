// Recognises what shadowrun6-eden exports, and the campaign file of docs/moving-from-eden.md.

import { isPlainObject, partition, sumBy } from "es-toolkit";
import { phrase, type Text } from "../../../rules/core/text";
import { refuseManyActors } from "../../limits";
import { jsonAt, listAt, paragraphs, textAt } from "../../parse/json-values";
import type { FolderSource, ParsedActor, ParsedContents, ParsedFile } from "../../parsed-actor";
import { isEdenActorType, readEdenActor } from "./actors";
import { readLooseItems } from "./items";
import { colorAt, idAt } from "./preserved-fields";

const EDEN = "shadowrun6-eden";
const CAMPAIGN = "shadowrun6-eden-campaign";

/** Paths under `system` that only eden's documents have. */
const EDEN_ITEM_PATHS = ["genesisID", "favors", "embeddedInUuid"];
const EDEN_ACTOR_PATHS = ["attributes.bod", "handlOn", "matrix.attributes.dataProcessing"];

function isEdenDocument(document: unknown): boolean {
  if (!isPlainObject(document) || !textAt(document, "type")) return false;
  const system = textAt(document, "_stats.exportSource.systemId", "flags.exportSource.system", "_stats.systemId");
  if (system) return system.toLowerCase() === EDEN;
  const data = jsonAt(document, "system");
  if (!isPlainObject(data) || jsonAt(document, "generatorName")) return false;
  const isMarked = jsonAt(data, ...EDEN_ITEM_PATHS, ...EDEN_ACTOR_PATHS) !== undefined;
  const type = textAt(document, "type").toLowerCase();
  const has = (parent: unknown, ...paths: string[]): boolean => jsonAt(parent, ...paths) !== undefined;
  if (type === "sin") return isMarked || !!jsonAt(data, "quality");
  if (type === "contact") return isMarked || (has(data, "loyalty") && !has(data, "connection"));
  if (type !== "player") return isMarked;
  // Commlink6 writes a Player too, with no prototype token, and with `data` on its items.
  return has(document, "prototypeToken", "_id", "items.0.system") && !has(document, "items.0.data");
}

function documentTypeOf(json: unknown): FolderSource["type"] | undefined {
  return (["Actor", "Item"] as const).find((type) => type.toLowerCase() === textAt(json, "type").toLowerCase());
}

/** The folders, parents first. A folder whose parent is missing, or that would contain itself, goes to the top level. */
function foldersOf(json: unknown): FolderSource[] {
  const listed = listAt(json, "folders").flatMap((folder): FolderSource[] => {
    const [_id, type, name] = [idAt(folder, "_id"), documentTypeOf(folder), textAt(folder, "name")];
    const rest = { folder: idAt(folder, "folder") ?? null, color: colorAt(folder, "color") ?? null };
    return _id && type ? [{ _id, name: name || _id, type, ...rest }] : [];
  });
  const byId = new Map(listed.map((folder) => [folder._id, folder]));
  const ordered = new Set<FolderSource>();
  for (const first of byId.values()) {
    const chain = new Set<FolderSource>();
    for (let folder = first; !ordered.has(folder);) {
      chain.add(folder);
      const parent = byId.get(folder.folder ?? "");
      if (parent?.type !== folder.type || chain.has(parent)) folder.folder = null;
      if (!parent || !folder.folder) break;
      folder = parent;
    }
    for (const folder of [...chain].reverse()) ordered.add(folder);
  }
  return [...ordered];
}

/** Eden has a vehicle both as an item of its owner and as an actor. We have only the actor, so the item is merged into it. */
function withoutDuplicateVehicles(actors: ParsedActor[]): ParsedActor[] {
  const keyOf = (owner: string | undefined, name: string): string => `${owner ?? ""}.${name.toLowerCase()}`;
  const vehicles = new Map(actors.flatMap((one) => (one.owner ? [[keyOf(one.owner, one.name), one] as const] : [])));
  for (const parsed of actors) {
    parsed.listings = parsed.listings.filter(({ type, name, description = "", figures, parts = [] }) => {
      const key = keyOf(parsed.preserved?._id, name);
      const vehicle = type === "vehicle" && Number(figures?.quantity ?? 1) === 1 && vehicles.get(key);
      if (!vehicle) return true;
      vehicles.delete(key);
      const partNames = paragraphs(parts.map((part) => part.name).join(", "));
      vehicle.description = (vehicle.description ?? "") + description + partNames;
      return false;
    });
  }
  return actors;
}

function contentsOf(actors: unknown[], items: unknown[], folders: FolderSource[], warnings: Text[]): ParsedContents {
  const idsOf = (type: string): Set<string> => new Set(folders.flatMap((one) => (one.type === type ? one._id : [])));
  const ofActors = idsOf("Actor");
  const read = actors.filter(isPlainObject).map((actor) => readEdenActor(actor, ofActors));
  return { actors: withoutDuplicateVehicles(read), listings: readLooseItems(items, idsOf("Item"), warnings), folders };
}

function readCampaign(file: unknown): ParsedFile {
  const cast = listAt(file, "packs").filter((pack) => documentTypeOf(pack) === "Actor");
  refuseManyActors(listAt(file, "actors").length + sumBy(cast, (pack) => listAt(pack, "documents").length));
  const warnings: Text[] = [];
  const world = contentsOf(listAt(file, "actors"), listAt(file, "items"), foldersOf(file), warnings);
  const packs = listAt(file, "packs").flatMap((pack, index) => {
    const [type, documents, label] = [documentTypeOf(pack), listAt(pack, "documents"), textAt(pack, "label", "name")];
    const name = textAt(pack, "name").replace(/[^\w-]/g, "") || `eden-${index + 1}`;
    if (!type) {
      warnings.push(phrase("SR6.Import.Warning.notUnderstood", { text: label || name }));
      return [];
    }
    const folders = foldersOf(pack).filter((folder) => folder.type === type);
    const contents = contentsOf(type === "Actor" ? documents : [], type === "Item" ? documents : [], folders, warnings);
    return [{ name, label: label || name, type, ...contents }];
  });
  return { format: "eden", ...world, packs, warnings };
}

/** Undefined if the JSON is not from eden. */
export function readEden(json: unknown): ParsedFile | undefined {
  if (textAt(json, "format").toLowerCase() === CAMPAIGN) return readCampaign(json);
  const documents = listAt({ json }, "json");
  if (documents.length === 0 || !documents.every(isEdenDocument)) return undefined;
  const warnings: Text[] = [];
  const [actors, items] = partition(documents, isEdenActorType);
  return { format: "eden", ...contentsOf(actors, items, [], warnings), warnings };
}
