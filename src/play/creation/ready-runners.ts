// The ready runners of every compendium: characters that carry the draft that they were built from.

import * as v from "valibot";
import { indexWith, sourceOf } from "../../foundry/casts";
import { isActor, loadDocument } from "../../foundry/documents";
import { withoutSecrets } from "../../foundry/secret-blocks";
import type { Source } from "../../import/match/library";
import { at, listAt, textAt } from "../../import/parse/json-values";
import { phrase, Refusal } from "../../rules/core/text";
import { waitingIn } from "../import/create-vehicles";
import { entryOf, takeApart } from "./draft-entries";
import { Folder, type Entry } from "./stored-draft";

export const BUILD = "flags.shadowrun6e.build";

export interface Runner {
  uuid: string;
  name: string;
  img: string;
  metatype: string;
  /** What they do, where the compendium says. */
  role: string;
  talent: string;
}

export async function readyRunners(): Promise<Runner[]> {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible);
  const listed = packs.map(async (pack) =>
    (await indexWith(pack, ["flags.shadowrun6e"])).flatMap((record) =>
      at(record, BUILD)
        ? {
            ...{ uuid: pack.getUuid(record._id), name: textAt(record, "name"), img: textAt(record, "img") },
            role: textAt(record, "flags.shadowrun6e.key"),
            ...{ metatype: textAt(record, `${BUILD}.metatype`), talent: textAt(record, `${BUILD}.talent`) },
          }
        : [],
    ),
  );
  return (await Promise.all(listed)).flat().sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}

/** The vehicle, followed by what its model does not come with. */
async function vehicleEntries(vehicle: Source): Promise<Entry[]> {
  const model = await loadDocument(textAt(vehicle, "_stats.compendiumSource"));
  const isStock = ({ _id = "" }: Source): boolean => isActor(model) && model.items.has(_id);
  const { items = [] } = vehicle;
  const own = entryOf({ ...vehicle, _id: undefined, items: items.filter(isStock) });
  const added = items.filter((item) => !isStock(item));
  return [own, ...added.flatMap((item) => takeApart({ ...item, _id: undefined }, own.source._id))];
}

export async function folderFrom(uuid: string): Promise<Folder> {
  const runner = await loadDocument(uuid);
  if (!isActor(runner)) throw new Refusal(phrase("SR6.Browser.gone"));
  const source = withoutSecrets(sourceOf(runner));
  const vehicles = await Promise.all(waitingIn(source).map(vehicleEntries));
  const { success, output } = v.safeParse(Folder, {
    ...{ name: source.name, img: textAt(source, "img"), plan: at(source, BUILD) },
    ...{ favourites: listAt(source, "system.favourites"), biography: textAt(source, "system.biography") },
    entries: [...(source.items ?? []).flatMap((item) => takeApart(item)), ...vehicles.flat()],
  });
  if (!success) throw new Refusal(phrase("SR6.Builder.unpickable", { name: source.name }));
  return output;
}
