// A sheet shows more than its own actor: the time, and in the Matrix everyone else.

import { localize } from "../../foundry/localize";
import { SEEN } from "../../play/secrets/on-stage";
import { vehiclesOfActor } from "../../play/vehicles/occupants";
import { stageBadge } from "../common/stage-view";
import { CharacterSheet } from "./actor/character-sheet";

const REDRAW_DELAY = 80;

function openSheets(): CharacterSheet[] {
  return [...foundry.applications.instances.values()].filter((app) => app instanceof CharacterSheet);
}

export function redrawSheets(): void {
  for (const sheet of openSheets()) void sheet.render();
}

export const redrawMatrixPanels = foundry.utils.debounce(() => {
  for (const sheet of openSheets()) sheet.redrawMatrix();
}, REDRAW_DELAY);

const redrawSheetsWithVehicles = foundry.utils.debounce(() => {
  for (const sheet of openSheets())
    if (
      sheet.document.type === "vehicle" ||
      sheet.element.querySelector(".sr6-ride") ||
      vehiclesOfActor(sheet.document).length > 0
    )
      void sheet.render();
}, REDRAW_DELAY);

/** The GM's sheets say who is on stage. */
const redrawHeaders = foundry.utils.debounce(() => {
  for (const sheet of openSheets()) {
    const shown = sheet.element.querySelector<HTMLElement>(".sr6-header .stage")?.dataset.tooltipText;
    if (shown && shown !== localize(stageBadge(sheet.document).label)) void sheet.render({ parts: ["header"] });
  }
}, REDRAW_DELAY);

/** A vehicle's pools are its driver's, and its sheet and theirs show each other. */
export function redrawRelatedSheets(changed: Actor.Implementation): void {
  // An unlinked token's reveal shows on the sheet of the actor behind it.
  if (changed.isToken) redrawHeaders();
  if (changed.type === "vehicle" || openSheets().some(({ document }) => document.type === "vehicle"))
    redrawSheetsWithVehicles();
}

export function registerSheetRedraws(): void {
  // A sheet shows how long statuses and spirits have left, and what Potency.
  Hooks.on("updateWorldTime", redrawSheets);
  for (const hook of ["createToken", "updateToken", "deleteToken", "updateScene", "canvasReady"] as const)
    Hooks.on(hook, () => {
      redrawMatrixPanels();
      redrawSheetsWithVehicles();
      redrawHeaders();
    });
  for (const hook of [
    "updateUser",
    "updateCombat",
    "createCombatant",
    "updateCombatant",
    "deleteCombatant",
    "deleteCombat",
  ] as const)
    Hooks.on(hook, (_document: unknown, changed: unknown) => {
      const path = hook === "updateUser" ? SEEN : hook === "updateCombat" && "active";
      if (path && !foundry.utils.hasProperty(changed ?? {}, path)) return;
      redrawMatrixPanels();
      redrawHeaders();
    });
  Hooks.on("targetToken", (user, { actor }, isTargeted) => {
    if (user === game.user && isTargeted && actor)
      for (const sheet of openSheets()) sheet.choose({ network: actor.uuid });
  });
}

/** The sheet of a character who was blank a moment ago would be in edit mode. */
export async function openSheetInPlayMode({ sheet }: Actor.Implementation): Promise<void> {
  const own: unknown = sheet;
  if (own instanceof CharacterSheet) own.isEditing = false;
  if (own instanceof foundry.applications.api.ApplicationV2) await own.render({ force: true });
}
