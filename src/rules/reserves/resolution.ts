import * as v from "valibot";
import { keepOnlyChoices, LASTING_CHOICES, type Choices } from "../actions/roll-options";
import { changeCount, type Consequence } from "../changes/consequence";
import { reserveLabel } from "../character/reserves";
import { reactionLabel, type Test } from "../character/test";
import { sum } from "../core/breakdown";
import { phrase, Refusal, type Text } from "../core/text";
import type { EditableNumber, Outcome, ResistedDamage, RollRow, Verdict } from "../exchange/report";
import type { Answer, ExchangeContext, LiveActors, Prompt, ProposedStep, Resolution, Step } from "../exchange/ruleset";
import { withoutUndefined } from "../util/lists";
import { AttemptAnswer } from "./answer";
import { Attempts, type Attempt, type AttemptPrompt } from "./attempts";
import {
  hasRiskFailed,
  hasSpentNothing,
  LEAD,
  ReservesStep,
  RISK_SUCCEEDS_FROM,
  type AttemptStep,
  type Decision,
  type DecisionStep,
  type DifficultyStep,
} from "./steps";
import { extendedActionTime } from "./timing";

/** The optional prompts for an attempt: a decision, or a retry of one that fell short with nothing spent. */
type Offered = Decision | "closeGap";

function offer(what: Offered, { id, party, test }: AttemptPrompt): Prompt {
  const labelled: Test = { ...test, label: phrase(`SR6.Decision.${what}`), reactions: undefined };
  // The price of a failed risk must be paid however late it is chosen, so those prompts outlast the round.
  const lasts = what === "stress" || what === "consequence";
  return { id: `${what}:${id}`, party, test: labelled, optional: true, asks: what === "closeGap", lasts };
}

function decisionAnswer(step: DecisionStep): Answer {
  const none = (): never[] => [];
  const label = phrase(`SR6.Decision.${step.decision}`);
  return {
    label,
    rating: sum([]),
    choices: [],
    ticks: [],
    refusals: [],
    notes: none,
    offers: none,
    odds: () => null,
    take: () => Promise.resolve([step]),
  };
}

/** An exchange under the Reserves ruleset. */
export class ReservesResolution implements Resolution {
  readonly #attempts: Attempts;
  /** By the id of the prompt that each decision is about. */
  readonly #decisions = new Map<string, DecisionStep>();

  constructor(private readonly stage: ExchangeContext) {
    this.#attempts = new Attempts(stage);
  }

  take(step: Step): boolean {
    if (!v.is(ReservesStep, step)) return false;
    if (step.type === "attempt") return this.#takeAttempt(step);
    if (step.type === "decision") {
      if (!this.#offersOn(step.prompt, step.party).includes(step.decision)) return false;
      this.#decisions.set(step.prompt, step);
      return true;
    }
    if (!this.#lacksDifficulty) return false;
    this.#attempts.given = step.value;
    this.reconsider();
    return true;
  }

  reconsider(): void {
    this.#attempts.harms.reconsider();
  }

  prompts(): Prompt[] {
    const due = this.#attempts.calls().filter(({ id }) => !this.#decisions.has(id));
    const offers = [...due, ...this.#attempts.all].flatMap((call) =>
      this.#offersOn(call.id, call.party).map((what) => offer(what, call)),
    );
    return [...due, ...offers];
  }

  outcome(): Outcome {
    return this.#attempts.outcome();
  }

  injuries(): ResistedDamage[] {
    return this.#attempts.harms.injuries();
  }

  verdicts(): Verdict[] | undefined {
    const { lead } = this.#attempts;
    const { interval, targets } = this.stage.declaration;
    const { success, netHits } = this.outcome();
    if (lead && targets.length > 0 && lead.step.tie === "stands" && this.#attempts.tied().length === targets.length)
      return [{ tone: "neutral", label: phrase("SR6.Reserves.tie") }];
    if (!lead || !(interval ?? lead.step.deadline) || success === null) return undefined;
    const time = extendedActionTime(interval, netHits + 1, lead.step);
    return [
      success
        ? { tone: "success", label: phrase("SR6.Verdict.extended.success", { time }) }
        : { tone: "failure", label: phrase("SR6.Verdict.failure") },
    ];
  }

  consequences(): Consequence[] {
    return this.#costsOf(this.#shown);
  }

  sealedCosts(): Consequence[] {
    return this.#costsOf(this.#attempts.isSealed ? this.#attempts.all : []);
  }

  #costsOf(attempts: Attempt[]): Consequence[] {
    return attempts.flatMap(({ id, party: partyId, step: { paid, certain } }) => {
      const party = this.stage.party(partyId) ?? this.stage.declaration.actor;
      const { label } = this.stage.declaration;
      return [
        ...(paid
          ? changeCount(`points-${id}`, party, `reserves-${paid.reserve}`, -paid.points, reserveLabel(paid.reserve))
          : []),
        ...changeCount(`essence-${id}`, party, "essenceSpent", paid?.essence ?? 0, label),
        ...changeCount(`sacrifice-${id}`, party, "essenceLoss", Number(certain === true), label),
        ...changeCount(`stress-${id}`, party, "stress", Number(this.#decisions.get(id)?.decision === "stress"), label),
      ];
    });
  }

  rows(): RollRow[] {
    return this.#shown.map((attempt) => {
      const { id, party, role, test, step } = attempt;
      const { risked = [], time, concession, certain, reaction } = step;
      const { targets, threshold } = this.stage.declaration;
      const goal = role === "lead" && targets.length > 1 ? null : this.#attempts.goal(attempt);
      const isInHeading = role === "lead" && goal === threshold;
      const notes = [
        goal !== null && !isInHeading && phrase("SR6.Reserves.difficulty", { threshold: goal }),
        reaction && reactionLabel(reaction),
        time && phrase("SR6.Means.time"),
        concession && phrase("SR6.Reserves.conceded", { concession }),
        certain && phrase("SR6.Means.certain"),
        hasRiskFailed(step) && phrase(`SR6.Misfire.${this.#decisions.get(id)?.decision ?? "open"}`),
      ];
      return {
        id,
        party,
        label: role === "help" ? phrase("SR6.Row.help", { test: test.label }) : test.label,
        dice: risked.map((face) => ({ face, hit: face >= RISK_SUCCEEDS_FROM, one: face < RISK_SUCCEEDS_FROM })),
        rating: this.#attempts.score(attempt),
        glitch: "none",
        notes: notes.flatMap((note): Text[] => (note ? [note] : [])),
      };
    });
  }

  figures(): EditableNumber[] {
    const attempts = this.#attempts;
    const label = phrase("SR6.Reserves.difficultyName");
    const given = {
      field: "given",
      label,
      party: this.stage.declaration.actor.id,
      ...sum([{ label, value: attempts.given ?? 0 }]),
    };
    return [
      ...(this.#lacksDifficulty ? [given] : []),
      ...attempts.passiveTargets.flatMap((target) => attempts.passiveFigure(target) ?? []),
      // Teamwork is hidden while bids are sealed, because the helpers' scores would reveal the bid.
      ...(attempts.isSealed ? [] : Object.values(attempts.teamwork() ?? {})),
      ...attempts.harms.figures(),
    ];
  }

  notes(): Text[] {
    const attempts = this.#attempts;
    const named = (key: string, { party }: { party: string }): Text =>
      phrase(key, { name: this.stage.party(party)?.name ?? "" });
    const { tie = "targets" } = attempts.lead?.step ?? {};
    return [
      ...(attempts.isSealed ? attempts.all.map((attempt) => named("SR6.Reserves.committed", attempt)) : []),
      ...attempts.tied().map(({ id }) => named(`SR6.Tied.${tie}`, { party: id })),
      ...[...this.#decisions.values()].flatMap((step) =>
        step.decision === "backOut" ? [named("SR6.Reserves.backedOut", step)] : [],
      ),
      ...(this.#lacksDifficulty && attempts.given === undefined ? [phrase("SR6.Reserves.noDifficulty")] : []),
    ];
  }

  answer({ id: wanted, party }: Prompt, choices: Choices, present: LiveActors): Answer {
    const [id = "", what] = wanted.split(":").reverse();
    const offered = this.#offersOn(id, party).find((one) => one === what);
    if (offered && offered !== "closeGap")
      return decisionAnswer({ type: "decision", party, prompt: id, decision: offered });
    const call = offered ? this.#attempts.get(id) : !what && this.#open(id, party);
    if (!call) throw new Refusal(phrase("SR6.Refusal.answered"));
    // A retry keeps the choices that describe the test.
    const same = offered && call.lead ? keepOnlyChoices(this.stage.declaration.options, LASTING_CHOICES) : {};
    return new AttemptAnswer(this.#attempts, call, { ...same, ...withoutUndefined(choices) }, present);
  }

  offers(): never[] {
    return [];
  }

  spend(): never {
    throw new Refusal(phrase("SR6.Refusal.reservesEdge"));
  }

  amend({ field, party }: EditableNumber, value: number): ProposedStep | null {
    const step: DifficultyStep = { type: "difficulty", party, waived: [], value };
    return field === "given" ? { refusals: [], take: () => Promise.resolve([step]) } : null;
  }

  get #shown(): Attempt[] {
    return this.#attempts.isSealed ? [] : this.#attempts.all;
  }

  /** A plain test with nothing to beat, to which the GM can still give a difficulty. */
  get #lacksDifficulty(): boolean {
    const { kind, threshold, targets } = this.stage.declaration;
    return kind === "plain" && threshold === null && targets.length === 0 && this.#attempts.lead !== undefined;
  }

  #open(id: string, party: string): AttemptPrompt | undefined {
    return this.#decisions.has(id) ? undefined : this.#attempts.call(id, party);
  }

  #offersOn(id: string, party: string): Offered[] {
    const attempts = this.#attempts;
    const attempt = attempts.get(id);
    if (this.#decisions.has(id) || (attempt && attempt.party !== party)) return [];
    if (!attempt)
      return attempts.call(id, party)?.role === "check" && attempts.harms.behind({ id, party })?.declinable
        ? ["backOut"]
        : [];
    if (hasRiskFailed(attempt.step)) return ["consequence", "stress"];
    const isOpen =
      (attempt.role === "check" || (attempt.role === "lead" && !attempts.hasBids)) && attempt.test.kind !== "bare";
    return isOpen && hasSpentNothing(attempt.step) && attempts.hasFailed(attempt) ? ["closeGap"] : [];
  }

  #takeAttempt(step: AttemptStep): boolean {
    const { prompt = LEAD, party, reaction } = step;
    const again = !hasSpentNothing(step) && this.#offersOn(prompt, party).includes("closeGap");
    const call = again ? this.#attempts.get(prompt) : this.#open(prompt, party);
    if (!call || (reaction && !call.test.reactions?.some(({ id }) => id === reaction))) return false;
    this.#attempts.add({ ...call, step });
    return true;
  }
}
