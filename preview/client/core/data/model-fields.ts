import { DOCUMENT_KINDS, kindOf } from "../../../common/documents.ts";
import { isArray, isPlainObject, isValidId, randomID, recordsOf, type Data } from "../../../common/objects.ts";
import { EmbeddedCollection } from "../collections/embedded.ts";
import type { Document } from "../documents/document.ts";
import { configOf, game } from "../globals.ts";
import { parseUuid } from "../utils/uuid.ts";
import { ObjectField, SchemaField } from "./container-fields.ts";
import { DataField, type FieldOptions, type Validity } from "./field.ts";
import type { DataModel } from "./model.ts";
import { buildNested, migrateInPlace } from "./nesting.ts";
import { DocumentIdField, StringField } from "./scalar-fields.ts";

type FieldArgs = ConstructorParameters<typeof DataField>;
type DocumentClass = Pick<typeof Document, "documentName">;

export class EmbeddedDataField extends SchemaField {
  model: typeof DataModel;

  constructor(model: typeof DataModel, ...args: FieldArgs) {
    super(model.defineSchema(), ...args);
    this.model = model;
  }

  protected override _cleanType(data: Data, { partial }: FieldOptions): Data {
    return super._cleanType(migrateInPlace(this.model, data), { partial });
  }

  override _validateModel(value: unknown, options: FieldOptions): void {
    super._validateModel(value, options);
    if (isPlainObject(value)) this.model.validateJoint(value);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    return isPlainObject(value) ? buildNested(this.model, value, parent) : value;
  }
}

/** A document's `system`: an instance of the model that is registered for its type, or a plain object. */
export class TypeDataField extends ObjectField {
  document: DocumentClass;

  constructor(document: DocumentClass, ...args: FieldArgs) {
    super(...args);
    this.document = document;
  }

  getModelForType(type: unknown): typeof DataModel | null {
    return configOf(this.document.documentName).dataModels[String(type)] ?? null;
  }

  override getInitialValue(source?: Data): unknown {
    return this._cleanType({}, { source });
  }

  protected override _cleanType(data: Data, { partial, source }: FieldOptions): Data {
    return this.getModelForType(source?.type)?.cleanData(data, { partial }) ?? data;
  }

  protected override _validateType(value: unknown, options: FieldOptions): Validity {
    const model = this.getModelForType(options.source?.type);
    if (!model || !isPlainObject(value)) return super._validateType(value, options);
    return model.schema.validate(value, { ...options, source: value });
  }

  override _validateModel(value: unknown, options: FieldOptions): void {
    const model = this.getModelForType(options.source?.type);
    if (!model || !isPlainObject(value)) return;
    model.schema._validateModel(value, { source: value });
    model.validateJoint(value);
  }

  override initialize(value: unknown, parent: DataModel): unknown {
    const model = this.getModelForType(parent._source.type);
    return model && isPlainObject(value) ? buildNested(model, value, parent) : super.initialize(value, parent);
  }

  override toObject(value: unknown): unknown {
    return isPlainObject(value) ? super.toObject(value) : (value as DataModel).toObject(false);
  }
}

export class DocumentTypeField extends StringField {
  constructor(document: DocumentClass, options: Data = {}) {
    super({ required: true, choices: () => game.documentTypes[document.documentName], ...options });
  }
}

/** Each child cleans and validates its own source, as its collection builds it. */
export class EmbeddedCollectionField extends DataField {
  static override hierarchical = true;
  element: DocumentClass;

  constructor(element: DocumentClass, ...args: FieldArgs) {
    super(...args);
    this.element = element;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, readonly: true, initial: [] };
  }

  protected override _cast(value: unknown): unknown {
    const entries = value instanceof Map ? [...value.values()] : isArray(value) ? value : [];
    const sources = recordsOf(entries.map((entry) => (isPlainObject(entry) ? entry : (entry as DataModel).toObject())));
    for (const source of sources) source._id ??= randomID();
    return sources;
  }

  override initialize(_value: unknown, model: DataModel): unknown {
    const name = kindOf(this.element.documentName).collection;
    const existing: unknown = Reflect.get(model, name);
    const collection =
      existing instanceof EmbeddedCollection
        ? existing
        : new EmbeddedCollection(name, model, this.element.documentName);
    collection.initialize();
    return collection;
  }

  override toObject(value: unknown): unknown {
    return (value as EmbeddedCollection).toObject(false);
  }
}

export class ForeignDocumentField extends DocumentIdField {
  declare idOnly: boolean;
  model: DocumentClass;

  constructor(model: DocumentClass, ...args: FieldArgs) {
    super(...args);
    this.model = model;
  }

  static override get _defaults(): Data {
    return { ...super._defaults, readonly: false, idOnly: false };
  }

  override initialize(value: unknown, model: DataModel): unknown {
    if (this.idOnly || typeof value !== "string") return value;
    return () => {
      const pack: unknown = Reflect.get(model, "pack");
      const inPack = typeof pack === "string" && this.model.documentName === "Folder";
      return (
        (inPack ? game.packs.get(pack)?.folders : game.collections.get(this.model.documentName))?.get(value) ?? null
      );
    };
  }

  override toObject(value: unknown): unknown {
    return value && this._cast(value);
  }
}

export class DocumentUUIDField extends StringField {
  declare type: string | undefined;
  declare embedded: boolean | undefined;

  static override get _defaults(): Data {
    return { ...super._defaults, required: true, blank: false, nullable: true, type: undefined, embedded: undefined };
  }

  protected override _validateType(value: unknown): Validity {
    const { type = "", id = "", embedded = [] } = parseUuid(value) ?? {};
    if (!(type in DOCUMENT_KINDS)) throw new Error(`Invalid document type "${type}"`);
    if (this.type && type !== this.type)
      throw new Error(`Invalid document type "${type}", which must be "${this.type}"`);
    if (this.embedded === (embedded.length === 0)) {
      throw new Error(`must ${this.embedded ? "" : "not "}be an embedded document`);
    }
    if (!isValidId(id)) throw new Error("does not end in a valid document ID");
    return undefined;
  }
}
