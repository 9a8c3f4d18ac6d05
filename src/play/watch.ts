import { completeTallies, overfilled, readTally, talliesOn, type Holder } from "../data/tallies";
import { actorAt, isActiveGM } from "../foundry/documents";
import { attempt, warn } from "../foundry/localize";
import { SYSTEM_ID } from "../foundry/system";
import type { Prompt } from "../rules/exchange/ruleset";
import { phrase } from "../rules/text";
import { noteClaim, stamp, stampOn } from "./claims";
import { commit, type CommitOptions } from "./commit";
import { inTurn } from "./queue";
import { noteReply, rootOf } from "./replies";
import { followMonitors } from "./conditions";
import { combatOf } from "./fight";
import { followInitiative } from "./initiative";
import { characterOf } from "./participants";
import { resolveShown } from "./steps";
import { Thread } from "./thread";
import { windows } from "./windows";

/** The receipts of each tally holder after its last update, by card, and whether this tab made that update. */
const lastSeen = new WeakMap<Holder, { receipts: Map<string, string>; isOurs: boolean }>();

function commitLater(root: ChatMessage.Implementation, options: CommitOptions): void {
  void attempt(() =>
    inTurn(async () => {
      const thread = Thread.of(root);
      if (thread) await commit(thread, options);
    }),
  );
}

/** A step's author commits it to what they own, and the active GM to the rest. */
export function onMessageCreated(message: ChatMessage.Implementation): void {
  noteReply(message);
  const root = rootOf(message);
  const thread = Thread.of(root);
  const steps = thread?.accepted.get(message);
  const { author } = message;
  if (!root || !thread || !steps || !author) return;

  if (root !== message) windows().redrawCard(root, true);
  for (const step of steps) Hooks.callAll("shadowrun6e.step", root, step, author.id);
  if (isActiveGM() && !author.isGM)
    commitLater(root, { only: (holder) => !holder.testUserPermission(author, "OWNER") });
  if (isActiveGM() && game.settings.get(SYSTEM_ID, "npcsResolve")) resolveNpcs(thread);
}

function isNpcs({ party, lead, optional }: Prompt, thread: Thread): boolean {
  return !lead && !optional && actorAt(thread.party(party)?.uuid ?? null)?.hasPlayerOwner === false;
}

function resolveNpcs(thread: Thread): void {
  const ids = thread.exchange?.prompts().flatMap((prompt) => (isNpcs(prompt, thread) ? [prompt.id] : [])) ?? [];
  if (ids.length > 0 && thread.isShownTo(game.user)) void attempt(() => resolveShown(thread.root, ids, isNpcs));
}

/** Runs on the client that asks for an update. A hand edit of a tally writes the whole of it, as a commit does.
 * Gives false to refuse it. */
export function beforeTallyUpdate(holder: Holder, changed: object, options: object): boolean {
  const excess = overfilled(holder, changed);
  if (excess) warn(phrase(`SR6.Invalid.${excess.counter}Max`, { name: holder.name, ...excess }));
  Object.assign(options, !stampOn(options) && stamp(), completeTallies(holder, changed) && { diff: false });
  return !excess;
}

function receiptsOn(holder: Holder): Map<string, string> {
  const receipts = new Map<string, string>();
  for (const { card, entries } of talliesOn(holder).flatMap((name) => readTally(holder, name).receipts)) {
    receipts.set(card, (receipts.get(card) ?? "") + JSON.stringify(entries));
  }
  return receipts;
}

/** Redraws the cards whose receipts have changed, and commits again what a racing write has overwritten. */
export function onTalliesUpdated(holder: Holder, options: object): void {
  const seen = stampOn(options);
  if (seen) noteClaim(holder, seen);
  const before = lastSeen.get(holder);
  const receipts = receiptsOn(holder);
  const isOurs = seen?.isOurs === true;
  lastSeen.set(holder, { receipts, isOurs });

  const committed = seen?.claim?.card;
  const cards = new Set([...receipts.keys(), ...(before?.receipts.keys() ?? [])]);
  const changed = [...cards].filter((card) => before && before.receipts.get(card) !== receipts.get(card));
  for (const card of new Set(committed ? [committed, ...changed] : changed)) {
    const root = game.messages.get(card);
    if (!root) continue;
    windows().redrawCard(root);
    if (before?.isOurs && !isOurs && changed.includes(card))
      commitLater(root, { only: (other) => other === holder, mending: card !== committed });
  }

  if (holder.documentName === "Actor") onActorChanged(holder, isOurs && !committed);
}

/** How each actor stood when this client last saw it. */
const collapses = new WeakMap<Actor.Implementation, string | null>();

export function noteCollapse(actor: Actor.Implementation, collapse: string | null): void {
  if (!collapses.has(actor)) collapses.set(actor, collapse);
}

/** The fights whose scores are about to be looked over, so that a hundred wounds at once have it done once. */
const stale = new Set<Combat.Implementation>();

export function reviewInitiative(combat: Combat.Implementation | undefined): void {
  if (!combat || !isActiveGM() || stale.has(combat)) return;
  stale.add(combat);
  void attempt(() =>
    inTurn(async () => {
      stale.delete(combat);
      if (game.combats.has(combat.id ?? "")) await followInitiative(combat);
    }),
  );
}

/** For a change to an actor, its items or its effects. `byHand` is for one that this client made, outside a commit. */
export function onActorChanged(actor: Actor.Implementation, byHand: boolean): void {
  const collapse = characterOf(actor)?.collapse ?? null;
  if (byHand && collapses.get(actor) !== collapse) void attempt(() => inTurn(() => followMonitors(actor)));
  collapses.set(actor, collapse);
  reviewInitiative(combatOf(actor));
  windows().redrawFor(actor);
}
