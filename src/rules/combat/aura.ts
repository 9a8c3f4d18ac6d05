// An Energy Aura, which harms whoever lands a blow on its bearer with bare hands, claws or teeth.

import type { Participant } from "../actions/action";
import type { Consequence } from "../changes/consequence";
import { sum } from "../core/breakdown";
import { elementStatus, knockdown, resistibleDamage, victimOutcomes, victimsOf, type Victim } from "../damage/victim";
import type { Declaration } from "../exchange/declaration";
import type { IncomingDamage, Outcome, ResistedDamage } from "../exchange/report";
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
function aurasStruck(declaration: Declaration, outcome: Outcome): (Victim["aura"] & { id: string })[] {
  return victimOutcomes(declaration, outcome).flatMap(({ success, victim: { id, aura } }) =>
    success && aura ? [{ ...aura, id: `aura-${id}` }] : [],
  );
}

export function auraDamage(declaration: Declaration, outcome: Outcome): IncomingDamage[] {
  return aurasStruck(declaration, outcome).map(({ id, parts, element }) => ({
    ...resistibleDamage(id, declaration.actor.id, sum(parts), "physical", { element }),
    softening: victimsOf(declaration).get(declaration.actor.id)?.softening,
    magical: true,
  }));
}

/** The statuses that an Energy Aura puts on the attacker who has struck it. */
export function auraSideEffects(declaration: Declaration, outcome: Outcome, injuries: ResistedDamage[]): Consequence[] {
  const attacker = victimsOf(declaration).get(declaration.actor.id);
  return aurasStruck(declaration, outcome).flatMap(({ id, element }) => {
    const injury = injuries.find((one) => one.id === id);
    return attacker && injury
      ? [...elementStatus(id, attacker, element, injury.boxes), ...knockdown(attacker, injury)]
      : [];
  });
}
