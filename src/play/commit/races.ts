// Writing to documents that other users may create or delete in the same moment.

import { updatePaths, type Updatable } from "../../foundry/casts";
import { isDeleted } from "../../foundry/documents";
import { Refusal } from "../../rules/core/text";

interface HasUuid {
  uuid: string;
}

/** How Foundry rejects a request to create a document that is there already, or to change one that is gone. */
const LOST_RACE = /already exists|does not exist/;

/**
 * Runs work that checks before it creates or deletes, and retries it once on an error. Another client may do the same in the
 * same moment, and Foundry then rejects this one's request. By then this client has received the other's change, so the
 * retry finds what is left to do. Foundry does not document its wording, so any other error gets the retry too, but is logged.
 */
export async function retryOnRace<Result>(work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (!LOST_RACE.test(String(error))) console.error(error);
    return work();
  }
}

/** Runs work on a document that anyone may delete meanwhile. A deleted one needs nothing more, and gives undefined, no error. */
export async function unlessDeleted<T>(document: HasUuid, work: () => Promise<T>): Promise<T | undefined> {
  if (isDeleted(document)) return undefined;
  try {
    return await work();
  } catch (error) {
    if (isDeleted(document)) return undefined;
    throw error;
  }
}

export async function updateUnlessDeleted(
  document: HasUuid & Updatable,
  paths: Record<string, unknown>,
  operation?: object,
): Promise<void> {
  await unlessDeleted(document, () => updatePaths(document, paths, operation));
}

export async function deleteUnlessDeleted(document: HasUuid & { delete: () => Promise<unknown> }): Promise<void> {
  await unlessDeleted(document, () => document.delete());
}
