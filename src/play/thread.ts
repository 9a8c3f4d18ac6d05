import * as v from "valibot";
import { partiesOf, type Declaration, type Party } from "../rules/exchange/declaration";
import type { Author, Exchange } from "../rules/exchange/exchange";
import { asEnded, asUndone, type Report } from "../rules/exchange/report";
import type { Step } from "../rules/exchange/ruleset";
import { begin } from "../rules/game";
import { mayActFor } from "./participants";
import { numberOf, repliesTo } from "./replies";
import { contentsOf, declarationOf } from "./stored";
import { lastReportIn, Transcript } from "./transcript";

type Message = ChatMessage.Implementation;

/** A user who has been deleted can write nothing more, so what they wrote stands. */
export function authorityOf(user: User.Implementation | null | undefined): Author {
  return { isGM: user?.isGM ?? true, owns: (party) => !user || mayActFor(user, party) };
}

/** An exchange's root message and its replies, folded. */
export class Thread extends Transcript {
  /** Null for a card from other rules. */
  override readonly exchange: Exchange | null;
  /** The messages whose steps count, with those steps. */
  readonly accepted = new Map<Message, Step[]>();
  readonly nextNumber: number;
  /** As it stood when it was read. A turn goes on to add steps to `exchange`. */
  readonly #folded: Report;

  private constructor(root: Message, declaration: Declaration) {
    super(root, declaration);
    const messages = [root, ...repliesTo(root)];
    this.exchange = begin(declaration);
    this.nextNumber = Math.max(...messages.map(numberOf)) + 1;
    for (const message of messages) {
      const author = authorityOf(message.author);
      const steps = contentsOf(message).steps.filter((step): step is Step => this.#take(step, author));
      if (steps.length > 0 || message === root) this.accepted.set(message, steps);
    }
    this.#folded = this.exchange?.report() ?? this.#storedReport();
  }

  static override of(root: Message | undefined): Thread | null {
    const declaration = declarationOf(root);
    return root && declaration ? new Thread(root, declaration) : null;
  }

  override get report(): Report {
    return this.#folded;
  }

  override get isOfOtherRules(): boolean {
    return this.exchange === null;
  }

  override party(id: string): Party | undefined {
    return this.exchange?.party(id) ?? partiesOf(this.declaration).find((party) => party.id === id);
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
