// The registry of the changes that are not counted, such as statuses and items. `rules/changes/tally.ts` settles numbers.

import type { TrackedDocument } from "../../data/tallies";
import type { Change } from "../../rules/changes/consequence";
import { tallyOf, type CardRef, type ReceiptEntry } from "../../rules/changes/tally";
import type { Text } from "../../rules/core/text";
import { derivedId } from "../../rules/util/ids";
import { isOneOf } from "../../rules/util/lists";

interface Documents {
  Actor: SR6Actor;
  Item: SR6Item;
  Scene: Scene;
}

export type ChangeOf<Type extends Change["type"]> = Extract<Change, { type: Type }>;

/** What a receipt keeps of a change: the data for `revert`, and the dependencies that `locks.ts` follows. */
export type ChangeTrace = Pick<ReceiptEntry, "replaced" | "words" | "provides" | "needs">;

interface ChangeContext<Document = TrackedDocument> {
  document: Document;
  card: CardRef;
  /** The id for whatever the change creates. It is the same on every client, and on every try. */
  id: string;
}

export interface WriteContext<Document = TrackedDocument> extends ChangeContext<Document> {
  /** The values to set, by path. They are written with their receipts, so that neither is there without the other. */
  values: Record<string, unknown>;
}

interface LockContext<Document = TrackedDocument> extends ChangeContext<Document> {
  entry: ReceiptEntry;
  /** The document's name, or undefined if this user must not know of it. */
  name: Text | undefined;
  /** True if the card would be applied again. */
  isRedone: boolean;
}

/** `apply` and `revert` may run again after a race or an interruption, so both must check before they write. */
interface ChangeHandler<Own = Change, Document = TrackedDocument> {
  apply(change: Own, context: WriteContext<Document>, itemData: unknown): ChangeTrace | Promise<ChangeTrace>;
  /** `replaced` comes from `apply`. `successor` is the change that the card calls for in this one's place. */
  revert(change: Own, context: WriteContext<Document>, replaced: unknown, successor?: Change): unknown;
  /** Whether the document that `apply` creates exists, so that it is reverted even if its receipt was never written. */
  exists?(context: ChangeContext<Document>): boolean;
  /** The data that `apply` will delete. It is saved first, and stands in for `replaced` if the browser closes. */
  backup?(change: Own, document: Document): unknown;
  /** Why the change no longer stands as its card left it, which locks the card. */
  whyAltered?(change: Own, context: LockContext<Document>): Text | undefined;
  /** Whether the card is locked once the document at this UUID is deleted. It always is for a world actor. */
  locksIfDeleted?(uuid: string): boolean;
  /** A key for what no other card may change in the same moment. */
  soleHold?(change: Own, uuid: string, id: string): string | undefined;
  /** Why the change was worked out from data that has changed since. `document` is null if it has been deleted. */
  whyOutdated?(change: Own, document: Document | null): Text | undefined;
}

const handlers = new Map<Change["type"], ChangeHandler & { on: string[] }>();

/** Registers a type of change. `on` lists the documents that it applies to, and on any other it does nothing. */
export function registerChange<Type extends Change["type"], On extends keyof Documents>(
  type: Type,
  handler: { on: On[] } & ChangeHandler<ChangeOf<Type>, Documents[On]>,
): void {
  handlers.set(type, handler);
}

/** A change's handler. Undefined for a number, and if the change does not apply to this document. */
export function handlerFor(change: Change, document?: TrackedDocument | null): ChangeHandler | undefined {
  const handler = handlers.get(change.type);
  if (!handler && change.type !== "typed" && isOneOf(["marks", "servants"], tallyOf({ change })))
    throw new Error(`No handler is registered for changes of the type "${change.type}".`);
  return !document || handler?.on.includes(document.documentName) ? handler : undefined;
}

/** The id of whatever a card's consequence with this key creates. */
export function createdIdOf(card: CardRef, key: string): string {
  return derivedId(card.id + key);
}
