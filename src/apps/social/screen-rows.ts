// Heat on the GM screen: a column of the party's table, and the roll for it.

import { assetsFromData } from "../../data/gear/assets";
import { localizeKey } from "../../foundry/localize";
import { phrase, type Text } from "../../rules/core/text";
import { heatEffects, highestHeat } from "../../rules/social/heat";
import { textField, type Field } from "../common/fields";
import { joinWithDots } from "../common/templates";
import type { ScreenPanel } from "../screen/registry";

let faction = "";

export const heatPanel: ScreenPanel<{ level: number; effects: Text[]; faction: Field }> = {
  template: "screen/heat",
  actions: ["table.heat"],
  context(party) {
    const assets = party.map(assetsFromData);
    const level = highestHeat(assets);
    const suggestions = [...new Set(assets.flatMap(({ factions }) => factions.map(({ name }) => name)))];
    const placeholder = localizeKey("SR6.Heat.overall");
    const field = textField("faction", "SR6.Dialog.faction", faction, { suggestions, placeholder });
    return { level, effects: heatEffects(level), faction: field };
  },
  column: {
    label: "SR6.Sheet.heat",
    cell(system) {
      const assets = assetsFromData(system);
      const heats = [{ name: phrase("SR6.Heat.overall"), heat: assets.heat }, ...assets.factions];
      const hint = joinWithDots(heats.map(({ name, heat }) => phrase("SR6.Sheet.named", { name, what: heat })));
      return { value: highestHeat([assets]), hint };
    },
  },
  clicks: { rollHeat: (act) => act("table.heat", true, { faction: faction || undefined }) },
  changes: { faction: (value) => (faction = value.trim()) },
};
