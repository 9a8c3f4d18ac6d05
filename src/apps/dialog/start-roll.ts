// The ways to start a roll: a click on a sheet, the hotbar, and the chat command.

import { itemSystemOf } from "../../data/items/models";
import { registerChatCommand } from "../../foundry/compat";
import { actorAt, documentAt } from "../../foundry/documents";
import { localize, tryOrNotify } from "../../foundry/localize";
import { findAction } from "../../play/actions/find-action";
import { characterOf, intendedActorFor } from "../../play/actions/participants";
import { performAction } from "../../play/actions/perform";
import type { RollSetup } from "../../play/actions/roll-form";
import type { Option } from "../../rules/actions/options";
import { Options } from "../../rules/actions/roll-options";
import { LIMITS } from "../../rules/core/limits";
import { phrase, Refusal } from "../../rules/core/text";
import { parseOrRefuse } from "../../rules/core/validation";
import { art } from "../../rules/util/art";
import { parseNumber } from "../common/fields";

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
  actor: Actor.Implementation,
  id: string,
  quickly: boolean,
  given: Partial<RollSetup> = {},
): Promise<void> {
  await tryOrNotify(async () => {
    const { test, cost, options = {}, aimed, warning } = findAction(actor, id);
    // The base actor of several unlinked tokens can be equipped, but rolling, paying a cost or targeting needs one of the
    // tokens.
    if ((test ?? cost ?? aimed) && !intendedActorFor(actor))
      throw new Refusal(phrase("SR6.Invalid.unselected", { name: actor.name }));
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
    if (!actor) throw new Refusal(phrase("SR6.Invalid.gone"));
    return rollAction(
      actor,
      id,
      ["ShiftLeft", "ShiftRight"].some((key) => game.keyboard.downKeys.has(key)),
    );
  });
}

/** The roll that some drag data stands for: a roll itself, or an actor's item that has one. */
export function draggedRoll(data: unknown): { actor: Actor.Implementation; id: string } | null {
  const { type, uuid, action }: Partial<Record<keyof RollDrag, unknown>> = typeof data === "object" && data ? data : {};
  const dragged = typeof uuid === "string" ? documentAt(uuid) : null;
  if (dragged?.documentName === "Actor")
    return type === "SR6Roll" && typeof action === "string" ? { actor: dragged, id: action } : null;
  const id = dragged?.documentName === "Item" ? itemSystemOf(dragged)?.actions()[0]?.id : undefined;
  return dragged?.documentName === "Item" && dragged.actor && id ? { actor: dragged.actor, id } : null;
}

async function assignMacro(actor: Actor.Implementation, id: string, slot: number): Promise<void> {
  const { label, img = art("rolling-dices") } = findAction(actor, id);
  const command = `game.system.api.roll(${JSON.stringify(actor.uuid)}, ${JSON.stringify(id)});`;
  const name = localize(phrase("SR6.Sheet.named", { name: actor.name, what: label }));
  const macro =
    game.macros.find((own) => own.command === command && own.isAuthor) ??
    (await Macro.implementation.create({ name, type: "script", img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** `/sr6 8`, `/sr6 8 3` with a threshold, `/sr6 8 vs 6`, and any of them with `wild`. */
async function rollCommand(words: string): Promise<void> {
  const match = /^(\S+?)(?:d6?)?(?:\s+(vs\.?\s*)?(?!wild)(\S+))?(\s+wild)?$/i.exec(words.trim());
  if (!match) throw new Refusal(phrase("SR6.Invalid.command", { words }));
  const [, pool = "", opposed, goal, wild] = match;
  const number = (typed: string): number | string =>
    Number.isNaN(parseNumber(typed, LIMITS.amount)) ? typed : parseNumber(typed, LIMITS.amount);
  const options = parseOrRefuse(Options, {
    pool: number(pool),
    ...(goal && { [opposed ? "against" : "threshold"]: number(goal) }),
    ...(wild && { wild: "add" }),
  });
  const speaker = ChatMessage.getSpeakerActor(ChatMessage.getSpeaker());
  await performAction(speaker?.isOwner && characterOf(speaker) ? speaker : null, "test.pool", { options }, false);
}

export function registerRollShortcuts(): void {
  registerChatCommand("sr6", (words) => void tryOrNotify(() => rollCommand(words)));
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const roll = draggedRoll(data);
    if (roll) void tryOrNotify(() => assignMacro(roll.actor, roll.id, slot));
    return !roll;
  });
}
