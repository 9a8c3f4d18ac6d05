// Lists the statuses with no duration that remain after a combat. The GM gets a chat note with a button that ends them all.

import * as v from "valibot";
import { conditionsOn, type AppliedCondition } from "../../data/actors/statuses";
import { updatePaths } from "../../foundry/casts";
import { applyVisibility } from "../../foundry/compat";
import { actorAt } from "../../foundry/documents";
import { localize, localizeHTML, localizeKey } from "../../foundry/localize";
import { SYSTEM_ID } from "../../foundry/system";
import { conditionLabel, statuses } from "../../rules/character/statuses";
import { captioned, type Text } from "../../rules/core/text";
import { enqueue } from "../commit/queue";
import { removeStatusesWhere } from "../statuses/apply-statuses";

const LEFT_OVER = `flags.${SYSTEM_ID}.leftOver`;
const LeftOver = v.array(v.object({ uuid: v.string(), effects: v.array(v.string()) }));

/** An actor's statuses with no duration that a card gave, or that were put on by hand since the combat was created. */
export function leftoverStatusesOn(actor: SR6Actor, { _stats }: SR6Combat): AppliedCondition[] {
  return conditionsOn(actor).filter(({ status, effect, card, until, lastRound, link }) => {
    const rule = statuses[status];
    const isEndless = rule && !rule.earned && !rule.ongoing && (until ?? lastRound ?? link) === undefined;
    const isFromFight = card !== undefined || (effect._stats.createdTime ?? 0) >= (_stats.createdTime ?? Infinity);
    return isEndless && isFromFight && effect.parent === actor && status !== "unconscious" && status !== "dead";
  });
}

/** Whispers the actors' remaining statuses to the GM. Posts nothing if there are none. */
export async function postLeftoverStatuses(
  heading: Text,
  actors: SR6Actor[],
  leftOn: (actor: SR6Actor) => AppliedCondition[],
): Promise<void> {
  const left = actors.map((actor) => ({ actor, held: leftOn(actor) })).filter(({ held }) => held.length > 0);
  if (left.length === 0) return;
  const lines = left.map(({ actor, held }) => {
    const what = held.map((one) => localize(conditionLabel(one))).join(", ");
    return captioned(actor.token?.name ?? actor.name, what);
  });
  const content = [heading, ...lines].map((line) => `<p>${localizeHTML(line)}</p>`).join("");
  const data: ChatMessage.CreateData = { content };
  const listed = left.map(({ actor, held }) => ({ uuid: actor.uuid, effects: held.map(({ effect }) => effect.id) }));
  foundry.utils.setProperty(data, LEFT_OVER, listed);
  applyVisibility(data, "gm");
  await ChatMessage.implementation.create(data);
}

async function endAll(note: SR6Message, listed: v.InferOutput<typeof LeftOver>): Promise<void> {
  for (const { uuid, effects } of listed) {
    const actor = actorAt(uuid);
    if (actor) await removeStatusesWhere(actor, ({ effect }) => effects.includes(effect.id ?? ""));
  }
  await updatePaths(note, { [LEFT_OVER]: null });
}

/** Gives a GM's note its button, until that has been used. */
export function addEndStatusesButton(note: SR6Message, content: HTMLElement): void {
  const listed = foundry.utils.getProperty(note, LEFT_OVER);
  if (!game.user.isGM || !note.author?.isGM || !v.is(LeftOver, listed)) return;
  const button = Object.assign(content.ownerDocument.createElement("button"), { type: "button" });
  button.textContent = localizeKey("SR6.Upkeep.endAll");
  button.addEventListener("click", () => enqueue(() => endAll(note, listed)));
  content.append(button);
}
