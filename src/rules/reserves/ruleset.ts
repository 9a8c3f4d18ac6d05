import * as v from "valibot";
import { tagsOf } from "../character/test";
import { chosenTest } from "../exchange/declare";
import type { Choices } from "../exchange/options";
import { NO_OUTCOME, type Figure, type Outcome, type Row } from "../exchange/report";
import type { Answer, Present, Prompt, Resolution, Ruleset, Stage, Step } from "../exchange/ruleset";
import { Sum } from "../parts";
import { phrase, Refusal } from "../text";
import { scoreOf } from "./score";

const AttemptStep = v.object({ type: v.literal("attempt"), party: v.string(), score: Sum });

const CHOICES: (keyof Choices)[] = ["attribute", "specialization", "modifier", "ticks"];
const DICE_CHOICES = ["wild", "method", "boost", "advantage"] as const;

const none = (): never[] => [];

function noEdge(): never {
  throw new Refusal(phrase("SR6.Refusal.reservesEdge"));
}

/** A plain test: a score against a difficulty, where a tie fails. */
class ReservesResolution implements Resolution {
  #score: Sum | null = null;

  constructor(private readonly stage: Stage) {}

  injuries = none;
  consequences = none;
  figures = none;
  notes = none;
  offers = none;
  canSpendOn = (): boolean => false;
  spend = noEdge;
  amend = (): null => null;

  take(step: Step): boolean {
    if (!v.is(AttemptStep, step) || this.prompts()[0]?.party !== step.party) return false;
    this.#score = step.score;
    return true;
  }

  prompts(): Prompt[] {
    const { actor, test } = this.stage.declaration;
    return test && !this.#score ? [{ id: "lead", party: actor.id, test, lead: true }] : [];
  }

  outcome(): Outcome {
    const score = this.#figure()?.total;
    const difficulty = this.stage.threshold();
    if (score === undefined) return NO_OUTCOME;
    const success = difficulty === null ? null : score > difficulty;
    const netHits = difficulty === null ? score : Math.max(0, score - difficulty - 1);
    return { ...NO_OUTCOME, attempts: 1, pool: score, hits: score, success, netHits };
  }

  rows(): Row[] {
    const { actor, label } = this.stage.declaration;
    const rating = this.#figure();
    return rating ? [{ id: "lead", party: actor.id, label, dice: [], rating, glitch: "none", notes: [] }] : [];
  }

  answer(prompt: Prompt, choices: Choices, present: Present): Answer {
    if (DICE_CHOICES.some((choice) => choices[choice] !== undefined)) noEdge();
    const character = present.characterOf(this.stage.declaration.actor);
    const test = chosenTest(prompt.test, choices);
    const score = scoreOf(character, test, choices);
    return {
      label: phrase("SR6.Figure.score"),
      rating: score,
      choices: CHOICES,
      ticks: character?.modifiers.ticks({ tags: tagsOf(test), ticks: choices.ticks }) ?? [],
      refusals: [],
      notes: none,
      offers: none,
      odds: () => null,
      take: () => Promise.resolve([{ type: "attempt", party: prompt.party, score }]),
    };
  }

  #figure(): Figure | null {
    return (
      this.#score &&
      this.stage.figure("score", phrase("SR6.Figure.score"), this.stage.declaration.actor.id, this.#score)
    );
  }
}

export const reservesRuleset: Ruleset = {
  id: "reserves",
  rate: scoreOf,
  actions: [],
  admit({ targets, helpers, interval, needsHit, test }) {
    if (targets.length + helpers.length > 0 || interval || needsHit || test?.kind === "bare") {
      throw new Refusal(phrase("SR6.Refusal.reservesPlain"));
    }
  },
  resolve: (stage) => new ReservesResolution(stage),
};
