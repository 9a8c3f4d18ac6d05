import type { Action } from "../../rules/actions/action";
import { phrase, type Text } from "../../rules/core/text";
import type { TradeItem } from "../../rules/items/trade-item";
import { focusAction } from "../../rules/magic/enchanting/foci";
import type { Focus } from "../../rules/magic/magic-state";
import { systemOf } from "../items/models";
import { physicalModel } from "../items/physical";

export class FocusData extends physicalModel("focus") {
  get focus(): Focus {
    const { kind, karma, bonded, parent } = this;
    const held = kind === "weapon" ? systemOf(parent.actor?.items.get(this.choice), "weapon") : undefined;
    const weapon = held && { id: held.actionId, name: held.parent.name, damage: held.damage.value ?? 0 };
    const force = this.rating ?? 1;
    return { ...this.stock, uuid: parent.uuid, kind, karma, bonded, force, active: this.isInUse, weapon };
  }

  /** A focus reaches a new owner unbonded and inactive. */
  override get goods(): TradeItem {
    const goods = super.goods;
    const unbonded = { bonded: false, active: false };
    return { ...goods, cargo: (changes) => goods.cargo({ ...changes, ...unbonded }) };
  }

  protected override uses(): Action[] {
    return [focusAction({ ...this.focus, active: this.active })];
  }

  protected override whyInactive(needsWireless?: boolean, ownRoll?: boolean): Text | undefined {
    if (!this.bonded) return phrase("SR6.Magic.unbonded");
    return this.active ? super.whyInactive(needsWireless, ownRoll) : phrase("SR6.Part.switchedOff");
  }
}
