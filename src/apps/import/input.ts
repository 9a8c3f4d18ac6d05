// One file or pasted text that is waiting in the import window.

import type { Conversion } from "../../import/convert";
import { refuseLarge } from "../../import/limits";
import type { MergeResult } from "../../import/merge/actor";
import { decodeText } from "../../import/parse/bytes";
import { importTargetsFor, ownImportTargetsFor } from "../../play/import/import-targets";
import { convertWithCompendiums } from "../../play/import/library";
import { isBlankActor, previewReimport } from "../../play/import/reimport-with-vehicles";
import type { ImportRequest } from "../../play/import/write-import";
import { Refusal, type Text } from "../../rules/core/text";

export const [NEW, SKIP] = ["new", "skip"];

export interface ImportInput {
  id: string;
  /** The file's name. A paste has none. */
  name: string;
  conversion?: Conversion;
  refusals: Text[];
  /** Where each imported actor (with its vehicles) goes: the id of an existing actor, `NEW` or `SKIP`. */
  places: string[];
  /** For each imported actor: the user's choices that override the merge's defaults. */
  picks: Map<string, string | boolean>[];
}

async function textIn(given: File | string): Promise<string> {
  if (typeof given === "string") return given;
  refuseLarge(given.size);
  return decodeText(new Uint8Array(await given.arrayBuffer()));
}

/** Reads and converts a file or pasted text. `into` is the user's chosen actor, and `taken` the other inputs' destinations. */
export async function readImportInput(given: File | string, taken: string[], into?: SR6Actor): Promise<ImportInput> {
  const label = { id: foundry.utils.randomID(), name: typeof given === "string" ? "" : given.name };
  try {
    const conversion = await convertWithCompendiums(await textIn(given), into);
    const { imports } = conversion;
    const otherwise = game.user.can("ACTOR_CREATE") ? NEW : SKIP;
    const actors = into || otherwise === NEW ? importTargetsFor(imports, into) : ownImportTargetsFor(imports, taken);
    const places = actors.map((actor) => (actor?.id && !taken.includes(actor.id) ? actor.id : otherwise));
    return { ...label, conversion, places, picks: imports.map(() => new Map<string, string>()), refusals: [] };
  } catch (error) {
    if (error instanceof Refusal) return { ...label, places: [], picks: [], refusals: error.reasons };
    throw error;
  }
}

/** What to write for one input, without the skipped actors. Undefined if that leaves nothing to import. */
export function requestOf({ conversion, places, picks }: ImportInput, owner?: SR6Actor): ImportRequest | undefined {
  if (!conversion) return undefined;
  const imports = conversion.imports.filter((_, index) => places[index] !== SKIP);
  if (imports.length + conversion.items.length + conversion.packs.length === 0) return undefined;
  const actors = places.filter((place) => place !== SKIP).map(actorIn);
  const chosen = picks.filter((_, index) => places[index] !== SKIP);
  return { conversion: { ...conversion, imports }, places: actors, picks: chosen, owner };
}

export interface ImportOverwrite {
  actor: SR6Actor;
  /** The name in the file. */
  name: string;
  merger: MergeResult;
}

function actorIn(place = ""): SR6Actor | undefined {
  // eslint-disable-next-line no-restricted-properties -- A place is always an actor that this user owns.
  return game.actors.get(place);
}

/** How one imported actor would change the existing actor that it goes into. Undefined if there is nothing to overwrite. */
export function overwriteOf({ conversion, places, picks }: ImportInput, index: number): ImportOverwrite | undefined {
  const [imported, actor] = [conversion?.imports[index], actorIn(places[index])];
  if (!imported || !actor || isBlankActor(actor)) return undefined;
  return { actor, name: imported.actor.name, merger: previewReimport(actor, imported, picks[index]) };
}
