import type { KarmaPrice } from "../../rules/advancement/costs";

/** What subsystems add to the Advance tab's other purchases: the usual price of each, by the id of its action. */
export const addedPurchases: Record<string, KarmaPrice> = {};

export function registerPurchases(prices: Record<string, KarmaPrice>): void {
  Object.assign(addedPurchases, prices);
}
