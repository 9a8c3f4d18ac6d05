import { localize } from "../foundry/localize";
import type { Track } from "../rules/character/monitors";
import type { Outcome, TargetOutcome } from "../rules/exchange/report";
import type { Thread } from "./thread";

export interface TargetSummary extends Omit<TargetOutcome, "party"> {
  uuid: string | null;
  name: string;
  /** Boxes after resistance, and their kind. */
  damage: number;
  damageType: Track | null;
}

/** An exchange as macros and modules read it. */
export interface Summary extends Omit<Outcome, "targets"> {
  action: string;
  ruleset: string;
  undone: boolean;
  /** The faces of the acting side's latest roll. */
  dice: number[];
  targets: TargetSummary[];
  /** The actors whose rolls it is waiting for. */
  waitingFor: (string | null)[];
}

export function summarize(thread: Thread): Summary {
  const { declaration, report, exchange } = thread;
  const caught = new Set(report.roster.map(({ party }) => party));
  const involved = report.outcome.targets.filter(({ party }) => !exchange?.isOpenEnded || caught.has(party));
  const targets = involved.map(({ party: id, ...outcome }) => {
    const injury = report.injuries.find(({ party }) => party === id);
    const { uuid = null, name = "" } = thread.party(id) ?? {};
    return { uuid, name: localize(name), ...outcome, damage: injury?.boxes ?? 0, damageType: injury?.track ?? null };
  });
  return {
    ...report.outcome,
    action: declaration.action,
    ruleset: declaration.ruleset,
    undone: report.undone,
    dice: report.rows.findLast(({ party }) => party === declaration.actor.id)?.dice.map(({ face }) => face) ?? [],
    targets,
    waitingFor:
      exchange
        ?.prompts()
        .filter(({ optional }) => !optional)
        .map(({ party }) => thread.party(party)?.uuid ?? null) ?? [],
  };
}
