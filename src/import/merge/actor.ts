// Importing into an actor that is there already. It is a merge of three sides: the file, what the file said last time,
// and the table. What the file has changed since is applied, and whatever happened at the table stays.

import { toMerged } from "es-toolkit";
import { get, set } from "es-toolkit/compat";
import { fold } from "../../rules/core/text";
import { fleetOf, type Household } from "../build/actor";
import type { Source } from "../match/library";
import { textAt } from "../parse/json-values";
import { balanceSides, mergeBalances, mergeTraits, recordedTraits, type Traits } from "./actor-fields";
import { changesAnything, type FigureChange, type ItemChange, type Picks } from "./changes";
import type { Merging } from "./context";
import { stillCorrected } from "./corrected-values";
import { entriesOf, piecesOf, vehiclePiece } from "./flat-items";
import { mergeItems } from "./items";
import { IMPORTED_AS, LAST_IMPORT, lastImportOf, type LastImport } from "./last-import";
import { Purchases } from "./prices";
import type { Models } from "./values";
import { mergeFleet, type Garage } from "./vehicles";

/** What the table has. */
export interface Holding {
  actor: Source;
  /** Nothing has been filled in yet. */
  isBlank?: boolean;
  vehicles?: Garage["held"];
}

export interface Merger {
  /** As it will be, with its new record. */
  actor: Source;
  figures: FigureChange[];
  items: ItemChange[];
  /** Those that the file lists and the table will have, in the file's order. One with no `merger` is new. */
  vehicles: { source: Source; merger?: Merger }[];
  isStranger: boolean;
  changesAnything: boolean;
}

function withRecord(source: Source, record: LastImport, importedAs?: unknown): Source {
  const copy = { ...source, flags: toMerged({}, source.flags ?? {}) };
  if (importedAs !== undefined) set(copy, IMPORTED_AS, importedAs);
  return set(copy, LAST_IMPORT, record);
}

/** A new actor, with the record that the next import needs. */
export function recorded(actor: Source, models: Models, vehicles: readonly Source[] = []): Source {
  return withRecord(actor, {
    values: [...recordedTraits(actor, undefined, models)],
    karmaSpent: 0,
    items: entriesOf(piecesOf(actor.items ?? [], models)),
    vehicles: entriesOf(fleetOf(vehicles, actor._id ?? "").map(vehiclePiece)),
  });
}

/** Its id, its name or the name that it was imported under is the file's. */
export function isSameActor(stored: { _id?: string | null; name: string; flags?: unknown }, listed: Source): boolean {
  const names = [textAt(stored.flags, "shadowrun6e.importedAs"), fold(stored.name)];
  return (listed._id !== undefined && listed._id === stored._id) || names.includes(fold(listed.name));
}

function looksOf(stored: Source, { img, prototypeToken }: Source): object {
  const token = toMerged(stored.prototypeToken ?? {}, prototypeToken ?? {});
  return typeof img === "string" ? { img, prototypeToken: token } : {};
}

function mergeWith(holding: Holding, { actor: listed, vehicles: fleet }: Household, given: Merging): Merger {
  const { actor: stored, isBlank = false, vehicles: held = [] } = holding;
  const record = lastImportOf(stored);
  const traits: Traits = { stored, listed, record, isBlank };
  const { last, file, table } = balanceSides("nuyen", traits) ?? {};
  const merging = { ...given, isCaughtUp: given.isCaughtUp || (file === table && file !== last) };
  const { models, isStranger } = merging;

  const merged: Source = { ...stored, system: structuredClone(stored.system), ...(isBlank && looksOf(stored, listed)) };
  const own = mergeTraits(merged, traits, merging);
  const belongings = mergeItems(stored.items ?? [], listed.items ?? [], record?.items, merging);
  const garage = mergeFleet({ ownerId: stored._id ?? "", held }, fleet, record?.vehicles, merging);
  const vehicles = garage.vehicles.map(({ listed: actor, stored: vehicle, name }) => {
    if (!vehicle) return { source: { ...recorded(actor, models), name } };
    const within = { ...merging, scope: vehicle._id ?? "", isStranger: false };
    const merger = mergeWith({ actor: vehicle }, { actor, vehicles: [] }, within);
    return { source: merger.actor, merger };
  });
  const { changes: balances, karmaSpent } = mergeBalances(merged, traits, merging);

  const values = [...recordedTraits(listed, record, models)];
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

function begin(models: Models, picks: Picks = new Map(), isStranger = false): Merging {
  return { models, picks, isStranger, purchases: new Purchases(), scope: "", isCaughtUp: false };
}

export function merge(holding: Holding, household: Household, models: Models, picks?: Picks): Merger {
  const isStranger = !holding.isBlank && !isSameActor(holding.actor, household.actor);
  return mergeWith(holding, household, begin(models, picks, isStranger));
}

/** An item that came with no actor keeps a record of its own. With nothing `stored`, it is new. */
export function mergeLooseItem(stored: Source | undefined, listed: Source, models: Models): Source {
  const last = stored && lastImportOf(stored)?.items;
  const { items, record } = mergeItems(stored ? [stored] : [], [listed], last, begin(models));
  const merged = stored ? (items.find(({ _id }) => _id === stored._id) ?? stored) : listed;
  return withRecord(merged, { values: [], karmaSpent: 0, items: record, vehicles: [] });
}
