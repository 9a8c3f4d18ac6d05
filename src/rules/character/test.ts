import * as v from "valibot";
import { Part } from "../core/breakdown";
import { ANY_TEST } from "../core/modifiers";
import { phrase, Text } from "../core/text";
import type { RuleVariants } from "../settings/rule-variants";
import { isOneOf } from "../util/lists";
import { attributeLabel, ATTRIBUTES, type Attribute } from "./attributes";
import { MAGIC_TAG } from "./awakening";
import type { Character } from "./character";
import { MAGIC_SKILLS, masteryOf, SKILL_RULES, skillLabel, SKILLS, specializationLabel, type Skill } from "./skills";

export const TRAITS = [...ATTRIBUTES, ...SKILLS];
export type Trait = Attribute | Skill;

/** A way to improve a roll against an attack, such as Dodge, at the cost of an action. */
export const Reaction = v.object({
  id: v.string(),
  /** The attribute or skill that the reaction adds to the roll. `dice` is a fixed bonus. */
  trait: v.optional(v.picklist(TRAITS)),
  dice: v.optional(v.number()),
  /** How much the reaction takes off the damage. */
  absorbs: v.optional(v.number()),
});
export type Reaction = v.InferOutput<typeof Reaction>;

/** What someone is tested on. The ruleset turns it into a pool or a score. */
export const Test = v.object({
  label: Text,
  skill: v.optional(v.picklist(SKILLS)),
  specialization: v.optional(v.string()),
  attributes: v.array(v.picklist(ATTRIBUTES)),
  /** Replaces the character's own attribute and skill. For example, an autopilot rolls its Pilot and an autosoft. */
  standIns: v.optional(v.object({ attribute: v.optional(Part), skill: Part })),
  /** Dice that come from no attribute or skill. */
  extra: v.optional(v.array(Part)),
  /** Tags that modifiers can be limited to, besides those of the skill and attributes. */
  tags: v.array(v.string()),
  reactions: v.optional(v.array(Reaction)),
  /** For an opposing test that is not based on a character's own stat: its one rating, such as a Device Rating. */
  rating: v.optional(Part),
  /** A resistance test ignores wounds and general modifiers. A bare pool ignores all modifiers. */
  kind: v.optional(v.picklist(["resistance", "bare"])),
  /** Wound penalties apply despite `kind`, while the character has overflow damage. */
  woundsInOverflow: v.optional(v.boolean()),
});
export type Test = v.InferOutput<typeof Test>;

/** Adapts a vehicle's tests to whoever or whatever controls it. */
interface VehicleControl {
  recast(test: Test): Test;
  obstaclesTo(test: Test): Text[];
}

declare module "./character" {
  interface Character {
    machine?: VehicleControl;
  }
}

export function reactionLabel(id: string): Text {
  return phrase(`SR6.Reaction.${id}`);
}

export function traitValue({ attributes, skills }: Character, trait: Trait): number {
  return isOneOf(SKILLS, trait) ? skills[trait].value : attributes[trait].value;
}

function attributeTest(id: string, attributes: Attribute[], more: Partial<Test> = {}): Test {
  return { label: phrase(`SR6.Test.${id}`), attributes, tags: [`test.${id}`], ...more };
}

export const ATTRIBUTE_TESTS = {
  composure: attributeTest("composure", ["willpower", "charisma"]),
  judgeIntentions: attributeTest("judgeIntentions", ["willpower", "intuition"]),
  memory: attributeTest("memory", ["logic", "intuition"]),
  liftCarry: attributeTest("liftCarry", ["body", "willpower"]),
  defense: attributeTest("defense", ["reaction", "intuition"]),
  surprise: attributeTest("surprise", ["reaction", "intuition"]),
  damageResistance: attributeTest("damageResistance", ["body"], { kind: "resistance" }),
  toxinResistance: attributeTest("toxinResistance", ["body", "willpower"], { kind: "resistance" }),
};

export function skillTest(skill: Skill): Test {
  return { label: skillLabel(skill), skill, attributes: [SKILL_RULES[skill].attribute], tags: [] };
}

export function barePool(dice: number): Test {
  const label = phrase("SR6.Test.pool");
  return { label, attributes: [], extra: [{ label, value: dice }], tags: [], kind: "bare" };
}

/** A test of one or two traits. A skill on its own takes its linked attribute. */
export function traitTest(traits: readonly Trait[]): Test {
  const skill = traits.find((trait) => isOneOf(SKILLS, trait));
  const attributes = traits.filter((trait) => isOneOf(ATTRIBUTES, trait));
  if (skill) return { ...skillTest(skill), ...(attributes.length > 0 && { attributes }) };
  const [first = "", second] = attributes.map(attributeLabel);
  return { label: second ? phrase("SR6.Test.pair", { first, second }) : first, attributes, tags: [] };
}

/** The tag of Con, Influence, and the rolls that answer them. */
export const SOCIAL_TAG = "social";

export function tagsOf(test: Test): string[] {
  if (test.kind === "bare") return [];
  return [
    test.kind === "resistance" ? "resistance" : ANY_TEST,
    ...(test.skill ? ["skill", `skill.${test.skill}`] : []),
    ...(test.skill === "con" || test.skill === "influence" ? [SOCIAL_TAG] : []),
    ...test.attributes.map((id) => `attribute.${id}`),
    ...(isOneOf(MAGIC_SKILLS, test.skill) ? ["skill.magical"] : []),
    ...(test.skill === "astral" || test.attributes.includes("magic") ? [MAGIC_TAG] : []),
    ...test.tags,
  ];
}

/** Whether the character's talent opens this skill at all. */
export function talentAllowsSkill({ talent: born, aspect, modifiers, attributes }: Character, skill: Skill): boolean {
  // A character whose implants took their last point of Magic or Resonance is mundane until they buy it back.
  const { base, natural } = attributes[born === "technomancer" ? "resonance" : "magic"];
  const talent = base > 0 && natural === 0 ? "mundane" : born;
  if (skill === "tasking") return talent === "technomancer";
  if (skill === "astral")
    return talent === "magician" || talent === "aspected" || !!modifiers.cause("astralPerception");
  if (!isOneOf(MAGIC_SKILLS, skill)) return true;
  return talent === "magician" || talent === "mysticAdept" || (talent === "aspected" && aspect === skill);
}

/** Why this character cannot try this test. */
export function refusalsForTest(character: Character, test: Test, readings: RuleVariants): Text[] {
  return [...(character.machine?.obstaclesTo(test) ?? []), ...lackOfTraining(character, test, readings)];
}

/** Adapts a test for a vehicle's control mode. For any other character the test is unchanged. */
export function testFor(character: Character | null | undefined, test: Test): Test {
  return character?.machine?.recast(test) ?? test;
}

function lackOfTraining(character: Character, test: Test, readings: RuleVariants): Text[] {
  const { skill, specialization, standIns } = test;
  if (!skill || standIns) return [];
  const data = { skill: skillLabel(skill) };
  const training = character.skills[skill];
  if (!talentAllowsSkill(character, skill)) return [phrase("SR6.Refusal.talent", data)];
  const untrained = SKILL_RULES[skill].untrained || (skill === "astral" && readings.astralUntrained === "summary");
  if (training.value < 1 && !untrained) return [phrase("SR6.Refusal.untrained", data)];
  const isUnfamiliar = skill === "exoticWeapons" && specialization && !masteryOf(training, specialization);
  return isUnfamiliar ? [phrase("SR6.Refusal.exotic", { field: specializationLabel(specialization) })] : [];
}

/** The specialization (1) or expertise (2) that helps on this test. One in Exotic Weapons only allows a weapon's use. */
export function masteryIn(character: Character, { skill, specialization }: Test): 0 | 1 | 2 {
  return skill && skill !== "exoticWeapons" ? masteryOf(character.skills[skill], specialization) : 0;
}

export function masteryLabel(mastery: 1 | 2, { specialization = "" }: Test): Text {
  const field = specializationLabel(specialization);
  return phrase(mastery === 2 ? "SR6.Part.expertise" : "SR6.Part.specialization", { field });
}

export function specializedTest(skill: Skill, specialization: string, tags: string[]): Test {
  return { ...skillTest(skill), specialization, tags };
}

/** A check that a character can use this skill and has ranks in it. Sheets use it to offer only usable actions. */
export function trainedIn(skill: Skill): (character: Character) => boolean {
  return (character) => talentAllowsSkill(character, skill) && character.skills[skill].value > 0;
}
