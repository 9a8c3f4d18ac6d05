import type { Data } from "../../../common/objects.ts";
import type { Schema } from "../data/container-fields.ts";
import { ColorField, StringField } from "../data/scalar-fields.ts";
import { game } from "../globals.ts";
import { ClientDocument } from "./client-document.ts";
import { directoryFields } from "./schema.ts";

export class Folder extends ClientDocument {
  declare type: string;
  declare folder: Folder | null;
  declare sort: number;
  declare sorting: "a" | "m";

  static override get documentName(): string {
    return "Folder";
  }

  static override defineSchema(): Schema {
    const { ownership, ...fields } = directoryFields();
    return {
      ...fields,
      type: new StringField({ required: true, choices: ["Actor", "Item", "Scene", "JournalEntry", "Macro"] }),
      sorting: new StringField({ required: true, initial: "a", choices: ["a", "m"] }),
      color: new ColorField(),
    };
  }

  /** In a pack, these are index entries. */
  get contents(): (ClientDocument | Data)[] {
    if (this.compendium) return this.compendium.index.filter((entry) => entry.folder === this.id);
    return game.collections.get(this.type)?.filter((document) => document._source.folder === this.id) ?? [];
  }

  get ancestors(): Folder[] {
    return this.folder ? [this.folder, ...this.folder.ancestors] : [];
  }

  getSubfolders(recursive = false): Folder[] {
    const children = (this.compendium?.folders ?? game.folders).filter(({ folder }) => folder === this);
    return recursive ? children.flatMap((child) => [child, ...child.getSubfolders(true)]) : children;
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    game.collections.get(this.type)?.render();
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    game.collections.get(this.type)?.render();
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    game.collections.get(this.type)?.render();
  }
}
