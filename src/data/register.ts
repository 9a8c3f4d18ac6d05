import { actorModels } from "./actors/models";
import { actorTypes } from "../rules/character/actor-types";
import "./items";
import { isItemType, isPhysicalType, itemTypes } from "../rules/items/item-types";
import { itemModel } from "./items/common";
import { itemModels } from "./items/models";
import { physicalModel } from "./items/physical";
import { keysOf, recordOf } from "../rules/util/lists";
import { ActorData } from "./actors/character";
import { NpcData } from "./actors/npc";
import { AmmoData, ExplosiveData, ToxinData } from "./combat/ammo-explosive-toxin";
import { ArmorData } from "./combat/armor";
import { WeaponData } from "./combat/weapon";
import { AugmentationData } from "./gear/augmentation";
import { AccessoryData, GearData } from "./gear/gear";
import { LicenseData, LifestyleData, SinData } from "./gear/sin-license-lifestyle";
import { KnowledgeData, LanguageData, QualityData } from "./items/quality-knowledge-language";
import { StatusData } from "./items/status";
import { FocusData } from "./magic/focus";
import { MentorData, MetamagicData } from "./magic/mentor-metamagic";
import { AdeptPowerData, CritterPowerData } from "./magic/powers";
import { PreparationData, RitualData, SpellData } from "./magic/spells";
import { SpiritData } from "./magic/spirit";
import { DeviceData } from "./matrix/device";
import { FileData } from "./matrix/file";
import { HostData, IcData, SpriteData } from "./matrix/matrix-actors";
import { ProgramData } from "./matrix/program";
import { ComplexFormData, EchoData, SpritePowerData } from "./matrix/resonance";
import { ExchangeData, PostedItemData, ReplyData } from "./messages";
import { ContactData, FactionData } from "./social/contact-faction";
import { VehicleData } from "./vehicles/vehicle";

const DEFAULT_BARS = ["monitors.physical", "monitors.stun", "edge"];

export function registerDataModels(): void {
  Object.assign(CONFIG.Actor.dataModels, actorModels);
  for (const type of [...itemTypes.keys()].filter(isItemType)) {
    const model = itemModels[type] ?? (isPhysicalType(type) ? physicalModel(type) : itemModel(type));
    Object.assign(CONFIG.Item.dataModels, { [type]: model });
  }
  Object.assign(CONFIG.ChatMessage.dataModels, { exchange: ExchangeData, reply: ReplyData, item: PostedItemData });
  CONFIG.Actor.trackableAttributes = {};
  for (const [type, { fields, bars = DEFAULT_BARS }] of actorTypes)
    CONFIG.Actor.trackableAttributes[type] = { bar: bars, value: ["nuyen", "karma"].filter((name) => name in fields) };
  // Foundry labels each field from `<prefix>.FIELDS.<path>.label`. A type's own prefix overrides the one that all share.
  for (const [name, models] of Object.entries({ Actor: CONFIG.Actor.dataModels, Item: CONFIG.Item.dataModels }))
    for (const [type, model] of Object.entries(models))
      model.LOCALIZATION_PREFIXES = [`SR6.Fields.${name}`, `SR6.Fields.${type}`];
}
