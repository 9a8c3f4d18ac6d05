// What the system's hooks hand to modules. docs/api.md promises each field, so the rules' own objects stay out of reach.

import { pick } from "es-toolkit";
import { Options } from "../../rules/actions/roll-options";
import { Consequence } from "../../rules/changes/consequence";
import { Declaration } from "../../rules/exchange/declaration";

export interface HookDeclaration {
  action: string;
  ruleset: string;
  options: Options;
  targets: { uuid: string | null }[];
}

export interface HookStep {
  type: string;
  /** The UUID of the actor that the step was taken for. */
  actor: string | null;
}

export interface HookConsequence {
  uuid: string | null;
  change: { type: string; amount?: number; track?: string; count?: string; status?: string };
}

export function declarationForHooks({ action, ruleset, options, targets }: Declaration): HookDeclaration {
  return { action, ruleset, options: structuredClone(options), targets: targets.map(({ uuid }) => ({ uuid })) };
}

export function consequenceForHooks({ uuid, change }: Consequence): HookConsequence {
  const whole: HookConsequence["change"] = change;
  return { uuid, change: pick(whole, ["type", "amount", "track", "count", "status"]) };
}
