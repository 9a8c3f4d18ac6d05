import type { ActionEffects } from "../../actions/action-effects";
import type { Attribute } from "../../character/attributes";
import { sum, type Part } from "../../core/breakdown";
import { phrase } from "../../core/text";
import type { Declaration } from "../../exchange/declaration";

/**
 * Deals fading, which like drain heals only with rest. Fading is Physical if its value exceeds Resonance. With the `book`
 * rule variant, the damage left after resistance is compared instead.
 */
export function fadingEffects(
  { actor, readings }: Declaration,
  resonance: number,
  fade: Part,
  attributes: Attribute[],
): ActionEffects {
  const value = sum([fade], { min: 0 });
  const byWhatIsLeft = readings.physicalFading === "book";
  const threat = {
    id: `fading-${actor.id}`,
    party: actor.id,
    value,
    label: phrase("SR6.Matrix.fadingOn", { name: actor.name }),
    track: !byWhatIsLeft && value.total > resonance ? ("physical" as const) : ("stun" as const),
    resistance: { label: phrase("SR6.Matrix.fading"), attributes, tags: ["test.fading"], kind: "resistance" as const },
    drain: { stunUpTo: byWhatIsLeft ? resonance : Infinity },
  };
  return { threats: value.total > 0 ? [threat] : [] };
}
