// Resolves an attack that has hit: its damage, statuses and other side effects.

import * as v from "valibot";
import type { OutcomeResolver, Participant } from "../actions/action";
import { requiredTest } from "../actions/table-actions";
import { addStatus, registerSettablePaths, type Consequence } from "../changes/consequence";
import { Condition } from "../character/condition";
import { TRACKS } from "../character/monitors";
import { skillTest, Test, traitTest, type Trait } from "../character/test";
import { netHitsPart, sum, Sum } from "../core/breakdown";
import { phrase, type Text } from "../core/text";
import { afflictionConsequences, afflictionDamage, Dose, victimNotes } from "../damage/affliction";
import {
  elementStatus,
  inflictStatus,
  knockdown,
  nerveTest,
  reactionConsequences,
  resistibleDamage,
  victimOutcomes,
  victimsOf,
  type Victim,
  type VictimOutcome,
} from "../damage/victim";
import { chosenBoost } from "../edge/boosts";
import type { Declaration, DeclarationWith } from "../exchange/declaration";
import type { IncomingDamage, Outcome, ResistedDamage } from "../exchange/report";
import { BLANK_SPELL, type Spell } from "../magic/spells/spell";
import { addSustainingStatus, ESCAPABLE_STATUSES } from "../magic/spells/sustaining";
import { registerResolver } from "../registry";
import { indexById } from "../util/lists";
import { ELEMENTS, type Weapon } from "./weapon";

export const HitFacts = v.object({
  damage: v.nullable(v.object({ value: Sum, track: v.picklist(TRACKS), element: v.optional(v.string()) })),
  dose: v.optional(Dose),
  gel: v.optional(v.boolean()),
  trip: v.optional(v.boolean()),
  /** The UUID of the weapon that a defender can wrest away. `strength` is the Strength of the attacker who holds it. */
  weapon: v.optional(v.nullable(v.string())),
  strength: v.optional(v.number()),
  /** The statuses that any hit puts on its target. */
  statuses: v.optional(v.array(Condition)),
  /** The name of the power that the attacker sustains to hold the target. */
  hold: v.optional(v.string()),
  /** For an astral attack: the test that resists its damage. Armor does not apply. */
  resistance: v.optional(Test),
  /** Whether gel rounds are fired in a burst or on full auto. */
  burst: v.optional(v.boolean()),
  /** For explosive rounds: the gun's own damage and its item. For a mod, `path` leads from that item to the gun. */
  misfire: v.optional(v.object({ damage: v.number(), uuid: v.nullable(v.string()), path: v.optional(v.string()) })),
});
export type HitFacts = v.InferOutput<typeof HitFacts>;

type Attack = DeclarationWith<HitFacts>;

const setDefenseRating = registerSettablePaths("defenseRating");

/** An attack's facts, less the damage and the dose if its Edge action gives those up. */
function factsOf({ facts, options }: Attack): HitFacts {
  return chosenBoost(options)?.attack?.harmless ? { ...facts, damage: null, dose: undefined } : facts;
}

/** The test to stay standing after a gel round: Agility (2) or Body (4), whichever is likelier. A burst adds 1. */
function gelCheck({ id, agility, body }: Victim, burst = false): IncomingDamage {
  const [trait, threshold]: [Trait, number] = body - 6 > agility ? ["body", 4] : ["agility", 2];
  return requiredTest(`footing-${id}`, id, traitTest([trait]), threshold + Number(burst));
}

function doseDamage(attack: Attack, victim: Victim): IncomingDamage[] {
  const { dose } = factsOf(attack);
  return dose ? afflictionDamage({ id: `dose-${victim.id}`, victim, affliction: dose }, attack) : [];
}

function damageAndTestsFor(attack: Attack, { victim, success, netHits, boost }: VictimOutcome): IncomingDamage[] {
  const { damage, gel, burst, trip, resistance } = factsOf(attack);
  const { id, softening } = victim;
  if (success === false) return chosenBoost({ boost })?.defense?.testsOnMiss?.(victim, attack.facts) ?? [];
  if (!success) return [];
  if (!damage) return doseDamage(attack, victim);
  const value = sum([...damage.value.parts, ...netHitsPart(netHits)]);
  const usual = resistibleDamage(id, id, value, damage.track, { element: damage.element });
  const blow = resistance ? { ...usual, resistance, blow: false } : { ...usual, softening };
  if (trip) return [blow, requiredTest(`footing-${id}`, id, skillTest("athletics"), value.total)];
  return gel ? [blow, gelCheck(victim, burst)] : [blow];
}

/** Cold or chemical damage lowers the armor's rating by 1, if its Damage Value exceeds that rating and the target takes a box. */
export function degradeArmor({ id, name, armor }: Victim, blow: ResistedDamage, element = ""): Consequence[] {
  const degrades = blow.boxes !== 0 && ["cold", "chemical"].includes(element);
  if (!degrades || !armor?.rating || blow.value.total <= armor.rating) return [];
  const label = phrase("SR6.Consequence.armor", { name });
  return [{ ...setDefenseRating(`armor-${id}`, armor.uuid, "defenseRating", armor.rating - 1), label }];
}

/** The side effects of a blow that has been resisted. */
function hitSideEffects(attack: Attack, victim: Victim, injury: ResistedDamage): Consequence[] {
  const { element = "" } = attack.facts.damage ?? {};
  const falls = chosenBoost(attack.options)?.attack?.knocksDown?.(victim, injury);
  return [
    ...(falls ? [addStatus(`knockdown-${victim.id}`, victim, { status: "prone" })] : knockdown(victim, injury)),
    ...elementStatus(`element-${victim.id}`, victim, element, injury.boxes),
    ...degradeArmor(victim, injury, element),
  ];
}

/** The statuses that an attack puts on the targets that it hit. A hold lasts only while the attacker sustains it. */
function statusesFromHit(hit: Victim[], { actor, action, facts }: Attack): Consequence[] {
  const { statuses = [], hold } = facts;
  const holds = hold ? statuses.filter(({ status }) => ESCAPABLE_STATUSES.includes(status)) : [];
  const linked = (one: Condition): Condition =>
    holds.includes(one) ? { ...one, link: "", sustainer: actor.uuid ?? undefined } : one;
  const left = hit.flatMap((victim) =>
    statuses.map((one) => inflictStatus(`${one.status}-${victim.id}`, victim, linked(one))),
  );
  if (!hold || holds.length === 0 || hit.length === 0) return left;

  const spell: Spell = { ...BLANK_SPELL, id: action, name: hold, range: "touch", duration: "sustained" };
  spell.statuses = holds.map(({ status: id }) => ({ id, level: "", roundsPerHit: 0 }));
  const subjects = hit.map(({ uuid, name }) => ({ uuid: uuid ?? "", name, hits: 1 }));
  return [...left, addSustainingStatus(actor, { spell, magic: 0, drainValue: 0, hits: 1, subjects })];
}

function misfireIn({ facts }: Attack, { glitch, anyCritical }: Outcome): HitFacts["misfire"] {
  return glitch === "critical" || anyCritical ? facts.misfire : undefined;
}

function misfireDamage(attack: Attack, outcome: Outcome): IncomingDamage[] {
  const misfire = misfireIn(attack, outcome);
  const value = misfire && sum([{ label: phrase("SR6.Ammo.explosive"), value: misfire.damage }]);
  return value ? [resistibleDamage("misfire", attack.actor.id, value, "physical")] : [];
}

function destroyMisfiredGun(attack: Attack, outcome: Outcome): Consequence[] {
  const misfire = misfireIn(attack, outcome);
  if (!misfire) return [];
  const { uuid, path } = misfire;
  const change = path ? ({ type: "add", path: `${path}quantity` } as const) : ({ type: "stock" } as const);
  const label = phrase("SR6.Consequence.misfire", { weapon: attack.label });
  return [{ key: "misfire", uuid, change: { ...change, amount: -1 }, label }];
}

/** The target's Energy Aura, if this weapon touches it: bare hands, claws or teeth. Of several, only the first counts. */
export function auraOf({ character }: Participant, { category }: Weapon): Victim["aura"] {
  if (category !== "unarmed" && category !== "power") return undefined;
  const element = ELEMENTS.find((one) => character?.modifiers.cause(`aura.${one}`));
  return element && { element, parts: character?.modifiers.parts(`aura.${element}`) ?? [] };
}

/** The auras that the attacker has struck, each with the id of the damage that it deals. */
function aurasStruck(declaration: Declaration, outcome: Outcome): (Victim["aura"] & { id: string })[] {
  return victimOutcomes(declaration, outcome).flatMap(({ success, victim: { id, aura } }) =>
    success && aura ? [{ ...aura, id: `aura-${id}` }] : [],
  );
}

export function auraDamage(declaration: Declaration, outcome: Outcome): IncomingDamage[] {
  return aurasStruck(declaration, outcome).map(({ id, parts, element }) => ({
    ...resistibleDamage(id, declaration.actor.id, sum(parts), "physical", { element }),
    softening: victimsOf(declaration).get(declaration.actor.id)?.softening,
    magical: true,
  }));
}

/** The statuses that an Energy Aura puts on the attacker who has struck it. */
export function auraSideEffects(declaration: Declaration, outcome: Outcome, injuries: ResistedDamage[]): Consequence[] {
  const attacker = victimsOf(declaration).get(declaration.actor.id);
  return aurasStruck(declaration, outcome).flatMap(({ id, element }) => {
    const injury = injuries.find((one) => one.id === id);
    if (!attacker || !injury) return [];
    return [...elementStatus(id, attacker, element, injury.boxes), ...knockdown(attacker, injury)];
  });
}

/** What follows from an attack. The actions of a grapple build on it. */
export const HIT_EFFECTS = {
  wording: { won: "SR6.Verdict.hitsTarget", lost: "SR6.Verdict.missesTarget" },

  threats: (attack, outcome) => [
    ...misfireDamage(attack, outcome),
    ...victimOutcomes(attack, outcome).flatMap((own) => damageAndTestsFor(attack, own)),
    ...auraDamage(attack, outcome),
  ],

  /** A weapon with a toxin, such as a dart, delivers its dose only if it does at least one box of damage. */
  aftermath(attack, injury) {
    const victim = injury.boxes > 0 && victimsOf(attack).get(injury.id);
    return [...(victim ? doseDamage(attack, victim) : []), ...nerveTest(attack, injury)];
  },

  consequences(attack, outcome, injuries) {
    const { damage, dose } = factsOf(attack);
    const byId = indexById(injuries);
    const outcomes = victimOutcomes(attack, outcome);
    const hit = outcomes.filter(({ success }) => success).map(({ victim }) => victim);
    const each = outcomes.flatMap((own) => {
      const { victim, success } = own;
      const { id } = victim;
      const blow = byId.get(id);
      const dosed = dose && success && (!damage || blow?.boxes) && { id: `dose-${id}`, victim, affliction: dose };
      return [
        ...reactionConsequences(attack, victim, own),
        ...(blow ? hitSideEffects(attack, victim, blow) : []),
        ...(success ? (chosenBoost(attack.options)?.attack?.onHit?.(victim, blow) ?? []) : []),
        ...(byId.get(`footing-${id}`)?.boxes ? [addStatus(`footing-${id}`, victim, { status: "prone" })] : []),
        ...(dosed ? afflictionConsequences(dosed, attack, byId.get(dosed.id)) : []),
        ...(chosenBoost(own)?.defense?.afterTests?.(victim, attack.facts, byId) ?? []),
      ];
    });
    const auras = auraSideEffects(attack, outcome, injuries);
    return [...destroyMisfiredGun(attack, outcome), ...statusesFromHit(hit, attack), ...each, ...auras];
  },

  notes(attack, outcome, injuries) {
    const { options, favours = [], targets } = attack;
    const hitNote = chosenBoost(options)?.attack?.hitNote;
    const named = (key: string, success: boolean): Text[] =>
      outcome.targets.flatMap((target, index) =>
        target.success === success ? [phrase(key, { name: targets[index]?.name ?? "" })] : [],
      );
    const missNotes = favours.length > 0 ? named("SR6.Note.holder", false) : [];
    return [...(hitNote ? named(hitNote, true) : []), ...missNotes, ...victimNotes(attack, outcome, injuries)];
  },
} satisfies OutcomeResolver<HitFacts>;

export const attackResolver = registerResolver<HitFacts>("attack", HitFacts, HIT_EFFECTS);
