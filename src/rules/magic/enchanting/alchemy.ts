// Preparations: making, using and disjoining them.

import * as v from "valibot";
import type { Action, ActionContext, OutcomeResolver } from "../../actions/action";
import { chosenOrFirst, refusalsFor, toOptionChoices } from "../../actions/option-choices";
import { changeCount, setValue, type Consequence } from "../../changes/consequence";
import { gradeFor } from "../../character/awakening";
import { EMBODIED, MAGIC_BEARERS, NO_NATURES } from "../../character/nature";
import { barePool, specializedTest, talentAllowsSkill, trainedIn } from "../../character/test";
import { Part, partIf, totalOf } from "../../core/breakdown";
import { SECONDS } from "../../core/clock";
import { confidential, phrase } from "../../core/text";
import { effectiveNetHits } from "../../exchange/report";
import { timeTaken } from "../../exchange/verdicts";
import { payKarma } from "../../gear/assets";
import { isOneOf } from "../../util/lists";
import { describeDrain, Drain, drainOn, drainThreats } from "../drain";
import { hideUnlearnedOptions, magicFoundIn, requireMagicParticipant, type Preparation } from "../magic-state";
import { adjustmentsOf, refusalsForAdjustments, spellDrainParts } from "../spells/adjustments";
import { planSpell, spellActionBase } from "../spells/casting";
import { selfRolledOpponent } from "../spells/opposition";
import { Spell, spellTags } from "../spells/spell";
import { DISENCHANTING } from "./foci";
import { PREPARATION_TRIGGERS, TRIGGER_DRAIN } from "./preparation";
import { spendReagents } from "./reagents";

const LEAST_DRAIN = 2;

/** The data of a new preparation item, except its Potency, which depends on the roll. */
const PreparationStats = v.object({
  spell: Spell,
  magic: v.number(),
  drainValue: v.number(),
  trigger: v.picklist(PREPARATION_TRIGGERS),
  amp: v.number(),
  widen: v.number(),
  /** The world time at which the preparation is finished. */
  made: v.number(),
});

const AlchemyFacts = v.object({ brewed: PreparationStats, drain: Drain, parts: v.array(Part) });

/**
 * The action that makes a preparation of a spell. `learned` is true if the character has learned the spell's alchemical
 * form. A character who cannot use Sorcery knows only that form, and so does not need the flag.
 */
export function prepareAction(spell: Spell, learned: boolean): Action {
  const triggers = spell.heals ? (["command"] as const) : PREPARATION_TRIGGERS;
  return {
    id: `item.${spell.id}.prepare`,
    label: phrase("SR6.Magic.prepare", { spell: spell.name }),
    group: "alchemy",
    by: EMBODIED,
    to: NO_NATURES,
    test: specializedTest("enchanting", "alchemy", ["alchemy", ...spellTags(spell.category)]),
    isFor: trainedIn("enchanting"),
    img: spell.img,
    terms: ["trigger", ...adjustmentsOf(spell).filter((term) => term !== "shift"), "reagents", "karma"],
    choices: { trigger: triggers.map((value) => ({ value, label: phrase(`SR6.Trigger.${value}`) })) },
    choicesIn: hideUnlearnedOptions,
    plan({ actor: one, options, now }) {
      const actor = requireMagicParticipant(one);
      const { character, name } = actor;
      const { amp = 0, widen = 0, reagents = 0, karma = 0 } = options;
      const trigger = isOneOf(triggers, options.trigger) ? options.trigger : spell.heals ? "command" : "contact";
      const own = [
        ...spellDrainParts(spell, options),
        { label: phrase(`SR6.Trigger.${trigger}`), value: TRIGGER_DRAIN[trigger] },
      ];
      const drainValue = totalOf(own);
      const parts = [
        ...own,
        ...partIf(phrase("SR6.Use.reagents"), -Math.min(reagents, Math.max(0, drainValue - LEAST_DRAIN))),
      ];
      const brewed = {
        spell,
        magic: character.awakening.magic,
        drainValue,
        trigger,
        amp,
        widen,
        made: now + drainValue * SECONDS.hour,
      };
      const burned = spendReagents(actor, reagents);
      const reasons = {
        alchemical: !learned && talentAllowsSkill(character, "sorcery"),
        metamagic: karma > 0 && gradeFor(character, "fixation") < 1,
      };
      return {
        kind: "alchemy",
        needsNetHit: true,
        facts: { brewed, parts, drain: drainOn(actor.id, character) } satisfies v.InferOutput<typeof AlchemyFacts>,
        targets: [selfRolledOpponent(actor, spell.name, drainValue)],
        details: [describeDrain(totalOf(parts)), timeTaken("hour", drainValue)],
        costs: burned.costs,
        refusals: [
          ...refusalsFor(reasons, { name, spell: spell.name, what: phrase("SR6.Target.fixation") }),
          ...refusalsForAdjustments(character, options),
          ...burned.refusals,
          ...payKarma(actor, karma, spell.name).refusals,
        ],
      };
    },
  };
}

export const alchemyResolver: OutcomeResolver = {
  threats: ({ facts }, { success }) =>
    v.is(AlchemyFacts, facts) && success !== null ? drainThreats(facts.drain, facts.parts) : [],
  /** The preparation is created only after the drain is resisted, because using the preparation would lock this card. */
  consequences({ facts, actor, options: { karma = 0 } }, outcome, [drained]) {
    const potency = effectiveNetHits(outcome);
    if (!v.is(AlchemyFacts, facts) || potency < 1 || !drained) return [];
    const { name, img } = facts.brewed.spell;
    const fixation = Math.min(karma, potency);
    const cargo = { name, img, type: "preparation", system: { ...facts.brewed, potency, fixation } };
    const label = phrase("SR6.Magic.prepared", { name: actor.name, spell: name });
    // A receipt stores only the change. The Potency goes in the change's name, so that late Edge that alters the Potency
    // creates the item again.
    const change = { type: "gain", name: `${name} ${potency}` } as const;
    return [
      { key: "preparation", uuid: actor.uuid, change, cargo, label },
      ...changeCount("karma", actor, "karma", -fixation, phrase("SR6.Target.fixation")),
    ];
  },
  verdicts(_declaration, outcome) {
    const potency = effectiveNetHits(outcome);
    const label = potency > 0 ? phrase("SR6.Magic.potency", { potency }) : phrase("SR6.Verdict.failure");
    return outcome.success === null ? [] : [{ tone: potency > 0 ? "success" : "failure", label }];
  },
};

export function spendPreparation(uuid: string | null, { id, name }: Pick<Preparation, "id" | "name">): Consequence {
  return { key: "preparation", uuid, change: { type: "lose", id }, label: phrase("SR6.Magic.spent", { name }) };
}

/**
 * The action that triggers a preparation. Anyone can use it. The preparation rolls its own pool, which the user's wounds do
 * not affect.
 */
export function triggerPreparationAction(
  preparation: Preparation,
  spell: Spell,
  adjusted: { amp: number; widen: number },
): Action {
  const { id, name, img, potency, magic } = preparation;
  const extra = [
    { label: phrase("SR6.Item.potency"), value: potency },
    { label: phrase("SR6.Attribute.magic"), value: magic },
  ];
  const test = { ...barePool(0), label: name, extra, tags: spellTags(spell.category) };
  return {
    ...spellActionBase(spell),
    id: `item.${id}`,
    label: name,
    group: "item",
    test,
    img,
    plan(context) {
      const source = { test, magic, drains: false, seconds: potency * SECONDS.minute };
      const plan = planSpell(spell, source, { ...context, options: { ...context.options, ...adjusted } });
      return {
        ...plan,
        costs: [spendPreparation(context.actor.uuid, preparation)],
        refusals: [...refusalsFor({ faded: potency < 1 }, { name }), ...(plan.refusals ?? [])],
      };
    },
  };
}

const DisjoinFacts = v.object({
  holder: v.nullable(v.string()),
  preparation: v.object({
    ...{ id: v.string(), uuid: v.string(), name: v.string() },
    ...{ potency: v.number(), drainValue: v.number(), disjoined: v.number() },
  }),
  drain: Drain,
});

function preparationsIn(context: ActionContext): Preparation[] {
  return magicFoundIn(context).preparations;
}

export const disjoin: Action = {
  id: "magic.disjoin",
  label: phrase("SR6.Magic.disjoin"),
  group: "enchanting",
  by: EMBODIED,
  to: MAGIC_BEARERS,
  test: DISENCHANTING,
  isFor: trainedIn("enchanting"),
  terms: ["spell"],
  cost: "major",
  aimed: true,
  choicesIn: (context) => ({ spell: toOptionChoices(preparationsIn(context)) }),
  plan(context) {
    const { targets, options } = context;
    const actor = requireMagicParticipant(context.actor);
    const preparation = chosenOrFirst(preparationsIn(context), options.spell, "SR6.Cannot.noPreparation");
    const { name, potency, magic, fixation, drainValue } = preparation;
    const holder = targets[0] ?? actor;
    const facts = { holder: holder.uuid, preparation, drain: drainOn(actor.id, actor.character) };
    return {
      kind: "disjoining",
      needsNetHit: true,
      facts: facts satisfies v.InferOutput<typeof DisjoinFacts>,
      setBy: holder.uuid,
      targets: [selfRolledOpponent(actor, name, potency + magic + fixation)],
      details: [describeDrain(confidential(holder, drainValue))],
    };
  },
};

export const disjoinResolver: OutcomeResolver = {
  threats: ({ facts }, { success }) =>
    v.is(DisjoinFacts, facts) && success !== null
      ? drainThreats(facts.drain, [{ label: facts.preparation.name, value: facts.preparation.drainValue }])
      : [],
  consequences({ facts }, outcome) {
    const lost = effectiveNetHits(outcome);
    if (!v.is(DisjoinFacts, facts) || lost < 1) return [];
    const { uuid, potency, disjoined } = facts.preparation;
    const label = phrase("SR6.Magic.potency", { potency: potency - lost });
    return [
      lost < potency
        ? { ...setValue("potency", uuid, "disjoined", disjoined + lost), label }
        : spendPreparation(facts.holder, facts.preparation),
    ];
  },
};
