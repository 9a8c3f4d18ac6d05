// Resolves an attack that has hit: its damage, statuses and other side effects.

import * as v from "valibot";
import type { OutcomeResolver } from "../actions/action";
import { requiredTest } from "../actions/table-actions";
import { setValue, type Consequence } from "../changes/consequence";
import { addStatus } from "../changes/status-consequences";
import { Condition } from "../character/condition";
import { TRACKS } from "../character/monitors";
import { skillTest, Test, traitTest } from "../character/test";
import { partIf, sum, Sum } from "../core/breakdown";
import { phrase } from "../core/text";
import type { Declaration, Target } from "../exchange/declaration";
import type { IncomingDamage, Outcome, ResistedDamage, TargetOutcome } from "../exchange/report";
import { BLANK_SPELL, type Spell } from "../magic/spells/spell";
import { addSustainingStatus, ESCAPABLE_STATUSES } from "../magic/spells/sustaining";
import { indexById } from "../util/lists";
import { afflictionConsequences, afflictionDamage, Dose, sealNotes, withDurationRoll } from "./affliction";
import { auraDamage, aurasStruck } from "./aura";
import {
  inflictStatus,
  knockdown,
  nerveNotes,
  nerveTest,
  reactionConsequences,
  resistibleDamage,
  victimsOf,
  type Victim,
} from "./victim";

const HitFacts = v.object({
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
  /**
   * For explosive rounds: the gun's own damage, and the UUID of its item. If the gun is a mod, `uuid` is its parent item and
   * `path` leads to the gun.
   */
  misfire: v.optional(v.object({ damage: v.number(), uuid: v.nullable(v.string()), path: v.optional(v.string()) })),
});
export type HitFacts = v.InferOutput<typeof HitFacts>;

const hitFactsCache = new WeakMap<Declaration, HitFacts>();

/** Reads and caches an attack's facts. Called Shot: Disarm removes the damage and the dose. */
function factsOf(declaration: Declaration): HitFacts {
  const { facts, options } = declaration;
  const cached = hitFactsCache.get(declaration);
  if (cached) return cached;
  const sound = v.is(HitFacts, facts) ? facts : { damage: null };
  const read = options.boost === "disarm" ? { ...sound, damage: null, dose: undefined } : sound;
  hitFactsCache.set(declaration, read);
  return read;
}

const ELEMENT_STATUSES: Partial<Record<string, (boxes: number) => Condition>> = {
  electricity: () => ({ status: "zapped", rounds: 2 }),
  cold: () => ({ status: "chilled", rounds: 3 }),
  fire: (level) => ({ status: "burning", level }),
  chemical: (level) => ({ status: "corrosive", level }),
};

/**
 * The test to stay standing after a gel round: Agility (2) or Body (4), whichever is likelier to succeed. A burst adds 1 to
 * the threshold.
 */
function gelCheck({ id, agility, body }: Target & Victim, burst = false): IncomingDamage {
  return body - 6 > agility
    ? requiredTest(`footing-${id}`, id, traitTest(["body"]), 4 + Number(burst))
    : requiredTest(`footing-${id}`, id, traitTest(["agility"]), 2 + Number(burst));
}

function damageAndTestsFor(
  declaration: Declaration,
  victim: Target & Victim,
  { success, netHits, boost }: TargetOutcome,
): IncomingDamage[] {
  const { damage, dose, gel, burst, trip, strength = 0, resistance } = factsOf(declaration);
  const { id, softening } = victim;
  if (!success)
    return success === false && boost === "wrest"
      ? [requiredTest(`wrest-${id}`, id, { ...skillTest("closeCombat"), label: phrase("SR6.Boost.wrest") }, strength)]
      : [];
  if (!damage) return dose ? afflictionDamage(`dose-${id}`, id, withDurationRoll(dose, declaration), declaration) : [];
  const value = sum([...damage.value.parts, ...partIf(phrase("SR6.Part.netHits"), netHits)]);
  return [
    {
      ...resistibleDamage(id, id, value, damage.track, { element: damage.element }),
      ...(resistance ? { resistance, blow: false } : { softening }),
    },
    ...(trip
      ? [requiredTest(`footing-${id}`, id, skillTest("athletics"), value.total)]
      : gel
        ? [gelCheck(victim, burst)]
        : []),
  ];
}

/**
 * Applies Knockout Blow. It leaves the Stun monitor exactly full, and takes back any of the blow's own damage that spilled
 * into Physical.
 */
function knockout(victim: Target & Victim, { boxes, track, softening = 0 }: ResistedDamage): Consequence[] {
  const { id, uuid, name, willpower, awake, single } = victim;
  if (boxes <= willpower) return [];
  const left = awake - (single || track === "stun" ? boxes : Math.min(boxes, softening));
  const change =
    left < 0 && !single
      ? ({ type: "heal", track: "physical", amount: -left } as const)
      : ({ type: "damage", track: "stun", amount: Math.max(0, left) } as const);
  return [{ key: `knockout-${id}`, uuid, change, label: phrase("SR6.Consequence.knockedOut", { name }) }];
}

/** Cold or chemical damage lowers the armor's rating by 1, if its Damage Value exceeds that rating and the target takes a box. */
export function degradeArmor(
  { id, name, armor }: Target & Victim,
  { boxes, value }: ResistedDamage,
  element = "",
): Consequence[] {
  if (!armor?.rating || boxes === 0 || !["cold", "chemical"].includes(element) || value.total <= armor.rating)
    return [];
  const label = phrase("SR6.Consequence.armor", { name });
  return [{ ...setValue(`armor-${id}`, armor.uuid, "defenseRating", armor.rating - 1), label }];
}

/** The side effects of a blow that has been resisted. */
function hitSideEffects(declaration: Declaration, victim: Target & Victim, injury: ResistedDamage): Consequence[] {
  const { id, body } = victim;
  const { element = "" } = factsOf(declaration).damage ?? {};
  const { boost } = declaration.options;
  const { boxes, value } = injury;
  const condition = boxes > 0 && ELEMENT_STATUSES[element]?.(boxes);
  const tumbles = boost === "tumble" && value.total > body;
  return [
    ...(tumbles ? [addStatus(`knockdown-${id}`, victim, { status: "prone" })] : knockdown(victim, injury)),
    ...(condition ? [inflictStatus(`element-${id}`, victim, condition)] : []),
    ...degradeArmor(victim, injury, element),
    ...(boost === "knockoutBlow" ? knockout(victim, injury) : []),
  ];
}

/** The statuses that an Energy Aura puts on the attacker who has struck it. */
export function auraSideEffects(declaration: Declaration, outcome: Outcome, injuries: ResistedDamage[]): Consequence[] {
  const attacker = victimsOf(declaration).get(declaration.actor.id);
  return aurasStruck(declaration, outcome).flatMap(({ id, element }) => {
    const injury = injuries.find((one) => one.id === id);
    const condition = injury?.boxes && ELEMENT_STATUSES[element]?.(injury.boxes);
    return attacker && condition ? [inflictStatus(id, attacker, condition), ...knockdown(attacker, injury)] : [];
  });
}

/** The statuses that an attack puts on the targets that it hit. A hold lasts only while the attacker sustains it. */
function statusesFromHit(hit: (Target & Victim)[], declaration: Declaration): Consequence[] {
  const { actor, action } = declaration;
  const { statuses = [], hold } = factsOf(declaration);
  const holds = hold ? statuses.filter(({ status }) => ESCAPABLE_STATUSES.includes(status)) : [];
  const linked = (one: Condition): Condition =>
    holds.includes(one) ? { ...one, link: "", sustainer: actor.uuid ?? undefined } : one;
  const left = hit.flatMap((victim) =>
    statuses.map((one) => inflictStatus(`${one.status}-${victim.id}`, victim, linked(one))),
  );
  if (!hold || holds.length === 0 || hit.length === 0) return left;
  const spell: Spell = {
    ...BLANK_SPELL,
    ...{ id: action, name: hold, range: "touch", duration: "sustained" },
    statuses: holds.map(({ status: id }) => ({ id, level: "", roundsPerHit: 0 })),
  };
  const subjects = hit.map(({ uuid, name }) => ({ uuid: uuid ?? "", name, hits: 1 }));
  return [...left, addSustainingStatus(actor, { spell, magic: 0, drainValue: 0, hits: 1, subjects })];
}

function unequipItem(key: string, uuid: string | null): Consequence {
  return setValue(key, uuid, "equipped", false);
}

function misfireIn(declaration: Declaration, { glitch, anyCritical }: Outcome): HitFacts["misfire"] {
  return glitch === "critical" || anyCritical ? factsOf(declaration).misfire : undefined;
}

function misfireDamage(declaration: Declaration, outcome: Outcome): IncomingDamage[] {
  const misfire = misfireIn(declaration, outcome);
  const value = misfire && sum([{ label: phrase("SR6.Ammo.explosive"), value: misfire.damage }]);
  return value ? [resistibleDamage("misfire", declaration.actor.id, value, "physical")] : [];
}

function destroyMisfiredGun(declaration: Declaration, outcome: Outcome): Consequence[] {
  const misfire = misfireIn(declaration, outcome);
  if (!misfire) return [];
  const { uuid, path } = misfire;
  const change = path ? ({ type: "add", path: `${path}quantity` } as const) : ({ type: "stock" } as const);
  const label = phrase("SR6.Consequence.misfire", { weapon: declaration.label });
  return [{ key: "misfire", uuid, change: { ...change, amount: -1 }, label }];
}

export const attackResolver: OutcomeResolver = {
  wording: { won: "SR6.Verdict.hitsTarget", lost: "SR6.Verdict.missesTarget" },

  threats: (declaration, whole) => [
    ...misfireDamage(declaration, whole),
    ...whole.targets.flatMap((outcome) => {
      const victim = victimsOf(declaration).get(outcome.party);
      return victim ? damageAndTestsFor(declaration, victim, outcome) : [];
    }),
    ...auraDamage(declaration, whole),
  ],

  /** A weapon with a toxin, such as a dart, delivers its dose only if it does at least one box of damage. */
  aftermath(declaration, injury) {
    const { dose } = factsOf(declaration);
    const { id, party, boxes } = injury;
    const delivered =
      dose && id === party && boxes > 0
        ? afflictionDamage(`dose-${party}`, party, withDurationRoll(dose, declaration), declaration)
        : [];
    return [...delivered, ...nerveTest(declaration, injury)];
  },

  consequences(declaration, whole, injuries) {
    const { damage, dose, weapon = null } = factsOf(declaration);
    const byId = indexById(injuries);
    const hit = whole.targets.flatMap(({ party, success }) => (success && victimsOf(declaration).get(party)) || []);
    const each = whole.targets.flatMap((outcome) => {
      const victim = victimsOf(declaration).get(outcome.party);
      if (!victim) return [];
      const { id, name } = victim;
      const [blow, footing, wrest] = [id, `footing-${id}`, `wrest-${id}`].map((key) => byId.get(key));
      const delivered = dose && outcome.success && (!damage || blow?.boxes);
      const consequences = [
        ...reactionConsequences(declaration, victim, outcome),
        ...(outcome.success && declaration.options.boost === "disarm"
          ? [unequipItem(`disarm-${id}`, victim.wielded ?? null)]
          : []),
        ...(blow ? hitSideEffects(declaration, victim, blow) : []),
        ...(footing?.boxes ? [addStatus(`footing-${id}`, victim, { status: "prone" })] : []),
        ...(delivered
          ? afflictionConsequences(
              `dose-${id}`,
              victim,
              withDurationRoll(dose, declaration),
              declaration,
              byId.get(`dose-${id}`),
            )
          : []),
      ];
      if (wrest?.boxes !== 0) return consequences;
      const label = phrase(
        wrest.hits > wrest.value.total ? "SR6.Consequence.weaponTaken" : "SR6.Consequence.weaponDropped",
        { name },
      );
      return [...consequences, { ...unequipItem(`wrest-${id}`, weapon), label }];
    });
    return [
      ...destroyMisfiredGun(declaration, whole),
      ...statusesFromHit(hit, declaration),
      ...each,
      ...auraSideEffects(declaration, whole, injuries),
    ];
  },

  notes(declaration, outcome, injuries) {
    const { options, favours = [], targets } = declaration;
    const named = (key: string, success: boolean): ReturnType<typeof nerveNotes> =>
      outcome.targets.flatMap((target, index) =>
        target.success === success ? [phrase(key, { name: targets[index]?.name ?? "" })] : [],
      );
    return [
      ...(options.boost === "disarm" ? named("SR6.Note.disarmed", true) : []),
      ...(favours.length > 0 ? named("SR6.Note.holder", false) : []),
      ...sealNotes(declaration, injuries),
      ...nerveNotes(declaration, outcome, injuries),
    ];
  },
};
