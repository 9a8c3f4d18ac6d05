import * as v from "valibot";
import { tryOrNotify } from "../foundry/localize";
import { ActorOrTokenArgument, runApiCall } from "../play/actions/api-arguments";
import { actorOf, participantOf, type ActorOrToken } from "../play/actions/participants";
import { summarizeExchange, type ExchangeSummary } from "../play/cards/api-summary";
import { replaceDeletion } from "../play/cards/delete-messages";
import { declarationOf } from "../play/cards/message-data";
import { onCardMessage } from "../play/cards/on-message";
import { cardThatOffered, indexMessage, rootMessageOf } from "../play/cards/replies";
import { answerFor, resolveAll, spendOnCard, undoCard } from "../play/cards/steps";
import { noteStep } from "../play/cards/waiting-cards";
import { addEndStatusesButton } from "../play/turns/leftover-statuses";
import { windows } from "../play/windows";
import { participantRefOf } from "../rules/actions/action";
import { schemasOf } from "../rules/actions/options";
import { CHOICE_OPTIONS } from "../rules/actions/roll-options";
import { LIMITS } from "../rules/core/limits";
import { phrase, Refusal } from "../rules/core/text";
import { parseOrRefuse, within } from "../rules/core/validation";
import { participantRefsOf } from "../rules/exchange/declaration";

const SpendOptions = v.strictObject({
  /** The actor who spends the Edge. Defaults to the acting side. */
  actor: v.optional(ActorOrTokenArgument),
  die: v.optional(within(LIMITS.count)),
  /** The opponent whose die is rerolled, or the ally who is given Edge. */
  target: v.optional(ActorOrTokenArgument),
  waive: v.optional(v.boolean()),
});

const UndoOptions = v.strictObject({ waive: v.optional(v.boolean()) });

const AnswerOptions = v.strictObject({ ...schemasOf(CHOICE_OPTIONS), offer: v.optional(v.string()) });

export class SR6Message<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** The current state of the exchange. Null if the message is not an exchange. */
  get exchange(): ExchangeSummary | null {
    return summarizeExchange(this);
  }

  override get visible(): boolean {
    return this.type !== "reply" && super.visible;
  }

  /** Answers every open prompt that this user may, and commits. */
  resolve(): Promise<void> {
    return runApiCall(async () => resolveAll(this));
  }

  /** Answers one actor's open prompt with these choices, or accepts the `offer` made to that actor. */
  answer(actor: unknown, options: unknown = {}): Promise<void> {
    return runApiCall(async () => {
      const { offer, ...choices } = parseOrRefuse(AnswerOptions, options);
      const answering = parseOrRefuse(v.object({ actor: ActorOrTokenArgument }), { actor }).actor;
      return answerFor(this, participantIdsIn(this, answering), choices, offer);
    });
  }

  /** Reverses the whole exchange. */
  undo(options: unknown = {}): Promise<void> {
    return runApiCall(async () => undoCard(this, parseOrRefuse(UndoOptions, options).waive));
  }

  spendEdge(boost: string, options: unknown = {}): Promise<void> {
    return runApiCall(async () => {
      const { actor, die, target, waive = false } = parseOrRefuse(SpendOptions, options);
      const to =
        boost === "giveEdge" && target
          ? participantRefOf(participantOf("ally", target, { round: declarationOf(this)?.round }))
          : undefined;
      const on = target && !to ? participantIdsIn(this, target)[0] : undefined;
      return spendOnCard(this, { boost, party: participantIdsIn(this, actor)[0], die, on, to }, waive);
    });
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    // A card that cannot be drawn keeps its one stored line, and must not take the rest of the log with it.
    if (this.type === "exchange" && content) await tryOrNotify(() => windows().drawCard(this, content));
    if (this.type === "item" && content) await tryOrNotify(() => windows().drawItemCard(this, content));
    if (content) addEndStatusesButton(this, content);
    return html;
  }

  protected static override async _preDeleteOperation(
    documents: ChatMessage.Implementation[],
    operation: ChatMessage.Database.Delete,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (await replaceDeletion(documents, operation)) return false;
    return (await super._preDeleteOperation(documents, operation, user)) === false ? false : undefined;
  }

  /** Keeps the recipients that a card sets for itself, which Foundry could replace with those of the user's roll mode. */
  protected override async _preCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    const readers = { whisper: [...this.whisper], blind: this.blind };
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (this.type === "exchange" || this.type === "reply") this.updateSource(readers);
    return undefined;
  }

  /**
   * A user can delete a reply only if they could delete its card too. A card with a reply missing would disagree with the
   * actors' data.
   */
  protected override async _preDelete(
    options: ChatMessage.Database.PreDeleteOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    if (rootMessageOf(this)?.canUserModify(user, "delete") === false) return false;
    return (await super._preDelete(options, user)) === false ? false : undefined;
  }

  protected override _onCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.OnCreateOperation,
    userId: string,
  ): void {
    super._onCreate(data, options, userId);
    indexMessage(this);
    noteStep(this);
    // Deferred, so that modules get Foundry's hook for the message before the hooks for its steps.
    if (this.type === "exchange" || this.type === "reply")
      queueMicrotask(() => void tryOrNotify(() => onCardMessage(this)));
  }

  protected override _onDelete(options: ChatMessage.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    const root = rootMessageOf(this);
    const offeringCard = root && cardThatOffered(root);
    for (const card of [root, offeringCard]) if (card && card !== this) windows().redrawCard(card);
  }
}

/**
 * The participant ids of an actor in a message's exchange. A caster caught in their own fireball has two. With no actor
 * given, returns the acting side's id.
 */
function participantIdsIn(message: ChatMessage.Implementation, someone?: ActorOrToken): [string, ...string[]] {
  const declaration = declarationOf(message);
  if (!declaration) throw new Refusal(phrase("SR6.Invalid.card"));
  if (!someone) return [declaration.actor.id];
  const [first, ...others] = participantRefsOf(declaration).filter(({ uuid }) => uuid === actorOf(someone).uuid);
  if (!first) throw new Refusal(phrase("SR6.Invalid.bystander", { name: someone.name }));
  return [first.id, ...others.map(({ id }) => id)];
}
