import { currentHouseRules } from "../../foundry/settings";
import type { Bounds } from "../../rules/changes/tally";
import type { DerivedCharacter } from "../../rules/character/character";
import { matrixBoxes, type Hardware } from "../../rules/character/persona";
import { sum } from "../../rules/core/breakdown";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import { DEVICE_STATES, whyDown, type Icon } from "../../rules/items/icon";
import { LEGALITIES, type Legality, type TradeItem } from "../../rules/items/trade-item";
import { addUp, recordOf } from "../../rules/util/lists";
import { runningAutosofts } from "../../rules/vehicles/autosofts";
import { weaponMountsOf, type WeaponMounts } from "../../rules/vehicles/mounts";
import {
  CONTROL_MODES,
  electronicsOf,
  VEHICLE_DEVICE_ID,
  VEHICLE_KINDS,
  VEHICLE_MEDIUMS,
  VEHICLE_STATISTICS,
  vehicleCharacterStats,
  vehicleModifiers,
  type DriveState,
  type Vehicle,
  type VehicleStatistics,
} from "../../rules/vehicles/vehicle";
import { ACTOR_TALLIES, ActorData } from "../actors/character";
import { personaFields } from "../actors/persona-fields";
import { WeaponData } from "../combat/weapon";
import { choice, fieldPerKey, flag, number, optionalNumber, receiptsSchema, text } from "../fields";
import { isPhysical } from "../items/physical";

const { ArrayField, SchemaField } = foundry.data.fields;

type Schema = ReturnType<typeof ActorData.defineSchema>;

/** The statistics of a small car. */
const DEFAULT_STATISTICS = {
  handling: 4,
  acceleration: 10,
  speedInterval: 20,
  topSpeed: 150,
  body: 8,
  armor: 3,
  pilot: 1,
  sensor: 1,
  seats: 4,
};

export function statisticLimitOf(statistic: string): "count" | "rating" {
  return ["acceleration", "speedInterval", "topSpeed"].includes(statistic) ? "count" : "rating";
}

function ownSchema(): object {
  return {
    key: text(),
    kind: choice(VEHICLE_KINDS),
    category: text(),
    medium: choice(VEHICLE_MEDIUMS),
    ...recordOf(VEHICLE_STATISTICS, (id) => number(LIMITS[statisticLimitOf(id)], DEFAULT_STATISTICS[id])),
    handlingOffRoad: optionalNumber(),
    price: number(LIMITS.price),
    availability: number(),
    legality: choice(LEGALITIES),
    source: new SchemaField({ book: text(), page: optionalNumber(LIMITS.count) }),
    owner: text(),
    drive: new SchemaField({
      ...recordOf(["speed", "from"], () => number(LIMITS.count)),
      ...recordOf(["offRoad", "cable"], () => flag(false)),
      ...recordOf(["round", "controller", "order", "note", "quarry"], () => text()),
      mode: choice(CONTROL_MODES),
      gaps: new ArrayField(text()),
    }),
    // A vehicle is a device as well as a persona, so it has the fields of both.
    matrix: new SchemaField({ ...personaFields(), damage: number(), state: choice(DEVICE_STATES), note: text() }),
    edge: new SchemaField({ value: number() }),
    tallies: fieldPerKey([...ACTOR_TALLIES, "matrixDamage"], receiptsSchema),
  };
}

/** A vehicle, drone or turret, without its operator. Code in `play/` combines it with whoever controls it. */
export class VehicleData extends ActorData implements VehicleStatistics {
  declare key: string;
  declare kind: VehicleStatistics["kind"];
  declare category: string;
  declare medium: VehicleStatistics["medium"];
  declare handling: number;
  declare handlingOffRoad: number | null;
  declare acceleration: number;
  declare speedInterval: number;
  declare topSpeed: number;
  declare body: number;
  declare armor: number;
  declare pilot: number;
  declare sensor: number;
  declare seats: number;
  declare price: number;
  declare availability: number;
  declare legality: Legality;
  declare source: { book: string; page: number | null };
  /** The UUID of the character whose sheet lists the vehicle. */
  declare owner: string;
  declare drive: DriveState;
  declare matrix: ActorData["matrix"] & Pick<Icon, "damage" | "state" | "note">;
  declare vehicle: Vehicle;

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...ownSchema() };
  }

  override get bounds(): Bounds {
    return { ...super.bounds, matrixDamage: matrixBoxes(this.sensor) };
  }

  get icon(): Icon {
    const { uuid, name, img } = this.parent;
    const { damage, state, note } = this.matrix;
    const plain = { kind: "device", notable: true, silent: false, wireless: true, apart: false } as const;
    return {
      ...plain,
      id: VEHICLE_DEVICE_ID,
      uuid,
      name,
      img: img ?? undefined,
      rating: this.sensor,
      damage,
      state,
      note,
    };
  }

  get goods(): TradeItem {
    const { id, uuid, name, img } = this.parent;
    const { key, price, availability, legality } = this;
    return {
      ...{ id: id ?? "", uuid, name, img: img ?? undefined, quantity: 1, model: uuid },
      ...{ price, availability, legality, concealability: 0 },
      addOn: { name, key, fitsIn: [], mountsOn: [], capacityCost: 0, rating: null },
      cargo: () => undefined,
    };
  }

  /** The mounts and mounted weapons that the vehicle would have with these items. */
  mountingWith(items: Item.Implementation[]): WeaponMounts {
    const systems: unknown[] = items.map(({ system }) => system);
    const weapons = systems.flatMap((system) => {
      if (!(system instanceof WeaponData) || !system.equipped) return [];
      const { actionId: id, parent, kind, category, payload } = system;
      return [{ id, name: parent.name, kind, category, payload }];
    });
    const count = (target: string): number => gearTotalFor(systems, target);
    const isManual = this.kind !== "drone" && count("manualOperation") > 0;
    return weaponMountsOf(
      this.body,
      { standard: count("standardMount"), heavy: count("heavyMount") },
      weapons,
      isManual,
    );
  }

  protected override prepareBase(): void {
    super.prepareBase();
    const { attributes, block } = vehicleCharacterStats(this, currentHouseRules());
    this.takeShape({ attributes });
    this.block = block;
  }

  override figuresWith(...given: Parameters<ActorData["figuresWith"]>): DerivedCharacter {
    const figures = super.figuresWith(...given);
    return { ...figures, collapse: figures.collapse && "brokenDown" };
  }

  protected override prepareDerived(): void {
    super.prepareDerived();
    const { kind, medium, handlingOffRoad, price, owner, drive, monitors } = this;
    this.vehicle = {
      ...recordOf(VEHICLE_STATISTICS, (id) => this[id]),
      ...{ kind, medium, handlingOffRoad, price, owner, drive },
      damage: monitors.physical.max - monitors.physical.value,
      outage: whyDown(this.icon),
      hasInterface: kind !== "vehicle" || this.modifiers.cause("riggerInterface") !== undefined,
      mounting: this.mountingWith(this.parent.items.contents.sort((a, b) => a.sort - b.sort)),
      autosofts: runningAutosofts(this.programs, this.pilot),
      mode: "autopilot",
      attackRating: sum([]),
    };
  }

  protected override ownHardware(): Hardware[] {
    return whyDown(this.icon) ? [] : [electronicsOf(this, this.parent.name, this.matrix.damage)];
  }

  protected override itemModifiers(): Modifier[] {
    return [...super.itemModifiers(), ...vehicleModifiers(this)];
  }
}

/** The total of the active modifiers that this gear gives to one target, each multiplied by its item's quantity. */
function gearTotalFor(systems: unknown[], wanted: string): number {
  return addUp(
    systems
      .filter(isPhysical)
      .flatMap((system) =>
        system
          .contribute()
          .map(({ target, value, inactive }) => (target === wanted && !inactive ? value * system.quantity : 0)),
      ),
  );
}

export function vehicleOf(actor: Actor.Implementation | null | undefined): VehicleData | undefined {
  const system: unknown = actor?.system;
  return system instanceof VehicleData ? system : undefined;
}
