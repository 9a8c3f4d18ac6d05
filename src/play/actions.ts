import { ItemData } from "../data/items/common";
import { currentReadings, currentRuleset } from "../foundry/settings";
import { obstaclesTo } from "../rules/character/test";
import type { Action } from "../rules/exchange/action";
import { isWithinTalent } from "../rules/exchange/tests";
import { actionsUnder } from "../rules/game";
import type { Sum } from "../rules/parts";
import { phrase, Refusal } from "../rules/text";
import { characterOf } from "./participants";

function actionsOfItem({ system }: Item.Implementation): Action[] {
  return system instanceof ItemData ? system.actions() : [];
}

function allActions(actor: Actor.Implementation | null): Action[] {
  const items = actor?.items.contents.toSorted((a, b) => a.sort - b.sort) ?? [];
  return [...items.flatMap(actionsOfItem), ...actionsUnder(currentRuleset())];
}

/** What a sheet or a HUD should offer this actor. */
export function actionsFor(actor: Actor.Implementation): Action[] {
  const character = characterOf(actor);
  return character
    ? allActions(actor).filter((action) => action.group !== "pool" && isWithinTalent(character, action))
    : [];
}

/** `wanted` is an action's id, or an item of the actor's. */
export function findAction(actor: Actor.Implementation | null, wanted: string | Item.Implementation): Action {
  if (typeof wanted !== "string" && wanted.parent !== actor) {
    throw new Refusal(phrase("SR6.Invalid.notOwned", { item: wanted.name, name: actor?.name ?? game.user.name }));
  }
  const action =
    typeof wanted === "string" ? allActions(actor).find(({ id }) => id === wanted) : actionsOfItem(wanted)[0];
  if (!action && typeof wanted === "string" && wanted.startsWith("item."))
    throw new Refusal(phrase("SR6.Invalid.itemGone", { action: wanted }));
  if (!action)
    throw new Refusal(phrase("SR6.Invalid.action", { action: typeof wanted === "string" ? wanted : wanted.name }));
  if (!actor && action.group !== "pool") throw new Refusal(phrase("SR6.Invalid.actor"));
  return action;
}

/** Whether the rules keep this actor from even trying, as with a skill that needs training. */
export function isClosed(actor: Actor.Implementation, { test }: Action): boolean {
  const character = characterOf(actor);
  return !!test && !!character && obstaclesTo(character, test, currentReadings()).length > 0;
}

/** The pool or the score of an action, with nothing chosen. */
export function ratingOf(actor: Actor.Implementation, { test }: Action): Sum | null {
  return test && currentRuleset().rate(characterOf(actor), test, {});
}
