import { pick } from "es-toolkit";
import type { Hardware } from "../../rules/character/persona";
import { physicalModel, type IconFields } from "../items/physical";

/** A commlink, a cyberdeck or a console, which can carry a persona; or any other device, such as a host's camera. */
export class DeviceData extends physicalModel("device") {
  /** The device as persona hardware. Undefined while it is off or offline. */
  override get hardware(): Hardware | undefined {
    if (!this.isInUse || !this.wireless || this.quantity < 1) return undefined;
    const { parent, deviceRating: rating, matrix } = this;
    const figures = pick(this, ["kind", "attack", "sleaze", "dataProcessing", "firewall", "slots"]);
    return { id: parent.id ?? "", name: parent.name, ...figures, rating, damage: matrix.damage };
  }

  protected override get iconFields(): IconFields {
    const { kind, dataProcessing, firewall } = this;
    return { kind: "device", notable: kind !== "other", dataProcessing, firewall };
  }

  protected override get isElectronic(): boolean {
    return true;
  }
}
