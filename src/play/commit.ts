import { boundsOf, idleUpdate, readTally, talliesOn, tallyUpdate, type Holder } from "../data/tallies";
import { updatePaths } from "../foundry/casts";
import { documentAt } from "../foundry/documents";
import type { Consequence } from "../rules/exchange/consequence";
import {
  entriesOf,
  isClosed,
  outstanding,
  settle,
  tallyOf,
  type Card,
  type Receipt,
  type Tally,
  type TallyName,
} from "../rules/exchange/tally";
import { isClaimedElsewhere, stamp, type Claim } from "./claims";
import { followMonitors } from "./conditions";
import { makeMark, unmakeMark } from "./marks";
import type { Thread } from "./thread";

/** One actor or item, with what a card calls for from it. */
interface Share {
  holder: Holder;
  consequences: Consequence[];
}

function sharesOf({ touched, report }: Thread): Share[] {
  const byHolder = Map.groupBy(report.consequences, ({ uuid }) => uuid);
  return touched.flatMap((uuid) => {
    const holder = documentAt(uuid);
    return holder ? [{ holder, consequences: byHolder.get(uuid) ?? [] }] : [];
  });
}

function on(name: TallyName, consequences: Consequence[]): Consequence[] {
  return consequences.filter((consequence) => tallyOf(consequence) === name);
}

/** The update that settles these tallies. It is empty when they are settled. */
function settlement({ holder, consequences }: Share, card: Card, names: TallyName[]): Record<string, unknown> {
  const update: Record<string, unknown> = {};
  for (const name of names) {
    const tally = settle(readTally(holder, name), card, on(name, consequences), boundsOf(holder));
    if (tally) Object.assign(update, tallyUpdate(holder, name, tally));
  }
  return update;
}

function isSettled(share: Share, card: Card): boolean {
  return Object.keys(settlement(share, card, talliesOn(share.holder))).length === 0;
}

/** Makes and unmakes the card's marks, and gives their receipts. Each keeps what it replaced, for undo. */
async function commitMarks({ holder, consequences }: Share, card: Card): Promise<Tally | null> {
  const own = on("marks", consequences);
  const filed = readTally(holder, "marks");
  const { toReverse, toApply } = outstanding(filed, card, own);
  const replaced = new Map(entriesOf(filed, card).map((entry) => [entry.key, entry.replaced]));
  for (const entry of toReverse.toReversed()) await unmakeMark(holder, card, entry);
  for (const { key, change } of toApply) replaced.set(key, await makeMark(holder, card, key, change));
  const settled = settle(readTally(holder, "marks"), card, own, {});
  const keep = (receipt: Receipt): Receipt =>
    receipt.card === card.id
      ? { ...receipt, entries: receipt.entries.map((entry) => ({ ...entry, replaced: replaced.get(entry.key) })) }
      : receipt;
  return settled && { ...settled, receipts: settled.receipts.map(keep) };
}

async function commitShare(share: Share, card: Card, claim: Claim): Promise<void> {
  const { holder } = share;
  const write = (update: Record<string, unknown>): Promise<void> =>
    updatePaths(holder, update, { diff: false, ...stamp(claim) });
  const numbers = settlement(
    share,
    card,
    talliesOn(holder).filter((name) => name !== "marks"),
  );
  if (Object.keys(numbers).length > 0) await write(numbers);
  // With no number to write, the claim needs an update of its own.
  else if (!isClaimedElsewhere(holder, claim)) await write(idleUpdate(holder));
  if (isClaimedElsewhere(holder, claim)) return;

  // The receipt follows the mark, so that a browser that closes in between leaves it to be applied, not lost.
  const marks = Object.keys(settlement(share, card, ["marks"])).length > 0 && (await commitMarks(share, card));
  if (marks) await write(tallyUpdate(holder, "marks", marks));
  if (holder.documentName === "Actor" && "system.tallies.monitors" in numbers) await followMonitors(holder);
}

/** The actors and items whose receipts do not match the card. */
export function unsettled(thread: Thread): Holder[] {
  const shares = thread.isGenuine ? sharesOf(thread) : [];
  return shares.filter((share) => !isSettled(share, thread.card)).map(({ holder }) => holder);
}

/** An actor or item that may have dropped this card's receipt. The card then takes no more steps. */
export function closedBy(thread: Thread): Holder | undefined {
  return sharesOf(thread).find(({ holder }) =>
    talliesOn(holder).some((name) => isClosed(readTally(holder, name), thread.card)),
  )?.holder;
}

export interface CommitOptions {
  /** Narrows it to some of the actors and items that this user owns. */
  only?: (holder: Holder) => boolean;
  /** It mends a commit that went missing, so an earlier claim does not hold it back. */
  mending?: boolean;
}

/** Makes the receipts of this user's actors and items match the card. Call it in turn. */
export async function commit(thread: Thread, { only = () => true, mending }: CommitOptions = {}): Promise<void> {
  const { card, isGenuine, root, accepted } = thread;
  const goal = mending ? foundry.utils.randomID() : `${card.id}-${accepted.size}`;
  const shares = sharesOf(thread).filter(
    (share) => isGenuine && share.holder.isOwner && only(share.holder) && !isSettled(share, card),
  );
  await Promise.all(shares.map((share) => commitShare(share, card, { card: card.id, goal })));
  if (shares.length > 0)
    Hooks.callAll(
      "shadowrun6e.commit",
      root,
      shares.flatMap(({ consequences }) => consequences),
    );
}
