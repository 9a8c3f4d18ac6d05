// Helpers for actions whose damage can chain, such as Matrix damage that causes dumpshock. One function returns all the
// effects known so far.

import type { Consequence } from "../changes/consequence";
import type { Text } from "../core/text";
import type { Declaration } from "../exchange/declaration";
import type { FollowUpAction, IncomingDamage, Outcome, ResistedDamage, ResolutionProgress } from "../exchange/report";
import { indexById } from "../util/lists";
import type { OutcomeResolver } from "./action";

export interface ActionEffects {
  threats?: IncomingDamage[];
  consequences?: Consequence[];
  notes?: Text[];
  sequels?: FollowUpAction[];
}

export interface ResolutionState extends ResolutionProgress {
  declaration: Declaration;
}

/** Merges effects. Of two consequences with the same key the later wins, so that a reboot overrides what came before it. */
export function mergeEffects(...all: (ActionEffects | false | undefined)[]): Required<ActionEffects> {
  const some = all.filter((one) => !!one);
  const consequences = some.flatMap((one) => one.consequences ?? []);
  return {
    threats: [...indexById(some.flatMap((one) => one.threats ?? [])).values()],
    consequences: consequences.filter((one) => consequences.findLast(({ key }) => key === one.key) === one),
    notes: some.flatMap((one) => one.notes ?? []),
    sequels: some.flatMap((one) => one.sequels ?? []),
  };
}

export function consequenceEffects(...consequences: (Consequence | Consequence[])[]): ActionEffects {
  return { consequences: consequences.flat() };
}

export function noteEffects(...notes: Text[]): ActionEffects {
  return { notes };
}

/**
 * Builds a resolver from one function. `unfold` is called again after each resistance roll, and returns all the effects
 * known so far.
 */
export function resolverFromEffects(unfold: (unfolding: ResolutionState) => ActionEffects): OutcomeResolver {
  const given = (declaration: Declaration, outcome: Outcome, injuries: ResistedDamage[]): ActionEffects => {
    const byId = indexById(injuries);
    return unfold({ declaration, outcome, injuryFrom: (id) => byId.get(id) });
  };
  return {
    threats: (declaration, outcome) => given(declaration, outcome, []).threats ?? [],
    aftermath: (declaration, _injury, sofar) => unfold({ declaration, ...sofar }).threats ?? [],
    consequences: (...known) => given(...known).consequences ?? [],
    notes: (...known) => given(...known).notes ?? [],
    sequels: (...known) => given(...known).sequels ?? [],
  };
}
