import type { Action } from "../actions/action";
import { removeStatus } from "../changes/status-consequences";
import { NATURES, NO_NATURES } from "../character/nature";
import { phrase } from "../core/text";

/** Ends the link-lock that `sustainer` held with Lockdown. No user can choose this action, so it is in no list of actions. */
export function endLockdownAction(sustainer: string): Action {
  return {
    id: "matrix.endOfLockdown",
    label: phrase("SR6.MatrixAction.endOfLockdown"),
    group: "device",
    by: NATURES,
    to: NO_NATURES,
    test: null,
    terms: [],
    whileHelpless: true,
    plan: ({ actor }) => ({
      kind: "plain",
      costs: [
        { ...removeStatus("unlock", actor, "linkLocked"), change: { type: "end", status: "linkLocked", sustainer } },
      ],
    }),
  };
}
