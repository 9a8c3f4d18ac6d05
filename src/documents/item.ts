import { isReplacing } from "../foundry/documents";
import { beforeTallyUpdate, onTalliesUpdated } from "../play/commit/on-update";
import { isMigration, upgraded } from "../play/world-open";
import { itemTypes } from "../rules/items/item-types";

export class SR6Item<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = itemTypes.get(data?.type ?? "")?.icon;
    return img ? { img } : super.getDefaultArtwork(data);
  }

  /** Applies the compendium corrections to item data that an older release stored. */
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    data: (Item.Implementation | Item.CreateData)[] = [],
    operation?: foundry.abstract.Document.Database.CreateOperation<Item.Database.Create<Temporary>>,
  ): Promise<Item.TemporaryIf<Temporary>[]> {
    return super.createDocuments(await Promise.all(data.map(upgraded)), operation);
  }

  override async importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(JSON.stringify(await upgraded<unknown>(JSON.parse(json))));
  }

  protected override async _preUpdate(...event: Parameters<Item["_preUpdate"]>): Promise<boolean | undefined> {
    const [changed, options] = event;
    if ((await super._preUpdate(...event)) === false) return false;
    if (isMigration(options)) return undefined;
    if (!isReplacing(options)) keepLoaded(this, changed);
    return beforeTallyUpdate(this, changed, options) ? undefined : false;
  }

  protected override _onUpdate(...event: Parameters<Item["_onUpdate"]>): void {
    super._onUpdate(...event);
    onTalliesUpdated(this, event[1]);
  }
}

/** Keeps a full gun full when its capacity is raised. */
function keepLoaded({ _source: stored }: { _source: object }, changed: object): void {
  const { getProperty, setProperty } = foundry.utils;
  const [loaded, holds] = ["value", "max"].map((key) => Number(getProperty(stored, `system.ammo.${key}`)));
  const most = Number(getProperty(changed, "system.ammo.max"));
  const isUntouched = (getProperty(changed, "system.ammo.value") ?? loaded) === loaded;
  if (loaded === holds && most > Number(holds) && isUntouched) setProperty(changed, "system.ammo.value", most);
}
