// The ways to start a roll: a click on a sheet, the hotbar, and the chat command.

import { itemSystemOf } from "../../data/items/models";
import { registerChatCommand } from "../../foundry/compat";
import { actorAt, documentAt } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import { findAction } from "../../play/actions/find-action";
import { intendedActorFor } from "../../play/actions/participants";
import { performAction } from "../../play/actions/perform";
import type { RollSetup } from "../../play/actions/roll-form";
import type { Option } from "../../rules/actions/options";
import { refusal } from "../../rules/core/text";

/** The drag data of a roll. */
export interface RollDrag {
  type: "SR6Roll";
  uuid: string;
  action: string;
}

/**
 * Starts an action, through the dialog or `quickly` without it. An action with nothing to choose skips the dialog, and an
 * action with a warning always shows it.
 */
export async function rollAction(
  actor: SR6Actor,
  id: string,
  quickly: boolean,
  given: Partial<RollSetup> = {},
): Promise<void> {
  await tryOrNotify(async () => {
    const { test, cost, options = {}, aimed, warning } = findAction(actor, id);
    // The base actor of several unlinked tokens can be equipped, but rolling, paying a cost or targeting needs one of the
    // tokens.
    if ((test ?? cost ?? aimed) && !intendedActorFor(actor))
      throw refusal("SR6.Invalid.unselected", { name: actor.name });
    const isOpen = ([name, option]: [string, Option | undefined]): boolean =>
      !!option && given.options?.[name] === undefined && (option.choices?.length ?? 2) > 1;
    const hasChoice =
      test !== null || (aimed === true && !given.targets) || Object.entries<Option | undefined>(options).some(isOpen);
    return performAction(actor, id, given, (hasChoice && !quickly) || warning !== undefined);
  });
}

/** The function that a hotbar macro calls. It behaves like a click on the sheet. */
export async function rollFromMacro(uuid: string, id: string): Promise<void> {
  await tryOrNotify(() => {
    const actor = actorAt(uuid);
    if (!actor) throw refusal("SR6.Invalid.gone");
    const quickly = ["ShiftLeft", "ShiftRight"].some((key) => game.keyboard.downKeys.has(key));
    return rollAction(actor, id, quickly);
  });
}

/** The roll that some drag data stands for: a roll itself, or an actor's item that has one. */
export function draggedRoll(data: unknown): { actor: SR6Actor; id: string } | null {
  const { type, uuid, action }: Partial<Record<keyof RollDrag, unknown>> = typeof data === "object" && data ? data : {};
  const dragged = typeof uuid === "string" ? documentAt(uuid) : null;
  if (dragged?.documentName === "Actor")
    return type === "SR6Roll" && typeof action === "string" ? { actor: dragged, id: action } : null;
  if (dragged?.documentName !== "Item") return null;
  const id = itemSystemOf(dragged)?.actions()[0]?.id;
  return dragged.actor && id ? { actor: dragged.actor, id } : null;
}

export function registerRollShortcuts(): void {
  registerChatCommand("sr6", (words) => void tryOrNotify(async () => (await import("./shortcuts")).rollCommand(words)));
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const roll = draggedRoll(data);
    if (roll) void tryOrNotify(async () => (await import("./shortcuts")).assignMacro(roll.actor, roll.id, slot));
    return !roll;
  });
}
