// Summoning and banishing.

import * as v from "valibot";
import { partyOf, type Action, type Circumstances, type Kind } from "../../actions/action";
import { chosenAmong, listing, refusing } from "../../actions/option-choices";
import { counting, type Consequence } from "../../changes/consequence";
import { BEINGS, NOTHING, SPIRITS } from "../../character/nature";
import { barePool, specialized, trainedIn } from "../../character/test";
import { confidential, phrase } from "../../core/text";
import type { Declaration } from "../../exchange/declaration";
import { measureOf, type Outcome, type Threat } from "../../exchange/report";
import { timeTaken } from "../../exchange/verdicts";
import { addUp } from "../../util/lists";
import { Drain, drainOn, drainThreats, foretellDrain } from "../drain";
import { burning, secondsToTwilight } from "../enchanting/reagents";
import { mage, unlearned, type SpiritType } from "../magic-state";
import { ownOpponent } from "../spells/opposition";
import { leaving, spiritIn } from "./spirit-services";

const FORCE_PER_POWER = 3;
const FORCE_PER_MAGIC = 3;
const SUMMONING = specialized("conjuring", "summoning", ["summon"]);
const BANISHING = specialized("conjuring", "banishing", ["banish"]);

/** What a spirit is made from, short of its services. */
export const Calling = v.object({
  model: v.string(),
  name: v.string(),
  force: v.number(),
  /** The world time at which it leaves. */
  until: v.number(),
  options: v.array(v.string()),
  lent: v.optional(v.string()),
  status: v.optional(v.string()),
});
export type Calling = v.InferOutput<typeof Calling>;

export function arriving(
  { actor }: Declaration,
  { name, force, until, ...calling }: Calling,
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

const Summoning = v.object({ calling: Calling, drain: Drain });

function typesIn({ catalogue }: Circumstances): SpiritType[] {
  return catalogue.spirits.filter(({ minion }) => !minion);
}

function typeIn(circumstances: Circumstances): SpiritType {
  return chosenAmong(typesIn(circumstances), circumstances.options.spirit, "SR6.Cannot.noSpiritTypes");
}

export const summon: Action = {
  id: "magic.summon",
  label: phrase("SR6.Magic.summon"),
  group: "conjuring",
  by: BEINGS,
  to: NOTHING,
  test: SUMMONING,
  isFor: trainedIn("conjuring"),
  cost: "major",
  terms: ["spirit", "force", "powers", "spell", "offering", "astral", "centering"],
  usual: { force: 3 },
  browses: "spirits",
  choicesIn(circumstances) {
    const { optional } = typeIn(circumstances);
    const spells = optional.some(({ innate }) => innate) ? mage(circumstances.actor).arcana().spells : [];
    return {
      ...unlearned(circumstances),
      spirit: listing(typesIn(circumstances)),
      powers: listing(optional),
      spell: listing(spells),
    };
  },
  plan(circumstances) {
    const { options, readings, now } = circumstances;
    const { force = 1, powers = [], offering, astral } = options;
    const actor = mage(circumstances.actor);
    const { id, uuid: model, name, optional } = typeIn(circumstances);
    const { spirits, spells } = actor.arcana();
    const isInnate = optional.some((power) => power.innate && powers.includes(power.id));
    const lent = isInnate ? chosenAmong(spells, options.spell, "SR6.Cannot.noSpell").id : undefined;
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
    const offered = burning(actor, offering ? force : 0);
    const limits = {
      held: addUp(spirits),
      most: FORCE_PER_MAGIC * actor.character.awakening.magic,
      count: Math.floor(force / FORCE_PER_POWER),
    };
    return {
      kind: "summoning",
      needsNetHit: true,
      facts: { calling, drain: drainOn(actor.id, actor.character, options) } satisfies v.InferOutput<typeof Summoning>,
      test: { ...SUMMONING, tags: ["summon", `summon.${id}`] },
      targets: [ownOpponent(actor, name, 2 * force)],
      favours: offering ? [phrase("SR6.Use.reagents")] : [],
      extraMinors: Number(options.centering === true),
      details: [
        name,
        confidential(actor, phrase("SR6.Magic.forceFigure", { force })),
        phrase("SR6.Magic.lasts", { time: timeTaken("hour", Math.round(stays / 360) / 10) }),
        foretellDrain("opposing"),
      ],
      costs: offered.costs,
      refusals: [
        ...offered.refusals,
        ...refusing(
          { force: limits.held + force > limits.most, powers: powers.length > limits.count },
          { name: actor.name, force, ...limits },
        ),
      ],
    };
  },
};

/** The drain of summoning and banishing, once the spirit has rolled. */
function drainFrom(drain: Drain, { targets: [spirit] }: Outcome, times = 1): Threat[] {
  return drainThreats(drain, [{ label: phrase("SR6.Magic.spiritHits"), value: times * (spirit?.hits ?? 0) }]);
}

export const summoning: Kind = {
  threats: ({ facts }, outcome) => (v.is(Summoning, facts) ? drainFrom(facts.drain, outcome) : []),
  consequences(declaration, outcome) {
    const services = measureOf(outcome);
    return v.is(Summoning, declaration.facts) && services > 0
      ? [arriving(declaration, declaration.facts.calling, services)]
      : [];
  },
  verdicts(_declaration, outcome) {
    const count = measureOf(outcome);
    const label = count > 0 ? phrase("SR6.Magic.services", { count }) : phrase("SR6.Magic.noSpirit");
    return outcome.success === null ? [] : [{ tone: count > 0 ? "success" : "failure", label }];
  },
};

const Banishing = v.object({ services: v.number(), drain: Drain });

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
  choicesIn: unlearned,
  aimed: true,
  plan(circumstances) {
    const { id, character } = mage(circumstances.actor);
    const { spirit, ...target } = spiritIn(circumstances);
    const { options } = circumstances;
    return {
      kind: "banishing",
      needsNetHit: true,
      facts: { services: spirit.services, drain: drainOn(id, character, options) } satisfies v.InferOutput<
        typeof Banishing
      >,
      test: { ...BANISHING, tags: ["banish", `banish.${spirit.type}`] },
      targets: [{ ...partyOf(target), opposition: barePool(2 * spirit.force) }],
      extraMinors: Number(options.centering === true),
      details: [foretellDrain(circumstances.readings.banishingDrain === "book" ? "twiceOpposing" : "opposing")],
      refusals: refusing({ minion: spirit.minion }, { name: target.name }),
    };
  },
};

export const banishing: Kind = {
  threats: ({ facts, readings }, outcome) =>
    v.is(Banishing, facts) ? drainFrom(facts.drain, outcome, readings.banishingDrain === "book" ? 2 : 1) : [],
  consequences({ facts, targets: [spirit], label }, outcome) {
    const count = measureOf(outcome);
    if (!v.is(Banishing, facts) || !spirit || count < 1) return [];
    const lost = counting("services", spirit, "services", -Math.min(count, facts.services), label);
    return count < facts.services ? lost : [...lost, leaving(spirit)];
  },
};
