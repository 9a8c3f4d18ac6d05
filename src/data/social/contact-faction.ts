import type { Action } from "../../rules/actions/action";
import { LIMITS } from "../../rules/core/limits";
import type { Contact, Faction } from "../../rules/gear/assets";
import { contactActions } from "../../rules/social/legwork";
import { fieldPerKey, flag, number, receiptsSchema, text } from "../fields";
import { commonSchema, ItemData } from "../items/common";

function contactSchema() {
  return {
    ...commonSchema(),
    /** The contact's occupation, such as "Fixer". */
    role: text(),
    connection: number(LIMITS.contact, 1),
    loyalty: number(LIMITS.contact, 1),
    police: flag(false),
    tallies: fieldPerKey(["loyalty"], receiptsSchema),
  };
}

export class ContactData extends ItemData<ReturnType<typeof contactSchema>> {
  static override defineSchema(): ReturnType<typeof contactSchema> {
    return contactSchema();
  }

  get contact(): Contact {
    const { id, uuid, name, img } = this.parent;
    const { connection, loyalty, police } = this;
    return { id: id ?? "", uuid, name, img: img ?? undefined, connection, loyalty, police };
  }

  protected override uses(): Action[] {
    return contactActions(this.contact);
  }
}

function factionSchema() {
  return { ...commonSchema(), heat: number(), tallies: fieldPerKey(["heat"], receiptsSchema) };
}

/** A group that is hunting the item's owner, with its own Heat. */
export class FactionData extends ItemData<ReturnType<typeof factionSchema>> {
  static override defineSchema(): ReturnType<typeof factionSchema> {
    return factionSchema();
  }

  get faction(): Faction {
    return { uuid: this.parent.uuid, name: this.parent.name, heat: this.heat };
  }
}
