import { boundsOf, readTally, talliesOn, tallyUpdate, type Holder } from "../data/tallies";
import { updatePaths } from "../foundry/casts";
import { documentAt } from "../foundry/documents";
import type { Consequence } from "../rules/exchange/consequence";
import { isClosed, outstanding, settle, tallyOf, type Card, type TallyName } from "../rules/exchange/tally";
import { commitStatuses, followMonitors } from "./statuses";
import type { Thread } from "./thread";

/** Marks an update as a commit, and tells one tab's from another's. */
interface Claim {
  card: string;
  writer: string;
}

export const CLAIM = "sr6Commit";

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
    if (tally) Object.assign(update, tallyUpdate(name, tally));
  }
  return update;
}

function isSettled(share: Share, card: Card): boolean {
  return Object.keys(settlement(share, card, talliesOn(share.holder))).length === 0;
}

/**
 * Writes, and gives whether this tab was the first to write for the card. A GM who is logged in twice commits twice.
 * That is harmless for numbers, but only one of the tabs may create or delete a document.
 */
async function write(holder: Holder, card: Card, update: Record<string, unknown>): Promise<boolean> {
  const claim: Claim = { card: card.id, writer: foundry.utils.randomID() };
  let first: unknown;
  const hook = Hooks.on("updateActor", (actor, _changes, options) => {
    const theirs = (path: keyof Claim): unknown => foundry.utils.getProperty(options, `${CLAIM}.${path}`);
    if (actor.uuid === holder.uuid && theirs("card") === card.id && theirs("writer")) first ??= theirs("writer");
  });
  try {
    await updatePaths(holder, update, { diff: false, [CLAIM]: claim });
  } finally {
    Hooks.off("updateActor", hook);
  }
  return (first ?? claim.writer) === claim.writer;
}

async function commitShare(share: Share, card: Card): Promise<void> {
  const { holder, consequences } = share;
  const numbers = settlement(
    share,
    card,
    talliesOn(holder).filter((name) => name !== "statuses"),
  );
  // With no number to write, the statuses' receipts as they stand serve to make the claim.
  const claim = Object.keys(numbers).length > 0 ? numbers : tallyUpdate("statuses", readTally(holder, "statuses"));
  const isFirst = await write(holder, card, claim);
  if (holder.documentName !== "Actor" || !isFirst) return;

  const receipts = settlement(share, card, ["statuses"]);
  if (Object.keys(receipts).length > 0) {
    // The receipt follows the status, so that a browser that closes in between leaves it to be applied, not lost.
    await commitStatuses(holder, card, outstanding(readTally(holder, "statuses"), card, on("statuses", consequences)));
    await updatePaths(holder, settlement(share, card, ["statuses"]), { diff: false, [CLAIM]: { card: card.id } });
  }
  await followMonitors(holder);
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

/** Makes receipts match the card, on those of this user's actors and items that pass the test. Call it in turn. */
export async function commit(thread: Thread, wanted: (holder: Holder) => boolean = () => true): Promise<void> {
  const { card, isGenuine, root } = thread;
  const shares = sharesOf(thread).filter(
    (share) => isGenuine && share.holder.isOwner && wanted(share.holder) && !isSettled(share, card),
  );
  await Promise.all(shares.map((share) => commitShare(share, card)));
  if (shares.length > 0)
    Hooks.callAll(
      "shadowrun6e.commit",
      root,
      shares.flatMap(({ consequences }) => consequences),
    );
}
