// An exchange as its messages hold it, which can be read and drawn without the engine.

import * as v from "valibot";
import { actorAt } from "../foundry/documents";
import { Consequence } from "../rules/exchange/consequence";
import { partiesOf, RULES_VERSION, type Declaration, type Party } from "../rules/exchange/declaration";
import type { Exchange } from "../rules/exchange/exchange";
import { asEnded, EMPTY_REPORT, Report } from "../rules/exchange/report";
import type { Prompt } from "../rules/exchange/ruleset";
import type { Card } from "../rules/exchange/tally";
import type { Text } from "../rules/text";
import { engineIfLoaded } from "./load";
import { isExpectedOfUser, mayActFor } from "./participants";
import { numberOf, repliesTo } from "./replies";
import { cardOf, contentsOf, declarationOf } from "./stored";

type Message = ChatMessage.Implementation;

const Stored = v.object({ consequences: v.array(Consequence) });

export function lastReportIn(messages: Message[]): Report {
  return messages.map((message) => contentsOf(message).report).findLast((one) => v.is(Report, one)) ?? EMPTY_REPORT;
}

export class Transcript {
  /** The fold, which only a `Thread` has. */
  readonly exchange: Exchange | null = null;
  #report: Report | undefined;
  #history: Consequence[] | undefined;

  constructor(
    readonly root: Message,
    readonly declaration: Declaration,
  ) {}

  /** A `Thread` once the engine has loaded. Null unless the message begins an exchange that can be read. */
  static of(root: Message | undefined): Transcript | null {
    const engine = engineIfLoaded();
    if (engine) return engine.Thread.of(root);
    const declaration = declarationOf(root);
    return root && declaration ? new Transcript(root, declaration) : null;
  }

  get report(): Report {
    const last = (this.#report ??= lastReportIn([this.root, ...repliesTo(this.root)]));
    return this.isOfOtherRules ? asEnded(last) : last;
  }

  /** It then shows what it stored, and can only be undone. */
  get isOfOtherRules(): boolean {
    return this.declaration.version !== RULES_VERSION;
  }

  /** Whether it is under way or over, and so can take rolls, Edge and edits. */
  get isLive(): boolean {
    return !this.isOfOtherRules && !this.report.undone && !this.report.awaitsWaiver;
  }

  /** Whether the last report may not be the fold's: replies have crossed or gone, or one is from a stranger to the card. */
  get isInDoubt(): boolean {
    const replies = repliesTo(this.root);
    const isStranger = ({ author }: Message): boolean =>
      !!author && !this.#parties.some((party) => mayActFor(author, party));
    return (
      !v.is(Report, contentsOf(replies.at(-1) ?? this.root).report) ||
      replies.some((reply, index) => numberOf(reply) !== index + 1 || isStranger(reply))
    );
  }

  get #parties(): Party[] {
    return [...partiesOf(this.declaration), ...this.report.joined];
  }

  party(id: string): Party | undefined {
    return this.#parties.findLast((party) => party.id === id);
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
}
