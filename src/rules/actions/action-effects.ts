// For actions whose damage can chain, such as Matrix damage that causes dumpshock.

import type * as v from "valibot";
import type { Consequence } from "../changes/consequence";
import type { Text } from "../core/text";
import type { DeclarationWith } from "../exchange/declaration";
import type { FollowUpAction, IncomingDamage, Outcome, ResistedDamage, ResolutionProgress } from "../exchange/report";
import { registerResolver } from "../registry";
import { indexById } from "../util/lists";
import type { OutcomeResolver } from "./action";

export interface ActionEffects {
  threats?: IncomingDamage[];
  consequences?: Consequence[];
  notes?: Text[];
  sequels?: FollowUpAction[];
}

export interface ResolutionState<Facts = unknown> extends ResolutionProgress {
  declaration: DeclarationWith<Facts>;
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

/** Registers a resolver made from `effectsOf`, which is called again after each resistance roll and returns all the effects so far. */
export function registerEffects<Facts>(
  kind: string,
  schema: v.GenericSchema<Facts>,
  effectsOf: (state: ResolutionState<NoInfer<Facts>>) => ActionEffects,
  { verdicts, version }: Pick<OutcomeResolver<NoInfer<Facts>>, "verdicts" | "version"> = {},
): ReturnType<typeof registerResolver<Facts>> {
  // A report asks for the consequences, the notes and the follow-up actions with the same list of resisted damage.
  const known = new WeakMap<ResistedDamage[], ActionEffects>();
  const given = (declaration: DeclarationWith<Facts>, outcome: Outcome, injuries: ResistedDamage[]): ActionEffects => {
    const byId = indexById(injuries);
    const effects = known.get(injuries) ?? effectsOf({ declaration, outcome, injuryFrom: (id) => byId.get(id) });
    known.set(injuries, effects);
    return effects;
  };
  return registerResolver(kind, schema, {
    verdicts,
    version,
    threats: (declaration, outcome) => given(declaration, outcome, []).threats ?? [],
    aftermath: (declaration, _injury, progress) => effectsOf({ declaration, ...progress }).threats ?? [],
    consequences: (...state) => given(...state).consequences ?? [],
    notes: (...state) => given(...state).notes ?? [],
    sequels: (...state) => given(...state).sequels ?? [],
  });
}
