import type { Action } from "../../rules/actions/action";
import type { Contact, Faction } from "../../rules/gear/assets";
import { contactActions } from "../../rules/social/legwork";
import { itemModel } from "../items/common";

export class ContactData extends itemModel("contact") {
  get contact(): Contact {
    const { connection, loyalty, police } = this;
    return { ...this.identity, uuid: this.parent.uuid, connection, loyalty, police };
  }

  protected override uses(): Action[] {
    return contactActions(this.contact);
  }
}

/** A group that is hunting the item's owner, with its own Heat. */
export class FactionData extends itemModel("faction") {
  get faction(): Faction {
    return { uuid: this.parent.uuid, name: this.parent.name, heat: this.heat };
  }
}
