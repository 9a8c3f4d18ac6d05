// What follows from an action in which one harm brings the next, as one list of each sort.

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

/** Of two consequences with one key, the later stands: a reboot undoes what came before it. */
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

/** The kind of action that `unfold` tells the whole of, as far as things have been resisted. */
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
