import type { Action } from "../../rules/actions/action";
import { medicineActions } from "../../rules/combat/healing/medicine";
import { itemsOfType, type ItemSystem } from "../items/models";
import { physicalModel } from "../items/physical";

const ELECTRONIC = ["electronics", "rfid", "communications", "credit", "optics", "audio", "sensors", "security"];
const CREDSTICK_RATING = 5;

export class GearData extends physicalModel("gear") {
  protected override get usualDeviceRating(): number {
    return this.category === "credit" ? CREDSTICK_RATING : super.usualDeviceRating;
  }

  protected override get isElectronic(): boolean {
    return ELECTRONIC.includes(this.category);
  }

  protected override uses(): Action[] {
    const carried = this.use === "medkit" ? itemsOfType(this.parent.actor, "gear") : [];
    const spare = carried.find(({ use, quantity }) => use === "medkitSupplies" && quantity > 0)?.stock;
    return medicineActions(this.use, this.stock, this.rating ?? 1, { spare, used: this.suppliesUsed });
  }
}

export type AccessoryData = ItemSystem<"accessory">;
