import { actorDataOf } from "../../data/actors/models";
import { selectedTokens } from "../../foundry/map";
import { choosableActors } from "../../play/secrets/knowledge";
import type { Part } from "../../rules/core/breakdown";
import { surchargesOn } from "../../rules/items/trade-item";

type Actor = Actor.Implementation;

export function mayBuy(actor: Actor | null | undefined): actor is Actor {
  return actor?.type === "character" && actor.isOwner;
}

export function usualBuyer(): Actor | undefined {
  return [game.user.character, ...selectedTokens().map(({ actor }) => actor)].find(mayBuy);
}

/**
 * The actors that the user can buy for. `chosen` is added because it may be an unlinked token's actor, which is not among
 * the world's actors.
 */
export function buyersWith(chosen: Actor | undefined): Actor[] {
  return [...new Set([...choosableActors(mayBuy), chosen])].filter(mayBuy);
}

export function nuyenOf(actor: Actor | undefined): number | undefined {
  return actorDataOf(actor)?.nuyen;
}

/** The surcharges that a buyer pays above the list price for this kind of entry. */
export function surchargesOf(actor: Actor | undefined, kind: string): Part[] {
  const goods = { isArmor: kind === "armor", isLifestyle: kind === "lifestyle" };
  return surchargesOn(goods, actorDataOf(actor) ?? null);
}
