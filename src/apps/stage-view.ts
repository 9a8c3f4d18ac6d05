// Who is on stage, as the GM's screen and sheets show it.

import { appearanceOf, knownActors } from "../play/knowledge";
import { players, whyOnStage } from "../play/stage";
import { phrase, type Text } from "../rules/text";

type Actor = Actor.Implementation;

/** The players who know an actor, with the first reason. */
export function stageFacts(actor: Actor): { label: Text; isOn: boolean; isRevealed: boolean } {
  const told = players().filter((player) => whyOnStage(actor, player));
  const reason = whyOnStage(actor, told[0] ?? null);
  if (!reason) return { label: phrase("SR6.Stage.off"), isOn: false, isRevealed: false };
  const why = phrase(`SR6.Stage.reason.${reason}`);
  const names = game.i18n.getListFormatter().format(told.map(({ name }) => name));
  const label = told.length < players().length ? phrase("SR6.Stage.forSome", { why, names }) : why;
  return { label, isOn: true, isRevealed: reason === "revealed" };
}

/** The players' own are left out, and so is an actor whose unlinked token stands for it. */
export function viewOfStage(): object[] {
  const all = knownActors().filter(({ hasPlayerOwner, type }) => !hasPlayerOwner || type === "npc");
  const rows = all
    .filter((actor) => !all.some(({ token }) => token?.baseActor === actor))
    .map((actor) => ({ ...appearanceOf(actor), ...stageFacts(actor) }));
  return rows.sort((a, b) => a.name.localeCompare(b.name, game.i18n.lang));
}
