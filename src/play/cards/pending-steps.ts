import { SR6Roll } from "../../dice/roll";
import type { ActorRoll } from "../../foundry/modules";
import { rejectOtherRulesetChoices } from "../../rules/actions/declare";
import type { Choices } from "../../rules/actions/roll-options";
import type { CardRef } from "../../rules/changes/tally";
import { holdsSecret, Refusal, refusal, type Text } from "../../rules/core/text";
import type { Exchange } from "../../rules/exchange/exchange";
import type { LiveActors, Prompt, ProposedStep, Step } from "../../rules/exchange/ruleset";
import { liveActorsAfter } from "../actions/live-actors";
import { isPlayerOwned } from "../actions/participants";
import { authorityOf } from "./card-state";

/** The steps that this user is taking on an exchange, which will go into one message. */
export class PendingSteps {
  readonly steps: Step[] = [];
  readonly rolls: ActorRoll[] = [];
  /** The rolls that some readers of the card are not shown, and so must not see as 3D dice either. */
  readonly unseenRolls: ActorRoll[] = [];
  /** A lock that the GM has waived, which the next step notes on the card. */
  waived: Text[] | undefined;
  /** A cache of the actors with the card's consequences applied, and the participants who have taken a step since it was made. */
  #known: { present: LiveActors; moved: Set<string> } | undefined;

  constructor(
    readonly exchange: Exchange,
    private readonly blind: boolean,
    /** Faces to use before any die is rolled. */
    private readonly kept: number[] = [],
    /** Undefined until the card is posted. */
    private readonly card?: CardRef,
  ) {}

  /** Takes a step that the rules allow, or that the GM waives them for. */
  async take(draft: ProposedStep, waive = false): Promise<void> {
    const waived = this.exchange.unwaived(draft.refusals);
    if (waived.length > 0 && !(waive && game.user.isGM)) throw new Refusal(...waived);
    const rolls: SR6Roll[] = [];
    const steps = await draft.take(async (count) => {
      const faces = this.kept.splice(0, count);
      if (faces.length === count) return faces;
      const roll = await SR6Roll.pool(count - faces.length, this.blind);
      rolls.push(roll);
      return [...faces, ...roll.faces];
    });
    const { uuid: by } = this.exchange.party(steps[0]?.party ?? "") ?? this.exchange.declaration.actor;
    const thrown = rolls.map((roll) => ({ roll, by }));
    (steps.some(({ party }) => this.#isUnseen(party)) ? this.unseenRolls : this.rolls).push(...thrown);
    for (const step of steps) this.add(waived.length > 0 ? { ...step, waived } : step);
  }

  /** An NPC's dice are hidden if it or the acting actor is off stage. The card's readers always see the acting actor's dice. */
  #isUnseen(id: string): boolean {
    const { actor } = this.exchange.declaration;
    const party = this.exchange.party(id) ?? actor;
    return party !== actor && !isPlayerOwned(party) && [party, actor].some(({ name }) => holdsSecret(name));
  }

  add(given: Step): void {
    const step = this.waived ? { ...given, waived: [...this.waived, ...(given.waived ?? [])] } : given;
    this.waived = undefined;
    if (!this.exchange.take(step, authorityOf(game.user))) throw refusal("SR6.Refusal.outOfTurn");
    this.steps.push(step);
    this.#known?.moved.add(step.party);
  }

  /** The actors' state for a prompt. One target's roll changes nothing for another, so a hundred targets can share a report. */
  #presentFor({ party }: Prompt): LiveActors {
    const { id: actor } = this.exchange.declaration.actor;
    const { moved } = this.#known ?? {};
    if (!this.#known || moved?.has(party) || moved?.has(actor) || (party === actor && moved?.size))
      this.#known = { present: liveActorsAfter(this.exchange.report().consequences, this.card), moved: new Set() };
    return this.#known.present;
  }

  async answer(prompt: Prompt, choices: Choices = this.exchange.usualChoices(prompt), waive = false): Promise<void> {
    rejectOtherRulesetChoices(this.exchange.ruleset, choices);
    const answer = this.exchange.resolution?.answer(prompt, choices, this.#presentFor(prompt));
    if (answer) await this.take(answer, waive);
  }

  /** Answers the open prompts that are wanted, and then those that their answers open. */
  async answerAll(wanted: (prompt: Prompt, isFollowing: boolean) => boolean): Promise<void> {
    let prompts = this.exchange.prompts().filter((prompt) => wanted(prompt, false));
    while (prompts.length > 0) {
      for (const prompt of prompts) await this.answer(prompt);
      prompts = this.exchange.prompts().filter((prompt) => !prompt.optional && wanted(prompt, true));
    }
  }
}
