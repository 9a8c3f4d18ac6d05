// The ways to close the gap between a score and its difficulty, and their limits.

import { compact } from "es-toolkit";
import type { Phase } from "../actions/action";
import type { Choices } from "../actions/roll-options";
import type { Consequence, Count } from "../changes/consequence";
import type { Character } from "../character/character";
import { reserveLabel, RESERVES, spendableEssence, type Reserve } from "../character/reserves";
import { partIf, type Part } from "../core/breakdown";
import { phrase, type Text } from "../core/text";
import type { GapOption } from "../exchange/ruleset";
import { addUp, recordOf } from "../util/lists";

const TIME_BONUS = 2;
const MAX_RESERVE_POINTS = 2;
const MAX_POINTS = 3;
const RISK_CHANCE = 0.5;

/** Who spends, and on what. */
export interface Spender {
  name: Text;
  character: Character | null;
  reserve: Reserve;
  phase: Phase;
  /** A bid has no limit but the reserve itself. */
  isBid: boolean;
  isExtended: boolean;
  inFight: boolean;
  /** The points that the score is short of success before anything is spent. Null with no difficulty. */
  short: number | null;
}

/** The character with the reserve points and Essence of their sealed bids deducted. */
export function afterSealedBids(character: Character, costs: Consequence[]): Character {
  const moved = (count: Count): number =>
    addUp(costs.map(({ change }) => (change.type === "count" && change.count === count ? change.amount : 0)));
  const reserves = recordOf(RESERVES, (id) => {
    const reserve = character.reserves[id];
    return { ...reserve, value: Math.max(0, reserve.value + moved(`reserves-${id}`)) };
  });
  return { ...character, reserves, essenceSpent: character.essenceSpent + moved("essenceSpent") };
}

/** The Essence that these choices spend temporarily. It comes back with a slow recharge. */
export function temporaryEssenceCost({ essence = 0, unlimited, painless }: Choices): number {
  return essence + Number(unlimited === true) + Number(painless === true);
}

/** The points gained by taking time. In an extended action, exactly the points that are still missing. */
export function pointsFromTime({ isExtended, short }: Spender, choices: Choices): number {
  const { time, risk = 0, essence = 0, concession } = choices;
  if (!time) return 0;
  return isExtended ? Math.max(0, (short ?? 0) - risk - essence - Number(!!concession)) : TIME_BONUS;
}

/** The bonus in the legwork phase, which replaces both taking time and spending from the reserve. */
export function phaseBonus(phase: Phase): Part[] {
  return partIf(phrase("SR6.Phase.legwork"), phase === "legwork" ? TIME_BONUS : 0);
}

export function extraPoints(spender: Spender, choices: Choices): Part[] {
  return [
    ...partIf(phrase("SR6.Reserves.time"), pointsFromTime(spender, choices)),
    ...partIf(phrase("SR6.Reserves.reserve", { reserve: reserveLabel(spender.reserve) }), choices.reserve),
    ...partIf(phrase("SR6.Reserves.risk"), choices.risk),
    ...partIf(phrase("SR6.Target.essence"), choices.essence),
  ];
}

export function refusalsForEssence(name: Text, character: Character | null, cost: number): Text[] {
  const left = character ? spendableEssence(character) : 0;
  return cost > left ? [phrase("SR6.Limit.essence", { name, cost, left })] : [];
}

export function refusalsForSacrifice(name: Text, character: Character | null): Text[] {
  return character && character.essence.total > 1 ? [] : [phrase("SR6.Limit.lastEssence", { name })];
}

/** Each limit that these choices break. */
export function refusalsForSpending(spender: Spender, choices: Choices): Text[] {
  const { name, character, phase, isBid, isExtended, inFight, short } = spender;
  const { reserve = 0, risk = 0, time, unlimited, certain } = choices;
  const held = character?.reserves[spender.reserve].value ?? 0;
  const taken = pointsFromTime(spender, choices);
  const usual = phase === "legwork" ? TIME_BONUS : Math.min(taken, TIME_BONUS) + Math.min(reserve, MAX_RESERVE_POINTS);
  const label = reserveLabel(spender.reserve);
  const data = { name, reserve: label, held, most: MAX_RESERVE_POINTS, total: MAX_POINTS, taken };
  const limits = {
    legwork: phase === "legwork" && (reserve > 0 || time),
    noTime: time && inFight && !isExtended,
    timeAndReserve: time && reserve > 0,
    empty: reserve > held,
    reserve: !isBid && !unlimited && reserve > MAX_RESERVE_POINTS,
    points: !isBid && usual + risk > MAX_POINTS,
    needlessTime: isExtended && time && taken === 0,
    longTime: taken > TIME_BONUS,
    needlessSacrifice: certain && (short ?? 0) < 1,
  };
  return [
    ...Object.entries(limits).flatMap(([id, isBroken]) => (isBroken ? [phrase(`SR6.Limit.${id}`, data)] : [])),
    ...refusalsForEssence(name, character, temporaryEssenceCost(choices)),
    ...(certain ? refusalsForSacrifice(name, character) : []),
  ];
}

export function riskChance(risk = 0): number {
  return RISK_CHANCE ** risk;
}

function describe(spender: Spender, choices: Choices): Text {
  const { reserve, risk, essence, time, concession, unlimited, certain } = choices;
  const parts: Text[] = compact([
    concession !== undefined && phrase("SR6.Means.concession"),
    time && phrase("SR6.Means.time"),
    reserve && phrase("SR6.Means.reserve", { count: reserve, reserve: reserveLabel(spender.reserve) }),
    risk && phrase("SR6.Means.risk", { count: risk }),
    (essence || unlimited) && phrase("SR6.Means.essence", { count: temporaryEssenceCost(choices) }),
    certain && phrase("SR6.Means.certain"),
  ]);
  return parts.reduce((first, second) => phrase("SR6.Test.pair", { first, second }));
}

/** Every mix of time, reserve and risk that gains exactly these points within the limits, the safest first. */
function mixes(spender: Spender, points: number): Choices[] {
  const bases: Choices[] = [{ time: true }, { reserve: 2 }, { reserve: 1 }, {}];
  return bases
    .map((base) => ({ ...base, risk: points - (base.time ? Math.min(points, TIME_BONUS) : (base.reserve ?? 0)) }))
    .filter((choices) => choices.risk >= 0 && refusalsForSpending({ ...spender, short: points }, choices).length === 0);
}

/** The ways to close the gap. `isOutOfReach` means that there is none without spending Essence. */
export function gapOptionsFor(spender: Spender): { ways: GapOption[]; isOutOfReach: boolean } {
  const { short, character, reserve } = spender;
  if (short === null || short < 1) return { ways: [], isOutOfReach: false };
  const lesser: Choices[] = short > 1 ? mixes(spender, short - 1) : [{}];
  const conceding = lesser.map((choices) => ({ ...choices, concession: "" }));
  // Of the ways with a concession, only the safest that needs no time is listed.
  const ordinary = [...mixes(spender, short), ...conceding.filter(({ time }) => !time).slice(0, 1)];
  const spent =
    spender.phase === "action" ? Math.min(MAX_RESERVE_POINTS, character?.reserves[reserve].value ?? 0, short - 1) : 0;
  const costly: Choices[] = [
    ...(short > MAX_RESERVE_POINTS ? [{ reserve: short, unlimited: true }] : []),
    { reserve: spent, essence: short - spent },
    ...(conceding.length === 0 ? [{ certain: true }] : []),
  ];
  const all = [...ordinary, ...costly.filter((choices) => refusalsForSpending(spender, choices).length === 0)];
  const ways = all.map((choices) => ({ choices, label: describe(spender, choices), chance: riskChance(choices.risk) }));
  return { ways, isOutOfReach: conceding.length === 0 };
}
