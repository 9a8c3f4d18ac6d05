import type { PrototypeToken } from "../actors.ts";
import type { STATS } from "../stats.ts";
import type { ItemSystem, ItemType } from "./item-schemas.ts";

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
  system: ItemSystem;
  effects: [];
}

export interface PackActor extends PackDocument {
  type: "npc";
  img: string;
  system: Record<string, unknown>;
  items: PackItem[];
  effects: [];
  prototypeToken: PrototypeToken;
  /** An actor's `system` has no field for a key. */
  flags: { shadowrun6e: { key: string } };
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
