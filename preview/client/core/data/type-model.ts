import type { Data } from "../../../common/objects.ts";
import type { User } from "../documents/user.ts";
import { ArrayField, SchemaField, type Schema } from "./container-fields.ts";
import { DataModel } from "./model.ts";
import { AnyField, NumberField, StringField } from "./scalar-fields.ts";

/** A workflow is cancelled by false. */
export type Verdict = Promise<boolean | undefined>;

/** The `system` of a document. Its methods are there for a system to override. */
export class TypeDataModel extends DataModel {
  static override get schema(): SchemaField {
    return Object.assign(super.schema, { name: "system" });
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}

  _preCreate(_data: Data, _options: Data, _user: User): Verdict {
    return Promise.resolve(undefined);
  }

  _preUpdate(_changes: Data, _options: Data, _user: User): Verdict {
    return Promise.resolve(undefined);
  }

  _preDelete(_options: Data, _user: User): Verdict {
    return Promise.resolve(undefined);
  }

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}

/** Where v14 keeps an effect's changes. */
export class ActiveEffectTypeDataModel extends TypeDataModel {
  static override defineSchema(): Schema {
    const change = new SchemaField({
      key: new StringField({ required: true }),
      type: new StringField({ required: true, blank: false, initial: "add" }),
      value: new AnyField({ required: true, nullable: true, initial: "" }),
      phase: new StringField({ required: true, blank: false, initial: "initial" }),
      priority: new NumberField(),
    });
    return { changes: new ArrayField(change) };
  }
}
