// The dice pools, the initiative and the unarmed attack that a file states, and the rule settings that they were worked out by.

import { minBy, sumBy } from "es-toolkit";
import type { Attribute } from "../../rules/character/attributes";
import type { Character } from "../../rules/character/character";
import { SKILL_RULES } from "../../rules/character/skills";
import { ATTRIBUTE_TESTS, skillTest, type Test } from "../../rules/character/test";
import { attackRating, damageOf, UNARMED } from "../../rules/combat/weapon";
import { phrase, type Text } from "../../rules/core/text";
import { isDefaulting, poolOf } from "../../rules/exchange/pool";
import { drainTest } from "../../rules/magic/drain";
import { USUAL_HOUSE_RULES } from "../../rules/settings/optional-rules";
import { DEFAULT_READINGS, READINGS } from "../../rules/settings/rule-variants";
import { keysOf, recordOf } from "../../rules/util/lists";
import { skillFrom } from "../match/vocabulary";
import { numberOf } from "../parse/json-values";
import type { Dossier } from "../parsed-actor";
import type { Settings } from "./derive-actor";

/** A number that the file states, and the modifier that moves it. */
export interface Claim {
  target: string;
  on?: string;
  label: Text;
  wanted: number | undefined;
  /** A lower figure is only reported, as a program may leave out a bonus that the rules give. */
  onlyRaises?: boolean;
  of(character: Character): number;
}

/** What the cap on augmentations takes off the file's attributes, which a pool must not bring back. */
function shortfall({ attributes }: Dossier, ids: readonly Attribute[], character: Character): number {
  return sumBy(ids, (id) => {
    const { value } = character.attributes[id];
    return (attributes[id]?.augmented ?? value) - value;
  });
}

/** The programs take no die off for a skill with no ranks. */
function poolClaim(dossier: Dossier, test: Test, on: string, wanted: number | undefined): Claim {
  const of = (character: Character): number =>
    poolOf(character, test, {}).total +
    Number(isDefaulting(character, test)) +
    shortfall(dossier, test.attributes, character);
  return { target: "dice", on, label: test.label, wanted, onlyRaises: true, of };
}

function unarmedClaims(dossier: Dossier): Claim[] {
  const claim = (target: string, stated: unknown, of: Claim["of"]): Claim => ({
    ...{ target, on: UNARMED.id, wanted: numberOf(stated), onlyRaises: true, of },
    label: phrase("SR6.Sheet.named", { name: UNARMED.name, what: phrase(`SR6.Target.${target}`) }),
  });
  const ratingOf = (one: Character): number =>
    (attackRating(one, UNARMED, "close")?.total ?? 0) + shortfall(dossier, UNARMED.ratingAttributes, one);
  return [
    claim("damage", dossier.unarmed?.["damage.value"], (one) => damageOf(one, UNARMED, "close")?.value.total ?? 0),
    claim("attackRating", dossier.unarmed?.["attackRatings.close"], ratingOf),
  ];
}

/** A generator may print them for someone who has no such pool. */
function drainClaims(dossier: Dossier, character: Character): Claim[] {
  const { magic, resonance } = character.attributes;
  const fading: Test = {
    label: phrase("SR6.Matrix.fading"),
    attributes: ["willpower", "logic"],
    tags: ["test.fading"],
    kind: "resistance",
  };
  return [
    ...(magic.value > 0 ? [poolClaim(dossier, drainTest(character), "test.drain", dossier.drain)] : []),
    ...(resonance.value > 0 ? [poolClaim(dossier, fading, "test.fading", dossier.fading)] : []),
  ].map((claim) => ({ ...claim, onlyRaises: false }));
}

/** `character` has the file's attributes already. */
export function poolClaims(dossier: Dossier, character: Character): Claim[] {
  const { pools = {} } = dossier;
  const skills = dossier.skills.flatMap(({ name, rank, bonus, pool }) => {
    const id = skillFrom(name);
    if (!id || !(bonus ?? pool)) return [];
    const { attribute } = SKILL_RULES[id];
    const linked = dossier.attributes[attribute]?.augmented ?? character.attributes[attribute].value;
    const claim = poolClaim(dossier, skillTest(id), `skill.${id}`, pool ?? rank + linked + (bonus ?? 0));
    return { ...claim, onlyRaises: (bonus ?? 0) >= 0 };
  });
  const initiative: Claim = {
    ...{ target: "initiative", label: phrase("SR6.Target.initiative"), wanted: pools.initiative, onlyRaises: true },
    of: (one) => one.initiative.base.total + shortfall(dossier, ["reaction", "intuition"], one),
  };
  const tests = keysOf(ATTRIBUTE_TESTS).map((id) => poolClaim(dossier, ATTRIBUTE_TESTS[id], `test.${id}`, pools[id]));
  return [...skills, ...tests, initiative, ...drainClaims(dossier, character), ...unarmedClaims(dossier)].filter(
    ({ wanted }) => wanted !== undefined,
  );
}

/** The programs and the stat blocks follow the rulebook. */
export function bookSettings({ house }: Pick<Dossier, "house">): Settings {
  return { ...USUAL_HOUSE_RULES, ...house, ...recordOf(keysOf(DEFAULT_READINGS), () => "book" as const) };
}

/** `assumed`, with each reading changed that more of the file's own pools bear out. */
export function settingsBehind(claims: Claim[], assumed: Settings, under: (settings: Settings) => Character): Settings {
  const misses = (settings: Settings): number => {
    const character = under(settings);
    return claims.filter((claim) => claim.of(character) !== claim.wanted).length;
  };
  if (claims.length === 0 || misses(assumed) === 0) return assumed;
  return keysOf(DEFAULT_READINGS).reduce((best, key) => {
    const others = READINGS.filter((reading) => reading !== best[key]).map((reading) => ({ ...best, [key]: reading }));
    return minBy([best, ...others], misses);
  }, assumed);
}
