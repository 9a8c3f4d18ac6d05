import { itemSource, storedAs } from "../../foundry/casts";
import { portableSource } from "../../foundry/documents";
import type { Action } from "../../rules/actions/action";
import type { Bounds } from "../../rules/changes/tally";
import { damagePenalty, matrixBoxes } from "../../rules/character/persona";
import type { Stock } from "../../rules/combat/stock";
import { LIMITS } from "../../rules/core/limits";
import { labelModifiers, type Modifier } from "../../rules/core/modifiers";
import { phrase, type Text } from "../../rules/core/text";
import {
  acceptsMod,
  checkInstall,
  HOUSINGS,
  MOUNTS,
  OWN_HOUSINGS,
  type AddOn,
  type ModParent,
} from "../../rules/gear/mods";
import { startItemAction } from "../../rules/gear/timed-items";
import { isArmor, LEGALITIES, type TradeItem } from "../../rules/gear/trade-item";
import { whyDown, type Icon } from "../../rules/matrix/network";
import { USUAL_CONCEALABILITY } from "../../rules/social/concealment";
import { derivedId } from "../../rules/util/ids";
import { addUp, isOneOf, recordOf, withoutUndefined } from "../../rules/util/lists";
import { iconSchema } from "../actors/persona-fields";
import { choice, fieldPerKey, flag, number, optionalNumber, receiptsSchema, text } from "../fields";
import { commonSchema, ItemData } from "../items/common";

const { ArrayField, ObjectField, SchemaField, TypedObjectField } = foundry.data.fields;

export const PROTECTED_STATUSES = ["", "burning", "chilled", "corrosive", "zapped"] as const;

const USUAL_DEVICE_RATING = 2;

/** The targets of the modifiers that only a vehicle has a use for. */
const VEHICLE_MOD_TARGETS = ["standardMount", "heavyMount", "manualOperation", "riggerInterface"];

export function physicalSchema() {
  return {
    ...commonSchema(),
    equipped: flag(true),
    wireless: flag(true),
    quantity: number(LIMITS.count, 1),
    price: number(LIMITS.price),
    /** What it costs to keep, each month. */
    monthly: number(LIMITS.money),
    availability: number(),
    legality: choice(LEGALITIES),
    /** Null leaves it to what is usual for its kind. */
    concealability: optionalNumber(),
    ward: new SchemaField({ status: choice(PROTECTED_STATUSES), uses: number(), used: number() }),

    housing: choice(["", ...OWN_HOUSINGS]),
    capacity: number(),
    /** Each holds its item whole, so that it goes wherever its host is copied or exported. */
    addOns: new TypedObjectField(new SchemaField({ mount: text(), builtIn: flag(false), item: new ObjectField() })),

    fitsIn: new ArrayField(choice(HOUSINGS)),
    mountsOn: new ArrayField(choice(MOUNTS)),
    capacityCost: number(),
    /** It does nothing until it is fitted. */
    needsHost: flag(false),

    matrix: iconSchema(),

    tallies: fieldPerKey(["stock", "ammo", "matrixDamage", "marks"], receiptsSchema),
  };
}

export type PhysicalSchema = ReturnType<typeof physicalSchema>;

/** An add-on, as an item that is in no collection. */
export interface InstalledAddOn {
  id: string;
  mount: string;
  builtIn: boolean;
  system: PhysicalData;
}

/** By host, then by id. Making an item takes far longer than preparing one, and an actor is prepared at every change. */
const madeAddOns = new WeakMap<Item.Implementation, Map<string, { json: string; item: Item.Implementation }>>();

function addOnOf(host: Item.Implementation, id: string, source: object): Item.Implementation {
  const made = madeAddOns.get(host) ?? new Map<string, { json: string; item: Item.Implementation }>();
  const json = JSON.stringify(source);
  const known = made.get(id);
  if (known?.json === json) return known.item;
  const item = Item.implementation.fromSource({ ...itemSource(source), _id: derivedId(`${host.id ?? ""}${id}`) });
  // Foundry may leave it unprepared while the world is starting up.
  item.prepareData();
  madeAddOns.set(host, made.set(id, { json, item }));
  return item;
}

/** A thing that is bought and carried. */
export abstract class PhysicalData<Schema extends PhysicalSchema = PhysicalSchema> extends ItemData<Schema> {
  declare equipped: boolean;
  declare wireless: boolean;
  declare quantity: number;

  /** For an add-on: what it is fitted to. */
  #fittedTo: { host: PhysicalData; id: string } | undefined;
  #fittings: InstalledAddOn[] | undefined;

  get #own(): foundry.data.fields.SchemaField.InitializedData<PhysicalSchema> {
    return this;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.#fittings = undefined;
  }

  /** Its add-ons. */
  get fittings(): InstalledAddOn[] {
    return (this.#fittings ??= Object.entries(this.#own.addOns).flatMap(([id, { mount, builtIn, item }]) => {
      // An update that races with taking one out leaves only its own fields behind.
      if (!("type" in item && "name" in item && isOneOf(Item.TYPES, item.type))) return [];
      const { system } = addOnOf(this.parent, id, item);
      if (!isPhysical(system) || !isPhysical(this)) return [];
      system.#fittedTo = { host: this, id };
      return [{ id, mount, builtIn, system }];
    }));
  }

  /** The stored item that it is, or is inside of, with the path from that item's `system` to its own. */
  get place(): { uuid: string; path: string } {
    if (!this.#fittedTo) return { uuid: this.parent.uuid, path: "" };
    const { uuid, path } = this.#fittedTo.host.place;
    return { uuid, path: `${path}addOns.${this.#fittedTo.id}.item.system.` };
  }

  get fittedTo(): PhysicalData | undefined {
    return this.#fittedTo?.host;
  }

  /** An add-on is in no collection, so it asks its host. */
  get bearer(): Actor.Implementation | null {
    return this.#fittedTo ? this.#fittedTo.host.bearer : this.parent.actor;
  }

  get isFitted(): boolean {
    return this.#fittedTo !== undefined;
  }

  get isInUse(): boolean {
    return this.whyInactive(false, false) === undefined;
  }

  get deviceRating(): number {
    return this.#own.matrix.rating ?? this.usualDeviceRating;
  }

  get bounds(): Bounds {
    return { matrixDamage: matrixBoxes(this.deviceRating) };
  }

  /** Why its electronics do nothing. */
  get outage(): Text | undefined {
    return whyDown({ ...this.#own.matrix, rating: this.deviceRating });
  }

  /** How it shows in the Matrix, if it is a device at all. */
  get icon(): Icon | undefined {
    const { looks, equipped, wireless, quantity, deviceRating: rating } = this;
    const { until, ...stored } = this.#own.matrix;
    const { id, uuid, name, img } = this.parent;
    if (!looks || this.#own.needsHost) return undefined;
    const isOn = wireless && equipped && quantity > 0;
    return {
      ...stored,
      id: id ?? "",
      uuid,
      name,
      img: img ?? undefined,
      rating,
      wireless: isOn,
      notable: false,
      ...looks,
    };
  }

  get stock(): Stock {
    const { id, uuid, name, img } = this.parent;
    return { id: id ?? "", uuid: this.isFitted ? null : uuid, name, img: img ?? undefined, quantity: this.quantity };
  }

  get asAddOn(): AddOn {
    const { key, fitsIn, mountsOn, capacityCost, rating } = this.#own;
    return { name: this.parent.name, key, fitsIn, mountsOn, capacityCost, rating };
  }

  get asHost(): ModParent {
    const { id, uuid, name } = this.parent;
    const { housing, capacity, rating, quantity } = this.#own;
    return {
      id: id ?? "",
      uuid,
      name,
      housings: [...(housing ? [housing] : []), ...this.housings],
      mounts: recordOf(MOUNTS, () => 0),
      capacity,
      rating,
      quantity,
      fitted: this.fittings.map(({ mount, builtIn, system }) => ({ ...system.asAddOn, mount, builtIn })),
    };
  }

  get goods(): TradeItem {
    const { price, availability, legality, concealability } = this.#own;
    return {
      ...this.stock,
      price: price + addUp(this.fittings.map(({ builtIn, system }) => (builtIn ? 0 : system.goods.price))),
      availability,
      legality,
      concealability: concealability ?? this.usualConcealability,
      addOn: this.asAddOn,
      stack: this.stack,
      part: this.part,
      isArmor: isArmor(this.parent.type, this.#own.fitsIn),
      isTriggered: this.#own.matrix.state === "triggered",
      cargo: (changes) => foundry.utils.mergeObject(portableSource(this.parent), { system: withoutUndefined(changes) }),
    };
  }

  /** The data for all of its stack but one, put away. They part from it when something is fitted to that one. */
  get spares(): unknown {
    return this.goods.cargo({ quantity: this.quantity - 1, equipped: false });
  }

  get part(): TradeItem["part"] {
    const isModification = Object.values(this.#own.modifiers).some(({ target }) =>
      VEHICLE_MOD_TARGETS.includes(target),
    );
    return isModification ? "modification" : undefined;
  }

  /** What makes others the same as it. A host is never one of a stack, nor is anything that wears out. */
  get stack(): string | undefined {
    const { key, rating, price, housing, ward, choice: chosen } = this.#own;
    const { type, name } = this.parent;
    const isSingular = housing !== "" || this.housings.length > 0 || ward.status !== "";
    return isSingular ? undefined : JSON.stringify([type, key, name, rating, price, chosen]);
  }

  /** What its type makes it as a host. */
  protected get housings(): string[] {
    return [];
  }

  /** What its type makes it in the Matrix. */
  protected get looks(): (Pick<Icon, "kind"> & Partial<Icon>) | undefined {
    return undefined;
  }

  protected get usualDeviceRating(): number {
    return USUAL_DEVICE_RATING;
  }

  /** It does nothing without its electronics, where any other thing loses only its wireless bonus. */
  protected get isElectronic(): boolean {
    return false;
  }

  protected get usualConcealability(): number {
    return USUAL_CONCEALABILITY.other;
  }

  protected override get ownTag(): string {
    return this.#fittedTo?.host.ownTag ?? this.actionId;
  }

  override actions(): Action[] {
    const fitted = this.fittings.flatMap(({ system }) => (system.isInUse ? system.actions() : []));
    const own = super.actions();
    const id = own.length > 0 ? `${this.actionId}.start` : this.actionId;
    const start = this.hasSwitch ? startItemAction({ ...this.stock, id }, super.contribute()) : undefined;
    return [...own, ...(start ? [start] : []), ...fitted];
  }

  override contribute(): Modifier[] {
    const value = damagePenalty(this.#own.matrix.damage);
    const strain = value
      ? labelModifiers(this.actionId, phrase("SR6.Persona.damage"), [{ target: "dice", value, on: this.ownTag }])
      : [];
    return [...super.contribute(), ...strain, ...this.fittings.flatMap(({ system }) => system.contribute())];
  }

  /** Whatever is being used is in hand, so what it does for its own roll needs no equipping. */
  protected override whyInactive(needsWireless: boolean, ownRoll: boolean): Text | undefined {
    const outage = needsWireless || this.isElectronic ? this.outage : undefined;
    const offline = needsWireless && !this.wireless ? phrase("SR6.Part.wirelessOff") : outage;
    if (this.#fittedTo) return this.#fittedTo.host.whyInactive(needsWireless, ownRoll) ?? offline;
    if (this.#own.needsHost) return phrase("SR6.Part.unfitted");
    return !this.equipped && !ownRoll ? phrase("SR6.Part.unequipped") : offline;
  }
}

export function isPhysical(system: unknown): system is PhysicalData {
  return system instanceof PhysicalData;
}

/** An item, its add-ons, and theirs. */
export function itemAndAddOns(system: unknown): PhysicalData[] {
  return isPhysical(system) ? [system, ...system.fittings.flatMap((fitted) => itemAndAddOns(fitted.system))] : [];
}

/** Whether an add-on has Active Effects. It reads what is stored, as making the add-ons would slow start-up. */
export function hasAddOnEffects(system: unknown): boolean {
  const { addOns } = storedAs<{ addOns?: Record<string, { item?: { effects?: unknown[]; system?: object } }> }>(system);
  return Object.values(addOns ?? {}).some(({ item }) => !!item?.effects?.length || hasAddOnEffects(item?.system ?? {}));
}

/** The Active Effects that an item's add-ons pass to its owner. Like their modifiers, they stop with their host. */
export function addOnEffects(system: unknown): ActiveEffect.Implementation[] {
  const addOns = hasAddOnEffects(system) ? itemAndAddOns(system).slice(1) : [];
  return addOns.flatMap(({ isInUse, parent }) => (isInUse ? parent.transferredEffects : []));
}

/** What leads from the id of an add-on to the id of one that it holds. */
export const NESTED_ADD_ON_PATH = ".item.system.addOns.";

/** An item's add-ons, each followed by its own. Their ids are their paths from the item's `addOns`. */
export function nestedAddOnsOf(system: unknown): InstalledAddOn[] {
  return (isPhysical(system) ? system.fittings : []).flatMap((outer) => [
    outer,
    ...nestedAddOnsOf(outer.system).map((inner) => ({ ...inner, id: outer.id + NESTED_ADD_ON_PATH + inner.id })),
  ]);
}

/** What would take an add-on: the item itself, with no id, or a housing that is fitted to it, such as a scope. */
export function modParentFor(system: unknown, { asAddOn }: PhysicalData): { id?: string; host: ModParent } | undefined {
  if (!isPhysical(system)) return undefined;
  if (acceptsMod(system.asHost, asAddOn)) return { host: system.asHost };
  const housings = nestedAddOnsOf(system)
    .map(({ id, system: inner }) => ({ id, host: inner.asHost }))
    .filter(({ host }) => host.capacity > 0 && acceptsMod(host, asAddOn));
  return housings.find(({ host }) => checkInstall(host, asAddOn).refusals.length === 0) ?? housings[0];
}

/** The physical items of an actor, with all that is fitted to them. */
export function gearOf({ items }: Actor.Implementation): PhysicalData[] {
  return items.contents.flatMap(({ system }) => itemAndAddOns(system));
}
