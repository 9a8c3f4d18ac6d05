// Redraws open sheets when something other than their own actor changes, such as the world time or who is on the map.

import { localize } from "../../foundry/localize";
import { SEEN } from "../../play/secrets/on-stage";
import { stageBadge } from "../common/stage-view";
import { CharacterSheet } from "./actor/character-sheet";

const REDRAW_DELAY = 80;

/** What to do after each kind of change. */
interface Redraw {
  /** An actor has changed, or one of its items or effects. */
  actor?(changed: SR6Actor): unknown;
  /** A token or the scene has changed. */
  map?(): void;
  /** The fight has changed, or what a player has seen, and so who is on stage. */
  stage?(): void;
}

const redraws: Redraw[] = [];

export function registerRedraw(redraw: Redraw): void {
  redraws.push(redraw);
}

export function openActorSheets(): CharacterSheet[] {
  return [...foundry.applications.instances.values()].filter((app) => app instanceof CharacterSheet);
}

/** Makes a debounced function that calls `redraw` for each open sheet. */
export function redrawsSheets(redraw: (sheet: CharacterSheet) => void): () => void {
  return foundry.utils.debounce(() => openActorSheets().forEach(redraw), REDRAW_DELAY);
}

export function redrawSheets(): void {
  for (const sheet of openActorSheets()) void sheet.render();
}

/** Redraws whatever shows a changed actor, other than its own sheet. */
export function redrawRelated(changed: SR6Actor): void {
  for (const redraw of redraws) redraw.actor?.(changed);
}

/** Redraws the header of each sheet whose on-stage badge, which only the GM sees, is out of date. */
const redrawHeaders = redrawsSheets((sheet) => {
  const shown = sheet.element.querySelector<HTMLElement>(".sr6-header .stage")?.dataset.tooltipText;
  if (shown && shown !== localize(stageBadge(sheet.document).label)) void sheet.render({ parts: ["header"] });
});

// Revealing an unlinked token changes the badge on its base actor's sheet.
registerRedraw({ actor: ({ isToken }) => isToken && redrawHeaders(), map: redrawHeaders, stage: redrawHeaders });

export const MAP_HOOKS = ["createToken", "updateToken", "deleteToken", "updateScene", "canvasReady"] as const;
const COMBATANT_HOOKS = ["createCombatant", "updateCombatant", "deleteCombatant"] as const;
export const STAGE_HOOKS = ["updateUser", "updateCombat", ...COMBATANT_HOOKS, "deleteCombat"] as const;

export function registerSheetRedraws(): void {
  // A sheet shows the time left on statuses and spirits, and the current Potency of preparations.
  Hooks.on("updateWorldTime", redrawSheets);
  for (const hook of MAP_HOOKS) Hooks.on(hook, () => redraws.forEach((redraw) => redraw.map?.()));
  for (const hook of STAGE_HOOKS)
    Hooks.on(hook, (_document: unknown, changed: unknown) => {
      const path = hook === "updateUser" ? SEEN : hook === "updateCombat" && "active";
      if (!path || foundry.utils.hasProperty(changed ?? {}, path)) for (const redraw of redraws) redraw.stage?.();
    });
}

/** Opens a sheet with edit mode off. The sheet of a character who was blank a moment ago would otherwise be in edit mode. */
export async function openSheetInPlayMode({ sheet }: SR6Actor): Promise<void> {
  const own: unknown = sheet;
  if (own instanceof CharacterSheet) own.isEditing = false;
  if (own instanceof foundry.applications.api.ApplicationV2) await own.render({ force: true });
}
