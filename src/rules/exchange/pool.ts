// Builds the dice pool of a test. The dice ruleset rolls it, and the Reserves ruleset uses a fraction of it.

import type { Choices } from "../actions/roll-options";
import { attributePart } from "../character/attributes";
import { isInOverflow, whyHelpless, type Character } from "../character/character";
import { skillLabel } from "../character/skills";
import { masteryIn, masteryLabel, tagsOf, type Test } from "../character/test";
import { partIf, sum, type Part, type Sum } from "../core/breakdown";
import { phrase, type Text } from "../core/text";

const MASTERY_DICE = { 1: 2, 2: 3 };

export function isDefaulting(character: Character, { skill, standIns }: Test): boolean {
  return skill !== undefined && !standIns && character.skills[skill].value < 1;
}

function traitParts(character: Character, test: Test): Part[] {
  const { attributes, skills } = character;
  const parts: Part[] = test.attributes.map((id) => attributePart(attributes, id));
  if (test.standIns) return [...(test.standIns.attribute ? [test.standIns.attribute] : parts), test.standIns.skill];
  if (!test.skill) return parts;
  if (isDefaulting(character, test)) return [...parts, { label: phrase("SR6.Part.untrained"), value: -1 }];
  parts.push({ label: skillLabel(test.skill), value: skills[test.skill].value });
  const mastery = masteryIn(character, test);
  return mastery ? [...parts, { label: masteryLabel(mastery, test), value: MASTERY_DICE[mastery] }] : parts;
}

function woundsOn(character: Character, { kind, woundsInOverflow }: Test): number {
  return !kind || (woundsInOverflow && isInOverflow(character)) ? character.woundModifier.total : 0;
}

/** The dice pool for a test, before the wild die and Edge. A null character, such as a deleted actor, adds no dice of its own. */
export function poolOf(character: Character | null, test: Test, { modifier, ticks }: Choices): Sum {
  const parts = [
    ...(character ? traitParts(character, test) : []),
    ...(test.extra ?? []),
    ...(character?.modifiers.parts("dice", { tags: tagsOf(test), ticks }) ?? []),
    ...partIf(phrase("SR6.Part.wounds"), character ? woundsOn(character, test) : 0),
    ...partIf(phrase("SR6.Part.modifier"), modifier),
  ];
  return sum(parts, { min: 0 });
}

/** Why a character cannot oppose a test: they are unconscious, or dodge in VR. An unattended device still has its rating. */
export function whyUnopposed(character: Character | null, { kind, rating, tags }: Test): Text | undefined {
  if (!character || (kind === "bare" && rating)) return undefined;
  if (character.stash && !kind) return phrase("SR6.Nature.object");
  return whyHelpless(character) ?? (tags.includes("test.defense") ? character.modifiers.cause("limp") : undefined);
}

export function opposingPool(character: Character | null, test: Test, choices: Choices): Sum {
  const pool = poolOf(character, test, choices);
  const helpless = whyUnopposed(character, test);
  return helpless ? sum([...pool.parts, { label: helpless, value: -pool.total }]) : pool;
}

/** The most dice that helpers can add. */
export function teamworkCap(leader: Character | null, { skill, attributes }: Test): number {
  if (!leader || attributes.length === 0) return Infinity;
  return skill ? leader.skills[skill].value : Math.max(...attributes.map((id) => leader.attributes[id].value));
}
