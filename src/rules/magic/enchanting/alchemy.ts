// Preparations: making, using and disjoining them.

import * as v from "valibot";
import { defineAction, type Action } from "../../actions/action";
import { mergePlans } from "../../actions/action-base";
import {
  chosenOrFirst,
  labelledChoices,
  numberOption,
  PROMINENT,
  selectOption,
  storedOptions,
  toOptionChoices,
} from "../../actions/options";
import { changeCount, gainItem, registerSettablePaths, type Consequence } from "../../changes/consequence";
import { gradeFor } from "../../character/awakening";
import { EMBODIED, MAGIC_BEARERS } from "../../character/nature";
import { barePool, specializedTest, talentAllowsSkill, trainedIn } from "../../character/test";
import { Part, partIf, totalOf } from "../../core/breakdown";
import { SECONDS, timeTaken } from "../../core/clock";
import { confidential, phrase, refusalsFor } from "../../core/text";
import { describeDrain, Drain, drainOn, drainThreats } from "../../damage/drain";
import { effectiveNetHits } from "../../exchange/report";
import { payKarma } from "../../gear/assets";
import { registerResolver } from "../../registry";
import { isOneOf } from "../../util/lists";
import { defineMagicAction, hideUnlearnedOptions, netHitsVerdicts, REAGENTS_OPTION } from "../magic-action";
import { magicFoundIn, type Preparation } from "../magic-state";
import { planSpell, spellActionBase } from "../spells/casting";
import { selfRolledOpponent } from "../spells/opposition";
import { Spell, spellTags } from "../spells/spell";
import { refusalsForAdjustments, spellDrainParts, spellOptions, type Adjustments } from "../spells/spell-options";
import { DISENCHANTING, ItemRef } from "./foci";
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

const FIXATION_OPTIONS = { karma: numberOption("SR6.Option.fixationKarma", "count") };

/**
 * The action that makes a preparation of a spell. `learned` is true if the character has learned the spell's alchemical
 * form. A character who cannot use Sorcery knows only that form, and so does not need the flag.
 */
export function prepareAction(spell: Spell, learned: boolean): Action {
  const triggers = spell.heals ? (["command"] as const) : PREPARATION_TRIGGERS;
  const { amp, widen } = spellOptions(spell, true);
  return defineMagicAction("prepare", "alchemy", {
    id: `item.${spell.id}.prepare`,
    label: phrase("SR6.Magic.prepare", { spell: spell.name }),
    by: EMBODIED,
    test: specializedTest("enchanting", "alchemy", ["alchemy", ...spellTags(spell.category)]),
    isFor: trainedIn("enchanting"),
    img: spell.img,
    options: {
      trigger: selectOption("SR6.Dialog.trigger", { ...PROMINENT, choices: labelledChoices(triggers, "SR6.Trigger") }),
      amp,
      widen,
      reagents: REAGENTS_OPTION,
      ...FIXATION_OPTIONS,
    },
    choicesIn: hideUnlearnedOptions,
    plan({ actor, options, now }) {
      const { character, name } = actor;
      const { amp = 0, widen = 0, reagents = 0, karma = 0 } = options;
      const trigger = isOneOf(triggers, options.trigger) ? options.trigger : spell.heals ? "command" : "contact";
      const triggerPart = { label: phrase(`SR6.Trigger.${trigger}`), value: TRIGGER_DRAIN[trigger] };
      const own = [...spellDrainParts(spell, options), triggerPart];
      const drainValue = totalOf(own);
      const eased = Math.min(reagents, Math.max(0, drainValue - LEAST_DRAIN));
      const parts = [...own, ...partIf(phrase("SR6.Use.reagents"), -eased)];
      const made = now + drainValue * SECONDS.hour;
      const brewed = { spell, magic: character.awakening.magic, drainValue, trigger, amp, widen, made };
      const burned = spendReagents(actor, reagents);
      const reasons = {
        alchemical: !learned && talentAllowsSkill(character, "sorcery"),
        metamagic: karma > 0 && gradeFor(character, "fixation") < 1,
      };
      return {
        resolver: alchemyResolver({ brewed, parts, drain: drainOn(actor.id, character) }),
        needsNetHit: true,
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
  });
}

const alchemyResolver = registerResolver("alchemy", AlchemyFacts, {
  threats: ({ facts }, { success }) => (success !== null ? drainThreats(facts.drain, facts.parts) : []),
  /** The preparation is created only after the drain is resisted, because using the preparation would lock this card. */
  consequences({ facts, actor, options }, outcome, [drained]) {
    const { karma = 0 } = storedOptions(FIXATION_OPTIONS, { options });
    const potency = effectiveNetHits(outcome);
    if (potency < 1 || !drained) return [];
    const { name, img } = facts.brewed.spell;
    const fixation = Math.min(karma, potency);
    const cargo = { name, img, type: "preparation", system: { ...facts.brewed, potency, fixation } };
    const label = phrase("SR6.Magic.prepared", { name: actor.name, spell: name });
    // A receipt stores only the change. The Potency goes in the change's name, so that late Edge that alters the Potency
    // creates the item again.
    return [
      gainItem("preparation", actor.uuid, `${name} ${potency}`, cargo, label),
      ...changeCount("karma", actor, "karma", -fixation, phrase("SR6.Target.fixation")),
    ];
  },
  verdicts: netHitsVerdicts((potency) => phrase("SR6.Magic.potency", { potency }), "SR6.Verdict.failure"),
});

export function spendPreparation(uuid: string | null, { id, name }: Pick<Preparation, "id" | "name">): Consequence {
  return { key: "preparation", uuid, change: { type: "lose", id }, label: phrase("SR6.Magic.spent", { name }) };
}

/** Triggers a preparation. Anyone can use it, and it rolls its own pool, which the user's wounds do not affect. */
export function triggerPreparationAction(preparation: Preparation, spell: Spell, adjusted: Adjustments): Action {
  const { id, name, img, potency, magic } = preparation;
  const extra = [
    { label: phrase("SR6.Item.potency"), value: potency },
    { label: phrase("SR6.Attribute.magic"), value: magic },
  ];
  const test = { ...barePool(0), label: name, extra, tags: spellTags(spell.category) };
  return defineAction({
    ...spellActionBase(spell),
    id: `item.${id}`,
    label: name,
    group: "item",
    test,
    img,
    plan(context) {
      const source = { test, magic, drains: false, seconds: potency * SECONDS.minute };
      const plan = planSpell(spell, source, { ...context, options: { ...context.options, ...adjusted } });
      const costs = [spendPreparation(context.actor.uuid, preparation)];
      return mergePlans({ costs, refusals: refusalsFor({ faded: potency < 1 }, { name }) }, plan);
    },
  });
}

const DisjoinFacts = v.object({
  holder: v.nullable(v.string()),
  preparation: v.object({ ...ItemRef.entries, potency: v.number(), drainValue: v.number(), disjoined: v.number() }),
  drain: Drain,
});

const setDisjoined = registerSettablePaths("disjoined");

export const disjoin = defineMagicAction("disjoin", "enchanting", {
  by: EMBODIED,
  to: MAGIC_BEARERS,
  test: DISENCHANTING,
  isFor: trainedIn("enchanting"),
  options: { spell: selectOption("SR6.Option.preparation", PROMINENT) },
  cost: "major",
  aimed: true,
  choicesIn: (context) => ({ spell: toOptionChoices(magicFoundIn(context).preparations) }),
  plan(context) {
    const { actor, targets, options } = context;
    const preparation = chosenOrFirst(magicFoundIn(context).preparations, options.spell, "SR6.Cannot.noPreparation");
    const { name, potency, magic, fixation, drainValue } = preparation;
    const bearer = targets[0] ?? actor;
    return {
      resolver: disjoinResolver({ holder: bearer.uuid, preparation, drain: drainOn(actor.id, actor.character) }),
      needsNetHit: true,
      setBy: bearer.uuid,
      targets: [selfRolledOpponent(actor, name, potency + magic + fixation)],
      details: [describeDrain(confidential(bearer, drainValue))],
    };
  },
});

const disjoinResolver = registerResolver("disjoining", DisjoinFacts, {
  threats: ({ facts: { drain, preparation } }, { success }) =>
    success === null ? [] : drainThreats(drain, [{ label: preparation.name, value: preparation.drainValue }]),
  consequences({ facts }, outcome) {
    const lost = effectiveNetHits(outcome);
    if (lost < 1) return [];
    const { uuid, potency, disjoined } = facts.preparation;
    if (lost >= potency) return [spendPreparation(facts.holder, facts.preparation)];
    const label = phrase("SR6.Magic.potency", { potency: potency - lost });
    return [{ ...setDisjoined("potency", uuid, "disjoined", disjoined + lost), label }];
  },
});
