import { chatLog } from "../../foundry/casts";
import { actorAt, actorUuidOf } from "../../foundry/documents";
import { tryOrNotify } from "../../foundry/localize";
import { CardState } from "../../play/cards/card-state";
import { declarationOf } from "../../play/cards/message-data";
import { repliesTo } from "../../play/cards/replies";
import * as steps from "../../play/cards/steps";
import { createdIdOf } from "../../play/commit/change-handlers";
import { revealActor } from "../../play/secrets/on-stage";
import type { SpendRequest } from "../../rules/exchange/ruleset";
import { afterDrawing, beforeDrawing, closestToEvent, inputOf, isDoubleClick } from "../common/dom";
import { acceptChange } from "../common/fields";
import { renderBundledTemplate } from "../common/templates";
import { viewOfCard } from "./view";

type Button = (root: SR6Message, data: DOMStringMap, event: MouseEvent) => Promise<void>;

/** The handlers of a card's buttons, by their `data-card` attribute. Foundry's chat log already uses `data-action`. */
const CARD_BUTTONS: Partial<Record<string, Button>> = {
  resolve: (root, { prompts = "" }) => steps.resolveShown(root, prompts.split(" ")),
  answer: (root, { prompts: prompt = "" }, { shiftKey }) =>
    shiftKey ? steps.resolveShown(root, [prompt]) : steps.answerWithDialog(root, prompt),
  spend: (root, { spend: request = "", waive: isWaived }) =>
    steps.spendOnCard(root, JSON.parse(request) as SpendRequest, isWaived !== undefined),
  retry: async (root, _data, { shiftKey }) => (await import("../../play/actions/repeat")).retryTest(root, !shiftKey),
  follow: (root, { sequel = "" }, { shiftKey }) => steps.performFollowUp(root, sequel, !shiftKey),
  react: (root, { prompt = "", reaction = "" }) => steps.answerWithReaction(root, prompt, reaction),
  roster: (root, { party }) => steps.changeRoster(root, party),
  retarget: async (root) => (await import("../../play/actions/repeat")).retargetAttack(root),
  waive: (root) => steps.waiveRefusals(root),
  apply: (root) => steps.applyRemainingChanges(root),
  undo: (root) => steps.undoCard(root, "ask"),
  async reveal(root) {
    const actor = actorAt(declarationOf(root)?.actor.uuid);
    if (actor && game.user.isGM) await revealActor(actor);
  },
};

/** Only this many of the newest cards are redrawn when an actor's Edge changes. An older card catches up when it is clicked. */
const RECENT_CARD_COUNT = 20;

const REDRAW_DELAY = 100;

/** The UUIDs of the actors that a card involves, changes or creates. The card's Edge and its lock depend on them. */
function actorsOn({ parties, report, card }: CardState): (string | null)[] {
  const changed = report.consequences.map(({ uuid, key, change }) =>
    change.type === "summon" ? `Actor.${createdIdOf(card, key)}` : actorUuidOf(uuid),
  );
  return [...parties.map(({ uuid }) => uuid), ...changed];
}

/**
 * The card of one message, in each place where Foundry has drawn it: the log, the pop-out and the notification.
 * It redraws itself in place, as asking the log to do so can post a hidden card or double a shown one.
 */
class Card {
  static readonly all = new WeakMap<SR6Message, Card>();
  static readonly recent: Card[] = [];

  /** Each element that shows the card, with the markup last put in it. */
  readonly #copies = new Map<WeakRef<HTMLElement>, string>();
  readonly #unfolded = new Set<string>();
  /** Whether the card was locked when it was last drawn. */
  isLocked = false;
  /** The clicks that are still being handled. */
  readonly #busy = new Set<string>();
  actors: (string | null)[] = [];

  constructor(private readonly root: SR6Message) {
    Card.all.set(root, this);
    Card.recent.push(this);
    Card.recent.sort((a, b) => b.root.timestamp - a.root.timestamp).splice(RECENT_CARD_COUNT);
  }

  /** Whether Foundry is showing the card as a notification over the map, as it does briefly while the chat is closed. */
  get isAnnounced(): boolean {
    return [...this.#copies.keys()].some((copy) => copy.deref()?.closest("#chat-notifications"));
  }

  attach(content: HTMLElement): void {
    this.#copies.set(new WeakRef(content), "");
    this.#fill();
    content.addEventListener("click", (event) => this.#onClick(event));
    content.addEventListener("change", (event) => void this.#onEdit(event));
  }

  async redraw(): Promise<void> {
    await Promise.all([...this.#copies.keys()].map((copy) => beforeDrawing(copy.deref())));
    const log = chatLog();
    const follows = log?.isAtBottom === true;
    this.#fill();
    if (follows && Card.recent[0] === this) void log.scrollBottom?.();
  }

  /** A debounced redraw. One step can cause a hundred updates, and they need only one. */
  readonly redrawSoon = foundry.utils.debounce(() => void this.redraw(), REDRAW_DELAY);

  #fill(): void {
    const markup = this.#markup();
    for (const [copy, drawn] of this.#copies) {
      const content = copy.deref();
      if (!content) this.#copies.delete(copy);
      if (!content || drawn === markup) continue;
      this.#copies.set(copy, markup);
      content.innerHTML = markup;
      afterDrawing(content);
    }
  }

  #markup(): string {
    const state = CardState.of(this.root);
    const isShown = state?.isShownTo(game.user) && this.root.isContentVisible;
    this.actors = state && isShown ? actorsOn(state) : [];
    const view = state && isShown ? viewOfCard(state, this.#unfolded) : undefined;
    this.isLocked = view?.closed !== undefined;
    return renderBundledTemplate("card", view ?? { placeholder: state ? "SR6.Card.hidden" : "SR6.Invalid.card" });
  }

  #onClick(event: MouseEvent): void {
    const fold = closestToEvent(event, "[data-fold]")?.dataset.fold;
    if (fold) {
      if (!this.#unfolded.delete(fold)) this.#unfolded.add(fold);
      void this.redraw();
    }
    const data = closestToEvent(event, "[data-card]")?.dataset;
    const step = CARD_BUTTONS[data?.card ?? ""];
    if (data && step && !isDoubleClick(event)) void this.#run(data, () => step(this.root, data, event));
  }

  async #onEdit(event: Event): Promise<void> {
    const input = inputOf(event);
    if (!input || !acceptChange(input)) return;
    // An accepted edit redraws the card. A refused edit does not, so the input has to be reset here.
    const replies = repliesTo(this.root).length;
    await tryOrNotify(() => steps.editCardNumber(this.root, input.name, Number(input.value)));
    if (repliesTo(this.root).length === replies) input.value = input.defaultValue;
  }

  /**
   * Runs a button's step, ignoring the same click while the card is unchanged. Other clicks go through, because a step is
   * shown before its last write lands, and the user can click the next step by then.
   */
  async #run(button: DOMStringMap, step: () => Promise<void>): Promise<void> {
    const click = JSON.stringify([repliesTo(this.root).length, button]);
    if (this.#busy.has(click)) return;
    this.#busy.add(click);
    await tryOrNotify(step);
    this.#busy.delete(click);
    await this.redraw();
  }
}

export function drawCard(message: SR6Message, content: HTMLElement): void {
  (Card.all.get(message) ?? new Card(message)).attach(content);
}

export function redrawCard(message: SR6Message, isNews = false): void {
  void Card.all.get(message)?.[isNews ? "redraw" : "redrawSoon"]();
  const state = isNews ? CardState.of(message) : null;
  const isAwaited =
    state?.isShownTo(game.user) && state.report.prompts.some((prompt) => !prompt.repeat && state.awaitsUser(prompt));
  // If the card is already shown as a notification, that one has just been redrawn, and a second would stand beside it.
  if (isAwaited && !Card.all.get(message)?.isAnnounced) chatLog()?.notify?.(message, { newMessage: true });
}

export function redrawLocked(ids: string[]): void {
  for (const card of ids.flatMap((id) => game.messages.get(id) ?? []).map((root) => Card.all.get(root)))
    if (card?.isLocked) card.redrawSoon();
}

export function redrawCardsOf(actor?: SR6Actor): void {
  for (const card of Card.recent) if (!actor || card.actors.includes(actor.uuid)) card.redrawSoon();
}
