// Writes converted import data to the world. Everything is checked before anything is created.

import { pickBy } from "es-toolkit";
import { actorSource, itemSource } from "../../foundry/casts";
import { isActor, isItem } from "../../foundry/documents";
import { asOwnedVehicles } from "../../import/build/actor";
import type { Conversion, ImportedDocuments } from "../../import/convert";
import { importRefusal } from "../../import/limits";
import { mergeLooseItem, withImportRecord } from "../../import/merge/actor";
import type { MergePicks } from "../../import/merge/changes";
import type { FolderSource } from "../../import/parsed-actor";
import { refusal } from "../../rules/core/text";
import type { DocumentSource } from "../../rules/util/document-source";
import { runInQueue } from "../commit/queue";
import { createOwnedVehicles } from "./create-vehicles";
import { FOUNDRY_DATA_MODELS, reimportActor, reimportItem } from "./reimport";
import { reimportWithVehicles } from "./reimport-with-vehicles";

export interface ImportRequest {
  conversion: Conversion;
  /** For each imported actor, the existing actor that it updates, or undefined to create one. */
  places: (SR6Actor | undefined)[];
  /** For each imported actor, the user's choices that override the merge. */
  picks?: MergePicks[];
  /** The actor that gets the loose items. Without one, they go to the world. */
  owner?: SR6Actor;
}

function checkSource(source: DocumentSource, create: () => unknown): void {
  try {
    create();
  } catch (error) {
    const detail = error instanceof Error ? error.message.slice(0, 300) : "";
    throw importRefusal("invalid", { name: source.name, detail });
  }
}

function checkSources({ imports, items }: ImportedDocuments): void {
  const actors = imports.flatMap(({ actor, vehicles }) => [actor, ...vehicles]);
  const allItems = [...items, ...actors.flatMap((actor) => actor.items ?? [])];
  for (const item of allItems) checkSource(item, () => new Item.implementation(itemSource(item)));
  for (const actor of actors) checkSource(actor, () => new Actor.implementation(actorSource({ ...actor, items: [] })));
}

function checkRights({ conversion: { items, packs }, places, owner }: ImportRequest): void {
  if (places.includes(undefined) && !game.user.can("ACTOR_CREATE")) throw importRefusal("noCharacter");
  const isWorlds = packs.length > 0 || (items.length > 0 && !owner);
  if (isWorlds ? !game.user.isGM : [...places, owner].some((actor) => actor && !actor.isOwner))
    throw refusal("SR6.Refusal.onlyGM");
}

/** Removes the folder and the users that do not exist in this world. */
function withKnownFolderAndUsers(source: DocumentSource, hasFolder: (id: string) => boolean): DocumentSource {
  const { folder, ownership } = source;
  const users = typeof ownership === "object" && ownership && game.user.isGM ? ownership : {};
  return {
    ...source,
    folder: typeof folder === "string" && hasFolder(folder) ? folder : null,
    ownership: pickBy(users, (_, id) => id === "default" || game.users.has(id)),
  };
}

/** A parent is made before its children. */
async function makeFolders(folders: FolderSource[], has: (id: string) => boolean, pack?: string): Promise<void> {
  let waiting = folders.filter(({ _id }) => !has(_id));
  while (waiting.length > 0) {
    const ids = new Set(waiting.map(({ _id }) => _id));
    const ready = waiting.filter(({ folder }) => !ids.has(folder ?? ""));
    const next = ready.length > 0 ? ready : waiting;
    const sources = next.map((one) => ({ ...one, folder: has(one.folder ?? "") ? one.folder : null }));
    await Folder.implementation.createDocuments(sources, { keepId: true, pack });
    waiting = waiting.filter((one) => !next.includes(one));
  }
}

type ItemDestination = Partial<{ pack: string; parent: SR6Actor }>;

async function writeItems(items: DocumentSource[], find: (id: string) => unknown, to: ItemDestination): Promise<void> {
  const added: DocumentSource[] = [];
  for (const source of items) {
    const present = find(source._id ?? "");
    if (isItem(present)) await reimportItem(present, source);
    else added.push(source._id ? mergeLooseItem(undefined, source, FOUNDRY_DATA_MODELS) : source);
  }
  if (added.length > 0) await Item.implementation.createDocuments(added.map(itemSource), { keepId: true, ...to });
}

async function writePack({ name, label, type, imports, items, folders }: Conversion["packs"][number]): Promise<void> {
  const { CompendiumCollection } = foundry.documents.collections;
  const pack = game.packs.get(`world.${name}`) ?? (await CompendiumCollection.createCompendium({ name, label, type }));
  const id = pack.collection;
  const has = (folder: string): boolean => pack.folders.has(folder);
  await makeFolders(folders, has, id);
  const present = new Map<unknown, unknown>((await pack.getDocuments()).map((one) => [one.id, one]));
  const placed = items.map((item) => withKnownFolderAndUsers(item, has));
  await writeItems(placed, (key) => present.get(key), { pack: id });
  const added: DocumentSource[] = [];
  const actors = imports.flatMap(({ actor, vehicles }) => [actor, ...asOwnedVehicles(vehicles, actor._id ?? "")]);
  for (const source of actors) {
    const actor = present.get(source._id);
    if (isActor(actor)) await reimportActor(actor, source);
    else added.push(withImportRecord(withKnownFolderAndUsers(source, has), FOUNDRY_DATA_MODELS));
  }
  if (added.length > 0) await Actor.implementation.createDocuments(added.map(actorSource), { keepId: true, pack: id });
}

async function writeActors({ conversion: { imports }, places, picks }: ImportRequest): Promise<SR6Actor[]> {
  const taken = new Set<unknown>(game.actors.keys());
  const sources = imports.map(({ actor }) => {
    const _id = actor._id && !taken.has(actor._id) ? actor._id : foundry.utils.randomID();
    taken.add(_id);
    return withKnownFolderAndUsers({ ...actor, _id }, (id) => game.folders.has(id));
  });
  const added = sources.flatMap((source, index) =>
    places[index] ? [] : withImportRecord(source, FOUNDRY_DATA_MODELS, imports[index]?.vehicles),
  );
  if (added.length > 0) await Actor.implementation.createDocuments(added.map(actorSource), { keepId: true });

  const actors: SR6Actor[] = [];
  for (const [index, imported] of imports.entries()) {
    const actor = places[index] ?? game.actors.get(sources[index]?._id ?? "");
    if (!actor) throw refusal("SR6.Refusal.notMade", { name: imported.actor.name });
    const fleet = (): DocumentSource[] =>
      asOwnedVehicles(imported.vehicles, actor.id ?? "").map((one) => withImportRecord(one, FOUNDRY_DATA_MODELS));
    // Queued, so that the merge sees what this client's last card has changed.
    const vehicles = await (places[index]
      ? runInQueue(() => reimportWithVehicles(actor, imported, picks?.[index]))
      : createOwnedVehicles(actor, fleet()));
    actors.push(actor, ...vehicles);
  }
  return actors;
}

/** Returns the world actors that were created or updated, each followed by its vehicles. */
export async function writeImports(requests: readonly ImportRequest[]): Promise<SR6Actor[]> {
  const places = requests.flatMap((request) => request.places);
  const twice = places.find((actor, index) => actor && places.indexOf(actor) !== index);
  if (twice) throw importRefusal("twice", { name: twice.name });
  for (const request of requests) {
    checkRights(request);
    [request.conversion, ...request.conversion.packs].forEach(checkSources);
  }
  const actors: SR6Actor[] = [];
  for (const request of requests) {
    const { conversion, owner } = request;
    const hasFolder = (id: string): boolean => game.folders.has(id);
    if (game.user.isGM) await makeFolders(conversion.folders, hasFolder);
    actors.push(...(await writeActors(request)));
    const items = conversion.items.map((item) => withKnownFolderAndUsers(item, (id) => !owner && hasFolder(id)));
    await writeItems(items, (id) => (owner ?? game).items.get(id), owner ? { parent: owner } : {});
    for (const pack of conversion.packs) await writePack(pack);
  }
  return actors;
}
