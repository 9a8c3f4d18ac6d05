import { type Document, game } from "../../core/index.ts";
import type { ApplicationV2 } from "../api/application.ts";
import type { Options } from "../api/types.ts";
import { attempt, notifications } from "../notifications.ts";

type SheetClass = new (options: Options) => ApplicationV2;

interface Registration {
  documentName: string;
  id: string;
  cls: SheetClass;
  types: string[] | undefined;
  makeDefault: boolean;
}

let registrations: Registration[] = [];
const sheets = new WeakMap<Document, ApplicationV2>();

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- Only the static side of Foundry's is needed.
export class DocumentSheetConfig {
  static registerSheet(
    { documentName }: { documentName: string },
    scope: string,
    cls: SheetClass,
    { types, makeDefault = false }: { types?: string[]; makeDefault?: boolean } = {},
  ): void {
    registrations.push({ documentName, id: `${scope}.${cls.name}`, cls, types, makeDefault });
  }

  static unregisterSheet(
    { documentName }: { documentName: string },
    scope: string,
    cls: SheetClass,
    { types }: { types?: string[] } = {},
  ): void {
    registrations = registrations.flatMap((one) => {
      if (one.documentName !== documentName || one.id !== `${scope}.${cls.name}`) return [one];
      const before = one.types ?? game.documentTypes[documentName] ?? [];
      return types ? [{ ...one, types: before.filter((type) => !types.includes(type)) }] : [];
    });
  }
}

/** A document's one sheet: of the default class for its type, or else of the last one registered. */
export function sheetFor(document: Document): ApplicationV2 | null {
  const known = sheets.get(document);
  if (known) return known;
  const { type } = document._source;
  const fitting = registrations.filter(
    ({ documentName, types }) => documentName === document.documentName && (types?.some((one) => one === type) ?? true),
  );
  const chosen = fitting.findLast(({ makeDefault }) => makeDefault) ?? fitting.at(-1);
  if (!chosen) return null;
  const sheet = new chosen.cls({ document });
  sheets.set(document, sheet);
  return sheet;
}

export function openSheet(document: Document | null | undefined): void {
  const sheet = document && sheetFor(document);
  if (sheet) attempt(() => sheet.render({ force: true }));
  else notifications.warn("The preview table has no sheet for that document.");
}
