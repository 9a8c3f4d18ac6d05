import * as v from "valibot";
import { isActiveGM } from "../foundry/documents";
import { tryOrNotify } from "../foundry/localize";
import { SYSTEM_ID } from "../foundry/system";
import { ActorArgument, ActorOrTokenArgument, runApiCall } from "../play/actions/api-arguments";
import { actorOf, participantOf, type ActorOrToken } from "../play/actions/participants";
import { summarizeExchange, type ExchangeSummary } from "../play/cards/api-summary";
import { CardState } from "../play/cards/card-state";
import { replaceDeletion } from "../play/cards/delete-messages";
import { declarationOf } from "../play/cards/message-data";
import { cardThatOffered, indexMessage, rootMessageOf, senderOf } from "../play/cards/replies";
import { answerFor, resolveAll, resolveShown, spendOnCard, undoCard } from "../play/cards/steps";
import { noteStep } from "../play/cards/waiting-cards";
import { emit } from "../play/events";
import { addEndStatusesButton } from "../play/turns/leftover-statuses";
import { windows } from "../play/windows";
import { participantRefOf } from "../rules/actions/action";
import { schemasOf } from "../rules/actions/options";
import { CHOICE_OPTIONS } from "../rules/actions/roll-options";
import { LIMITS } from "../rules/core/limits";
import { refusal } from "../rules/core/text";
import { parseOrRefuse, within } from "../rules/core/validation";
import { participantRefsOf } from "../rules/exchange/declaration";
import type { Prompt } from "../rules/exchange/ruleset";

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
      const answering = parseOrRefuse(ActorArgument, { actor }).actor;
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
      const ally =
        boost === "giveEdge" && target && participantOf("ally", target, { round: declarationOf(this)?.round });
      const to = ally ? participantRefOf(ally) : undefined;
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
    user: User,
  ): Promise<boolean | undefined> {
    if (await replaceDeletion(documents, operation)) return false;
    return (await super._preDeleteOperation(documents, operation, user)) === false ? false : undefined;
  }

  /** Keeps the recipients that a card sets for itself, which Foundry could replace with those of the user's roll mode. */
  protected override async _preCreate(...event: Parameters<ChatMessage["_preCreate"]>): Promise<boolean | undefined> {
    const readers = { whisper: [...this.whisper], blind: this.blind };
    if ((await super._preCreate(...event)) === false) return false;
    if (this.type === "exchange" || this.type === "reply") this.updateSource(readers);
    return undefined;
  }

  /** Only a user who may delete a card may delete its replies, as a card with a reply missing would disagree with the actors. */
  protected override async _preDelete(...event: Parameters<ChatMessage["_preDelete"]>): Promise<boolean | undefined> {
    const [, user] = event;
    if (rootMessageOf(this)?.canUserModify(user, "delete") === false) return false;
    return (await super._preDelete(...event)) === false ? false : undefined;
  }

  protected override _onCreate(...event: Parameters<ChatMessage["_onCreate"]>): void {
    super._onCreate(...event);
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

/** An actor's participant ids in an exchange, by default the acting side's. A caster caught in their own fireball has two. */
function participantIdsIn(message: ChatMessage.Implementation, someone?: ActorOrToken): [string, ...string[]] {
  const declaration = declarationOf(message);
  if (!declaration) throw refusal("SR6.Invalid.card");
  if (!someone) return [declaration.actor.id];
  const [first, ...others] = participantRefsOf(declaration).filter(({ uuid }) => uuid === actorOf(someone).uuid);
  if (!first) throw refusal("SR6.Invalid.bystander", { name: someone.name });
  return [first.id, ...others.map(({ id }) => id)];
}

/** What each client does when a card changes. */
function onCardMessage(message: ChatMessage.Implementation): void {
  const root = rootMessageOf(message);
  const state = CardState.of(root);
  const steps = state?.accepted.get(message);
  const author = senderOf(message);
  if (!root || !state || !steps || !author?.id) return;

  if (state.report.undone) emit("cardUndone", state.declaration);
  if (root !== message) windows().redrawCard(root, true);
  const offeringCard = cardThatOffered(root);
  if (offeringCard) windows().redrawCard(offeringCard);
  for (const { type, party } of steps)
    Hooks.callAll("shadowrun6e.step", root, { type, actor: state.party(party)?.uuid ?? null }, author.id);
  if (isActiveGM() && game.settings.get(SYSTEM_ID, "npcsResolve")) resolveNpcs(state);
}

function isAutomatic({ party, lead, optional, asks }: Prompt, state: CardState): boolean {
  return !lead && !optional && !asks && state.actorOf(party)?.hasPlayerOwner === false;
}

function resolveNpcs(state: CardState): void {
  const ids = (state.exchange?.prompts() ?? []).filter((prompt) => isAutomatic(prompt, state)).map(({ id }) => id);
  if (ids.length > 0 && state.isShownTo(game.user)) void tryOrNotify(() => resolveShown(state.root, ids, isAutomatic));
}
