import { pick, sumBy } from "es-toolkit";
import { isReplacing } from "../../foundry/documents";
import { warn } from "../../foundry/localize";
import { currentHouseRules } from "../../foundry/settings";
import type { Bounds } from "../../rules/changes/tally";
import type { DerivedCharacter } from "../../rules/character/character";
import { matrixBoxes, type Hardware } from "../../rules/character/persona";
import { sum } from "../../rules/core/breakdown";
import type { Modifier } from "../../rules/core/modifiers";
import { phrase } from "../../rules/core/text";
import { whyDown, type Icon } from "../../rules/items/icon";
import type { TradeItem } from "../../rules/items/trade-item";
import { weaponMountsOf, type WeaponMounts } from "../../rules/vehicles/mounts";
import {
  electronicsOf,
  runningAutosofts,
  VEHICLE_DEVICE_ID,
  VEHICLE_STATISTICS,
  vehicleCharacterStats,
  vehicleModifiers,
  type Vehicle,
} from "../../rules/vehicles/vehicle";
import { ActorData, actorModel } from "../actors/character";
import { systemOf } from "../items/models";
import { isPhysical, type PhysicalData } from "../items/physical";

declare module "../actors/character" {
  interface ActorData {
    vehicle?: Vehicle;
  }
}

/** A vehicle, drone or turret, without its operator. Code in `play/` combines it with whoever controls it. */
export class VehicleData extends actorModel("vehicle", ActorData) {
  declare vehicle: Vehicle;

  override get bounds(): Bounds {
    return { ...super.bounds, matrixDamage: matrixBoxes(this.sensor) };
  }

  get icon(): Icon {
    const { uuid, name, img } = this.parent;
    const { damage, state, note } = this.matrix;
    const plain = { kind: "device", notable: true, silent: false, wireless: true, apart: false } as const;
    const named = { id: VEHICLE_DEVICE_ID, uuid, name, img: img ?? undefined };
    return { ...plain, ...named, rating: this.sensor, damage, state, note };
  }

  get goods(): TradeItem {
    const { id, uuid, name, img } = this.parent;
    return {
      id: id ?? "",
      uuid,
      name,
      img: img ?? undefined,
      quantity: 1,
      model: uuid,
      ...pick(this, ["price", "availability", "legality"]),
      concealability: 0,
      addOn: { name, key: this.key, fitsIn: [], mountsOn: [], capacityCost: 0, rating: null },
      cargo: () => undefined,
    };
  }

  /** The mounts and mounted weapons that the vehicle would have with these items. */
  mountingWith(items: SR6Item[]): WeaponMounts {
    const gear = items.map(({ system }): unknown => system).filter(isPhysical);
    const weapons = items.flatMap((item) => {
      const weapon = systemOf(item, "weapon");
      if (!weapon?.equipped) return [];
      return [{ id: weapon.actionId, name: item.name, ...pick(weapon, ["kind", "category", "payload"]) }];
    });
    const mounts = { standard: gearTotalFor(gear, "standardMount"), heavy: gearTotalFor(gear, "heavyMount") };
    const isManual = this.kind !== "drone" && gearTotalFor(gear, "manualOperation") > 0;
    return weaponMountsOf(this.body, mounts, weapons, isManual);
  }

  protected override get preparedFields(): string[] {
    return [...super.preparedFields, "vehicle"];
  }

  /** Refuses a typed speed above Top Speed. A typed speed is not limited by Acceleration. */
  protected override async _preUpdate(...event: Parameters<ActorData["_preUpdate"]>): Promise<boolean | undefined> {
    if ((await super._preUpdate(...event)) === false) return false;
    const [changed, options] = event;
    const speed = Number(foundry.utils.getProperty(changed, "system.drive.speed"));
    const topSpeed = Number(foundry.utils.getProperty(changed, "system.topSpeed") ?? this._source.topSpeed);
    if (isReplacing(options) || !(speed > topSpeed) || speed === this._source.drive.speed) return undefined;
    warn(phrase("SR6.Cannot.topSpeed", { name: this.parent.name, topSpeed }));
    return false;
  }

  protected override prepareBase(): void {
    super.prepareBase();
    const { attributes, block } = vehicleCharacterStats(this, currentHouseRules());
    this.setComputed({ attributes });
    this.block = block;
  }

  override figuresWith(...given: Parameters<ActorData["figuresWith"]>): DerivedCharacter {
    const figures = super.figuresWith(...given);
    return { ...figures, collapse: figures.collapse && "brokenDown" };
  }

  protected override prepareDerived(): void {
    super.prepareDerived();
    const { kind, monitors } = this;
    this.vehicle = {
      ...pick(this, [...VEHICLE_STATISTICS, "kind", "medium", "handlingOffRoad", "price", "owner", "drive"]),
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
function gearTotalFor(gear: PhysicalData[], wanted: string): number {
  const totalOf = (system: PhysicalData): number =>
    sumBy(system.contribute(), ({ target, value, inactive }) => (target === wanted && !inactive ? value : 0));
  return sumBy(gear, (system) => totalOf(system) * system.quantity);
}

export function vehicleOf(actor: SR6Actor | null | undefined): VehicleData | undefined {
  return actor?.system instanceof VehicleData ? actor.system : undefined;
}
