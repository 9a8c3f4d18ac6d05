import { indexWith } from "../../foundry/casts";
import { warn } from "../../foundry/localize";
import { browsableItems } from "../../play/secrets/knowledge";
import { phrase } from "../../rules/core/text";
import { browserEntryOf, type BrowserEntry, type BrowserSource } from "./entries";
import { indexPaths } from "./kinds";

type Pack = foundry.documents.collections.CompendiumCollection.Any;

/** Another package may well call its pack "Weapons" too. */
function labelOf({ title, metadata: { packageType, packageName } }: Pack): string {
  const pack = game.i18n.localize(title);
  if (packageType === "system") return pack;
  const owner = packageType === "world" ? game.world.title : game.modules.get(packageName)?.title;
  return game.i18n.format("SR6.Browser.packOf", { pack, owner: owner ?? packageName });
}

async function entriesOf(pack: Pack): Promise<BrowserEntry[]> {
  const { documentName, collection: id, metadata } = pack;
  if (!pack.visible || (documentName !== "Item" && documentName !== "Actor")) return [];
  const source: BrowserSource = { id, label: labelOf(pack), documentName, isAdded: metadata.packageType !== "system" };
  try {
    const records = await indexWith(pack, indexPaths(documentName));
    return records.flatMap((record) => browserEntryOf(record, pack.getUuid(record._id), source, game.i18n.lang) ?? []);
  } catch (error) {
    console.warn(error);
    warn(phrase("SR6.Browser.unread", { pack: source.label }));
    return [];
  }
}

function worldEntries(): BrowserEntry[] {
  const source: BrowserSource = { id: "world", label: game.world.title, documentName: "Item", isAdded: true };
  return browsableItems().flatMap(({ _source, uuid }) => browserEntryOf(_source, uuid, source) ?? []);
}

/** All that the user may see: the items and actors of every pack, from their indexes, and the items of the world. */
export async function readBrowserEntries(): Promise<BrowserEntry[]> {
  return [...(await Promise.all(game.packs.map(entriesOf))).flat(), ...worldEntries()];
}
