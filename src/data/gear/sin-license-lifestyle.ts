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
    /** Its owner knows that it is burned. Until then only the GM is shown. */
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

  /** Its licences are as real as it is, and burn with it. */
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
    /** The kind of item or activity. */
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
    /** The id of one of its owner's SINs. */
    sin: text(),
  };
}

/** Its price is for a month, and its quantity the months that are paid. It is renewed while it is `equipped`. */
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
