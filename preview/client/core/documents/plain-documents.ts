/** Documents that the preview table stores and does nothing else with. */
import type { Schema } from "../data/container-fields.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, directoryFields, nameField, subtypeFields } from "./schema.ts";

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
