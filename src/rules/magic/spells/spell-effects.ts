// Resolves a spell: damage, healing, lasting effects on its subjects, and drain.

import * as v from "valibot";
import type { Consequence } from "../../changes/consequence";
import { addStatus, removeStatus } from "../../changes/status-consequences";
import type { Condition } from "../../character/condition";
import { degradeArmor } from "../../combat/hit";
import { Part, partIf, sum, totalOf } from "../../core/breakdown";
import { timeTaken } from "../../core/clock";
import { phrase, type Text } from "../../core/text";
import type { Affliction } from "../../damage/affliction";
import { Drain, drainThreats } from "../../damage/drain";
import { inflictStatus, knockdown, nerveNotes, nerveTest, resistibleDamage, victimsOf } from "../../damage/victim";
import { isHiddenBystander, type Declaration, type DeclarationWith, type Target } from "../../exchange/declaration";
import {
  effectiveNetHits,
  type IncomingDamage,
  type Outcome,
  type ResistedDamage,
  type Verdict,
} from "../../exchange/report";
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
  results: SpellTargetResult[];
  /** The most hits against any target, or the roll's own hits if there are no targets. 0 if the spell has not taken effect. */
  hits: number;
  takes: boolean;
  isPending: boolean;
}

function castResultOf({ facts, targets }: DeclarationWith<SpellFacts>, outcome: Outcome): CastResult {
  const { spell, fixed, most = Infinity } = facts;
  const resultOf = (own: Pick<Outcome, "success" | "netHits">): Omit<SpellTargetResult, "target"> => {
    const measured = spell.damage?.direct === false ? own.netHits : effectiveNetHits(outcome, own);
    const hits = fixed?.hits ?? Math.min(most, measured);
    const takes = fixed ? true : own.success && (hits > 0 || !needsNetHits(spell));
    return { takes, hits: takes ? hits : 0 };
  };
  const each = targets.map((target, index) => ({
    target,
    weight: facts.weights?.[index],
    ...resultOf(outcome.targets[index] ?? outcome),
  }));
  // An obstacle, such as a barrier, must be beaten before the spell reaches the targets that do not resist.
  const obstacle = each.find(({ target }) => target.uuid === null);
  const results = each.map((one) =>
    obstacle && !one.target.opposition ? { ...one, takes: obstacle.takes, hits: obstacle.hits } : one,
  );
  const all = results.length > 0 ? results : [resultOf({ ...outcome, success: outcome.success ?? true })];
  return {
    ...facts,
    results,
    hits: Math.max(...all.map(({ hits }) => hits)),
    takes: all.some(({ takes }) => takes),
    isPending: all.some(({ takes }) => takes === null),
  };
}

function knownTargetResults({ results }: CastResult, { actor }: Declaration): SpellTargetResult[] {
  return results.filter(({ target }) => !isHiddenBystander(target, actor));
}

function unopposedResult(
  { spell }: CastResult,
  { threshold }: Declaration,
  outcome: Outcome,
): Pick<CastResult, "takes" | "hits"> {
  const hits = outcome.hits - (threshold ?? 0);
  return { hits, takes: outcome.glitch !== "critical" && hits >= Number(needsNetHits(spell)) };
}

function damageTo(
  { target: { id }, hits }: SpellTargetResult,
  { spell, magic, amp }: CastResult,
  declaration: Declaration,
): IncomingDamage[] {
  const victim = victimsOf(declaration).get(id);
  const value = sum([...spellDamageParts(spell, magic, amp), ...partIf(phrase("SR6.Part.netHits"), hits)]);
  if (!spell.damage || !victim || value.total === 0) return [];
  const { track, element, direct } = spell.damage;
  const threat = { ...resistibleDamage(id, id, value, track, { element }), softening: victim.softening };
  return [direct ? { id, party: id, track, value, resistance: null } : threat];
}

const ELEMENT_STATUSES: Partial<Record<string, (hits: number) => Condition>> = {
  electricity: (rounds) => ({ status: "zapped", rounds }),
  cold: (rounds) => ({ status: "chilled", rounds }),
  fire: (level) => ({ status: "burning", level }),
  chemical: (level) => ({ status: "corrosive", level }),
};

function afterDamage(
  { target, hits }: SpellTargetResult,
  { spell }: CastResult,
  declaration: Declaration,
  injury: ResistedDamage,
): Consequence[] {
  const victim = victimsOf(declaration).get(target.id);
  const { element = "" } = spell.damage ?? {};
  const condition = injury.boxes > 0 && ELEMENT_STATUSES[element]?.(Math.max(1, hits));
  if (!victim) return [];
  return [
    ...(condition ? [inflictStatus(`element-${victim.id}`, victim, condition)] : []),
    ...knockdown(victim, injury),
    ...degradeArmor(victim, injury, element),
  ];
}

/** How long a spell that nobody sustains lasts on a subject. */
function durationOnSubject(
  { spell: { duration }, fixed, seconds }: CastResult,
  hits: number,
): Pick<Condition, "rounds" | "seconds"> {
  if (duration === "rounds") return { rounds: fixed?.rounds ?? hits };
  return {
    seconds: { sustained: seconds, limited: 60 * hits, permanent: PERMANENT_SECONDS, instant: undefined }[duration],
  };
}

function isSustained({ spell, seconds }: CastResult): boolean {
  return spell.duration === "sustained" && seconds === undefined;
}

/** The extra drain of a spell whose drain rises with each hit past the first. */
function drainFromHits({ spell, hits }: CastResult): Part[] {
  return partIf(phrase("SR6.Part.netHits"), spell.drainPerHit ? Math.max(0, hits - 1) : 0);
}

/**
 * Drain that is delayed until the effect ends, as for an adept power. Undefined if there is no effect, so that the drain
 * comes at once.
 */
function delayedDrain(cast: CastResult): Affliction | undefined {
  const { drain, drainsAtEnd, takes, hits } = cast;
  return drain && drainsAtEnd && takes && spellConditions(cast, hits).length > 0
    ? { type: "drain", ...drain }
    : undefined;
}

function applyLastingEffects(cast: CastResult, { actor }: Declaration): Consequence[] {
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
  const { spell, magic, choice, hits } = cast;
  const drainValue = cast.drainValue + totalOf(drainFromHits(cast));
  const held = subjects.map(({ target: { uuid, name }, hits, weight }) => ({ uuid: uuid ?? "", name, hits, weight }));
  return cast.takes
    ? sustainSpell(actor, { spell, magic, choice, drainValue, hits, subjects: held, map: cast.area?.map })
    : [];
}

function placeSpellArea(cast: CastResult, { actor }: Declaration): Consequence[] {
  const { area, spell, takes, hits } = cast;
  const isLasting = spell.duration !== "instant";
  if (!area || (isLasting && !takes)) return [];
  const { map, ...circle } = area;
  const stays = isSustained(cast)
    ? { sustainer: actor.uuid ?? undefined }
    : { seconds: durationOnSubject(cast, hits).seconds };
  return [{ key: "area", uuid: map, change: { type: "area", ...circle, name: spell.name, ...stays } }];
}

function verdictOn({ takes, hits, target: { name } }: SpellTargetResult, isAttack: boolean): Verdict[] {
  const [won, lost] = isAttack
    ? ["SR6.Verdict.hitsTarget", "SR6.Verdict.missesTarget"]
    : ["SR6.Magic.takes", "SR6.Magic.fails"];
  if (takes === null) return [];
  return [{ tone: takes ? "success" : "failure", label: phrase(takes ? won : lost, { name, count: hits }) }];
}

function effectNotes({ spell, magic, amp, widen, hits, results, seconds }: CastResult): Text[] {
  const { category, duration, modifiers, measure } = spell;
  const detects = category === "detection" && modifiers.length === 0;
  const value = measure.perHit * hits + (measure.plusMagic ? magic : 0);
  const isHeld = duration === "sustained" && seconds !== undefined;
  return [
    ...(measure.unit ? [phrase(`SR6.Measure.${measure.unit}`, { value })] : []),
    ...(detects
      ? [
          phrase(`SR6.Detected.${Math.min(MOST_DETAIL, hits)}`),
          phrase("SR6.Magic.senses", { metres: magic + hits + 2 * widen }),
        ]
      : []),
    ...(spell.damage && results.some(({ target }) => !target.uuid)
      ? [phrase("SR6.Attack.damage", { code: totalOf(spellDamageParts(spell, magic, amp)) + hits })]
      : []),
    ...(duration === "limited" || isHeld
      ? [phrase("SR6.Magic.lasts", { time: timeTaken("minute", isHeld ? seconds / 60 : hits) })]
      : []),
  ];
}

export const spellResolver = registerResolver("spell", SpellFacts, {
  aftermath: nerveTest,

  threats(declaration, outcome) {
    const cast = castResultOf(declaration, outcome);
    const { drain, spell, results, isPending } = cast;
    const damage = results.flatMap((result) => (result.takes ? damageTo(result, cast, declaration) : []));
    // Drain does not wait for a hidden target to roll, because the delay would reveal that they are there.
    const waits = spell.drainPerHit
      ? isPending
      : knownTargetResults(cast, declaration).some(({ takes }) => takes === null);
    return [
      ...damage,
      ...(drain && !waits && !delayedDrain(cast) ? drainThreats(drain, [...drain.parts, ...drainFromHits(cast)]) : []),
    ];
  },

  consequences(declaration, outcome, injuries) {
    const cast = castResultOf(declaration, outcome);
    const byId = indexById(injuries);
    const [patient] = cast.results;
    const each = cast.results.flatMap((result) => {
      const injury = byId.get(result.target.id);
      const cured =
        result.takes && cast.spell.cancels
          ? [removeStatus(`cure-${result.target.id}`, result.target, cast.spell.cancels)]
          : [];
      return [...cured, ...(injury ? afterDamage(result, cast, declaration, injury) : [])];
    });
    const treated = { ...outcome, success: patient?.takes ?? null, netHits: patient?.hits ?? 0 };
    const healing = { ...declaration, kind: "healing", facts: cast.healing };
    const healed = cast.isPending ? [] : (resolverFor(healing)?.consequences?.(healing, treated, []) ?? []);
    return [...each, ...healed, ...applyLastingEffects(cast, declaration), ...placeSpellArea(cast, declaration)];
  },

  verdicts(declaration, outcome) {
    const cast = castResultOf(declaration, outcome);
    if (cast.fixed) return [];
    const isAttack = cast.spell.damage !== null;
    const each = cast.results.flatMap((one) => verdictOn(one, isAttack));
    if (knownTargetResults(cast, declaration).length > 0 || (cast.isPending && cast.spell.duration !== "instant"))
      return each;
    // If only hidden targets are in the area, the verdict reads as if the area were empty.
    const { takes, hits } = each.length > 0 || cast.isPending ? unopposedResult(cast, declaration, outcome) : cast;
    const label = takes ? phrase("SR6.Verdict.hits", { count: hits }) : phrase("SR6.Verdict.failure");
    return [{ tone: takes ? "neutral" : "failure", label }, ...each];
  },

  notes(declaration, outcome, injuries) {
    const cast = castResultOf(declaration, outcome);
    const told = cast.takes ? [...effectNotes(cast), ...(cast.spell.reminder ? [cast.spell.reminder] : [])] : [];
    return [...told, ...nerveNotes(declaration, outcome, injuries)];
  },
});
