// Handles clicks, changes and drops on an actor's sheet, or passes them to the controls that subsystems have registered.

import { systemOf } from "../../../data/items/models";
import { actorAt } from "../../../foundry/documents";
import { tryOrNotify, warn } from "../../../foundry/localize";
import { Options } from "../../../rules/actions/roll-options";
import { SKILLS } from "../../../rules/character/skills";
import { phrase } from "../../../rules/core/text";
import { parseOrRefuse } from "../../../rules/core/validation";
import { closestToEvent, dragDataOf, inputOf, isDoubleClick } from "../../common/dom";
import { acceptChange, parseAt } from "../../common/fields";
import { draggedRoll, rollAction, type RollDrag } from "../../dialog/start-roll";
import { EFFECT_CLICKS, itemViewerClicks, openSheet, type ClickHandlers } from "../common";
import { describeItem } from "../item/registry";
import { CHARACTER_EDIT_CLICKS, pinFavourite } from "./character-actions";
import { actorControls, describeActor, type OpenActorSheet } from "./registry";
import { parseSpecialization } from "./specializations";

const CLICKS: ClickHandlers<OpenActorSheet> = {
  ...CHARACTER_EDIT_CLICKS,
  ...EFFECT_CLICKS,
  ...itemViewerClicks((sheet: OpenActorSheet, { item = "" }) => sheet.document.items.get(item)),
  roll(event, { dataset: { actor = null, roll = "", target, options = "{}" } }) {
    const aim =
      target === undefined
        ? actorControls.map((controls) => controls.aim?.(this, roll)).find(Boolean) || undefined
        : undefined;
    const targets = (aim?.targets ?? target?.split(" "))?.flatMap((uuid) => actorAt(uuid) ?? []);
    const given = { options: parseOrRefuse(Options, { ...aim?.options, ...JSON.parse(options) }), targets };
    if (!isDoubleClick(event)) void rollAction(actorAt(actor) ?? this.document, roll, event.shiftKey, given);
  },
  openActor(_event, { dataset }) {
    void openSheet(actorAt(dataset.target ?? null) ?? undefined);
  },
  openItem(_event, { dataset }) {
    void openSheet(this.document.items.get(dataset.item ?? ""));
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

export function onCharacterClick(sheet: OpenActorSheet, event: PointerEvent, target: HTMLElement): void {
  for (const { clicks } of [{ clicks: CLICKS }, ...actorControls])
    clicks?.[target.dataset.action ?? ""]?.call(sheet, event, target);
}

/** Handles a changed control, including those that have no stored field. Returns whether the form should be submitted. */
export function onCharacterChange({ document: actor }: OpenActorSheet, event: Event): boolean {
  const select = closestToEvent(event, "*")?.closest("select");
  const change =
    select && actorControls.map((controls) => controls.onSelect?.(actor, select)).find((one) => one !== undefined);
  if (change) void tryOrNotify(() => change);
  else if (select?.matches("[data-statuses]") && select.value)
    void actor.toggleStatusEffect(select.value, { active: true });
  else return acceptChange(inputOf(event));
  return false;
}

export function readCharacterForm(data: object): object {
  for (const name of Object.keys(data).filter((key) => key.includes(":"))) Reflect.deleteProperty(data, name);
  for (const path of SKILLS.map((id) => `system.skills.${id}`)) {
    parseAt(data, `${path}.specializations`, (list) => list.split(/[,;]/).map(parseSpecialization).filter(Boolean));
    parseAt(data, `${path}.expertise`, parseSpecialization);
  }
  return data;
}

function canHold(actor: Actor.Implementation, item: Item.Implementation): boolean {
  return (
    item.actor === actor ||
    describeItem(item).alsoOn?.includes(actor.type) ||
    describeActor(actor).holds?.(item) !== false
  );
}

/**
 * Handles an item dropped on the sheet. Returns false if Foundry should simply sort or copy it. A GM's custom status item is
 * applied as a status, not added to the inventory.
 */
export async function handleItemDrop(
  { document: actor, isEditable }: OpenActorSheet,
  item: Item.Implementation,
  event: DragEvent,
): Promise<boolean> {
  const status = systemOf(item, "status");
  if (status && item.pack) warn(phrase("SR6.Invalid.statusInPack", { name: item.name }));
  else if (!isEditable) return true;
  else if (status) await actor.toggleStatusEffect(status.statusId, { active: true });
  else if (!canHold(actor, item)) warn(phrase("SR6.Invalid.cannotHold", { name: actor.name, item: item.name }));
  else {
    for (const controls of actorControls)
      if (controls.onDropItem && (await tryOrNotify(() => controls.onDropItem?.(actor, item, event))) !== false)
        return true;
    return false;
  }
  return true;
}

/** Lets the user drag a roll to the hotbar, or to a place among the favourites. */
export function enableRollDrags(sheet: OpenActorSheet, element: HTMLElement): void {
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
  element.addEventListener("dragstart", onDrag);
  element.addEventListener("drop", onDrop, { capture: true });
}
