import { pick, sumBy } from "es-toolkit";
import { itemSource, storedAs } from "../../foundry/casts";
import { portableSource } from "../../foundry/documents";
import type { Action } from "../../rules/actions/action";
import type { Bounds } from "../../rules/changes/tally";
import { damagePenalty, matrixBoxes } from "../../rules/character/persona";
import { labelModifiers, type Modifier } from "../../rules/core/modifiers";
import { phrase, refusal, type Text } from "../../rules/core/text";
import { PHYSICAL_FIELDS } from "../../rules/items/common-fields";
import type { ValuesOf } from "../../rules/items/fields";
import { whyDown, type Icon } from "../../rules/items/icon";
import { itemFieldsOf, itemTypes, type ItemType, type ItemValues } from "../../rules/items/item-types";
import { acceptsMod, checkInstall, MOUNTS, type AddOn, type ModParent } from "../../rules/items/mods";
import type { Stock } from "../../rules/items/stock";
import { startItemAction } from "../../rules/items/timed-items";
import { isArmor, USUAL_CONCEALABILITY, type TradeItem } from "../../rules/items/trade-item";
import { derivedId } from "../../rules/util/ids";
import { isOneOf, recordOf, withoutUndefined } from "../../rules/util/lists";
import { storing, type ModelClass } from "../schema";
import { ItemData } from "./common";

const USUAL_DEVICE_RATING = 2;

/** The modifier targets that only vehicles use. An item with one of them is a vehicle modification. */
const VEHICLE_MOD_TARGETS = ["standardMount", "heavyMount", "manualOperation", "riggerInterface"];

/** The fields of an item's Matrix icon that depend on its type. Undefined if the item has no icon. */
export type IconFields = (Pick<Icon, "kind"> & Partial<Icon>) | undefined;

/** An installed add-on. `system` belongs to a temporary Item that is in no collection. */
export interface InstalledAddOn {
  id: string;
  mount: string;
  builtIn: boolean;
  system: PhysicalData;
}

/** Add-on Items, by parent and id. They are cached as constructing an Item takes far longer than preparing one. */
const madeAddOns = new WeakMap<SR6Item, Map<string, { json: string; item: SR6Item }>>();

function addOnOf(parent: SR6Item, id: string, source: object): SR6Item {
  const made = madeAddOns.get(parent) ?? new Map<string, { json: string; item: SR6Item }>();
  const json = JSON.stringify(source);
  const known = made.get(id);
  if (known?.json === json) return known.item;
  const item = Item.implementation.fromSource({ ...itemSource(source), _id: derivedId(`${parent.id ?? ""}${id}`) });
  // Foundry may leave a new Item unprepared while the world is starting up.
  item.prepareData();
  madeAddOns.set(parent, made.set(id, { json, item }));
  return item;
}

/** The base model of every item that is bought and carried. */
export class PhysicalData extends storing<ItemData, ValuesOf<typeof PHYSICAL_FIELDS>>(() => PHYSICAL_FIELDS, ItemData) {
  /** For an add-on: the item that it is installed in, and its key in that item's `addOns`. */
  #installedIn: { parent: PhysicalData; id: string } | undefined;
  #installed: InstalledAddOn[] | undefined;

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.#installed = undefined;
  }

  /** The add-ons installed directly in this item. */
  get installedAddOns(): InstalledAddOn[] {
    return (this.#installed ??= Object.entries(this.addOns).flatMap(([id, { mount, builtIn, item }]) => {
      // An update that races with the removal of an add-on leaves an entry with only the updated fields. Skip it.
      if (!("type" in item && "name" in item && isOneOf(Item.TYPES, item.type))) return [];
      const { system } = addOnOf(this.parent, id, item);
      if (!isPhysical(system)) return [];
      system.#installedIn = { parent: this, id };
      return [{ id, mount, builtIn, system }];
    }));
  }

  /** Where this item's data is stored: the UUID of the outermost item, and the path from that item's `system` to this one's. */
  get place(): { uuid: string; path: string } {
    if (!this.#installedIn) return { uuid: this.parent.uuid, path: "" };
    const { uuid, path } = this.#installedIn.parent.place;
    return { uuid, path: `${path}addOns.${this.#installedIn.id}.item.system.` };
  }

  get fittedTo(): PhysicalData | undefined {
    return this.#installedIn?.parent;
  }

  /** The actor who carries the item. An add-on is in no collection, so it asks its parent item. */
  get bearer(): SR6Actor | null {
    return this.#installedIn ? this.#installedIn.parent.bearer : this.parent.actor;
  }

  override get isFitted(): boolean {
    return this.#installedIn !== undefined;
  }

  get isInUse(): boolean {
    return this.whyInactive() === undefined;
  }

  get deviceRating(): number {
    return this.matrix.rating ?? this.usualDeviceRating;
  }

  get bounds(): Bounds {
    return { matrixDamage: matrixBoxes(this.deviceRating) };
  }

  /** Why the item's electronics are not working, or undefined if they are. */
  get outage(): Text | undefined {
    return whyDown({ ...this.matrix, rating: this.deviceRating });
  }

  /** The item's Matrix icon, or undefined if the item is not a device. */
  get icon(): Icon | undefined {
    const { iconFields, equipped, wireless, quantity, deviceRating: rating } = this;
    const { until, ...stored } = this.matrix;
    if (!iconFields || this.needsHost) return undefined;
    const own = { uuid: this.parent.uuid, rating, wireless: wireless && equipped && quantity > 0, notable: false };
    return { ...stored, ...this.identity, ...own, ...iconFields };
  }

  get stock(): Stock {
    return { ...this.identity, uuid: this.isFitted ? null : this.parent.uuid, quantity: this.quantity };
  }

  get asAddOn(): AddOn {
    const { key, fitsIn, mountsOn, capacityCost, rating } = this;
    return { name: this.parent.name, key, fitsIn, mountsOn, capacityCost, rating };
  }

  get asModParent(): ModParent {
    const { id, uuid, name } = this.parent;
    return {
      id: id ?? "",
      uuid,
      name,
      housings: [...(this.housing ? [this.housing] : []), ...this.housings],
      mounts: recordOf(MOUNTS, () => 0),
      ...pick(this, ["capacity", "rating", "quantity"]),
      fitted: this.installedAddOns.map(({ mount, builtIn, system }) => ({ ...system.asAddOn, mount, builtIn })),
    };
  }

  get goods(): TradeItem {
    return {
      ...this.stock,
      price: this.price + sumBy(this.installedAddOns, ({ builtIn, system }) => (builtIn ? 0 : system.goods.price)),
      ...pick(this, ["availability", "legality"]),
      concealability: this.concealability ?? this.usualConcealability,
      addOn: this.asAddOn,
      stack: this.stack,
      part: this.part,
      isArmor: isArmor(this.parent.type, this.fitsIn),
      isTriggered: this.matrix.state === "triggered",
      cargo: (changes) => foundry.utils.mergeObject(portableSource(this.parent), { system: withoutUndefined(changes) }),
    };
  }

  /** Item data for the rest of the stack, unequipped. They are split off when one item of the stack gets an add-on. */
  get spares(): unknown {
    return this.goods.cargo({ quantity: this.quantity - 1, equipped: false });
  }

  get part(): TradeItem["part"] {
    const isModification = Object.values(this.modifiers).some(({ target }) => VEHICLE_MOD_TARGETS.includes(target));
    return isModification ? "modification" : undefined;
  }

  /** A key shared by items that can stack together. An item that takes add-ons or wears out has none. */
  get stack(): string | undefined {
    const { key, rating, price, housing, ward, choice: chosen } = this;
    const { type, name } = this.parent;
    const isSingular = housing !== "" || this.housings.length > 0 || ward.status !== "";
    if (isSingular || itemTypes.get(type)?.neverStacks) return undefined;
    return JSON.stringify([type, key, name, rating, price, chosen]);
  }

  /** The housings that this item type provides, which decide the add-ons that fit it. */
  protected get housings(): string[] {
    return [];
  }

  protected get iconFields(): IconFields {
    return this.isElectronic ? { kind: "device" } : undefined;
  }

  protected get usualDeviceRating(): number {
    return USUAL_DEVICE_RATING;
  }

  /** True if the item stops working when its electronics fail. Any other item loses only its wireless bonus. */
  protected get isElectronic(): boolean {
    return false;
  }

  protected get usualConcealability(): number {
    return USUAL_CONCEALABILITY.other;
  }

  protected override get ownTag(): string {
    return this.#installedIn?.parent.ownTag ?? this.actionId;
  }

  override actions(): Action[] {
    const fitted = this.installedAddOns.flatMap(({ system }) => (system.isInUse ? system.actions() : []));
    const own = super.actions();
    const id = own.length > 0 ? `${this.actionId}.start` : this.actionId;
    const start = this.hasSwitch ? startItemAction({ ...this.stock, id }, super.listedModifiers()) : undefined;
    return [...own, ...(start ? [start] : []), ...fitted];
  }

  protected override listedModifiers(): Modifier[] {
    const value = damagePenalty(this.matrix.damage);
    const strain = value
      ? labelModifiers(this.actionId, phrase("SR6.Persona.damage"), [{ target: "dice", value, on: this.ownTag }])
      : [];
    return [
      ...super.listedModifiers(),
      ...strain,
      ...this.installedAddOns.flatMap(({ system }) => system.contribute()),
    ];
  }

  /** An item that is being used is in hand, so the modifiers to its own roll apply even if it is not equipped. */
  protected override whyInactive(needsWireless = false, ownRoll = false): Text | undefined {
    const outage = needsWireless || this.isElectronic ? this.outage : undefined;
    const offline = needsWireless && !this.wireless ? phrase("SR6.Part.wirelessOff") : outage;
    if (this.#installedIn) return this.#installedIn.parent.whyInactive(needsWireless, ownRoll) ?? offline;
    if (this.needsHost) return phrase("SR6.Part.unfitted");
    return !this.equipped && !ownRoll ? phrase("SR6.Part.unequipped") : offline;
  }
}

/** The class that the model of a physical item type extends. */
export function physicalModel<Type extends ItemType>(type: Type): ModelClass<PhysicalData, ItemValues<Type>> {
  return storing(() => itemFieldsOf(type), PhysicalData);
}

export function isPhysical(system: unknown): system is PhysicalData {
  return system instanceof PhysicalData;
}

export function requirePhysical({ system, name }: SR6Item): PhysicalData {
  if (!isPhysical(system)) throw refusal("SR6.Invalid.notGoods", { name });
  return system;
}

/** An item and all its add-ons, at any depth. */
export function itemAndAddOns(system: unknown): PhysicalData[] {
  return isPhysical(system)
    ? [system, ...system.installedAddOns.flatMap((fitted) => itemAndAddOns(fitted.system))]
    : [];
}

/** Whether any add-on of an item has Active Effects. This reads stored data, as constructing the add-ons would slow start-up. */
export function hasAddOnEffects(system: unknown): boolean {
  const { addOns } = storedAs<{ addOns?: Record<string, { item?: { effects?: unknown[]; system?: object } }> }>(system);
  return Object.values(addOns ?? {}).some(({ item }) => !!item?.effects?.length || hasAddOnEffects(item?.system ?? {}));
}

/** The Active Effects that an item's add-ons transfer to its owner. They stop while the parent item is not in use. */
export function addOnEffects(system: unknown): ActiveEffect.Implementation[] {
  const addOns = hasAddOnEffects(system) ? itemAndAddOns(system).slice(1) : [];
  return addOns.flatMap(({ isInUse, parent }) => (isInUse ? parent.transferredEffects : []));
}

/** The path between the id of an add-on and the id of an add-on nested in it. */
export const NESTED_ADD_ON_PATH = ".item.system.addOns.";

/** An item's add-ons at any depth, each followed by those nested in it. Each `id` is the path from the item's `addOns`. */
export function nestedAddOnsOf(system: unknown): InstalledAddOn[] {
  return (isPhysical(system) ? system.installedAddOns : []).flatMap((outer) => [
    outer,
    ...nestedAddOnsOf(outer.system).map((inner) => ({ ...inner, id: outer.id + NESTED_ADD_ON_PATH + inner.id })),
  ]);
}

/** Where an add-on would be installed: in the item itself (no `id`), or in a housing inside it, such as a scope. */
export function modParentFor(system: unknown, { asAddOn }: PhysicalData): { id?: string; host: ModParent } | undefined {
  if (!isPhysical(system)) return undefined;
  if (acceptsMod(system.asModParent, asAddOn)) return { host: system.asModParent };
  const housings = nestedAddOnsOf(system)
    .map(({ id, system: inner }) => ({ id, host: inner.asModParent }))
    .filter(({ host }) => host.capacity > 0 && acceptsMod(host, asAddOn));
  return housings.find(({ host }) => checkInstall(host, asAddOn).refusals.length === 0) ?? housings[0];
}

/** An actor's physical items, with all their add-ons. */
export function gearOf({ items }: SR6Actor): PhysicalData[] {
  return items.contents.flatMap(({ system }) => itemAndAddOns(system));
}
