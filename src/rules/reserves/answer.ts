import * as v from "valibot";
import { chosenTest } from "../actions/declare";
import { LASTING_CHOICES, otherRulesetRefusal, TEST_CHOICES, type Choices } from "../actions/roll-options";
import { withFoeModifiers, type Character } from "../character/character";
import { reserveLabel, spendableEssence } from "../character/reserves";
import { tagsOf, testFor, type Test } from "../character/test";
import { partIf, sum, totalOf, type Part, type Sum } from "../core/breakdown";
import { DICE_TARGETS, ROLL_TARGETS } from "../core/modifier-targets";
import type { Checkbox } from "../core/modifiers";
import { phrase, refusal, type Text } from "../core/text";
import { withBoost } from "../edge/boosts";
import type { ParticipantRef } from "../exchange/declaration";
import type { Answer, BoostOffer, DifficultyGap, LiveActors, Roller, Step } from "../exchange/ruleset";
import { isOneOf } from "../util/lists";
import type { AttemptPrompt, Attempts } from "./attempts";
import { difficultyLabel, passiveOppositionOf, type PassiveOpposition } from "./difficulty";
import { edgeActionCost, edgeActionsFor } from "./edge-actions";
import { ATTEMPT_CHOICES, BID_CHOICES, GAP_CHOICES, TIMING_CHOICES, type ChoiceKey } from "./ruleset";
import { reserveFor, reservesScore, soakOf } from "./score";
import {
  afterSealedBids,
  extraPoints,
  gapOptionsFor,
  phaseBonus,
  pointsFromTime,
  refusalsForSpending,
  riskChance,
  temporaryEssenceCost,
  type Spender,
} from "./spending";
import { extendedActionTime, hasSpentNothing, RecordedChoices, type AttemptStep } from "./steps";

const TICKED = ROLL_TARGETS.filter((target) => !isOneOf(DICE_TARGETS, target));

/** The attempt that would answer a prompt, with these choices. */
export class AttemptAnswer implements Answer {
  readonly label: Text;
  readonly rating: Sum;
  readonly #character: Character | null;
  readonly #test: Test;
  readonly #passives: Record<string, PassiveOpposition> | undefined;
  readonly #difficulty: number | null;
  readonly #spender: Spender;
  /** The score without the teamwork bonus, which the GM can still edit. */
  readonly #score: Sum;

  constructor(
    private readonly attempts: Attempts,
    private readonly call: AttemptPrompt,
    private readonly chosen: Choices,
    present: LiveActors,
  ) {
    const { stage, setting } = attempts;
    const { actor, targets, interval, round } = stage.declaration;
    const party = stage.party(call.party) ?? actor;
    const foe = call.role === "lead" ? targets[0] : call.role === "bid" ? actor : undefined;
    const facingOf = (one: ParticipantRef, other?: ParticipantRef): Character | null =>
      withFoeModifiers(present.characterOf(one), other ? present.characterOf(other) : null, other?.uuid);
    const boost = call.role === "lead" ? stage.declaration.options.boost : undefined;
    const character = withBoost(facingOf(party, foe), boost);
    const sealed = present.sealedCosts?.().filter(({ uuid }) => uuid === party.uuid) ?? [];
    const owed = this.#isFirstAttempt ? edgeActionCost(stage.declaration) : [];
    this.#character = character && afterSealedBids(character, [...sealed, ...owed]);
    this.#test = chosenTest(testFor(this.#character, call.test), chosen, this.#character);
    this.#rejectStrays();

    const opposed = call.role === "lead" ? attempts.passiveTargets : [];
    const passives = opposed.map((target) => {
      const passive = passiveOppositionOf(this.#test, target.opposition, facingOf(target, actor), setting.phase);
      return [target.id, passive] as const;
    });
    this.#passives = passives.length > 0 ? Object.fromEntries(passives) : undefined;
    this.#difficulty = attempts.goal(call, this.#passives ?? {});

    const base = this.#baseParts();
    const teamwork = partIf(phrase("SR6.Part.teamwork"), call.role === "lead" ? attempts.teamwork()?.bonus.total : 0);
    this.#spender = {
      name: party.name,
      character: this.#character,
      reserve: reserveFor(this.#test),
      phase: setting.phase,
      isBid: this.#isBid,
      isExtended: call.role === "lead" && (interval !== undefined || !!chosen.deadline),
      inFight: round !== undefined,
      short: this.#difficulty === null ? null : this.#difficulty + 1 - totalOf([...base, ...teamwork]),
    };
    this.#score = sum([...base, ...extraPoints(this.#spender, chosen)]);
    this.rating = sum([...this.#score.parts, ...teamwork]);
    this.label = phrase(call.role === "soak" ? "SR6.Reserves.soak" : "SR6.Figure.score");
  }

  /** Whether this is the actor's first attempt, the only one that can take an Edge action. */
  get #isFirstAttempt(): boolean {
    return this.call.role === "lead" && !this.attempts.get(this.call.id);
  }

  get #isBid(): boolean {
    return this.call.role === "bid" || (this.call.role === "lead" && this.attempts.hasBids);
  }

  /** The choices that this attempt can use. The lead's dialog keeps them all, as its target and difficulty can still change. */
  get #allowed(): ChoiceKey[] {
    const { role, test } = this.call;
    if (role === "soak") return ["modifier", "ticks", ...(test.reactions?.length ? (["reaction"] as const) : [])];
    const { kind, interval } = this.attempts.stage.declaration;
    // Only a plain test that nobody bids against can be made into an extended action.
    const timing = role === "lead" && !this.#isBid && (kind === "plain" || interval) ? TIMING_CHOICES : [];
    if (test.kind === "bare") return ["modifier", ...timing];
    if (role === "help") return [...TEST_CHOICES, "reserve"];
    const tie: ChoiceKey[] = role === "lead" ? ["tie"] : [];
    return [...TEST_CHOICES, ...BID_CHOICES, ...(this.#isBid ? [] : [...GAP_CHOICES, ...timing]), ...tie];
  }

  get choices(): ChoiceKey[] {
    const { kind } = this.attempts.stage.declaration;
    const allowed = this.call.lead && this.#isBid ? [...new Set([...this.#allowed, ...GAP_CHOICES])] : this.#allowed;
    // Only a plain test can be made into a contest.
    const unlikely = kind === "plain" ? [] : ["tie"];
    const idle = this.attempts.setting.phase === "legwork" ? ["reserve", "time", "unlimited"] : [];
    // An attribute changes no skill's score.
    const swapped = this.call.test.skill ? ["attribute"] : [];
    return allowed.filter((choice) => ![...unlikely, ...idle, ...swapped].includes(choice));
  }

  get ticks(): Checkbox[] {
    return this.#character?.modifiers.ticks({ tags: tagsOf(this.#test), ticks: this.chosen.ticks }, TICKED) ?? [];
  }

  get refusals(): Text[] {
    return refusalsForSpending(this.#spender, this.chosen);
  }

  get warning(): Text | undefined {
    return this.chosen.certain ? phrase("SR6.Reserves.sacrificeWarning") : undefined;
  }

  /** What there is to spend, and what it is being spent on. */
  notes(): Text[] {
    const { character, reserve, phase } = this.#spender;
    if (!character || !this.#allowed.includes("reserve")) return [];
    const { value, max } = character.reserves[reserve];
    const { best = 0 } = this.attempts.setting.team ?? {};
    const held = { reserve: reserveLabel(reserve), value, max, essence: spendableEssence(character) };
    return [
      phrase(phase === "legwork" ? "SR6.Reserves.inLegwork" : "SR6.Reserves.inHand", held),
      ...(this.#isBid ? [phrase("SR6.Reserves.sealed")] : []),
      ...(this.call.role === "help" ? [phrase("SR6.Reserves.toHelp", { best })] : []),
    ];
  }

  odds(): null {
    return null;
  }

  offers(): BoostOffer[] {
    const all = this.#isFirstAttempt ? edgeActionsFor(this.#character, this.#test) : [];
    return all.map(({ id, label, reserveCost: cost = 0 }) => ({ boost: id, label, cost, refusals: [], odds: null }));
  }

  gap(): DifficultyGap | null {
    if (this.#difficulty === null || this.#isBid) return null;
    const { chosen } = this;
    const difficulty = Math.max(-1, this.#difficulty - Number(!!chosen.concession));
    const above = this.rating.total - difficulty;
    const { ways = [], isOutOfReach = false } = this.#allowed.includes("risk") ? gapOptionsFor(this.#spender) : {};
    const { interval } = this.attempts.stage.declaration;
    const timing = { ...chosen, time: pointsFromTime(this.#spender, chosen) };
    // A success bought with Essence counts as the narrowest success, however far short the score is.
    const time = extendedActionTime(interval, Math.max(1, above), timing);
    const enough = this.#spender.isExtended ? phrase("SR6.Reserves.takes", { time }) : phrase("SR6.Reserves.enough");
    const short = phrase(isOutOfReach ? "SR6.Reserves.outOfReach" : "SR6.Reserves.short", { count: 1 - above });
    return {
      difficulty: difficultyLabel(Math.max(0, difficulty)),
      label: above > 0 || chosen.certain ? enough : short,
      chance: chosen.certain ? 1 : above > 0 ? riskChance(chosen.risk) : 0,
      ways,
    };
  }

  async take(roller: Roller): Promise<Step[]> {
    const { reserve: points = 0, risk, tie } = this.chosen;
    const essence = temporaryEssenceCost(this.chosen);
    const step: AttemptStep = {
      type: "attempt",
      party: this.call.party,
      prompt: this.call.id,
      score: this.#score,
      paid: points + essence > 0 ? { reserve: this.#spender.reserve, points, essence } : undefined,
      time: pointsFromTime(this.#spender, this.chosen) || undefined,
      risked: risk ? await roller(risk) : undefined,
      toss: tie === "chance" && this.#isBid ? (await roller(1))[0] : undefined,
      passives: this.#passives,
      ...v.parse(RecordedChoices, this.chosen),
    };
    if (hasSpentNothing(step) && this.attempts.get(this.call.id)) throw refusal("SR6.Limit.nothingMore");
    return [step];
  }

  /** Refuses a choice that this attempt does not allow, rather than ignoring it silently. */
  #rejectStrays(): void {
    const { boost } = this.chosen;
    if (boost && (this.call.role !== "lead" || boost !== this.attempts.stage.declaration.options.boost))
      throw otherRulesetRefusal("boost", "reserves");
    // Timing choices carry over between attempts, but are still refused: they would allow taking time in a fight, and
    // replace a contest's verdict.
    const isIdle = (name: ChoiceKey): boolean => LASTING_CHOICES.includes(name) && !TIMING_CHOICES.includes(name);
    const field = ATTEMPT_CHOICES.find((name) => this.chosen[name] && !this.#allowed.includes(name) && !isIdle(name));
    if (field) throw refusal(this.#isBid ? "SR6.Limit.bid" : "SR6.Limit.notHere", { field });
  }

  #baseParts(): Part[] {
    const { role } = this.call;
    const { stage, setting, harms } = this.attempts;
    if (role === "soak")
      return soakOf(this.#character, this.#test, this.chosen, harms.behind(this.call)?.blow === true).parts;
    // The team's best score counts the modifier of the situation, so a helper's must too.
    const shared = role === "help" ? (stage.declaration.options.modifier ?? 0) : 0;
    const modifier = (this.chosen.modifier ?? 0) + shared;
    const own = reservesScore(this.#character, this.#test, { ...this.chosen, modifier });
    const bonus = this.#test.kind ? [] : phaseBonus(setting.phase);
    // Helpers are compared with the best score as it is before any bonus.
    if (role !== "lead") return role === "help" ? own.parts : [...own.parts, ...bonus];

    const { team } = setting;
    const best = partIf(phrase("SR6.Reserves.best"), Math.max(0, (team?.best ?? 0) - own.total));
    const whole = totalOf([...own.parts, ...best]);
    const ways = team?.isGroup ? 1 : (stage.declaration.split?.ways ?? 1);
    const split = partIf(phrase("SR6.Part.split", { ways }), Math.floor(whole / ways) - whole);
    return [...own.parts, ...best, ...split, ...bonus];
  }
}
