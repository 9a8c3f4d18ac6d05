// Someone who leaves the tracker once their turn has begun, and comes back in that round, takes the place that they had.

import * as v from "valibot";
import { isActiveGM } from "../../foundry/documents";
import { SYSTEM_ID } from "../../foundry/system";
import { TurnPlace } from "../../rules/turns/turn-order";
import { enqueue } from "../commit/queue";
import { updateUnlessDeleted } from "../commit/races";

const LEAVERS = `flags.${SYSTEM_ID}.leavers`;
const Leavers = v.array(v.object({ uuid: v.optional(v.string()), place: TurnPlace }));
type Leavers = v.InferOutput<typeof Leavers>;

/** The combatants who left, as this client has heard. The flag that the GM stores is for clients who join later. */
const heard = new WeakMap<SR6Combat, Leavers>();

/** The combatants who left in this round, each by their actor's UUID. */
export function leaversOf(combat: SR6Combat): Leavers {
  const known = heard.get(combat) ?? foundry.utils.getProperty(combat, LEAVERS);
  return v.is(Leavers, known) ? known.filter(({ place }) => place.round === combat.round) : [];
}

export function formerPlaceOf({ parent, actor }: SR6Combatant): TurnPlace | undefined {
  return leaversOf(parent).findLast(({ uuid }) => uuid && uuid === actor?.uuid)?.place;
}

/** Remembers the places of deleted combatants. `held` is from before the deletion. */
export function noteLeavers(combat: SR6Combat, gone: SR6Combatant[], held: { id: string; place: TurnPlace }[]): void {
  const fresh = gone.flatMap(({ id, actor }) =>
    held.filter((one) => one.id === id).map(({ place }) => ({ uuid: actor?.uuid, place: { ...place, isBack: true } })),
  );
  if (fresh.length === 0) return;
  const leavers = [...leaversOf(combat), ...fresh];
  heard.set(combat, leavers);
  if (isActiveGM()) enqueue(() => updateUnlessDeleted(combat, { [LEAVERS]: leavers }));
}
