import { applyVisibility, visibilityOption } from "../../foundry/compat";
import { localize } from "../../foundry/localize";
import { showDice } from "../../foundry/modules";
import { HIDDEN_NAME_KEY, holdsSecret, phrase, refusal, type Text } from "../../rules/core/text";
import type { Declaration } from "../../rules/exchange/declaration";
import { packDeclaration, packEach } from "../../rules/exchange/packing";
import type { Report } from "../../rules/exchange/report";
import type { Step } from "../../rules/exchange/ruleset";
import { isRollDue, storedResultOf, type StoredResult } from "../../rules/exchange/stored-result";
import { audienceOf, type ChosenVisibility } from "../secrets/audience";
import type { CardState } from "./card-state";
import { currentMomentKey } from "./message-data";
import type { PendingSteps } from "./pending-steps";

type Actor = SR6Actor | null;

/** One line for an exported log. Foundry shows it wherever the card is not drawn, so it holds no secret. */
function contentOf({ label, actor }: Declaration, { verdicts, undone }: Report, blind: boolean): string {
  const results = undone ? [phrase("SR6.Card.undone")] : verdicts.map((verdict) => verdict.label);
  const open = [label, ...(blind ? [] : results)].filter((text) => !holdsSecret(text));
  const texts = holdsSecret(actor.name) ? [phrase(HIDDEN_NAME_KEY)] : open;
  return `<p>${foundry.utils.escapeHTML(texts.map(localize).join(" · "))}</p>`;
}

/** Data as other clients will receive it: with nothing undefined, and no object shared with an actor. */
function asPlainJson(data: object): Record<string, unknown> {
  return JSON.parse(JSON.stringify(data)) as Record<string, unknown>;
}

/** `kept` is the result that an earlier message has stored. */
function packedStepData(declaration: Declaration, steps: Step[], report: Report, kept?: StoredResult): object {
  const result = storedResultOf(report);
  const isNews = JSON.stringify(result) !== JSON.stringify(kept);
  const packed = packEach(asPlainJson({ steps, result: isNews ? result : undefined }));
  return { ...packed, moment: currentMomentKey(declaration) };
}

/** The speaker of a message. `name` is the actor's name for others. If some player does not know the actor, the user speaks. */
export function speakerFor(actor: Actor, name: Text): ChatMessage.CreateData["speaker"] {
  if (!actor || typeof name !== "string") return { alias: game.user.name };
  return { ...ChatMessage.getSpeaker({ actor }), alias: name };
}

function forGMs(): { whisper: string[]; blind: boolean } {
  return { whisper: game.users.filter(({ isGM }) => isGM).map(({ id }) => id), blind: true };
}

async function createMessage(data: ChatMessage.CreateData, options: object = {}): Promise<SR6Message> {
  const message = await ChatMessage.implementation.create(data, { ...options, keepId: "_id" in data });
  if (!message) throw refusal("SR6.Refusal.blocked");
  return message;
}

export async function postRoot(
  _id: string,
  actor: Actor,
  own: PendingSteps,
  mode: ChosenVisibility,
): Promise<SR6Message> {
  const { exchange, steps, rolls, unseenRolls } = own;
  const { declaration } = exchange;
  const report = exchange.report();
  const { visibility, whisper, isOffStage } = audienceOf(exchange, report, mode);
  const data: ChatMessage.CreateData = {
    _id,
    type: "exchange",
    speaker: speakerFor(actor, declaration.actor.name),
    content: contentOf(declaration, report, visibility === "blind"),
    // Foundry tells everyone of a whisper that has rolls.
    ...(!isOffStage && rolls.length > 0 && { rolls: rolls.map(({ roll }) => roll), sound: CONFIG.sounds.dice }),
    system: {
      declaration: packDeclaration(asPlainJson(declaration)),
      narrowed: whisper !== undefined,
      ...packedStepData(declaration, steps, report),
    },
  };
  applyVisibility(data, visibility);
  if (whisper) data.whisper = whisper;
  const message = await createMessage(data, whisper && !data.rolls ? {} : visibilityOption(visibility));
  if (isOffStage) void showDice(rolls, message);
  void showDice(unseenRolls, forGMs());
  return message;
}

/** Posts steps as a reply. The dice stay out of its `rolls`, or Foundry would show everyone that a hidden roll was made. */
export async function postReply(
  state: CardState,
  steps: Step[],
  report: Report,
  own?: PendingSteps,
): Promise<SR6Message> {
  const { root, declaration, nextNumber, result } = state;
  const { whisper, blind } = root;
  await Promise.all([showDice(own?.rolls ?? [], root), showDice(own?.unseenRolls ?? [], forGMs())]);
  return createMessage({
    type: "reply",
    content: isRollDue(report) ? "" : contentOf(declaration, report, blind),
    whisper: [...whisper],
    blind,
    system: { root: root.id, number: nextNumber, ...packedStepData(declaration, steps, report, result) },
  });
}
