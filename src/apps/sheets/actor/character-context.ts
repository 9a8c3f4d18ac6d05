// Builds the template context of an actor's sheet.

import type { ActorData } from "../../../data/actors/character";
import { vehicleOf } from "../../../data/vehicles/vehicle";
import { currentRuleset } from "../../../foundry/settings";
import { loadCompendiumLookup } from "../../../play/actions/compendium-lookup";
import { characterOf } from "../../../play/actions/participants";
import { appearanceOf } from "../../../play/secrets/knowledge";
import { vehiclesOfActor } from "../../../play/vehicles/occupants";
import { hasAttribute } from "../../../rules/character/attributes";
import { isGrunt } from "../../../rules/character/stat-block";
import { stageBadge } from "../../common/stage-view";
import { viewOfFinances } from "../../gear/finances-view";
import { enrichForUser, viewOfEffects } from "../common";
import type { CharacterSheet } from "./character-sheet";
import { CharacterView } from "./character-view";
import { hasMatrix, shownMagicTypes } from "./panel-visibility";
import type * as Panels from "./panels";
import { statusChoices, viewOfConditions } from "./status-view";
import { viewOfEdge, viewOfMonitors } from "./vitals";

let panels: typeof Panels | undefined;

function needsPanels(sheet: CharacterSheet, system: ActorData): boolean {
  const { document: actor, isEditing, showsMatrix, showsAdvancement } = sheet;
  return (
    actor.type !== "character" ||
    showsMatrix ||
    showsAdvancement ||
    hasAttribute(system.talent, "magic") ||
    shownMagicTypes(system, isEditing).length > 0 ||
    vehiclesOfActor(actor).length > 0 ||
    currentRuleset().actions.some(({ group }) => group === "reserves")
  );
}

export async function characterContext(sheet: CharacterSheet, system: ActorData): Promise<object> {
  const { document: actor, isEditing, unfolded } = sheet;
  const [biography] = await Promise.all([
    enrichForUser(system.biography, actor),
    actor.type === "host" && loadCompendiumLookup("ic"),
  ]);
  if (!panels && needsPanels(sheet, system)) panels = await import("./panels");
  const outward = { name: actor.name, img: actor.img, biography };
  const known = sheet.isLimited && appearanceOf(actor);
  if (known) return { ...outward, ...((actor.isToken || known.name !== actor.name) && known) };

  const view = new CharacterView(actor, system, panels);
  const [character, vehicle] = [characterOf(actor) ?? system, vehicleOf(actor)];
  const rows = view.rows(unfolded);
  const [edgeActions, reserveActions] = [view.group("edge"), view.group("reserves")];
  const magic = system.construct || vehicle ? null : panels?.viewOfMagic(system, view, rows, isEditing);
  const fleet = panels?.viewOfVehiclesTab(actor);
  const absent = Object.entries({ magic, matrix: hasMatrix(system), fleet }).flatMap(([id, shown]) =>
    shown ? [] : [id],
  );
  if (absent.includes(sheet.tabGroups.primary ?? "")) sheet.tabGroups.primary = "rolls";
  const tabs = Object.fromEntries(Object.entries(sheet.tabs).filter(([id]) => !absent.includes(id)));
  const hasNoPurse = actor.type === "host" || actor.type === "ic";
  // A vehicle shows reserves only on autopilot, for its own rolls. A driver uses their own reserves.
  const hasReserves = vehicle
    ? !character.vehicle?.operator && currentRuleset().actions.some(({ group }) => group === "reserves")
    : reserveActions.length > 0;
  const preparations: Item.SubType[] = actor.items.some(({ type }) => type === "preparation") ? ["preparation"] : [];
  return {
    ...outward,
    system,
    view,
    tabs,
    magic,
    fleet,
    vehicle: vehicle && panels?.viewOfVehicle(vehicle),
    character,
    hasMatrix: hasMatrix(system),
    matrix: sheet.showsMatrix && panels?.viewOfMatrix(system, view, rows, isEditing, sheet.chosen),
    showsDevices: unfolded.has("devices"),
    editing: isEditing,
    stage: game.user.isGM && !actor.pack && (!actor.hasPlayerOwner || actor.type === "npc") && stageBadge(actor),
    isRunner: actor.type === "character" && !actor.isToken && !actor.pack,
    monitors: actor.type === "host" ? [] : viewOfMonitors(system),
    edge: edgeActions.length > 0 &&
      !hasNoPurse && {
        ...viewOfEdge(character),
        actions: edgeActions,
        unfolded: unfolded.has("edge"),
      },
    reserves: hasReserves &&
      !hasNoPurse && {
        ...panels?.viewOfReserves(system),
        actions: reserveActions,
        unfolded: unfolded.has("reserves"),
      },
    fixedInitiative: (currentRuleset().initiativeDie ?? 0) * character.initiative.dice.total,
    tests: view.group("test"),
    conditions: viewOfConditions(actor),
    statuses: statusChoices(actor),
    manoeuvres: ["combat", "hold", "heal", "social", "riding"].map((group) => ({
      label: `SR6.Section.${group}`,
      actions: view.group(group),
    })),
    effects: viewOfEffects(sheet),
    assets: viewOfFinances(system, unfolded),
    advancement: sheet.showsAdvancement && panels?.viewOfAdvancement(system, view, unfolded),
    money: view.group("money"),
    foldsMagic: magic && isGrunt(system.block) && !isEditing,
    showsMagic: unfolded.has("magic"),
    showsGear: unfolded.has("gear"),
    sections: {
      gear: rows.sections(
        "weapon",
        "armor",
        "augmentation",
        "device",
        "program",
        "gear",
        "ammo",
        "explosive",
        "toxin",
        "accessory",
        ...preparations,
      ),
      cargo: vehicle && rows.sections("weapon", "program", "gear", "ammo", "explosive", "accessory"),
      life: rows.sections("contact", "sin", "license", "lifestyle", "faction"),
      traits: rows.sections("quality", "knowledge", "language"),
    },
  };
}
