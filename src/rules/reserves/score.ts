import type { Choices } from "../actions/roll-options";
import type { Character } from "../character/character";
import { meanOf, RESERVE_OF, type Reserve } from "../character/reserves";
import { skillLabel } from "../character/skills";
import { masteryIn, masteryLabel, tagsOf, type Test } from "../character/test";
import { partIf, sum, totalOf, type Part, type Sum } from "../core/breakdown";
import { phrase } from "../core/text";
import { poolOf } from "../exchange/pool";

export const DICE_PER_POINT = 3;
const STRESS_PER_POINT = 3;

export function reserveFor({ skill }: Test): Reserve {
  return skill ? RESERVE_OF[skill] : "mental";
}

function traitParts(character: Character, test: Test): Part[] {
  const { skill, attributes, standIns } = test;
  if (standIns) return [{ ...standIns.skill, value: Math.max(0, standIns.skill.value) }];
  if (!skill) return meanOf(character.attributes, attributes).parts;
  const mastery = masteryIn(character, test);
  const rank = { label: skillLabel(skill), value: character.skills[skill].value };
  return mastery ? [rank, { label: masteryLabel(mastery, test), value: mastery }] : [rank];
}

/** A point for each full 3 dice of what gear, statuses and the situation would add to a pool. */
export function modifierPoints(character: Character | null, test: Test, { modifier = 0, ticks }: Choices): Part[] {
  const modifiers = character?.modifiers.parts("dice", { tags: tagsOf(test), ticks }) ?? [];
  const dice = totalOf([...modifiers, ...(test.extra ?? [])]) + modifier;
  return partIf(phrase("SR6.Part.diceAsPoints", { dice }), Math.trunc(dice / DICE_PER_POINT));
}

/** The score of a bare pool: half its dice, rounded up. */
export function halfPoolScore(dice: number): Sum {
  return sum([{ label: phrase("SR6.Part.halfPool", { dice }), value: Math.ceil(dice / 2) }]);
}

/** A character's score for a test, before anything is spent. */
export function reservesScore(character: Character | null, test: Test, choices: Choices): Sum {
  if (test.kind === "bare") return halfPoolScore(poolOf(null, test, choices).total);
  const burdened = test.kind ? null : character;
  const parts = [
    ...(character ? traitParts(character, test) : []),
    ...modifierPoints(character, test, choices),
    ...partIf(phrase("SR6.Part.wounds"), choices.painless ? 0 : burdened?.woundModifier.total),
    ...partIf(phrase("SR6.Reserves.stress"), -Math.floor((burdened?.stress ?? 0) / STRESS_PER_POINT)),
  ];
  return sum(parts, { min: 0 });
}

/** What is taken off damage, drain or fading: a third of the pool that would resist it, with worn armor if `isBlow`. */
export function soakOf(character: Character | null, test: Test, choices: Choices, isBlow: boolean): Sum {
  const worn = isBlow ? (character?.modifiers.parts("wornArmor") ?? []) : [];
  const pool = sum([...poolOf(character, test, choices).parts, ...worn]);
  const third = Math.floor(pool.total / DICE_PER_POINT);
  return sum([...pool.parts, ...partIf(phrase("SR6.Part.third"), third - pool.total)]);
}
