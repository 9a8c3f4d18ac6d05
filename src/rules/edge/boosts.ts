// What Edge can buy: boosts, and the Edge actions that subsystems, modules and items add.

import type { Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { ANY_TEST, labelModifiers, type ModifierSpec } from "../core/modifiers";
import { phrase, refusal, type Text } from "../core/text";
import type { Declaration, ParticipantRef } from "../exchange/declaration";
import { addOnce } from "../registry";

export interface BoostPurchase {
  /** Begins the key of each consequence. */
  key: string;
  spender: ParticipantRef;
  times: number;
  /** The ally or the opponent that the boost is bought for or against. */
  to?: ParticipantRef;
  /** The round of the fight, if there is one. */
  round?: string;
}

/** A boost or an Edge action. A subsystem declares the further effects that its own actions look for. */
export interface Boost {
  id: string;
  label: Text;
  cost: number;
  /** For a module's Edge action: changes whenever its cost or effects do. A roll stores it. */
  version?: string;
  when: "before" | "after" | "any";
  /** The boost can be bought several times in one expenditure. */
  repeats?: boolean;
  /** The boost changes no roll, so it does not count toward the limit of one expenditure. */
  free?: boolean;
  /** For an Edge action: the tag that the roll must have. */
  requiresTag?: string;
  /** Offers an Edge action under Reserves too, for this many points of the reserve that the test draws on. */
  reserveCost?: number;
  /** Modifiers that the spender has for the action or the roll that the boost is bought for. */
  modifiers?: readonly ModifierSpec[];
  /** The dice that the boost adds for a participant who only answers a roll, and so has no action for it to change. */
  answering?: number;
  /** A line for the card. */
  note?: Text;
  /** Why the boost would be wasted. `gained` is the Edge that its recipient has already gained on this test. */
  refusals?(purchase: Omit<BoostPurchase, "key">, spender: Character | null, gained: number): Text[];
  /** What the boost does away from the dice, whatever the outcome. */
  consequences?(purchase: BoostPurchase): Consequence[];
  /** Changes the declaration of the action that the boost is bought for. */
  complete?(declaration: Declaration): Declaration;
}

type BoostRule = Omit<Boost, "id" | "label"> & { label?: Text };

export const boosts = new Map<string, Boost>();

/** Registers boosts by their ids. The label is the language key `SR6.Boost.<id>`, unless one is given. */
export function registerBoosts(rules: Record<string, BoostRule>): Boost[] {
  const added = Object.entries(rules).map(([id, rule]) => ({ id, label: phrase(`SR6.Boost.${id}`), ...rule }));
  for (const boost of added) addOnce(boosts, boost.id, boost);
  return added;
}

/** Registers Edge actions, which are bought before a roll that has the `requiresTag`. */
export function registerEdgeActions(rules: Record<string, Omit<BoostRule, "when"> & { requiresTag: string }>): void {
  for (const [id, rule] of Object.entries(rules)) registerBoosts({ [id]: { ...rule, when: "before" } });
}

/** The registered boost that an action's options or a roll name, if they name one. */
export function chosenBoost({ boost = "" }: { boost?: string }): Boost | undefined {
  return boosts.get(boost);
}

/** The registered boosts, and the Edge actions that this character's items give them. Edge actions come last. */
export function boostsFor(character?: Character | null): Boost[] {
  const given = (character?.modifiers.working("edgeAction") ?? []).map(({ id, label, value: cost, on }): Boost => {
    return { id, label, cost, reserveCost: cost, when: "before", requiresTag: on || ANY_TEST };
  });
  return [...boosts.values(), ...given].sort((a, b) => Number(!!a.requiresTag) - Number(!!b.requiresTag));
}

export function boostNamed(name: string, character?: Character | null): Boost {
  const boost = boosts.get(name) ?? boostsFor(character).find(({ id }) => id === name);
  if (boost) return boost;
  const known = boostsFor(character).map(({ id }) => id);
  throw refusal("SR6.Invalid.boost", { name, known: known.join(", ") });
}

/** A character with the modifiers that this boost gives them. */
export function withBoost(character: Character | null, id: string | undefined): Character | null {
  if (!character || !id) return character;
  const { label = "", modifiers = [] } = boosts.get(id) ?? {};
  return { ...character, modifiers: character.modifiers.withEdgeAction(id).with(labelModifiers(id, label, modifiers)) };
}

/** No discount brings a cost below 1. */
export function boostCost({ cost, repeats, label }: Boost, times = 1, discount = 0): number {
  if (times > 1 && !repeats) throw refusal("SR6.Invalid.once", { boost: label });
  return Math.max(1, cost * times - discount);
}
