import { choiceFacet, facet, kindFacet, numberColumn, type KindColumns } from "../browser/columns";
import { indexWordsAt } from "../browser/index-values";

export const device: KindColumns = {
  order: 160,
  facets: [kindFacet("SR6.DeviceKind")],
  columns: [
    numberColumn("matrix.rating", "SR6.Persona.deviceRating"),
    numberColumn(["attack", "sleaze"], "SR6.Browser.attackSleaze", {
      hint: "SR6.Browser.attackSleazeHint",
      optional: true,
    }),
    numberColumn(["dataProcessing", "firewall"], "SR6.Browser.processingFirewall", {
      hint: "SR6.Browser.processingFirewallHint",
      optional: true,
    }),
    numberColumn("slots", "SR6.Browser.slots", { hint: "SR6.MatrixItem.slots", optional: true }),
  ],
};

export const program: KindColumns = { order: 170, facets: [kindFacet("SR6.ProgramKind")] };

const THRESHOLD = numberColumn("threshold", "SR6.Dialog.threshold");
const facets = [
  choiceFacet("duration", "SR6.Item.duration", "SR6.Duration"),
  choiceFacet("skill", "SR6.Item.skill", "SR6.Skill"),
  facet(
    "against",
    "SR6.Dialog.opposedBy",
    ({ system }) => [...indexWordsAt(system, "against.first"), ...indexWordsAt(system, "against.second")],
    (word, { name }) => name(word, "SR6.Attribute", "SR6.Persona"),
  ),
];

export const complexForm: KindColumns = {
  order: 180,
  facets,
  last: [THRESHOLD, numberColumn("fade", "SR6.MatrixItem.fade")],
};

// Sheets call both sprite powers and critter powers "Powers". The browser lists both, so it needs the longer name.
export const spritePower: KindColumns = { order: 190, label: "SR6.Browser.spritePowers", facets, last: [THRESHOLD] };

export const echo: KindColumns = {
  order: 200,
  facets: [choiceFacet("chooses", "SR6.Item.chooses", "SR6.Chooses")],
  last: [numberColumn("most", "SR6.Item.count", { hint: "SR6.MatrixItem.most" })],
};
