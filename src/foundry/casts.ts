// Every cast that Foundry's types force. They describe v13 alone, and leave a few of its classes as stubs.

import type { DocumentSource } from "../rules/util/document-source";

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
  /** The types declare the raw form data here, but Foundry passes the update that it has built from that data. */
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

/** The chat log members that only v14's types declare. */
interface ChatLog {
  isAtBottom?: boolean;
  scrollBottom?(): Promise<void>;
  notify?(message: SR6Message, options: { newMessage: boolean }): void;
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

/** Typed access to the APIs that only v14 has. */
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

/**
 * Updates a document by paths computed at run time, which the types cannot check. Foundry mutates both arguments, so it gets
 * copies.
 */
export async function updatePaths(
  document: Updatable,
  paths: Record<string, unknown>,
  operation: object = {},
): Promise<void> {
  await document.update({ ...paths } as never, { ...operation } as never);
}

/** Deletes the value at a path computed at run time. */
export function deletePath(data: object, path: string): void {
  foundry.utils.deleteProperty(data, path as never);
}

/** Like `updatePaths`, for a document that has not been created yet. */
export function updateSourcePaths(
  document: { updateSource(changes: never): unknown },
  paths: Record<string, unknown>,
): void {
  document.updateSource(paths as never);
}

/** Like `updatePaths`, for several documents of one class. */
export function updateEach(
  documentClass: { updateDocuments(updates: never, operation: never): Promise<unknown> },
  updates: object[],
  operation: object,
): Promise<unknown> {
  return documentClass.updateDocuments(updates as never, { ...operation } as never);
}

/** Calls the hook that comes before a turn or a round passes. The types still declare its v11 options. */
export function callCombatHook(
  hook: "combatTurn" | "combatRound",
  combat: SR6Combat,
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

/** The areas that a receipt has kept for undo. */
export function areaSources(stored: unknown): AreaSource[] {
  return Array.isArray(stored) ? (stored as AreaSource[]) : [];
}

/**
 * A copy of the item data that a card carries, or that is stored inside another item. Foundry validates it when the item is
 * created.
 */
export function itemSource(stored: unknown): Item.CreateData {
  return foundry.utils.deepClone(stored) as Item.CreateData;
}

/** Like `itemSource`, for an actor. */
export function actorSource(stored: object): Actor.CreateData {
  return foundry.utils.deepClone(stored) as Actor.CreateData;
}

/** A copy of a document's stored data, in the importer's type. */
export function sourceOf(document: SR6Actor | SR6Item): DocumentSource {
  return document.toObject() as unknown as DocumentSource;
}

export interface Indexable {
  getIndex(options: { fields: never[] }): Promise<Iterable<{ _id: string }>>;
  getUuid(id: string): string;
}

/** Loads a pack's index with these paths in it. The types allow only a document's top keys. */
export function loadIndex(pack: Indexable, paths: string[]): Promise<Iterable<{ _id: string }>> {
  return pack.getIndex({ fields: paths as never[] });
}

/** Exposes the API as `game.system.api`, as other systems do. */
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

/** Casts stored data, which Foundry has already validated, to the shape that the caller needs. */
// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the reader names the shape
export function storedAs<Shape>(source: unknown): Shape {
  return source as Shape;
}
