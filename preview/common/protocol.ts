import type { Manifest } from "./manifest.ts";
import type { Data } from "./objects.ts";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";

/** The build that each generation claims to be. */
export const BUILDS: Record<Generation, number> = { 13: 351, 14: 366 };

export interface Operation {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  /** Sources to create, changes that carry an `_id`, or only the `_id` of each document to delete. */
  entries: Data[];
  options: Data;
}

/** An operation as the server carried it out. */
export interface Outcome extends Operation {
  userId: string;
  /** The token's whole new delta, when the operation was on an unlinked token's actor. */
  delta?: Data;
}

export interface PackContents {
  documents: Data[];
  folders: Data[];
}

export interface Welcome {
  kind: "welcome";
  userId: string;
  activeUserIds: string[];
  title: string;
  collections: Record<string, Data[]>;
  manifest: Manifest;
  /** Each pack by name, its documents cut down to the default index fields. */
  packs: Record<string, PackContents>;
}

export type Question = { kind: "modify"; operation: Operation } | { kind: "pack"; name: string };

export type ClientMessage = (Question & { id: number }) | { kind: "emit"; channel: string; payload: unknown };

export type ServerMessage =
  | Welcome
  | { kind: "join"; title: string; userNames: string[] }
  | { kind: "modified"; id?: number; outcome: Outcome }
  | { kind: "pack"; id: number; contents: PackContents }
  | { kind: "refused"; id: number; reason: string }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "emit"; channel: string; payload: unknown; userId: string };
