import type { Action } from "../actions/action";
import { NATURES, NOTHING } from "../character/nature";
import { ending } from "../combat/victim";
import { phrase } from "../core/text";

/** Ends the link-lock that `sustainer` held with Lockdown. Nobody can choose it, so it is in no list of actions. */
export function endOfLockdown(sustainer: string): Action {
  return {
    id: "matrix.endOfLockdown",
    label: phrase("SR6.MatrixAction.endOfLockdown"),
    group: "device",
    by: NATURES,
    to: NOTHING,
    test: null,
    terms: [],
    whileHelpless: true,
    plan: ({ actor }) => ({
      kind: "plain",
      costs: [{ ...ending("unlock", actor, "linkLocked"), change: { type: "end", status: "linkLocked", sustainer } }],
    }),
  };
}
