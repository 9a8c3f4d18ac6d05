// Who is on stage, as the GM's screen, sheets and cards show it.

import { selectedTokens, tokenOf } from "../../foundry/map";
import { tokenActorsOf } from "../../play/actions/participants";
import { players, whyOnStage } from "../../play/secrets/on-stage";
import { phrase, refusal, type Text } from "../../rules/core/text";

export interface StageFacts {
  label: Text;
  isOn: boolean;
  mayReveal: boolean;
  mayWithdraw: boolean;
}

export function formatUserNames(users: User[]): string {
  return game.i18n.getListFormatter().format(users.map(({ name }) => name));
}

/** Whether an actor is on stage, for which players, and the first reason why. */
export function stageFacts(actor: SR6Actor): StageFacts {
  const all = players();
  const reasons = (all.length > 0 ? all : [null]).map((player) => whyOnStage(actor, player));
  const [reason, mayReveal] = [reasons.find(Boolean), reasons.includes(undefined)];
  const why = phrase(reason ? `SR6.Stage.reason.${reason}` : "SR6.Stage.off");
  const names = formatUserNames(all.filter((_player, index) => reasons[index]));
  return {
    label: reason && mayReveal ? phrase("SR6.Stage.forSome", { why, names }) : why,
    isOn: !!reason,
    mayReveal,
    mayWithdraw: reasons.some((one) => one === "token" || one === "tracker" || one === "revealed"),
  };
}

/** The actors that a sheet stands for, as in its rolls: those of its actor's unlinked tokens on the map, or else the actor. */
function actorsOfSheet(actor: SR6Actor): SR6Actor[] {
  return tokenOf(actor) ? [actor] : tokenActorsOf(actor);
}

/** The on-stage badge at the top of a sheet. */
export function stageBadge(actor: SR6Actor): StageFacts {
  const all = actorsOfSheet(actor).map(stageFacts);
  const some = (fact: keyof StageFacts): boolean => all.some((facts) => facts[fact]);
  const count = all.filter(({ isOn }) => isOn).length;
  const label = (all.length === 1 && all[0]?.label) || phrase("SR6.Stage.tokens", { count, all: all.length });
  return { label, isOn: count > 0, mayReveal: some("mayReveal"), mayWithdraw: some("mayWithdraw") };
}

/** Reveals or withdraws an actor from its sheet's badge. Of several unlinked tokens, this changes the selected ones. */
export async function changeStage(actor: SR6Actor, change: (one: SR6Actor) => Promise<void>): Promise<void> {
  const all = actorsOfSheet(actor);
  const meant = all.length > 1 ? all.filter(({ token }) => token && selectedTokens().includes(token)) : all;
  if (meant.length === 0) throw refusal("SR6.Invalid.unselected", { name: actor.name });
  for (const one of meant) await change(one);
}
