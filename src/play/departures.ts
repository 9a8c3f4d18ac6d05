// What a card brought may have moved on since. Undo would then give back its price for nothing, or take too much away.

import { withAddOns } from "../data/items/physical";
import { readTally, talliesOn, type Holder } from "../data/tallies";
import { vehicleOf } from "../data/vehicle";
import { documentAt } from "../foundry/documents";
import { changeIn, entriesOf, type Card, type TallyName } from "../rules/exchange/tally";
import { movesGoods } from "../rules/gear/goods";
import { derivedId } from "../rules/ids";
import { addUp } from "../rules/lists";
import { phrase, type Text } from "../rules/text";
import { heldBy, holds } from "./belongings";
import type { Thread } from "./thread";

/** How many there are of an item, and what is fitted to it. */
export function makeUpOf(system: unknown): string {
  return withAddOns(system)
    .map(({ key, quantity }) => `${quantity} ${key}`)
    .sort()
    .join();
}

/** Whose a vehicle is, its damage, and what is in it. */
export function conditionOf(actor: Actor.Implementation | undefined): string | undefined {
  const system = vehicleOf(actor ?? null);
  const cargo = actor?.items.map((item) => makeUpOf(item.system)).sort();
  return system ? JSON.stringify([system.owner, system.vehicle.damage, cargo]) : undefined;
}

export function whyDeparted(holder: Holder, card: Card, name: Text): Text | undefined {
  if (holder.documentName === "Scene") return undefined;
  const isShort = (tally: TallyName, counter: "nuyen" | "karma" | "quantity"): boolean => {
    if (!talliesOn(holder).includes(tally)) return false;
    const filed = readTally(holder, tally);
    const entries = entriesOf(filed, card).filter((entry) => counter !== "quantity" || movesGoods(entry));
    return addUp(entries.map(({ changed }) => changed[counter] ?? 0)) > (filed.counts[counter] ?? 0);
  };
  if (isShort("nuyen", "nuyen")) return phrase("SR6.Card.spent", { name });
  if (isShort("karma", "karma")) return phrase("SR6.Card.karmaSpent", { name });
  if (isShort("stock", "quantity")) return phrase("SR6.Card.altered", { item: name });
  for (const entry of entriesOf(readTally(holder, "marks"), card)) {
    const change = changeIn(entry);
    const id = derivedId(card.id + entry.key);
    if (change?.type !== "gain") continue;
    if (!holds(holder, id)) return phrase("SR6.Card.departed", { name, item: change.name });
    if (entry.replaced && entry.replaced !== makeUpOf(heldBy(holder, id)))
      return phrase("SR6.Card.altered", { item: change.name });
  }
  for (const { key, replaced } of talliesOn(holder).includes("servants")
    ? entriesOf(readTally(holder, "servants"), card)
    : []) {
    const vehicle = game.actors.get(derivedId(card.id + key));
    if (vehicle && replaced && replaced !== conditionOf(vehicle))
      return phrase("SR6.Card.altered", { item: vehicle.name });
  }
  return undefined;
}

/** An item that is gone has taken its receipts along, so only the card can tell. */
export function whyStranded({ declaration, report }: Thread): Text | undefined {
  if (report.undone) return undefined;
  const { action, options, costs } = declaration;
  // A sale that has failed, or waits for the GM, could still go through.
  const isOffered = ["gear.give", "gear.fence"].includes(action) && !report.consequences.some(movesGoods);
  const needed = [...costs, ...report.consequences].filter(movesGoods).map(({ uuid }) => uuid);
  const isGone = (uuid?: string | null): boolean => !!uuid?.includes(".Item.") && !documentAt(uuid);
  return needed.some(isGone) || (isOffered && isGone(options.ware)) ? phrase("SR6.Card.stranded") : undefined;
}
