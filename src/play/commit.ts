// Writing what a card calls for, with its receipts.

import { uniqBy } from "es-toolkit";
import { LEDGERS } from "../data/ledger";
import type { CardChanges } from "../data/outbox";
import { bookingUpdate, boundsOf, idleUpdate, readTally, tallyUpdate } from "../data/tallies";
import { updatePaths } from "../foundry/casts";
import { documentAt } from "../foundry/documents";
import type { Consequence } from "../rules/exchange/consequence";
import {
  entriesOf,
  outstanding,
  settle,
  tallyOf,
  type Booking,
  type Card,
  type Receipt,
  type Tally,
} from "../rules/exchange/tally";
import { isOneOf, withValues } from "../rules/lists";
import { isClaimedElsewhere, stamp } from "./claims";
import { followMonitors } from "./conditions";
import { isImprovement, Marks, type Trace } from "./marks";
import { despiteRace } from "./races";
import { isBehind, markedIn, mayCommit, onTally, straysOf, talliesIn, unsettled, type Share } from "./shares";
import { sweepSpells } from "./sustaining";

type Update = Record<string, unknown>;

/** Every tally that a card calls on. */
export function bookingsOf(consequences: readonly Consequence[]): Booking[] {
  const all = consequences.flatMap((one) => (one.uuid ? [{ uuid: one.uuid, tally: tallyOf(one) }] : []));
  return uniqBy(all, ({ uuid, tally }) => `${uuid} ${tally}`);
}

function amended(tally: Tally, card: Card, amend: (receipt: Receipt) => Receipt): Tally {
  return { ...tally, receipts: tally.receipts.map((one) => (one.card === card.id ? amend(one) : one)) };
}

/** The update that settles a share's numbers. It is empty when they are settled. */
function settleNumbers(share: Share, { card, by, consequences: all }: CardChanges): Update {
  const { holder, consequences } = share;
  const update: Update = {};
  for (const name of talliesIn(share).filter((one) => one !== markedIn(share))) {
    const tally = settle(readTally(holder, name), card, onTally(name, consequences), boundsOf(holder));
    if (!tally) continue;
    const undoable = (receipt: Receipt): Receipt => ({ ...receipt, by, alongside: bookingsOf(all) });
    Object.assign(
      update,
      bookingUpdate(holder, name, isOneOf(LEDGERS, name) ? amended(tally, card, undoable) : tally, card),
    );
  }
  return update;
}

/** Makes and unmakes the card's marks, and gives the update that files their receipts and sets their values. */
async function commitMarks(share: Share, card: Card): Promise<Update | null> {
  const { holder, consequences } = share;
  const name = markedIn(share);
  const own = onTally(name, consequences);
  const filed = readTally(holder, name);
  const { toReverse, toApply } = outstanding(filed, card, own);
  const traces = new Map<string, Trace>(
    entriesOf(filed, card).map(({ key, replaced, provides, needs }) => [key, { replaced, provides, needs }]),
  );
  const marks = new Marks(holder, card);

  for (const entry of [...toReverse, ...straysOf(share, card)].toReversed()) {
    const successor = toApply.find(({ key }) => key === entry.key);
    await despiteRace(() => marks.unmake(entry, successor?.change));
  }
  for (const mark of toApply) traces.set(mark.key, await despiteRace(() => marks.make(mark)));

  const settled = settle(readTally(holder, name), card, own, {});
  if (!settled) return null;
  const traced = (receipt: Receipt): Receipt => ({
    ...receipt,
    entries: receipt.entries.map((entry) => ({ ...entry, ...withValues(traces.get(entry.key) ?? {}) })),
  });
  return { ...marks.values, ...tallyUpdate(holder, name, amended(settled, card, traced)) };
}

async function commitShare(share: Share, changes: CardChanges, goal: string): Promise<void> {
  const { holder, needsGM } = share;
  const { card } = changes;
  const marked = markedIn(share);
  const claim = { card: card.id, goal: needsGM ? `${goal}-${marked}` : goal };
  // Not diffed, so that every client also hears of a command that is given again.
  const write = (update: Update): Promise<void> => updatePaths(holder, update, { diff: false, ...stamp(claim) });

  const numbers = settleNumbers(share, changes);
  if (Object.keys(numbers).length > 0) await write(numbers);
  // With no number to write, the claim needs an update of its own.
  else if (!isClaimedElsewhere(holder, claim)) await write(idleUpdate(holder));
  if (isClaimedElsewhere(holder, claim)) return;

  // The receipt follows the mark, so that a browser that closes in between leaves it to be applied, not lost.
  const isMarking = isBehind(share, card, marked) || straysOf(share, card).length > 0;
  // Even with no receipt to file, an update has the card drawn again.
  if (isMarking) await write((await commitMarks(share, card)) ?? idleUpdate(holder));
  // An attribute that is bought, or given back, can change the size of a monitor.
  const isImproving = [...share.consequences, ...share.former].some(({ change }) => isImprovement(change));
  if (holder.documentName === "Actor" && ("system.tallies.monitors" in numbers || isImproving))
    await followMonitors(holder);
}

export interface CommitOptions {
  /** Narrows it to some of the shares that this user may commit. */
  only?: (share: Share) => boolean;
  /** It makes up for a commit that was cut off, so an earlier claim does not hold it back. */
  again?: boolean;
}

/** Makes the receipts of this user's actors and items match a card. Call it in turn. */
export async function commit(changes: CardChanges, { only = () => true, again }: CommitOptions = {}): Promise<void> {
  const { card, revision } = changes;
  const goal = again ? foundry.utils.randomID() : `${card.id}-${revision}`;
  const shares = unsettled(changes).filter((share) => mayCommit(share) && only(share));

  // One share's failure does not stop the rest. What has been deleted meanwhile needs nothing more.
  const results = await Promise.allSettled(shares.map((share) => commitShare(share, changes, goal)));
  for (const [index, result] of results.entries()) {
    if (result.status === "rejected" && documentAt(shares[index]?.holder.uuid ?? null)) throw result.reason;
  }
  if (shares.length === 0) return;
  const applied = [...new Set(shares.flatMap(({ consequences }) => consequences))];
  // A casting that is applied late must not leave its effect on someone once its caster has let it go.
  if (applied.some(({ change }) => "sustainer" in change && change.sustainer)) sweepSpells();
  const root = game.messages.get(card.id);
  if (root) Hooks.callAll("shadowrun6e.commit", root, applied);
}
