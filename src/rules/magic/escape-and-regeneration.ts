// Escaping from a power that holds a character, and the Regeneration power.

import * as v from "valibot";
import { participantRefOf, type Action, type ActionContext, type Participant } from "../actions/action";
import { sharedOptions } from "../actions/roll-options";
import { bareOpponent } from "../actions/test-actions";
import { Consequence, removeStatus } from "../changes/consequence";
import { overflowDamage } from "../character/character";
import { TRACKS } from "../character/monitors";
import { BEINGS, FIGHTERS } from "../character/nature";
import { statusLevel } from "../character/statuses";
import { traitTest } from "../character/test";
import { patientIn, planHealing } from "../combat/healing/healing";
import { phrase, refusal, refusalsFor } from "../core/text";
import { registerResolver } from "../registry";
import { recordOf } from "../util/lists";
import { defineMagicAction, magicActionNamed } from "./magic-action";
import type { SustainedSpell } from "./magic-state";
import { endSustainedSpell, ESCAPABLE_STATUSES } from "./spells/sustaining";

/** The sustained powers that hold the actor. If the target sustains any of them, only those are returned. */
function powersHoldingActor({ actor, targets }: ActionContext): SustainedSpell[] {
  const keptBy = ({ magicState }: Participant): SustainedSpell[] =>
    (magicState?.().sustained ?? []).filter(
      ({ spell, subjects }) =>
        spell.category === "power" &&
        spell.statuses.some(({ id }) => ESCAPABLE_STATUSES.includes(id)) &&
        subjects.some(({ uuid }) => uuid === actor.uuid),
    );
  const aimedAt = targets.flatMap((one) => keptBy(one).filter(({ caster }) => caster.uuid === one.uuid));
  return aimedAt.length > 0 ? aimedAt : keptBy(actor);
}

/** Frees one subject from a power. The power ends when its last subject escapes. */
function escapeFromPower({ uuid, name }: Participant, grip: SustainedSpell): Consequence[] {
  const { link, spell } = grip;
  const label = phrase("SR6.Consequence.ended", { name, status: spell.name });
  const freed: Consequence = { key: "free", uuid, change: { type: "end", status: "sustaining", link }, label };
  const ended = grip.subjects.length > 1 ? [freed] : endSustainedSpell(grip);
  return ended.map((one) => ({ ...one, key: `${link}-${one.key}` }));
}

const ENGULF = { test: traitTest(["athletics", "strength"]), opposition: traitTest(["magic", "body"]) };
const BINDING = { test: traitTest(["strength", "body"]), opposition: traitTest(["magic", "willpower"]) };

/** The action that breaks free of a hold. Its target is whoever holds the actor. */
export const escapeAction = defineMagicAction("escape", "hold", {
  by: FIGHTERS,
  to: BEINGS,
  test: BINDING.test,
  isFor: (character) => ESCAPABLE_STATUSES.some((status) => statusLevel(character, status) > 0),
  options: sharedOptions("against"),
  cost: "major",
  aimed: true,
  plan(context) {
    const { actor, targets, options } = context;
    const grips = powersHoldingActor(context);
    const held = ESCAPABLE_STATUSES.filter((status) => statusLevel(actor.character, status) > 0);
    const { test, opposition } = held.includes("engulfed") ? ENGULF : BINDING;
    const aimedAt = targets.map((one) => ({ ...participantRefOf(one), opposition }));
    const captors = [...aimedAt, ...bareOpponent(options)];
    if (captors.length !== 1) throw refusal("SR6.Invalid.oneTarget");
    return {
      resolver: escapeResolver(grips.length > 0 ? grips.flatMap((grip) => escapeFromPower(actor, grip)) : held),
      test,
      targets: captors,
      refusals: refusalsFor({ notBound: held.length === 0 }, { name: actor.name }),
    };
  },
});

/** What an escape ends: the ids of statuses that nobody sustains, or the consequences that end a sustained power. */
const EscapeFacts = v.array(v.union([v.string(), Consequence]));

const escapeResolver = registerResolver("escaping", EscapeFacts, {
  consequences: ({ actor, facts }, { success }) =>
    success ? facts.map((one) => (typeof one === "string" ? removeStatus(one, actor, one) : one)) : [],
});

export const regenerate: Action = {
  ...magicActionNamed("regenerate", "heal"),
  test: { ...traitTest(["magic", "body"]), kind: "resistance" },
  isFor: ({ modifiers }) => !!modifiers.cause("regeneration"),
  whileHelpless: true,
  plan(context) {
    const patient = patientIn({ ...context, targets: [] });
    const { monitors, attributes, modifiers } = patient.character;
    const healable = ({ damage, drain, magical }: typeof monitors.stun): number =>
      Math.max(0, damage - drain - magical);
    const damage = recordOf(TRACKS, (track) => healable(monitors[track]));
    const magicalWounds = TRACKS.every((track) => !damage[track]) && TRACKS.some((track) => monitors[track].magical);
    const { refusals = [], ...plan } = planHealing(patient, {
      tracks: [...TRACKS],
      damage,
      overflow: Math.min(damage.physical, overflowDamage(patient.character)),
      freeHits: attributes.body.value,
    });
    const lacking = { name: patient.name, what: phrase("SR6.Magic.regenerate") };
    const own = refusalsFor({ shift: !modifiers.cause("regeneration"), magicalWounds }, lacking);
    return { ...plan, refusals: own.length > 0 ? own : refusals };
  },
};
