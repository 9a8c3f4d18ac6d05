// The work of the chat command and of a drop on the hotbar, which loads on first use.

import { localize } from "../../foundry/localize";
import { findAction } from "../../play/actions/find-action";
import { characterOf } from "../../play/actions/participants";
import { performAction } from "../../play/actions/perform";
import { Options } from "../../rules/actions/roll-options";
import { LIMITS } from "../../rules/core/limits";
import { captioned, refusal } from "../../rules/core/text";
import { parseOrRefuse } from "../../rules/core/validation";
import { art } from "../../rules/util/art";
import { parseNumber } from "../common/fields";

export async function assignMacro(actor: SR6Actor, id: string, slot: number): Promise<void> {
  const { label, img = art("rolling-dices") } = findAction(actor, id);
  const command = `game.system.api.roll(${JSON.stringify(actor.uuid)}, ${JSON.stringify(id)});`;
  const name = localize(captioned(actor.name, label));
  const macro =
    game.macros.find((own) => own.command === command && own.isAuthor) ??
    (await Macro.implementation.create({ name, type: "script", img, command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}

/** `/sr6 8`, `/sr6 8 3` with a threshold, `/sr6 8 vs 6`, and any of them with `wild`. */
export async function rollCommand(words: string): Promise<void> {
  const match = /^(\S+?)(?:d6?)?(?:\s+(vs\.?\s*)?(?!wild)(\S+))?(\s+wild)?$/i.exec(words.trim());
  if (!match) throw refusal("SR6.Invalid.command", { words });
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
