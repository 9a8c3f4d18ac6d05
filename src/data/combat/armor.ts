import type { Modifier } from "../../rules/core/modifiers";
import { choice, number } from "../fields";
import { PhysicalData, physicalSchema } from "../gear/physical";

export const ARMOR_SLOTS = ["worn", "helmet", "shield"] as const;

function schema() {
  return { ...physicalSchema(), slot: choice(ARMOR_SLOTS), defenseRating: number() };
}

export class ArmorData extends PhysicalData<ReturnType<typeof schema>> {
  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  protected override get housings(): string[] {
    return [this.slot === "helmet" ? "helmet" : "armor"];
  }

  /** Only the best piece in each slot counts. */
  override contribute(): Modifier[] {
    const armor: Modifier = {
      id: this.actionId,
      label: this.parent.name,
      target: "defenseRating",
      value: this.defenseRating,
      group: `armor.${this.slot}`,
      inactive: this.whyInactive(false, false),
    };
    return [...(armor.value > 0 ? [armor, { ...armor, target: "wornArmor" }] : []), ...super.contribute()];
  }
}
