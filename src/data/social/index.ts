import type { Action } from "../../rules/actions/action";
import type { Contact, Faction } from "../../rules/gear/assets";
import { contactActions } from "../../rules/social/legwork";
import { itemModel } from "../items/common";
import { registerItemModels } from "../items/models";

class ContactData extends itemModel("contact") {
  get contact(): Contact {
    const { connection, loyalty, police } = this;
    return { ...this.identity, uuid: this.parent.uuid, connection, loyalty, police };
  }

  protected override uses(): Action[] {
    return contactActions(this.contact);
  }
}

class FactionData extends itemModel("faction") {
  get faction(): Faction {
    return { uuid: this.parent.uuid, name: this.parent.name, heat: this.heat };
  }
}

declare module "../items/models" {
  interface ItemModels {
    contact: ContactData;
    faction: FactionData;
  }
}

registerItemModels({ contact: ContactData, faction: FactionData });
