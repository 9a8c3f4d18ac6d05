// The steps that a user can take on an existing card. Each function resolves once this user's writes are done.

import { chosenVisibility } from "../../foundry/compat";
import { actorAt } from "../../foundry/documents";
import { selectedTokens, targetedTokens } from "../../foundry/map";
import { currentHouseRules, currentRuleset } from "../../foundry/settings";
import type { Choices } from "../../rules/actions/roll-options";
import { phrase, Refusal, type Text } from "../../rules/core/text";
import { asVictim } from "../../rules/damage/victim";
import { chosenBoost } from "../../rules/edge/boosts";
import type { Declaration, ParticipantRef } from "../../rules/exchange/declaration";
import type { RosterStep } from "../../rules/exchange/exchange";
import { editableNumbersOf, EMPTY_REPORT } from "../../rules/exchange/report";
import type { Prompt, SpendRequest, Step } from "../../rules/exchange/ruleset";
import { isRollDue } from "../../rules/exchange/stored-result";
import { withoutUndefined } from "../../rules/util/lists";
import { liveActors, liveActorsAfter } from "../actions/live-actors";
import { isParticipantDeleted, mayActFor, participantOf } from "../actions/participants";
import { performNextAction } from "../actions/perform";
import type { RollPreview, RollSetup } from "../actions/roll-form";
import { deliverNow, deliverReply } from "../commit/delivery";
import { nameLookupFor, whyEditLocked, whyReceiptsExpired, whyTooLate, whyUndoLocked } from "../commit/locks";
import { bookingsOf } from "../commit/pending-changes";
import { runInQueue } from "../commit/queue";
import { currentWriteCount } from "../commit/spending";
import { unlessLocked, type Overrule } from "../commit/waive-locks";
import { widenAudience } from "../secrets/audience";
import { disclosedCard } from "../secrets/card-secrets";
import { windows } from "../windows";
import { authorityOf, CardState } from "./card-state";
import { PendingSteps } from "./pending-steps";
import { postReply } from "./post";
import { targetUpdates } from "./target-updates";

type Message = ChatMessage.Implementation;

export function readCardState(root: Message): CardState {
  const thread = game.messages.has(root.id ?? "") ? CardState.of(root) : null;
  if (!thread?.isShownTo(game.user)) throw new Refusal(phrase("SR6.Invalid.card"));
  return thread;
}

export function requireOwner(party: ParticipantRef | undefined): void {
  if (!party || !mayActFor(game.user, party))
    throw new Refusal(phrase("SR6.Refusal.notYours", { name: party?.name ?? "" }));
}

function requireGM(): void {
  if (!game.user.isGM) throw new Refusal(phrase("SR6.Refusal.onlyGM"));
}

/** A card's state with its targets brought up to date, as a step taken now would see it. */
function readUpdated(root: Message): CardState {
  const thread = readCardState(root);
  for (const step of targetUpdates(thread)) thread.exchange?.take(step, authorityOf(game.user));
  return thread;
}

/** The steps that tell a waiting card which of its participants have been deleted. */
function stepsForDeleted({ exchange, parties, report }: CardState): Step[] {
  const gone = isRollDue(report)
    ? parties.filter((party) => isParticipantDeleted(party) && mayActFor(game.user, party))
    : [];
  return gone.flatMap((party) => (exchange?.isGone(party) ? [] : { type: "gone", party: party.id }));
}

type StepTaker = (turn: PendingSteps, thread: CardState) => Promise<void>;

/**
 * Takes steps, posts them as one reply, and commits. `waived` is the lock that the GM has waived. Call it inside
 * `runInQueue`.
 */
async function advanceNow(
  root: Message,
  move: StepTaker,
  waived?: Text[],
  whyNot?: () => Text | undefined,
): Promise<void> {
  const known = currentWriteCount();
  const thread = readCardState(root);
  if (!thread.exchange) throw new Refusal(phrase("SR6.Card.otherRules"));
  const turn = new PendingSteps(thread.exchange, root.blind, [], thread.card);
  for (const step of targetUpdates(thread)) turn.add(step);
  // Updated numbers matter only to a roll that uses them, so alone they are not posted. A participant's leaving is, as it
  // can end the card.
  const noted = turn.steps.filter(({ type }) => type !== "gone").length;
  for (const step of stepsForDeleted(thread)) turn.add(step);
  turn.waived = waived;
  await move(turn, thread);
  if (turn.steps.length === noted) return;

  const report = turn.exchange.report();
  const { consequences } = report;
  const fresh = consequences.filter(({ key }) => !thread.report.consequences.some((old) => old.key === key));
  const reason = !waived && whyReceiptsExpired(thread.card, bookingsOf(fresh), nameLookupFor(thread));
  if (reason) throw new Refusal(reason);
  const plan = { consequences, known, whyNot: waived ? undefined : whyNot };
  await deliverReply(thread, plan, () => postReply(thread, turn.steps, report, turn));
  if (game.messages.has(thread.card.id)) await widenAudience(root, turn.exchange);
}

/** Takes a step that only adds to the card, such as a roll that is due, and so needs no lock check. */
function advance(root: Message, move: StepTaker): Promise<void> {
  return runInQueue(() => advanceNow(root, move));
}

/** Takes a step that can take back what the card has done, unless the card is locked. */
function revise(
  root: Message,
  whyNot: (thread: CardState) => Text | undefined,
  overrule: Overrule,
  move: StepTaker,
): Promise<void> {
  return unlessLocked(
    () => whyNot(readCardState(root)),
    overrule,
    (waived) => advanceNow(root, move, waived, () => whyNot(readCardState(root))),
  );
}

/** Why an optional choice after one's own roll comes too late. It has the same time limit as Edge. */
function whyOfferTooLate(thread: CardState, isWanted: (prompt: Prompt) => boolean): Text | undefined {
  const offered =
    thread.exchange?.prompts().filter((prompt) => prompt.optional && !prompt.lasts && isWanted(prompt)) ?? [];
  return offered.map(({ party }) => whyTooLate(thread, party)).find(Boolean);
}

/** Answers every prompt that this user may, to the end. */
export function resolveAll(root: Message): Promise<void> {
  return advance(root, async (turn, thread) => {
    const may = ({ party }: Prompt): boolean => mayActFor(game.user, thread.party(party) ?? thread.declaration.actor);
    const prompts = turn.exchange.prompts().filter(({ optional }) => !optional);
    if (prompts[0] && !prompts.some(may)) requireOwner(thread.party(prompts[0].party));
    await turn.answerAll((prompt) => !prompt.optional && may(prompt));
  });
}

/** Answers the prompts that a button showed, and then those that follow for the same participants, but not a repeated roll. */
export function resolveShown(
  root: Message,
  ids: string[],
  follows = (prompt: Prompt, thread: CardState): boolean => thread.awaitsUser(prompt),
): Promise<void> {
  const whyNot = (thread: CardState): Text | undefined => whyOfferTooLate(thread, ({ id }) => ids.includes(id));
  return revise(root, whyNot, "ask", async (turn, thread) => {
    const shown = turn.exchange.prompts().filter(({ id }) => ids.includes(id));
    const parties = new Set(shown.map(({ party }) => party));
    // After avoiding a blast, one may still want to hit the dirt.
    const goesOn = shown.some(({ optional }) => !optional);
    for (const party of parties) requireOwner(thread.party(party));
    await turn.answerAll((prompt, isFollowing) =>
      isFollowing
        ? goesOn && !prompt.repeat && !prompt.asks && (parties.has(prompt.party) || follows(prompt, thread))
        : ids.includes(prompt.id),
    );
  });
}

/** Answers a participant's due prompt with these choices, or with `offer` the optional prompt of that name. */
export function answerFor(root: Message, parties: string[], choices: Choices, offer?: string): Promise<void> {
  const isOffered = ({ id, party }: Prompt): boolean => parties.includes(party) && id.startsWith(`${offer ?? ""}:`);
  return revise(
    root,
    (thread) => whyOfferTooLate(thread, isOffered),
    false,
    (turn, thread) => {
      for (const party of parties) requireOwner(thread.party(party));
      const prompt = turn.exchange
        .prompts()
        .find((open) => (offer ? isOffered(open) : parties.includes(open.party) && !open.optional));
      if (!prompt) throw new Refusal(phrase("SR6.Refusal.outOfTurn"));
      return turn.answer(prompt, { ...turn.exchange.usualChoices(prompt), ...withoutUndefined(choices) });
    },
  );
}

/** Answers one prompt through the roll dialog. */
export async function answerWithDialog(root: Message, id: string): Promise<void> {
  const find = ({ exchange }: CardState): Prompt => {
    const prompt = exchange?.prompts().find((open) => open.id === id);
    if (!prompt) throw new Refusal(phrase("SR6.Refusal.answered"));
    return prompt;
  };
  const preview = ({ options }: RollSetup): RollPreview => {
    const thread = readUpdated(root);
    const now = liveActorsAfter(thread.report.consequences, thread.card);
    const answer = thread.exchange?.resolution?.answer(find(thread), options, now) ?? null;
    const refusals = thread.exchange?.unwaived(answer?.refusals ?? []) ?? [];
    return { answer, details: [disclosedCard(thread).label], refusals, warning: answer?.warning };
  };

  const thread = readUpdated(root);
  const prompt = find(thread);
  const party = thread.party(prompt.party);
  requireOwner(party);
  const options = thread.exchange?.usualChoices(prompt) ?? {};
  const setup = await windows().askRoll({
    title: prompt.test.label,
    ruleset: thread.exchange?.ruleset ?? currentRuleset(),
    actor: actorAt(party?.uuid ?? null),
    test: prompt.test,
    options: {},
    isNew: false,
    aimed: false,
    setup: { options, targets: [], helpers: [], visibility: chosenVisibility(), overrule: false },
    targetsFor: () => [],
    preview,
  });
  const whyNot = (now: CardState): Text | undefined => whyOfferTooLate(now, (open) => open.id === id);
  if (setup) await revise(root, whyNot, "ask", (turn, now) => turn.answer(find(now), setup.options, setup.overrule));
}

function isAfterRoll(boost: string): boolean {
  return (chosenBoost({ boost })?.when ?? "before") !== "before";
}

export function spendOnCard(root: Message, request: SpendRequest, waive: boolean): Promise<void> {
  const whyNot = (thread: CardState): Text | undefined =>
    isAfterRoll(request.boost) ? whyTooLate(thread, request.party) : undefined;
  return revise(root, whyNot, waive, async (turn, thread) => {
    const { resolution, isLive } = turn.exchange;
    requireOwner(thread.party(request.party));
    if (!resolution || !isLive) throw new Refusal(phrase("SR6.Refusal.outOfTurn"));
    await turn.take(resolution.spend(request, liveActors), waive);
  });
}

export function editCardNumber(root: Message, field: string, value: number): Promise<void> {
  requireGM();
  return revise(root, whyEditLocked, "ask", async (turn, { report }) => {
    const figure = editableNumbersOf(report).find((shown) => shown.field === field);
    if (!figure) throw new Refusal(phrase("SR6.Invalid.figure", { field }));
    if (figure.total !== value) await turn.take(turn.exchange.edit(figure, value));
  });
}

/** Lets a refused action go ahead. Its roll is made at once if that falls to the GM. */
export async function waiveRefusals(root: Message): Promise<void> {
  const waived: Declaration[] = [];
  await advance(root, async (turn, thread) => {
    requireGM();
    if (turn.exchange.awaitsWaiver) {
      turn.add({ type: "waive", party: thread.declaration.actor.id });
      waived.push(thread.declaration);
    }
    await turn.answerAll((prompt) => prompt.lead === true && !prompt.repeat && thread.awaitsUser(prompt));
  });
  for (const declaration of waived) await runInQueue(() => performNextAction(declaration));
}

export function undoCard(root: Message, overrule: Overrule = false): Promise<void> {
  const whyNot = (): Text | undefined => {
    const thread = readCardState(root);
    requireOwner(thread.declaration.actor);
    return thread.report.undone ? undefined : whyUndoLocked(thread);
  };
  return unlessLocked(whyNot, overrule, async (waived) => {
    const known = currentWriteCount();
    const thread = readCardState(root);
    const step = { type: "undo", party: thread.declaration.actor.id, waived };
    const plan = { consequences: [], known, whyNot: waived ? undefined : whyNot };
    if (thread.report.undone) await deliverNow(thread.card.id);
    else await deliverReply(thread, plan, () => postReply(thread, [step], { ...EMPTY_REPORT, undone: true }));
  });
}

/** Applies a card's unapplied changes, without waiting for the responsible user. */
export function applyRemainingChanges(root: Message): Promise<void> {
  return runInQueue(() => deliverNow(readCardState(root).card.id));
}

/** Drops someone from a blast, or adds the tokens that the GM has targeted or selected. */
export function changeRoster(root: Message, drop?: string): Promise<void> {
  return revise(
    root,
    (thread) => (drop ? whyEditLocked(thread) : undefined),
    "ask",
    (turn) => {
      requireGM();
      const { declaration } = turn.exchange;
      const tokens = drop ? [] : [...new Set([...targetedTokens(), ...selectedTokens()])];
      if (!drop && tokens.length === 0) throw new Refusal(phrase("SR6.Invalid.nobody"));
      const add = tokens.map((token) => {
        const id =
          declaration.targets.find(({ uuid }) => uuid === token.actor?.uuid)?.id ?? `added${foundry.utils.randomID(6)}`;
        return asVictim(participantOf(id, token, { round: declaration.round }), currentHouseRules(), true);
      });
      const step: RosterStep = { type: "roster", party: declaration.actor.id, add, drop: drop ? [drop] : [] };
      turn.add(step);
      return Promise.resolve();
    },
  );
}

/** Answers one prompt with a reaction, and then the prompts that follow for the same participant. */
export function answerWithReaction(root: Message, id: string, reaction: string): Promise<void> {
  return advance(root, async (turn, thread) => {
    const prompt = turn.exchange.prompts().find((open) => open.id === id);
    if (!prompt) throw new Refusal(phrase("SR6.Refusal.answered"));
    requireOwner(thread.party(prompt.party));
    await turn.answer(prompt, { reaction });
    await turn.answerAll(({ party, optional }) => party === prompt.party && !optional);
  });
}
