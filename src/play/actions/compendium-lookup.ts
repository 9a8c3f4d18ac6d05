// Finds what can be summoned, made or learned in the world and in every compendium. Each list is loaded when an action needs
// it.

import { worldActorsWith } from "../../data/actors/actor-index";
import { SummonedData } from "../../data/actors/summoned";
import { ItemData } from "../../data/items/common";
import { QualityData } from "../../data/items/quality-knowledge-language";
import { FocusData } from "../../data/magic/focus";
import { MetamagicData } from "../../data/magic/mentor-metamagic";
import { CritterPowerData } from "../../data/magic/powers";
import { SpiritData } from "../../data/magic/spirit";
import { ProgramData } from "../../data/matrix/program";
import { EchoData } from "../../data/matrix/resonance";
import { isActor, isItem, loadDocument, portableSource } from "../../foundry/documents";
import type { ActorTemplate, CompendiumLists, CompendiumLookup } from "../../rules/actions/compendium-lookup";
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

function entryOf({ key: id, parent }: Pick<ItemData, "key" | "parent">): {
  id: string;
  name: string;
  cargo: (system: object) => unknown;
} {
  return { id, name: parent.name, cargo: (system) => foundry.utils.mergeObject(portableSource(parent), { system }) };
}

async function modelsOf(type: string): Promise<ActorTemplate[]> {
  const all = (await allOfType("Actor", type)).filter((system) => system instanceof SummonedData);
  return withUniqueIds(all.map(({ key: id, parent: { uuid, name } }) => ({ id, uuid, name })));
}

const READERS: { [Part in keyof CompendiumLists]: () => Promise<CompendiumLists[Part]> } = {
  async spirits() {
    const types = (await allOfType("Actor", "spirit")).filter((system) => system instanceof SpiritData);
    return withUniqueIds(
      types.map(({ key: id, minion, parent: { uuid, name, items } }) => ({
        ...{ id, uuid, name, minion },
        optional: items.contents.flatMap(({ id: own, name: power, system }) =>
          system instanceof CritterPowerData && system.optional
            ? [{ id: own ?? "", name: power, innate: system.innate }]
            : [],
        ),
      })),
    );
  },
  async foci() {
    const foci = (await allOfType("Item", "focus")).filter((system) => system instanceof FocusData);
    return withUniqueIds(foci.map((focus) => ({ ...entryOf(focus), kind: focus.kind, karma: focus.karma })));
  },
  async metamagics() {
    const all = (await allOfType("Item", "metamagic")).filter((system) => system instanceof MetamagicData);
    return withUniqueIds(all.map((metamagic) => ({ ...entryOf(metamagic), adeptsOnly: metamagic.adeptsOnly })));
  },
  sprites: () => modelsOf("sprite"),
  ic: () => modelsOf("ic"),
  async programs() {
    const all = (await allOfType("Item", "program")).filter((system) => system instanceof ProgramData);
    return withUniqueIds(
      all.flatMap(({ key: id, takesSlot, program: { name, modifiers, autosoft } }) =>
        takesSlot && !autosoft ? [{ id, name, effects: modifiers }] : [],
      ),
    );
  },
  async echoes() {
    const all = (await allOfType("Item", "echo")).filter((system) => system instanceof EchoData);
    return withUniqueIds(
      all.map((echo) => ({ ...entryOf(echo), most: echo.most, chooses: echo.chooses === "matrixAttribute" })),
    );
  },
  async formulae() {
    const lists = ["spell", "ritual", "complexForm"].map(async (type) => {
      const all = (await allOfType("Item", type)).filter((system) => system instanceof ItemData);
      return withUniqueIds(all.map((formula: ItemData) => ({ ...entryOf(formula), type })));
    });
    return (await Promise.all(lists)).flat();
  },
  async qualities() {
    const all = (await allOfType("Item", "quality")).filter((system) => system instanceof QualityData);
    const entries = all.map((quality) => ({
      ...entryOf(quality),
      ...{ isNegative: quality.kind === "negative", chooses: quality.chooses, ratings: quality.ratings },
      karmaAt: (rating: number | null) => quality.karmaAt(rating),
    }));
    return withUniqueIds(entries).sort((a, b) => Number(a.isNegative) - Number(b.isNegative));
  },
};

export async function loadCompendiumLookup(part: keyof CompendiumLookup | undefined): Promise<void> {
  if (part) Object.assign(compendiumLookup, { [part]: await READERS[part]() });
}
