import type { InstalledAddOn } from "../../data/items/physical";
import { phrase } from "../../rules/core/text";
import { joinWithDots } from "../common/templates";
import { plainRowOf } from "../sheets/actor/item-rows";
import type { ActionView, ModRow } from "../sheets/actor/row-types";
import { itemSummary } from "../sheets/item/item-summary";

export function modRowOf(mod: InstalledAddOn, actions?: ReadonlyMap<string, ActionView>): ModRow {
  const { id, mount, builtIn, system } = mod;
  const figures = joinWithDots([
    ...itemSummary(system),
    system.fittedTo?.isFitted && phrase("SR6.Sheet.inside", { name: system.fittedTo.parent.name }),
    builtIn ? phrase("SR6.Item.builtIn") : mount && phrase(`SR6.Mount.${mount}`),
  ]);
  return { ...plainRowOf(system, actions), id, builtIn, figures };
}
