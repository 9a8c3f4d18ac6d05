// Hardened armor, and immunity, which acts as hardened armor against one kind of harm.

import type { Character } from "../character/character";
import { partIf, sum, type Part, type Sum } from "../core/breakdown";
import { phrase } from "../core/text";
import { keysOf } from "../util/lists";

/** Each immunity, with the tag of the harm that it protects against. */
export const IMMUNITIES = {
  normal: "normal",
  toxins: "test.toxinResistance",
  fire: "element.fire",
  cold: "element.cold",
  electricity: "element.electricity",
  chemical: "element.chemical",
};
const HARDENED_ARMORS = { hardenedArmor: "blow", hardenedMysticArmor: "astral" };

export function hardenedArmorOf({ modifiers, essence, awakening }: Character): (Part & { on: string })[] {
  const isMaterialized = awakening.plane === "dual" && modifiers.cause("materialization") !== undefined;
  const immunities = Object.entries(IMMUNITIES)
    .filter(([harm]) => modifiers.cause(`immunity.${harm}`) ?? (harm === "normal" && isMaterialized))
    .map(([, on]) => ({ on, label: phrase("SR6.Part.immunity"), value: Math.ceil(essence.total) }));
  const armors = keysOf(HARDENED_ARMORS)
    .map((id) => ({ label: phrase(`SR6.Target.${id}`), value: modifiers.total(id), on: HARDENED_ARMORS[id] }))
    .filter(({ value }) => value);
  return [...immunities, ...armors];
}

/** A character's Defense Rating, plus any immunity that applies to an attack with these tags. */
export function defenseRatingAgainst(character: Character | null, tags: readonly string[]): Sum {
  const immunity = character && hardenedArmorOf(character).find(({ on }) => tags.includes(on));
  return sum([...(character?.defenseRating.parts ?? []), ...partIf(immunity?.label ?? "", immunity?.value)]);
}
