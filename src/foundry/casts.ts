// Every cast that Foundry's types force. They describe v13 alone, and leave a few of its classes as stubs.

import type { DocumentSource } from "../import/match/library";
import { withEdits } from "./edited-entries";

const { api, sheets } = foundry.applications;

type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/* eslint-disable @typescript-eslint/no-unused-vars -- they are used as types */
declare class HandlebarsActorSheet extends sheets.ActorSheetV2 {
  static PARTS: Parts;
  protected _configureRenderParts(options: object): Parts;
  protected _renderHTML(context: object, options: object): Promise<Record<string, HTMLElement>>;
}

declare class HandlebarsItemSheet extends sheets.ItemSheetV2 {
  static PARTS: Parts;
  /** The types have the form's raw data here, where Foundry passes the changes that it has made of it. */
  protected _processSubmitData(
    event: SubmitEvent,
    form: HTMLFormElement,
    changes: object,
    options?: object,
  ): Promise<void>;
}
/* eslint-enable @typescript-eslint/no-unused-vars */

// Extending the mixin of a document sheet directly is too deep for the compiler.
export const ActorSheetBase = api.HandlebarsApplicationMixin(
  sheets.ActorSheetV2,
) as unknown as typeof HandlebarsActorSheet;
export const ItemSheetBase = api.HandlebarsApplicationMixin(
  sheets.ItemSheetV2,
) as unknown as typeof HandlebarsItemSheet;

/** Only v14's types have these. */
interface ChatLog {
  isAtBottom?: boolean;
  scrollBottom?(): Promise<void>;
  notify?(message: ChatMessage.Implementation, options: { newMessage: boolean }): void;
}

export function chatLog(): ChatLog | undefined {
  return ui.chat as unknown as ChatLog | undefined;
}

interface V14 {
  ChatMessage: { applyMode(data: object, mode: string): void };
  ChatLog: { CHAT_COMMANDS: Record<string, { rgx: RegExp; fn: (command: string, match: string[]) => false }> };
  constants: { ACTIVE_EFFECT_SHOW_ICON: { ALWAYS: number } };
  operators: { ForcedDeletion: { create(): unknown }; ForcedReplacement: { create(value: unknown): unknown } };
  changesOf(effect: ActiveEffect.Implementation): { key: string }[];
}

/** What only v14 has. */
export const v14: V14 = {
  get ChatMessage() {
    return ChatMessage as unknown as V14["ChatMessage"];
  },
  get ChatLog() {
    return foundry.applications.sidebar.tabs.ChatLog as unknown as V14["ChatLog"];
  },
  get constants() {
    return CONST as unknown as V14["constants"];
  },
  get operators() {
    return (foundry.data as unknown as Pick<V14, "operators">).operators;
  },
  changesOf: (effect) => (effect.system as unknown as { changes: { key: string }[] }).changes,
};

export interface Updatable {
  update(data: never, operation?: never): Promise<unknown>;
}

/** An update by paths that are worked out as it runs, which the types cannot check. Foundry writes into both objects, so it gets copies. */
export async function updatePaths(
  document: Updatable,
  paths: Record<string, unknown>,
  operation: object = {},
): Promise<void> {
  await document.update({ ...paths } as never, { ...operation } as never);
}

/** The same for a document that is yet to be created. */
export function updateSourcePaths(
  document: { updateSource(changes: never): unknown },
  paths: Record<string, unknown>,
): void {
  document.updateSource(paths as never);
}

/** The same for several documents of one class. */
export function updateEach(
  documentClass: { updateDocuments(updates: never, operation: never): Promise<unknown> },
  updates: object[],
  operation: object,
): Promise<unknown> {
  return documentClass.updateDocuments(updates as never, { ...operation } as never);
}

/** Calls the hook that comes before a turn or a round passes. The types still give it the options of v11. */
export function callCombatHook(
  hook: "combatTurn" | "combatRound",
  combat: Combat.Implementation,
  changes: object,
  options: object,
): void {
  Hooks.callAll(hook, combat, changes as never, options as never);
}

/** The effects that a receipt has kept for undo. */
export function effectSources(stored: unknown): ActiveEffect.Source[] {
  return Array.isArray(stored) ? (stored as ActiveEffect.Source[]) : [];
}

type AreaSource = RegionDocument.CreateData & MeasuredTemplateDocument.CreateData;

/** The same for areas. */
export function areaSources(stored: unknown): AreaSource[] {
  return Array.isArray(stored) ? (stored as AreaSource[]) : [];
}

/** The item that a card carries, or that is kept inside another. Foundry checks it when it is made. */
export function itemSource(stored: unknown): Item.CreateData {
  return foundry.utils.deepClone(stored) as Item.CreateData;
}

/** The same for an actor. */
export function actorSource(stored: object): Actor.CreateData {
  return foundry.utils.deepClone(stored) as Actor.CreateData;
}

/** A copy of what a document stores, as the importer knows it. */
export function sourceOf(document: Actor.Implementation | Item.Implementation): DocumentSource {
  return document.toObject() as unknown as DocumentSource;
}

interface Indexable {
  getIndex(options: { fields: never[] }): Promise<Iterable<{ _id: string }>>;
  getUuid(id: string): string;
}

/** A pack's index with these paths in it. The types allow only a document's top keys. */
export async function indexWith(pack: Indexable, paths: string[]): Promise<{ _id: string }[]> {
  const index = await pack.getIndex({ fields: paths as never[] });
  return [...index].map((record) => withEdits(record, pack.getUuid(record._id), paths));
}

/** The API sits on the system, as those of other systems do. */
export function publishApi(api: object): void {
  Object.assign(game.system, { api });
}

interface DiceSoNice {
  showForRoll(
    roll: Roll,
    user: User,
    sync: boolean,
    whisper: string[] | null,
    blind: boolean,
    messageId: null,
    speaker: object | null,
  ): Promise<boolean>;
}

export function diceSoNice(): DiceSoNice | undefined {
  return (game as { dice3d?: DiceSoNice }).dice3d;
}

interface ItemPiles {
  addSystemIntegration(settings: object): void;
}

export function itemPiles(): ItemPiles | undefined {
  return (game as { itempiles?: { API: ItemPiles } }).itempiles?.API;
}

/** Stored data, which Foundry has validated, as far as its reader cares. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the reader names the shape
export function storedAs<Shape>(source: unknown): Shape {
  return source as Shape;
}
