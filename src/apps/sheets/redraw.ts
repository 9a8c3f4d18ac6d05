// Redraws open sheets when something other than their own actor changes, such as the world time or other actors in the
// Matrix.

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

/** Redraws the header of each sheet whose on-stage badge, which only the GM sees, is out of date. */
const redrawHeaders = foundry.utils.debounce(() => {
  for (const sheet of openSheets()) {
    const shown = sheet.element.querySelector<HTMLElement>(".sr6-header .stage")?.dataset.tooltipText;
    if (shown && shown !== localize(stageBadge(sheet.document).label)) void sheet.render({ parts: ["header"] });
  }
}, REDRAW_DELAY);

/**
 * Redraws the other sheets that show a changed actor. A vehicle uses its driver's pools, and the sheets of the two show each
 * other.
 */
export function redrawRelatedSheets(changed: Actor.Implementation): void {
  // Revealing an unlinked token changes the badge on its base actor's sheet.
  if (changed.isToken) redrawHeaders();
  if (changed.type === "vehicle" || openSheets().some(({ document }) => document.type === "vehicle"))
    redrawSheetsWithVehicles();
}

export function registerSheetRedraws(): void {
  // A sheet shows the time left on statuses and spirits, and the current Potency of preparations.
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

/** Opens a sheet with edit mode off. The sheet of a character who was blank a moment ago would otherwise be in edit mode. */
export async function openSheetInPlayMode({ sheet }: Actor.Implementation): Promise<void> {
  const own: unknown = sheet;
  if (own instanceof CharacterSheet) own.isEditing = false;
  if (own instanceof foundry.applications.api.ApplicationV2) await own.render({ force: true });
}
