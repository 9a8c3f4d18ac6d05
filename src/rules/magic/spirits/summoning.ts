// Summoning and banishing.

import * as v from "valibot";
import { participantRefOf, type Action, type ActionContext, type OutcomeResolver } from "../../actions/action";
import { chosenOrFirst, refusalsFor, toOptionChoices } from "../../actions/option-choices";
import { changeCount, type Consequence } from "../../changes/consequence";
import { BEINGS, NO_NATURES, SPIRITS } from "../../character/nature";
import { barePool, specializedTest, trainedIn } from "../../character/test";
import { confidential, phrase } from "../../core/text";
import type { Declaration } from "../../exchange/declaration";
import { effectiveNetHits, type IncomingDamage, type Outcome } from "../../exchange/report";
import { timeTaken } from "../../exchange/verdicts";
import { addUp } from "../../util/lists";
import { describeDrainFormula, Drain, drainOn, drainThreats } from "../drain";
import { secondsToTwilight, spendReagents } from "../enchanting/reagents";
import { hideUnlearnedOptions, requireMagicParticipant, type SpiritType } from "../magic-state";
import { selfRolledOpponent } from "../spells/opposition";
import { markDeparted, requireSpiritTarget } from "./spirit-services";

const FORCE_PER_POWER = 3;
const FORCE_PER_MAGIC = 3;
const SUMMONING = specializedTest("conjuring", "summoning", ["summon"]);
const BANISHING = specializedTest("conjuring", "banishing", ["banish"]);

/** The data needed to create a spirit, except its services, which depend on the roll. */
export const SummonRequest = v.object({
  model: v.string(),
  name: v.string(),
  force: v.number(),
  /** The world time at which the spirit leaves. */
  until: v.number(),
  options: v.array(v.string()),
  lent: v.optional(v.string()),
  status: v.optional(v.string()),
});
export type SummonRequest = v.InferOutput<typeof SummonRequest>;

export function createSpirit(
  { actor }: Declaration,
  { name, force, until, ...calling }: SummonRequest,
  services: number,
): Consequence {
  const label = phrase("SR6.Magic.arrives", { name, force: confidential(actor, force) });
  return {
    key: "spirit",
    uuid: actor.uuid,
    change: { type: "summon", ...calling, data: { force, services, until } },
    label,
  };
}

const SummonFacts = v.object({ calling: SummonRequest, drain: Drain });

function summonableTypes({ compendiums }: ActionContext): SpiritType[] {
  return (compendiums.spirits ?? []).filter(({ minion }) => !minion);
}

function chosenSpiritType(context: ActionContext): SpiritType {
  return chosenOrFirst(summonableTypes(context), context.options.spirit, "SR6.Cannot.noSpiritTypes");
}

export const summonAction: Action = {
  id: "magic.summon",
  label: phrase("SR6.Magic.summon"),
  group: "conjuring",
  by: BEINGS,
  to: NO_NATURES,
  test: SUMMONING,
  isFor: trainedIn("conjuring"),
  cost: "major",
  terms: ["spirit", "force", "powers", "spell", "offering", "astral", "centering"],
  usual: { force: 3 },
  needsCompendium: "spirits",
  choicesIn(context) {
    const { optional } = chosenSpiritType(context);
    const spells = optional.some(({ innate }) => innate)
      ? requireMagicParticipant(context.actor).magicState().spells
      : [];
    return {
      ...hideUnlearnedOptions(context),
      spirit: toOptionChoices(summonableTypes(context)),
      powers: toOptionChoices(optional),
      spell: toOptionChoices(spells),
    };
  },
  plan(context) {
    const { options, readings, now } = context;
    const { force = 1, powers = [], offering, astral } = options;
    const actor = requireMagicParticipant(context.actor);
    const { id, uuid: model, name, optional } = chosenSpiritType(context);
    const { spirits, spells } = actor.magicState();
    const isInnate = optional.some((power) => power.innate && powers.includes(power.id));
    const lent = isInnate ? chosenOrFirst(spells, options.spell, "SR6.Cannot.noSpell").id : undefined;
    const stays = secondsToTwilight(now, readings.spiritDuration === "book" ? "both" : "next");
    const calling = {
      model,
      name,
      force,
      until: now + stays,
      options: powers,
      lent,
      status: astral ? "dematerialized" : undefined,
    };
    const offered = spendReagents(actor, offering ? force : 0);
    const limits = {
      held: addUp(spirits),
      most: FORCE_PER_MAGIC * actor.character.awakening.magic,
      count: Math.floor(force / FORCE_PER_POWER),
    };
    return {
      kind: "summoning",
      needsNetHit: true,
      facts: { calling, drain: drainOn(actor.id, actor.character, options) } satisfies v.InferOutput<
        typeof SummonFacts
      >,
      test: { ...SUMMONING, tags: ["summon", `summon.${id}`] },
      targets: [selfRolledOpponent(actor, name, 2 * force)],
      favours: offering ? [phrase("SR6.Use.reagents")] : [],
      extraMinors: Number(options.centering === true),
      details: [
        name,
        confidential(actor, phrase("SR6.Magic.forceFigure", { force })),
        phrase("SR6.Magic.lasts", { time: timeTaken("hour", Math.round(stays / 360) / 10) }),
        describeDrainFormula("opposing"),
      ],
      costs: offered.costs,
      refusals: [
        ...offered.refusals,
        ...refusalsFor(
          { force: limits.held + force > limits.most, powers: powers.length > limits.count },
          { name: actor.name, force, ...limits },
        ),
      ],
    };
  },
};

/** The drain of summoning and banishing, once the spirit has rolled. */
function drainFrom(drain: Drain, { targets: [spirit] }: Outcome, times = 1): IncomingDamage[] {
  return drainThreats(drain, [{ label: phrase("SR6.Magic.spiritHits"), value: times * (spirit?.hits ?? 0) }]);
}

export const summonResolver: OutcomeResolver = {
  threats: ({ facts }, outcome) => (v.is(SummonFacts, facts) ? drainFrom(facts.drain, outcome) : []),
  consequences(declaration, outcome) {
    const services = effectiveNetHits(outcome);
    return v.is(SummonFacts, declaration.facts) && services > 0
      ? [createSpirit(declaration, declaration.facts.calling, services)]
      : [];
  },
  verdicts(_declaration, outcome) {
    const count = effectiveNetHits(outcome);
    const label = count > 0 ? phrase("SR6.Magic.services", { count }) : phrase("SR6.Magic.noSpirit");
    return outcome.success === null ? [] : [{ tone: count > 0 ? "success" : "failure", label }];
  },
};

const BanishFacts = v.object({ services: v.number(), drain: Drain });

export const banish: Action = {
  id: "magic.banish",
  label: phrase("SR6.Magic.banish"),
  group: "conjuring",
  by: BEINGS,
  to: SPIRITS,
  planes: () => ["physical", "astral"],
  test: BANISHING,
  isFor: trainedIn("conjuring"),
  cost: "major",
  terms: ["centering"],
  choicesIn: hideUnlearnedOptions,
  aimed: true,
  plan(context) {
    const { id, character } = requireMagicParticipant(context.actor);
    const { spirit, ...target } = requireSpiritTarget(context);
    const { options } = context;
    return {
      kind: "banishing",
      needsNetHit: true,
      facts: { services: spirit.services, drain: drainOn(id, character, options) } satisfies v.InferOutput<
        typeof BanishFacts
      >,
      test: { ...BANISHING, tags: ["banish", `banish.${spirit.type}`] },
      targets: [{ ...participantRefOf(target), opposition: barePool(2 * spirit.force) }],
      extraMinors: Number(options.centering === true),
      details: [describeDrainFormula(context.readings.banishingDrain === "book" ? "twiceOpposing" : "opposing")],
      refusals: refusalsFor({ minion: spirit.minion }, { name: target.name }),
    };
  },
};

export const banishResolver: OutcomeResolver = {
  threats: ({ facts, readings }, outcome) =>
    v.is(BanishFacts, facts) ? drainFrom(facts.drain, outcome, readings.banishingDrain === "book" ? 2 : 1) : [],
  consequences({ facts, targets: [spirit], label }, outcome) {
    const count = effectiveNetHits(outcome);
    if (!v.is(BanishFacts, facts) || !spirit || count < 1) return [];
    const lost = changeCount("services", spirit, "services", -Math.min(count, facts.services), label);
    return count < facts.services ? lost : [...lost, markDeparted(spirit)];
  },
};
