import * as v from "valibot";
import { actorAt } from "../../foundry/documents";
import type { CardRef } from "../../rules/changes/tally";
import { namesUnknownBoost } from "../../rules/dice/steps";
import { participantRefsOf, type Declaration, type ParticipantRef } from "../../rules/exchange/declaration";
import type { Exchange, StepAuthor } from "../../rules/exchange/exchange";
import { EMPTY_REPORT, type Report } from "../../rules/exchange/report";
import type { Prompt, Step } from "../../rules/exchange/ruleset";
import { reportFromResult, type StoredResult } from "../../rules/exchange/stored-result";
import { beginExchange } from "../../rules/rulesets";
import { isExpectedOfUser, mayActFor } from "../actions/participants";
import { declarationOf, messageContentsOf } from "./message-data";
import { dateOf, repliesTo, replyNumberOf, senderOf } from "./replies";

/** A user's right to take steps. A deleted user can write nothing more, so all that they wrote is accepted. */
export function authorityOf(user: User | null | undefined): StepAuthor {
  return { isGM: user?.isGM ?? true, owns: (party) => !user || mayActFor(user, party) };
}

/** The current state of a card: its root message and its replies, replayed in order. */
export class CardState {
  /** Null for a card from another rules version. */
  readonly exchange: Exchange | null;
  /** The messages whose steps count, with those steps. */
  readonly accepted = new Map<SR6Message, Step[]>();
  readonly nextNumber: number;
  /** The report when the card was read. `PendingSteps` may add steps to `exchange` afterwards. */
  readonly report: Report;

  private constructor(
    readonly root: SR6Message,
    readonly declaration: Declaration,
    replies: SR6Message[],
  ) {
    const posted = [root, ...replies].map((message) => ({
      message,
      author: authorityOf(senderOf(message)),
      steps: messageContentsOf(message).steps,
    }));
    const lacksRules = posted.some(({ author, steps }) =>
      steps.some((step) => namesUnknownBoost(step) && this.#isFrom(step, author)),
    );
    this.exchange = lacksRules ? null : beginExchange(declaration);
    this.nextNumber = Math.max(0, ...replies.map(replyNumberOf)) + 1;
    for (const { message, author, steps } of posted) {
      const taken = steps.filter((one): one is Step => this.exchange?.take(one, author) ?? this.#isFrom(one, author));
      if (taken.length > 0 || message === root) this.accepted.set(message, taken);
    }
    this.report = this.exchange?.report() ?? this.#keptReport();
  }

  /** Null unless the message begins an exchange that can be read. */
  static of(root: SR6Message | undefined): CardState | null {
    const declaration = declarationOf(root);
    return root && declaration ? new CardState(root, declaration, repliesTo(root)) : null;
  }

  /** The state before the newest reply, which a race may have sorted before older ones. Null if the card has no replies. */
  get earlier(): CardState | null {
    const replies = repliesTo(this.root);
    const newest = replies.toSorted((a, b) => dateOf(a) - dateOf(b)).at(-1);
    const others = replies.filter((one) => one !== newest);
    return newest ? new CardState(this.root, this.declaration, others) : null;
  }

  /** Whether the card is from another rules version. It then shows its stored result, and can only be undone. */
  get isOfOtherRules(): boolean {
    return this.exchange === null;
  }

  /** Whether the exchange is under way or over, and so can take rolls, Edge and edits. */
  get isLive(): boolean {
    return this.exchange?.isLive === true;
  }

  /** The latest result that one of the card's messages has stored. */
  get result(): StoredResult | undefined {
    return [...this.accepted.keys()].map((message) => messageContentsOf(message).result).findLast(Boolean);
  }

  /** The participants, including those whom the GM has added. */
  get parties(): ParticipantRef[] {
    return participantRefsOf(this.exchange?.declaration ?? this.declaration);
  }

  party(id: string): ParticipantRef | undefined {
    return this.exchange?.party(id) ?? this.parties.find((party) => party.id === id);
  }

  actorOf(party: string): SR6Actor | null {
    return actorAt(this.party(party)?.uuid);
  }

  get card(): CardRef {
    return { id: this.root.id ?? "", date: dateOf(this.root) };
  }

  /** Whether the author owns the acting actor or its operator. Anyone can post, but only such a card may change anything. */
  get isGenuine(): boolean {
    const author = senderOf(this.root);
    const { uuid, operator = null } = this.declaration.actor;
    const owns = (owned: string | null): boolean | undefined =>
      actorAt(owned)?.testUserPermission(author ?? game.user, "OWNER");
    return !author || owns(operator) === true || (owns(uuid) ?? true);
  }

  /** Whether a user is shown what is on the card. Foundry itself hides only what it draws, and only where dice rolled. */
  isShownTo(user: User): boolean {
    const { whisper, blind, author } = this.root;
    if (blind && !user.isGM) return false;
    return whisper.length === 0 || whisper.includes(user.id ?? "") || author === user;
  }

  /** Whether it falls to this user to answer a prompt. */
  awaitsUser({ party: id, optional }: Pick<Prompt, "party" | "optional">): boolean {
    const party = this.party(id);
    return party !== undefined && !optional && isExpectedOfUser(party, (user) => this.isShownTo(user));
  }

  #isFrom(step: unknown, author: StepAuthor): boolean {
    const party = v.is(v.object({ type: v.string(), party: v.string() }), step) && this.party(step.party);
    return party ? author.isGM || author.owns(party) : false;
  }

  #keptReport(): Report {
    const { result, parties, declaration } = this;
    const steps = [...this.accepted.values()].flat();
    const undone = steps.some(({ type, party }) => type === "undo" && party === declaration.actor.id);
    return { ...(result ? reportFromResult(result, parties) : EMPTY_REPORT), undone };
  }
}
