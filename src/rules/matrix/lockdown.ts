import type { Action } from "../actions/action";
import { removeStatus } from "../changes/status-consequences";
import { NATURES, NO_NATURES } from "../character/nature";
import { matrixActionNamed } from "./matrix-action";

/** Ends the link-lock that `sustainer` held with Lockdown. No user can choose this action, so it is in no list of actions. */
export function endLockdownAction(sustainer: string): Action {
  const change = { type: "end", status: "linkLocked", sustainer } as const;
  return {
    ...matrixActionNamed("endOfLockdown"),
    group: "device",
    by: NATURES,
    to: NO_NATURES,
    test: null,
    whileHelpless: true,
    plan: ({ actor }) => ({ costs: [{ ...removeStatus("unlock", actor, "linkLocked"), change }] }),
  };
}
