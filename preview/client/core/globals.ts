import type { Manifest } from "../../common/manifest.ts";
import type { Data } from "../../common/objects.ts";
import type { CompendiumCollection } from "./collections/compendium.ts";
import type { Actors, CombatEncounters, Scenes, Users, WorldCollection } from "./collections/world.ts";
import type { DataField } from "./data/field.ts";
import type { DataModel } from "./data/model.ts";
import type { Roll } from "./dice/roll.ts";
import type { RollTerm } from "./dice/terms.ts";
import type { ClientDocument } from "./documents/client-document.ts";
import type * as documents from "./documents/index.ts";
import type { Localization } from "./helpers/localization.ts";
import type { ClientSettings } from "./helpers/settings.ts";
import type { GameTime } from "./helpers/time.ts";
import { generation, strict } from "./strict.ts";
import type { Collection } from "./utils/collection.ts";

/** What a document needs of an application that shows it. */
export interface Renderable {
  render(force?: boolean, options?: Data): unknown;
  close(options?: Data): unknown;
}

export interface Game {
  [member: string]: unknown;
  ready: boolean;
  userId: string;
  user: documents.User;
  version: string;
  release: { generation: number; build: number; version: string };
  system: Manifest;
  world: { id: string; title: string };
  documentTypes: Record<string, string[]>;
  modules: Collection<Manifest & { active: boolean }>;
  i18n: Localization;
  settings: ClientSettings;
  time: GameTime;
  collections: Collection<WorldCollection>;
  packs: Collection<CompendiumCollection>;
  actors: Actors;
  combats: CombatEncounters;
  folders: WorldCollection<documents.Folder>;
  items: WorldCollection<documents.Item>;
  journal: WorldCollection<documents.JournalEntry>;
  macros: WorldCollection<documents.Macro>;
  messages: WorldCollection<documents.ChatMessage>;
  scenes: Scenes;
  users: Users;
  readonly combat: documents.Combat | null;
}

export interface DocumentConfig<Class = typeof ClientDocument> {
  [member: string]: unknown;
  documentClass: Class;
  dataModels: Record<string, typeof DataModel | undefined>;
  typeLabels: Record<string, string>;
  sheetClasses: Record<string, Data>;
}

export interface StatusEffect extends Data {
  id: string;
  name: string;
  img: string;
  _id?: string;
  statuses?: string[];
}

export interface Config {
  [member: string]: unknown;
  ActiveEffect: DocumentConfig<typeof documents.ActiveEffect>;
  Actor: DocumentConfig<typeof documents.Actor>;
  ChatMessage: DocumentConfig<typeof documents.ChatMessage>;
  Combat: DocumentConfig<typeof documents.Combat> & { initiative: { formula: string | null; decimals: number } };
  Combatant: DocumentConfig<typeof documents.Combatant>;
  Folder: DocumentConfig<typeof documents.Folder>;
  Item: DocumentConfig<typeof documents.Item>;
  Macro: DocumentConfig<typeof documents.Macro>;
  Token: DocumentConfig<typeof documents.TokenDocument>;
  Dice: {
    [member: string]: unknown;
    rolls: (typeof Roll)[];
    terms: Record<string, typeof RollTerm>;
    termTypes: Record<string, typeof RollTerm>;
    randomUniform: () => number;
  };
  time: { roundTime: number; turnTime: number };
  statusEffects: StatusEffect[];
  specialStatusEffects: Record<string, string>;
}

type Notify = (message: string, options?: Data) => unknown;

export interface Ui {
  compendium?: Pick<Renderable, "render">;
  [member: string]: unknown;
  notifications?: { info: Notify; warn: Notify; error: Notify };
  chat?: {
    postOne(message: documents.ChatMessage, options?: Data): unknown;
    updateMessage(message: documents.ChatMessage, options?: Data): unknown;
    deleteMessage(messageId: string, options?: Data): unknown;
  };
  hotbar?: { render(): unknown };
  players?: { render(): unknown };
}

/** What the UI lends to the documents, which cannot import it. */
export interface UiBridge {
  drawScene?: () => void;
  compendium?: Pick<Renderable, "render">;
  renderMessageHTML?(message: documents.ChatMessage, options: Data): Promise<HTMLElement>;
  sheetFor?(document: ClientDocument): Renderable | null;
  createDocumentDialog?(cls: typeof ClientDocument, data: Data, options: Data): Promise<unknown>;
  confirm?(title: string, question: string): Promise<boolean>;
  fieldInput?(field: DataField, config: Data): HTMLElement;
  fieldFormGroup?(field: DataField, groupConfig: Data, inputConfig: Data): HTMLElement;
  /** The placeable that draws a token, if its scene is in view. */
  tokenObject?(token: documents.TokenDocument): object | null;
  /** The tokens that this user has selected. */
  controlledTokens?(): documents.TokenDocument[];
}

/** Members that appear during start-up, and those that modules add. */
const LATE_IN_GAME = ["user", "users", "actors", "items", "scenes", "combats", "messages", "macros", "folders"];
const FROM_MODULES = ["dice3d", "babele"];

// These start empty and are filled during start-up, as Foundry's are.
export const game = strict("game", { ready: false } as Game, [...LATE_IN_GAME, "journal", ...FROM_MODULES]);
export const CONFIG = strict("CONFIG", {} as Config, generation === 13 ? ["Level"] : []);
export const ui = strict<Ui>("ui", {}, [
  "notifications",
  "chat",
  "combat",
  "compendium",
  "hotbar",
  "players",
  "sidebar",
]);
export const uiBridge: UiBridge = {};

/** The id of the scene that this user has turned to, if they have. */
export const viewing: { scene?: string } = {};

/** How far start-up has come. Documents are built first, and prepared once all of them exist. */
export const lifecycle = { documentsReady: false };

export function configOf(documentName: string): DocumentConfig {
  return CONFIG[documentName] as DocumentConfig;
}
