// Summoning and banishing.

import * as v from "valibot";
import { participantRefOf, type ActionContext } from "../../actions/action";
import {
  checkboxesOption,
  checkboxOption,
  chosenOrFirst,
  PROMINENT,
  selectOption,
  toOptionChoices,
} from "../../actions/options";
import { changeCount, type Consequence } from "../../changes/consequence";
import { SPIRITS } from "../../character/nature";
import { barePool, specializedTest, trainedIn } from "../../character/test";
import { timeTaken } from "../../core/clock";
import { confidential, phrase, refusalsFor } from "../../core/text";
import { describeDrainFormula, Drain, drainOn, drainThreats } from "../../damage/drain";
import type { Declaration } from "../../exchange/declaration";
import { effectiveNetHits, type IncomingDamage, type Outcome } from "../../exchange/report";
import { registerResolver } from "../../registry";
import { addUp } from "../../util/lists";
import { secondsToTwilight, spendReagents } from "../enchanting/reagents";
import {
  CENTERING_OPTION,
  defineMagicAction,
  FORCE_OPTION,
  hideUnlearnedOptions,
  netHitsVerdicts,
} from "../magic-action";
import { requireMagicParticipant, type SpiritType } from "../magic-state";
import { selfRolledOpponent } from "../spells/opposition";
import { markDeparted, requireSpiritTarget } from "./spirit-services";

const FORCE_PER_POWER = 3;
const FORCE_PER_MAGIC = 3;
const SUMMONING = specializedTest("conjuring", "summoning", ["summon"]);
const BANISHING = specializedTest("conjuring", "banishing", ["banish"]);

/** The data needed to create a spirit, except its services, which depend on the roll. */
const SummonRequest = v.object({
  model: v.string(),
  name: v.string(),
  force: v.number(),
  /** The world time at which the spirit leaves. */
  until: v.number(),
  options: v.array(v.string()),
  lent: v.optional(v.string()),
  status: v.optional(v.string()),
});
type SummonRequest = v.InferOutput<typeof SummonRequest>;

export function createSpirit({ actor }: Declaration, request: SummonRequest, services: number): Consequence {
  const { name, force, until, ...calling } = request;
  const label = phrase("SR6.Magic.arrives", { name, force: confidential(actor, force) });
  const change = { type: "summon", ...calling, data: { force, services, until } } as const;
  return { key: "spirit", uuid: actor.uuid, change, label };
}

const SummonFacts = v.object({ calling: SummonRequest, drain: Drain });

const SUMMON_OPTIONS = {
  spirit: selectOption("SR6.Dialog.spirit", PROMINENT),
  spell: selectOption("SR6.Option.innateSpell", PROMINENT),
  force: FORCE_OPTION,
  centering: CENTERING_OPTION,
  offering: checkboxOption("SR6.Dialog.offering", PROMINENT),
  astral: checkboxOption("SR6.Dialog.astral"),
  powers: checkboxesOption("SR6.Dialog.powers", PROMINENT),
};

function summonableTypes({ compendiums }: ActionContext): SpiritType[] {
  return (compendiums.spirits ?? []).filter(({ minion }) => !minion);
}

function chosenSpiritType(context: ActionContext<typeof SUMMON_OPTIONS>): SpiritType {
  return chosenOrFirst(summonableTypes(context), context.options.spirit, "SR6.Cannot.noSpiritTypes");
}

export const summonAction = defineMagicAction("summon", "conjuring", {
  test: SUMMONING,
  isFor: trainedIn("conjuring"),
  cost: "major",
  options: SUMMON_OPTIONS,
  usual: { force: 3 },
  needsCompendium: "spirits",
  choicesIn(context) {
    const { optional } = chosenSpiritType(context);
    const hasInnate = optional.some(({ innate }) => innate);
    const spells = hasInnate ? requireMagicParticipant(context.actor).magicState().spells : [];
    return {
      ...hideUnlearnedOptions(context),
      spirit: toOptionChoices(summonableTypes(context)),
      powers: toOptionChoices(optional),
      spell: toOptionChoices(spells),
    };
  },
  plan(context) {
    const { actor, options, readings, now } = context;
    const { force = 1, powers = [], offering, astral } = options;
    const { id, uuid: model, name, optional } = chosenSpiritType(context);
    const { spirits, spells } = actor.magicState();
    const isInnate = optional.some((power) => power.innate && powers.includes(power.id));
    const lent = isInnate ? chosenOrFirst(spells, options.spell, "SR6.Cannot.noSpell").id : undefined;
    const stays = secondsToTwilight(now, readings.spiritDuration === "book" ? "both" : "next");
    const status = astral ? "dematerialized" : undefined;
    const calling = { model, name, force, until: now + stays, options: powers, lent, status };
    const offered = spendReagents(actor, offering ? force : 0);
    const held = addUp(spirits);
    const most = FORCE_PER_MAGIC * actor.character.awakening.magic;
    const count = Math.floor(force / FORCE_PER_POWER);
    const reasons = { force: held + force > most, powers: powers.length > count };
    return {
      resolver: summonResolver({ calling, drain: drainOn(actor.id, actor.character, options) }),
      needsNetHit: true,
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
      refusals: [...offered.refusals, ...refusalsFor(reasons, { name: actor.name, force, held, most, count })],
    };
  },
});

/** The drain of summoning and banishing, once the spirit has rolled. */
function drainFrom(drain: Drain, { targets: [spirit] }: Outcome, times = 1): IncomingDamage[] {
  return drainThreats(drain, [{ label: phrase("SR6.Magic.spiritHits"), value: times * (spirit?.hits ?? 0) }]);
}

const summonResolver = registerResolver("summoning", SummonFacts, {
  threats: ({ facts }, outcome) => drainFrom(facts.drain, outcome),
  consequences(declaration, outcome) {
    const services = effectiveNetHits(outcome);
    return services > 0 ? [createSpirit(declaration, declaration.facts.calling, services)] : [];
  },
  verdicts: netHitsVerdicts((count) => phrase("SR6.Magic.services", { count }), "SR6.Magic.noSpirit"),
});

const BanishFacts = v.object({ services: v.number(), drain: Drain });

export const banish = defineMagicAction("banish", "conjuring", {
  to: SPIRITS,
  planes: () => ["physical", "astral"],
  test: BANISHING,
  isFor: trainedIn("conjuring"),
  cost: "major",
  options: { centering: CENTERING_OPTION },
  choicesIn: hideUnlearnedOptions,
  aimed: true,
  plan(context) {
    const { actor, options } = context;
    const { spirit, ...target } = requireSpiritTarget(context);
    return {
      resolver: banishResolver({ services: spirit.services, drain: drainOn(actor.id, actor.character, options) }),
      needsNetHit: true,
      test: { ...BANISHING, tags: ["banish", `banish.${spirit.type}`] },
      targets: [{ ...participantRefOf(target), opposition: barePool(2 * spirit.force) }],
      extraMinors: Number(options.centering === true),
      details: [describeDrainFormula(context.readings.banishingDrain === "book" ? "twiceOpposing" : "opposing")],
      refusals: refusalsFor({ minion: spirit.minion }, { name: target.name }),
    };
  },
});

const banishResolver = registerResolver("banishing", BanishFacts, {
  threats: ({ facts, readings }, outcome) =>
    drainFrom(facts.drain, outcome, readings.banishingDrain === "book" ? 2 : 1),
  consequences({ facts, targets: [spirit], label }, outcome) {
    const count = effectiveNetHits(outcome);
    if (!spirit || count < 1) return [];
    const lost = changeCount("services", spirit, "services", -Math.min(count, facts.services), label);
    return count < facts.services ? lost : [...lost, markDeparted(spirit)];
  },
});
