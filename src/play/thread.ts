import * as v from "valibot";
import { actorAt } from "../foundry/documents";
import { Consequence } from "../rules/exchange/consequence";
import { partiesOf, type Declaration, type Party } from "../rules/exchange/declaration";
import type { Author, Exchange } from "../rules/exchange/exchange";
import { asEnded, asUndone, EMPTY_REPORT, Report } from "../rules/exchange/report";
import type { Prompt, Step } from "../rules/exchange/ruleset";
import type { Card } from "../rules/exchange/tally";
import { begin } from "../rules/game";
import type { Text } from "../rules/text";
import { isExpectedOfUser, mayActFor } from "./participants";
import { numberOf, repliesTo } from "./replies";
import { cardOf, contentsOf, declarationOf } from "./stored";

type Message = ChatMessage.Implementation;

const Stored = v.object({ consequences: v.array(Consequence) });

function lastReportIn(messages: Message[]): Report {
  return messages.map((message) => contentsOf(message).report).findLast((one) => v.is(Report, one)) ?? EMPTY_REPORT;
}

/** A user who has been deleted can write nothing more, so what they wrote stands. */
export function authorityOf(user: User.Implementation | null | undefined): Author {
  return { isGM: user?.isGM ?? true, owns: (party) => !user || mayActFor(user, party) };
}

/** An exchange's root message and its replies, folded. */
export class Thread {
  /** Null for a card from other rules. */
  readonly exchange: Exchange | null;
  /** The messages whose steps count, with those steps. */
  readonly accepted = new Map<Message, Step[]>();
  readonly nextNumber: number;
  /** As it stood when it was read. A turn goes on to add steps to `exchange`. */
  readonly report: Report;
  #history: Consequence[] | undefined;

  private constructor(
    readonly root: Message,
    readonly declaration: Declaration,
  ) {
    const messages = [root, ...repliesTo(root)];
    this.exchange = begin(declaration);
    this.nextNumber = Math.max(...messages.map(numberOf)) + 1;
    for (const message of messages) {
      const author = authorityOf(message.author);
      const steps = contentsOf(message).steps.filter((step): step is Step => this.#take(step, author));
      if (steps.length > 0 || message === root) this.accepted.set(message, steps);
    }
    this.report = this.exchange?.report() ?? this.#storedReport();
  }

  static of(root: Message | undefined): Thread | null {
    const declaration = declarationOf(root);
    return root && declaration ? new Thread(root, declaration) : null;
  }

  /** It then shows what it stored, and can only be undone. */
  get isOfOtherRules(): boolean {
    return this.exchange === null;
  }

  party(id: string): Party | undefined {
    return this.exchange?.party(id) ?? partiesOf(this.declaration).find((party) => party.id === id);
  }

  /** Whether it is under way or over, and so can take rolls, Edge and edits. */
  get isLive(): boolean {
    return this.exchange?.isLive === true;
  }

  get card(): Card {
    return cardOf(this.root);
  }

  /** Anyone can write a message, but only one from an owner of the acting actor, or of its operator, may change anything. */
  get isGenuine(): boolean {
    const { author } = this.root;
    const { uuid, operator = null } = this.declaration.actor;
    const owns = (owned: string | null): boolean | undefined =>
      actorAt(owned)?.testUserPermission(author ?? game.user, "OWNER");
    return !author || owns(operator) === true || (owns(uuid) ?? true);
  }

  /** All that it calls for, or has called for at any step. */
  get history(): Consequence[] {
    return (this.#history ??= [
      ...this.report.consequences,
      ...[this.root, ...repliesTo(this.root)]
        .map((message) => contentsOf(message).report)
        .flatMap((report) => (v.is(Stored, report) ? report.consequences : [])),
    ]);
  }

  /** Every actor and item that it changes, or has changed at any step. */
  get touched(): string[] {
    return [...new Set([...partiesOf(this.declaration), ...this.history].flatMap(({ uuid }) => uuid ?? []))];
  }

  /** A document as the card names it, which for a hidden token is not at all. */
  nameOf({ uuid, name }: { uuid: string; name: string }): Text {
    return partiesOf(this.declaration).find((party) => party.uuid === uuid)?.name ?? name;
  }

  /** Whether a user is shown what is on the card. Foundry itself hides only what it draws, and only where dice rolled. */
  isShownTo(user: User.Implementation): boolean {
    const { whisper, blind, author } = this.root;
    if (blind && !user.isGM) return false;
    return whisper.length === 0 || whisper.includes(user.id ?? "") || author === user;
  }

  /** Whether it falls to this user to answer a prompt. */
  awaitsUser({ party: id, optional }: Pick<Prompt, "party" | "optional">): boolean {
    const party = this.party(id);
    return party !== undefined && !optional && isExpectedOfUser(party, (user) => this.isShownTo(user));
  }

  #take(step: unknown, author: Author): boolean {
    if (this.exchange) return this.exchange.take(step, author);
    const party = v.is(v.object({ type: v.string(), party: v.string() }), step) && this.party(step.party);
    return party ? author.isGM || author.owns(party) : false;
  }

  #storedReport(): Report {
    const report = lastReportIn([...this.accepted.keys()]);
    const undone = [...this.accepted.values()]
      .flat()
      .some(({ type, party }) => type === "undo" && party === this.declaration.actor.id);
    return undone ? asUndone(report) : asEnded(report);
  }
}
