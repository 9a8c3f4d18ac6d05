// What the buttons of a character sheet do.

import { CharacterData } from "../../data/character";
import { PhysicalData } from "../../data/items/common";
import { WeaponData } from "../../data/items/weapon";
import { localize } from "../../foundry/localize";
import { isOneOf } from "../../rules/lists";
import { TRACKS } from "../../rules/character/monitors";
import { phrase } from "../../rules/text";
import { isRepeat } from "../dom";
import { rollAction } from "../rolling";
import { confirmDeletion, editing, openSheet, type Sheet } from "./common";
import { damageOn } from "./vitals";

function favouritesOf({ system }: Actor.Implementation): string[] {
  return system instanceof CharacterData ? system.favourites : [];
}

/** Pins a roll, or moves one that is pinned. It goes before another, or last. */
export async function pin(actor: Actor.Implementation, id: string, before?: string): Promise<void> {
  const favourites = favouritesOf(actor).filter((other) => other !== id);
  const place = before ? favourites.indexOf(before) : -1;
  await actor.update({ system: { favourites: favourites.toSpliced(place < 0 ? favourites.length : place, 0, id) } });
}

/** A click on the last filled box empties it. */
function filledTo(box: string | undefined, filled: number): number {
  return Number(box) === filled ? filled - 1 : Number(box);
}

export const CHARACTER_ACTIONS = editing<Sheet<Actor.Implementation>>({
  roll: ({ document: actor }, { roll = "" }, event) => isRepeat(event) || rollAction(actor, roll, event.shiftKey),

  favourite({ document: actor }, { roll = "" }) {
    const favourites = favouritesOf(actor);
    if (!favourites.includes(roll)) return pin(actor, roll);
    return actor.update({ system: { favourites: favourites.filter((id) => id !== roll) } });
  },

  markDamage({ document: actor }, { track, box }) {
    if (!(actor.system instanceof CharacterData) || !isOneOf(TRACKS, track)) return undefined;
    const damage = damageOn(actor.system);
    damage[track] = filledTo(box, damage[track]);
    const { physical, stun } = damage;
    return actor.update({ system: { monitors: { physical: { damage: physical }, stun: { damage: stun } } } });
  },

  markEdge({ document: actor }, { box }) {
    return (
      actor.system instanceof CharacterData &&
      actor.update({ system: { edge: { value: filledTo(box, actor.system.edge.value) } } })
    );
  },

  toggleStatus: ({ document: actor }, { status = "" }) => actor.toggleStatusEffect(status),

  async createItem({ document: parent }, { type }) {
    if (!isOneOf(Item.TYPES, type)) return;
    const item = await Item.implementation.create({ type, name: localize(phrase(`TYPES.Item.${type}`)) }, { parent });
    await openSheet(item);
  },

  async deleteItem({ document: actor }, { item: id = "" }) {
    const item = actor.items.get(id);
    if (item && (await confirmDeletion(item.name))) await item.delete();
  },

  equip({ document: actor }, { item: id = "" }) {
    const item = actor.items.get(id);
    return item?.system instanceof PhysicalData && item.update({ system: { equipped: !item.system.equipped } });
  },

  reload({ document: actor }, { item: id = "" }) {
    const item = actor.items.get(id);
    return item?.system instanceof WeaponData && item.update({ system: { ammo: { value: item.system.ammo.max } } });
  },
});
