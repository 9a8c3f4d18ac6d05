// The steps that a user can take on an existing card. Each function resolves once this user's writes are done.

import { actorAt, requireGM } from "../../foundry/documents";
import { selectedTokens, targetedTokens } from "../../foundry/map";
import { currentHouseRules, currentRuleset } from "../../foundry/settings";
import type { Choices } from "../../rules/actions/roll-options";
import { Refusal, refusal, type Text } from "../../rules/core/text";
import { asVictim } from "../../rules/damage/victim";
import { chosenBoost } from "../../rules/edge/boosts";
import type { Declaration, ParticipantRef } from "../../rules/exchange/declaration";
import type { RosterStep } from "../../rules/exchange/exchange";
import { editableNumbersOf, EMPTY_REPORT } from "../../rules/exchange/report";
import type { Prompt, SpendRequest, Step } from "../../rules/exchange/ruleset";
import { isRollDue } from "../../rules/exchange/stored-result";
import { withoutUndefined } from "../../rules/util/lists";
import { openFollowUps } from "../actions/follow-ups";
import { liveActors, liveActorsAfter } from "../actions/live-actors";
import { isParticipantDeleted, mayActFor, participantOf } from "../actions/participants";
import { completeSetup, performAction, performNextAction } from "../actions/perform";
import type { RollPreview, RollSetup } from "../actions/roll-form";
import { bookingsOf } from "../commit/affected-documents";
import { deliverNow, deliverReply } from "../commit/delivery";
import { nameLookupFor, whyEditLocked, whyReceiptsExpired, whyTooLate, whyUndoLocked } from "../commit/locks";
import { runInQueue } from "../commit/queue";
import { currentWriteCount } from "../commit/spending";
import { unlessLocked, type Overrule, type WhyNot } from "../commit/waive-locks";
import { widenAudience } from "../secrets/audience";
import { disclosedCard } from "../secrets/card-secrets";
import { windows } from "../windows";
import { authorityOf, CardState } from "./card-state";
import { PendingSteps } from "./pending-steps";
import { postReply } from "./post";
import { targetUpdates } from "./target-updates";

export function readCardState(root: SR6Message): CardState {
  const state = game.messages.has(root.id ?? "") ? CardState.of(root) : null;
  if (!state?.isShownTo(game.user)) throw refusal("SR6.Invalid.card");
  return state;
}

export function requireOwner(party: ParticipantRef | undefined): void {
  if (!party || !mayActFor(game.user, party)) throw refusal("SR6.Refusal.notYours", { name: party?.name ?? "" });
}

/** A card's state with its targets brought up to date, as a step taken now would see it. */
function readUpdated(root: SR6Message): CardState {
  const state = readCardState(root);
  for (const step of targetUpdates(state)) state.exchange?.take(step, authorityOf(game.user));
  return state;
}

/** The steps that tell a waiting card which of its participants have been deleted. */
function stepsForDeleted({ exchange, parties, report }: CardState): Step[] {
  if (!isRollDue(report)) return [];
  const gone = parties.filter((party) => isParticipantDeleted(party) && mayActFor(game.user, party));
  return gone.flatMap((party) => (exchange?.isGone(party) ? [] : { type: "gone", party: party.id }));
}

type StepTaker = (pending: PendingSteps, state: CardState) => Promise<void> | void;
type PromptCheck = (prompt: Prompt, state: CardState) => boolean;
/** Gives the reason that a card is locked against a step, if it is. */
type LockCheck = (state: CardState) => Text | undefined;

/** Takes steps, posts them as one reply, and commits. `waived` is the lock that the GM has waived. Call it in `runInQueue`. */
async function advanceNow(root: SR6Message, move: StepTaker, waived?: Text[], whyNot?: WhyNot): Promise<void> {
  const known = currentWriteCount();
  const state = readCardState(root);
  if (!state.exchange) throw refusal("SR6.Card.otherRules");
  const pending = new PendingSteps(state.exchange, root.blind, [], state.card);
  for (const step of targetUpdates(state)) pending.add(step);
  // Updated numbers matter only to a roll, so they are not posted alone. A participant's leaving is, as it can end the card.
  const noted = pending.steps.filter(({ type }) => type !== "gone").length;
  for (const step of stepsForDeleted(state)) pending.add(step);
  pending.waived = waived;
  await move(pending, state);
  if (pending.steps.length === noted) return;

  const report = pending.exchange.report();
  const { consequences } = report;
  const fresh = consequences.filter(({ key }) => !state.report.consequences.some((old) => old.key === key));
  const reason = !waived && whyReceiptsExpired(state.card, bookingsOf(fresh), nameLookupFor(state));
  if (reason) throw new Refusal(reason);
  const plan = { consequences, known, whyNot: waived ? undefined : whyNot };
  await deliverReply(state, plan, () => postReply(state, pending.steps, report, pending));
  if (game.messages.has(state.card.id)) await widenAudience(root, pending.exchange);
}

/** Takes a step that only adds to the card, such as a roll that is due, and so needs no lock check. */
function advance(root: SR6Message, move: StepTaker): Promise<void> {
  return runInQueue(() => advanceNow(root, move));
}

/** Takes a step that can take back what the card has done, unless the card is locked. */
function revise(root: SR6Message, check: LockCheck, overrule: Overrule, move: StepTaker): Promise<void> {
  const whyNot: WhyNot = () => check(readCardState(root));
  return unlessLocked(whyNot, overrule, (waived) => advanceNow(root, move, waived, whyNot));
}

/** Refuses an optional choice after one's own roll once it comes too late. It has the same time limit as Edge. */
function offerLock(isWanted: (prompt: Prompt) => boolean): LockCheck {
  return (state) => {
    const offers = state.exchange?.prompts().filter((prompt) => prompt.optional && !prompt.lasts && isWanted(prompt));
    return offers?.map(({ party }) => whyTooLate(state, party)).find(Boolean);
  };
}

function openPrompt({ exchange }: CardState, id: string): Prompt {
  const prompt = exchange?.prompts().find((open) => open.id === id);
  if (!prompt) throw refusal("SR6.Refusal.answered");
  return prompt;
}

/** Answers every prompt that this user may, to the end. */
export function resolveAll(root: SR6Message): Promise<void> {
  return advance(root, async (pending, state) => {
    const may = ({ party }: Prompt): boolean => mayActFor(game.user, state.party(party) ?? state.declaration.actor);
    const prompts = pending.exchange.prompts().filter(({ optional }) => !optional);
    if (prompts[0] && !prompts.some(may)) requireOwner(state.party(prompts[0].party));
    await pending.answerAll((prompt) => !prompt.optional && may(prompt));
  });
}

/** Answers the prompts that a button showed, and then those that follow for the same participants, but not a repeated roll. */
export function resolveShown(root: SR6Message, ids: string[], follows?: PromptCheck): Promise<void> {
  const isShown = ({ id }: Prompt): boolean => ids.includes(id);
  return revise(root, offerLock(isShown), "ask", async (pending, state) => {
    const shown = pending.exchange.prompts().filter(isShown);
    const parties = new Set(shown.map(({ party }) => party));
    // After avoiding a blast, one may still want to hit the dirt.
    const goesOn = shown.some(({ optional }) => !optional);
    for (const party of parties) requireOwner(state.party(party));
    await pending.answerAll((prompt, isFollowing) => {
      if (!isFollowing) return isShown(prompt);
      if (!goesOn || prompt.repeat || prompt.asks) return false;
      return parties.has(prompt.party) || (follows?.(prompt, state) ?? state.awaitsUser(prompt));
    });
  });
}

/** Answers a participant's due prompt with these choices, or with `offer` the optional prompt of that name. */
export function answerFor(root: SR6Message, parties: string[], choices: Choices, offer?: string): Promise<void> {
  const isOffered = ({ id, party }: Prompt): boolean => parties.includes(party) && id.startsWith(`${offer ?? ""}:`);
  const isDue = ({ party, optional }: Prompt): boolean => parties.includes(party) && !optional;
  return revise(root, offerLock(isOffered), false, (pending, state) => {
    for (const party of parties) requireOwner(state.party(party));
    const prompt = pending.exchange.prompts().find(offer ? isOffered : isDue);
    if (!prompt) throw refusal("SR6.Refusal.outOfTurn");
    return pending.answer(prompt, { ...pending.exchange.usualChoices(prompt), ...withoutUndefined(choices) });
  });
}

/** Answers one prompt through the roll dialog. */
export async function answerWithDialog(root: SR6Message, id: string): Promise<void> {
  const preview = ({ options }: RollSetup): RollPreview => {
    const state = readUpdated(root);
    const now = liveActorsAfter(state.report.consequences, state.card);
    const answer = state.exchange?.resolution?.answer(openPrompt(state, id), options, now) ?? null;
    const refusals = state.exchange?.unwaived(answer?.refusals ?? []) ?? [];
    return { answer, details: [disclosedCard(state).label], refusals, warning: answer?.warning };
  };

  const state = readUpdated(root);
  const prompt = openPrompt(state, id);
  requireOwner(state.party(prompt.party));
  const setup = await windows().askRoll({
    title: prompt.test.label,
    ruleset: state.exchange?.ruleset ?? currentRuleset(),
    actor: state.actorOf(prompt.party),
    test: prompt.test,
    options: {},
    isNew: false,
    aimed: false,
    setup: completeSetup({ options: state.exchange?.usualChoices(prompt) }),
    targetsFor: () => [],
    preview,
  });
  if (!setup) return;
  const lock = offerLock((open) => open.id === id);
  await revise(root, lock, "ask", (pending, now) => pending.answer(openPrompt(now, id), setup.options, setup.overrule));
}

export function spendOnCard(root: SR6Message, request: SpendRequest, waive: boolean): Promise<void> {
  const isAfterRoll = (chosenBoost({ boost: request.boost })?.when ?? "before") !== "before";
  const lock: LockCheck = (state) => (isAfterRoll ? whyTooLate(state, request.party) : undefined);
  return revise(root, lock, waive, async (pending, state) => {
    const { resolution, isLive } = pending.exchange;
    requireOwner(state.party(request.party));
    if (!resolution || !isLive) throw refusal("SR6.Refusal.outOfTurn");
    await pending.take(resolution.spend(request, liveActors), waive);
  });
}

export function editCardNumber(root: SR6Message, field: string, value: number): Promise<void> {
  requireGM();
  return revise(root, whyEditLocked, "ask", async (pending, { report }) => {
    const figure = editableNumbersOf(report).find((shown) => shown.field === field);
    if (!figure) throw refusal("SR6.Invalid.figure", { field });
    if (figure.total !== value) await pending.take(pending.exchange.edit(figure, value));
  });
}

/** Lets a refused action go ahead. Its roll is made at once if that falls to the GM. */
export async function waiveRefusals(root: SR6Message): Promise<void> {
  const waived: Declaration[] = [];
  await advance(root, async (pending, state) => {
    requireGM();
    if (pending.exchange.awaitsWaiver) {
      pending.add({ type: "waive", party: state.declaration.actor.id });
      waived.push(state.declaration);
    }
    await pending.answerAll((prompt) => prompt.lead === true && !prompt.repeat && state.awaitsUser(prompt));
  });
  for (const declaration of waived) await runInQueue(() => performNextAction(declaration));
}

export function undoCard(root: SR6Message, overrule: Overrule = false): Promise<void> {
  const whyNot: WhyNot = () => {
    const state = readCardState(root);
    requireOwner(state.declaration.actor);
    return state.report.undone ? undefined : whyUndoLocked(state);
  };
  return unlessLocked(whyNot, overrule, async (waived) => {
    const known = currentWriteCount();
    const state = readCardState(root);
    const step = { type: "undo", party: state.declaration.actor.id, waived };
    const plan = { consequences: [], known, whyNot: waived ? undefined : whyNot };
    if (state.report.undone) await deliverNow(state.card.id);
    else await deliverReply(state, plan, () => postReply(state, [step], { ...EMPTY_REPORT, undone: true }));
  });
}

/** Applies a card's unapplied changes, without waiting for the responsible user. */
export function applyRemainingChanges(root: SR6Message): Promise<void> {
  return runInQueue(() => deliverNow(readCardState(root).card.id));
}

/** Drops someone from a blast, or adds the tokens that the GM has targeted or selected. */
export function changeRoster(root: SR6Message, drop?: string): Promise<void> {
  return revise(root, drop ? whyEditLocked : () => undefined, "ask", (pending) => {
    requireGM();
    const { declaration } = pending.exchange;
    const tokens = drop ? [] : [...new Set([...targetedTokens(), ...selectedTokens()])];
    if (!drop && tokens.length === 0) throw refusal("SR6.Invalid.nobody");
    const add = tokens.map((token) => {
      const known = declaration.targets.find(({ uuid }) => uuid === token.actor?.uuid);
      const id = known?.id ?? `added${foundry.utils.randomID(6)}`;
      return asVictim(participantOf(id, token, { round: declaration.round }), currentHouseRules(), true);
    });
    const step: RosterStep = { type: "roster", party: declaration.actor.id, add, drop: drop ? [drop] : [] };
    pending.add(step);
  });
}

/** Answers one prompt with a reaction, and then the prompts that follow for the same participant. */
export function answerWithReaction(root: SR6Message, id: string, reaction: string): Promise<void> {
  return advance(root, async (pending, state) => {
    const prompt = openPrompt(state, id);
    requireOwner(state.party(prompt.party));
    await pending.answer(prompt, { reaction });
    await pending.answerAll(({ party, optional }) => party === prompt.party && !optional);
  });
}

export async function performFollowUp(root: SR6Message, action: string, dialog: boolean): Promise<void> {
  const state = readCardState(root);
  const followUp = openFollowUps(state).find((one) => one.action === action);
  const actor = followUp && state.party(followUp.party);
  if (!followUp || !actor) throw refusal("SR6.Refusal.outOfTurn");
  requireOwner(actor);
  await performAction(actorAt(actor.uuid), action, { options: followUp.options, follows: state.card.id }, dialog);
}
