import { pick } from "es-toolkit";
import type { Action } from "../../rules/actions/action";
import type { Condition } from "../../rules/character/condition";
import { phrase, type Text } from "../../rules/core/text";
import { atGrade, knownGrade, type ImplantExclusion } from "../../rules/gear/implants";
import { essenceTakenBy } from "../../rules/gear/item-types";
import type { TradeItem } from "../../rules/items/trade-item";
import { blindnessFrom } from "../../rules/matrix/network";
import { physicalModel, type IconFields } from "../items/physical";

const DEVICE_RATINGS: Partial<Record<string, number>> = { alphaware: 3, betaware: 4, deltaware: 5 };

/** Cyberware or bioware. It counts as installed while it is `equipped`, or inside another implant that is. */
export class AugmentationData extends physicalModel("augmentation") {
  get essenceTaken(): number {
    return essenceTakenBy(this, this.isFitted);
  }

  get exclusion(): ImplantExclusion {
    const combining = this.listedModifiers().find(({ target, inactive }) => target === "combines" && !inactive);
    return { exclusive: this.exclusive, combines: combining && (combining.group || combining.source) };
  }

  override get ownerStatus(): Condition | undefined {
    const icon = this.equipped && this.icon;
    return icon ? blindnessFrom([icon])[0] : undefined;
  }

  protected override get iconFields(): IconFields {
    return this.isElectronic ? { kind: this.housing === "cybereyes" ? "eyes" : "implant" } : undefined;
  }

  protected override get usualDeviceRating(): number {
    return DEVICE_RATINGS[knownGrade(this.grade) ?? ""] ?? super.usualDeviceRating;
  }

  protected override get isElectronic(): boolean {
    return this.kind === "cyberware";
  }

  override get goods(): TradeItem {
    const { essence, needsHost } = this;
    // An implant counts as installed whether or not it is working.
    const installed = this.isFitted ? this.isInUse : this.equipped && !needsHost;
    return { ...super.goods, implant: { essence, installed, needsHost } };
  }

  /** Foundry may prepare an item twice with no reset between, and the grade must not count twice. */
  override prepareBaseData(): void {
    Object.assign(this, pick(this._source, ["essence", "price", "availability"]));
    super.prepareBaseData();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    Object.assign(this, atGrade(this, this.grade));
  }

  override actions(): Action[] {
    return this.isInUse ? super.actions() : [];
  }

  protected override whyInactive(needsWireless?: boolean): Text | undefined {
    return this.equipped || this.isFitted ? super.whyInactive(needsWireless) : phrase("SR6.Part.uninstalled");
  }
}
