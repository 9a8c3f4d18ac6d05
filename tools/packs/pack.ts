import type { Draft } from "../../src/rules/creation/draft.ts";
import type { ItemType } from "../../src/rules/items/item-types.ts";
import type { ActorType, PrototypeToken } from "../actors.ts";
import type { STATS } from "../stats.ts";
import type { ItemSystem } from "./item-schemas.ts";

interface PackDocument {
  _id: string;
  name: string;
  folder: string | null;
  _stats: typeof STATS & { compendiumSource?: string };
}

export interface PackFolder extends PackDocument {
  type: "Item" | "Actor";
  sorting: "a";
}

export interface PackItem extends PackDocument {
  type: ItemType;
  img: string;
  /** Only what can be carried has a quantity and add-ons. */
  system: ItemSystem & { quantity?: number; addOns?: Record<string, AddOn> };
  effects: [];
}

/** An item of a type that no compendium lists. */
export interface PersonalItem extends Omit<PackItem, "type" | "system"> {
  type: "contact" | "knowledge" | "language";
  system: object;
}

/** An item that is stored inside its host. */
export interface AddOn {
  mount: string;
  builtIn: boolean;
  item: Pick<PackItem, "_id" | "name" | "type" | "img" | "system">;
}

export interface PackActor extends PackDocument {
  type: ActorType;
  img: string;
  system: Record<string, unknown>;
  items: (PackItem | PersonalItem)[];
  effects: [];
  prototypeToken: PrototypeToken;
  /** An NPC's `system` has no field for a key. A runner has the draft that they were built from, and their vehicles. */
  flags: { shadowrun6e: { key: string; build?: Draft; garage?: PackActor[] } };
}

/** A compendium of items, or of actors. */
export interface Pack {
  name: string;
  /** Its folder, both in the checkout and in the built system. */
  path: string;
  folders: PackFolder[];
  items: PackItem[];
  actors: PackActor[];
}
