// A preparation's triggers, and how it fades.

import { SECONDS } from "../../core/clock";
import { keysOf } from "../../util/lists";

export const TRIGGER_DRAIN = { contact: 1, command: 2, timer: 2 };
export const PREPARATION_TRIGGERS = keysOf(TRIGGER_DRAIN);

/** A fixed one loses a point a day. Any other holds for twice its Potency in hours, and then for twice what is left. */
export function potencyAt(made: number, seconds: number, isFixed: boolean): number {
  if (isFixed) return Math.max(0, made - Math.floor(Math.max(0, seconds) / SECONDS.day));
  let potency = made;
  for (let left = seconds / SECONDS.hour; potency > 0 && left >= 2 * potency; potency -= 1) left -= 2 * potency;
  return potency;
}
