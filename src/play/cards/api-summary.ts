import { localize } from "../../foundry/localize";
import type { Track } from "../../rules/character/monitors";
import type { Outcome, TargetOutcome } from "../../rules/exchange/report";
import { disclosedCard } from "../secrets/card-secrets";
import { mayReadName } from "../secrets/knowledge";
import { CardState } from "./card-state";

interface TargetSummary extends Omit<TargetOutcome, "party"> {
  uuid: string | null;
  name: string;
  /** Boxes after resistance, and their kind. */
  damage: number;
  damageType: Track | "matrix" | null;
}

/** An exchange as macros and modules read it. */
export interface ExchangeSummary extends Omit<Outcome, "targets"> {
  /** The action's id. Empty if this user does not know of the acting actor. */
  action: string;
  ruleset: string;
  undone: boolean;
  /** The faces of the acting side's latest roll. */
  dice: number[];
  targets: TargetSummary[];
  /** The UUIDs of the actors whose rolls the exchange is waiting for. */
  waitingFor: (string | null)[];
}

/** Summarizes an exchange, with only what this user is shown. */
export function summarizeExchange(root: SR6Message): ExchangeSummary | null {
  const state = CardState.of(root);
  if (!state?.isShownTo(game.user)) return null;
  const { declaration } = state;
  const { report } = disclosedCard(state);
  const involved = new Map(report.involved.map((named) => [named.party, named]));
  const targets = report.outcome.targets.flatMap(({ party: id, ...outcome }) => {
    const named = involved.get(id);
    const injury = report.injuries.find(({ party }) => party === id);
    const damage = { damage: injury?.boxes ?? 0, damageType: injury?.track ?? null };
    return named ? [{ uuid: named.uuid, name: localize(named.name), ...outcome, ...damage }] : [];
  });
  return {
    ...report.outcome,
    action: mayReadName(declaration.actor.name) ? declaration.action : "",
    ruleset: declaration.ruleset,
    undone: report.undone,
    dice: report.rows.findLast(({ party }) => party === declaration.actor.id)?.dice.map(({ face }) => face) ?? [],
    targets,
    waitingFor: report.prompts.filter(({ optional }) => !optional).map(({ party }) => state.party(party)?.uuid ?? null),
  };
}
