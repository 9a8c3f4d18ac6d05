import { compact, pick } from "es-toolkit";
import { chosenTest } from "../actions/declare";
import type { Choices } from "../actions/roll-options";
import { withFoeModifiers, type Character } from "../character/character";
import { OVERDRIVE_DICE } from "../character/overdrive";
import { SKILL_RULES } from "../character/skills";
import { tagsOf, testFor, type Test } from "../character/test";
import { partIf, sum, type Part, type Sum } from "../core/breakdown";
import { LIMITS } from "../core/limits";
import type { ModifierTarget } from "../core/modifier-targets";
import type { Checkbox, RollContext } from "../core/modifiers";
import { phrase, refusal, type Text } from "../core/text";
import { EdgeAccount } from "../edge/account";
import { boostCost, boostNamed, boosts, boostsFor, withBoost, type Boost } from "../edge/boosts";
import { edgeOwnerOf, refusalsForEdgeCost, whyCannotBurn } from "../edge/points";
import type { ParticipantRef } from "../exchange/declaration";
import { isDefaulting, opposingPool, poolOf, teamworkCap } from "../exchange/pool";
import type { Answer, BoostOffer, LiveActors, Odds, Roller, Step } from "../exchange/ruleset";
import { addUp } from "../util/lists";
import { fixedHits, hitDistributionOf } from "./odds";
import { oddsOf, OddsPreview } from "./odds-preview";
import { overdriveOn } from "./overdrive";
import { SMACKDOWN_HITS, type RollPrompt, type Rolls } from "./rolls";
import { boughtHits, type Die } from "./score";
import type { EdgeAward, RollStep } from "./steps";

/** The opponent whom a boost against the other side affects. */
export function foeOf({ stage }: Rolls, { role }: RollPrompt): ParticipantRef | undefined {
  const { actor, targets } = stage.declaration;
  return role === "oppose" ? actor : targets.find(({ opposition }) => role === "lead" && opposition);
}

/** Each 6 adds a die, and so does each 6 on those. */
async function explode(dice: Die[], roller: Roller): Promise<Die[]> {
  const sixes = dice.filter(({ face }) => face === 6).length;
  if (sixes === 0) return dice;
  const extra = (await roller(sixes)).map((face) => ({ face, extra: true }));
  return [...dice, ...(await explode(extra, roller))];
}

/** The roll that would answer a prompt, with these choices. */
export class RollAnswer implements Answer {
  readonly label = phrase("SR6.Figure.pool");
  readonly rating: Sum;
  readonly #party: ParticipantRef;
  readonly #character: Character | null;
  readonly #test: Test;
  readonly #roll: RollContext;
  readonly #method: RollStep["method"];
  readonly #boost: Boost | undefined;
  /** The pool without the wild die and Edge. */
  readonly #base: number;
  readonly #wild: boolean;
  readonly #overdrive: RollStep["overdrive"];

  constructor(
    private readonly rolls: Rolls,
    private readonly call: RollPrompt,
    private readonly chosen: Choices,
    private readonly present: LiveActors,
  ) {
    this.#party = rolls.stage.party(call.party) ?? rolls.stage.declaration.actor;
    const foe = foeOf(rolls, call) ?? (call.lead ? rolls.stage.declaration.targets[0] : undefined);
    const character = present.characterOf(this.#party);
    this.#boost = chosen.boost ? boostNamed(chosen.boost, character) : undefined;
    // The parts of a split pool are one action, which the first part has paid for.
    const boosted = withBoost(character, call.further ? rolls.stage.declaration.options.boost : chosen.boost);
    this.#character = withFoeModifiers(boosted, foe ? present.characterOf(foe) : null, foe?.uuid);
    this.#test = chosenTest(testFor(this.#character, call.test), chosen, this.#character);
    this.#roll = { tags: tagsOf(this.#test), ticks: chosen.ticks };
    this.#method = chosen.method ?? "roll";
    this.#overdrive = overdriveOn(this.#party, this.#character, this.#roll);
    const pool = this.#basePool();
    const { diceCap = Infinity } = rolls.stage.declaration;
    this.#base = Math.max(0, Math.min(diceCap, pool.total) - (this.#boost?.id === "suddenInsight" ? 1 : 0));

    const granted = this.#character?.modifiers.cause("wildDie", this.#roll);
    const usual = granted ? "add" : this.#overdrive && "replace";
    const wild = this.#method === "roll" ? (chosen.wild ?? usual) : undefined;
    const edgeDice = this.#boost?.id === "addEdge" ? this.#character?.attributes.edge.value : 0;
    const wildDie = partIf(phrase("SR6.Part.wildDie"), wild === "add" ? 1 : 0);
    const capped = sum([...pool.parts, ...wildDie], { max: diceCap });
    this.rating = sum([...capped.parts, ...partIf(phrase("SR6.Boost.addEdge"), edgeDice)]);
    this.#wild = Boolean(wild) && this.rating.total > 0;
    const limit = LIMITS.pool.max;
    if (this.#base > limit) throw refusal("SR6.Invalid.pool", { pool: this.#base, limit });
  }

  get choices(): (keyof Choices)[] {
    const own: (keyof Choices)[] = ["attribute", "specialization", "modifier", "wild", "method", "ticks"];
    if (this.call.role === "help" || this.call.further) return own;
    if (this.#test.reactions?.length) own.push("reaction");
    return this.call.lead ? [...own, "boost", "times", "advantage"] : [...own, "boost", "times"];
  }

  get ticks(): Checkbox[] {
    return this.#character?.modifiers.ticks(this.#roll) ?? [];
  }

  get warning(): Text | undefined {
    return this.#method === "smackdown" ? phrase("SR6.Edge.burnWarning") : undefined;
  }

  get refusals(): Text[] {
    const helping = this.call.role === "help" && (this.#boost !== undefined || this.#method === "smackdown");
    return compact([
      helping && phrase("SR6.Refusal.helperEdge"),
      this.#method === "smackdown" && whyCannotBurn(this.#party.name, this.#character),
      ...(this.#boost ? this.#refusalsForBoost(this.#boost) : []),
      this.#overdrive && this.#method !== "roll" && phrase("SR6.Refusal.overdrive"),
      this.#changesEdgeAction() && phrase("SR6.Refusal.declared"),
    ]);
  }

  /** An Edge action shapes the declaration, so the roll can neither add one nor leave one unpaid. */
  #changesEdgeAction(): boolean {
    const { boost: declared } = this.rolls.stage.declaration.options;
    const isEdgeAction = (id?: string): boolean => !!id && !!boostNamed(id, this.#character).requiresTag;
    const isFirst = this.call.lead === true && !this.call.further && !this.call.repeat;
    return isFirst && declared !== this.#boost?.id && (isEdgeAction(declared) || isEdgeAction(this.#boost?.id));
  }

  notes(): Text[] {
    const before = this.rolls.account();
    const after = this.#account();
    const fleeting = after.fleeting(this.call.id);
    const isKnown = this.rolls.stage.declaration.targets.every((target) => this.present.mayKnow(target));
    return [
      ...after.consequences.flatMap(({ key, uuid, label }) => {
        const isTold = uuid === edgeOwnerOf(this.#party) || this.present.mayKnow({ uuid });
        if (!label || !isTold || before.consequences.some((old) => old.key === key)) return [];
        // The label's cause may name a Defense Rating, which the user must not know before committing to the roll.
        return isKnown || typeof label === "string" ? [label] : [{ ...label, key: "SR6.Note.gains" }];
      }),
      ...(fleeting > 0 ? [phrase("SR6.Note.fleeting", { count: fleeting })] : []),
    ];
  }

  odds(): Odds {
    const { rolls, call, rating } = this;
    const prospects = new OddsPreview(rolls, this.present);
    if (this.#method === "buy") return prospects.of(call, fixedHits(boughtHits(rating.total)), this.#base);
    if (this.#method === "smackdown") {
      const spread = fixedHits(SMACKDOWN_HITS);
      const sure = rolls.stage.declaration.readings.smackdown === "book" && call.role !== "resist";
      return sure ? oddsOf(spread, 1) : prospects.of(call, spread, this.#base);
    }
    const fresh = rating.total - (this.#wild ? 1 : 0);
    const dice = { fresh, freshWild: this.#wild, explode: this.#boost?.id === "addEdge" };
    const spread = hitDistributionOf({ ...rolls.scoring({ ...call, ...this.#quirks }), ...dice });
    const lead = call.role === "oppose" && this.#boost?.id === "twosGlitch" ? rolls.opponentsOf(call)[0] : undefined;
    const opponent = lead && hitDistributionOf({ ...prospects.lying(lead), twosGlitch: true });
    return prospects.of(call, spread, this.#base, opponent);
  }

  offers(): BoostOffer[] {
    if (!this.choices.includes("boost") || !this.#character) return [];
    const suited = boostsFor(this.#character).filter((boost) => this.#suits(boost));
    return suited.map((boost) => {
      const { id, repeats = false } = boost;
      const times = repeats ? this.chosen.times : undefined;
      const boosted = new RollAnswer(this.rolls, this.call, { ...this.chosen, boost: id, times }, this.present);
      const theirs = id === "twosGlitch" && new OddsPreview(this.rolls, this.present).opposingGlitch(this.call);
      const label = theirs ? phrase("SR6.Offer.twosGlitch", theirs) : boost.label;
      const cost = boostCost(boost, times, this.#quirks.discount);
      return { boost: id, label, cost, repeats, refusals: boosted.refusals, odds: boosted.odds() };
    });
  }

  async take(roller: Roller): Promise<Step[]> {
    const size = this.#method === "roll" ? this.rating.total : 0;
    const faces = size > 0 ? await roller(size) : [];
    const dice = faces.map((face, index): Die => (this.#wild && index === size - 1 ? { face, wild: true } : { face }));
    const step: RollStep = {
      type: "roll",
      party: this.call.party,
      prompt: this.call.id,
      method: this.#method,
      pool: this.rating,
      base: this.#base,
      dice: this.#boost?.id === "addEdge" ? await explode(dice, roller) : dice,
      awards: this.#awards(),
      ...this.#quirks,
      overdrive: this.#overdrive,
      reaction: this.chosen.reaction,
      boost: this.#boost?.id,
      boostVersion: this.#boost?.version,
      times: this.#boost && this.chosen.times,
      given: this.#boost && !boosts.has(this.#boost.id) ? pick(this.#boost, ["label", "cost"]) : undefined,
    };
    return [step];
  }

  get #quirks(): Pick<RollStep, "barred" | "discount" | "unlucky"> {
    const modifiers = this.#character?.modifiers;
    return {
      barred: modifiers?.cause("noSpending", this.#roll),
      discount: Math.max(0, modifiers?.total("boostDiscount", this.#roll) ?? 0) || undefined,
      unlucky: modifiers?.cause("unlucky", this.#roll) !== undefined || undefined,
    };
  }

  #basePool(): Sum {
    const { rolls, call } = this;
    const extra = [
      ...(this.#test.extra ?? []),
      ...(call.lead ? this.#teamwork() : []),
      ...partIf(phrase("SR6.Part.extended"), call.repeat ? -rolls.leads.length : 0),
      ...partIf(phrase("SR6.Part.edit"), call.repeat ? addUp(rolls.leads.map(({ resized = 0 }) => resized)) : 0),
      ...partIf(phrase("SR6.Target.overdrive"), this.#overdrive && OVERDRIVE_DICE),
      ...partIf(phrase("SR6.Boost.suddenInsight"), this.#boost?.id === "suddenInsight" ? 1 : 0),
      ...(this.#boost && !call.lead ? partIf(this.#boost.label, this.#boost.answering) : []),
    ];
    const { split } = rolls.stage.declaration;
    const test = { ...this.#test, extra };
    const pool = (call.role === "oppose" ? opposingPool : poolOf)(this.#character, test, this.chosen);
    const share = split && call.lead ? Math.floor((pool.total * split.times) / split.ways) : pool.total;
    return sum([...pool.parts, ...partIf(phrase("SR6.Part.split", { ways: split?.ways ?? 1 }), share - pool.total)]);
  }

  #teamwork(): Part[] {
    const { rolls } = this;
    const hits = rolls.hits(rolls.stage.declaration.helpers.flatMap(({ id }) => rolls.get(`help-${id}`) ?? []));
    const limit = teamworkCap(this.#character, this.#test);
    const excess = partIf(phrase("SR6.Part.teamworkCap", { limit }), Math.min(0, limit - hits));
    return [...partIf(phrase("SR6.Part.teamwork"), hits), ...excess];
  }

  #awards(): EdgeAward[] {
    const { call, chosen } = this;
    if (call.role === "help" || call.further) return [];
    const { actor, targets, favours } = this.rolls.stage.declaration;
    const sides = call.lead ? [{ id: actor.id, favours }, ...targets] : [];
    const favoured = call.lead && chosen.advantage ? { actor: [actor], targets }[chosen.advantage] : [];
    const from = (target: ModifierTarget): EdgeAward[] =>
      (this.#character?.modifiers.counting(target, this.#roll) ?? []).flatMap(({ id, source = id, label, value }) => {
        const once = target === "encounterEdge" && { once: source };
        return value > 0 ? [{ party: call.party, label, amount: value, ...once }] : [];
      });
    return [
      ...favoured.map(({ id }) => ({ party: id, label: phrase("SR6.Part.situation"), amount: 1 })),
      ...sides.flatMap(({ id, favours: own = [] }) => own.map((label) => ({ party: id, label, amount: 1 }))),
      // An extended test counts as one test, so its later rolls give no lasting Edge.
      ...(call.repeat ? [] : [...from("edge"), ...from("encounterEdge")]),
      ...from("testEdge").map((award) => ({ ...award, fleeting: true })),
    ];
  }

  /** The account as it would stand once this roll's Edge has been awarded. */
  #account(): EdgeAccount {
    const { id, lead = false } = this.call;
    return this.rolls.account({ type: "awards", roll: id, lead, awards: this.#awards() });
  }

  #suits({ id: boost, when, requiresTag }: Boost): boolean {
    const foe = foeOf(this.rolls, this.call);
    if (boost === "twosGlitch") return foe !== undefined;
    if (boost === "negateEdge") return Boolean(foe?.uuid);
    // An Edge action on a skill shapes the declaration, so only the lead roll can buy it.
    if (requiresTag)
      return this.#roll.tags.includes(requiresTag) && (this.call.lead === true || !requiresTag.startsWith("skill."));
    if (boost !== "suddenInsight") return when === "before";
    const { skill } = this.#test;
    return !!skill && SKILL_RULES[skill].untrained && !!this.#character && isDefaulting(this.#character, this.#test);
  }

  #refusalsForBoost(boost: Boost): Text[] {
    if (!this.#suits(boost)) throw refusal("SR6.Invalid.notBefore", { boost: boost.label });
    if (this.#method !== "roll") return [phrase("SR6.Refusal.unrolled")];
    const account = this.#account();
    const awarded = account.net(this.#party) - this.rolls.account().net(this.#party);
    const coming = awarded + account.fleeting(this.call.id);
    const { barred: edgeBarred = this.#party.edgeBarred, discount } = this.#quirks;
    const cost = boostCost(boost, this.chosen.times, discount);
    return refusalsForEdgeCost({ ...this.#party, edgeBarred }, this.#character, cost, coming);
  }
}
