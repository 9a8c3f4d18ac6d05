import type { LicenseData, SinData } from "../../data/gear/sin-license-lifestyle";
import { phrase, type Text } from "../../rules/core/text";
import { gradeLabel } from "../../rules/gear/implants";
import { registerActorControls, registerActorPanel } from "../sheets/actor/registry";
import { lazyHandlers } from "../sheets/common";
import { viewOfGearTab } from "./finances-view";
import { registerGearSheet } from "./gear-sheet";

registerActorPanel({ id: "gear", tab: { order: 40, template: "character/gear" }, context: viewOfGearTab });
registerActorControls({
  clicks: lazyHandlers(
    ["equip", "count", "fit", "unfit", "deal", "undoLine"],
    async () => (await import("./gear-actions")).GEAR_CLICKS,
  ),
  onDropItem: async (...drop) => (await import("./gear-actions")).handleGearDrop(...drop),
});

registerGearSheet("augmentation", {
  order: 30,
  states: ["SR6.Sheet.installed", "SR6.Sheet.uninstalled"],
  hasWireless: true,
  summary: ({ grade, isFitted, essence }) => [
    grade !== "standard" && gradeLabel(grade),
    !isFitted && essence > 0 && phrase("SR6.Detail.essence", { essence }),
  ],
  form: async () => (await import("./item-forms")).augmentation,
  columns: async () => (await import("./browser-columns")).augmentation,
});

registerGearSheet("gear", {
  order: 60,
  alsoOn: ["vehicle"],
  hasWireless: true,
  form: async () => (await import("./item-forms")).gear,
  columns: async () => (await import("./browser-columns")).gear,
});

registerGearSheet("accessory", {
  order: 100,
  alsoOn: ["vehicle"],
  hasWireless: true,
  form: async () => (await import("./item-forms")).accessory,
  columns: async () => (await import("./browser-columns")).accessory,
});

/** Only the GM knows of a burned SIN, until its owner has been told. */
function burnedNote({ burned, told }: SinData | LicenseData, isGM: boolean): Text | false {
  return burned && (told || isGM) && phrase("SR6.Item.burned");
}

registerGearSheet("sin", {
  tab: "life",
  order: 20,
  states: false,
  deals: ["give"],
  summary: (sin, isGM) => [sin.real && phrase("SR6.Item.real"), burnedNote(sin, isGM)],
  form: async () => (await import("./item-forms")).sin,
  columns: () => Promise.resolve({ order: 230 }),
});

registerGearSheet("license", {
  tab: "life",
  order: 30,
  deals: ["give"],
  summary: (license, isGM) => [license.covers, burnedNote(license, isGM)],
  form: async () => (await import("./item-forms")).license,
  columns: () => Promise.resolve({ order: 240 }),
});

registerGearSheet("lifestyle", {
  tab: "life",
  order: 40,
  states: ["SR6.Sheet.kept", "SR6.Sheet.givenUp"],
  deals: [],
  quantity: ({ quantity }) => phrase("SR6.Sheet.monthsFigure", { count: quantity }),
  costs: ({ goods }) => [phrase("SR6.Sheet.monthlyFigure", { amount: goods.price })],
  form: async () => (await import("./item-forms")).lifestyle,
  columns: async () => (await import("./browser-columns")).lifestyle,
});
