/** Fields that several kinds of document have in common. */
import type { Data } from "../../../common/objects.ts";
import { ObjectField, SchemaField, type Schema } from "../data/container-fields.ts";
import { DocumentTypeField, ForeignDocumentField, TypeDataField } from "../data/model-fields.ts";
import { DocumentIdField, FilePathField, IntegerSortField, NumberField, StringField } from "../data/scalar-fields.ts";
import { game } from "../globals.ts";

export const nameField = (): StringField => new StringField({ required: true, blank: false });

export const numberField = (initial: number, options: Data = {}): NumberField =>
  new NumberField({ required: true, nullable: false, initial, ...options });

export const imageField = (options: Data = {}): FilePathField =>
  new FilePathField({ categories: ["IMAGE"], ...options });

export const referenceTo = (documentName: string, options: Data = {}): ForeignDocumentField =>
  new ForeignDocumentField({ documentName }, options);

export const authorField = (): ForeignDocumentField => referenceTo("User", { initial: () => game.userId });

export function baseFields(): Schema {
  const text = (): StringField => new StringField({ required: true, blank: false, nullable: true });
  const time = (): NumberField => new NumberField({ required: true });
  return {
    _id: new DocumentIdField(),
    flags: new ObjectField(),
    _stats: new SchemaField({
      coreVersion: text(),
      systemId: text(),
      systemVersion: text(),
      createdTime: time(),
      modifiedTime: time(),
      lastModifiedBy: text(),
      compendiumSource: text(),
      duplicateSource: text(),
    }),
  };
}

/** The fields of a document that is listed in a directory. */
export function directoryFields(): Schema {
  return {
    ...baseFields(),
    name: nameField(),
    folder: referenceTo("Folder"),
    sort: new IntegerSortField(),
    ownership: new ObjectField({ initial: { default: 0 } }),
  };
}

export function subtypeFields(documentName: string, initial?: string): Schema {
  return { type: new DocumentTypeField({ documentName }, { initial }), system: new TypeDataField({ documentName }) };
}
