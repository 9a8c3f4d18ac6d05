// What an actor can do, and with which pool.

import { actorDataOf } from "../../data/actors/models";
import { ItemData } from "../../data/items/common";
import { currentRuleset, currentRuleVariants } from "../../foundry/settings";
import { TABLE_GROUP, type Action } from "../../rules/actions/action";
import { isActionOffered } from "../../rules/actions/test-actions";
import { refusalsForTest, testFor } from "../../rules/character/test";
import type { Sum } from "../../rules/core/breakdown";
import { actionsForRuleset } from "../../rules/rulesets";
import { actionExtensions } from "./action-extensions";
import { characterOf } from "./participants";

export function actionsOfItem({ system }: SR6Item): Action[] {
  return system instanceof ItemData ? system.actions() : [];
}

export function allActions(actor: SR6Actor | null): Action[] {
  const items = actor?.items.contents.toSorted((a, b) => a.sort - b.sort) ?? [];
  const system = actorDataOf(actor);
  const own = system ? actionExtensions.flatMap((one) => one.actionsOf?.(system) ?? []) : [];
  return [...items.flatMap(actionsOfItem), ...actionsForRuleset(currentRuleset()), ...own];
}

export function needsActor({ group }: Action): boolean {
  return group !== "pool" && group !== TABLE_GROUP;
}

/** The actions that a sheet should offer this actor. */
export function actionsFor(actor: SR6Actor): Action[] {
  const character = characterOf(actor);
  if (!character) return [];
  return allActions(actor).filter((action) => needsActor(action) && isActionOffered(character, action));
}

/** Whether the rules keep this actor from even trying, as with a skill that needs training. */
export function isActionBarred(actor: SR6Actor, { test }: Action): boolean {
  const character = characterOf(actor);
  if (!test || !character) return false;
  return refusalsForTest(character, testFor(character, test), currentRuleVariants()).length > 0;
}

/** The pool or the score of an action, with nothing chosen. */
export function actionRatingOf(actor: SR6Actor, { test }: Action): Sum | null {
  const character = characterOf(actor);
  return test && currentRuleset().rate(character, testFor(character, test), {});
}
