import * as v from "valibot";
import { participantRefOf, type Action, type ActionContext } from "../../actions/action";
import {
  checkboxOption,
  chosenOrFirst,
  numberOption,
  PROMINENT,
  storedOptions,
  toOptionChoices,
} from "../../actions/options";
import { changeCount } from "../../changes/consequence";
import { EMBODIED } from "../../character/nature";
import { specializedTest, trainedIn } from "../../character/test";
import { partIf, type Part } from "../../core/breakdown";
import { SECONDS, timeTaken } from "../../core/clock";
import { phrase, refusalsFor, type Text } from "../../core/text";
import { describeDrainFormula, Drain, drainOn, drainThreats } from "../../damage/drain";
import { effectiveNetHits, type Outcome } from "../../exchange/report";
import { payKarma } from "../../gear/assets";
import { registerResolver } from "../../registry";
import { addUp } from "../../util/lists";
import { spendReagents } from "../enchanting/reagents";
import { defineMagicAction, REAGENTS_OPTION, SPELL_OPTION } from "../magic-action";
import { requireMagicParticipant, type MagicParticipant } from "../magic-state";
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

const RITUAL_OPTIONS = {
  spell: SPELL_OPTION,
  hours: numberOption("SR6.Dialog.hours", "rating", PROMINENT),
  reagents: REAGENTS_OPTION,
  permanent: checkboxOption("SR6.Dialog.permanent", PROMINENT),
};

function spellsFor({ carries }: Ritual, { actor }: ActionContext): Spell[] {
  const spells = carries ? requireMagicParticipant(actor).magicState().spells : [];
  return spells.filter(({ category }) => category === carries);
}

function traditionPenalty(leader: MagicParticipant, helper: MagicParticipant): Part[] {
  const isStranger = helper.character.awakening.tradition !== leader.character.awakening.tradition;
  return partIf(phrase("SR6.Magic.stranger"), isStranger ? OTHER_TRADITION_PENALTY : 0);
}

export function ritualAction(ritual: Ritual): Action {
  const { name, img, keywords, carries, minion } = ritual;
  const id = `item.${ritual.id}`;
  const tags = ["ritual", id, ...keywords.map((word) => `ritual.${word}`), ...(carries ? spellTags(carries) : [])];
  return defineMagicAction("ritual", "ritual", {
    id,
    label: name,
    by: EMBODIED,
    test: specializedTest("sorcery", "ritualSpellcasting", tags),
    isFor: trainedIn("sorcery"),
    img,
    options: {
      ...RITUAL_OPTIONS,
      ...(!minion && { hours: undefined }),
      ...(!ritual.karma && { permanent: undefined }),
    },
    needsCompendium: minion ? "spirits" : undefined,
    choicesIn: (context) => ({ spell: toOptionChoices(spellsFor(ritual, context)) }),
    plan(context) {
      const { actor: leader, options, compendiums, now } = context;
      const everyone = [leader, ...context.helpers.map(requireMagicParticipant)];
      const { hours: longer = 0, permanent } = options;
      const threshold = ritual.threshold + longer;
      const { reagents = threshold } = options;
      const spells = spellsFor(ritual, context);
      const spell = spells.find((one) => one.id === options.spell) ?? spells[0];
      const models = (compendiums.spirits ?? []).filter((one) => one.id === minion);
      const model = minion ? chosenOrFirst(models, minion, "SR6.Cannot.noSpiritTypes") : undefined;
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
        sealed: now + SECONDS.hour * (ritual.hours + longer),
      };
      const category = phrase(`SR6.Category.${carries}`);
      const reasons = {
        lodge: leader.magicState().lodge < 1,
        ritualSpell: carries && !spell,
        ritualReagents: reagents < threshold,
      };
      return {
        resolver: ritualResolver(facts),
        threshold,
        helpers: everyone.slice(1).map((one) => ({ ...participantRefOf(one), extra: traditionPenalty(leader, one) })),
        details: [
          phrase("SR6.Detail.threshold", { threshold }),
          timeTaken("hour", ritual.hours + longer),
          describeDrainFormula(facts.eased > 0 ? "eased" : "sealing", facts.eased),
          ...(spell ? [spell.name] : []),
          ...keywords.map((keyword) => phrase(`SR6.Keyword.${keyword}`)),
        ],
        costs: burned.costs,
        refusals: [
          ...refusalsFor(reasons, { name: leader.name, force: 1, drams: threshold, category }),
          ...burned.refusals,
          ...paid.refusals,
        ],
      };
    },
  });
}

function hoursOf({ outcome: { lasts } }: Ritual, hits: number): number {
  return { "": 0, hours: hits, threeHours: 3 * hits, doubling: 2 ** hits, days: 24 * hits, weeks: 168 * hits }[lasts];
}

function ritualNotes({ magic, allMagic, ritual }: RitualFacts, outcome: Outcome, isPermanent = false): Text[] {
  const { rating, reach, lasts } = ritual.outcome;
  const hits = effectiveNetHits(outcome);
  const reaches = { "": 0, radius: magic, volume: VOLUME_PER_MAGIC * allMagic, sense: 100 * (magic + outcome.hits) };
  const unit = lasts === "days" ? "day" : "week";
  const time = lasts === `${unit}s` ? timeTaken(unit, hits) : timeTaken("hour", hoursOf(ritual, hits));
  return [
    ...(rating ? [phrase("SR6.Sheet.ratingFigure", { rating: hits + (rating === "hits" ? 0 : magic) })] : []),
    ...(reach ? [phrase(`SR6.Reach.${reach}`, { value: reaches[reach] })] : []),
    ...(lasts ? [isPermanent ? phrase("SR6.Duration.permanent") : phrase("SR6.Magic.lasts", { time })] : []),
    ...(ritual.reminder ? [ritual.reminder] : []),
  ];
}

const ritualResolver = registerResolver("ritual", RitualFacts, {
  threats({ facts: { drains, eased } }, { hits }) {
    const drain = Math.max(LEAST_DRAIN, 2 * hits);
    const relief = partIf(phrase("SR6.Use.reagents"), -Math.min(eased, drain - LEAST_DRAIN));
    const parts = [{ label: phrase("SR6.Magic.sealing"), value: drain }, ...relief];
    return drains.flatMap((one) => drainThreats(one, parts));
  },
  consequences(declaration, outcome) {
    if (!outcome.success) return [];
    const { minion, ritual, sealed } = declaration.facts;
    const { permanent } = storedOptions(RITUAL_OPTIONS, declaration);
    const hits = effectiveNetHits(outcome);
    const until = sealed + SECONDS.hour * hoursOf(ritual, hits);
    return [
      ...changeCount("karma", declaration.actor, "karma", permanent ? -ritual.karma : 0, ritual.name),
      ...(minion && hits > 0 ? [createSpirit(declaration, { ...minion, until, options: [] }, 0)] : []),
    ];
  },
  notes: ({ facts, options }, outcome) =>
    outcome.success ? ritualNotes(facts, outcome, storedOptions(RITUAL_OPTIONS, { options }).permanent) : [],
  /** Offers a follow-up action that casts the ritual's spell. An anchored ritual holds the spell itself, and so offers none. */
  sequels: ({ facts: { spell, ritual } }, { success }) =>
    success && spell && !ritual.keywords.includes("anchored")
      ? [{ label: phrase("SR6.Magic.cast", { spell: spell.name }), action: `item.${spell.id}`, options: {} }]
      : [],
});
