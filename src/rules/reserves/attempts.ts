import { compact } from "es-toolkit";
import { requiredThreshold } from "../actions/table-actions";
import type { Test } from "../character/test";
import { partIf, sum } from "../core/breakdown";
import { phrase } from "../core/text";
import { Answers, type Resistance } from "../exchange/damage-tracker";
import type { Target } from "../exchange/declaration";
import { NO_OUTCOME, type EditableNumber, type Outcome, type ShownDamage } from "../exchange/report";
import type { ExchangeContext, Prompt } from "../exchange/ruleset";
import { countMatchingMembers, reservesContextOf, type ReservesContext } from "./context";
import { isBidder, type PassiveOpposition } from "./difficulty";
import { DICE_PER_POINT } from "./score";
import { hasRiskFailed, LEAD, RISK_SUCCEEDS_FROM, type AttemptStep } from "./steps";

/** A `check` is a test that the outcome requires of a participant. A `soak` only reduces damage, and cannot succeed or fail. */
type AttemptRole = "help" | "lead" | "bid" | "check" | "soak";

/** An attempt that the exchange calls for. */
export interface AttemptPrompt extends Prompt {
  role: AttemptRole;
}

export interface Attempt extends AttemptPrompt {
  step: AttemptStep;
}

type OpposingTarget = Target & { opposition: Test };
type Passives = Partial<Record<string, PassiveOpposition>>;
type Result = Pick<Outcome, "success" | "netHits">;

const FAILURE: Result = { success: false, netHits: 0 };

/** The attempts of one exchange: which are due, and the results of those already made. */
export class Attempts extends Answers<Attempt> {
  readonly setting: ReservesContext;
  /** The difficulty that the GM gave afterwards to an action that had none. */
  given: number | undefined;
  readonly #bidders: Map<string, Target>;

  constructor(stage: ExchangeContext) {
    super(stage);
    const { targets, test } = stage.declaration;
    this.setting = reservesContextOf(stage.declaration);
    this.#bidders = new Map(targets.flatMap((target) => (test && isBidder(target, test) ? [[target.id, target]] : [])));
  }

  get lead(): Attempt | undefined {
    return this.get(LEAD);
  }

  get hasBids(): boolean {
    return this.#bidders.size > 0;
  }

  /** Until every bid is in, none of them is shown or paid for. */
  get isSealed(): boolean {
    return this.hasBids && (!this.lead || [...this.#bidders.keys()].some((id) => !this.get(`bid-${id}`)));
  }

  /** The targets who oppose without bidding. The lead's attempt stores the difficulty of each. */
  get passiveTargets(): OpposingTarget[] {
    const { targets } = this.stage.declaration;
    return targets.filter((one): one is OpposingTarget => !!one.opposition && !this.#bidders.has(one.id));
  }

  add(attempt: Attempt): void {
    const { id, party, role } = attempt;
    const isResistance = (role === "check" || role === "soak") && !this.made.has(id);
    this.made.set(id, attempt);
    if (isResistance) this.harms.noteResisted(id, party);
    else this.harms.reconsider();
  }

  /** A score must be greater than its difficulty, and so is worth one hit less than it shows. */
  resisted(id: string, harm?: ShownDamage): Resistance | undefined {
    const attempt = this.get(id);
    if (!attempt) return undefined;
    const { step } = attempt;
    const score = this.score(attempt).total;
    const difficulty = harm && requiredThreshold(harm);
    if (typeof difficulty !== "number") return { hits: hasRiskFailed(step) ? 0 : score, reaction: step.reaction };
    const { success, netHits } = this.#result(attempt, difficulty);
    return { hits: success ? difficulty + netHits : Math.min(score, difficulty - 1) };
  }

  /** The attempts that are due: helpers, then the lead and any bids, then whoever must resist. */
  calls(): AttemptPrompt[] {
    const helping = this.#helpCalls();
    if (helping.length > 0) return helping;
    const bids = [...this.#bidders.keys()].map((party) => this.#bidCall(party));
    const resisting = this.harms.prompts().map((prompt) => this.#resistCall(prompt));
    return compact([this.#leadCall(), ...bids, ...resisting]);
  }

  /** One of `calls`, found without listing them all. */
  call(id: string, party: string): AttemptPrompt | undefined {
    const helping = this.#helpCalls();
    const isWanted = (call?: AttemptPrompt): boolean => call?.id === id && call.party === party;
    if (helping.length > 0) return helping.find(isWanted);
    return [this.#leadCall(), this.#bidCall(party), this.#resistCall(this.harms.prompt(id, party))].find(isWanted);
  }

  /** The team's bonus and its cap, each of which the GM can edit. */
  teamwork(): { bonus: EditableNumber; cap: EditableNumber } | undefined {
    const { stage } = this;
    const { team } = this.setting;
    if (!team) return undefined;
    const { id } = stage.declaration.actor;
    const cap = stage.figure("teamCap", phrase("SR6.Reserves.teamCap"), id, sum([team.cap]));
    const count = countMatchingMembers(team, (helper) => this.#scoreOn(`help-${helper}`));
    const parts = [{ label: phrase("SR6.Reserves.matching"), value: count }];
    return { cap, bonus: stage.figure("teamwork", phrase("SR6.Part.teamwork"), id, sum(parts, { max: cap.total })) };
  }

  score({ id, party, role, step }: Attempt): EditableNumber {
    const bonus = role === "lead" ? this.teamwork()?.bonus.total : 0;
    const value = sum([...step.score.parts, ...partIf(phrase("SR6.Part.teamwork"), bonus)]);
    const label = phrase(role === "soak" ? "SR6.Reserves.soak" : "SR6.Figure.score");
    return this.stage.figure(id === LEAD ? "score" : `score.${id}`, label, party, value);
  }

  passiveFigure({ id, name }: Target, passives: Passives = this.lead?.step.passives ?? {}): EditableNumber | undefined {
    const { difficulty } = passives[id] ?? {};
    if (!difficulty) return undefined;
    return this.stage.figure(`difficulty.${id}`, phrase("SR6.Reserves.against", { name }), id, difficulty);
  }

  /** The difficulty of the action itself, or against one target. Null where there is none. */
  difficulty(target?: Target, passives?: Passives): number | null {
    const figures = [this.stage.threshold(), this.given, target && this.passiveFigure(target, passives)?.total];
    const known = figures.filter((figure) => typeof figure === "number");
    if (known.length > 0) return Math.max(...known);
    return target && this.stage.declaration.needsHit ? 0 : null;
  }

  /** The difficulty that a prompt's attempt must beat. Against several targets, the highest one. */
  goal(call: AttemptPrompt, passives?: Passives): number | null {
    const harm = call.role === "check" && this.harms.behind(call);
    if (call.role !== "lead") return harm ? requiredThreshold(harm) : null;
    const { targets } = this.stage.declaration;
    const each = [undefined, ...targets].flatMap((target) => this.difficulty(target, passives) ?? []);
    return each.length > 0 ? Math.max(...each) : null;
  }

  hasFailed(attempt: Attempt): boolean {
    if (attempt.role === "lead") return this.outcome().success === false;
    return this.#result(attempt, this.goal(attempt)).success === false;
  }

  /** The bidders whose score equals the lead's. */
  tied(): Target[] {
    const { lead } = this;
    if (!lead || this.isSealed) return [];
    const score = this.score(lead).total;
    return [...this.#bidders.values()].filter(({ id }) => this.#scoreOn(`bid-${id}`) === score);
  }

  outcome(): Outcome {
    const { targets, test } = this.stage.declaration;
    const { lead } = this;
    if (!lead || this.isSealed) return test ? NO_OUTCOME : { ...NO_OUTCOME, attempts: 1 };
    const score = this.score(lead).total;
    const hits = hasRiskFailed(lead.step) ? 0 : score;
    const basics = { pool: score, hits, glitch: "none", attempts: 1, atLeast: 1 } as const;
    if (targets.length === 0) return { ...basics, ...this.#result(lead, this.difficulty(), score), targets: [] };
    const each = targets.map((target) => this.#against(lead, target, score));
    const netHits = Math.max(...each.map((target) => target.netHits));
    return { ...basics, success: each.some(({ success }) => success), netHits, targets: each };
  }

  #result(attempt: Attempt, difficulty: number | null, score = this.score(attempt).total): Result {
    const { step } = attempt;
    if (hasRiskFailed(step) && !step.certain) return FAILURE;
    if (difficulty === null) return { success: null, netHits: score };
    const above = score - difficulty + Number(!!step.concession);
    return above > 0 || step.certain ? { success: true, netHits: Math.max(0, above - 1) } : FAILURE;
  }

  #scoreOn(prompt: string): number | undefined {
    const attempt = this.get(prompt);
    return attempt && this.score(attempt).total;
  }

  #against(lead: Attempt, target: Target, score: number): Outcome["targets"][number] {
    const { passives, tie, toss = 0 } = lead.step;
    const common = { party: target.id, glitch: "none" } as const;
    const bid = this.#scoreOn(`bid-${target.id}`);
    const difficulty = this.difficulty(target);
    if (bid !== undefined) {
      const winsTie = tie === "actor" || (tie === "chance" && toss >= RISK_SUCCEEDS_FROM);
      const isEven = score === bid && score > (difficulty ?? -1);
      const toBeat = Math.max(bid, difficulty ?? 0);
      const result = isEven ? { success: winsTie, netHits: 0 } : this.#result(lead, toBeat, score);
      return { ...common, ...result, pool: bid, hits: bid };
    }
    const { success, netHits } = this.#result(lead, difficulty, score);
    const pool = passives?.[target.id]?.pool ?? null;
    return { ...common, success: success ?? true, netHits, pool, hits: pool && Math.floor(pool / DICE_PER_POINT) };
  }

  #helpCalls(): AttemptPrompt[] {
    return this.helpPrompts().map((prompt) => ({ ...prompt, role: "help", asks: true }));
  }

  #leadCall(): AttemptPrompt | undefined {
    const { actor, test } = this.stage.declaration;
    return test && !this.lead ? { id: LEAD, party: actor.id, role: "lead", test, lead: true, asks: true } : undefined;
  }

  #bidCall(party: string): AttemptPrompt | undefined {
    const test = this.#bidders.get(party)?.opposition;
    const id = `bid-${party}`;
    return test && !this.made.has(id) ? { id, party, role: "bid", test, asks: true } : undefined;
  }

  #resistCall(prompt: Prompt | undefined): AttemptPrompt | undefined {
    const harm = prompt && this.harms.behind(prompt);
    if (!harm) return undefined;
    const asks = harm.declinable && requiredThreshold(harm) !== null;
    return { ...prompt, role: harm.tested ? "check" : "soak", asks };
  }
}
