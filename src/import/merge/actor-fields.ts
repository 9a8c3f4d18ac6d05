// Merges an actor's own figures.

import { isEqual, mapValues } from "es-toolkit";
import { get } from "es-toolkit/compat";
import { SKILLS } from "../../rules/character/skills";
import type { DocumentSource } from "../../rules/util/document-source";
import { isOneOf } from "../../rules/util/lists";
import { isChange, isWorthShowing, type FieldChange, type MergeContext, type MergeProposal } from "./changes";
import { eitherSideOptions, isRank, resolveConflict, type MergeSides } from "./conflicts";
import { isAsRecorded } from "./corrected-values";
import { IMPORTED_AS, type LastImport } from "./last-import";
import { CURRENCIES, figurePrice } from "./prices";
import { digestAt, digestOf, isNotes, setSourceValue, sourceValueAt, valuesOf } from "./values";

/** The state of play, such as wounds and current Edge. A file sets it only on a blank actor. */
export const STATE =
  /^(monitors|edge|reserves|treated|drive|favourites|riding|karmaSpent|essenceLoss|matrix(?!\.bonus))\b/;

/** Values that the table keeps even when the file is of another character. */
const GAINED = ["heat", "reputation", "owner", "summoner", ...CURRENCIES];

export interface ActorSides {
  stored: DocumentSource;
  listed: DocumentSource;
  record: LastImport | undefined;
}

export type ActorMerge = ActorSides & MergeContext & { isBlank: boolean };

/** The proposal when there is no record. Nothing then shows which side changed a value, so nothing of the table's is given up. */
export function proposalWithoutRecord(path: string, sides: MergeSides, merge: ActorMerge): MergeProposal {
  const { stored, models, isStranger, isBlank } = merge;
  const { file, table } = sides;
  const isUnset = isEqual(table, get(models.blank(stored.type), path));
  if (isNotes(path)) return { value: isUnset ? file : table };
  if (isUnset && !get(stored, IMPORTED_AS)) return { value: file };
  if (!isStranger && !isBlank) return resolveConflict(path, sides);
  if (!GAINED.includes(path)) return { value: file };
  const isNumber = typeof file === "number" && typeof table === "number";
  const value = isNumber && isOneOf(CURRENCIES, path) ? Math.max(file, table) : table;
  return { value, options: eitherSideOptions(sides) };
}

function proposalAt(path: string, sides: MergeSides, merge: ActorMerge): MergeProposal {
  const { record, isStranger } = merge;
  const { last, file, table } = sides;
  const [listed, held] = [digestOf(path, file), digestOf(path, table)];
  if (isEqual(listed, held)) return { value: table };
  if (!record) return proposalWithoutRecord(path, sides, merge);
  if (isAsRecorded(path, listed, last, record.corrected)) return { value: table };
  if (isAsRecorded(path, held, last, record.corrected)) return { value: file };
  if (isNotes(path)) return { value: table };
  // Another character's rating is not an advance on this one's, so it replaces it.
  if (isStranger && (isRank(path) || path === "name")) return { value: file, options: eitherSideOptions(sides) };
  return resolveConflict(path, sides);
}

/** Removes a specialization that has become an expertise, as the other side may still list it. */
function dropExpertises(merged: DocumentSource, changes: FieldChange[], stored: DocumentSource): void {
  for (const skill of SKILLS.filter((id) => changes.some((one) => one.path.startsWith(`skills.${id}.`)))) {
    const path = `skills.${skill}.specializations`;
    const [fields, expertise] = [sourceValueAt(merged, path), sourceValueAt(merged, `skills.${skill}.expertise`)];
    if (!Array.isArray(fields) || !fields.includes(expertise)) continue;
    const to = fields.filter((field) => field !== expertise);
    setSourceValue(merged, path, to);
    const change = changes.find((one) => one.path === path);
    if (change) Object.assign(change, { to, options: [] });
    else changes.push({ id: path, path, from: sourceValueAt(stored, path), to, options: [] });
  }
}

/** Changes `merged`, a copy of the table's actor, in all but nuyen and Karma. A field that the file does not state stays. */
export function mergeActorFields(merged: DocumentSource, merge: ActorMerge): FieldChange[] {
  const { stored, listed, record, isBlank, models, scope, decide, purchases } = merge;
  const recorded = record && { type: stored.type, values: new Map(record.values) };
  const changes: FieldChange[] = [];
  for (const [path, file] of valuesOf(listed)) {
    const table = sourceValueAt(stored, path);
    if (file === undefined || table === undefined || isOneOf(CURRENCIES, path)) continue;
    if (STATE.test(path) && !isBlank) continue;
    const last = recorded && digestAt(recorded, path, models);
    const change = decide(scope, path, table, proposalAt(path, { last, file, table }, merge));
    if (isChange(change)) setSourceValue(merged, path, change.to);
    changes.push(change);
    const worth = { last: recorded ? last : table, file, table, merged: change.to };
    purchases.add(mapValues(worth, (value) => figurePrice(path, value)));
  }
  const shown = changes.filter(isWorthShowing);
  dropExpertises(merged, shown, stored);
  return shown.filter(isWorthShowing);
}
