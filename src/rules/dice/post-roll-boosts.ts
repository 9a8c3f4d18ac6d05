import { phrase, type Text } from "../core/text";
import { boostNamed, type Boost } from "../edge/boosts";
import type { Odds } from "../exchange/ruleset";
import { hitDistributionOf, type DiceThrow } from "./odds";
import type { OddsPreview } from "./odds-preview";
import type { CompletedRoll, Rolls } from "./rolls";
import type { Die } from "./score";
import type { BoostStep } from "./steps";

/** An Edge boost bought after a roll. It counts against `roll`, and changes the dice of `on`, which may be an opponent's roll. */
export interface PostRollBoost {
  boost: Boost;
  roll: CompletedRoll;
  on: CompletedRoll;
  die?: number;
}

const HIGHEST_FAILURE = 4;

/** The indexes of the dice that the boost rerolls. */
export function rerolledBy({ boost, on, die }: PostRollBoost): number[] {
  if (boost.id === "rerollDie") return die === undefined ? [] : [die];
  if (boost.id !== "rerollFailures") return [];
  return on.dice.flatMap(({ face }, index) => (face <= HIGHEST_FAILURE ? [index] : []));
}

/** Whether the boost can apply to these dice at all. Not even the GM can waive this. */
export function isBoostPossible(rolls: Rolls, use: PostRollBoost): boolean {
  const { boost, roll, on, die } = use;
  if (boost.when !== "after") return false;
  if (on !== roll && !(boost.id === "rerollDie" && rolls.opponentsOf(roll).includes(on))) return false;
  if (boost.id === "raiseDie") return (on.dice[die ?? -1]?.face ?? 6) < 6;
  return boost.id === "buyHit" || rerolledBy(use).some((index) => index in on.dice);
}

/** Why no Edge at all can be spent on a roll. */
export function whyNoEdgeOnRoll(rolls: Rolls, roll: CompletedRoll): Text | undefined {
  if (roll.role === "help") return phrase("SR6.Refusal.helperEdge");
  if (roll.method !== "roll") return phrase("SR6.Refusal.unrolled");
  return roll.role === "lead" && !roll.against && roll !== rolls.lead ? phrase("SR6.Refusal.earlierRoll") : undefined;
}

export function refusalsForPostRollBoost(rolls: Rolls, { boost, roll }: PostRollBoost): Text[] {
  const obstacle = whyNoEdgeOnRoll(rolls, roll);
  if (obstacle) return [obstacle];
  if (roll.barred) return [phrase("SR6.Refusal.noEdge", { name: rolls.stage.nameOf(roll.party), cause: roll.barred })];
  // The parts of a split pool are one action.
  const spent = roll.against ? rolls.leads.find((part) => part.boost)?.boost : roll.boost;
  if (spent && !(spent === boost && boost.repeats))
    return [phrase("SR6.Refusal.oneExpenditure", { boost: spent.label })];
  return boost.id === "rerollFailures" && rolls.result(roll).glitch !== "none" ? [phrase("SR6.Refusal.glitched")] : [];
}

/** The discount on a roll's next purchase. A roll has one Edge expenditure, so only its first purchase is discounted. */
export function discountOn({ boost, discount = 0 }: CompletedRoll): number {
  return boost ? 0 : discount;
}

function turned(die: Die, face: number): Die {
  return { ...die, face, was: die.was ?? die.face };
}

function raised(dice: readonly Die[], index: number | undefined): Die[] {
  return dice.map((die, at) => (at === index ? turned(die, die.face + 1) : die));
}

export function applyPostRollBoost(use: PostRollBoost, { faces = [] }: BoostStep): void {
  const { boost, roll, on, die } = use;
  const places = rerolledBy(use);
  const rerolled = (old: Die, at: number): Die =>
    places.includes(at) ? turned(old, faces[places.indexOf(at)] ?? old.face) : old;
  roll.boost ??= boost;
  if (boost.id === "buyHit") roll.bought += 1;
  else if (boost.id === "raiseDie") on.dice = raised(on.dice, die);
  else on.dice = on.dice.map(rerolled);
}

function throwOf(lying: DiceThrow, use: PostRollBoost): DiceThrow {
  const { boost, on, die } = use;
  if (boost.id === "buyHit") return { ...lying, bought: (lying.bought ?? 0) + 1 };
  if (boost.id === "raiseDie") return { ...lying, kept: raised(on.dice, die) };
  const places = rerolledBy(use);
  const again = on.dice.filter((_, at) => places.includes(at));
  return {
    ...lying,
    kept: on.dice.filter((_, at) => !places.includes(at)),
    fresh: again.filter(({ wild, extra }) => !wild && !extra).length,
    freshExtra: again.filter(({ extra }) => extra).length,
    freshWild: again.some(({ wild }) => wild),
  };
}

/** The spender's chance of success after the boost, with the hits and glitches of the roll that the boost changes. */
export function oddsAfterBoost(prospects: OddsPreview, use: PostRollBoost): Odds {
  const { roll, on } = use;
  const changed = hitDistributionOf(throwOf(prospects.lying(on), use));
  if (on === roll) return prospects.of(roll, changed, roll.base);
  const { success } = prospects.of(roll, hitDistributionOf(prospects.lying(roll)), roll.base, changed);
  return { ...prospects.of(on, changed, on.base), success };
}

/** The index of the first die that passes a test, trying each test in turn. */
function pick(dice: readonly Die[], ...tests: ((die: Die) => boolean)[]): number | undefined {
  return tests.map((test) => dice.findIndex(test)).find((index) => index >= 0);
}

/** The uses of Edge on a roll that are worth offering, the most useful of each boost first. */
export function postRollBoostsFor(rolls: Rolls, roll: CompletedRoll): PostRollBoost[] {
  const { dice } = roll;
  const showing = (face: number) => (die: Die) => die.face === face && !die.wild;
  const wildMiss = (die: Die): boolean => die.wild === true && die.face <= HIGHEST_FAILURE;
  const wildHit = (die: Die): boolean => die.wild === true && die.face > HIGHEST_FAILURE;
  const glitched = rolls.result(roll).glitch !== "none";
  const each = (id: string, on: CompletedRoll, places: (number | undefined)[]): PostRollBoost[] =>
    [...new Set(places)].flatMap((die) => (die === undefined ? [] : [{ boost: boostNamed(id), roll, on, die }]));

  const uses: PostRollBoost[] = [
    ...each("rerollDie", roll, [pick(dice, wildMiss), pick(dice, ...[1, 2, 3, 4].map(showing))]),
    ...rolls.opponentsOf(roll).flatMap((on) => each("rerollDie", on, [pick(on.dice, wildHit, showing(6), showing(5))])),
    ...each("raiseDie", roll, [
      pick(dice, (die) => wildMiss(die) && (die.face === 1 || die.face === HIGHEST_FAILURE)),
      pick(dice, ...[4, 3, 2, 1].map(showing)),
      glitched ? pick(dice, showing(1)) : undefined,
    ]),
    { boost: boostNamed("buyHit"), roll, on: roll },
    { boost: boostNamed("rerollFailures"), roll, on: roll },
  ];
  return uses.filter((use) => isBoostPossible(rolls, use));
}

export function postRollBoostLabel(rolls: Rolls, { boost, roll, on, die }: PostRollBoost): Text {
  const chosen = on.dice[die ?? -1];
  if (!chosen) return boost.label;
  const face = chosen.wild ? phrase("SR6.Offer.wild", { face: chosen.face }) : chosen.face;
  if (on !== roll) return phrase("SR6.Offer.rerollTheirs", { face, name: rolls.stage.nameOf(on.party) });
  return phrase(boost.id === "raiseDie" ? "SR6.Offer.raise" : "SR6.Offer.reroll", { face });
}
