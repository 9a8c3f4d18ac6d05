// What an actor's sheet does with clicks, changes and drops.

import { StatusData } from "../../../data/items/status";
import { vehicleOf } from "../../../data/vehicles/vehicle";
import { actorAt } from "../../../foundry/documents";
import { attempt, warn } from "../../../foundry/localize";
import { actionsFor } from "../../../play/actions/available-actions";
import { check, Options } from "../../../rules/actions/options";
import { SKILLS } from "../../../rules/character/skills";
import { phrase } from "../../../rules/core/text";
import { dragDataOf, inputOf, isRepeat, nearest } from "../../common/dom";
import { acceptChange } from "../../common/fields";
import { openBuilder } from "../../creation/open";
import { draggedRoll, rollAction, type RollDrag } from "../../dialog/start-roll";
import { GEAR_ACTIONS, takeDropped } from "../../gear/gear-actions";
import { openImport } from "../../import/open";
import type { Chosen } from "../../matrix/icons-view";
import { changeOf, MATRIX_CONTROLS } from "../../matrix/matrix-controls";
import { EFFECT_ACTIONS, itemActions, openSheet, type Clicks } from "../common";
import { CHARACTER_ACTIONS, pin } from "./character-actions";
import type { CharacterSheet } from "./character-sheet";
import { specializationTyped } from "./specializations";

/** While the Matrix panel is in view, a favourite or a complex form is aimed at its chosen icon. */
function aimOf({ showsMatrix, document: actor, chosen }: CharacterSheet, roll: string): Partial<Chosen> {
  return showsMatrix && actionsFor(actor).some(({ id, aims }) => id === roll && aims) ? chosen : {};
}

export const CHARACTER_CLICKS: Clicks<CharacterSheet> = {
  ...CHARACTER_ACTIONS,
  ...GEAR_ACTIONS,
  ...EFFECT_ACTIONS,
  ...MATRIX_CONTROLS,
  ...itemActions((sheet: CharacterSheet, { item = "" }) => sheet.document.items.get(item)),
  roll(event, { dataset }) {
    const { roll = "", target, options = "{}" } = dataset;
    const { network, icon, fork } = target === undefined ? aimOf(this, roll) : {};
    const targets = (network ? [network, fork ?? ""] : target?.split(" "))?.flatMap((uuid) => actorAt(uuid) ?? []);
    const given = { options: check(Options, { icon, ...JSON.parse(options) }), targets };
    if (!isRepeat(event)) void rollAction(actorAt(dataset.actor ?? null) ?? this.document, roll, event.shiftKey, given);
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
    void attempt(() => openBuilder(this.document));
  },
  openImport() {
    void attempt(() => openImport(this.document));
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
  await (await import("../../vehicles/vehicle-drops")).seat(vehicle, person);
}

/** Carries out a control that stands for no stored field. Gives whether the form is to be submitted. */
export function onCharacterChange({ document: actor }: CharacterSheet, event: Event): boolean {
  const select = nearest(event, "*")?.closest("select");
  const change = select && changeOf(actor, select);
  if (change) void attempt(() => change);
  else if (select?.matches("[data-boarding]")) void attempt(() => board(actor, actorAt(select.value)));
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
    setProperty(data, `${path}.specializations`, list.split(/[,;]/).map(specializationTyped).filter(Boolean));
    setProperty(data, `${path}.expertise`, specializationTyped(expertise));
  }
  return data;
}

/** Gives false if it is simply to be sorted or copied. One of the GM's own statuses is put on, not carried. */
export async function takeItem(sheet: CharacterSheet, item: Item.Implementation, event: DragEvent): Promise<boolean> {
  const { document: actor, isEditable } = sheet;
  if (!(item.system instanceof StatusData))
    return !isEditable || (await attempt(() => takeDropped(actor, item, event))) !== false;
  if (item.pack) warn(phrase("SR6.Invalid.statusInPack", { name: item.name }));
  else if (isEditable) await actor.toggleStatusEffect(item.system.statusId, { active: true });
  return true;
}

export async function takeActor(
  { document: actor, isEditable }: CharacterSheet,
  dropped: Actor.Implementation,
): Promise<void> {
  await attempt(async () => {
    if (!vehicleOf(dropped)) await board(actor, dropped);
    else if (isEditable) await (await import("../../vehicles/vehicle-drops")).acquire(actor, dropped);
  });
}

/** A roll is dragged to the hotbar, or among the favourites. */
export function enableRollDrags(sheet: CharacterSheet): void {
  const onDrag = (event: DragEvent): void => {
    const { drag: action, actor: uuid = sheet.document.uuid } = nearest(event, "[data-drag]")?.dataset ?? {};
    if (!action) return;
    const data: RollDrag = { type: "SR6Roll", uuid, action };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  };
  const onDrop = (event: DragEvent): void => {
    const roll = nearest(event, ".sr6-favourites") && draggedRoll(dragDataOf(event));
    if (!sheet.isEditable || roll?.actor !== sheet.document) return;
    event.preventDefault();
    event.stopPropagation();
    void attempt(() => pin(roll.actor, roll.id, nearest(event, "[data-drag]")?.dataset.drag));
  };
  sheet.element.addEventListener("dragstart", onDrag);
  sheet.element.addEventListener("drop", onDrop, { capture: true });
}
