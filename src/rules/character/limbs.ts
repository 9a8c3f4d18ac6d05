import type { Modifier, Modifiers } from "../modifiers";
import { phrase } from "../text";
import type { Attribute } from "./attributes";

export const LIMB_ATTRIBUTES = ["agility", "strength"] as const;

/** For each cyberlimb, a tick box that puts its Agility or Strength in place of its owner's. */
export function limbModifiers(modifiers: Modifiers, attributes: Record<Attribute, { value: number }>): Modifier[] {
  return LIMB_ATTRIBUTES.flatMap((id) => {
    // A limb comes before its add-ons, and so names them all.
    const limbs = new Map(
      modifiers
        .working(`limb.${id}`)
        .toReversed()
        .map(({ on = "", label }) => [on, label]),
    );
    return [...limbs].map(([tag, label]) => ({
      id: `limb-${tag}-${id}`,
      label,
      target: "dice",
      on: `attribute.${id}`,
      value: modifiers.total(`limb.${id}`, { tags: [tag] }) - attributes[id].value,
      group: `limb.${id}`,
      situation: phrase("SR6.Situation.limb"),
    }));
  });
}
