// Resolves a spell: damage, healing, lasting effects on its subjects, and drain.

import * as v from "valibot";
import { addStatus, removeStatus, type Consequence } from "../../changes/consequence";
import type { Condition } from "../../character/condition";
import { degradeArmor } from "../../combat/hit";
import { netHitsPart, Part, sum, totalOf } from "../../core/breakdown";
import { timeTaken } from "../../core/clock";
import { phrase, type Text } from "../../core/text";
import type { Affliction } from "../../damage/affliction";
import { Drain, drainThreats } from "../../damage/drain";
import { elementStatus, knockdown, nerveNotes, nerveTest, resistibleDamage, victimsOf } from "../../damage/victim";
import { isHiddenBystander, type Declaration, type DeclarationWith, type Target } from "../../exchange/declaration";
import { effectiveNetHits, type IncomingDamage, type Outcome, type ResistedDamage } from "../../exchange/report";
import { registerResolver, resolverFor } from "../../registry";
import { indexById } from "../../util/lists";
import { CastSpell, needsNetHits, spellConditions, spellDamageParts } from "./spell";
import { sustainSpell } from "./sustaining";

const SpellFacts = v.object({
  ...CastSpell.entries,
  drain: v.optional(v.object({ ...Drain.entries, parts: v.array(Part) })),
  drainsAtEnd: v.optional(v.boolean()),
  /** How many subjects each target counts as. */
  weights: v.optional(v.array(v.number())),
  amp: v.number(),
  widen: v.number(),
  most: v.optional(v.number()),
  fixed: v.optional(v.object({ hits: v.number(), rounds: v.number() })),
  seconds: v.optional(v.number()),
  healing: v.optional(v.unknown()),
  area: v.optional(
    v.object({ map: v.string(), level: v.optional(v.string()), x: v.number(), y: v.number(), radius: v.number() }),
  ),
});
export type SpellFacts = v.InferOutput<typeof SpellFacts>;

/** How long a Permanent spell's modifiers last. For example, Antidote's must stay until the toxin takes effect. */
const PERMANENT_SECONDS = 3600;
const MOST_DETAIL = 4;

interface SpellTargetResult {
  target: Target;
  /** Whether the spell affects this target. Null until the target has rolled. */
  takes: boolean | null;
  hits: number;
  weight?: number;
}

interface CastResult extends SpellFacts {
  declaration: Declaration;
  results: SpellTargetResult[];
  /** The most hits against any target, or the roll's own hits if there are no targets. 0 if the spell has not taken effect. */
  hits: number;
  takes: boolean;
  isPending: boolean;
}

function castResultOf(declaration: DeclarationWith<SpellFacts>, outcome: Outcome): CastResult {
  const { facts, targets } = declaration;
  const { spell, fixed, most = Infinity } = facts;
  const resultOf = (own: Pick<Outcome, "success" | "netHits">): Omit<SpellTargetResult, "target"> => {
    const measured = spell.damage?.direct === false ? own.netHits : effectiveNetHits(outcome, own);
    const hits = fixed?.hits ?? Math.min(most, measured);
    const takes = fixed ? true : own.success && (hits > 0 || !needsNetHits(spell));
    return { takes, hits: takes ? hits : 0 };
  };
  const each = targets.map((target, index) => ({ target, ...resultOf(outcome.targets[index] ?? outcome) }));
  // An obstacle, such as a barrier, must be beaten before the spell reaches the targets that do not resist.
  const obstacle = each.find(({ target }) => target.uuid === null);
  const results = each.map((one, index) => {
    const { takes, hits } = obstacle && !one.target.opposition ? obstacle : one;
    return { target: one.target, weight: facts.weights?.[index], takes, hits };
  });
  const all = results.length > 0 ? results : [resultOf({ ...outcome, success: outcome.success ?? true })];
  const hits = Math.max(...all.map((one) => one.hits));
  const isPending = all.some(({ takes }) => takes === null);
  return { ...facts, declaration, results, hits, takes: all.some(({ takes }) => takes), isPending };
}

function knownTargetResults({ results, declaration }: CastResult): SpellTargetResult[] {
  return results.filter(({ target }) => !isHiddenBystander(target, declaration.actor));
}

function unopposedResult({ spell, declaration }: CastResult, outcome: Outcome): Pick<CastResult, "takes" | "hits"> {
  const hits = outcome.hits - (declaration.threshold ?? 0);
  return { hits, takes: outcome.glitch !== "critical" && hits >= Number(needsNetHits(spell)) };
}

function damageTo({ target: { id }, hits }: SpellTargetResult, cast: CastResult): IncomingDamage[] {
  const { spell, magic, amp, declaration } = cast;
  const victim = victimsOf(declaration).get(id);
  const value = sum([...spellDamageParts(spell, magic, amp), ...netHitsPart(hits)]);
  if (!spell.damage || !victim || value.total === 0) return [];
  const { track, element, direct } = spell.damage;
  const threat = { ...resistibleDamage(id, id, value, track, { element }), softening: victim.softening };
  return [direct ? { id, party: id, track, value, resistance: null } : threat];
}

function afterDamage({ target, hits }: SpellTargetResult, cast: CastResult, injury: ResistedDamage): Consequence[] {
  const victim = victimsOf(cast.declaration).get(target.id);
  const { element = "" } = cast.spell.damage ?? {};
  if (!victim) return [];
  const inflicted = elementStatus(`element-${victim.id}`, victim, element, injury.boxes, Math.max(1, hits));
  return [...inflicted, ...knockdown(victim, injury), ...degradeArmor(victim, injury, element)];
}

/** How long a spell that nobody sustains lasts on a subject. */
function durationOnSubject({ spell, fixed, seconds }: CastResult, hits: number): Pick<Condition, "rounds" | "seconds"> {
  if (spell.duration === "rounds") return { rounds: fixed?.rounds ?? hits };
  const lengths = { sustained: seconds, limited: 60 * hits, permanent: PERMANENT_SECONDS, instant: undefined };
  return { seconds: lengths[spell.duration] };
}

function isSustained({ spell, seconds }: CastResult): boolean {
  return spell.duration === "sustained" && seconds === undefined;
}

/** The extra drain of a spell whose drain rises with each hit past the first. */
function drainFromHits({ spell, hits }: CastResult): Part[] {
  return netHitsPart(spell.drainPerHit ? Math.max(0, hits - 1) : 0);
}

/** Drain that waits until the effect ends, as for an adept power. Undefined with no effect, so the drain comes at once. */
function delayedDrain(cast: CastResult): Affliction | undefined {
  const { drain, drainsAtEnd, takes, hits } = cast;
  const isDelayed = drain && drainsAtEnd && takes && spellConditions(cast, hits).length > 0;
  return isDelayed ? { type: "drain", ...drain } : undefined;
}

function applyLastingEffects(cast: CastResult): Consequence[] {
  const subjects = cast.results.filter(({ takes, target }) => takes && target.uuid);
  if (!isSustained(cast)) {
    return subjects.flatMap(({ target, hits }) =>
      spellConditions(cast, hits).map((condition) =>
        addStatus(`${condition.status}-${target.id}`, target, {
          ...(condition.rounds ? {} : durationOnSubject(cast, hits)),
          ...condition,
          sequel: delayedDrain(cast),
        }),
      ),
    );
  }
  if (!cast.takes) return [];
  const { spell, magic, choice, hits, area, declaration } = cast;
  const drainValue = cast.drainValue + totalOf(drainFromHits(cast));
  const held = subjects.map(({ target: { uuid, name }, hits, weight }) => ({ uuid: uuid ?? "", name, hits, weight }));
  return sustainSpell(declaration.actor, { spell, magic, choice, drainValue, hits, subjects: held, map: area?.map });
}

function placeSpellArea(cast: CastResult): Consequence[] {
  const { area, spell, takes, hits } = cast;
  if (!area || (spell.duration !== "instant" && !takes)) return [];
  const { map, ...circle } = area;
  const sustainer = cast.declaration.actor.uuid ?? undefined;
  const stays = isSustained(cast) ? { sustainer } : { seconds: durationOnSubject(cast, hits).seconds };
  return [{ key: "area", uuid: map, change: { type: "area", ...circle, name: spell.name, ...stays } }];
}

const ATTACK_VERDICTS = { success: "SR6.Verdict.hitsTarget", failure: "SR6.Verdict.missesTarget" };
const SPELL_VERDICTS = { success: "SR6.Magic.takes", failure: "SR6.Magic.fails" };

function effectNotes({ spell, magic, amp, widen, hits, results, seconds }: CastResult): Text[] {
  const { category, duration, modifiers, measure, damage, reminder } = spell;
  const notes: Text[] = [];
  const value = measure.perHit * hits + (measure.plusMagic ? magic : 0);
  if (measure.unit) notes.push(phrase(`SR6.Measure.${measure.unit}`, { value }));
  if (category === "detection" && modifiers.length === 0) {
    notes.push(phrase(`SR6.Detected.${Math.min(MOST_DETAIL, hits)}`));
    notes.push(phrase("SR6.Magic.senses", { metres: magic + hits + 2 * widen }));
  }
  if (damage && results.some(({ target }) => !target.uuid))
    notes.push(phrase("SR6.Attack.damage", { code: totalOf(spellDamageParts(spell, magic, amp)) + hits }));
  const isHeld = duration === "sustained" && seconds !== undefined;
  if (duration === "limited" || isHeld)
    notes.push(phrase("SR6.Magic.lasts", { time: timeTaken("minute", isHeld ? seconds / 60 : hits) }));
  return reminder ? [...notes, reminder] : notes;
}

export const spellResolver = registerResolver("spell", SpellFacts, {
  aftermath: nerveTest,

  threats(declaration, outcome) {
    const cast = castResultOf(declaration, outcome);
    const { drain, spell, results, isPending } = cast;
    const damage = results.flatMap((result) => (result.takes ? damageTo(result, cast) : []));
    // Drain does not wait for a hidden target to roll, because the delay would reveal that they are there.
    const waits = spell.drainPerHit ? isPending : knownTargetResults(cast).some(({ takes }) => takes === null);
    if (!drain || waits || delayedDrain(cast)) return damage;
    return [...damage, ...drainThreats(drain, [...drain.parts, ...drainFromHits(cast)])];
  },

  consequences(declaration, outcome, injuries) {
    const cast = castResultOf(declaration, outcome);
    const byId = indexById(injuries);
    const [patient] = cast.results;
    const each = cast.results.flatMap((result) => {
      const { target, takes } = result;
      const injury = byId.get(target.id);
      const cured = takes && cast.spell.cancels ? [removeStatus(`cure-${target.id}`, target, cast.spell.cancels)] : [];
      return [...cured, ...(injury ? afterDamage(result, cast, injury) : [])];
    });
    const treated = { ...outcome, success: patient?.takes ?? null, netHits: patient?.hits ?? 0 };
    const healing = { ...declaration, kind: "healing", facts: cast.healing };
    const healed = cast.isPending ? [] : (resolverFor(healing)?.consequences?.(healing, treated, []) ?? []);
    return [...each, ...healed, ...applyLastingEffects(cast), ...placeSpellArea(cast)];
  },

  verdicts(declaration, outcome) {
    const cast = castResultOf(declaration, outcome);
    if (cast.fixed) return [];
    const wording = cast.spell.damage ? ATTACK_VERDICTS : SPELL_VERDICTS;
    const each = cast.results.flatMap(({ takes, hits: count, target: { name } }) => {
      const tone: "success" | "failure" = takes ? "success" : "failure";
      return takes === null ? [] : [{ tone, label: phrase(wording[tone], { name, count }) }];
    });
    if (knownTargetResults(cast).length > 0 || (cast.isPending && cast.spell.duration !== "instant")) return each;
    // If only hidden targets are in the area, the verdict reads as if the area were empty.
    const { takes, hits } = each.length > 0 || cast.isPending ? unopposedResult(cast, outcome) : cast;
    const label = takes ? phrase("SR6.Verdict.hits", { count: hits }) : phrase("SR6.Verdict.failure");
    return [{ tone: takes ? "neutral" : "failure", label }, ...each];
  },

  notes(declaration, outcome, injuries) {
    const cast = castResultOf(declaration, outcome);
    return [...(cast.takes ? effectNotes(cast) : []), ...nerveNotes(declaration, outcome, injuries)];
  },
});
