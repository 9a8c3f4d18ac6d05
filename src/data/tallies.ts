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
export type TrackedDocument = SR6Actor | SR6Item | Scene;

type Update = Record<string, unknown>;

interface Stored {
  tallies?: Partial<Record<TallyName, Partial<Receipts> & { holder?: string; recent?: Record<string, TallyWrite> }>>;
  ledger?: object;
}

/** The path under which a document keeps its tallies. A scene has no `system` data, so it uses a flag. */
function tallyRootPath({ documentName }: TrackedDocument): string {
  return documentName === "Scene" ? `flags.${SYSTEM_ID}` : "system";
}

function tallyPath(document: TrackedDocument, name: TallyName): string {
  return `${tallyRootPath(document)}.tallies.${name}`;
}

function storedOn(document: TrackedDocument): Stored {
  const stored = foundry.utils.getProperty(document._source, tallyRootPath(document));
  return typeof stored === "object" && stored ? stored : {};
}

export function talliesOn(document: TrackedDocument): TallyName[] {
  if (document.documentName === "Scene") return ["marks"];
  return Object.keys(storedOn(document).tallies ?? {}).filter((name) => isOneOf(keysOf(TALLIES), name));
}

/** All of a document's receipts, each with the name of its tally. */
export function receiptsOn(document: TrackedDocument): (Receipt & { tally: TallyName })[] {
  const { tallies = {} } = storedOn(document);
  return talliesOn(document)
    .filter((tally) => tallies[tally]?.holder === document.uuid)
    .flatMap((tally) => readTally(document, tally).receipts.map((receipt) => ({ ...receipt, tally })));
}

export function hasReceipt(document: TrackedDocument, card: string): boolean {
  const own = Object.values(storedOn(document).tallies ?? {}).filter((kept) => kept.holder);
  return own.some(({ receipts = [] }) => receipts.some((receipt) => receipt.card === card));
}

export function boundsOf(document: TrackedDocument): Bounds {
  const system: object = document.documentName === "Scene" ? {} : document.system;
  return "bounds" in system ? (system.bounds as Bounds) : {};
}

/** A tally as its last write left it, before Active Effects apply. */
export function storedTally(document: TrackedDocument, name: TallyName): Tally {
  const stored = storedOn(document);
  // A reserve that has never been spent from stores no value, and counts as full.
  const ratings: Partial<Record<string, number>> = name === "reserves" ? boundsOf(document) : {};
  const counts = Object.entries(TALLIES[name]).map(
    ([counter, path]) => [counter, Number(foundry.utils.getProperty(stored, path) ?? ratings[counter] ?? 0)] as const,
  );
  const kept = stored.tallies?.[name];
  const { receipts = [], closed = 0 } = kept?.holder === document.uuid ? kept : {};
  // Copy the receipts, as the next update refills the stored array in place.
  return { receipts: [...receipts], closed, counts: Object.fromEntries(counts) };
}

function writesTo(document: TrackedDocument, name: TallyName): TallyWrite[] {
  return Object.values(storedOn(document).tallies?.[name]?.recent ?? {}).filter((one) => one.holder === document.uuid);
}

/** The stored tally, plus any changes that a simultaneous write overwrote, so that no decision rests on a stale number. */
export function readTally(document: TrackedDocument, name: TallyName): Tally {
  const tally = storedTally(document, name);
  const lost = overwrittenWrites(tally, writesTo(document, name));
  return lost.length > 0 ? reapplyWrites(tally, lost, boundsOf(document)) : tally;
}

/** The ids of all the cards that a tally or its ledger still has a record of. */
export function cardsOn(document: TrackedDocument, name: TallyName): string[] {
  const receipts = [...storedTally(document, name).receipts, ...writesTo(document, name).map(({ receipt }) => receipt)];
  const prefix = isOneOf(LEDGERS, name) && ledgerKey("", name);
  const keys = prefix ? Object.keys(storedOn(document).ledger ?? {}).filter((key) => key.startsWith(prefix)) : [];
  return [...receipts.map(({ card }) => card), ...keys.map((key) => key.slice(key.indexOf("-") + 1))];
}

/** Writes a tally's numbers and receipts in one update, so that they still match if two such updates race. */
export function tallyUpdate(document: TrackedDocument, name: TallyName, tally: Tally): Update {
  const { receipts, closed } = tally;
  const counts: Partial<Record<string, number>> = tally.counts;
  const numbers = Object.entries(TALLIES[name])
    // Not every actor with Edge points stores an Edge attribute.
    .filter(([, path]) => foundry.utils.getProperty(storedOn(document), path) !== undefined)
    .map(([counter, path]) => [`system.${path}`, counts[counter]] as const);
  return { ...Object.fromEntries(numbers), [tallyPath(document, name)]: { holder: document.uuid, receipts, closed } };
}

/** Rewrites the ledger lines of every card that a simultaneous write may have affected, to agree with the receipts. */
function ledgerUpdate(document: TrackedDocument, name: TallyName, tally: Tally, own?: CardRef): Update {
  if (!isOneOf(LEDGERS, name)) return {};
  const stored = storedTally(document, name);
  const recent = latestWrites(writesTo(document, name)).map(({ receipt }) => cardOfReceipt(receipt));
  const update = {};
  const cards = [...recent.filter((one) => !isReceiptExpired(stored, one)), ...(own ? [own] : [])];
  // A refund can cancel a shortfall, which removes its line. A shortfall whose receipt has only expired keeps its line.
  const madeUp = shortfallsIn(stored).filter(
    (one) => tally.receipts.length < RECEIPTS_KEPT || receiptEntriesOf(tally, one).length > 0,
  );
  for (const one of [...cards, ...cards.map(shortfallOf), ...madeUp]) {
    const key = ledgerKey(one.id, name);
    const lines = ledgerLinesFor(name, { ...one, entries: receiptEntriesOf(tally, one) });
    if (lines.length > 0) Object.assign(update, { [`system.ledger.${key}`]: lines });
    else if (key in (storedOn(document).ledger ?? {})) Object.assign(update, deleteKeyUpdate("system.ledger", key));
  }
  return update;
}

function keyOf({ receipt, revision }: TallyWrite): string {
  return `${receipt.card}-${revision}`;
}

/** The update that stores a tally, and any ledger lines, after one revision of a card has been applied to it. */
export function commitUpdate(
  document: TrackedDocument,
  name: TallyName,
  tally: Tally,
  { card, revision }: { card: CardRef; revision: number },
): Update {
  const path = `${tallyPath(document, name)}.recent`;
  const earlier = writesTo(document, name);
  const receipt = tally.receipts.find((one) => one.card === card.id) ?? { card: card.id, date: card.date, entries: [] };
  const serial = Math.max(0, ...earlier.map((one) => one.serial)) + 1;
  const write = { holder: document.uuid, serial, revision, receipt };
  const kept = [...latestWrites([...earlier, write]), write].map(keyOf);
  const update = { ...tallyUpdate(document, name, tally), ...ledgerUpdate(document, name, tally, card) };
  update[`${path}.${keyOf(write)}`] = write;
  for (const key of earlier.map(keyOf)) if (!kept.includes(key)) Object.assign(update, deleteKeyUpdate(path, key));
  return update;
}

/** The update that restores changes that simultaneous writes have overwritten. Empty if there are none. */
export function reapplyUpdate(document: TrackedDocument): Update {
  const update = {};
  for (const name of talliesOn(document)) {
    const writes = writesTo(document, name);
    if (writes.length === 0 || overwrittenWrites(storedTally(document, name), writes).length === 0) continue;
    const tally = readTally(document, name);
    Object.assign(update, tallyUpdate(document, name, tally), ledgerUpdate(document, name, tally));
  }
  return update;
}

type OverLimit = Record<"value" | "max", number> & { counter: string };

/** The first counter (Edge or ammunition) that an update would raise above its maximum. */
export function firstOverLimit(document: TrackedDocument, changes: object): OverLimit | undefined {
  const { edge, ammo = Infinity } = boundsOf(document);
  const numberAt = (from: object, path: string): number => Number(foundry.utils.getProperty(from, `system.${path}`));
  const check = (counter: string, path: string, max = Infinity): OverLimit | undefined => {
    const value = numberAt(changes, path);
    return value > max && value > numberAt(document._source, path) ? { counter, value, max } : undefined;
  };
  const mostEdge = edge && Math.max(edge, numberAt(changes, TALLIES.edge.edgeAttribute) || 0);
  // A mount or an add-on lets a weapon hold more than its own magazine, and the same update may resize that magazine.
  const resized = numberAt(changes, "ammo.max") - numberAt(document._source, "ammo.max") || 0;
  return check("edge", TALLIES.edge.edge, mostEdge) ?? check("ammo", TALLIES.ammo.ammo, ammo + resized);
}

/** An update that changes nothing, and so cannot overwrite a receipt that another client is writing. */
export function noOpUpdate(document: TrackedDocument): Update {
  const name = talliesOn(document).at(-1) ?? "marks";
  return { [`${tallyPath(document, name)}.closed`]: readTally(document, name).closed };
}
