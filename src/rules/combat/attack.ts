// Declares an attack: a shot, a throw or a melee blow. hit.ts resolves its effects.

import { maxBy, uniqBy } from "es-toolkit";
import {
  defineAction,
  participantRefOf,
  requireCharacter,
  type Action,
  type ActionContext,
  type Participant,
  type Plan,
} from "../actions/action";
import { spendActions } from "../actions/action-economy";
import { labelledChoices } from "../actions/options";
import { ATTACK_ROLES } from "../actions/roles";
import { bareOpponent } from "../actions/test-actions";
import { removeStatus, type Consequence } from "../changes/consequence";
import { strikingStrength } from "../character/cyberlimbs";
import { EMBODIED } from "../character/nature";
import { statusLevel } from "../character/statuses";
import { ATTRIBUTE_TESTS, traitTest, type Reaction, type Test } from "../character/test";
import { sum, type Part, type Sum } from "../core/breakdown";
import { RANGE_LIMITS, rangeAt, RANGES, type Range } from "../core/range";
import { confidential, phrase, refusal, veiled, type Text } from "../core/text";
import { doseOf } from "../damage/affliction";
import { defenseRatingAgainst } from "../damage/hardened-armor";
import { deliveredBy, type Substance } from "../damage/substance";
import { asVictim, canReact } from "../damage/victim";
import type { ParticipantRef } from "../exchange/declaration";
import { chosenStock, spendStock, stockOption, type Stock } from "../items/stock";
import { fireRounds } from "./ammunition";
import { attackResolver, auraOf, type HitFacts } from "./hit";
import { ATTACK_OPTIONS, breachResolver, holeIn, tacticsOf, type AttackContext } from "./tactics";
import { attackRating, attackTest, damageCode, isInHand, isQuickToDraw, weaponDamageOf, type Weapon } from "./weapon";

export type ToxinStock = Stock & { substance: Substance };

/** With no map and no distance given, a gun is fired at Near, and anything else at its nearest range. */
function usualRange({ kind, attackRatings }: Weapon): Range {
  const order = kind === "melee" ? RANGES : (["near", ...RANGES] as const);
  return order.find((range) => attackRatings[range] !== null) ?? "close";
}

export function defenseTestOf({ character }: Participant, range: Range, inHand: boolean): Test {
  const { defense } = ATTRIBUTE_TESTS;
  const has = (status: string): boolean => !!character && statusLevel(character, status) > 0;
  const rooted = character?.modifiers.cause("rooted") !== undefined;
  const reactions: (Reaction | false)[] = [
    !rooted && { id: "dodge", trait: "athletics" },
    inHand && { id: "block", trait: "closeCombat" },
    !rooted && !has("prone") && { id: "hitTheDirt", dice: 2 },
    !has("fullDefense") && { id: "fullDefense", trait: "willpower" },
  ];
  return {
    ...defense,
    attributes: rooted ? ["intuition"] : defense.attributes,
    tags: [...defense.tags, range === "close" || range === "near" ? "defense.closeOrNear" : "defense.beyondNear"],
    reactions: character && !canReact(character) ? [] : reactions.filter((reaction) => !!reaction),
  };
}

export interface AttackAtRange {
  range: Range;
  rating: Sum;
  detail: Text;
  refusals: Text[];
}

/** The range category and the distance of an attack. In melee, a reach bonus extends the distance that counts as Close. */
export function rangeTo(weapon: Weapon, context: ActionContext, measured?: number): { range: Range; metres?: number } {
  const { distance, range } = context.options;
  const metres = distance ?? (range ? undefined : measured);
  if (metres === undefined) return { range: range ?? usualRange(weapon) };
  const reach = weapon.kind === "melee" ? requireCharacter(context).modifiers.total("reach") : 0;
  return { metres, range: metres <= RANGE_LIMITS.close + reach ? "close" : rangeAt(metres) };
}

/** An attack's range, Attack Rating and refusals at one distance. A group uses the best Attack Rating among its members. */
export function attackAtRange(weapon: Weapon, context: ActionContext, measured?: number, more?: Part[]): AttackAtRange {
  const { options, group = [] } = context;
  const { range, metres } = rangeTo(weapon, context, measured);
  const members = [requireCharacter(context), ...group];
  const ratings = members.flatMap((member) => attackRating(member, weapon, range, options) ?? []);
  const best = maxBy(ratings, ({ total }) => total);
  const rating = sum(best ? best.parts.concat(more ?? []) : []);
  const data = { weapon: weapon.name, range: phrase(`SR6.Range.${range}`), metres: metres ?? 0 };
  const refusals: Text[] = [];
  if (!best) refusals.push(phrase("SR6.Refusal.range", data));
  else if (rating.total <= 0) refusals.push(phrase("SR6.Refusal.attackRating", { ...data, rating: rating.total }));
  else if (weapon.maxRange !== null && data.metres > weapon.maxRange) {
    refusals.push(phrase("SR6.Refusal.maxRange", { ...data, limit: weapon.maxRange }));
  }
  return { range, rating, refusals, detail: metres === undefined ? data.range : phrase("SR6.Attack.atRange", data) };
}

/** The attacker, who gains no Edge when attacking from cover, and neither gains nor spends it with the off hand. */
export function attackerRef(context: ActionContext, inOffHand = false): ParticipantRef {
  const character = requireCharacter(context);
  const offHand = inOffHand && !character.modifiers.cause("ambidextrous");
  return {
    ...participantRefOf(context.actor),
    ...((offHand || statusLevel(character, "cover") > 0) && { edgeRoom: 0 }),
    ...(offHand && { edgeBarred: phrase("SR6.Dialog.offHand") }),
  };
}

/** Ends the statuses that attacking uses up: any attack ends Hidden, and a ranged attack also ends all Take Aim bonuses. */
export function endAimAndHidden(context: ActionContext, inHand = false): Consequence[] {
  return (inHand ? ["hidden"] : ["hidden", "aiming"])
    .filter((status) => statusLevel(requireCharacter(context), status) > 0)
    .map((status) => removeStatus(status === "aiming" ? "aim" : status, context.actor, status));
}

/** Each of two weapons gets its own card, and the first card spends the actions for both. */
const TWO_WEAPONS = "attack.twoWeapons";

function planAttack(weapon: Weapon, toxins: ToxinStock[], context: AttackContext): Plan {
  const { actor, targets, options, house, fight } = context;
  const character = requireCharacter(context);
  const { range } = rangeTo(weapon, context, targets[0]?.distance);
  const inHand = isInHand(weapon, range);
  const tactics = tacticsOf(character, weapon, inHand, context);
  const aimAt = (one?: Participant): AttackAtRange => attackAtRange(weapon, context, one?.distance, tactics.rating);
  const first = aimAt(targets[0]);
  const aims = targets.map((target) => ({ target, ...aimAt(target) }));

  const own = weaponDamageOf(character, weapon, range, options);
  const damage = own && { ...own, value: sum([...own.value.parts, ...tactics.damage], { min: 0 }) };
  const toxin = chosenStock(toxins, options.payload);
  const vector = damage ? "injection" : "contact";
  const { uuid, path } = weapon.place ?? { uuid: weapon.uuid };
  const facts: HitFacts = {
    damage,
    dose: toxin && doseOf(actor, weapon.power ? toxin.substance : deliveredBy(toxin.substance, vector)),
    gel: weapon.ammo.type === "gel",
    trip: inHand && options.trip === true,
    weapon: weapon.uuid,
    strength: strikingStrength(character, options.ticks),
    statuses: weapon.power?.statuses,
    hold: weapon.power?.hold && veiled(actor, weapon.power.hold),
    burst: (weapon.ammo.type === "gel" && tactics.isAutomatic) || undefined,
    misfire: own && weapon.ammo.type === "explosive" ? { damage: own.value.total, uuid, path } : undefined,
  };
  const spent = [fireRounds(weapon, tactics.rounds), ...(toxin && !weapon.power ? [spendStock(toxin)] : [])];
  const test = attackTest(weapon, range);
  const barrier = !options.chop && targets.length === 0 && options.barrier;
  const breach = barrier && damage && { size: holeIn(barrier, damage.value.total) };
  const refusals = (aims.length > 0 ? aims : [first]).flatMap((aimed) => aimed.refusals);
  const { roll } = tactics;
  const scoped = (statusLevel(character, "aiming") > 0 && !!character.modifiers.cause("scope", roll)) || undefined;
  const quiet = character.modifiers.total("quiet", roll);
  const magical = !!weapon.power || !!options.allergen || !!character.modifiers.cause("magical", roll);
  const harm = [magical ? "" : "normal", `element.${damage?.element ?? ""}`];
  const pair = options.twoWeapons ? spendActions("pair", actor.uuid, fight?.round, { action: TWO_WEAPONS }) : [];
  const isSecond = !!options.twoWeapons && (actor.taken ?? []).filter((id) => id === TWO_WEAPONS).length % 2 === 1;
  const auras = aims.map(({ target, range: own }) => (isInHand(weapon, own) ? auraOf(target, weapon) : undefined));
  const planned: Plan = {
    resolver: attackResolver(facts),
    magical,
    actor: { ...(auras.some(Boolean) && asVictim(actor, house)), ...attackerRef(context, options.offHand) },
    test: { ...test, extra: tactics.dice, tags: [...test.tags, ...tactics.tags] },
    needsHit: true,
    split: tactics.split,
    extraMinors: tactics.extraMinors,
    prepaid: isSecond,
    anytime: inHand && options.intercept,
    threshold: options.threshold ?? null,
    favours: targets.slice(0, 1).flatMap((target) => target.character?.modifiers.cause("exposed") ?? []),
    details: [
      first.detail,
      confidential(actor, phrase("SR6.Attack.rating", { rating: first.rating.total })),
      damage ? phrase("SR6.Attack.damage", { code: damageCode(damage) }) : phrase("SR6.Attack.payload"),
      ...tactics.details,
      ...(isSecond ? [phrase("SR6.Detail.secondWeapon")] : []),
      ...(quiet > 0 ? [phrase("SR6.Attack.quiet", { quiet })] : []),
      ...(breach ? [phrase(breach.size > 0 ? "SR6.Attack.hole" : "SR6.Attack.noHole", breach)] : []),
    ],
    targets: [
      ...aims.map(({ target, range: own, rating }, index) => ({
        ...asVictim(target, house, undefined, auras[index]),
        opposition: options.unaware ? undefined : defenseTestOf(target, own, inHand),
        ratings: { attack: rating, defense: defenseRatingAgainst(target.character, harm), scoped },
      })),
      ...bareOpponent(options),
    ],
    costs: [...spent.flatMap(({ costs }) => costs), ...endAimAndHidden(context, inHand), ...pair],
    refusals: [
      ...uniqBy(refusals, (reason) => JSON.stringify(reason)),
      ...spent.flatMap((use) => use.refusals),
      ...(weapon.quantity === 0 ? [phrase("SR6.Refusal.destroyed", { weapon: weapon.name })] : []),
    ],
  };
  if (!options.chop) return planned;

  if (!options.barrier || !damage || planned.targets?.length) throw refusal("SR6.Invalid.chop");
  // A barrier does not defend, so the Strength roll is the only one.
  const resolver = breachResolver({ structure: options.barrier, damage: damage.value.total });
  return { ...planned, resolver, test: { ...traitTest(["strength"]), extra: tactics.dice } };
}

/** Whether a weapon reaches its targets in melee or at range. Undefined if any is out of range, or rounds are short. */
function weaponReach(weapon: Weapon, context: AttackContext): "inHand" | "atRange" | undefined {
  const { targets } = context;
  const distances = targets.length > 0 ? targets.map(({ distance }) => distance) : [undefined];
  const ranges = distances.map((distance) => rangeTo(weapon, context, distance));
  const isInRange = ranges.every(
    ({ range, metres = 0 }) => weapon.attackRatings[range] !== null && metres <= (weapon.maxRange ?? Infinity),
  );
  const inHand = ranges.every(({ range }) => isInHand(weapon, range));
  const { rounds } = tacticsOf(requireCharacter(context), weapon, inHand, context);
  if (!isInRange || fireRounds(weapon, rounds).refusals.length > 0) return undefined;
  return inHand ? "inHand" : "atRange";
}

function roundsFired(weapon: Weapon, context: AttackContext): Consequence[] {
  const { range } = rangeTo(weapon, context, context.targets[0]?.distance);
  const { rounds } = tacticsOf(requireCharacter(context), weapon, isInHand(weapon, range), context);
  return fireRounds(weapon, rounds).costs;
}

/** The attack action for a weapon. `toxins` are the toxins that the weapon can deliver. */
export function attackAction(weapon: Weapon, toxins: ToxinStock[] = []): Action {
  const { kind, category, modes } = weapon;
  // Any firearm can fire a single shot.
  const offered = modes.length > 0 ? [...new Set([...modes, "SS"])] : [];
  const choices = labelledChoices(offered, "SR6.Mode");
  const { mode, radius, spray, trip, intercept, chop, quickDraw } = ATTACK_OPTIONS;
  return defineAction({
    id: weapon.id,
    label: weapon.name,
    img: weapon.img,
    group: "attack",
    ...ATTACK_ROLES,
    ...(category === "unarmed" && { by: EMBODIED }),
    test: attackTest(weapon, usualRange(weapon)),
    options: {
      ...ATTACK_OPTIONS,
      mode: modes.length > 0 ? { ...mode, choices } : undefined,
      payload: toxins.length > 0 ? stockOption("SR6.Option.toxin", toxins) : undefined,
      trip: kind === "melee" ? trip : undefined,
      intercept: kind === "melee" ? intercept : undefined,
      quickDraw: isQuickToDraw(weapon) ? quickDraw : undefined,
      chop: kind === "melee" && !["unarmed", "whip"].includes(category) ? chop : undefined,
      radius: modes.includes("FA") ? radius : undefined,
      spray: kind === "spray" ? spray : undefined,
    },
    cost: "major",
    aimed: true,
    draws: Number(toxins.some(({ substance }) => substance.duration.dice > 0)),
    reach: (context) => weaponReach(weapon, context),
    joiningCosts: (context) => roundsFired(weapon, context),
    plan: (context) => planAttack(weapon, toxins, context),
  });
}
