// The core's click handlers for an actor's sheet, and the dragging of its rolls.

import { compact } from "es-toolkit";
import { actorDataOf } from "../../../data/actors/models";
import { updatePaths } from "../../../foundry/casts";
import { actorAt } from "../../../foundry/documents";
import { localizeKey, tryOrNotify } from "../../../foundry/localize";
import { characterOf, edgeOwnerActorOf } from "../../../play/actions/participants";
import { runInQueue } from "../../../play/commit/queue";
import { revealActor, takeOffStage } from "../../../play/secrets/on-stage";
import { Options } from "../../../rules/actions/roll-options";
import { TRACKS } from "../../../rules/character/monitors";
import { RESERVES } from "../../../rules/character/reserves";
import { parseOrRefuse } from "../../../rules/core/validation";
import { isOneOf } from "../../../rules/util/lists";
import { openBrowser } from "../../browser/open";
import { closestToEvent, dragDataOf, isDoubleClick, type ButtonWork } from "../../common/dom";
import { changeStage } from "../../common/stage-view";
import { draggedRoll, rollAction, type RollDrag } from "../../dialog/start-roll";
import { confirmDeletion, editableHandlers, lazyHandlers, openSheet, type ClickHandlers } from "../common";
import { SHARED_CLICKS } from "../shared-clicks";
import { actorControls, type OpenActorSheet } from "./registry";
import { damageOn } from "./vitals";

/** Queued, so that two quick clicks both count. */
function changeFavourites(actor: SR6Actor, change: (favourites: string[]) => string[]): Promise<unknown> {
  return runInQueue(() => actor.update({ system: { favourites: change(actorDataOf(actor)?.favourites ?? []) } }));
}

/** How many boxes are filled after a click on `box`. A click on the last filled box empties it. */
function filledTo(box: string | undefined, filled: number): number {
  return Number(box) === filled ? filled - 1 : Number(box);
}

/** A handler for a button of one item. It does nothing once the item is gone. */
export function itemHandler(
  handle: (item: SR6Item, data: DOMStringMap, sheet: OpenActorSheet, event: PointerEvent) => unknown,
): ButtonWork<OpenActorSheet> {
  return (sheet, data, event) => {
    const item = sheet.document.items.get(data.item ?? "");
    return item && handle(item, data, sheet, event);
  };
}

const EDIT_CLICKS = editableHandlers<OpenActorSheet>({
  async createItem({ document: parent }, { type }, event) {
    if (!isOneOf(Item.TYPES, type) || isDoubleClick(event)) return;
    const item = await Item.implementation.create({ type, name: localizeKey(`TYPES.Item.${type}`) }, { parent });
    await openSheet(item);
  },

  browse: ({ document: actor }, { type }) => openBrowser(actor, type),

  deleteItem: itemHandler(
    async (item, _data, _sheet, event) => !isDoubleClick(event) && (await confirmDeletion(item.name)) && item.delete(),
  ),

  flip: itemHandler((item, { field = "" }) => {
    const path = `system.${field}`;
    return updatePaths(item, { [path]: !foundry.utils.getProperty(item, path) });
  }),

  reveal: ({ document: actor }) => game.user.isGM && changeStage(actor, revealActor),
  withdraw: ({ document: actor }) => game.user.isGM && changeStage(actor, takeOffStage),
  favourite: ({ document: actor }, { roll = "" }) =>
    changeFavourites(actor, (ids) => (ids.includes(roll) ? ids.filter((id) => id !== roll) : [...ids, roll])),

  /** Queued, because it writes both monitors, and a quick click on the other monitor must not be lost. */
  markDamage: ({ document: actor }, { track, box }, event) =>
    runInQueue(async () => {
      const system = actorDataOf(actor);
      if (!system || !isOneOf(TRACKS, track) || isDoubleClick(event)) return;
      const damage = damageOn(system);
      damage[track] = filledTo(box, damage[track]);
      const { physical, stun } = damage;
      await actor.update({ system: { monitors: { physical: { damage: physical }, stun: { damage: stun } } } });
    }),

  markEdge: ({ document: actor }, { box }) =>
    edgeOwnerActorOf(actor).update({ system: { edge: { value: filledTo(box, characterOf(actor)?.edge.value ?? 0) } } }),

  markReserve({ document: actor }, { reserve, box }) {
    if (!isOneOf(RESERVES, reserve)) return undefined;
    const value = filledTo(box, actorDataOf(actor)?.reserves[reserve].value ?? 0);
    return actor.update({ system: { reserves: { [reserve]: { value } } } });
  },
});

export const ACTOR_CLICKS: ClickHandlers<OpenActorSheet> = {
  ...EDIT_CLICKS,
  ...lazyHandlers(
    ["stepStress", "endStatus", "stepStatus", "switchTrack", "hastenStatus"],
    async () => (await import("./status-actions")).STATUS_CLICKS,
  ),
  ...SHARED_CLICKS,
  roll(event, { dataset: { actor, roll = "", target, options = "{}" } }) {
    const aim = target === undefined ? compact(actorControls.map((controls) => controls.aim?.(this, roll)))[0] : null;
    const targets = (aim?.targets ?? target?.split(" "))?.flatMap((uuid) => actorAt(uuid) ?? []);
    const given = { options: parseOrRefuse(Options, { ...aim?.options, ...JSON.parse(options) }), targets };
    if (!isDoubleClick(event)) void rollAction(actorAt(actor) ?? this.document, roll, event.shiftKey, given);
  },
  openActor: (_event, { dataset: { target } }) => void openSheet(actorAt(target)),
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

/** Lets the user drag a roll to the hotbar, or to a place among the favourites. */
export function enableRollDrags(sheet: OpenActorSheet, element: HTMLElement): void {
  element.addEventListener("dragstart", (event) => {
    const { drag: action, actor: uuid = sheet.document.uuid } = closestToEvent(event, "[data-drag]")?.dataset ?? {};
    if (!action) return;
    const data: RollDrag = { type: "SR6Roll", uuid, action };
    event.dataTransfer?.setData("text/plain", JSON.stringify(data));
  });
  const onDrop = (event: DragEvent): void => {
    const roll = closestToEvent(event, ".sr6-favourites") && draggedRoll(dragDataOf(event));
    if (!sheet.isEditable || roll?.actor !== sheet.document) return;
    event.preventDefault();
    event.stopPropagation();
    const before = closestToEvent(event, "[data-drag]")?.dataset.drag ?? "";
    const place = (favourites: string[]): string[] => {
      const others = favourites.filter((id) => id !== roll.id);
      return others.toSpliced(others.includes(before) ? others.indexOf(before) : others.length, 0, roll.id);
    };
    void tryOrNotify(() => changeFavourites(roll.actor, place));
  };
  element.addEventListener("drop", onDrop, { capture: true });
}
