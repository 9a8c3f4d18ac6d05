import * as v from "valibot";
import { ExchangeData, ReplyData } from "../data/messages";
import { actorAt } from "../foundry/documents";
import { Consequence } from "../rules/exchange/consequence";
import { Declaration, partiesOf, type Party } from "../rules/exchange/declaration";
import type { Author, Exchange } from "../rules/exchange/exchange";
import { EMPTY_REPORT, Report } from "../rules/exchange/report";
import type { Prompt, Step } from "../rules/exchange/ruleset";
import type { Card } from "../rules/exchange/tally";
import { begin } from "../rules/game";
import type { Text } from "../rules/text";
import { isExpectedOfUser, mayActFor } from "./participants";
import { dateOf, numberOf, repliesTo } from "./replies";

type Message = ChatMessage.Implementation;

const Stored = v.object({ consequences: v.array(Consequence) });

function contentsOf({ system }: Message): { steps: unknown[]; report: unknown } {
  return system instanceof ExchangeData || system instanceof ReplyData ? system : { steps: [], report: null };
}

/** A user who has been deleted can write nothing more, so what they wrote stands. */
export function authorityOf(user: User.Implementation | null | undefined): Author {
  return { isGM: user?.isGM ?? true, owns: (party) => !user || mayActFor(user, party) };
}

/** An exchange's root message and its replies, folded. */
export class Thread {
  /** Null for a card from other rules, which shows what it stored and can only be undone. */
  readonly exchange: Exchange | null;
  /** The messages whose steps count, with those steps. */
  readonly accepted = new Map<Message, Step[]>();
  readonly nextNumber: number;
  readonly report: Report;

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

  /** Null unless the message begins an exchange that can be read. */
  static of(root: Message | undefined): Thread | null {
    const declaration = root?.system instanceof ExchangeData ? root.system.declaration : null;
    return root && v.is(Declaration, declaration) ? new Thread(root, declaration) : null;
  }

  get card(): Card {
    return { id: this.root.id ?? "", date: dateOf(this.root) };
  }

  /** Anyone can write a message, but only one from an owner of the acting actor may change anything. */
  get isGenuine(): boolean {
    const { author } = this.root;
    return !author || (actorAt(this.declaration.actor.uuid)?.testUserPermission(author, "OWNER") ?? true);
  }

  /** Every actor and item that it changes, or has changed at any step. */
  get touched(): string[] {
    const reports = [this.report, ...[this.root, ...repliesTo(this.root)].map((message) => contentsOf(message).report)];
    const consequences = reports.flatMap((report) => (v.is(Stored, report) ? report.consequences : []));
    return [...new Set([...partiesOf(this.declaration), ...consequences].flatMap(({ uuid }) => uuid ?? []))];
  }

  party(id: string): Party | undefined {
    return this.exchange?.party(id) ?? partiesOf(this.declaration).find((party) => party.id === id);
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
  awaitsUser({ party: id, optional }: Prompt): boolean {
    const party = this.party(id);
    return party !== undefined && !optional && isExpectedOfUser(party, (user) => this.isShownTo(user));
  }

  #take(step: unknown, author: Author): boolean {
    if (this.exchange) return this.exchange.take(step, author);
    const party = v.is(v.object({ type: v.string(), party: v.string() }), step) && this.party(step.party);
    return party ? author.isGM || author.owns(party) : false;
  }

  #storedReport(): Report {
    const reports = [...this.accepted.keys()].map((message) => contentsOf(message).report);
    const report = reports.findLast((stored) => v.is(Report, stored)) ?? EMPTY_REPORT;
    const undone = [...this.accepted.values()]
      .flat()
      .some(({ type, party }) => type === "undo" && party === this.declaration.actor.id);
    return undone ? { ...report, undone, consequences: [] } : report;
  }
}
