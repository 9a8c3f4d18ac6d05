// A preparation's triggers, and how its Potency decays.

import { SECONDS } from "../../core/clock";
import { keysOf } from "../../util/lists";

export const TRIGGER_DRAIN = { contact: 1, command: 2, timer: 2 };
export const PREPARATION_TRIGGERS = keysOf(TRIGGER_DRAIN);

/**
 * The Potency left after `seconds`, starting from `made`. With Fixation, a preparation loses 1 point a day. Otherwise each
 * point lasts for twice the current Potency in hours: Potency 3 drops to 2 after 6 hours, and to 1 after 4 more.
 */
export function potencyAt(made: number, seconds: number, isFixed: boolean): number {
  if (isFixed) return Math.max(0, made - Math.floor(Math.max(0, seconds) / SECONDS.day));
  let potency = made;
  for (let left = seconds / SECONDS.hour; potency > 0 && left >= 2 * potency; potency -= 1) left -= 2 * potency;
  return potency;
}
