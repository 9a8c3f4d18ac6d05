// Builds temporary documents from a draft, so that its numbers are derived exactly as a character's are.

import * as v from "valibot";
import { actorDataOf } from "../../data/actors/models";
import { ItemData } from "../../data/items/common";
import { systemOf } from "../../data/items/models";
import { isPhysical, itemAndAddOns, type PhysicalData } from "../../data/items/physical";
import { vehicleOf } from "../../data/vehicles/vehicle";
import { actorSource, itemSource } from "../../foundry/casts";
import { currentHouseRules } from "../../foundry/settings";
import { needsChoice } from "../../import/build/item-data";
import { LANGUAGE_LEVELS } from "../../rules/actions/test-actions";
import type { Character } from "../../rules/character/character";
import { totalOf } from "../../rules/core/breakdown";
import { foldCaseAndAccents } from "../../rules/core/text";
import { draftSystemData, type Draft } from "../../rules/creation/draft";
import type { Build, DraftItem } from "../../rules/creation/draft-items";
import { creationTypeOf } from "../../rules/creation/steps";
import { livingCost } from "../../rules/gear/lifestyle";
import type { TradeItem } from "../../rules/gear/trade-item";
import { modIssuesOf } from "../../rules/items/mods";
import { markedUp, surchargesOn } from "../../rules/items/trade-item";
import type { DocumentSource } from "../../rules/util/document-source";
import { addUp } from "../../rules/util/lists";
import { assembleDraftEntries, hasKnownType } from "./draft-entries";
import { DraftFlag, rawDraftFlag, type DraftEntry, type StoredDraft } from "./stored-draft";

export interface DraftModel extends Build {
  actor: SR6Actor;
  /** The draft's vehicles, by the id of their entry. */
  vehicles: Map<string, SR6Actor>;
  /** The data that finishing the draft would store. */
  sources: { items: DocumentSource[]; vehicles: DocumentSource[] };
  /** An entry's data model, with its add-ons. Undefined for a vehicle, and for a module's type that is no `ItemData`. */
  systemOf(entry: DraftEntry): ItemData | undefined;
}

function costOf(goods: TradeItem, buyer: Character): number {
  const surcharge = totalOf(surchargesOn(goods, buyer));
  return surcharge === 0 ? goods.price * goods.quantity : markedUp(goods.price * goods.quantity, surcharge);
}

function purchaseOf(systems: PhysicalData[], price: number, buyer: Character): NonNullable<DraftItem["purchase"]> {
  const bought = (system: PhysicalData): PhysicalData[] => [
    system,
    ...system.installedAddOns.flatMap((fitted) => (fitted.builtIn ? [] : bought(fitted.system))),
  ];
  return {
    price: price + addUp(systems.map(({ goods }) => costOf(goods, buyer))),
    parts: systems.flatMap(bought).map(({ goods }) => goods),
    faults: systems.flatMap(itemAndAddOns).flatMap(({ asModParent }) => modIssuesOf(asModParent)),
  };
}

/** Whether an item needs a choice that has not been made. Spells and complex forms choose at each use instead. */
function isUnchosen(system: ItemData): boolean {
  return needsChoice(system) && !system.choice && !["spell", "complexForm"].includes(system.parent.type);
}

function maxCopiesOf({ parent: item }: ItemData): number | undefined {
  const [echo, metamagic, power] = [systemOf(item, "echo"), systemOf(item, "metamagic"), systemOf(item, "adeptPower")];
  if (metamagic) return metamagic.repeats ? undefined : 1;
  if (power) return power.paidBy || (power.chooses && !power.choice) ? undefined : 1;
  return creationTypeOf(item.type).isUnique ? 1 : echo?.most;
}

/** A key that is equal for duplicate items. Of an echo's choices, only a Matrix attribute tells two apart. */
function duplicateKeyOf({ parent: item, key, chooses, choice }: ItemData): string {
  const chosen = item.type === "echo" && chooses !== "matrixAttribute" ? "" : foldCaseAndAccents(choice);
  return JSON.stringify([item.type, key || item.name, chosen, systemOf(item, "adeptPower")?.paidBy]);
}

function learningOf(item: ItemData["parent"]): DraftItem["learning"] {
  const level = item.type === "knowledge" ? "basic" : systemOf(item, "language")?.level;
  return level && { picks: level === "native" ? 0 : LANGUAGE_LEVELS.indexOf(level) + 1, isNative: level === "native" };
}

function pickOf(system: ItemData, character: Character): DraftItem {
  const item = system.parent;
  const [quality, implant] = [systemOf(item, "quality"), systemOf(item, "augmentation")];
  const [power, focus] = [systemOf(item, "adeptPower"), systemOf(item, "focus")];
  const pick: DraftItem = {
    id: item.id ?? "",
    name: item.name,
    type: item.type,
    system,
    isUnchosen: isUnchosen(system),
    likeness: duplicateKeyOf(system),
    most: maxCopiesOf(system),
    quality: quality && {
      karma: quality.kind === "negative" ? -quality.karma : quality.karma,
      allowsMentor: quality.key === "mentorSpirit",
    },
    contact: systemOf(item, "contact"),
    learning: learningOf(item),
    adeptsOnly: systemOf(item, "metamagic")?.adeptsOnly,
    whyUnpaid: power?.paidBy ? power.hindrance : undefined,
    bond: focus?.bonded ? { karma: focus.karma * focus.focus.force, force: focus.focus.force } : undefined,
    ...(implant?.isInUse && implant.exclusion),
  };
  if (!isPhysical(system)) return pick;
  const { price, quantity, isLifestyle } = system.goods;
  const surcharge = isLifestyle ? quantity * (livingCost({ price, taxed: false }, character) - price) : 0;
  return { ...pick, purchase: purchaseOf([system], surcharge, character) };
}

/** A vehicle as a purchase. Its stock items are included in its price. */
function vehiclePick(id: string, vehicle: SR6Actor, { entries }: StoredDraft, buyer: Character): DraftItem[] {
  const system = vehicleOf(vehicle);
  if (!system) return [];
  const installed = entries.filter(({ host }) => host === id);
  const fitted = installed.map(({ source }): unknown => vehicle.items.get(source._id)?.system);
  const { price, parts, faults } = purchaseOf(fitted.filter(isPhysical), costOf(system.goods, buyer), buyer);
  const purchase = { price, parts: [system.goods, ...parts], faults: [...faults, ...system.vehicle.mounting.faults] };
  return [{ id, name: vehicle.name, type: "vehicle", system, likeness: id, purchase }];
}

function unknownPick({ source: { _id: id, name, type, system } }: DraftEntry): DraftItem {
  return { id, name, type, system, likeness: id, isUnknown: true };
}

/** An enchanter's spells are preparations. */
function asLearned(source: DocumentSource, { talent, aspect }: Draft): DocumentSource {
  const isPrepared = source.type === "spell" && talent === "aspected" && aspect === "enchanting";
  return isPrepared ? { ...source, system: { ...source.system, alchemical: true } } : source;
}

export function draftModelOf(stored: StoredDraft): DraftModel {
  const { name, plan: draft } = stored;
  const all = assembleDraftEntries(stored.entries);
  const sources = {
    items: all.filter(({ type }) => type !== "vehicle").map((source) => asLearned(source, draft)),
    vehicles: all.filter(({ type }) => type === "vehicle"),
  };
  const make = (source: object): SR6Actor => new Actor.implementation(actorSource(source));
  const actor = make({ name, type: "character", system: draftSystemData(draft, sources.items), items: sources.items });
  const character = actorDataOf(actor);
  if (!character) throw new TypeError("A draft is a character.");
  const vehicles = new Map(sources.vehicles.map((source) => [source._id ?? "", make(source)]));
  const picks = [
    ...actor.items.contents.flatMap(({ system }) => (system instanceof ItemData ? pickOf(system, character) : [])),
    ...[...vehicles].flatMap(([id, vehicle]) => vehiclePick(id, vehicle, stored, character)),
    ...stored.entries.filter((entry) => !hasKnownType(entry)).map(unknownPick),
  ];
  const fitted = new Map<string, SR6Item>();
  const entrySystem = ({ host, source: { _id: id, type } }: DraftEntry): ItemData | undefined => {
    const isNew = host && type !== "vehicle" && !fitted.has(id);
    const source = isNew && assembleDraftEntries(stored.entries, host).find(({ _id }) => _id === id);
    if (source) fitted.set(id, new Item.implementation(itemSource(source)));
    const system: unknown = (actor.items.get(id) ?? fitted.get(id))?.system;
    return system instanceof ItemData ? system : undefined;
  };
  return { draft, picks, character, house: currentHouseRules(), actor, vehicles, sources, systemOf: entrySystem };
}

type DraftReading = { stored: StoredDraft; model: DraftModel } | { damage: string };

/** A character's draft, if they have one, or what is wrong with it. */
export function readDraft(actor: SR6Actor): DraftReading | undefined {
  const flag = rawDraftFlag(actor);
  if (!flag) return undefined;
  const { success, output: stored, issues } = v.safeParse(DraftFlag, flag);
  if (!success) return { damage: v.getDotPath(issues[0]) ?? issues[0].message };
  try {
    return { stored, model: draftModelOf(stored) };
  } catch (error) {
    return { damage: error instanceof Error ? error.message : String(error) };
  }
}
