import type { Data } from "../../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import type { Schema } from "../data/container-fields.ts";
import { EmbeddedCollectionField } from "../data/model-fields.ts";
import { CONFIG } from "../globals.ts";
import { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Folder } from "./folder.ts";
import { directoryFields, imageField, subtypeFields } from "./schema.ts";

export class Item extends ClientDocument {
  declare readonly parent: Actor | null;
  declare type: string;
  declare system: object;
  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare effects: EmbeddedCollection<ActiveEffect>;

  static DEFAULT_ICON = "icons/svg/item-bag.svg";

  static override get documentName(): string {
    return "Item";
  }

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...subtypeFields("Item"),
      img: imageField({ initial: (data: Data) => CONFIG.Item.documentClass.getDefaultArtwork(data).img }),
      effects: new EmbeddedCollectionField(ActiveEffect),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  get thumbnail(): string {
    return this.img;
  }

  get transferredEffects(): ActiveEffect[] {
    return this.effects.filter((effect) => effect.transfer);
  }

  /** The live `system`, not a copy: an override that writes to it changes the item. */
  getRollData(): object {
    return this.system;
  }
}
