import type { Hardware } from "../../rules/character/persona";
import type { Icon } from "../../rules/items/icon";
import { physicalModel } from "../items/physical";

/** A commlink, a cyberdeck or a console, which can carry a persona; or any other device, such as a host's camera. */
export class DeviceData extends physicalModel("device") {
  /** The device as persona hardware. Undefined while it is off or offline. */
  override get hardware(): Hardware | undefined {
    const { kind, attack, sleaze, dataProcessing, firewall, slots, deviceRating: rating, matrix, parent } = this;
    if (!this.isInUse || !this.wireless || this.quantity < 1) return undefined;
    const figures = { attack, sleaze, dataProcessing, firewall, slots, rating, damage: matrix.damage };
    return { id: parent.id ?? "", name: parent.name, kind, ...figures };
  }

  protected override get iconFields(): Pick<Icon, "kind" | "notable" | "dataProcessing" | "firewall"> {
    const { kind, dataProcessing, firewall } = this;
    return { kind: "device", notable: kind !== "other", dataProcessing, firewall };
  }

  protected override get isElectronic(): boolean {
    return true;
  }
}
