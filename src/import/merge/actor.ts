// Imports into an existing actor, as a three-way merge of the file, the record of the last import, and the table (the actor
// as it is in the world). The file's changes since the last import are applied, and whatever happened at the table stays.

import { toMerged } from "es-toolkit";
import { get, set } from "es-toolkit/compat";
import { foldCaseAndAccents } from "../../rules/core/text";
import type { DocumentSource } from "../../rules/util/document-source";
import { asOwnedVehicles, type ActorWithVehicles } from "../build/actor";
import { textAt } from "../parse/json-values";
import { mergeActorFields, STATE } from "./actor-fields";
import { balanceSides, mergeBalances } from "./balance";
import { decideBy, isChange, type FieldChange, type ItemChange, type MergeContext, type MergePicks } from "./changes";
import { stillCorrected } from "./corrected-values";
import { flattenItems, flatVehicle, toRecordedItems, type Sources } from "./flat-items";
import { mergeItems } from "./items";
import { IMPORTED_AS, LAST_IMPORT, lastImportOf, type LastImport } from "./last-import";
import { PurchaseTracker } from "./prices";
import { digestsOf, valuesOf, type DataModelDefaults, type ValuesByPath } from "./values";
import { mergeVehicles, type HeldVehicles } from "./vehicles";

/** The actor and its vehicles as they are in the world. */
export interface ExistingActor {
  actor: DocumentSource;
  /** True if nothing on the actor has been filled in yet. */
  isBlank?: boolean;
  vehicles?: HeldVehicles;
}

export interface MergeResult {
  /** The actor after the merge, with its new import record. */
  actor: DocumentSource;
  figures: FieldChange[];
  items: ItemChange[];
  /** The vehicles that the file lists and the table will have, in the file's order. A vehicle with no `merger` is new. */
  vehicles: { source: DocumentSource; merger?: MergeResult }[];
  isStranger: boolean;
  changesAnything: boolean;
}

function withRecord(source: DocumentSource, record: LastImport, importedAs?: unknown): DocumentSource {
  const copy = { ...source, flags: toMerged({}, source.flags ?? {}) };
  if (importedAs !== undefined) set(copy, IMPORTED_AS, importedAs);
  return set(copy, LAST_IMPORT, record);
}

/** The actor's values to record from the file. A field that the file does not state keeps its value from the previous record. */
function valuesToRecord(listed: DocumentSource, models: DataModelDefaults, record?: LastImport): ValuesByPath {
  const stated = valuesOf(listed);
  const earlier = (record?.values ?? []).filter(([path]) => stated.get(path) === undefined);
  const own = [...digestsOf(listed, models)].filter(([path, value]) => value !== undefined && !STATE.test(path));
  return new Map([...own, ...earlier]);
}

/** Gives a new actor the record that the next import needs. `own` are its vehicles. */
export function withImportRecord(actor: DocumentSource, models: DataModelDefaults, own: Sources = []): DocumentSource {
  const items = toRecordedItems(flattenItems(actor.items ?? [], models));
  const vehicles = toRecordedItems(asOwnedVehicles(own, actor._id ?? "").map(flatVehicle));
  return withRecord(actor, { values: [...valuesToRecord(actor, models)], karmaSpent: 0, items, vehicles });
}

type StoredIdentity = { _id?: string | null; name: string; flags?: unknown };

/** True if the stored actor's id, its name or the name that it was imported under matches the file's. */
export function isSameActor(stored: StoredIdentity, listed: DocumentSource): boolean {
  const names = [textAt(stored.flags, "shadowrun6e.importedAs"), foldCaseAndAccents(stored.name)];
  return (listed._id !== undefined && listed._id === stored._id) || names.includes(foldCaseAndAccents(listed.name));
}

function looksOf(stored: DocumentSource, { img, prototypeToken }: DocumentSource): object {
  const token = toMerged(stored.prototypeToken ?? {}, prototypeToken ?? {});
  return typeof img === "string" ? { img, prototypeToken: token } : {};
}

function mergeWith(existing: ExistingActor, imported: ActorWithVehicles, given: MergeContext): MergeResult {
  const { actor: stored, isBlank = false, vehicles: held = [] } = existing;
  const { actor: listed, vehicles: fleet } = imported;
  const { models, isStranger } = given;
  const record = lastImportOf(stored);
  const { last, file, table } = balanceSides("nuyen", { stored, listed, record }) ?? {};
  const context = { ...given, isCaughtUp: given.isCaughtUp || (file === table && file !== last) };
  const merge = { ...context, stored, listed, record, isBlank };

  const merged = { ...stored, system: structuredClone(stored.system), ...(isBlank && looksOf(stored, listed)) };
  const own = mergeActorFields(merged, merge);
  const ownItems = mergeItems(stored.items ?? [], listed.items ?? [], record?.items, context);
  const ownVehicles = mergeVehicles(fleet, held, merge);
  const vehicles = ownVehicles.vehicles.map(({ listed: actor, stored: vehicle, name }) => {
    if (!vehicle) return { source: { ...withImportRecord(actor, models), name } };
    const within = { ...context, scope: vehicle._id ?? "", isStranger: false };
    const merger = mergeWith({ actor: vehicle }, { actor, vehicles: [] }, within);
    return { source: merger.actor, merger };
  });
  const [balances, karmaSpent] = mergeBalances(merged, merge);

  const values = valuesToRecord(listed, models, record);
  const corrected = stillCorrected(record?.corrected, new Map(record?.values), values);
  const next = { values: [...values], karmaSpent, items: ownItems.record, vehicles: ownVehicles.record };
  const importedAs: unknown = get(listed, IMPORTED_AS);
  const actor = withRecord({ ...merged, items: ownItems.items }, corrected ? { ...next, corrected } : next, importedAs);
  const [figures, items] = [own.concat(balances), ownItems.changes.concat(ownVehicles.changes)];
  const changesAnything =
    figures.some(isChange) ||
    items.some((item) => item.isTicked === true || item.figures.some(isChange)) ||
    vehicles.some(({ merger }) => merger?.changesAnything);
  return { actor, figures, items, vehicles, isStranger, changesAnything };
}

function newMergeContext(models: DataModelDefaults, picks: MergePicks = new Map(), isStranger = false): MergeContext {
  const purchases = new PurchaseTracker();
  return { models, picks, decide: decideBy(picks), isStranger, purchases, scope: "", isCaughtUp: false };
}

export function mergeActor(
  existing: ExistingActor,
  imported: ActorWithVehicles,
  models: DataModelDefaults,
  picks?: MergePicks,
): MergeResult {
  const isStranger = !existing.isBlank && !isSameActor(existing.actor, imported.actor);
  return mergeWith(existing, imported, newMergeContext(models, picks, isStranger));
}

/** Merges an item that belongs to no actor, and so keeps its own import record. If `stored` is undefined, the item is new. */
export function mergeLooseItem(
  stored: DocumentSource | undefined,
  listed: DocumentSource,
  models: DataModelDefaults,
): DocumentSource {
  const last = stored && lastImportOf(stored)?.items;
  const { items, record } = mergeItems(stored ? [stored] : [], [listed], last, newMergeContext(models));
  const merged = stored ? (items.find(({ _id }) => _id === stored._id) ?? stored) : listed;
  return withRecord(merged, { values: [], karmaSpent: 0, items: record, vehicles: [] });
}
