// The ready runners of every compendium: characters that carry the draft that they were built from.

import { mapValues } from "es-toolkit";
import * as v from "valibot";
import { sourceOf } from "../../foundry/casts";
import { isActor, loadDocument } from "../../foundry/documents";
import { compareNames } from "../../foundry/localize";
import { indexWith } from "../../foundry/pack-index";
import { withoutSecrets } from "../../foundry/secret-blocks";
import { jsonAt, listAt, textAt } from "../../import/parse/json-values";
import { refusal } from "../../rules/core/text";
import type { DocumentSource } from "../../rules/util/document-source";
import { waitingVehiclesOf } from "../import/create-vehicles";
import { draftEntryOf, splitIntoDraftEntries } from "./draft-entries";
import { StoredDraft, type DraftEntry } from "./stored-draft";

export const BUILD_FLAG = "flags.shadowrun6e.build";

const LISTED_PATHS = {
  name: "name",
  img: "img",
  /** What they do, where the compendium says. */
  role: "flags.shadowrun6e.key",
  metatype: `${BUILD_FLAG}.metatype`,
  talent: `${BUILD_FLAG}.talent`,
};

export type ReadyRunner = { uuid: string } & typeof LISTED_PATHS;

export async function readyRunners(): Promise<ReadyRunner[]> {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible);
  const listed = packs.map(async (pack) => {
    const records = (await indexWith(pack, ["flags.shadowrun6e"])).filter((record) => jsonAt(record, BUILD_FLAG));
    return records.map((record) => ({
      uuid: pack.getUuid(record._id),
      ...mapValues(LISTED_PATHS, (path) => textAt(record, path)),
    }));
  });
  return (await Promise.all(listed)).flat().sort(compareNames);
}

/** The vehicle, followed by what its model does not come with. */
async function vehicleEntries(vehicle: DocumentSource): Promise<DraftEntry[]> {
  const model = await loadDocument(textAt(vehicle, "_stats.compendiumSource"));
  const isStock = ({ _id = "" }: DocumentSource): boolean => isActor(model) && model.items.has(_id);
  const { items = [] } = vehicle;
  const own = draftEntryOf({ ...vehicle, _id: undefined, items: items.filter(isStock) });
  const added = items.filter((item) => !isStock(item));
  return [own, ...added.flatMap((item) => splitIntoDraftEntries({ ...item, _id: undefined }, own.source._id))];
}

export async function draftFromReadyRunner(uuid: string): Promise<StoredDraft> {
  const runner = await loadDocument(uuid);
  if (!isActor(runner)) throw refusal("SR6.Browser.gone");
  const source = withoutSecrets(sourceOf(runner));
  const vehicles = await Promise.all(waitingVehiclesOf(source).map(vehicleEntries));
  const { success, output } = v.safeParse(StoredDraft, {
    name: source.name,
    img: textAt(source, "img"),
    plan: jsonAt(source, BUILD_FLAG),
    favourites: listAt(source, "system.favourites"),
    biography: textAt(source, "system.biography"),
    entries: [...(source.items ?? []).flatMap((item) => splitIntoDraftEntries(item)), ...vehicles.flat()],
  });
  if (!success) throw refusal("SR6.Builder.unpickable", { name: source.name });
  return output;
}
