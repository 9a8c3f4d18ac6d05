// Finds what can be summoned, made or learned in the world and in every compendium. Each list is loaded when an action needs
// it.

import { worldActorsWith } from "../../data/actors/actor-index";
import { SummonedData } from "../../data/actors/summoned";
import type { ItemData } from "../../data/items/common";
import { QualityData } from "../../data/items/quality-knowledge-language";
import { isActor, isItem, loadDocument, portableSource } from "../../foundry/documents";
import type {
  ActorTemplate,
  CompendiumLists,
  CompendiumLookup,
  ItemTemplate,
} from "../../rules/actions/compendium-lookup";
import { mayBrowse } from "../secrets/knowledge";

type Listed = Actor.Implementation | Item.Implementation;

export const compendiumLookup: CompendiumLookup = {};

/** The `system` of each document of a type, one for each name. The world's document wins over a compendium's of the same name. */
async function allOfType(documentName: "Actor" | "Item", type: string): Promise<unknown[]> {
  const uuids = game.packs.contents
    .filter((pack) => pack.documentName === documentName && pack.visible)
    .flatMap(({ index }) => index.contents.filter((entry) => "type" in entry && entry.type === type))
    .map(({ uuid }) => uuid);
  const packed = await Promise.all(uuids.map(loadDocument));
  const world: Listed[] = documentName === "Actor" ? worldActorsWith(`model.${type}`) : game.items.contents;
  const own = world.filter((one) => one.type === type && mayBrowse(one));
  const all = [...packed.filter((one) => isActor(one) || isItem(one)), ...own].filter((one) => one.type === type);
  const offered = all.filter(
    ({ system }: { system: unknown }) => !(system instanceof SummonedData) || system.summonable,
  );
  return [...new Map(offered.map(({ name, system }) => [name, system])).values()];
}

/** Sorts entries by name, and makes their ids unique. A renamed copy keeps its original's key, so its name becomes its id. */
function withUniqueIds<One extends { id: string; name: string }>(all: One[]): One[] {
  const own = all.map((one, index) =>
    one.id && all.findIndex(({ id }) => id === one.id) === index ? one : { ...one, id: one.name },
  );
  return own.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

type Model<System> = abstract new (...details: never[]) => System;

/** Lists the items of a type, each with the fields that `describe` gives. It leaves an item out by returning undefined. */
export async function readItems<System extends ItemData, Fields>(
  type: string,
  model: Model<System>,
  describe: (system: System) => Fields | undefined,
): Promise<(ItemTemplate & Fields)[]> {
  const entries = (await allOfType("Item", type)).flatMap((one) => {
    const fields = one instanceof model && describe(one);
    if (!fields) return [];
    const cargo = (system: object): unknown => foundry.utils.mergeObject(portableSource(one.parent), { system });
    return [{ id: one.key, name: one.parent.name, cargo, ...fields }];
  });
  return withUniqueIds(entries);
}

/** Lists the actors of a type that can be summoned, each with the fields that `describe` gives. */
export async function readActors<System extends SummonedData, Fields>(
  type: string,
  model: Model<System>,
  describe: (system: System) => Fields,
): Promise<(ActorTemplate & Fields)[]> {
  const all = (await allOfType("Actor", type)).filter((one): one is System => one instanceof model);
  return withUniqueIds(
    all.map((one) => ({ id: one.key, uuid: one.parent.uuid, name: one.parent.name, ...describe(one) })),
  );
}

const readers = new Map<keyof CompendiumLists, () => Promise<unknown>>();

/** Registers how to read a list that a subsystem has declared in `CompendiumLists`. */
export function registerCompendiumList<List extends keyof CompendiumLists>(
  list: List,
  read: () => Promise<CompendiumLists[List]>,
): void {
  readers.set(list, read);
}

export async function loadCompendiumLookup(list: keyof CompendiumLists | undefined): Promise<void> {
  if (!list) return;
  const read = readers.get(list);
  if (!read) throw new Error(`No compendium list is registered as "${list}".`);
  Object.assign(compendiumLookup, { [list]: await read() });
}

registerCompendiumList("qualities", async () => {
  const all = await readItems("quality", QualityData, (quality) => ({
    isNegative: quality.kind === "negative",
    chooses: quality.chooses,
    ratings: quality.ratings,
    karmaAt: (rating: number | null) => quality.karmaAt(rating),
  }));
  return all.sort((a, b) => Number(a.isNegative) - Number(b.isNegative));
});
