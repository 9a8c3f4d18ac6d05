// Resolves a Matrix action: turns its outcome into effects.

import * as v from "valibot";
import type { OutcomeResolver } from "../actions/action";
import { spendActions } from "../actions/action-economy";
import {
  consequenceEffects,
  mergeEffects,
  resolverFromEffects,
  type ActionEffects,
  type ResolutionState,
} from "../actions/action-effects";
import { requiredTest } from "../actions/table-actions";
import { addStatus } from "../changes/status-consequences";
import { traitTest } from "../character/test";
import { phrase } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import { effectiveNetHits, type TargetOutcome } from "../exchange/report";
import { addUp } from "../util/lists";
import { raiseOverwatch } from "./disconnect";
import {
  MatrixTargetData,
  type MatrixAction,
  type MatrixResult,
  type MatrixTarget,
  type TargetResult,
} from "./matrix-action";
import { MatrixActionFacts } from "./plan";

export function matrixTargetsIn({ targets }: Declaration): MatrixTarget[] {
  return targets.flatMap(({ facts, ...party }) => {
    if (!v.is(MatrixTargetData, facts)) return [];
    const { presence, ...mark } = facts;
    return [{ ...party, ...presence, ...mark }];
  });
}

export function applyFullMatrixDefense(
  one: Pick<MatrixTarget, "id" | "uuid" | "name">,
  firewall: number,
): ActionEffects {
  return consequenceEffects(
    addStatus(`fullDefense-${one.id}`, one, { status: "fullMatrixDefense", level: firewall, rounds: 1 }),
  );
}

/** The effects that apply whether or not the hacker beats the target: Full Matrix Defense and Hog. */
function winOrLoseEffects(
  { declaration: { round, options }, hacker, victim }: TargetResult,
  own?: TargetOutcome,
): ActionEffects {
  const hogged = addStatus(`hog-${victim.id}`, victim, {
    status: "hogged",
    rounds: Math.max(1, hacker.attributes.attack),
  });
  return mergeEffects(
    own?.reaction !== undefined && applyFullMatrixDefense(victim, victim.firewall),
    own?.reaction !== undefined &&
      consequenceEffects(spendActions(`reaction-${victim.id}`, victim.uuid, round, { major: 1 })),
    options.boost === "hog" && consequenceEffects(hogged),
  );
}

/** An attacker who does not see through a decoy hits the decoy instead, which ends it. */
function withDecoyCheck(strike: TargetResult, effect: (strike: TargetResult) => ActionEffects): ActionEffects {
  const { hacker, victim, injuryFrom } = strike;
  const { decoy, icon, uuid, name } = victim;
  if (!decoy || icon) return effect(strike);
  const test = { ...traitTest(["electronics", "intuition"]), label: phrase("SR6.MatrixAction.matrixPerception") };
  const look = requiredTest(`decoy-${victim.id}`, hacker.id, test, decoy.rating);
  const looked = injuryFrom(look.id);
  const change = { type: "end", status: "sustaining", link: decoy.link } as const;
  const spent = { key: look.id, uuid, change, label: phrase("SR6.Matrix.decoyHit", { name }) };
  return mergeEffects({ threats: [look] }, looked && (looked.boxes > 0 ? consequenceEffects(spent) : effect(strike)));
}

function resolveMatrixAction({ onWin, onLoss, after }: MatrixAction, unfolding: ResolutionState): ActionEffects {
  const { declaration, outcome } = unfolding;
  const { facts, actor } = declaration;
  if (!v.is(MatrixActionFacts, facts)) return {};
  const hacker = { ...actor, ...facts.hacker };
  const outcomeOf = (id: string): TargetOutcome | undefined => outcome.targets.find(({ party }) => party === id);
  const drawn = facts.overwatch + (facts.traced ? addUp(outcome.targets.map(({ hits }) => hits ?? 0)) : 0);
  // An action that needs no roll counts as won.
  const resultOf = (own: Pick<TargetOutcome, "success" | "netHits"> = outcome): MatrixResult => ({
    ...{ ...unfolding, hacker, drawn, data: facts.data },
    won: own.success ?? outcome.targets.length === 0,
    netHits: own.netHits,
    measure: effectiveNetHits(outcome, own),
  });
  const victims = matrixTargetsIn(declaration);
  const strikes = victims.flatMap((victim): TargetResult[] =>
    outcomeOf(victim.id)?.success === null ? [] : [{ ...resultOf(outcomeOf(victim.id)), victim, data: victim.data }],
  );
  const effects = strikes.map((strike) => {
    const effect = strike.won ? onWin : onLoss;
    return mergeEffects(
      winOrLoseEffects(strike, outcomeOf(strike.victim.id)),
      effect && (facts.harms && strike.won ? withDecoyCheck(strike, effect) : effect(strike)),
    );
  });
  const isDecided = outcome.targets.every(({ success }) => success !== null);
  const fallout = mergeEffects(...effects, isDecided && after?.(resultOf(), strikes));

  // An action that changes the Overwatch Score itself, such as a reboot, does not also add its usual Overwatch.
  const isMoved = fallout.consequences.some(({ key }) => key === `overwatch-${actor.uuid}`);
  return mergeEffects(
    fallout,
    !isMoved &&
      drawn > 0 &&
      raiseOverwatch(
        hacker,
        drawn,
        victims.flatMap(({ root, link }) => (link.origin === "granted" ? [] : [root.uuid])),
      ),
  );
}

export function matrixResolverFor(deed: MatrixAction): OutcomeResolver {
  return { ...resolverFromEffects((unfolding) => resolveMatrixAction(deed, unfolding)), verdicts: deed.verdicts };
}
