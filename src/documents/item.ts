import { isReplacing } from "../foundry/documents";
import { keepLoaded } from "../play/actors/maximums";
import { beforeTallyUpdate, onTalliesUpdated } from "../play/commit/on-update";
import { isMigration, upgraded } from "../play/world-open";
import { art } from "../rules/util/art";

const ARTWORK: Partial<Record<string, string>> = {
  weapon: art("pistol-gun"),
  armor: art("kevlar-vest"),
  ammo: art("bullets"),
  explosive: art("grenade"),
  toxin: art("poison-bottle"),
  status: art("aura"),
  gear: art("backpack"),
  accessory: art("cog"),
  augmentation: art("mechanical-arm"),
  sin: art("id-card"),
  license: art("passport"),
  lifestyle: art("house"),
  contact: art("shaking-hands"),
  faction: art("police-badge"),
  quality: art("dna2"),
  knowledge: art("brain"),
  language: art("talk"),
  spell: art("magic-swirl"),
  ritual: art("pentacle"),
  preparation: art("round-potion"),
  adeptPower: art("fist"),
  critterPower: art("claw-slashes"),
  focus: art("gem-pendant"),
  mentor: art("totem-head"),
  metamagic: art("meditation"),
  device: art("smartphone"),
  program: art("processor"),
  file: art("files"),
  complexForm: art("circuitry"),
  spritePower: art("techno-heart"),
  echo: art("echo-ripples"),
};

export class SR6Item<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = ARTWORK[data?.type ?? ""];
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

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    if (isMigration(options)) return undefined;
    if (!isReplacing(options)) keepLoaded(this, changed);
    return beforeTallyUpdate(this, changed, options) ? undefined : false;
  }

  protected override _onUpdate(
    changed: Item.UpdateData,
    options: Item.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    onTalliesUpdated(this, options);
  }
}
