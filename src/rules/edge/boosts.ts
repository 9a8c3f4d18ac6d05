import { spendActions } from "../actions/action-economy";
import { whyCannotAct, type RoleCandidate } from "../actions/roles";
import { changeCount, type Consequence } from "../changes/consequence";
import type { Character } from "../character/character";
import { BEINGS } from "../character/nature";
import { confidential, phrase, Refusal, type Text } from "../core/text";
import type { ParticipantRef } from "../exchange/declaration";
import { DEFAULT_OPTIONAL_RULES } from "../settings/optional-rules";
import { isOneOf, keysOf } from "../util/lists";

interface BoostRule {
  cost: number;
  when: "before" | "after" | "any";
  /** The boost can be bought several times in one expenditure. */
  repeats?: boolean;
  /** The boost changes no roll, so it does not count toward the limit of one expenditure. */
  free?: boolean;
  /** For an Edge action: the tag that the roll must have. The action that is rolled implements the effect. */
  rides?: string;
  /** The dice that the boost adds for a participant who only answers a roll, and so has no action for it to change. */
  answering?: number;
}

const RULES = {
  rerollDie: { cost: 1, when: "after", repeats: true },
  initiative: { cost: 1, when: "any", free: true },
  suddenInsight: { cost: 1, when: "before" },
  raiseDie: { cost: 2, when: "after", repeats: true },
  giveEdge: { cost: 2, when: "any", repeats: true, free: true },
  negateEdge: { cost: 2, when: "before", repeats: true, free: true },
  buyHit: { cost: 3, when: "after", repeats: true },
  healStun: { cost: 3, when: "any", repeats: true, free: true },
  addEdge: { cost: 4, when: "before" },
  healPhysical: { cost: 4, when: "any", repeats: true, free: true },
  rerollFailures: { cost: 4, when: "after" },
  twosGlitch: { cost: 5, when: "before" },
  specialEffect: { cost: 5, when: "any", free: true },
  shank: { cost: 1, when: "before", rides: "attack.calledMelee" },
  tacticalRoll: { cost: 1, when: "before", rides: "reaction.hitTheDirt" },
  tumble: { cost: 1, when: "before", rides: "attack.melee" },
  fireFromCover: { cost: 2, when: "before", rides: "attack.fullCover" },
  knockoutBlow: { cost: 2, when: "before", rides: "attack.melee" },
  wrest: { cost: 2, when: "before", rides: "reaction.block" },
  anticipation: { cost: 4, when: "before", rides: "attack.multipleRanged" },
  disarm: { cost: 5, when: "before", rides: "attack.aimed" },
  vitals: { cost: 5, when: "before", rides: "attack.aimed" },
  bringTheDrama: { cost: 2, when: "before", rides: "skill.con" },
  longCon: { cost: 2, when: "before", rides: "skill.con" },
  bigSpeech: { cost: 4, when: "before", rides: "skill.influence" },
  emergencyBoost: { cost: 1, when: "before", rides: "edge.matrix", answering: 1 },
  hog: { cost: 2, when: "before", rides: "edge.hog" },
  signalScream: { cost: 2, when: "before", rides: "edge.signalScream" },
  technobabble: { cost: 2, when: "before", rides: "edge.technobabble" },
  underTheRadar: { cost: 3, when: "before", rides: "edge.underTheRadar" },
} satisfies Record<string, BoostRule>;

export type Boost = keyof typeof RULES;
export const BOOST_RULES: Record<Boost, BoostRule> = RULES;
export const EDGE_BOOSTS = keysOf(RULES);

const INITIATIVE_BOUGHT = 3;
const DRAMA_EARNINGS = 200;

export function edgeQuotaOf({ edgeQuota }: ParticipantRef): number {
  return edgeQuota ?? DEFAULT_OPTIONAL_RULES.edgeGained;
}

/** The UUID of the actor whose Edge points a participant gains and spends. */
export function edgeOwnerOf({ purse, uuid }: ParticipantRef): string | null {
  return purse ?? uuid;
}

export function boostLabel(boost: Boost): Text {
  return phrase(`SR6.Boost.${boost}`);
}

export function toBoost(name: string): Boost {
  if (isOneOf(EDGE_BOOSTS, name)) return name;
  throw new Refusal(phrase("SR6.Invalid.boost", { name, known: EDGE_BOOSTS.join(", ") }));
}

/** No discount brings a cost below 1. */
export function boostCost(boost: Boost, times = 1, discount = 0): number {
  if (times > 1 && !BOOST_RULES[boost].repeats)
    throw new Refusal(phrase("SR6.Invalid.once", { boost: boostLabel(boost) }));
  return Math.max(1, BOOST_RULES[boost].cost * times - discount);
}

/** The Edge points that a character could still gain. */
export function edgeRoom({ edge, modifiers }: Character): number {
  return (modifiers.cause("noEdge") ?? modifiers.cause("noGaining")) ? 0 : Math.max(0, edge.max - edge.value);
}

/** Why an Edge cost cannot be paid. `coming` is Edge that is not in the pool yet, but can be spent. */
export function refusalsForEdgeCost(
  { name, edgeBarred }: ParticipantRef,
  character: Character | null,
  cost: number,
  coming = 0,
): Text[] {
  const barred = edgeBarred ?? character?.modifiers.cause("noEdge");
  if (barred) return [phrase("SR6.Refusal.noEdge", { name, cause: barred })];
  const points = (character?.edge.value ?? 0) + coming;
  return points < cost ? [phrase("SR6.Refusal.edge", { name, cost, points })] : [];
}

export function refusalsForBurningEdge(name: Text, character: Character | null): Text[] {
  return character && character.attributes.edge.base > 0 ? [] : [phrase("SR6.Refusal.burn", { name })];
}

/** Why a boost that changes no roll would be wasted. `given` is the Edge that the ally has already gained on this test. */
export function refusalsForBoostEffect(
  boost: Boost,
  times: number,
  { name, character: spender }: RoleCandidate,
  to?: ParticipantRef,
  given = 0,
): Text[] {
  if (boost === "healStun" || boost === "healPhysical") {
    const track = boost === "healStun" ? "stun" : "physical";
    const boxes = spender?.monitors[track].damage ?? 0;
    const misfit = whyCannotAct({ by: BEINGS }, { name, character: spender });
    if (misfit) return [misfit];
    return boxes < times ? [phrase("SR6.Refusal.unhurt", { count: boxes, track: phrase(`SR6.Track.${track}`) })] : [];
  }
  if (boost !== "giveEdge" && boost !== "negateEdge") return [];
  if (!to?.uuid) throw new Refusal(phrase("SR6.Invalid.recipient", { boost: boostLabel(boost) }));
  const room = Math.min(to.edgeRoom, edgeQuotaOf(to) - given);
  return boost === "giveEdge" && times > room
    ? [phrase("SR6.Refusal.full", { name: to.name, room: confidential(to, room) })]
    : [];
}

export function refusalsForBoostTiming(boost: Boost, round: string | undefined): Text[] {
  return boost === "initiative" && !round ? [phrase("SR6.Refusal.noFight")] : [];
}

/** Edge that is gained, and counts toward the limit for the round. */
export function edgeGain(
  key: string,
  party: ParticipantRef,
  amount: number,
  cause: Text,
  round?: string,
): Consequence[] {
  return [
    edgeChange(key, party, amount, cause),
    ...spendActions(`${key}-round`, edgeOwnerOf(party), round, { edge: amount }),
  ];
}

export function edgeChange(key: string, party: ParticipantRef, amount: number, cause: Text): Consequence {
  const label = phrase(amount < 0 ? "SR6.Consequence.edgeLost" : "SR6.Consequence.edgeGained", {
    name: party.name,
    count: Math.abs(amount),
    cause,
  });
  return { key, uuid: edgeOwnerOf(party), change: { type: "edge", amount }, label };
}

export function burnEdge(key: string, { uuid, name }: ParticipantRef): Consequence {
  return { key, uuid, change: { type: "burnEdge" }, label: phrase("SR6.Consequence.burned", { name }) };
}

/** The consequences of a boost that do not involve dice, such as healing or giving Edge. */
export function boostConsequences(
  key: string,
  boost: Boost,
  times: number,
  spender: ParticipantRef,
  to?: ParticipantRef,
  round?: string,
): Consequence[] {
  if (boost === "initiative") {
    const label = phrase("SR6.Consequence.initiative", { name: spender.name, bonus: INITIATIVE_BOUGHT });
    return spendActions(key, spender.uuid, round, { initiative: INITIATIVE_BOUGHT }).map((bought) => ({
      ...bought,
      label,
    }));
  }
  if (boost === "healStun" || boost === "healPhysical") {
    const track = boost === "healStun" ? "stun" : "physical";
    const label = phrase(`SR6.Consequence.${track}Healed`, { name: spender.name, count: times });
    return [{ key, uuid: spender.uuid, change: { type: "heal", track, amount: times }, label }];
  }
  if (boost === "bringTheDrama") return changeCount(key, spender, "nuyen", DRAMA_EARNINGS, boostLabel(boost));
  if (!to || (boost !== "giveEdge" && boost !== "negateEdge")) return [];
  return boost === "giveEdge"
    ? edgeGain(key, to, times, spender.name, round)
    : [edgeChange(key, to, -times, spender.name)];
}
