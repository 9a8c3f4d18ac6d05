import { warn } from "../../foundry/localize";
import { indexWith } from "../../foundry/pack-index";
import { browsableItems } from "../../play/secrets/knowledge";
import { actorTypes } from "../../rules/character/actor-types";
import { phrase } from "../../rules/core/text";
import { itemTypes } from "../../rules/items/item-types";
import { describeActor } from "../sheets/actor/registry";
import { describeItem } from "../sheets/item/registry";
import { browserEntryOf, type BrowserEntry, type BrowserSource } from "./entries";
import { addKind, indexPaths } from "./kinds";

/** A pack's label names the module or world that owns it, since another package may also have a pack called "Weapons". */
function labelOf({ title, metadata: { packageType, packageName } }: CompendiumPack): string {
  const pack = game.i18n.localize(title);
  if (packageType === "system") return pack;
  const owner = packageType === "world" ? game.world.title : game.modules.get(packageName)?.title;
  return game.i18n.format("SR6.Browser.packOf", { pack, owner: owner ?? packageName });
}

async function entriesOf(pack: CompendiumPack): Promise<BrowserEntry[]> {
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

/** Every entry that the user may see: the items and actors in the index of each pack, and the world's items. */
export async function readBrowserEntries(): Promise<BrowserEntry[]> {
  const described = [
    ...[...itemTypes.keys()].map((type) => ({ type, loading: describeItem({ type }).columns?.() })),
    ...[...actorTypes.keys()].map((type) => ({ type, loading: describeActor({ type }).columns?.() })),
  ];
  for (const { type, loading } of described) if (loading) addKind(type, await loading);
  const packed = await Promise.all(game.packs.map(entriesOf));
  const world: BrowserSource = { id: "world", label: game.world.title, documentName: "Item", isAdded: true };
  const own = browsableItems().flatMap(({ _source, uuid }) => browserEntryOf(_source, uuid, world) ?? []);
  return [...packed.flat(), ...own];
}
