import { requireGM } from "../../foundry/documents";
import { TABLE_GROUP, type Action } from "../../rules/actions/action";
import type { Options } from "../../rules/actions/roll-options";
import { testNamed } from "../../rules/actions/test-actions";
import { refusal } from "../../rules/core/text";
import { actionExtensions, type LoadedAction } from "./action-extensions";
import { actionsOfItem, allActions, needsActor } from "./available-actions";

type Actor = SR6Actor | null;

/** Loads what an action is built from, if its options name a document. */
export async function loadAction(id: string, options: Options): Promise<LoadedAction | undefined> {
  for (const extension of actionExtensions) {
    const loaded = await extension.load?.(id, options);
    if (loaded) return loaded;
  }
  return undefined;
}

function actionNamed(actor: Actor, id: string, loaded?: LoadedAction): Action {
  const action = loaded?.actionFor(actor) ?? allActions(actor).find((one) => one.id === id) ?? testNamed(id);
  if (action) return action;
  throw refusal(id.startsWith("item.") ? "SR6.Invalid.itemGone" : "SR6.Invalid.action", { action: id });
}

function firstActionOf(actor: Actor, item: SR6Item): Action {
  if (item.parent !== actor)
    throw refusal("SR6.Invalid.notOwned", { item: item.name, name: actor?.name ?? game.user.name });
  const [action] = actionsOfItem(item);
  if (!action) throw refusal("SR6.Invalid.action", { action: item.name });
  return action;
}

/** `wanted` is an action's id, or an item of the actor's. */
export function findAction(actor: Actor, wanted: string | SR6Item, loaded?: LoadedAction): Action {
  const action = typeof wanted === "string" ? actionNamed(actor, wanted, loaded) : firstActionOf(actor, wanted);
  if (!actor && needsActor(action)) throw refusal("SR6.Invalid.actor");
  if (action.group === TABLE_GROUP) requireGM();
  return action;
}
