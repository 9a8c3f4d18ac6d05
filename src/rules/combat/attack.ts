import * as v from "valibot";
import type { Character } from "../character/character";
import { TRACKS } from "../character/monitors";
import { ATTRIBUTE_TESTS, type Test } from "../character/test";
import { partyOf, type Action, type Circumstances, type Kind, type Participant, type Plan } from "../exchange/action";
import type { Consequence } from "../exchange/consequence";
import type { Declaration } from "../exchange/declaration";
import { bareOpponent } from "../exchange/tests";
import { partIf, sum, Sum } from "../parts";
import { phrase, Refusal, type Text } from "../text";
import { rangeAt, RANGES, type Range } from "../range";
import { attackRating, attackTest, damageCode, damageOf, type Weapon } from "./weapon";

const Facts = v.object({
  damage: v.nullable(v.object({ value: Sum, track: v.picklist(TRACKS) })),
  /** Each target's Body, by party. More boxes than that knock them down. */
  body: v.record(v.string(), v.number()),
});
type Facts = v.InferOutput<typeof Facts>;

function factsOf({ facts }: Declaration): Facts {
  return v.is(Facts, facts) ? facts : { damage: null, body: {} };
}

/** With no map and no distance given, a gun is fired at Near, and anything else at its nearest range. */
function usualRange({ kind, attackRatings }: Weapon): Range {
  const order = kind === "melee" ? RANGES : (["near", ...RANGES] as const);
  return order.find((range) => attackRatings[range] !== null) ?? "close";
}

function defenseAt(range: Range): Test {
  const { defense } = ATTRIBUTE_TESTS;
  const band = range === "close" || range === "near" ? "defense.closeOrNear" : "defense.beyondNear";
  return { ...defense, tags: [...defense.tags, band] };
}

/** The attack as it is at one distance. */
function aim(
  character: Character,
  weapon: Weapon,
  { options }: Circumstances,
  target?: Participant,
): {
  range: Range;
  rating: Sum;
  detail: Text;
  refusals: Text[];
} {
  const metres = options.distance ?? (options.range ? undefined : target?.distance);
  const range = metres === undefined ? (options.range ?? usualRange(weapon)) : rangeAt(metres);
  const rating = attackRating(character, weapon, range, options);
  const data = { weapon: weapon.name, range: phrase(`SR6.Range.${range}`), metres: metres ?? 0 };
  const refusals: Text[] = [];
  if (!rating) refusals.push(phrase("SR6.Refusal.range", data));
  else if (rating.total <= 0) refusals.push(phrase("SR6.Refusal.attackRating", { ...data, rating: rating.total }));
  else if (weapon.maxRange !== null && data.metres > weapon.maxRange) {
    refusals.push(phrase("SR6.Refusal.maxRange", { ...data, limit: weapon.maxRange }));
  }
  const detail = metres === undefined ? data.range : phrase("SR6.Attack.atRange", data);
  return { range, rating: rating ?? sum([]), detail, refusals };
}

function roundFired({ uuid, name, ammo }: Weapon): Consequence[] {
  const label = phrase("SR6.Consequence.fired", { name, count: 1 });
  return ammo.max > 0 ? [{ key: "ammo", uuid, change: { type: "ammo", amount: -1 }, label }] : [];
}

function plan(weapon: Weapon, circumstances: Circumstances): Plan {
  const { actor, targets, options } = circumstances;
  const { character } = actor;
  if (!character) throw new Refusal(phrase("SR6.Invalid.actor"));
  const first = aim(character, weapon, circumstances, targets[0]);
  const aims = targets.map((target) => ({ target, ...aim(character, weapon, circumstances, target) }));
  const damage = damageOf(character, weapon, first.range, options);
  const facts: Facts = {
    damage,
    body: Object.fromEntries(targets.map(({ id, character: own }) => [id, own?.attributes.body.value ?? 0])),
  };
  return {
    kind: "attack",
    facts,
    test: attackTest(weapon, first.range),
    needsHit: true,
    threshold: options.threshold ?? null,
    details: [
      first.detail,
      phrase("SR6.Attack.rating", { rating: first.rating.total }),
      damage ? phrase("SR6.Attack.damage", { code: damageCode(damage) }) : phrase("SR6.Attack.payload"),
    ],
    targets: [
      ...aims.map(({ target, range, rating }) => ({
        ...partyOf(target),
        opposition: defenseAt(range),
        ratings: { attack: rating, defense: target.character?.defenseRating ?? sum([]) },
      })),
      ...bareOpponent(options),
    ],
    costs: roundFired(weapon),
    refusals: [
      ...(aims.length > 0 ? aims : [first]).flatMap(({ refusals }) => refusals),
      ...(targets.length > 1 ? [phrase("SR6.Refusal.oneTarget", { count: targets.length })] : []),
      ...(weapon.ammo.max > 0 && weapon.ammo.value < 1 ? [phrase("SR6.Refusal.empty", { weapon: weapon.name })] : []),
    ],
  };
}

export function attackWith(weapon: Weapon): Action {
  return {
    id: weapon.id,
    label: weapon.name,
    img: weapon.img,
    group: "attack",
    test: attackTest(weapon, usualRange(weapon)),
    terms: ["range", "distance", "mode", "threshold", "against"],
    aimed: true,
    plan: (circumstances) => plan(weapon, circumstances),
  };
}

export const attack: Kind = {
  threats(declaration, outcome) {
    const { damage, body } = factsOf(declaration);
    return outcome.targets.flatMap(({ party, success, netHits }) => {
      if (!success || !damage || !(party in body)) return [];
      const value = sum([...damage.value.parts, ...partIf(phrase("SR6.Part.netHits"), netHits)]);
      return [{ id: party, party, track: damage.track, value, resistance: ATTRIBUTE_TESTS.damageResistance }];
    });
  },

  consequences(declaration, _outcome, injuries) {
    const { body } = factsOf(declaration);
    const felled = new Set(injuries.filter(({ party, boxes }) => boxes > (body[party] ?? 0)).map(({ party }) => party));
    return declaration.targets
      .filter(({ id }) => felled.has(id))
      .map(({ id, uuid, name }) => ({
        key: `knockdown-${id}`,
        uuid,
        change: { type: "status", status: "prone" },
        label: phrase("SR6.Consequence.knockedDown", { name }),
      }));
  },

  wording: { won: "SR6.Verdict.hitsTarget", lost: "SR6.Verdict.missesTarget" },
};
