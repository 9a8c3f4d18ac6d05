import { itemsOfType } from "../../data/items/models";
import type { AdeptPowerData } from "../../data/magic/powers";
import { localizeKey } from "../../foundry/localize";
import { PAID_BY_MENTOR } from "../../rules/magic/item-types";
import { blankChoice, type SelectChoice } from "../common/fields";

/** What can pay for an adept power: the adept's own points, a mentor spirit or a qi focus. */
export function powerPointSources({ parent: { actor }, paidBy }: AdeptPowerData): SelectChoice[] {
  const foci = itemsOfType(actor, "focus").filter(({ kind }) => kind === "qi");
  const known = [
    blankChoice("SR6.MagicItem.ownPoints"),
    { value: PAID_BY_MENTOR, label: localizeKey("TYPES.Item.mentor") },
    ...foci.map(({ parent }) => ({ value: parent.id ?? "", label: parent.name })),
  ];
  const isGone = !known.some(({ value }) => value === paidBy);
  return isGone ? [...known, { value: paidBy, label: localizeKey("SR6.MagicItem.focusGone") }] : known;
}
