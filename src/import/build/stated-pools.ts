// The dice pools, the initiative and the unarmed attack that a file states, and the rule settings that they were worked out by.

import { minBy, sumBy } from "es-toolkit";
import type { Attribute } from "../../rules/character/attributes";
import type { Character } from "../../rules/character/character";
import { SKILL_RULES } from "../../rules/character/skills";
import { ATTRIBUTE_TESTS, skillTest, type Test } from "../../rules/character/test";
import { attackRating, UNARMED, weaponDamageOf } from "../../rules/combat/weapon";
import { captioned, phrase, type Text } from "../../rules/core/text";
import { drainTest } from "../../rules/damage/drain";
import { isDefaulting, poolOf } from "../../rules/exchange/pool";
import { DEFAULT_OPTIONAL_RULES } from "../../rules/settings/optional-rules";
import { DEFAULT_RULE_VARIANTS, RULE_VARIANT_CHOICES } from "../../rules/settings/rule-variants";
import { keysOf, recordOf } from "../../rules/util/lists";
import { skillFrom } from "../match/vocabulary";
import { jsonNumberOf } from "../parse/json-values";
import type { ParsedActor } from "../parsed-actor";
import type { RuleSettings } from "./derive-actor";

/** A number that the file states, and the modifier that moves it. */
export interface StatedValue {
  target: string;
  on?: string;
  label: Text;
  wanted: number | undefined;
  /** A lower figure is only reported, as a program may leave out a bonus that the rules give. */
  onlyRaises?: boolean;
  of(character: Character): number;
}

/** How much the cap on augmentations takes off the file's attributes. A stated pool must not bring those dice back. */
function shortfall({ attributes }: ParsedActor, ids: readonly Attribute[], character: Character): number {
  const valueOf = (id: Attribute): number => character.attributes[id].value;
  return sumBy(ids, (id) => (attributes[id]?.augmented ?? valueOf(id)) - valueOf(id));
}

/** A stated dice pool. Character generators take no die off for a skill with no ranks, so that die is added back. */
function statedPool(parsed: ParsedActor, test: Test, on: string, wanted: number | undefined): StatedValue {
  const of = (one: Character): number =>
    poolOf(one, test, {}).total + Number(isDefaulting(one, test)) + shortfall(parsed, test.attributes, one);
  return { target: "dice", on, label: test.label, wanted, onlyRaises: true, of };
}

function statedUnarmedValues(parsed: ParsedActor): StatedValue[] {
  const claim = (target: string, stated: unknown, of: StatedValue["of"]): StatedValue => ({
    ...{ target, on: UNARMED.id, wanted: jsonNumberOf(stated), onlyRaises: true, of },
    label: captioned(UNARMED.name, phrase(`SR6.Target.${target}`)),
  });
  const ratingOf = (one: Character): number =>
    (attackRating(one, UNARMED, "close")?.total ?? 0) + shortfall(parsed, UNARMED.ratingAttributes, one);
  const damageOf = (one: Character): number => weaponDamageOf(one, UNARMED, "close")?.value.total ?? 0;
  return [
    claim("damage", parsed.unarmed?.["damage.value"], damageOf),
    claim("attackRating", parsed.unarmed?.["attackRatings.close"], ratingOf),
  ];
}

/** The stated drain and fading pools. A generator may print them with no Magic or Resonance, and then they are ignored. */
function statedDrainPools(parsed: ParsedActor, character: Character): StatedValue[] {
  const { magic, resonance } = character.attributes;
  const label = phrase("SR6.Matrix.fading");
  const fading: Test = { label, attributes: ["willpower", "logic"], tags: ["test.fading"], kind: "resistance" };
  return [
    ...(magic.value > 0 ? [statedPool(parsed, drainTest(character), "test.drain", parsed.drain)] : []),
    ...(resonance.value > 0 ? [statedPool(parsed, fading, "test.fading", parsed.fading)] : []),
  ].map((claim) => ({ ...claim, onlyRaises: false }));
}

/** `character` has the file's attributes already. */
export function statedPools(parsed: ParsedActor, character: Character): StatedValue[] {
  const { pools = {} } = parsed;
  const skills = parsed.skills.flatMap(({ name, rank, bonus, pool }) => {
    const id = skillFrom(name);
    if (!id || !(bonus ?? pool)) return [];
    const { attribute } = SKILL_RULES[id];
    const linked = parsed.attributes[attribute]?.augmented ?? character.attributes[attribute].value;
    const claim = statedPool(parsed, skillTest(id), `skill.${id}`, pool ?? rank + linked + (bonus ?? 0));
    return { ...claim, onlyRaises: (bonus ?? 0) >= 0 };
  });
  const initiative: StatedValue = {
    ...{ target: "initiative", label: phrase("SR6.Target.initiative"), wanted: pools.initiative, onlyRaises: true },
    of: (one) => one.initiative.base.total + shortfall(parsed, ["reaction", "intuition"], one),
  };
  const tests = keysOf(ATTRIBUTE_TESTS).map((id) => statedPool(parsed, ATTRIBUTE_TESTS[id], `test.${id}`, pools[id]));
  const others = [...statedDrainPools(parsed, character), ...statedUnarmedValues(parsed)];
  return [...skills, ...tests, initiative, ...others].filter(({ wanted }) => wanted !== undefined);
}

/** The settings to assume for a file: character generators and stat blocks follow the rulebook. */
export function bookSettings({ house }: Pick<ParsedActor, "house">): RuleSettings {
  return { ...DEFAULT_OPTIONAL_RULES, ...house, ...recordOf(keysOf(DEFAULT_RULE_VARIANTS), () => "book" as const) };
}

type DeriveUnder = (settings: RuleSettings) => Character;

/** Infers the file's rule settings: `assumed`, with each rule variant changed if another value matches more of its pools. */
export function inferSettings(claims: StatedValue[], assumed: RuleSettings, under: DeriveUnder): RuleSettings {
  const misses = (settings: RuleSettings): number => {
    const character = under(settings);
    return claims.filter((claim) => claim.of(character) !== claim.wanted).length;
  };
  if (claims.length === 0 || misses(assumed) === 0) return assumed;
  return keysOf(DEFAULT_RULE_VARIANTS).reduce((best, key) => {
    const others = RULE_VARIANT_CHOICES.filter((choice) => choice !== best[key]);
    return minBy([best, ...others.map((choice) => ({ ...best, [key]: choice }))], misses);
  }, assumed);
}
