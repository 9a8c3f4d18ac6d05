import { attributeLabel } from "../character/attributes";
import type { Character } from "../character/character";
import { skillLabel } from "../character/skills";
import { masteryIn, masteryLabel, tagsOf, type Test } from "../character/test";
import type { Choices } from "../exchange/options";
import { addUp } from "../lists";
import { partIf, sum, totalOf, type Part, type Sum } from "../parts";
import { phrase } from "../text";

const DICE_PER_POINT = 3;

function traitParts(character: Character, test: Test): Part[] {
  const { skill, attributes } = test;
  if (skill) {
    const mastery = masteryIn(character, test);
    return [
      { label: skillLabel(skill), value: character.skills[skill].value },
      ...(mastery ? [{ label: masteryLabel(mastery, test), value: mastery }] : []),
    ];
  }
  const [first, second] = attributes.map(attributeLabel);
  if (!first) return [];
  const value = Math.ceil(addUp(attributes.map((id) => character.attributes[id].value)) / attributes.length);
  return [{ label: second ? phrase("SR6.Part.mean", { first, second }) : first, value }];
}

/** What a character brings to an action before spending anything. */
export function scoreOf(character: Character | null, test: Test, { modifier = 0, ticks }: Choices): Sum {
  const modifiers = character?.modifiers.parts("dice", { tags: tagsOf(test), ticks }) ?? [];
  const dice = totalOf([...modifiers, ...(test.extra ?? [])]) + modifier;
  return sum(
    [
      ...(character ? traitParts(character, test) : []),
      ...partIf(phrase("SR6.Part.diceAsPoints", { dice }), Math.trunc(dice / DICE_PER_POINT)),
      ...partIf(phrase("SR6.Part.wounds"), test.kind ? 0 : character?.woundModifier.total),
    ],
    { min: 0 },
  );
}
