import { applyVisibility, visibilityOption } from "../../foundry/compat";
import { localize } from "../../foundry/localize";
import { showDice } from "../../foundry/modules";
import { HIDDEN, holdsSecret, phrase, Refusal, type Text } from "../../rules/core/text";
import type { Declaration } from "../../rules/exchange/declaration";
import { packDeclaration, packEach } from "../../rules/exchange/packing";
import type { Report } from "../../rules/exchange/report";
import type { Step } from "../../rules/exchange/ruleset";
import { isRollDue, resultOf, type Result } from "../../rules/exchange/stored-result";
import { audienceOf, type Chosen } from "../secrets/audience";
import type { Thread } from "./card-state";
import { momentOf } from "./message-data";
import type { Turn } from "./pending-steps";

type Message = ChatMessage.Implementation;

/** One line for an exported log. Foundry shows it wherever the card is not drawn, so it holds no secret. */
function contentOf({ label, actor }: Declaration, { verdicts, undone }: Report, blind: boolean): string {
  const results = undone ? [phrase("SR6.Card.undone")] : verdicts.map((verdict) => verdict.label);
  const texts = holdsSecret(actor.name)
    ? [phrase(HIDDEN)]
    : [label, ...(blind ? [] : results)].filter((text) => !holdsSecret(text));
  return `<p>${foundry.utils.escapeHTML(texts.map(localize).join(" · "))}</p>`;
}

/** As other clients will get it, with nothing undefined and nothing shared with an actor. */
function plain(data: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(data)) as Record<string, unknown>;
}

/** `kept` is the result that an earlier message has stored. */
function stepsOf(declaration: Declaration, steps: Step[], report: Report, kept?: Result): object {
  const result = resultOf(report);
  const isNews = JSON.stringify(result) !== JSON.stringify(kept);
  return {
    ...packEach(plain({ steps, result: isNews ? result : undefined })),
    moment: momentOf(declaration),
  };
}

/** `name` is the actor's name for others. One whom some player does not know is spoken for by the user. */
export function speakerFor(actor: Actor.Implementation | null, name: Text): ChatMessage.CreateData["speaker"] {
  return actor && typeof name === "string"
    ? { ...ChatMessage.getSpeaker({ actor }), alias: name }
    : { alias: game.user.name };
}

function forGMs(): { whisper: string[]; blind: boolean } {
  return { whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id), blind: true };
}

async function create(data: ChatMessage.CreateData, options: object = {}): Promise<Message> {
  const message = await ChatMessage.implementation.create(data, { ...options, keepId: "_id" in data });
  if (!message) throw new Refusal(phrase("SR6.Refusal.blocked"));
  return message;
}

export async function postRoot(
  _id: string,
  actor: Actor.Implementation | null,
  turn: Turn,
  chosen: Chosen,
): Promise<Message> {
  const { exchange, steps, rolls, unseenRolls } = turn;
  const { declaration } = exchange;
  const report = exchange.report();
  const { visibility, whisper, isOffStage } = audienceOf(exchange, report, chosen);
  const data: ChatMessage.CreateData = {
    _id,
    type: "exchange",
    speaker: speakerFor(actor, declaration.actor.name),
    content: contentOf(declaration, report, visibility === "blind"),
    // Foundry tells everyone of a whisper that has rolls.
    ...(!isOffStage && rolls.length > 0 && { rolls: rolls.map(({ roll }) => roll), sound: CONFIG.sounds.dice }),
    system: {
      declaration: packDeclaration(plain(declaration)),
      narrowed: whisper !== undefined,
      ...stepsOf(declaration, steps, report),
    },
  };
  applyVisibility(data, visibility);
  if (whisper) data.whisper = whisper;
  const message = await create(data, whisper && !data.rolls ? {} : visibilityOption(visibility));
  if (isOffStage) void showDice(rolls, message);
  void showDice(unseenRolls, forGMs());
  return message;
}

/** Its dice stay out of `rolls`, or Foundry would show everyone that a hidden roll was made. */
export async function postReply(thread: Thread, steps: Step[], report: Report, turn?: Turn): Promise<Message> {
  const { root, declaration, nextNumber, result } = thread;
  const { whisper, blind } = root;
  await Promise.all([showDice(turn?.rolls ?? [], root), showDice(turn?.unseenRolls ?? [], forGMs())]);
  return create({
    type: "reply",
    content: isRollDue(report) ? "" : contentOf(declaration, report, blind),
    whisper: [...whisper],
    blind,
    system: { root: root.id, number: nextNumber, ...stepsOf(declaration, steps, report, result) },
  });
}
