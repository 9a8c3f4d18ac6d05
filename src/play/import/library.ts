import { memoize } from "es-toolkit";
import { sourceOf } from "../../foundry/casts";
import { isActor, isItem, loadDocument } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { indexWith } from "../../foundry/pack-index";
import { withoutSecrets } from "../../foundry/secret-blocks";
import { currentHouseRules, currentRuleVariants } from "../../foundry/settings";
import type { RuleSettings } from "../../import/build/derive-actor";
import { convertImport, type Conversion } from "../../import/convert";
import { importRefusal } from "../../import/limits";
import type { CompendiumLibrary, LibraryEntry } from "../../import/match/library";
import { textAt } from "../../import/parse/json-values";
import type { DocumentSource } from "../../rules/util/document-source";

async function libraryEntriesOf(pack: CompendiumPack): Promise<LibraryEntry[]> {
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

export function currentRuleSettings(): RuleSettings {
  return { ...currentRuleVariants(), ...currentHouseRules() };
}

/** Converts a file's text with this user's compendiums, for the actor `into` if any. A player can import only characters. */
export async function convertWithCompendiums(text: string, into?: SR6Actor): Promise<Conversion> {
  const asCharacter = into ? into.type === "character" : !game.user.isGM;
  const fetchOnce = memoize(fetchSource);
  const entries = (await Promise.all(game.packs.map(libraryEntriesOf))).flat();
  const library: CompendiumLibrary = { entries, load: async ({ uuid }) => structuredClone(await fetchOnce(uuid)) };
  return convertImport(text, { library, say: localize, asCharacter });
}
