import * as v from "valibot";
import { forCaller, SomeoneArgument } from "../play/arguments";
import { actorOf, participant, type Someone } from "../play/participants";
import { repliesTo, rootOf } from "../play/replies";
import { resolveAll, spend, undo } from "../play/steps";
import { summarize, type Summary } from "../play/summary";
import { Thread } from "../play/thread";
import { onMessageCreated } from "../play/watch";
import { windows } from "../play/windows";
import { partyOf } from "../rules/exchange/action";
import { partiesOf } from "../rules/exchange/declaration";
import { check, within } from "../rules/exchange/options";
import { LIMITS } from "../rules/limits";
import { phrase, Refusal } from "../rules/text";

const SpendOptions = v.strictObject({
  /** Who spends. The acting side, unless given. */
  actor: v.optional(SomeoneArgument),
  die: v.optional(within(LIMITS.count)),
  /** The opponent whose die is rerolled, or the ally who is given Edge. */
  target: v.optional(SomeoneArgument),
  waive: v.optional(v.boolean()),
});

export class SR6Message<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  /** How the exchange stands. Null for any other message. */
  get exchange(): Summary | null {
    const thread = Thread.of(this);
    return thread && summarize(thread);
  }

  override get visible(): boolean {
    return this.type !== "reply" && super.visible;
  }

  /** Answers every open prompt that this user may, and commits. */
  resolve(): Promise<void> {
    return forCaller(() => resolveAll(this));
  }

  /** Reverses the whole exchange. */
  undo(): Promise<void> {
    return forCaller(() => undo(this));
  }

  spendEdge(boost: string, options: unknown = {}): Promise<void> {
    return forCaller(() => {
      const { actor, die, target, waive = false } = check(SpendOptions, options);
      const to =
        boost === "giveEdge" && target
          ? partyOf(participant("ally", target, { round: Thread.of(this)?.declaration.round }))
          : undefined;
      const on = target && !to ? partyIn(this, target) : undefined;
      return spend(this, { boost, party: partyIn(this, actor), die, on, to }, waive);
    });
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (this.type === "exchange" && content) await windows().drawCard(this, content);
    return html;
  }

  /** Its replies go with it, as far as this user may delete them. */
  override async delete(operation?: ChatMessage.Database.DeleteOperation): Promise<this | undefined> {
    const replies = repliesTo(this).filter((reply) => reply.canUserModify(game.user, "delete"));
    const deleted = await super.delete(operation);
    if (deleted && replies.length > 0) await SR6Message.deleteDocuments(replies.map(({ id }) => id ?? ""));
    return deleted;
  }

  protected override _onCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.OnCreateOperation,
    userId: string,
  ): void {
    super._onCreate(data, options, userId);
    onMessageCreated(this);
  }

  protected override _onDelete(options: ChatMessage.Database.OnDeleteOperation, userId: string): void {
    super._onDelete(options, userId);
    const root = this.type === "reply" && rootOf(this);
    if (root) windows().redrawCard(root);
  }
}

/** The id under which someone takes part in a message's exchange. With nobody named, the acting side's. */
function partyIn(message: ChatMessage.Implementation, someone?: Someone): string {
  const declaration = Thread.of(message)?.declaration;
  if (!declaration) throw new Refusal(phrase("SR6.Invalid.card"));
  const party = someone ? partiesOf(declaration).find(({ uuid }) => uuid === actorOf(someone).uuid) : declaration.actor;
  if (!party) throw new Refusal(phrase("SR6.Invalid.bystander", { name: someone?.name ?? "" }));
  return party.id;
}
