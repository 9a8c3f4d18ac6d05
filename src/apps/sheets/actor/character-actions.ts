// What the buttons of a character sheet do.

import { CharacterData } from "../../../data/actors/character";
import { conditionsOn, type Held } from "../../../data/actors/statuses";
import { characterOf, purseOf } from "../../../play/actions/participants";
import { inTurn } from "../../../play/commit/queue";
import { reveal, withdraw } from "../../../play/secrets/on-stage";
import { amend, isSame, remove } from "../../../play/statuses/apply-statuses";
import { hasten } from "../../../play/turns/round-end";
import { TRACKS } from "../../../rules/character/monitors";
import { RESERVES } from "../../../rules/character/reserves";
import { isWithin, LIMITS } from "../../../rules/core/limits";
import { isOneOf } from "../../../rules/util/lists";
import { isRepeat } from "../../common/dom";
import { changeStage } from "../../common/stage-view";
import { editing, type Sheet } from "../common";
import { highestLevelOf } from "./status-view";
import { damageOn } from "./vitals";

function favouritesOf({ system }: Actor.Implementation): string[] {
  return system instanceof CharacterData ? system.favourites : [];
}

/** In turn, so that two quick clicks both count. */
function changeFavourites(actor: Actor.Implementation, change: (favourites: string[]) => string[]): Promise<unknown> {
  return inTurn(() => actor.update({ system: { favourites: change(favouritesOf(actor)) } }));
}

/** Pins a roll, or moves one that is pinned. It goes before another, or last. */
export function pin(actor: Actor.Implementation, id: string, before = ""): Promise<unknown> {
  return changeFavourites(actor, (favourites) => {
    const others = favourites.filter((other) => other !== id);
    return others.toSpliced(others.includes(before) ? others.indexOf(before) : others.length, 0, id);
  });
}

function heldAt(actor: Actor.Implementation, { effect, status }: DOMStringMap): Held | undefined {
  return conditionsOn(actor).find((held) => held.effect.id === effect && held.status === status);
}

/** A click on the last filled box empties it. */
function filledTo(box: string | undefined, filled: number): number {
  return Number(box) === filled ? filled - 1 : Number(box);
}

export const CHARACTER_ACTIONS = editing<Sheet<Actor.Implementation>>({
  reveal: ({ document: actor }) => game.user.isGM && changeStage(actor, reveal),
  withdraw: ({ document: actor }) => game.user.isGM && changeStage(actor, withdraw),
  favourite: ({ document: actor }, { roll = "" }) =>
    changeFavourites(actor, (favourites) =>
      favourites.includes(roll) ? favourites.filter((id) => id !== roll) : [...favourites, roll],
    ),

  /** In turn, as it writes both monitors, and a quick click on the other must not be lost. */
  markDamage: ({ document: actor }, { track, box }, event) =>
    inTurn(async () => {
      if (!(actor.system instanceof CharacterData) || !isOneOf(TRACKS, track) || isRepeat(event)) return;
      const damage = damageOn(actor.system);
      damage[track] = filledTo(box, damage[track]);
      const { physical, stun } = damage;
      await actor.update({ system: { monitors: { physical: { damage: physical }, stun: { damage: stun } } } });
    }),

  markEdge: ({ document: actor }, { box }) =>
    purseOf(actor).update({ system: { edge: { value: filledTo(box, characterOf(actor)?.edge.value ?? 0) } } }),

  markReserve({ document: actor }, { reserve, box }) {
    if (!(actor.system instanceof CharacterData) || !isOneOf(RESERVES, reserve)) return undefined;
    return actor.update({
      system: { reserves: { [reserve]: { value: filledTo(box, actor.system.reserves[reserve].value) } } },
    });
  },

  stepStress: ({ document: actor }, { step }) =>
    inTurn(async () => {
      const stress = (characterOf(actor)?.stress ?? 0) + Number(step);
      if (isWithin(LIMITS.rating, stress)) await actor.update({ system: { stress } });
    }),

  endStatus({ document: actor }, data) {
    const held = heldAt(actor, data);
    return (
      held &&
      remove(
        actor,
        conditionsOn(actor).filter((other) => isSame(other, held)),
      )
    );
  },

  stepStatus({ document: actor }, data) {
    const held = heldAt(actor, data);
    return (
      held && amend(held, { level: Math.clamp((held.level ?? 1) + Number(data.step), 1, highestLevelOf(held.status)) })
    );
  },

  switchTrack({ document: actor }, data) {
    const held = heldAt(actor, data);
    return held && amend(held, { track: held.track === "stun" ? "physical" : "stun" });
  },

  hastenStatus: ({ document: actor }, data) =>
    inTurn(async () => {
      const held = heldAt(actor, data);
      if (held) await hasten(actor, held);
    }),
});
