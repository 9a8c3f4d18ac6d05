import { OWNERSHIP } from "../../../common/permissions.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { ObjectField, SchemaField, type Schema } from "../data/container-fields.ts";
import { EmbeddedCollectionField } from "../data/model-fields.ts";
import { HTMLField, IntegerSortField, StringField } from "../data/scalar-fields.ts";
import { game } from "../globals.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, directoryFields, nameField, subtypeFields } from "./schema.ts";

export class JournalEntryPage extends ClientDocument {
  declare type: string;
  declare text: { content?: string };
  declare src: string | null;
  declare sort: number;

  static override get documentName(): string {
    return "JournalEntryPage";
  }

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      ...subtypeFields("JournalEntryPage", "text"),
      name: nameField(),
      text: new SchemaField({ content: new HTMLField({ required: false }) }),
      src: new StringField({ blank: false, nullable: true, initial: null }),
      sort: new IntegerSortField(),
      ownership: new ObjectField({ initial: { default: OWNERSHIP.INHERIT } }),
    };
  }
}

export class JournalEntry extends ClientDocument {
  declare pages: EmbeddedCollection<JournalEntryPage>;

  static override get documentName(): string {
    return "JournalEntry";
  }

  static override defineSchema(): Schema {
    return { ...directoryFields(), pages: new EmbeddedCollectionField(JournalEntryPage) };
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "OBSERVER");
  }
}
