// Importing into an actor that is there already. It is a merge of three sides: the file, what the file said last time,
// and the table. What the file has changed since is applied, and whatever happened at the table stays.

import { toMerged } from "es-toolkit";
import { get, set } from "es-toolkit/compat";
import { foldCaseAndAccents } from "../../rules/core/text";
import { asOwnedVehicles, type ActorWithVehicles } from "../build/actor";
import type { DocumentSource } from "../match/library";
import { textAt } from "../parse/json-values";
import { balanceSides, mergeActorFields, mergeBalances, recordedActorValues, type ActorSides } from "./actor-fields";
import { changesAnything, type FieldChange, type ItemChange, type MergePicks } from "./changes";
import type { MergeContext } from "./context";
import { stillCorrected } from "./corrected-values";
import { flattenItems, flatVehicle, toRecordedItems } from "./flat-items";
import { mergeItems } from "./items";
import { IMPORTED_AS, LAST_IMPORT, lastImportOf, type LastImport } from "./last-import";
import { PurchaseTracker } from "./prices";
import type { DataModelDefaults } from "./values";
import { mergeVehicles, type ExistingVehicles } from "./vehicles";

/** What the table has. */
export interface ExistingActor {
  actor: DocumentSource;
  /** Nothing has been filled in yet. */
  isBlank?: boolean;
  vehicles?: ExistingVehicles["held"];
}

export interface MergeResult {
  /** As it will be, with its new record. */
  actor: DocumentSource;
  figures: FieldChange[];
  items: ItemChange[];
  /** Those that the file lists and the table will have, in the file's order. One with no `merger` is new. */
  vehicles: { source: DocumentSource; merger?: MergeResult }[];
  isStranger: boolean;
  changesAnything: boolean;
}

function withRecord(source: DocumentSource, record: LastImport, importedAs?: unknown): DocumentSource {
  const copy = { ...source, flags: toMerged({}, source.flags ?? {}) };
  if (importedAs !== undefined) set(copy, IMPORTED_AS, importedAs);
  return set(copy, LAST_IMPORT, record);
}

/** A new actor, with the record that the next import needs. */
export function withImportRecord(
  actor: DocumentSource,
  models: DataModelDefaults,
  vehicles: readonly DocumentSource[] = [],
): DocumentSource {
  return withRecord(actor, {
    values: [...recordedActorValues(actor, undefined, models)],
    karmaSpent: 0,
    items: toRecordedItems(flattenItems(actor.items ?? [], models)),
    vehicles: toRecordedItems(asOwnedVehicles(vehicles, actor._id ?? "").map(flatVehicle)),
  });
}

/** Its id, its name or the name that it was imported under is the file's. */
export function isSameActor(
  stored: { _id?: string | null; name: string; flags?: unknown },
  listed: DocumentSource,
): boolean {
  const names = [textAt(stored.flags, "shadowrun6e.importedAs"), foldCaseAndAccents(stored.name)];
  return (listed._id !== undefined && listed._id === stored._id) || names.includes(foldCaseAndAccents(listed.name));
}

function looksOf(stored: DocumentSource, { img, prototypeToken }: DocumentSource): object {
  const token = toMerged(stored.prototypeToken ?? {}, prototypeToken ?? {});
  return typeof img === "string" ? { img, prototypeToken: token } : {};
}

function mergeWith(
  holding: ExistingActor,
  { actor: listed, vehicles: fleet }: ActorWithVehicles,
  given: MergeContext,
): MergeResult {
  const { actor: stored, isBlank = false, vehicles: held = [] } = holding;
  const record = lastImportOf(stored);
  const traits: ActorSides = { stored, listed, record, isBlank };
  const { last, file, table } = balanceSides("nuyen", traits) ?? {};
  const merging = { ...given, isCaughtUp: given.isCaughtUp || (file === table && file !== last) };
  const { models, isStranger } = merging;

  const merged: DocumentSource = {
    ...stored,
    system: structuredClone(stored.system),
    ...(isBlank && looksOf(stored, listed)),
  };
  const own = mergeActorFields(merged, traits, merging);
  const belongings = mergeItems(stored.items ?? [], listed.items ?? [], record?.items, merging);
  const garage = mergeVehicles({ ownerId: stored._id ?? "", held }, fleet, record?.vehicles, merging);
  const vehicles = garage.vehicles.map(({ listed: actor, stored: vehicle, name }) => {
    if (!vehicle) return { source: { ...withImportRecord(actor, models), name } };
    const within = { ...merging, scope: vehicle._id ?? "", isStranger: false };
    const merger = mergeWith({ actor: vehicle }, { actor, vehicles: [] }, within);
    return { source: merger.actor, merger };
  });
  const { changes: balances, karmaSpent } = mergeBalances(merged, traits, merging);

  const values = [...recordedActorValues(listed, record, models)];
  const corrected = stillCorrected(record?.corrected, new Map(record?.values), new Map(values));
  const next = {
    values,
    ...(corrected && { corrected }),
    karmaSpent,
    items: belongings.record,
    vehicles: garage.record,
  };
  const [figures, items] = [own.concat(balances), belongings.changes.concat(garage.changes)];
  return {
    actor: withRecord({ ...merged, items: belongings.items }, next, get(listed, IMPORTED_AS)),
    ...{ figures, items, vehicles, isStranger },
    changesAnything: changesAnything(figures, items) || vehicles.some(({ merger }) => merger?.changesAnything),
  };
}

function newMergeContext(models: DataModelDefaults, picks: MergePicks = new Map(), isStranger = false): MergeContext {
  return { models, picks, isStranger, purchases: new PurchaseTracker(), scope: "", isCaughtUp: false };
}

export function mergeActor(
  holding: ExistingActor,
  household: ActorWithVehicles,
  models: DataModelDefaults,
  picks?: MergePicks,
): MergeResult {
  const isStranger = !holding.isBlank && !isSameActor(holding.actor, household.actor);
  return mergeWith(holding, household, newMergeContext(models, picks, isStranger));
}

/** An item that came with no actor keeps a record of its own. With nothing `stored`, it is new. */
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
