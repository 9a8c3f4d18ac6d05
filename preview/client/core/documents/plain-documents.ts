/** Documents that the preview table stores and does nothing else with. */
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { SchemaField, type Schema } from "../data/container-fields.ts";
import { EmbeddedCollectionField } from "../data/model-fields.ts";
import { HTMLField, IntegerSortField } from "../data/scalar-fields.ts";
import { game } from "../globals.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, directoryFields, nameField, subtypeFields } from "./schema.ts";

export class JournalEntryPage extends ClientDocument {
  declare text: { content?: string };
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
      sort: new IntegerSortField(),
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

export class Card extends ClientDocument {
  static override get documentName(): string {
    return "Card";
  }

  static override defineSchema(): Schema {
    return { ...baseFields(), ...subtypeFields("Card", "base"), name: nameField() };
  }
}

export class Cards extends ClientDocument {
  static override get documentName(): string {
    return "Cards";
  }

  static override defineSchema(): Schema {
    return { ...directoryFields(), ...subtypeFields("Cards") };
  }
}
