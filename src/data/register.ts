import { actorTypes } from "../rules/character/actor-types";
import { isItemType, isPhysicalType, itemTypes } from "../rules/items/item-types";
import { actorModels } from "./actors/models";
import { itemModel } from "./items/common";
import { itemModels } from "./items/models";
import { physicalModel } from "./items/physical";
import { ExchangeData, PostedItemData, ReplyData } from "./messages";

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
      Object.assign(model, { LOCALIZATION_PREFIXES: [`SR6.Fields.${name}`, `SR6.Fields.${type}`] });
}
