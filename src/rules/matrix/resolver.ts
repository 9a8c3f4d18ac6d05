// From how a deed went to all that follows from it.

import * as v from "valibot";
import type { Kind } from "../actions/action";
import { using } from "../actions/action-economy";
import { causing, kindOf, together, type Fallout, type Unfolding } from "../actions/action-effects";
import { check } from "../actions/table-actions";
import { traitTest } from "../character/test";
import { imposing } from "../combat/victim";
import { phrase } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import { measureOf, type TargetOutcome } from "../exchange/report";
import { addUp } from "../util/lists";
import { watching } from "./disconnect";
import { Mark, type Deed, type Result, type Strike, type Victim } from "./matrix-action";
import { DeedFacts } from "./plan";

export function victimsIn({ targets }: Declaration): Victim[] {
  return targets.flatMap(({ facts, ...party }) => {
    if (!v.is(Mark, facts)) return [];
    const { presence, ...mark } = facts;
    return [{ ...party, ...presence, ...mark }];
  });
}

export function fullyDefending(one: Pick<Victim, "id" | "uuid" | "name">, firewall: number): Fallout {
  return causing(imposing(`fullDefense-${one.id}`, one, { status: "fullMatrixDefense", level: firewall, rounds: 1 }));
}

/** What holds whether or not the target is beaten. */
function regardless({ declaration: { round, options }, hacker, victim }: Strike, own?: TargetOutcome): Fallout {
  const hogged = imposing(`hog-${victim.id}`, victim, {
    status: "hogged",
    rounds: Math.max(1, hacker.attributes.attack),
  });
  return together(
    own?.reaction !== undefined && fullyDefending(victim, victim.firewall),
    own?.reaction !== undefined && causing(using(`reaction-${victim.id}`, victim.uuid, round, { major: 1 })),
    options.boost === "hog" && causing(hogged),
  );
}

/** An attacker who does not see through a decoy hits that instead, and ends it. */
function pastDecoy(strike: Strike, effect: (strike: Strike) => Fallout): Fallout {
  const { hacker, victim, injuryFrom } = strike;
  const { decoy, icon, uuid, name } = victim;
  if (!decoy || icon) return effect(strike);
  const test = { ...traitTest(["electronics", "intuition"]), label: phrase("SR6.MatrixAction.matrixPerception") };
  const look = check(`decoy-${victim.id}`, hacker.id, test, decoy.rating);
  const looked = injuryFrom(look.id);
  const change = { type: "end", status: "sustaining", link: decoy.link } as const;
  const spent = { key: look.id, uuid, change, label: phrase("SR6.Matrix.decoyHit", { name }) };
  return together({ threats: [look] }, looked && (looked.boxes > 0 ? causing(spent) : effect(strike)));
}

function unfold({ onWin, onLoss, after }: Deed, unfolding: Unfolding): Fallout {
  const { declaration, outcome } = unfolding;
  const { facts, actor } = declaration;
  if (!v.is(DeedFacts, facts)) return {};
  const hacker = { ...actor, ...facts.hacker };
  const outcomeOf = (id: string): TargetOutcome | undefined => outcome.targets.find(({ party }) => party === id);
  const drawn = facts.overwatch + (facts.traced ? addUp(outcome.targets.map(({ hits }) => hits ?? 0)) : 0);
  // What is not rolled for is won.
  const resultOf = (own: Pick<TargetOutcome, "success" | "netHits"> = outcome): Result => ({
    ...{ ...unfolding, hacker, drawn, data: facts.data },
    won: own.success ?? outcome.targets.length === 0,
    netHits: own.netHits,
    measure: measureOf(outcome, own),
  });
  const victims = victimsIn(declaration);
  const strikes = victims.flatMap((victim): Strike[] =>
    outcomeOf(victim.id)?.success === null ? [] : [{ ...resultOf(outcomeOf(victim.id)), victim, data: victim.data }],
  );
  const effects = strikes.map((strike) => {
    const effect = strike.won ? onWin : onLoss;
    return together(
      regardless(strike, outcomeOf(strike.victim.id)),
      effect && (facts.harms && strike.won ? pastDecoy(strike, effect) : effect(strike)),
    );
  });
  const isDecided = outcome.targets.every(({ success }) => success !== null);
  const fallout = together(...effects, isDecided && after?.(resultOf(), strikes));

  // A deed that moves the score itself, as a reboot does, is spared what it would have added.
  const isMoved = fallout.consequences.some(({ key }) => key === `overwatch-${actor.uuid}`);
  return together(
    fallout,
    !isMoved &&
      drawn > 0 &&
      watching(
        hacker,
        drawn,
        victims.flatMap(({ root, link }) => (link.origin === "granted" ? [] : [root.uuid])),
      ),
  );
}

export function kindFor(deed: Deed): Kind {
  return { ...kindOf((unfolding) => unfold(deed, unfolding)), verdicts: deed.verdicts };
}
