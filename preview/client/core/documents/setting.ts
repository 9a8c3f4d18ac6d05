import type { Data } from "../../../common/objects.ts";
import type { Schema } from "../data/container-fields.ts";
import { JSONField } from "../data/scalar-fields.ts";
import { announceSetting } from "../helpers/settings.ts";
import { ClientDocument } from "./client-document.ts";
import { baseFields, nameField, referenceTo } from "./schema.ts";

export class Setting extends ClientDocument {
  declare key: string;
  declare value: unknown;
  declare user: string | null;

  static override get documentName(): string {
    return "Setting";
  }

  static override defineSchema(): Schema {
    return {
      ...baseFields(),
      key: nameField(),
      value: new JSONField({ required: true, nullable: true }),
      user: referenceTo("User", { idOnly: true }),
    };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    announceSetting(this, options, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    announceSetting(this, options, userId);
  }
}
