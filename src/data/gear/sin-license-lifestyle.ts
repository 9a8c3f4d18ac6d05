// SINs and licences, and the lifestyles that can be linked to them.

import type { Action } from "../../rules/actions/action";
import type { FakeId, Lifestyle, Sin } from "../../rules/gear/assets";
import { sinCheckAction } from "../../rules/gear/sin-check";
import type { AddOn } from "../../rules/items/mods";
import type { TradeItem } from "../../rules/items/trade-item";
import { systemOf } from "../items/models";
import { physicalModel } from "../items/physical";

function fakeIdOf({ parent, place, rating, burned }: SinData | LicenseData, real: boolean): FakeId {
  return { id: parent.id ?? "", name: parent.name, ...place, rating: rating ?? 1, real, burned };
}

export class SinData extends physicalModel("sin") {
  /** A SIN's licences are real if the SIN is real, and are burned when it is burned. */
  get sin(): Sin {
    const licenses = this.installedAddOns.flatMap(({ system }) =>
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

export class LicenseData extends physicalModel("license") {
  override get asAddOn(): AddOn {
    return { ...super.asAddOn, name: this.title, fitsIn: ["sin"] };
  }

  get title(): string {
    return this.covers ? `${this.parent.name} (${this.covers})` : this.parent.name;
  }
}

/** A lifestyle. `price` is per month, and `quantity` is the number of months paid. It is renewed while it is `equipped`. */
export class LifestyleData extends physicalModel("lifestyle") {
  get lifestyle(): Lifestyle {
    const { uuid, name, actor } = this.parent;
    const taxed = systemOf(actor?.items.get(this.sin), "sin")?.real ?? false;
    return { uuid, name, price: this.price, months: this.quantity, kept: this.equipped, taxed };
  }

  override get goods(): TradeItem {
    return { ...super.goods, isLifestyle: true };
  }
}
