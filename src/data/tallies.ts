import { deletion } from "../foundry/compat";
import { SYSTEM_ID } from "../foundry/system";
import {
  entriesOf,
  TALLIES,
  type Bounds,
  type Card,
  type Receipt,
  type Receipts,
  type Tally,
  type TallyName,
} from "../rules/exchange/tally";
import { isOneOf, keysOf } from "../rules/lists";
import { ledgerKey, LEDGERS, linesFor } from "./ledger";

/** A document that cards can change, and so has tallies. */
export type Holder = Actor.Implementation | Item.Implementation | Scene.Implementation;

interface Stored {
  tallies?: Partial<Record<TallyName, Receipts & { holder: string }>>;
}

/** A scene has no `system` data. */
function rootOf({ documentName }: Holder): string {
  return documentName === "Scene" ? `flags.${SYSTEM_ID}` : "system";
}

function storedOn(holder: Holder): Stored {
  const stored = foundry.utils.getProperty(holder._source, rootOf(holder));
  return typeof stored === "object" && stored ? stored : {};
}

export function talliesOn(holder: Holder): TallyName[] {
  if (holder.documentName === "Scene") return ["marks"];
  return Object.keys(storedOn(holder).tallies ?? {}).filter((name) => isOneOf(keysOf(TALLIES), name));
}

/** With the name of the tally that each is in. */
export function receiptsOn(holder: Holder): (Receipt & { tally: TallyName })[] {
  const { tallies = {} } = storedOn(holder);
  return talliesOn(holder).flatMap((tally) =>
    tallies[tally]?.holder === holder.uuid ? tallies[tally].receipts.map((receipt) => ({ ...receipt, tally })) : [],
  );
}

export function hasReceipt(holder: Holder, card: string): boolean {
  const own = Object.values(storedOn(holder).tallies ?? {}).filter((filed) => filed.holder);
  return own.some(({ receipts }) => receipts.some((receipt) => receipt.card === card));
}

export function boundsOf(holder: Holder): Bounds {
  const system: object = holder.documentName === "Scene" ? {} : holder.system;
  return "bounds" in system ? (system.bounds as Bounds) : {};
}

/** A tally as it is stored, before any effect. */
export function readTally(holder: Holder, name: TallyName): Tally {
  const stored = storedOn(holder);
  // A reserve that has never been drawn on stores nothing.
  const ratings: Partial<Record<string, number>> = name === "reserves" ? boundsOf(holder) : {};
  const counts = Object.entries(TALLIES[name]).map(
    ([counter, path]) => [counter, Number(foundry.utils.getProperty(stored, path) ?? ratings[counter])] as const,
  );
  const filed = stored.tallies?.[name];
  const { receipts, closed } = filed?.holder === holder.uuid ? filed : { receipts: [], closed: 0 };
  return { receipts, closed, counts: Object.fromEntries(counts) };
}

/** The update that writes a tally whole. Of two that race, the winner is then at least true to itself. */
export function tallyUpdate(
  holder: Holder,
  name: TallyName,
  { counts, receipts, closed }: Tally,
): Record<string, unknown> {
  const values: Record<string, number | undefined> = counts;
  const numbers = Object.entries(TALLIES[name]).map(([counter, path]) => [`system.${path}`, values[counter]] as const);
  return {
    ...Object.fromEntries(numbers),
    [`${rootOf(holder)}.tallies.${name}`]: { holder: holder.uuid, receipts, closed },
  };
}

/** The update that writes what has been settled for a card, with its lines if the tally is a ledger. */
export function bookingUpdate(holder: Holder, name: TallyName, tally: Tally, card: Card): Record<string, unknown> {
  const update = tallyUpdate(holder, name, tally);
  if (!isOneOf(LEDGERS, name)) return update;
  const [key, lines] = [ledgerKey(card.id, name), linesFor(name, { ...card, entries: entriesOf(tally, card) })];
  return { ...update, ...(lines.length > 0 ? { [`system.ledger.${key}`]: lines } : deletion("system.ledger", key)) };
}

/** The first count that an update would raise past its bound. */
export function overfilled(
  holder: Holder,
  changes: object,
): { counter: string; value: number; max: number } | undefined {
  const { getProperty } = foundry.utils;
  const { edge, ammo } = boundsOf(holder);
  const limits = [
    { counter: "edge", path: TALLIES.edge.edge, max: edge },
    {
      counter: "ammo",
      path: TALLIES.ammo.ammo,
      max: ammo === undefined ? undefined : Number(getProperty(changes, "system.ammo.max") ?? ammo),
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
export function idleUpdate(holder: Holder): Record<string, unknown> {
  const name = talliesOn(holder).at(-1) ?? "marks";
  return { [`${rootOf(holder)}.tallies.${name}.closed`]: readTally(holder, name).closed };
}
