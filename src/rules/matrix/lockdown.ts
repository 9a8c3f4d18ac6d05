import type { Action } from "../actions/action";
import { removeStatus } from "../changes/status-consequences";
import { NATURES } from "../character/nature";
import { matrixActionNamed } from "./matrix-action";

/** Ends the link-lock that `sustainer` held with Lockdown. No user can choose this action, so it is in no list of actions. */
export function endLockdownAction(sustainer: string): Action {
  const change = { type: "end", status: "linkLocked", sustainer } as const;
  return {
    ...matrixActionNamed("endOfLockdown", "device"),
    by: NATURES,
    whileHelpless: true,
    plan: ({ actor }) => ({ costs: [{ ...removeStatus("unlock", actor, "linkLocked"), change }] }),
  };
}
