// A table in miniature, for the tests of importing again: plain sources, and defaults that stand for the data models'.

import { toMerged } from "es-toolkit";
import { asOwnedVehicles } from "../build/actor";
import { mergeActor, withImportRecord } from "../merge/actor";

const PHYSICAL = [
  "weapon",
  "ammo",
  "armor",
  "gear",
  "accessory",
  "augmentation",
  "sin",
  "license",
  "lifestyle",
  "focus",
];
const ACTOR = { nuyen: 0, karma: 0, karmaSpent: 0, heat: 0, reputation: 0, initiation: 0, biography: "" };

function blank(type) {
  if (["character", "npc", "vehicle"].includes(type))
    return { ...ACTOR, monitors: { physical: { damage: 0 } }, edge: { value: 1 } };
  const common = { key: "", rating: null, description: "", choice: "", modifiers: {} };
  return PHYSICAL.includes(type) ? { ...common, quantity: 1, price: 0, equipped: true, addOns: {} } : common;
}

const complete = (source) => ({ ...source, system: toMerged(blank(source.type), source.system) });

export const models = { blank, complete };

/** As Foundry would store it. */
export function stored(actor) {
  return JSON.parse(JSON.stringify({ ...complete(actor), items: (actor.items ?? []).map(complete) }));
}

/** The table after a first import. */
export function seated({ actor, vehicles = [] }) {
  const _id = "runner0000000000";
  return {
    actor: stored(withImportRecord({ ...actor, _id }, models, vehicles)),
    vehicles: asOwnedVehicles(vehicles, _id).map((one) => ({ source: stored(withImportRecord(one, models)) })),
  };
}

/** The table after one more import, with the merger that led to it. */
export function imported(table, { actor, vehicles = [] }, picks = {}) {
  const merger = mergeActor(table, { actor, vehicles }, models, new Map(Object.entries(picks)));
  const fleet = new Map(table.vehicles.map((one) => [one.source._id, one]));
  for (const { source, merger: own } of merger.vehicles) {
    const [vehicle] = own ? [source] : asOwnedVehicles([source], table.actor._id);
    fleet.set(vehicle._id, { source: stored(vehicle) });
  }
  return { actor: stored(merger.actor), vehicles: [...fleet.values()], merger };
}
