// Writing what a card calls for, with its receipts.

import { idleUpdate, readTally, tallyUpdate, type Holder } from "../data/tallies";
import { updatePaths } from "../foundry/casts";
import { documentAt } from "../foundry/documents";
import { entriesOf, outstanding, settle, type Card, type Receipt } from "../rules/exchange/tally";
import { phrase, Refusal } from "../rules/text";
import { isClaimedElsewhere, stamp, type Claim } from "./claims";
import { whyClosed } from "./closure";
import { followMonitors } from "./conditions";
import { isImprovement } from "./improvements";
import { improvementsIn, makeMark, unmakeMark } from "./marks";
import { despiteRace } from "./races";
import {
  isSettled,
  isUsers,
  markedIn,
  onTally,
  settlement,
  sharesIn,
  sharesOf,
  straysOf,
  talliesIn,
  type Share,
} from "./shares";
import type { Thread } from "./thread";

/** Makes and unmakes the card's marks, and gives the update that files their receipts. Each keeps what it replaced, for undo. */
async function commitMarks(share: Share, card: Card): Promise<Record<string, unknown> | null> {
  const { holder, consequences } = share;
  const name = markedIn(share);
  const own = onTally(name, consequences);
  const filed = readTally(holder, name);
  const { toReverse, toApply } = outstanding(filed, card, own);
  const replaced = new Map(entriesOf(filed, card).map((entry) => [entry.key, entry.replaced]));
  for (const entry of [...toReverse, ...straysOf(share, card)].toReversed())
    await despiteRace(() => unmakeMark(holder, card, entry));
  for (const mark of toApply) replaced.set(mark.key, await despiteRace(() => makeMark(holder, card, mark)));
  const settled = settle(readTally(holder, name), card, own, {});
  const keep = (receipt: Receipt): Receipt =>
    receipt.card === card.id
      ? { ...receipt, entries: receipt.entries.map((entry) => ({ ...entry, replaced: replaced.get(entry.key) })) }
      : receipt;
  if (!settled) return null;
  return {
    ...improvementsIn(toApply),
    ...tallyUpdate(holder, name, { ...settled, receipts: settled.receipts.map(keep) }),
  };
}

async function commitShare(share: Share, card: Card, { goal }: Pick<Claim, "goal">): Promise<void> {
  const { holder, needsGM } = share;
  const marked = markedIn(share);
  const claim = { card: card.id, goal: needsGM ? `${goal}-${marked}` : goal };
  const write = (update: Record<string, unknown>): Promise<void> =>
    updatePaths(holder, update, { diff: false, ...stamp(claim) });
  const numbers = settlement(
    share,
    card,
    talliesIn(share).filter((name) => name !== marked),
  );
  if (Object.keys(numbers).length > 0) await write(numbers);
  // With no number to write, the claim needs an update of its own.
  else if (!isClaimedElsewhere(holder, claim)) await write(idleUpdate(holder));
  if (isClaimedElsewhere(holder, claim)) return;

  // The receipt follows the mark, so that a browser that closes in between leaves it to be applied, not lost.
  const isMarking = Object.keys(settlement(share, card, [marked])).length + straysOf(share, card).length > 0;
  // Even with no receipt to file, an update has the card drawn again.
  if (isMarking) await write((await commitMarks(share, card)) ?? idleUpdate(holder));
  // An attribute that is bought, or given back, can change the size of a monitor.
  const isImproving = [...share.consequences, ...share.former].some(({ change }) => isImprovement(change));
  if (holder.documentName === "Actor" && ("system.tallies.monitors" in numbers || isImproving))
    await followMonitors(holder);
}

/** One share's failure neither stops the rest nor ends the turn early. What has been deleted meanwhile needs nothing more. */
async function commitShares(shares: Share[], card: Card, claim: Pick<Claim, "goal">): Promise<void> {
  const results = await Promise.allSettled(shares.map((share) => commitShare(share, card, claim)));
  for (const [index, result] of results.entries()) {
    if (result.status === "rejected" && documentAt(shares[index]?.holder.uuid ?? null)) throw result.reason;
  }
}

/** Undoes a card that has been cleared from the chat, by the receipts that these holders have of it. Call it in turn. */
export async function revoke(card: Card, holders: Holder[]): Promise<void> {
  const shares = holders.flatMap((holder) => sharesIn(holder, [])).filter((share) => !isSettled(share, card));
  const touched = shares.map(({ holder }) => holder);
  const foreign = shares.find((share) => !isUsers(share))?.holder;
  const reason = foreign
    ? phrase("SR6.Refusal.notYours", { name: foreign.name })
    : whyClosed(card, touched, ({ name }) => name);
  if (reason) throw new Refusal(reason);
  await commitShares(shares, card, { goal: foundry.utils.randomID() });
}

export interface CommitOptions {
  /** Narrows it to some of the actors and items that this user owns. */
  only?: (holder: Holder, needsGM: boolean) => boolean;
  /** It mends a commit that went missing, so an earlier claim does not hold it back. */
  mending?: boolean;
}

/** Makes the receipts of this user's actors and items match the card. Call it in turn. */
export async function commit(thread: Thread, { only = () => true, mending }: CommitOptions = {}): Promise<void> {
  const { card, isGenuine, root, accepted } = thread;
  const goal = mending ? foundry.utils.randomID() : `${card.id}-${accepted.size}`;
  const shares = sharesOf(thread).filter(
    (share) => isGenuine && isUsers(share) && only(share.holder, share.needsGM) && !isSettled(share, card),
  );
  await commitShares(shares, card, { goal });
  if (shares.length > 0)
    Hooks.callAll("shadowrun6e.commit", root, [...new Set(shares.flatMap(({ consequences }) => consequences))]);
}
