// What a user can do to an exchange that has begun. Each settles once this user's writes have.

import { chosenVisibility } from "../foundry/compat";
import { actorAt } from "../foundry/documents";
import { selectedTokens, targetedTokens } from "../foundry/map";
import { currentHouseRules, currentRuleset } from "../foundry/settings";
import { asVictim } from "../rules/combat/victim";
import type { Declaration, Party } from "../rules/exchange/declaration";
import type { RosterStep } from "../rules/exchange/exchange";
import type { Choices } from "../rules/exchange/options";
import { figuresOf, asUndone } from "../rules/exchange/report";
import type { Prompt, Spend } from "../rules/exchange/ruleset";
import { withValues } from "../rules/lists";
import { phrase, Refusal } from "../rules/text";
import { followWith } from "./act";
import { closure } from "./closure";
import { commit } from "./commit";
import { mayActFor, participant, present } from "./participants";
import { postReply } from "./post";
import { inTurn } from "./queue";
import type { Preview, Setup } from "./roll-form";
import { Thread } from "./thread";
import { Turn } from "./turn";
import { windows } from "./windows";

type Message = ChatMessage.Implementation;

export function read(root: Message): Thread {
  const thread = game.messages.has(root.id ?? "") ? Thread.of(root) : null;
  if (!thread?.isShownTo(game.user)) throw new Refusal(phrase("SR6.Invalid.card"));
  return thread;
}

function readOpen(root: Message): Thread {
  const thread = read(root);
  const reason = closure(thread);
  if (reason) throw new Refusal(reason);
  return thread;
}

export function requireOwner(party: Party | undefined): void {
  if (!party || !mayActFor(game.user, party))
    throw new Refusal(phrase("SR6.Refusal.notYours", { name: party?.name ?? "" }));
}

function requireGM(): void {
  if (!game.user.isGM) throw new Refusal(phrase("SR6.Refusal.onlyGM"));
}

/** Takes steps, posts them as one reply, and commits. */
function advance(root: Message, move: (turn: Turn, thread: Thread) => Promise<void>): Promise<void> {
  return inTurn(async () => {
    const thread = readOpen(root);
    if (!thread.exchange) throw new Refusal(phrase("SR6.Card.otherRules"));
    const turn = new Turn(thread.exchange, root.blind);
    await move(turn, thread);
    if (turn.steps.length > 0) await postReply(thread, turn.steps, turn.exchange.report(), turn.rolls);
    await commit(read(root));
  });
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

/** Answers the prompts that a button showed, and what follows from them for the same people, short of rolling again. */
export function resolveShown(
  root: Message,
  ids: string[],
  follows = (prompt: Prompt, thread: Thread): boolean => thread.awaitsUser(prompt),
): Promise<void> {
  return advance(root, async (turn, thread) => {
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

/** Answers what is due from one party with these choices, or else what is on offer to them under this name. */
export function answerFor(root: Message, party: string, choices: Choices, offer?: string): Promise<void> {
  return advance(root, (turn, thread) => {
    requireOwner(thread.party(party));
    const prompt = turn.exchange
      .prompts()
      .find(({ id, optional, ...open }) => open.party === party && (offer ? id.startsWith(`${offer}:`) : !optional));
    if (!prompt) throw new Refusal(phrase("SR6.Refusal.outOfTurn"));
    return turn.answer(prompt, { ...turn.exchange.usualChoices(prompt), ...withValues(choices) });
  });
}

/** Answers one prompt through the roll dialog. */
export async function answerWithDialog(root: Message, id: string): Promise<void> {
  const find = ({ exchange }: Thread): Prompt => {
    const prompt = exchange?.prompts().find((open) => open.id === id);
    if (!prompt) throw new Refusal(phrase("SR6.Refusal.answered"));
    return prompt;
  };
  const preview = ({ options }: Setup): Preview => {
    const thread = readOpen(root);
    const answer = thread.exchange?.resolution?.answer(find(thread), options, present) ?? null;
    const refusals = thread.exchange?.unwaived(answer?.refusals ?? []) ?? [];
    return { answer, details: [thread.declaration.label], refusals, warning: answer?.warning };
  };

  const thread = readOpen(root);
  const prompt = find(thread);
  const party = thread.party(prompt.party);
  requireOwner(party);
  const options = thread.exchange?.usualChoices(prompt) ?? {};
  const setup = await windows().askRoll({
    title: prompt.test.label,
    ruleset: thread.exchange?.ruleset ?? currentRuleset(),
    actor: actorAt(party?.uuid ?? null),
    test: prompt.test,
    terms: [],
    isNew: false,
    aimed: false,
    setup: { options, targets: [], helpers: [], visibility: chosenVisibility(), overrule: false },
    targetsFor: () => [],
    preview,
  });
  if (setup) await advance(root, (turn, now) => turn.answer(find(now), setup.options, setup.overrule));
}

export function spend(root: Message, request: Spend, waive: boolean): Promise<void> {
  return advance(root, async (turn, thread) => {
    const { resolution, isLive } = turn.exchange;
    requireOwner(thread.party(request.party));
    if (!resolution || !isLive) throw new Refusal(phrase("SR6.Refusal.outOfTurn"));
    await turn.take(resolution.spend(request, present), waive);
  });
}

export function edit(root: Message, field: string, value: number): Promise<void> {
  return advance(root, async (turn, { report }) => {
    requireGM();
    const figure = figuresOf(report).find((shown) => shown.field === field);
    if (!figure) throw new Refusal(phrase("SR6.Invalid.figure", { field }));
    if (figure.total !== value) await turn.take(turn.exchange.edit(figure, value));
  });
}

/** Lets a refused action go ahead. Its roll is made at once if that falls to the GM. */
export async function waive(root: Message): Promise<void> {
  const waived: Declaration[] = [];
  await advance(root, async (turn, thread) => {
    requireGM();
    if (turn.exchange.awaitsWaiver) {
      turn.add({ type: "waive", party: thread.declaration.actor.id });
      waived.push(thread.declaration);
    }
    await turn.answerAll((prompt) => prompt.lead === true && !prompt.repeat && thread.awaitsUser(prompt));
  });
  for (const declaration of waived) await inTurn(() => followWith(declaration));
}

export function undo(root: Message): Promise<void> {
  return inTurn(async () => {
    const thread = readOpen(root);
    const { declaration, report } = thread;
    requireOwner(declaration.actor);
    const step = { type: "undo", party: declaration.actor.id };
    if (!report.undone) await postReply(thread, [step], asUndone(report));
    await commit(read(root));
  });
}

/** Commits what was missed, as when no GM was there. */
export function apply(root: Message): Promise<void> {
  return inTurn(() => commit(read(root), { mending: true }));
}

/** Drops someone from a blast, or adds the tokens that the GM has targeted or selected. */
export function changeRoster(root: Message, drop?: string): Promise<void> {
  return advance(root, (turn) => {
    requireGM();
    const { declaration } = turn.exchange;
    const tokens = drop ? [] : [...new Set([...targetedTokens(), ...selectedTokens()])];
    if (!drop && tokens.length === 0) throw new Refusal(phrase("SR6.Invalid.nobody"));
    const add = tokens.map((token) => {
      const id =
        declaration.targets.find(({ uuid }) => uuid === token.actor?.uuid)?.id ?? `added${foundry.utils.randomID(6)}`;
      return asVictim(participant(id, token, { round: declaration.round }), currentHouseRules(), true);
    });
    const step: RosterStep = { type: "roster", party: declaration.actor.id, add, drop: drop ? [drop] : [] };
    turn.add(step);
    return Promise.resolve();
  });
}

/** Answers one prompt with a reaction, and then what follows from it for the same party. */
export function react(root: Message, id: string, reaction: string): Promise<void> {
  return advance(root, async (turn, thread) => {
    const prompt = turn.exchange.prompts().find((open) => open.id === id);
    if (!prompt) throw new Refusal(phrase("SR6.Refusal.answered"));
    requireOwner(thread.party(prompt.party));
    await turn.answer(prompt, { reaction });
    await turn.answerAll(({ party, optional }) => party === prompt.party && !optional);
  });
}
