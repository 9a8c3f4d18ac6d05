// An Energy Aura, which harms whoever lands a blow on its bearer with bare hands, claws or teeth.

import type { Participant } from "../actions/action";
import { sum } from "../core/breakdown";
import type { Declaration, Target } from "../exchange/declaration";
import type { IncomingDamage, Outcome } from "../exchange/report";
import { resistibleDamage, victimsOf, type Victim } from "./victim";
import { ELEMENTS, type Weapon } from "./weapon";

/**
 * The Energy Aura that this weapon would touch on the target, if any. Of several auras only the first counts, as it does for
 * the bearer's own attacks.
 */
export function auraOf({ character }: Participant, { category }: Weapon): Victim["aura"] {
  if (category !== "unarmed" && category !== "power") return undefined;
  const element = ELEMENTS.find((one) => character?.modifiers.cause(`aura.${one}`));
  return element && { element, parts: character?.modifiers.parts(`aura.${element}`) ?? [] };
}

/** The auras that the attacker has struck, each with the id of the damage that it deals. */
export function aurasStruck(declaration: Declaration, { targets }: Outcome): (Victim["aura"] & { id: string })[] {
  return targets.flatMap(({ party, success }) => {
    const aura = victimsOf(declaration).get(party)?.aura;
    return success && aura ? [{ ...aura, id: `aura-${party}` }] : [];
  });
}

export function auraDamage(declaration: Declaration, outcome: Outcome): IncomingDamage[] {
  const attacker: Partial<Target & Victim> = victimsOf(declaration).get(declaration.actor.id) ?? {};
  return aurasStruck(declaration, outcome).map(({ id, parts, element }) => ({
    ...resistibleDamage(id, declaration.actor.id, sum(parts), "physical", { element }),
    softening: attacker.softening,
    magical: true,
  }));
}
