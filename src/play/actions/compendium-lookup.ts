// Finds what can be summoned, made or learned, in the world and every compendium. A list is loaded when an action needs it.

import { worldActorsWith } from "../../data/actors/actor-index";
import { SummonedData } from "../../data/actors/summoned";
import { systemOf, type ItemSystem } from "../../data/items/models";
import { isActor, isItem, loadDocument, portableSource } from "../../foundry/documents";
import { compareNames } from "../../foundry/localize";
import type {
  ActorTemplate,
  CompendiumLists,
  CompendiumLookup,
  ItemTemplate,
} from "../../rules/actions/compendium-lookup";
import type { ItemType } from "../../rules/items/item-types";
import { mayBrowse } from "../secrets/knowledge";

type Listed = SR6Actor | SR6Item;

export const compendiumLookup: CompendiumLookup = {};

/** The documents of a type, one for each name. The world's document wins over a compendium's of the same name. */
async function allOfType(documentName: "Actor" | "Item", type: string): Promise<Listed[]> {
  const uuids = game.packs.contents
    .filter((pack) => pack.documentName === documentName && pack.visible)
    .flatMap(({ index }) => index.contents.filter((entry) => "type" in entry && entry.type === type))
    .map(({ uuid }) => uuid);
  const packed = await Promise.all(uuids.map(loadDocument));
  const world: Listed[] = documentName === "Actor" ? worldActorsWith(`model.${type}`) : game.items.contents;
  const own = world.filter((one) => one.type === type && mayBrowse(one));
  const all = [...packed.filter((one) => isActor(one) || isItem(one)), ...own].filter((one) => one.type === type);
  const offered = all.filter(({ system }) => !(system instanceof SummonedData) || system.summonable);
  return [...new Map(offered.map((one) => [one.name, one])).values()];
}

/** Sorts entries by name, and makes their ids unique. A renamed copy keeps its original's key, so its name becomes its id. */
function withUniqueIds<One extends { id: string; name: string }>(all: One[]): One[] {
  const isFirst = (one: One, index: number): boolean => !!one.id && all.findIndex(({ id }) => id === one.id) === index;
  const own = all.map((one, index) => (isFirst(one, index) ? one : { ...one, id: one.name }));
  return own.sort(compareNames);
}

/** Lists the items of a type, each with the fields that `describe` gives. It leaves an item out by returning undefined. */
export async function readItems<Type extends ItemType, Fields>(
  type: Type,
  describe: (system: ItemSystem<Type>) => Fields | undefined,
): Promise<(ItemTemplate & Fields)[]> {
  const entries = (await allOfType("Item", type)).flatMap((item) => {
    const system = systemOf(item, type);
    const fields = system && describe(system);
    if (!fields || !isItem(item)) return [];
    const cargo = (changes: object): unknown => foundry.utils.mergeObject(portableSource(item), { system: changes });
    return [{ id: system.key, uuid: item.uuid, name: item.name, cargo, ...fields }];
  });
  return withUniqueIds(entries);
}

/** Lists the actors of a type that can be summoned, each with the fields that `describe` gives. */
export async function readActors<Fields>(
  type: string,
  describe: (actor: SR6Actor) => Fields,
): Promise<(ActorTemplate & Fields)[]> {
  const entries = (await allOfType("Actor", type)).filter(isActor).flatMap((actor) => {
    const { system, uuid, name }: { system: unknown; uuid: string; name: string } = actor;
    return system instanceof SummonedData ? [{ id: system.key, uuid, name, ...describe(actor) }] : [];
  });
  return withUniqueIds(entries);
}

type ListName = keyof CompendiumLists;
type Reader<List extends ListName> = () => Promise<CompendiumLists[List]>;

const readers = new Map<ListName, () => Promise<unknown>>();

/** Registers how to read a list that a subsystem has declared in `CompendiumLists`. */
export function registerCompendiumList<List extends ListName>(list: List, read: Reader<List>): void {
  readers.set(list, read);
}

export async function loadCompendiumLookup(list: ListName | undefined): Promise<void> {
  if (!list) return;
  const read = readers.get(list);
  if (!read) throw new Error(`No compendium list is registered as "${list}".`);
  Object.assign(compendiumLookup, { [list]: await read() });
}

registerCompendiumList("qualities", async () => {
  const all = await readItems("quality", (quality) => ({
    isNegative: quality.kind === "negative",
    chooses: quality.chooses,
    ratings: quality.ratings,
    karmaAt: (rating: number | null) => quality.karmaAt(rating),
  }));
  return all.sort((a, b) => Number(a.isNegative) - Number(b.isNegative));
});
