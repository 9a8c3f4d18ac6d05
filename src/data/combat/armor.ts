import { physicalModel } from "../items/physical";

export class ArmorData extends physicalModel("armor") {
  protected override get housings(): string[] {
    return [this.slot === "helmet" ? "helmet" : "armor"];
  }
}
