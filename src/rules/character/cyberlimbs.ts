import type { Modifier, Modifiers, RollContext } from "../core/modifiers";
import { phrase } from "../core/text";
import type { AttributeValues } from "./attributes";

/** The tag of an attack that has Strength in its Attack Rating. */
export const RATED_BY_STRENGTH = "rating.strength";

export const LIMB_ATTRIBUTES = ["agility", "strength"] as const;

/** For each cyberlimb, a checkbox that uses the limb's Agility or Strength instead of its owner's. */
export function limbModifiers(modifiers: Modifiers, attributes: AttributeValues): Modifier[] {
  return LIMB_ATTRIBUTES.flatMap((id) => {
    // A limb's modifier comes before those of its add-ons, so the limb's name labels them all.
    const lastFirst = modifiers.working(`limb.${id}`).toReversed();
    const limbs = new Map(lastFirst.map(({ on = "", label }) => [on, label]));
    return [...limbs].flatMap(([tag, label]) => {
      const dice = {
        id: `limb-${tag}-${id}`,
        label,
        target: "dice" as const,
        on: `attribute.${id}`,
        value: modifiers.total(`limb.${id}`, { tags: [tag] }) - attributes[id].value,
        group: `limb.${id}`,
        situation: phrase("SR6.Situation.limb"),
      };
      // A melee attack is rolled with Agility, so the Agility checkbox covers both its dice and its Attack Rating.
      const rating = { ...dice, id: `limb-${tag}-agility`, target: "attackRating" as const, on: RATED_BY_STRENGTH };
      return id === "strength" ? [dice, rating] : [dice];
    });
  });
}

type Striker = { attributes: AttributeValues; modifiers: Modifiers };

/** The Strength of a melee attack: that of the checked cyberlimb, or else the character's own. */
export function strikingStrength({ attributes, modifiers }: Striker, ticks?: RollContext["ticks"]): number {
  const ratings = modifiers.counting("attackRating", { tags: [RATED_BY_STRENGTH], ticks });
  return attributes.strength.value + (ratings.find(({ group }) => group === "limb.strength")?.value ?? 0);
}
