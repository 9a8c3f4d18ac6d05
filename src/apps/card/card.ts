import { chatLog } from "../../foundry/casts";
import { attempt } from "../../foundry/localize";
import { template } from "../../foundry/system";
import { retarget, retry } from "../../play/again";
import * as steps from "../../play/steps";
import { Thread } from "../../play/thread";
import { partiesOf } from "../../rules/exchange/declaration";
import type { Spend } from "../../rules/exchange/ruleset";
import { afterDrawing, inputOf, isRepeat, nearest } from "../dom";
import { acceptChange } from "../fields";
import { loadPartials } from "../templates";
import { viewOfCard } from "./view";

type Message = ChatMessage.Implementation;

/** What the buttons of a card do, by their `data-card`. Chat has its own use for `data-action`. */
const STEPS: Partial<Record<string, (root: Message, data: DOMStringMap, event: MouseEvent) => Promise<void>>> = {
  resolve: (root, { prompts = "" }) => steps.resolveShown(root, prompts.split(" ")),
  answer: (root, { prompt = "" }, { shiftKey }) =>
    shiftKey ? steps.resolveShown(root, [prompt]) : steps.answerWithDialog(root, prompt),
  spend: (root, { spend = "", waive }) => steps.spend(root, JSON.parse(spend) as Spend, waive !== undefined),
  retry: (root, _data, { shiftKey }) => retry(root, !shiftKey),
  react: (root, { prompt = "", reaction = "" }) => steps.react(root, prompt, reaction),
  roster: (root, { party }) => steps.changeRoster(root, party),
  retarget,
  waive: steps.waive,
  apply: steps.apply,
  undo: steps.undo,
};

/** Only this many cards follow an actor's Edge as it changes. An older one catches up when it is clicked. */
const RECENT = 20;

const SETTLING_TIME = 100;

let cardTemplate: Handlebars.TemplateDelegate | undefined;

/**
 * The card of one message, in each place where Foundry has drawn it: the log, the pop-out and the notification.
 * It redraws itself in place, as asking the log to do so can post a hidden card or double a shown one.
 */
class Card {
  static readonly #all = new WeakMap<Message, Card>();
  static readonly recent: Card[] = [];

  /** Each copy, with the markup that it holds. */
  readonly #copies = new Map<WeakRef<HTMLElement>, string>();
  readonly #unfolded = new Set<string>();
  #busy = false;
  #actors: (string | null)[] = [];

  constructor(private readonly root: Message) {
    Card.#all.set(root, this);
    Card.recent.push(this);
    Card.recent.sort((a, b) => b.root.timestamp - a.root.timestamp).splice(RECENT);
  }

  static of(root: Message): Card | undefined {
    return Card.#all.get(root);
  }

  involves(actor: Actor.Implementation): boolean {
    return this.#actors.includes(actor.uuid);
  }

  attach(content: HTMLElement): void {
    this.#copies.set(new WeakRef(content), "");
    this.#fill();
    content.addEventListener("click", (event) => this.#onClick(event));
    content.addEventListener("change", (event) => this.#onEdit(event));
  }

  redraw(): void {
    const log = chatLog();
    const follows = log?.isAtBottom === true;
    this.#fill();
    if (follows && Card.recent[0] === this) void log.scrollBottom();
  }

  /** One step can bring a hundred updates, which are drawn once. */
  readonly redrawSoon = foundry.utils.debounce(() => this.redraw(), SETTLING_TIME);

  #fill(): void {
    const markup = this.#markup();
    for (const [copy, drawn] of this.#copies) {
      const content = copy.deref();
      if (!content) this.#copies.delete(copy);
      // A redraw that changes nothing could still swallow a click that is half made.
      if (!content || drawn === markup) continue;
      this.#copies.set(copy, markup);
      content.innerHTML = markup;
      afterDrawing(content);
    }
  }

  #markup(): string {
    const thread = Thread.of(this.root);
    const isShown = thread?.isShownTo(game.user) && this.root.isContentVisible;
    this.#actors = thread && isShown ? partiesOf(thread.declaration).map(({ uuid }) => uuid) : [];
    const view =
      thread && isShown
        ? viewOfCard(thread, this.#unfolded)
        : { placeholder: thread ? "SR6.Card.hidden" : "SR6.Invalid.card" };
    return cardTemplate?.(view) ?? "";
  }

  #onClick(event: MouseEvent): void {
    const fold = nearest(event, "[data-fold]")?.dataset.fold;
    if (fold) {
      if (!this.#unfolded.delete(fold)) this.#unfolded.add(fold);
      this.redraw();
    }
    const data = nearest(event, "[data-card]")?.dataset;
    const step = STEPS[data?.card ?? ""];
    if (data && step && !isRepeat(event)) void this.#run(() => step(this.root, data, event));
  }

  #onEdit(event: Event): void {
    const input = inputOf(event);
    if (input && acceptChange(input)) void attempt(() => steps.edit(this.root, input.name, Number(input.value)));
  }

  async #run(step: () => Promise<void>): Promise<void> {
    if (this.#busy) return;
    this.#busy = true;
    await attempt(step);
    this.#busy = false;
    this.redraw();
  }
}

export async function drawCard(message: Message, content: HTMLElement): Promise<void> {
  const [compiled] = await Promise.all([foundry.applications.handlebars.getTemplate(template("card")), loadPartials()]);
  cardTemplate = compiled;
  (Card.of(message) ?? new Card(message)).attach(content);
}

export function redrawCard(message: Message, isNews = false): void {
  Card.of(message)?.[isNews ? "redraw" : "redrawSoon"]();
  const thread = isNews ? Thread.of(message) : null;
  const isAwaited =
    thread?.isShownTo(game.user) &&
    thread.exchange?.prompts().some((prompt) => !prompt.repeat && thread.awaitsUser(prompt));
  if (isAwaited) chatLog()?.notify(message, { newMessage: true });
}

export function redrawCardsOf(actor?: Actor.Implementation): void {
  for (const card of Card.recent) if (!actor || card.involves(actor)) card.redrawSoon();
}
