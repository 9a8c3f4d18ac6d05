import { compact } from "es-toolkit";
import * as v from "valibot";
import { keepOnlyChoices, LASTING_CHOICES, type Choices } from "../actions/roll-options";
import { changeCount, type Consequence } from "../changes/consequence";
import { reserveLabel } from "../character/reserves";
import { reactionLabel, type Test } from "../character/test";
import { sum } from "../core/breakdown";
import { phrase, refusal, type Text } from "../core/text";
import type { EditableNumber, RollRow, Verdict } from "../exchange/report";
import type { Answer, LiveActors, Prompt, ProposedStep, Resolution, Step } from "../exchange/ruleset";
import { proposeStep } from "../exchange/steps";
import { withoutUndefined } from "../util/lists";
import { AttemptAnswer } from "./answer";
import { Attempts, type Attempt, type AttemptPrompt } from "./attempts";
import {
  extendedActionTime,
  hasRiskFailed,
  hasSpentNothing,
  LEAD,
  ReservesStep,
  RISK_SUCCEEDS_FROM,
  type AttemptStep,
  type DecisionStep,
  type DifficultyStep,
} from "./steps";

/** The optional prompts for an attempt: a decision, or a retry of one that fell short with nothing spent. */
type Offered = DecisionStep["decision"] | "closeGap";

function offer(what: Offered, { id, party, test }: AttemptPrompt): Prompt {
  const labelled: Test = { ...test, label: phrase(`SR6.Decision.${what}`), reactions: undefined };
  // The price of a failed risk must be paid however late it is chosen, so those prompts outlast the round.
  const lasts = what === "stress" || what === "consequence";
  return { id: `${what}:${id}`, party, test: labelled, optional: true, asks: what === "closeGap", lasts };
}

function decisionAnswer(step: DecisionStep): Answer {
  const none = (): never[] => [];
  const label = phrase(`SR6.Decision.${step.decision}`);
  const nothing = { rating: sum([]), choices: [], ticks: [], notes: none, offers: none, odds: () => null };
  return { label, ...nothing, ...proposeStep(step) };
}

/** An exchange under the Reserves ruleset. */
export class ReservesResolution extends Attempts implements Resolution {
  /** By the id of the prompt that each decision is about. */
  readonly #decisions = new Map<string, DecisionStep>();

  take(step: Step): boolean {
    if (!v.is(ReservesStep, step)) return false;
    if (step.type === "attempt") return this.#takeAttempt(step);
    if (step.type === "decision") {
      if (!this.#offersOn(step.prompt, step.party).includes(step.decision)) return false;
      this.#decisions.set(step.prompt, step);
      return true;
    }
    if (!this.#lacksDifficulty) return false;
    this.given = step.value;
    this.reconsider();
    return true;
  }

  prompts(): Prompt[] {
    const due = this.calls().filter(({ id }) => !this.#decisions.has(id));
    const offers = [...due, ...this.all].flatMap((call) =>
      this.#offersOn(call.id, call.party).map((what) => offer(what, call)),
    );
    return [...due, ...offers];
  }

  verdicts(): Verdict[] | undefined {
    const { lead } = this;
    const { interval, targets } = this.stage.declaration;
    const { success, netHits } = this.outcome();
    if (lead && targets.length > 0 && lead.step.tie === "stands" && this.tied().length === targets.length)
      return [{ tone: "neutral", label: phrase("SR6.Reserves.tie") }];
    if (!lead || !(interval ?? lead.step.deadline) || success === null) return undefined;
    if (!success) return [{ tone: "failure", label: phrase("SR6.Verdict.failure") }];
    const time = extendedActionTime(interval, netHits + 1, lead.step);
    return [{ tone: "success", label: phrase("SR6.Verdict.extended.success", { time }) }];
  }

  consequences(): Consequence[] {
    return this.#costsOf(this.#shown);
  }

  sealedCosts(): Consequence[] {
    return this.#costsOf(this.isSealed ? this.all : []);
  }

  #costsOf(attempts: Attempt[]): Consequence[] {
    return attempts.flatMap(({ id, party: partyId, step: { paid, certain } }) => {
      const { actor, label } = this.stage.declaration;
      const party = this.stage.party(partyId) ?? actor;
      const { reserve, points = 0, essence = 0 } = paid ?? {};
      return [
        ...(reserve ? changeCount(`points-${id}`, party, `reserves-${reserve}`, -points, reserveLabel(reserve)) : []),
        ...changeCount(`essence-${id}`, party, "essenceSpent", essence, label),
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
      const goal = role === "lead" && targets.length > 1 ? null : this.goal(attempt);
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
        rating: this.score(attempt),
        glitch: "none",
        notes: compact(notes),
      };
    });
  }

  figures(): EditableNumber[] {
    const label = phrase("SR6.Reserves.difficultyName");
    const party = this.stage.declaration.actor.id;
    const given = { field: "given", label, party, ...sum([{ label, value: this.given ?? 0 }]) };
    return [
      ...(this.#lacksDifficulty ? [given] : []),
      ...this.passiveTargets.flatMap((target) => this.passiveFigure(target) ?? []),
      // Teamwork is hidden while bids are sealed, because the helpers' scores would reveal the bid.
      ...(this.isSealed ? [] : Object.values(this.teamwork() ?? {})),
      ...this.harms.figures(),
    ];
  }

  notes(): Text[] {
    const named = (key: string, party: string): Text => phrase(key, { name: this.stage.nameOf(party) });
    const backedOut = [...this.#decisions.values()].filter(({ decision }) => decision === "backOut");
    const { tie = "targets" } = this.lead?.step ?? {};
    return [
      ...(this.isSealed ? this.all.map(({ party }) => named("SR6.Reserves.committed", party)) : []),
      ...this.tied().map(({ id }) => named(`SR6.Tied.${tie}`, id)),
      ...backedOut.map(({ party }) => named("SR6.Reserves.backedOut", party)),
      ...(this.#lacksDifficulty && this.given === undefined ? [phrase("SR6.Reserves.noDifficulty")] : []),
    ];
  }

  answer({ id: wanted, party }: Prompt, choices: Choices, present: LiveActors): Answer {
    const [id = "", what] = wanted.split(":").reverse();
    const offered = this.#offersOn(id, party).find((one) => one === what);
    if (offered && offered !== "closeGap")
      return decisionAnswer({ type: "decision", party, prompt: id, decision: offered });
    const call = offered ? this.get(id) : !what && this.#open(id, party);
    if (!call) throw refusal("SR6.Refusal.answered");
    // A retry keeps the choices that describe the test.
    const same = offered && call.lead ? keepOnlyChoices(this.stage.declaration.options, LASTING_CHOICES) : {};
    return new AttemptAnswer(this, call, { ...same, ...withoutUndefined(choices) }, present);
  }

  offers(): never[] {
    return [];
  }

  spend(): never {
    throw refusal("SR6.Refusal.reservesEdge");
  }

  amend({ field, party }: EditableNumber, value: number): ProposedStep | null {
    const step: DifficultyStep = { type: "difficulty", party, waived: [], value };
    return field === "given" ? proposeStep(step) : null;
  }

  get #shown(): Attempt[] {
    return this.isSealed ? [] : this.all;
  }

  /** A plain test with nothing to beat, to which the GM can still give a difficulty. */
  get #lacksDifficulty(): boolean {
    const { kind, threshold, targets } = this.stage.declaration;
    return kind === "plain" && threshold === null && targets.length === 0 && this.lead !== undefined;
  }

  #open(id: string, party: string): AttemptPrompt | undefined {
    return this.#decisions.has(id) ? undefined : this.call(id, party);
  }

  #offersOn(id: string, party: string): Offered[] {
    const attempt = this.get(id);
    if (this.#decisions.has(id) || (attempt && attempt.party !== party)) return [];
    if (!attempt) {
      const isDeclinable = this.call(id, party)?.role === "check" && this.harms.behind({ id, party })?.declinable;
      return isDeclinable ? ["backOut"] : [];
    }
    const { role, test, step } = attempt;
    if (hasRiskFailed(step)) return ["consequence", "stress"];
    const isOpen = (role === "check" || (role === "lead" && !this.hasBids)) && test.kind !== "bare";
    return isOpen && hasSpentNothing(step) && this.hasFailed(attempt) ? ["closeGap"] : [];
  }

  #takeAttempt(step: AttemptStep): boolean {
    const { prompt = LEAD, party, reaction } = step;
    const again = !hasSpentNothing(step) && this.#offersOn(prompt, party).includes("closeGap");
    const call = again ? this.get(prompt) : this.#open(prompt, party);
    if (!call || (reaction && !call.test.reactions?.some(({ id }) => id === reaction))) return false;
    this.add({ ...call, step });
    return true;
  }
}
