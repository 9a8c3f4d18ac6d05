import * as v from "valibot";
import { participantRefOf, type Action, type ActionContext, type OutcomeResolver } from "../../actions/action";
import { chosenOrFirst, refusalsFor, toOptionChoices } from "../../actions/option-choices";
import { changeCount, type Consequence } from "../../changes/consequence";
import { EMBODIED, NO_NATURES } from "../../character/nature";
import { specializedTest, trainedIn } from "../../character/test";
import { partIf } from "../../core/breakdown";
import { phrase, type Text } from "../../core/text";
import type { Declaration } from "../../exchange/declaration";
import { effectiveNetHits, type Outcome } from "../../exchange/report";
import { timeTaken } from "../../exchange/verdicts";
import { payKarma } from "../../gear/assets";
import { addUp } from "../../util/lists";
import { describeDrainFormula, Drain, drainOn, drainThreats } from "../drain";
import { spendReagents } from "../enchanting/reagents";
import { requireMagicParticipant } from "../magic-state";
import { createSpirit } from "../spirits/summoning";
import { Ritual } from "./ritual";
import { spellTags, type Spell } from "./spell";

const RitualFacts = v.object({
  ritual: Ritual,
  /** The leader's Magic, and the total Magic of all participants. */
  magic: v.number(),
  allMagic: v.number(),
  drains: v.array(Drain),
  /** The amount by which extra reagents reduce the drain. */
  eased: v.number(),
  spell: v.optional(v.object({ id: v.string(), name: v.string() })),
  minion: v.optional(v.object({ model: v.string(), name: v.string(), force: v.number() })),
  /** The world time at which the ritual is sealed. */
  sealed: v.number(),
});
type RitualFacts = v.InferOutput<typeof RitualFacts>;

const LEAST_DRAIN = 2;
const OTHER_TRADITION_PENALTY = -2;
const MINION_FORCE = 2;
const VOLUME_PER_MAGIC = 50;

function spellsFor({ carries }: Ritual, { actor }: ActionContext): Spell[] {
  return carries
    ? requireMagicParticipant(actor)
        .magicState()
        .spells.filter(({ category }) => category === carries)
    : [];
}

export function ritualAction(ritual: Ritual): Action {
  const { name, img, keywords, carries, minion: servant } = ritual;
  const id = `item.${ritual.id}`;
  const tags = ["ritual", id, ...keywords.map((word) => `ritual.${word}`), ...(carries ? spellTags(carries) : [])];
  return {
    id,
    label: name,
    group: "ritual",
    by: EMBODIED,
    to: NO_NATURES,
    test: specializedTest("sorcery", "ritualSpellcasting", tags),
    isFor: trainedIn("sorcery"),
    img,
    terms: [
      "spell",
      "reagents",
      ...(servant ? (["hours"] as const) : []),
      ...(ritual.karma ? (["permanent"] as const) : []),
    ],
    needsCompendium: servant ? "spirits" : undefined,
    choicesIn: (context) => ({ spell: toOptionChoices(spellsFor(ritual, context)) }),
    plan(context) {
      const { options, compendiums, now } = context;
      const leader = requireMagicParticipant(context.actor);
      const everyone = [leader, ...context.helpers.map(requireMagicParticipant)];
      const { hours: longer = 0, permanent } = options;
      const threshold = ritual.threshold + longer;
      const { reagents = threshold } = options;
      const spells = spellsFor(ritual, context);
      const spell = spells.find((one) => one.id === options.spell) ?? spells[0];
      const model = servant
        ? chosenOrFirst(
            (compendiums.spirits ?? []).filter((one) => one.id === servant),
            servant,
            "SR6.Cannot.noSpiritTypes",
          )
        : undefined;
      const burned = spendReagents(leader, reagents);
      const paid = payKarma(leader, permanent ? ritual.karma : 0, name);
      const facts: RitualFacts = {
        ritual,
        magic: leader.character.awakening.magic,
        allMagic: addUp(everyone.map(({ character }) => character.awakening.magic)),
        drains: everyone.map((one) => drainOn(one.id, one.character)),
        eased: threshold > 0 ? Math.max(0, Math.floor(reagents / threshold) - 1) : 0,
        spell: spell && { id: spell.id, name: spell.name },
        minion: model && { model: model.uuid, name: model.name, force: MINION_FORCE + longer },
        sealed: now + 3600 * (ritual.hours + longer),
      };
      const { tradition } = leader.character.awakening;
      const reasons = {
        lodge: leader.magicState().lodge < 1,
        ritualSpell: carries && !spell,
        ritualReagents: reagents < threshold,
      };
      return {
        kind: "ritual",
        facts,
        threshold,
        helpers: everyone.slice(1).map((one) => ({
          ...participantRefOf(one),
          extra: partIf(
            phrase("SR6.Magic.stranger"),
            one.character.awakening.tradition === tradition ? 0 : OTHER_TRADITION_PENALTY,
          ),
        })),
        details: [
          phrase("SR6.Detail.threshold", { threshold }),
          timeTaken("hour", ritual.hours + longer),
          describeDrainFormula(facts.eased > 0 ? "eased" : "sealing", facts.eased),
          ...(spell ? [spell.name] : []),
          ...keywords.map((keyword) => phrase(`SR6.Keyword.${keyword}`)),
        ],
        costs: burned.costs,
        refusals: [
          ...refusalsFor(reasons, {
            name: leader.name,
            force: 1,
            drams: threshold,
            category: phrase(`SR6.Category.${carries}`),
          }),
          ...burned.refusals,
          ...paid.refusals,
        ],
      };
    },
  };
}

function hoursOf({ ritual: { outcome } }: RitualFacts, hits: number): number {
  return { "": 0, hours: hits, threeHours: 3 * hits, doubling: 2 ** hits, days: 24 * hits, weeks: 168 * hits }[
    outcome.lasts
  ];
}

function ritualNotes(sealing: RitualFacts, outcome: Outcome, isPermanent: boolean): Text[] {
  const {
    magic,
    allMagic,
    ritual: {
      outcome: { rating, reach, lasts },
    },
  } = sealing;
  const hits = effectiveNetHits(outcome);
  const value = { "": 0, radius: magic, volume: VOLUME_PER_MAGIC * allMagic, sense: 100 * (magic + outcome.hits) }[
    reach
  ];
  const time =
    lasts === "days" || lasts === "weeks"
      ? timeTaken(lasts === "days" ? "day" : "week", hits)
      : timeTaken("hour", hoursOf(sealing, hits));
  return [
    ...(rating ? [phrase("SR6.Sheet.ratingFigure", { rating: hits + (rating === "hits" ? 0 : magic) })] : []),
    ...(reach ? [phrase(`SR6.Reach.${reach}`, { value })] : []),
    ...(lasts ? [isPermanent ? phrase("SR6.Duration.permanent") : phrase("SR6.Magic.lasts", { time })] : []),
  ];
}

function ritualFactsOf({ facts }: Declaration): RitualFacts | undefined {
  return v.is(RitualFacts, facts) ? facts : undefined;
}

export const ritualResolver: OutcomeResolver = {
  threats(declaration, { hits }) {
    const { drains = [], eased = 0 } = ritualFactsOf(declaration) ?? {};
    const drain = Math.max(LEAST_DRAIN, 2 * hits);
    const parts = [
      { label: phrase("SR6.Magic.sealing"), value: drain },
      ...partIf(phrase("SR6.Use.reagents"), -Math.min(eased, drain - LEAST_DRAIN)),
    ];
    return drains.flatMap((one) => drainThreats(one, parts));
  },
  consequences(declaration, outcome): Consequence[] {
    const sealing = ritualFactsOf(declaration);
    const hits = effectiveNetHits(outcome);
    if (!sealing || !outcome.success) return [];
    const { minion, ritual, sealed } = sealing;
    const until = sealed + 3600 * hoursOf(sealing, hits);
    return [
      ...changeCount(
        "karma",
        declaration.actor,
        "karma",
        declaration.options.permanent ? -ritual.karma : 0,
        ritual.name,
      ),
      ...(minion && hits > 0 ? [createSpirit(declaration, { ...minion, until, options: [] }, 0)] : []),
    ];
  },
  notes(declaration, outcome) {
    const sealing = outcome.success ? ritualFactsOf(declaration) : undefined;
    const reminder = sealing?.ritual.reminder;
    return sealing
      ? [...ritualNotes(sealing, outcome, declaration.options.permanent === true), ...(reminder ? [reminder] : [])]
      : [];
  },
  /** Offers a follow-up action that casts the ritual's spell. An anchored ritual holds the spell itself, and so offers none. */
  sequels(declaration, { success }) {
    const { spell, ritual } = ritualFactsOf(declaration) ?? {};
    return success && spell && !ritual?.keywords.includes("anchored")
      ? [{ label: phrase("SR6.Magic.cast", { spell: spell.name }), action: `item.${spell.id}`, options: {} }]
      : [];
  },
};
