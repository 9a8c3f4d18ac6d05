import { deleteKeyUpdate } from "../foundry/compat";
import { SYSTEM_ID } from "../foundry/system";
import {
  cardOfReceipt,
  latestWrites,
  overwrittenWrites,
  reapplyWrites,
  type TallyWrite,
} from "../rules/changes/recent-writes";
import { shortfallOf, shortfallsIn } from "../rules/changes/shortfall";
import {
  isReceiptExpired,
  receiptEntriesOf,
  RECEIPTS_KEPT,
  TALLIES,
  type Bounds,
  type CardRef,
  type Receipt,
  type Receipts,
  type Tally,
  type TallyName,
} from "../rules/changes/tally";
import { isOneOf, keysOf } from "../rules/util/lists";
import { ledgerKey, ledgerLinesFor, LEDGERS } from "./ledger";

/** A document that cards can change, and so has tallies. */
export type TrackedDocument = Actor.Implementation | Item.Implementation | Scene.Implementation;

interface Stored {
  tallies?: Partial<Record<TallyName, Partial<Receipts> & { holder?: string; recent?: Record<string, TallyWrite> }>>;
  ledger?: object;
}

/** The path under which a document keeps its tallies. A scene has no `system` data, so it uses a flag. */
function tallyRootPath({ documentName }: TrackedDocument): string {
  return documentName === "Scene" ? `flags.${SYSTEM_ID}` : "system";
}

function storedOn(holder: TrackedDocument): Stored {
  const stored = foundry.utils.getProperty(holder._source, tallyRootPath(holder));
  return typeof stored === "object" && stored ? stored : {};
}

export function talliesOn(holder: TrackedDocument): TallyName[] {
  if (holder.documentName === "Scene") return ["marks"];
  return Object.keys(storedOn(holder).tallies ?? {}).filter((name) => isOneOf(keysOf(TALLIES), name));
}

/** All of a document's receipts, each with the name of its tally. */
export function receiptsOn(holder: TrackedDocument): (Receipt & { tally: TallyName })[] {
  const { tallies = {} } = storedOn(holder);
  return talliesOn(holder)
    .filter((tally) => tallies[tally]?.holder === holder.uuid)
    .flatMap((tally) => readTally(holder, tally).receipts.map((receipt) => ({ ...receipt, tally })));
}

export function hasReceipt(holder: TrackedDocument, card: string): boolean {
  const own = Object.values(storedOn(holder).tallies ?? {}).filter((filed) => filed.holder);
  return own.some(({ receipts = [] }) => receipts.some((receipt) => receipt.card === card));
}

export function boundsOf(holder: TrackedDocument): Bounds {
  const system: object = holder.documentName === "Scene" ? {} : holder.system;
  return "bounds" in system ? (system.bounds as Bounds) : {};
}

/** A tally as its last write left it, before Active Effects apply. */
export function storedTally(holder: TrackedDocument, name: TallyName): Tally {
  const stored = storedOn(holder);
  // A reserve that has never been spent from stores no value, and counts as full.
  const ratings: Partial<Record<string, number>> = name === "reserves" ? boundsOf(holder) : {};
  const counts = Object.entries(TALLIES[name]).map(
    ([counter, path]) => [counter, Number(foundry.utils.getProperty(stored, path) ?? ratings[counter] ?? 0)] as const,
  );
  const filed = stored.tallies?.[name];
  const { receipts = [], closed = 0 } = filed?.holder === holder.uuid ? filed : {};
  // Copy the receipts, as the next update refills the stored array in place.
  return { receipts: [...receipts], closed, counts: Object.fromEntries(counts) };
}

function writesTo(holder: TrackedDocument, name: TallyName): TallyWrite[] {
  return Object.values(storedOn(holder).tallies?.[name]?.recent ?? {}).filter((one) => one.holder === holder.uuid);
}

/**
 * The stored tally, plus any changes that a simultaneous write has overwritten. This way no decision rests on a number that
 * is about to be corrected.
 */
export function readTally(holder: TrackedDocument, name: TallyName): Tally {
  const tally = storedTally(holder, name);
  const lost = overwrittenWrites(tally, writesTo(holder, name));
  return lost.length > 0 ? reapplyWrites(tally, lost, boundsOf(holder)) : tally;
}

/** The ids of all the cards that a tally or its ledger still has a record of. */
export function cardsOn(holder: TrackedDocument, name: TallyName): string[] {
  const receipts = [...storedTally(holder, name).receipts, ...writesTo(holder, name).map(({ receipt }) => receipt)];
  const prefix = isOneOf(LEDGERS, name) && ledgerKey("", name);
  const keys = prefix ? Object.keys(storedOn(holder).ledger ?? {}).filter((key) => key.startsWith(prefix)) : [];
  return [...receipts.map(({ card }) => card), ...keys.map((key) => key.slice(key.indexOf("-") + 1))];
}

/**
 * The update that writes a tally's numbers and receipts together. If two such updates race, the winner's numbers still match
 * its receipts.
 */
export function tallyUpdate(
  holder: TrackedDocument,
  name: TallyName,
  { counts, receipts, closed }: Tally,
): Record<string, unknown> {
  const values: Record<string, number | undefined> = counts;
  const numbers = Object.entries(TALLIES[name])
    // Not every actor with Edge points stores an Edge attribute.
    .filter(([, path]) => foundry.utils.getProperty(storedOn(holder), path) !== undefined)
    .map(([counter, path]) => [`system.${path}`, values[counter]] as const);
  return {
    ...Object.fromEntries(numbers),
    [`${tallyRootPath(holder)}.tallies.${name}`]: { holder: holder.uuid, receipts, closed },
  };
}

/**
 * Rewrites the ledger lines of every card that a simultaneous write may have affected, so that the lines always agree with
 * the receipts.
 */
function ledgerUpdate(holder: TrackedDocument, name: TallyName, tally: Tally, own?: CardRef): Record<string, unknown> {
  if (!isOneOf(LEDGERS, name)) return {};
  const stored = storedTally(holder, name);
  const recent = latestWrites(writesTo(holder, name)).map(({ receipt }) => cardOfReceipt(receipt));
  const update = {};
  const cards = [...recent.filter((one) => !isReceiptExpired(stored, one)), ...(own ? [own] : [])];
  // A refund can cancel a shortfall, which removes its line. A shortfall whose receipt has only expired keeps its line.
  const madeUp = shortfallsIn(stored).filter(
    (one) => tally.receipts.length < RECEIPTS_KEPT || receiptEntriesOf(tally, one).length > 0,
  );
  for (const one of [...cards, ...cards.map(shortfallOf), ...madeUp]) {
    const [key, lines] = [
      ledgerKey(one.id, name),
      ledgerLinesFor(name, { ...one, entries: receiptEntriesOf(tally, one) }),
    ];
    if (lines.length > 0) Object.assign(update, { [`system.ledger.${key}`]: lines });
    else if (key in (storedOn(holder).ledger ?? {})) Object.assign(update, deleteKeyUpdate("system.ledger", key));
  }
  return update;
}

function keyOf({ receipt, revision }: TallyWrite): string {
  return `${receipt.card}-${revision}`;
}

/**
 * The update that stores a tally after one revision of a card has been applied to it. For nuyen and Karma it includes the
 * ledger lines.
 */
export function commitUpdate(
  holder: TrackedDocument,
  name: TallyName,
  tally: Tally,
  { card, revision }: { card: CardRef; revision: number },
): Record<string, unknown> {
  const path = `${tallyRootPath(holder)}.tallies.${name}.recent`;
  const earlier = writesTo(holder, name);
  const receipt = tally.receipts.find((one) => one.card === card.id) ?? { card: card.id, date: card.date, entries: [] };
  const serial = Math.max(0, ...earlier.map((one) => one.serial)) + 1;
  const write = { holder: holder.uuid, serial, revision, receipt };
  const kept = [...latestWrites([...earlier, write]), write].map(keyOf);
  const update = {
    ...tallyUpdate(holder, name, tally),
    ...ledgerUpdate(holder, name, tally, card),
    [`${path}.${keyOf(write)}`]: write,
  };
  for (const key of earlier.map(keyOf)) if (!kept.includes(key)) Object.assign(update, deleteKeyUpdate(path, key));
  return update;
}

/** The update that restores changes that simultaneous writes have overwritten. Empty if there are none. */
export function reapplyUpdate(holder: TrackedDocument): Record<string, unknown> {
  const update = {};
  for (const name of talliesOn(holder)) {
    const writes = writesTo(holder, name);
    if (writes.length === 0 || overwrittenWrites(storedTally(holder, name), writes).length === 0) continue;
    const tally = readTally(holder, name);
    Object.assign(update, tallyUpdate(holder, name, tally), ledgerUpdate(holder, name, tally));
  }
  return update;
}

/** The first counter (Edge or ammunition) that an update would raise above its maximum. */
export function firstOverLimit(
  holder: TrackedDocument,
  changes: object,
): { counter: string; value: number; max: number } | undefined {
  const { getProperty } = foundry.utils;
  const { edge, ammo } = boundsOf(holder);
  const magazine = (from: object): number => Number(getProperty(from, "system.ammo.max"));
  const limits = [
    {
      counter: "edge",
      path: TALLIES.edge.edge,
      max: edge && Math.max(edge, Number(getProperty(changes, `system.${TALLIES.edge.edgeAttribute}`) ?? 0)),
    },
    {
      counter: "ammo",
      path: TALLIES.ammo.ammo,
      // A mount or an add-on lets a weapon hold more than its own magazine, and the same update may resize that magazine.
      max: ammo === undefined ? undefined : ammo + (magazine(changes) - magazine(holder._source) || 0),
    },
  ];
  return limits
    .map(({ counter, path, max = Infinity }) => ({
      counter,
      max,
      path,
      value: Number(getProperty(changes, `system.${path}`)),
    }))
    .find(({ value, max, path }) => value > max && value > Number(getProperty(storedOn(holder), path)));
}

/** An update that changes nothing, and so cannot overwrite a receipt that another client is writing. */
export function noOpUpdate(holder: TrackedDocument): Record<string, unknown> {
  const name = talliesOn(holder).at(-1) ?? "marks";
  return { [`${tallyRootPath(holder)}.tallies.${name}.closed`]: readTally(holder, name).closed };
}
