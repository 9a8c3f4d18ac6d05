import { applyVisibility, visibilityOption, type Visibility } from "../foundry/compat";
import { localize } from "../foundry/localize";
import { showDice } from "../foundry/modules";
import type { Declaration } from "../rules/exchange/declaration";
import type { Report } from "../rules/exchange/report";
import type { Step } from "../rules/exchange/ruleset";
import { holdsSecret, phrase, Refusal } from "../rules/text";
import type { Thread } from "./thread";
import type { Turn } from "./turn";

type Message = ChatMessage.Implementation;

/** One line for an exported log. A blind roll's is shown to its author wherever the card is not, so it tells nothing. */
function contentOf({ label }: Declaration, { verdicts, undone }: Report, blind: boolean): string {
  const results = undone
    ? [phrase("SR6.Card.undone")]
    : verdicts.map((verdict) => verdict.label).filter((text) => !holdsSecret(text));
  return `<p>${foundry.utils.escapeHTML([label, ...(blind ? [] : results)].map(localize).join(" · "))}</p>`;
}

/** As other clients will get it, with nothing undefined and nothing shared with an actor. */
function plain(data: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(data)) as Record<string, unknown>;
}

async function create(data: ChatMessage.CreateData, options: object = {}): Promise<Message> {
  const message = await ChatMessage.implementation.create(data, options);
  if (!message) throw new Refusal(phrase("SR6.Refusal.blocked"));
  return message;
}

export function postRoot(
  actor: Actor.Implementation | null,
  { exchange, steps, rolls }: Turn,
  visibility: Visibility,
): Promise<Message> {
  const { declaration } = exchange;
  const report = exchange.report();
  const data: ChatMessage.CreateData = {
    type: "exchange",
    speaker:
      actor && typeof declaration.actor.name === "string"
        ? ChatMessage.getSpeaker({ actor })
        : { alias: game.user.name },
    content: contentOf(declaration, report, visibility === "blind"),
    rolls,
    sound: rolls.length > 0 ? CONFIG.sounds.dice : null,
    system: plain({ declaration, steps, report }),
  };
  applyVisibility(data, visibility);
  // A player who is on the card must be able to answer it.
  if (visibility === "gm" && declaration.discreet)
    data.whisper = game.users
      .filter(
        (user) =>
          user.isGM ||
          [declaration.actor, ...declaration.targets.filter(({ opposition }) => opposition)].some(({ owners }) =>
            owners.includes(user.id),
          ),
      )
      .map(({ id }) => id);
  return create(data, visibilityOption(visibility));
}

/** Its dice stay out of `rolls`, or Foundry would show everyone that a hidden roll was made. */
export async function postReply(thread: Thread, steps: Step[], report: Report, rolls: Roll[] = []): Promise<void> {
  const { root, declaration, nextNumber } = thread;
  const { whisper, blind } = root;
  await showDice(rolls, root);
  await create({
    type: "reply",
    speaker: root.speaker,
    content: contentOf(declaration, report, blind),
    whisper: [...whisper],
    blind,
    system: plain({ root: root.id, number: nextNumber, steps, report }),
  });
}
