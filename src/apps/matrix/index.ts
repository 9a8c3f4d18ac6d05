import { redrawsSheets } from "../sheets/redraw";
import type { ActorModels } from "../../data/actors/models";
import type { ActorData } from "../../data/actors/character";
import { isPhysical } from "../../data/items/physical";
import { matrixDataOf } from "../../data/matrix/icons";
import { compendiumLookup, loadCompendiumLookup } from "../../play/actions/compendium-lookup";
import { MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { phrase } from "../../rules/core/text";
import { MATRIX_ACTION_TABLE } from "../../rules/matrix";
import { redrawScreen } from "../screen/open";
import { registerScreenPanel } from "../screen/registry";
import {
  registerActorControls,
  registerActorPanel,
  registerActorSheet,
  type ActorDescription,
} from "../sheets/actor/registry";
import { namedValues, registerItemChoices, registerRollTags } from "../sheets/item/item-choices";
import { describeItem } from "../sheets/item/registry";
import { openActorSheets, registerRedraw } from "../sheets/redraw";
import "./item-sheets";
import { ConstructSheet } from "./matrix-actor-sheet";
import { MATRIX_CONTROLS, select, selectionOf } from "./matrix-controls";

const ENTITY: ActorDescription<ActorModels["sprite" | "ic" | "host"]> = {
  sheet: ConstructSheet,
  holds: () => false,
  statuses: ["surprised"],
  context: async (entity) => (await import("./host-view")).viewOfMatrixEntity(entity),
};

registerActorSheet("sprite", ENTITY);
registerActorSheet("ic", ENTITY);
registerActorSheet("host", {
  ...ENTITY,
  // A host's cameras and guns can be of any item type, and can take mods.
  holds: ({ system }) => isPhysical(system) && (system.icon !== undefined || system.needsHost),
  statuses: [],
});

function hasMatrix({ persona, parent }: ActorData): boolean {
  const isFaulty = (system: unknown): boolean =>
    isPhysical(system) && (system.matrix.damage > 0 || system.matrix.state !== "");
  return (
    persona.kind !== "none" ||
    parent.items.some((item) => item.type === "device" || describeItem(item).tab === "matrix" || isFaulty(item.system))
  );
}

registerActorPanel({
  id: "matrix",
  tab: { order: 20, template: "character/matrix" },
  isShown: hasMatrix,
  // Building the panel searches the world's actors.
  onlyInView: true,
  context: async (view, sheet) => (await import("./matrix-view")).viewOfMatrix(view, selectionOf(sheet)),
});
registerActorControls(MATRIX_CONTROLS);
registerScreenPanel(async () => (await import("./screen-rows")).matrixPanel);

const redrawPanels = redrawsSheets((sheet) => sheet.redrawPanel("matrix"));

registerRedraw({
  actor(changed) {
    redrawPanels();
    if (matrixDataOf(changed)?.overwatch) redrawScreen();
  },
  map: redrawPanels,
  stage: redrawPanels,
});

Hooks.on("targetToken", (user, { actor }, isTargeted) => {
  if (user === game.user && isTargeted && actor)
    for (const sheet of openActorSheets()) select(sheet, { network: actor.uuid });
});

registerItemChoices({
  matrixAttribute: { values: namedValues(MATRIX_ATTRIBUTES, "SR6.Persona"), completes: ["persona"] },
  // A program is stored by its name, which a row can show before any compendium has been read.
  program: {
    values: () => (compendiumLookup.programs ?? []).map(({ name }) => [name, name]),
    isFreeText: true,
    load: () => loadCompendiumLookup("programs"),
    nameOf: (choice) => compendiumLookup.programs?.find(({ id }) => id === choice)?.name,
  },
});

registerRollTags(() =>
  MATRIX_ACTION_TABLE.flatMap(({ id, test, label }) =>
    test
      ? [[`matrix.${id}`, phrase("SR6.MatrixItem.action", { name: label ?? phrase(`SR6.MatrixAction.${id}`) })]]
      : [],
  ),
);
