import { TOP_PARTS } from "../sheets/actor/character-sheet";
import type { ActorData } from "../../data/actors/character";
import { actorDataOf, type ActorModels } from "../../data/actors/models";
import { isPhysical } from "../../data/items/physical";
import { matrixDataOf } from "../../data/matrix/icons";
import { updatePaths } from "../../foundry/casts";
import { actorAt } from "../../foundry/documents";
import { template } from "../../foundry/system";
import { actionsFor } from "../../play/actions/available-actions";
import { compendiumLookup, loadCompendiumLookup } from "../../play/actions/compendium-lookup";
import { characterOf } from "../../play/actions/participants";
import { runInQueue } from "../../play/commit/queue";
import { updateMatrixAccess } from "../../play/matrix/access";
import { ACCESS_LEVELS } from "../../rules/character/matrix-access";
import { MATRIX_ATTRIBUTES } from "../../rules/character/persona";
import { phrase } from "../../rules/core/text";
import { MATRIX_ACTION_TABLE } from "../../rules/matrix";
import { isOneOf } from "../../rules/util/lists";
import { redrawScreen } from "../screen/open";
import { registerScreenPanel } from "../screen/registry";
import { CharacterSheet } from "../sheets/actor/character-sheet";
import {
  registerActorControls,
  registerActorPanel,
  registerActorSheet,
  type ActorDescription,
  type OpenActorSheet,
} from "../sheets/actor/registry";
import { editableHandlers } from "../sheets/common";
import { namedValues, registerItemChoices, registerRollTags } from "../sheets/item/item-choices";
import { describeItem } from "../sheets/item/registry";
import { openActorSheets, redrawsSheets, registerRedraw } from "../sheets/redraw";
import type { MatrixSelection } from "./icons-view";
import "./item-sheets";

/** The sheet of a host, IC or a sprite. Foundry stores a user's choice of sheet by this class's name: never rename it. */
class ConstructSheet extends CharacterSheet {
  static override DEFAULT_OPTIONS = {
    ...CharacterSheet.DEFAULT_OPTIONS,
    classes: ["sr6-npc"],
    position: { width: 820, height: 640 },
  };

  static override PARTS = { ...TOP_PARTS, construct: { template: template("character/construct"), scrollable: [""] } };

  /** A host shows the limited sheet to everyone but its owners. */
  override get isLimited(): boolean {
    const { type, isOwner, pack } = this.document;
    return super.isLimited || (type === "host" && !isOwner && !(pack && game.user.isGM));
  }

  override shows(panel: string): boolean {
    return panel === "matrix";
  }
}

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

/** What is selected in the Matrix panel of each open sheet. */
const selections = new WeakMap<OpenActorSheet, MatrixSelection>();

function select(sheet: OpenActorSheet, selection: MatrixSelection): void {
  selections.set(sheet, selection);
  sheet.redrawPanel("matrix");
}

/** Puts a value into one of a host's lists, or takes it out. */
function toggleListed(host: SR6Actor, list: string | undefined, value: string): Promise<void> {
  return runInQueue(async () => {
    const held = (list === "roster" || list === "spiders") && actorDataOf(host, "host")?.[list];
    if (!held || !value) return;
    const toggled = held.includes(value) ? held.filter((own) => own !== value) : [...held, value];
    await updatePaths(host, { [`system.${list}`]: toggled });
  });
}

registerActorControls({
  clicks: {
    ...editableHandlers<OpenActorSheet>({
      unlist: (sheet, { list, value = "" }) => toggleListed(sheet.document, list, value),
    }),
    choose(_event, { dataset: { network = "", iconId: icon, fork } }) {
      const last = selections.get(this) ?? {};
      select(this, fork ? { network: last.network, fork: fork === last.fork ? undefined : fork } : { network, icon });
    },
  },

  // These selects are named `what:which:network`.
  onSelect(actor, { name, value }) {
    const [what, which, network = ""] = name.split(":");
    if (what === "list") return toggleListed(actor, which, value);
    if (what !== "link") return undefined;
    const [device = ""] = characterOf(actorAt(network))?.persona.devices ?? [];
    const changes = isOneOf(ACCESS_LEVELS, value)
      ? ({ access: value, origin: "granted", device } as const)
      : { remoteness: value };
    return runInQueue(() => updateMatrixAccess(actor, network, changes));
  },

  // While the panel is in view, a favourite or a complex form is aimed at the icon selected there.
  aim(sheet, roll) {
    const { network, icon, fork = "" } = selections.get(sheet) ?? {};
    const isAimed = sheet.shows("matrix") && actionsFor(sheet.document).some(({ id, aims }) => id === roll && aims);
    return isAimed && { targets: network ? [network, fork] : undefined, options: { icon } };
  },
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
  context: async (view, sheet) => (await import("./matrix-view")).viewOfMatrix(view, selections.get(sheet) ?? {}),
});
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
  MATRIX_ACTION_TABLE.filter(({ test }) => test).map(({ id, label }) => {
    const name = label ?? phrase(`SR6.MatrixAction.${id}`);
    return [`matrix.${id}`, phrase("SR6.MatrixItem.action", { name })];
  }),
);
