// Handles clicks, changes and drops on an actor's sheet.

import { StatusData } from "../../../data/items/status";
import { vehicleOf } from "../../../data/vehicles/vehicle";
import { actorAt } from "../../../foundry/documents";
import { tryOrNotify, warn } from "../../../foundry/localize";
import { actionsFor } from "../../../play/actions/available-actions";
import { Options } from "../../../rules/actions/roll-options";
import { SKILLS } from "../../../rules/character/skills";
import { phrase } from "../../../rules/core/text";
import { parseOrRefuse } from "../../../rules/core/validation";
import { closestToEvent, dragDataOf, inputOf, isDoubleClick } from "../../common/dom";
import { acceptChange } from "../../common/fields";
import { openBuilder } from "../../creation/open";
import { draggedRoll, rollAction, type RollDrag } from "../../dialog/start-roll";
import { GEAR_CLICKS, handleGearDrop } from "../../gear/gear-actions";
import { openImport } from "../../import/open";
import type { MatrixSelection } from "../../matrix/icons-view";
import { applyMatrixSelect, MATRIX_CLICKS } from "../../matrix/matrix-controls";
import { EFFECT_CLICKS, itemViewerClicks, openSheet, type ClickHandlers } from "../common";
import { CHARACTER_EDIT_CLICKS, pinFavourite } from "./character-actions";
import type { CharacterSheet } from "./character-sheet";
import { parseSpecialization } from "./specializations";

/**
 * The Matrix target of a roll. While the Matrix panel is in view, a favourite or a complex form is aimed at the icon
 * selected there.
 */
function aimOf({ showsMatrix, document: actor, chosen }: CharacterSheet, roll: string): Partial<MatrixSelection> {
  return showsMatrix && actionsFor(actor).some(({ id, aims }) => id === roll && aims) ? chosen : {};
}

export const CHARACTER_CLICKS: ClickHandlers<CharacterSheet> = {
  ...CHARACTER_EDIT_CLICKS,
  ...GEAR_CLICKS,
  ...EFFECT_CLICKS,
  ...MATRIX_CLICKS,
  ...itemViewerClicks((sheet: CharacterSheet, { item = "" }) => sheet.document.items.get(item)),
  roll(event, { dataset }) {
    const { roll = "", target, options = "{}" } = dataset;
    const { network, icon, fork } = target === undefined ? aimOf(this, roll) : {};
    const targets = (network ? [network, fork ?? ""] : target?.split(" "))?.flatMap((uuid) => actorAt(uuid) ?? []);
    const given = { options: parseOrRefuse(Options, { icon, ...JSON.parse(options) }), targets };
    if (!isDoubleClick(event))
      void rollAction(actorAt(dataset.actor ?? null) ?? this.document, roll, event.shiftKey, given);
  },
  choose(_event, { dataset: { network = "", iconId: icon, fork } }) {
    const { chosen } = this;
    this.choose(fork ? { network: chosen.network, fork: fork === chosen.fork ? undefined : fork } : { network, icon });
  },
  openActor(_event, { dataset }) {
    void openSheet(actorAt(dataset.target ?? null) ?? undefined);
  },
  openItem(_event, { dataset }) {
    void openSheet(this.document.items.get(dataset.item ?? ""));
  },
  openBuilder() {
    void tryOrNotify(() => openBuilder(this.document));
  },
  openImport() {
    void tryOrNotify(() => openImport(this.document));
  },
  toggleMode() {
    this.isEditing = !this.isEditing;
    void this.render();
  },
  unfold(_event, { dataset: { fold = "" } }) {
    if (!this.unfolded.delete(fold)) this.unfolded.add(fold);
    void this.render();
  },
};

async function board(vehicle: Actor.Implementation, person: Actor.Implementation | null): Promise<void> {
  await (await import("../../vehicles/vehicle-drops")).boardVehicle(vehicle, person);
}

/** Handles a changed control, including those that have no stored field. Returns whether the form should be submitted. */
export function onCharacterChange({ document: actor }: CharacterSheet, event: Event): boolean {
  const select = closestToEvent(event, "*")?.closest("select");
  const change = select && applyMatrixSelect(actor, select);
  if (change) void tryOrNotify(() => change);
  else if (select?.matches("[data-boarding]")) void tryOrNotify(() => board(actor, actorAt(select.value)));
  else if (select?.matches("[data-statuses]") && select.value)
    void actor.toggleStatusEffect(select.value, { active: true });
  else return acceptChange(inputOf(event));
  return false;
}

export function readCharacterForm(data: object): object {
  const { getProperty, setProperty } = foundry.utils;
  for (const name of Object.keys(data).filter((key) => key.includes(":"))) Reflect.deleteProperty(data, name);
  for (const path of SKILLS.map((id) => `system.skills.${id}`)) {
    const [list, expertise] = ["specializations", "expertise"].map((key) => getProperty(data, `${path}.${key}`));
    if (typeof list !== "string" || typeof expertise !== "string") continue;
    setProperty(data, `${path}.specializations`, list.split(/[,;]/).map(parseSpecialization).filter(Boolean));
    setProperty(data, `${path}.expertise`, parseSpecialization(expertise));
  }
  return data;
}

/**
 * Handles an item dropped on the sheet. Returns false if Foundry should simply sort or copy it. A GM's custom status item is
 * applied as a status, not added to the inventory.
 */
export async function handleItemDrop(
  sheet: CharacterSheet,
  item: Item.Implementation,
  event: DragEvent,
): Promise<boolean> {
  const { document: actor, isEditable } = sheet;
  if (!(item.system instanceof StatusData))
    return !isEditable || (await tryOrNotify(() => handleGearDrop(actor, item, event))) !== false;
  if (item.pack) warn(phrase("SR6.Invalid.statusInPack", { name: item.name }));
  else if (isEditable) await actor.toggleStatusEffect(item.system.statusId, { active: true });
  return true;
}

export async function handleActorDrop(
  { document: actor, isEditable }: CharacterSheet,
  dropped: Actor.Implementation,
): Promise<void> {
  await tryOrNotify(async () => {
    if (!vehicleOf(dropped)) await board(actor, dropped);
    else if (isEditable) await (await import("../../vehicles/vehicle-drops")).acquireVehicle(actor, dropped);
  });
}

/** Lets the user drag a roll to the hotbar, or to a place among the favourites. */
export function enableRollDrags(sheet: CharacterSheet): void {
  const onDrag = (event: DragEvent): void => {
    const { drag: action, actor: uuid = sheet.document.uuid } = closestToEvent(event, "[data-drag]")?.dataset ?? {};
    if (!action) return;
    const data: RollDrag = { type: "SR6Roll", uuid, action };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  };
  const onDrop = (event: DragEvent): void => {
    const roll = closestToEvent(event, ".sr6-favourites") && draggedRoll(dragDataOf(event));
    if (!sheet.isEditable || roll?.actor !== sheet.document) return;
    event.preventDefault();
    event.stopPropagation();
    void tryOrNotify(() => pinFavourite(roll.actor, roll.id, closestToEvent(event, "[data-drag]")?.dataset.drag));
  };
  sheet.element.addEventListener("dragstart", onDrag);
  sheet.element.addEventListener("drop", onDrop, { capture: true });
}
