import { TABLE_GROUP, type Action } from "../../rules/actions/action";
import type { Options } from "../../rules/actions/roll-options";
import { testNamed } from "../../rules/actions/test-actions";
import { phrase, Refusal } from "../../rules/core/text";
import { actionExtensions, type LoadedAction } from "./action-extensions";
import { actionsOfItem, allActions, needsActor } from "./available-actions";

function actionNamed(actor: Actor.Implementation | null, id: string): Action | undefined {
  return allActions(actor).find((action) => action.id === id) ?? testNamed(id);
}

/** Loads what an action is built from, if its options name a document. */
export async function loadAction(id: string, options: Options): Promise<LoadedAction | undefined> {
  for (const extension of actionExtensions) {
    const loaded = await extension.load?.(id, options);
    if (loaded) return loaded;
  }
  return undefined;
}

/** `wanted` is an action's id, or an item of the actor's. */
export function findAction(
  actor: Actor.Implementation | null,
  wanted: string | Item.Implementation,
  loaded?: LoadedAction,
): Action {
  if (typeof wanted !== "string" && wanted.parent !== actor) {
    throw new Refusal(phrase("SR6.Invalid.notOwned", { item: wanted.name, name: actor?.name ?? game.user.name }));
  }
  const action =
    typeof wanted === "string" ? (loaded?.actionFor(actor) ?? actionNamed(actor, wanted)) : actionsOfItem(wanted)[0];
  if (!action && typeof wanted === "string" && wanted.startsWith("item."))
    throw new Refusal(phrase("SR6.Invalid.itemGone", { action: wanted }));
  if (!action)
    throw new Refusal(phrase("SR6.Invalid.action", { action: typeof wanted === "string" ? wanted : wanted.name }));
  if (!actor && needsActor(action)) throw new Refusal(phrase("SR6.Invalid.actor"));
  if (action.group === TABLE_GROUP && !game.user.isGM) throw new Refusal(phrase("SR6.Refusal.onlyGM"));
  return action;
}
