import { TALLIES, type Bounds, type Receipts, type Tally, type TallyName } from "../rules/exchange/tally";
import { isOneOf, keysOf } from "../rules/lists";

/** An actor or an item, which may have tallies. */
export type Holder = Actor.Implementation | Item.Implementation;

interface Stored {
  tallies?: Partial<Record<TallyName, Receipts>>;
}

function storedOn(holder: Holder): Stored {
  const { system }: { system: object } = holder._source;
  return system;
}

export function talliesOn(holder: Holder): TallyName[] {
  return Object.keys(storedOn(holder).tallies ?? {}).filter((name) => isOneOf(keysOf(TALLIES), name));
}

export function boundsOf({ system }: Holder): Bounds {
  return "bounds" in system ? (system.bounds as Bounds) : {};
}

/** A tally as it is stored, before any effect. */
export function readTally(holder: Holder, name: TallyName): Tally {
  const stored = storedOn(holder);
  const counts = Object.entries(TALLIES[name]).map(
    ([counter, path]) => [counter, Number(foundry.utils.getProperty(stored, path))] as const,
  );
  return { receipts: [], closed: 0, ...stored.tallies?.[name], counts: Object.fromEntries(counts) };
}

/** The update that writes a tally whole. Of two that race, the winner is then at least true to itself. */
export function tallyUpdate(name: TallyName, { counts, receipts, closed }: Tally): Record<string, unknown> {
  const values: Record<string, number | undefined> = counts;
  const numbers = Object.entries(TALLIES[name]).map(([counter, path]) => [`system.${path}`, values[counter]] as const);
  return { ...Object.fromEntries(numbers), [`system.tallies.${name}`]: { receipts, closed } };
}

/** Makes a hand edit of a tally write the whole of it. Gives whether there was one. */
export function completeTallies(holder: Holder, changes: object): boolean {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  const edited = talliesOn(holder).filter((name) =>
    Object.values(TALLIES[name]).some((path) => {
      const value = getProperty(changes, `system.${path}`);
      return value !== undefined && value !== getProperty(storedOn(holder), path);
    }),
  );
  for (const name of edited) {
    for (const [path, value] of Object.entries(tallyUpdate(name, readTally(holder, name)))) {
      if (!hasProperty(changes, path)) setProperty(changes, path, foundry.utils.deepClone(value));
    }
  }
  return edited.length > 0;
}
