import { assetsFromData } from "../../data/gear/assets";
import { phrase, type Text } from "../../rules/core/text";
import { currentLifestyleName } from "../../rules/gear/lifestyle";
import { heatEffects, highestHeat } from "../../rules/social/heat";
import { numberField, type Field } from "../common/fields";
import { registerScreenPanel } from "../screen/registry";
import type { CharacterView } from "../sheets/actor/character-view";
import { registerActorPanel } from "../sheets/actor/registry";
import type { ItemSection } from "../sheets/actor/row-types";
import { registerItemSheet } from "../sheets/item/registry";

interface LifeView {
  standing: Field[];
  home: Text;
  isHunted: boolean;
  effects: Text[];
  sections: ItemSection[];
}

function viewOfLife(view: CharacterView): LifeView {
  const { reputation, heat } = view.system.stored;
  const assets = assetsFromData(view.system);
  return {
    standing: [
      numberField("system.reputation", "SR6.Sheet.reputation", reputation, "modifier"),
      numberField("system.heat", "SR6.Sheet.heat", heat),
    ],
    home: currentLifestyleName(assets.lifestyles),
    isHunted: highestHeat([assets]) > 0,
    effects: heatEffects(highestHeat([assets])),
    sections: view.sectionsOn("life"),
  };
}

registerActorPanel({ id: "life", tab: { order: 50, template: "character/life" }, context: viewOfLife });
registerScreenPanel(async () => (await import("./screen-rows")).heatPanel);

registerItemSheet("contact", {
  tab: "life",
  order: 10,
  isBrowsable: false,
  summary: ({ role, connection, loyalty }) => [role, phrase("SR6.Sheet.contactFigure", { connection, loyalty })],
  columns: async () => (await import("./browser-columns")).contact,
});

registerItemSheet("faction", {
  tab: "life",
  order: 50,
  isBrowsable: false,
  summary: ({ heat }) => [phrase("SR6.Sheet.heatFigure", { heat })],
  columns: () => Promise.resolve({ order: 300 }),
});
