// The entry point to the rules. A subsystem registers its outcome resolvers here.

import type { Action, OutcomeResolver } from "./actions/action";
import { requestResolver } from "./actions/table-actions";
import { liftResolver } from "./actions/test-actions";
import { rechargeResolver } from "./reserves/actions";

export const resolvers = new Map<string, OutcomeResolver>([
  ["plain", {}],
  ["lift", liftResolver],
  ["request", requestResolver],
  ["recharge", rechargeResolver],
]);
export function registerResolvers(all: Record<string, OutcomeResolver>): void {
  for (const [id, one] of Object.entries(all)) resolvers.set(id, one);
}
export const registeredActions: Action[] = [];
export function registerActions(...actions: Action[]): void {
  registeredActions.push(...actions);
}
