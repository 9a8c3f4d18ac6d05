import type { Action } from "../../rules/actions/action";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import { phrase, type Text } from "../../rules/core/text";
import { atGrade, knownGrade, type ImplantExclusion } from "../../rules/gear/implants";
import type { TradeItem } from "../../rules/gear/trade-item";
import type { Icon } from "../../rules/matrix/network";
import { choice, number, text } from "../fields";
import { PhysicalData, physicalSchema } from "./physical";

export const WARE_KINDS = ["cyberware", "bioware"] as const;
export const AUGMENTATION_CATEGORIES = [
  ...["headware", "eyeware", "earware", "bodyware", "cyberlimb", "limbAccessory", "implantWeapon"],
  ...["basic", "cultured"],
];

const DEVICE_RATINGS: Partial<Record<string, number>> = { alphaware: 3, betaware: 4, deltaware: 5 };

function augmentationSchema() {
  return {
    ...physicalSchema(),
    kind: choice(WARE_KINDS),
    category: text(),
    /** The Essence cost at standard grade. Price and Availability are stored at standard grade too. */
    essence: number(LIMITS.essence),
    grade: text("standard"),
    /** Implants that share one of these tags do not combine. */
    exclusive: new foundry.data.fields.ArrayField(text()),
  };
}

/** Cyberware or bioware. It counts as installed while it is `equipped`, or inside another implant that is. */
export class AugmentationData extends PhysicalData<ReturnType<typeof augmentationSchema>> {
  static override defineSchema(): ReturnType<typeof augmentationSchema> {
    return augmentationSchema();
  }

  /** An implant inside another one takes Capacity instead of Essence. */
  get essenceTaken(): number {
    return this.isInstalled && !this.isFitted ? this.essence : 0;
  }

  /** True for an installed implant, whether or not it is working. */
  get isInstalled(): boolean {
    return this.isFitted ? this.isInUse : this.equipped && !this.needsHost;
  }

  get exclusion(): ImplantExclusion {
    const combining = super.contribute().find(({ target, inactive }) => target === "combines" && !inactive);
    return { exclusive: this.exclusive, combines: combining && (combining.group || combining.source) };
  }

  protected override get looks(): Pick<Icon, "kind"> | undefined {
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
    return { ...super.goods, implant: { essence, installed: this.isInstalled, needsHost } };
  }

  override get stack(): undefined {
    return undefined;
  }

  /** Foundry may prepare an item twice with no reset between, and the grade must not count twice. */
  override prepareBaseData(): void {
    const { essence, price, availability } = this._source;
    Object.assign(this, { essence, price, availability });
    super.prepareBaseData();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    Object.assign(this, atGrade(this, this.grade));
  }

  override actions(): Action[] {
    return this.isInUse ? super.actions() : [];
  }

  override contribute(): Modifier[] {
    const cost = { id: this.actionId, label: this.parent.name, target: "implants", value: this.essenceTaken };
    const own = { exclusive: this.exclusive, overdrive: this.isElectronic ? (this.rating ?? 1) : undefined };
    return [...super.contribute().map((modifier) => ({ ...own, ...modifier })), cost];
  }

  protected override whyInactive(needsWireless: boolean): Text | undefined {
    return this.equipped || this.isFitted ? super.whyInactive(needsWireless, false) : phrase("SR6.Part.uninstalled");
  }
}
