// Augmentation Overdrive: cyberware that raises an attribute gives more for one roll, at a risk.

import type { Modifier, Modifiers } from "../core/modifiers";
import { ATTRIBUTES } from "./attributes";

export const OVERDRIVE_DICE = 2;

/** For each implant whose attribute bonus counts, a checkbox on that attribute's rolls, valued at the implant's rating. */
export function overdriveModifiers(modifiers: Modifiers): Modifier[] {
  return ATTRIBUTES.flatMap((id) =>
    modifiers.counting(`attribute.${id}`).flatMap(({ source = "", label, value, overdrive }) => {
      const tick = { id: `overdrive-${source}`, source, label, target: "overdrive", on: `attribute.${id}` } as const;
      return overdrive && value > 0 ? { ...tick, value: overdrive } : [];
    }),
  );
}
