import type { Action } from "../../rules/actions/action";
import { GEAR_USES, medicineActions } from "../../rules/combat/healing/medicine";
import { LIMITS } from "../../rules/core/limits";
import type { Icon } from "../../rules/matrix/network";
import { choice, flag, number, text } from "../fields";
import { PhysicalData, physicalSchema } from "./physical";

export const GEAR_CATEGORIES = [
  ...["electronics", "rfid", "communications", "credit", "tools", "optics", "audio", "sensors", "security"],
  ...["breakingAndEntering", "chemicals", "survival", "grapple", "medical", "formula", "magical"],
];
export const ACCESSORY_CATEGORIES = ["weapon", "armor", "vision", "audio", "sensor"];

const ELECTRONIC = ["electronics", "rfid", "communications", "credit", "optics", "audio", "sensors", "security"];
const CREDSTICK_RATING = 5;

function gearSchema() {
  return {
    ...physicalSchema(),
    category: text(),
    use: choice(GEAR_USES),
    /** A medkit comes with one set of supplies. */
    suppliesUsed: number(LIMITS.count),
  };
}

export class GearData extends PhysicalData<ReturnType<typeof gearSchema>> {
  static override defineSchema(): ReturnType<typeof gearSchema> {
    return gearSchema();
  }

  protected override get looks(): Pick<Icon, "kind"> | undefined {
    return this.isElectronic ? { kind: "device" } : undefined;
  }

  protected override get usualDeviceRating(): number {
    return this.category === "credit" ? CREDSTICK_RATING : super.usualDeviceRating;
  }

  protected override get isElectronic(): boolean {
    return ELECTRONIC.includes(this.category);
  }

  protected override uses(): Action[] {
    const carried = this.use === "medkit" ? (this.parent.actor?.items.contents ?? []) : [];
    const [spare] = carried.flatMap(({ system }) =>
      system instanceof GearData && system.use === "medkitSupplies" && system.quantity > 0 ? [system.stock] : [],
    );
    return medicineActions(this.use, this.stock, this.rating ?? 1, { spare, used: this.suppliesUsed });
  }
}

function accessorySchema() {
  return { ...physicalSchema(), needsHost: flag(true), category: text() };
}

/** A weapon's accessory, an armor modification or an enhancement. */
export class AccessoryData extends PhysicalData<ReturnType<typeof accessorySchema>> {
  static override defineSchema(): ReturnType<typeof accessorySchema> {
    return accessorySchema();
  }
}
