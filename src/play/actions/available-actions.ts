// What an actor can do, and with which pool.

import { CharacterData } from "../../data/actors/character";
import { estateOf } from "../../data/gear/assets";
import { ItemData } from "../../data/items/common";
import { currentReadings, currentRuleset } from "../../foundry/settings";
import { actionsUnder } from "../../rules/action-list";
import { TABLE, type Action } from "../../rules/actions/action";
import { isWithinTalent } from "../../rules/actions/test-actions";
import { obstaclesTo, testFor } from "../../rules/character/test";
import type { Sum } from "../../rules/core/breakdown";
import { loweringHeat } from "../../rules/social/lower-heat";
import { characterOf } from "./participants";

export function actionsOfItem({ system }: Item.Implementation): Action[] {
  return system instanceof ItemData ? system.actions() : [];
}

export function allActions(actor: Actor.Implementation | null): Action[] {
  const items = actor?.items.contents.toSorted((a, b) => a.sort - b.sort) ?? [];
  const own = actor?.system instanceof CharacterData ? [loweringHeat(estateOf(actor.system))] : [];
  return [...items.flatMap((item) => actionsOfItem(item)), ...actionsUnder(currentRuleset()), ...own];
}

export function needsActor({ group }: Action): boolean {
  return group !== "pool" && group !== TABLE;
}

/** What a sheet should offer this actor. */
export function actionsFor(actor: Actor.Implementation): Action[] {
  const character = characterOf(actor);
  return character ? allActions(actor).filter((action) => needsActor(action) && isWithinTalent(character, action)) : [];
}

/** Whether the rules keep this actor from even trying, as with a skill that needs training. */
export function isClosed(actor: Actor.Implementation, { test }: Action): boolean {
  const character = characterOf(actor);
  return !!test && !!character && obstaclesTo(character, testFor(character, test), currentReadings()).length > 0;
}

/** The pool or the score of an action, with nothing chosen. */
export function ratingOf(actor: Actor.Implementation, { test }: Action): Sum | null {
  const character = characterOf(actor);
  return test && currentRuleset().rate(character, testFor(character, test), {});
}
