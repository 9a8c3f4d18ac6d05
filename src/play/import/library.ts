import { memoize } from "es-toolkit";
import { indexWith, sourceOf } from "../../foundry/casts";
import { isActor, isItem, loadDocument } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { withoutSecrets } from "../../foundry/secret-blocks";
import { currentHouseRules, currentRuleVariants } from "../../foundry/settings";
import type { RuleSettings } from "../../import/build/derive-actor";
import { convertImport, type Conversion } from "../../import/convert";
import { importRefusal } from "../../import/limits";
import type { CompendiumLibrary, LibraryEntry } from "../../import/match/library";
import { textAt } from "../../import/parse/json-values";
import type { DocumentSource } from "../../rules/util/document-source";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

async function libraryEntriesOf(pack: Pack): Promise<LibraryEntry[]> {
  if (!pack.visible || !["Item", "Actor"].includes(pack.documentName)) return [];
  return (await indexWith(pack, ["system.key"])).map((record) => ({
    uuid: pack.getUuid(record._id),
    pack: pack.collection,
    name: textAt(record, "name"),
    type: textAt(record, "type"),
    key: textAt(record, "system.key"),
  }));
}

async function fetchSource(uuid: string): Promise<DocumentSource> {
  const found = await loadDocument(uuid);
  if (isItem(found) || isActor(found)) return withoutSecrets(sourceOf(found));
  throw importRefusal("invalid", { name: uuid, detail: "" });
}

/** Every pack that the user may see. */
async function openLibrary(): Promise<CompendiumLibrary> {
  const fetchOnce = memoize(fetchSource);
  return {
    entries: (await Promise.all(game.packs.map(libraryEntriesOf))).flat(),
    load: async ({ uuid }) => structuredClone(await fetchOnce(uuid)),
  };
}

export function currentRuleSettings(): RuleSettings {
  return { ...currentRuleVariants(), ...currentHouseRules() };
}

/**
 * Converts a file's text, using this user's compendiums. `into` is the actor to import into, if any. A player can import
 * only characters.
 */
export async function convertWithCompendiums(text: string, into?: Actor.Implementation): Promise<Conversion> {
  const asCharacter = into ? into.type === "character" : !game.user.isGM;
  return convertImport(text, { library: await openLibrary(), say: localize, asCharacter });
}
