// SINs and licences, and the lifestyles that can be linked to them.

import type { Action } from "../../rules/actions/action";
import type { FakeId, Lifestyle, Sin } from "../../rules/gear/assets";
import type { AddOn } from "../../rules/gear/mods";
import { sinCheckAction } from "../../rules/gear/sin-check";
import type { TradeItem } from "../../rules/gear/trade-item";
import { flag, text } from "../fields";
import { PhysicalData, physicalSchema } from "./physical";

function fakeIdSchema() {
  return {
    ...physicalSchema(),
    burned: flag(false),
    /** True once the owner knows that the ID is burned. Until then only the GM sees that it is. */
    told: flag(false),
  };
}

function sinSchema() {
  return { ...fakeIdSchema(), real: flag(false) };
}

function fakeIdOf({ parent, place, rating, burned }: SinData | LicenseData, real: boolean): FakeId {
  return { id: parent.id ?? "", name: parent.name, ...place, rating: rating ?? 1, real, burned };
}

export class SinData extends PhysicalData<ReturnType<typeof sinSchema>> {
  static override defineSchema(): ReturnType<typeof sinSchema> {
    return sinSchema();
  }

  /** A SIN's licences are real if the SIN is real, and are burned when it is burned. */
  get sin(): Sin {
    const licenses = this.fittings.flatMap(({ system }) =>
      system instanceof LicenseData
        ? [{ ...fakeIdOf(system, this.real), name: system.title, burned: system.burned || this.burned }]
        : [],
    );
    return { ...fakeIdOf(this, this.real), img: this.parent.img ?? undefined, licenses };
  }

  protected override get housings(): string[] {
    return ["sin"];
  }

  protected override uses(): Action[] {
    return [sinCheckAction(this.sin)];
  }
}

function licenseSchema() {
  return {
    ...fakeIdSchema(),
    needsHost: flag(true),
    /** The kind of item or activity that the licence covers. */
    covers: text(),
  };
}

export class LicenseData extends PhysicalData<ReturnType<typeof licenseSchema>> {
  static override defineSchema(): ReturnType<typeof licenseSchema> {
    return licenseSchema();
  }

  override get asAddOn(): AddOn {
    return { ...super.asAddOn, name: this.title, fitsIn: ["sin"] };
  }

  get title(): string {
    return this.covers ? `${this.parent.name} (${this.covers})` : this.parent.name;
  }

  override get stack(): undefined {
    return undefined;
  }
}

function lifestyleSchema() {
  return {
    ...physicalSchema(),
    /** The item id of the owner's SIN that the lifestyle is linked to. */
    sin: text(),
  };
}

/** A lifestyle. `price` is per month, and `quantity` is the number of months paid. It is renewed while it is `equipped`. */
export class LifestyleData extends PhysicalData<ReturnType<typeof lifestyleSchema>> {
  static override defineSchema(): ReturnType<typeof lifestyleSchema> {
    return lifestyleSchema();
  }

  get lifestyle(): Lifestyle {
    const { uuid, name, actor } = this.parent;
    const linked = actor?.items.get(this.sin)?.system;
    const taxed = linked instanceof SinData && linked.real;
    return { uuid, name, price: this.price, months: this.quantity, kept: this.equipped, taxed };
  }

  override get goods(): TradeItem {
    return { ...super.goods, isLifestyle: true };
  }
}
