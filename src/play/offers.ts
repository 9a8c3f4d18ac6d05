// What an actor can do, and with which pool. With `LISTINGS` as the repertoire, it needs no engine.

import { CharacterData } from "../data/character";
import { estateOf } from "../data/estate";
import { ItemData } from "../data/items/common";
import { currentReadings, currentRuleset } from "../foundry/settings";
import { actionsIn } from "../rules/actions";
import { obstaclesTo, testFor } from "../rules/character/test";
import { TABLE, type Action, type Listing } from "../rules/exchange/action";
import { isWithinTalent } from "../rules/exchange/tests";
import type { Sum } from "../rules/parts";
import type { Repertoire } from "../rules/repertoire";
import { loweringHeat } from "../rules/social/cooling";
import { characterOf } from "./participants";

export function actionsOfItem<Entry extends Listing>(
  { system }: Item.Implementation,
  repertoire: Repertoire<Entry>,
): (Entry | Action)[] {
  return system instanceof ItemData ? system.actions(repertoire) : [];
}

export function allActions<Entry extends Listing>(
  actor: Actor.Implementation | null,
  repertoire: Repertoire<Entry>,
): (Entry | Action)[] {
  const items = actor?.items.contents.toSorted((a, b) => a.sort - b.sort) ?? [];
  const own = actor?.system instanceof CharacterData ? [loweringHeat(estateOf(actor.system))] : [];
  return [
    ...items.flatMap((item) => actionsOfItem(item, repertoire)),
    ...actionsIn(repertoire, currentRuleset()),
    ...own,
  ];
}

export function needsActor({ group }: Listing): boolean {
  return group !== "pool" && group !== TABLE;
}

export function offeredTo<Entry extends Listing>(
  actor: Actor.Implementation,
  repertoire: Repertoire<Entry>,
): (Entry | Action)[] {
  const character = characterOf(actor);
  return character
    ? allActions(actor, repertoire).filter((action) => needsActor(action) && isWithinTalent(character, action))
    : [];
}

/** Whether the rules keep this actor from even trying, as with a skill that needs training. */
export function isClosed(actor: Actor.Implementation, { test }: Listing): boolean {
  const character = characterOf(actor);
  return !!test && !!character && obstaclesTo(character, testFor(character, test), currentReadings()).length > 0;
}

/** The pool or the score of an action, with nothing chosen. */
export function ratingOf(actor: Actor.Implementation, { test }: Listing): Sum | null {
  const character = characterOf(actor);
  return test && currentRuleset().rate(character, testFor(character, test), {});
}
