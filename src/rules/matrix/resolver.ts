// Resolves a Matrix action: turns its outcome into effects.

import * as v from "valibot";
import { spendActions } from "../actions/action-economy";
import { mergeEffects, registerEffects, type ActionEffects, type ResolutionState } from "../actions/action-effects";
import { storedOptions } from "../actions/options";
import { requiredTest } from "../actions/table-actions";
import { addStatus } from "../changes/consequence";
import { traitTest } from "../character/test";
import { phrase } from "../core/text";
import { chosenBoost } from "../edge/boosts";
import type { Declaration } from "../exchange/declaration";
import { effectiveNetHits, type TargetOutcome } from "../exchange/report";
import { addUp } from "../util/lists";
import { raiseOverwatch } from "./disconnect";
import {
  MATRIX_OPTIONS,
  MatrixActionFacts,
  MatrixTargetData,
  type MatrixAction,
  type MatrixResolver,
  type MatrixResult,
  type MatrixTarget,
  type TargetResult,
} from "./matrix-action";
import type { PersonaOnCard } from "./persona-snapshot";

function matrixTargetsIn({ targets }: Declaration): MatrixTarget[] {
  return targets.flatMap(({ facts, ...ref }) => {
    if (!v.is(MatrixTargetData, facts)) return [];
    const { presence, ...rest } = facts;
    return [{ ...ref, ...presence, ...rest }];
  });
}

export function applyFullMatrixDefense(one: PersonaOnCard, level: number): ActionEffects {
  return { consequences: [addStatus(`fullDefense-${one.id}`, one, { status: "fullMatrixDefense", level, rounds: 1 })] };
}

/** The effects that apply whether or not the hacker beats the target: Full Matrix Defense, and an Edge action's. */
function winOrLoseEffects(result: TargetResult, hasReacted: boolean): ActionEffects {
  const { declaration, victim } = result;
  const boosted = chosenBoost(declaration.options)?.matrix?.onTarget?.(result);
  const consequences = boosted ? [boosted] : [];
  if (!hasReacted) return { consequences };
  const spent = spendActions(`reaction-${victim.id}`, victim.uuid, declaration.round, { major: 1 });
  return mergeEffects(applyFullMatrixDefense(victim, victim.firewall), { consequences: [spent, consequences].flat() });
}

/** An attacker who does not see through a decoy hits the decoy instead, which ends it. */
function withDecoyCheck(result: TargetResult, effect: (result: TargetResult) => ActionEffects): ActionEffects {
  const { hacker, victim, injuryFrom } = result;
  const { decoy, icon, uuid, name } = victim;
  if (!decoy || icon) return effect(result);
  const test = { ...traitTest(["electronics", "intuition"]), label: phrase("SR6.MatrixAction.matrixPerception") };
  const look = requiredTest(`decoy-${victim.id}`, hacker.id, test, decoy.rating);
  const looked = injuryFrom(look.id);
  const change = { type: "end", status: "sustaining", link: decoy.link } as const;
  const spent = { key: look.id, uuid, change, label: phrase("SR6.Matrix.decoyHit", { name }) };
  return mergeEffects({ threats: [look] }, looked && (looked.boxes > 0 ? { consequences: [spent] } : effect(result)));
}

function resolveMatrixAction(row: MatrixAction, state: ResolutionState<MatrixActionFacts>): ActionEffects {
  const { declaration, outcome } = state;
  const { facts, actor } = declaration;
  const { onWin, onLoss, after, data: schema = v.unknown() } = row;
  const options = storedOptions({ ...MATRIX_OPTIONS, ...row.options }, declaration);
  const hacker = { ...actor, ...facts.hacker };
  const outcomeOf = (id: string): TargetOutcome | undefined => outcome.targets.find(({ party }) => party === id);
  const drawn = facts.overwatch + (facts.traced ? addUp(outcome.targets.map(({ hits }) => hits ?? 0)) : 0);
  // An action that needs no roll counts as won.
  const resultOf = (own: Pick<TargetOutcome, "success" | "netHits"> = outcome): MatrixResult => ({
    ...{ ...state, hacker, options, drawn, data: facts.data },
    won: own.success ?? outcome.targets.length === 0,
    netHits: own.netHits,
    measure: effectiveNetHits(outcome, own),
  });
  const victims = matrixTargetsIn(declaration);
  const results = victims.flatMap((victim): TargetResult[] =>
    outcomeOf(victim.id)?.success === null ? [] : [{ ...resultOf(outcomeOf(victim.id)), victim, data: victim.data }],
  );
  const effects = results.map((result) => {
    const effect = v.is(schema, result.data) && (result.won ? onWin : onLoss);
    return mergeEffects(
      winOrLoseEffects(result, outcomeOf(result.victim.id)?.reaction !== undefined),
      effect && (facts.harms && result.won ? withDecoyCheck(result, effect) : effect(result)),
    );
  });
  const isDecided = outcome.targets.every(({ success }) => success !== null);
  const fallout = mergeEffects(...effects, isDecided && v.is(schema, facts.data) && after?.(resultOf(), results));

  // An action that changes the Overwatch Score itself, such as a reboot, does not also add its usual Overwatch.
  const isMoved = fallout.consequences.some(({ key }) => key === `overwatch-${actor.uuid}`);
  const gained = victims.flatMap(({ root, link }) => (link.origin === "granted" ? [] : [root.uuid]));
  return mergeEffects(fallout, !isMoved && drawn > 0 && raiseOverwatch(hacker, drawn, gained));
}

export function registerMatrixResolver(row: MatrixAction): MatrixResolver {
  return registerEffects(`matrix.${row.id}`, MatrixActionFacts, (state) => resolveMatrixAction(row, state), row);
}
