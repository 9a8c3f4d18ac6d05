// Updates are last-write-wins, so of two that race for one tally, the later drops the other's receipt and its numbers.
// Both writers see that happen, as an update names the one card that it is for, and either puts the lost one back.

import { bookingUpdate, boundsOf, readTally, receiptsOn, type Holder } from "../data/tallies";
import { updatePaths } from "../foundry/casts";
import { documentAt } from "../foundry/documents";
import {
  consequencesIn,
  file,
  isTyped,
  RECEIPTS_KEPT,
  settle,
  type Entry,
  type Receipt,
  type TallyName,
} from "../rules/exchange/tally";
import { keysOf } from "../rules/lists";
import { currentChanges } from "./card-changes";
import { stamp, type stampOn } from "./claims";
import { commit } from "./commit";
import { followMonitors } from "./conditions";
import { enqueue } from "./queue";

type Filed = Receipt & { tally: TallyName };

/** Each holder's receipts after its last update, and whether this tab made that update. */
const lastSeen = new WeakMap<Holder, { receipts: Map<string, Filed>; isOurs: boolean }>();

function isAlike(one: Receipt | undefined, other: Receipt | undefined): boolean {
  return JSON.stringify(one?.entries) === JSON.stringify(other?.entries);
}

function receiptOf(holder: Holder, tally: TallyName, card: string): Receipt | undefined {
  return readTally(holder, tally).receipts.find((receipt) => receipt.card === card);
}

interface Loss {
  /** What the card's receipt was, and what the racing write has made of it. One of them may be missing. */
  was: Filed | undefined;
  is: Filed | undefined;
  /** The receipt that the racing write brought. */
  winner: Receipt | undefined;
}

async function putBack(holder: Holder, { was, is, winner }: Loss): Promise<void> {
  const { card: id = "", date = 0, tally: name = "marks" } = was ?? is ?? {};
  if (!documentAt(holder.uuid) || !isAlike(receiptOf(holder, name, id), is)) return;
  const card = { id, date };
  const filed = readTally(holder, name);
  // Of two users who type the same number, the later one is right.
  const isRetyped = ({ key }: Entry): boolean =>
    !!winner && isTyped(winner) && winner.entries.some((one) => one.key === key);
  const entries = (was?.entries ?? []).filter((entry) => !isTyped({ card: id }) || !isRetyped(entry));
  const hasNumbers = keysOf(filed.counts).length > 0;
  const settled = hasNumbers
    ? settle(filed, card, consequencesIn(entries, holder.uuid), boundsOf(holder))
    : { ...filed, ...file(filed, card, entries) };
  const tally = settled ?? filed;
  const { by, alongside } = was ?? {};
  const receipts = tally.receipts.map((one) => (one.card === id && alongside ? { ...one, by, alongside } : one));
  const claim = { card: id, goal: foundry.utils.randomID() };
  await updatePaths(holder, bookingUpdate(holder, name, { ...tally, receipts }, card), {
    diff: false,
    ...stamp(claim),
  });
  if (holder.documentName === "Actor" && name === "monitors") await followMonitors(holder);
}

/** Call it after each update of a holder. Gives the ids of the cards whose receipts it has changed. */
export function followReceipts(holder: Holder, seen: ReturnType<typeof stampOn>): string[] {
  const before = lastSeen.get(holder);
  const receipts = new Map(receiptsOn(holder).map((one) => [`${one.tally} ${one.card}`, foundry.utils.deepClone(one)]));
  const isOurs = seen?.isOurs === true;
  lastSeen.set(holder, { receipts, isOurs });
  const meant = seen?.claim?.card;
  if (!before) return meant ? [meant] : [];

  const changed = [...new Set([...before.receipts.keys(), ...receipts.keys()])]
    .map((key) => ({ was: before.receipts.get(key), is: receipts.get(key) }))
    .filter(({ was, is }) => !isAlike(was, is));
  const cards = new Set<string>(meant ? [meant] : []);
  for (const { was, is } of changed) {
    const { card = "", tally = "marks" } = was ?? is ?? {};
    cards.add(card);
    const oldest = [...before.receipts.values()].find((one) => one.tally === tally);
    const hasExpired = !is && was === oldest && readTally(holder, tally).receipts.length >= RECEIPTS_KEPT;
    // An update that names no card has written its receipts on purpose, which only another user's work outweighs.
    const isAccident = meant !== undefined && card !== meant;
    if (hasExpired || !(isOurs ? isAccident : before.isOurs)) continue;
    const winner = receipts.get(`${tally} ${meant ?? ""}`);
    enqueue(async () => {
      if (isAccident) await putBack(holder, { was, is, winner });
      // The card may have moved on since either of the two read it.
      const changes = currentChanges(card);
      if (changes) await commit(changes, { only: (share) => share.holder === holder, again: card !== meant });
    });
  }
  return [...cards];
}
